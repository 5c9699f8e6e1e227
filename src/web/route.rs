//! Which page answers a request.

use super::Response;
use super::link::read::{self, Reading};
use super::link::{Link, Page};
use super::pages::{Visit, error, highlow, languages, play, send, setup, start};
use crate::input::LONGEST_QUERY;

pub fn answer(mut visit: Visit<'_>, method: &[u8], query: &[u8], random: impl FnOnce() -> Option<u64>) -> Response {
    let is_too_long = query.len() > LONGEST_QUERY;
    let today = || Some(visit.today()?.day);
    let Reading { link, redirects, .. } = read::query(if is_too_long { b"" } else { query }, &today);
    visit.say = link.player.language.unwrap_or(visit.say);

    if !matches!(method, b"GET" | b"HEAD") {
        error::wrong_method(&visit)
    } else if is_too_long {
        error::too_long(&visit)
    } else if redirects {
        page(&visit, &link, random).see_other(&link)
    } else {
        page(&visit, &link, random)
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
