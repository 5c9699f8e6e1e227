//! The web game, as one function: query → game → page → response.

mod fields;
mod html;
mod link;
mod pages;
mod query;
mod response;

pub use response::Response;

use crate::game::Game;
use query::Request;
use response::{Code, Reach};

/// The longest query that [`respond`] reads, in bytes.
pub const LONGEST_QUERY: usize = 8192;

/// Answers one request for the web game. It does no I/O and never panics.
///
/// `method` is the HTTP method, and `query` is what follows the `?` in the
/// address, still percent-encoded. `random` is called only to draw a new secret,
/// and gives 64 uniformly random bits; if it gives `None`, the answer is a 500.
///
/// ```
/// let page = guess::respond(b"GET", b"secret=1449420&last=30&pick=41", || None);
/// assert_eq!(page.status(), 200);
/// assert!(page.body().contains("getting warmer"));
/// ```
#[must_use]
pub fn respond(method: &[u8], query: &[u8], random: impl FnOnce() -> Option<u64>) -> Response {
    match method {
        b"GET" => get(query, random),
        b"HEAD" => get(query, random).without_body(),
        _ => Response::new(Code::MethodNotAllowed, Reach::Game, pages::error::wrong_method()),
    }
}

fn get(query: &[u8], random: impl FnOnce() -> Option<u64>) -> Response {
    if query.len() > LONGEST_QUERY {
        return Response::new(Code::UriTooLong, Reach::Game, pages::error::too_long());
    }
    let (reach, page) = match query::read(query) {
        Err(damage) => return Response::new(Code::BadRequest, Reach::Game, pages::error::damaged(&damage)),
        Ok(Request::Start(start)) => {
            (if start.game.is_some() { Reach::Game } else { Reach::Entrance }, pages::start::page(&start))
        }
        Ok(Request::Draw(rules, player)) => match random() {
            Some(bits) => (Reach::Drawn, pages::play::page(&Game::drawn(rules, bits), None, &player)),
            None => return Response::new(Code::ServerError, Reach::Drawn, pages::error::no_randomness()),
        },
        Ok(Request::Play(game, mistake, player)) => (Reach::Game, pages::play::page(&game, mistake, &player)),
        Ok(Request::Welcome(game, name)) => (Reach::Entrance, pages::highlow::welcome(&game, &name)),
        Ok(Request::Highlow(game, name)) => (Reach::Game, pages::highlow::page(&game, &name)),
    };
    Response::new(Code::Ok, reach, page)
}
