//! The web game, as one function: query → game → page → response.

mod fields;
mod html;
mod link;
mod mend;
mod pages;
mod query;
mod request;
mod response;

pub use response::Response;

use std::time::SystemTime;

use crate::game::{Game, Occasion};
use crate::notation::date;
use link::Link;
use query::Today;
use request::{Attempt, Request, Scope, Session};
use response::Code;

/// The longest query that [`respond`] reads, in bytes.
pub const LONGEST_QUERY: usize = 8192;

/// Answers one request for the web game. It does no I/O and never panics.
///
/// `method` is the HTTP method, and `query` is what follows the `?` in the
/// address, still percent-encoded. `random` is called only to draw a new secret,
/// and gives 64 uniformly random bits; if it gives `None`, the answer is a 500.
///
/// It has no clock, so it ignores `day=today`. [`respond_at`] does not.
///
/// ```
/// let page = guess::respond(b"GET", b"secret=1449420&last=30&pick=41", || None);
/// assert_eq!(page.status(), 200);
/// assert!(page.body().contains("getting warmer"));
/// ```
#[must_use]
pub fn respond(method: &[u8], query: &[u8], random: impl FnOnce() -> Option<u64>) -> Response {
    answer(method, query, &|| None, random)
}

/// Like [`respond`], but with a clock, such as `SystemTime::now`. It is asked only for
/// `day=today`, which means its date in UTC.
///
/// ```
/// use std::time::{Duration, UNIX_EPOCH};
///
/// let now = || UNIX_EPOCH + Duration::from_secs(1_798_200_000);
/// assert!(guess::respond_at(b"GET", b"day=today", now, || None).body().contains("2026-12-25"));
/// ```
#[must_use]
pub fn respond_at(
    method: &[u8],
    query: &[u8],
    now: impl Fn() -> SystemTime,
    random: impl FnOnce() -> Option<u64>,
) -> Response {
    answer(method, query, &|| date::of(now()), random)
}

/// For `guess serve`, whose game is at `/`.
#[cfg(feature = "cli")]
pub fn wrong_path(query: &str) -> Response {
    Response::new(Code::NotFound, pages::error::wrong_path(query))
}

fn answer(method: &[u8], query: &[u8], today: Today<'_>, random: impl FnOnce() -> Option<u64>) -> Response {
    let response = match method {
        b"GET" | b"HEAD" if query.len() > LONGEST_QUERY => Response::new(Code::UriTooLong, pages::error::too_long()),
        b"GET" | b"HEAD" => page_for(query::read(query, today), random),
        _ => Response::new(Code::MethodNotAllowed, pages::error::wrong_method()),
    };
    if method == b"HEAD" { response.without_body() } else { response }
}

fn page_for(request: Request, random: impl FnOnce() -> Option<u64>) -> Response {
    let ok = |page: String| Response::new(Code::Ok, page);
    match request {
        Request::Draw(rules, player) => {
            let Some(bits) = random() else {
                return Response::new(Code::ServerError, pages::error::no_randomness());
            };
            let is_nameless = player.name.is_blank();
            let session = Session { game: Game::drawn(rules, bits), player, occasion: Occasion::default() };
            ok(pages::play::page(session, Attempt::default())).private().indexed_if(is_nameless)
        }
        Request::Play(session, attempt) => ok(pages::play::page(session, attempt)),
        Request::Welcome(game, player) => {
            ok(pages::highlow::welcome(&game, &player)).indexed_if(player.name.is_blank())
        }
        Request::Highlow(game, player) => ok(pages::highlow::page(&game, &player)),
        Request::Setup(form) => ok(pages::setup::page(&form)).indexed_if(matches!(form.scope, Scope::Start { .. })),
        Request::Invite(session) => ok(pages::invite::page(&session)),
        Request::Chosen(session) => {
            let invitation = Link::invitation(&session.game, session.player.hints, session.occasion);
            Response::see_other(&invitation, pages::invite::page(&session))
        }
        Request::Damaged(damage, settings) => Response::new(Code::BadRequest, pages::error::damaged(&damage, settings)),
    }
}
