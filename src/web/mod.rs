//! The web game, as one function: query → game → page → response.

mod fields;
mod html;
mod link;
mod pages;
mod query;
mod response;

pub use response::Response;

use crate::game::{Kind, Round};
use crate::notation::Name;
use query::Request;
use response::{Reach, Status};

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
        _ => Response::new(Status::MethodNotAllowed, Reach::Game, pages::error::wrong_method()),
    }
}

fn get(query: &[u8], random: impl FnOnce() -> Option<u64>) -> Response {
    if query.len() > LONGEST_QUERY {
        return Response::new(Status::UriTooLong, Reach::Game, pages::error::too_long());
    }
    let (reach, page) = match query::read(query) {
        Err(damage) => return Response::new(Status::BadRequest, Reach::Game, pages::error::damaged(&damage)),
        Ok(Request::Start(start)) => {
            (if start.round.is_some() { Reach::Game } else { Reach::Entrance }, pages::start::page(&start))
        }
        Ok(Request::Draw(rules, player)) => match random() {
            Some(bits) => (Reach::Drawn, pages::round::page(&Round::drawn(rules, bits), None, &player)),
            None => return Response::new(Status::ServerError, Reach::Drawn, pages::error::no_randomness()),
        },
        Ok(Request::Play(round, mistake, player)) => (Reach::Game, pages::round::page(&round, mistake, &player)),
        Ok(Request::Welcome(game, name)) => (Reach::Entrance, pages::highlow::welcome(&game, &name)),
        Ok(Request::Highlow(game, name)) => (Reach::Game, pages::highlow::page(&game, &name)),
    };
    Response::new(Status::Ok, reach, page)
}

/// The values of the `game` key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Game {
    Picking(Kind),
    Highlow,
}

impl Game {
    const DEFAULT: Self = Self::Picking(Kind::Warmer);
    const ALL: [Self; 3] = [Self::DEFAULT, Self::Picking(Kind::Classic), Self::Highlow];

    fn keyword(self) -> &'static str {
        match self {
            Self::Picking(Kind::Warmer) => "warmer",
            Self::Picking(Kind::Classic) => "classic",
            Self::Highlow => "highlow",
        }
    }
}

/// What a link of warmer or classic says about who plays, and how.
#[derive(Clone, Debug)]
struct Player {
    name: Name,
    hints: bool,
}
