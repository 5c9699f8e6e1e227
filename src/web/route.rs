//! Which page answers a request.

use std::io::{self, ErrorKind};

use super::Response;
use super::link::read::{self, Reading};
use super::link::{Link, Page, Role};
use super::pages::{Visit, error, highlow, languages, play, send, setup, start};
use crate::input::LONGEST_QUERY;

/// The body of a POST, or why it was not read.
type Body = io::Result<Vec<u8>>;

pub fn answer(
    mut visit: Visit<'_>,
    method: &[u8],
    query: &[u8],
    body: Option<Body>,
    random: impl FnOnce() -> Option<u64>,
) -> Response {
    let is_too_long = query.len() > LONGEST_QUERY;
    let Reading { link, role, .. } = read::query(if is_too_long { b"" } else { query }, &|| Some(visit.today()?.day));
    visit.say = link.player.language.unwrap_or(visit.say);

    match (body, role) {
        (None, _) if !matches!(method, b"GET" | b"HEAD") => error::wrong_method(&visit),
        _ if is_too_long => error::too_long(&visit),
        (Some(body), _) => posted(visit, &link, body, random),
        // WebKit's reload after a failed send, or a sign-in gate's redirect, has turned the POST into a GET.
        (None, Role::Action) => error::form_did_not_arrive(&visit, &link),
        (None, Role::Redirect) => page(&visit, &link, random).see_other(&link),
        (None, Role::Link | Role::SentForm) => page(&visit, &link, random),
    }
}

fn posted(mut visit: Visit<'_>, address: &Link, body: Body, random: impl FnOnce() -> Option<u64>) -> Response {
    let Reading { link, role, .. } = match body {
        Ok(body) if body.len() <= LONGEST_QUERY => read::query(&body, &|| Some(visit.today()?.day)),
        // What did arrive cannot be used: `choose=58` cut to `choose=5` would set another number.
        Err(error) if error.kind() != ErrorKind::FileTooLarge => return error::form_did_not_arrive(&visit, address),
        _ => return error::form_too_long(&visit, address),
    };
    if !matches!(role, Role::SentForm | Role::Redirect) {
        return error::form_did_not_arrive(&visit, address);
    }
    visit.say = link.player.language.unwrap_or(visit.say);
    // Even a refused form redirects, so that Back and reload never offer to send it again.
    page(&visit, &link, random).see_other(&link)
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
