//! Which page answers a request.

use std::io::ErrorKind;

use super::Response;
use super::link::read::{self, Reading};
use super::link::{Link, Page};
use super::pages::{Visit, error, highlow, languages, play, send, setup, start};
use crate::input::LONGEST_QUERY;

/// The address's own query or a POST's body, or why that was not read.
type Sent<'a> = Result<&'a [u8], ErrorKind>;

pub fn answer(mut visit: Visit<'_>, method: &[u8], sent: Sent<'_>, random: impl FnOnce() -> Option<u64>) -> Response {
    let is_post = method == b"POST" && visit.takes_post;
    let sent = if sent.is_ok_and(|query| query.len() > LONGEST_QUERY) { Err(ErrorKind::FileTooLarge) } else { sent };
    let today = || Some(visit.today()?.day);
    let Reading { link, redirects, .. } = read::query(sent.unwrap_or_default(), is_post, &today);
    visit.say = link.player.language.unwrap_or(visit.say);

    match sent {
        _ if !is_post && !matches!(method, b"GET" | b"HEAD") => error::wrong_method(&visit),
        Err(ErrorKind::FileTooLarge) if is_post => error::form_too_long(&visit),
        Err(ErrorKind::FileTooLarge) => error::too_long(&visit),
        Err(_) => error::form_did_not_arrive(&visit),
        Ok(_) if redirects => page(&visit, &link, random).see_other(&link),
        Ok(_) => page(&visit, &link, random),
    }
}

fn page(visit: &Visit<'_>, here: &Link, random: impl FnOnce() -> Option<u64>) -> Response {
    match &here.page {
        Page::Play(round, pick) => play::page(visit, here, round.clone(), pick.as_ref()),
        Page::Draw(draw) => play::drawn(visit, here, *draw, random()),
        Page::AskName(start) => start::name(visit, here, start),
        Page::Difficulty(rules) => start::difficulty(visit, here, *rules),
        Page::Setup(form) => setup::page(visit, here, form),
        Page::Invitation(start) => send::invitation(visit, here, start),
        Page::Result(duel) => send::result(visit, here, duel),
        Page::Welcome(max) => highlow::welcome(visit, here, *max),
        Page::Range(max) => highlow::range(visit, here, max),
        Page::Highlow(game) => highlow::page(visit, here, game),
        Page::Languages(page) => languages::page(visit, here, page),
        Page::Broken(broken) => error::broken(visit, here, broken),
    }
}
