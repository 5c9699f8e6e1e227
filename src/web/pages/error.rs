//! The pages that say why there is no game, and lead to a new one.

use askama::Template;

use super::Frame;
use crate::game::Mode;
use crate::notation::Name;
use crate::web::LONGEST_QUERY;
use crate::web::fields::Damage;
use crate::web::html;
use crate::web::link::Link;
use crate::wording::{self, Message, Tone};

#[derive(Template)]
#[template(path = "error.html", config = "src/web/askama.toml")]
struct Error {
    frame: Frame,
    new_game: Link,
}

pub fn damaged(damage: &Damage) -> String {
    let cause = match damage {
        Damage::Value { key, text, fault } => {
            // A stray value needs the same cleaning and cutting as a name.
            let shown = Name::new(text);
            let more = if shown.as_str() == text { "" } else { "…" };
            format!("Its “{key}” {}, but is “{}{more}”.", wording::fault(*fault), shown.as_str())
        }
        Damage::TwoValues { key } => format!("It gives “{key}” two different values."),
        Damage::MovesWithoutSecret => "It has picks, but the “secret” to judge them by is missing.".to_owned(),
    };
    page("This link is damaged.", &format!("{cause} If it was copied, check that all of it came along."))
}

pub fn too_long() -> String {
    page("This link is too long.", &format!("Its query is over {LONGEST_QUERY} bytes, which no game needs."))
}

pub fn wrong_method() -> String {
    page("That method is not allowed.", "This game answers only GET and HEAD requests.")
}

pub fn no_randomness() -> String {
    page("The game cannot start.", wording::NO_RANDOMNESS)
}

fn page(headline: &str, detail: &str) -> String {
    let frame = Frame { game: None, message: Message::new(Tone::Problem, headline, detail) };
    html::render(&Error { frame, new_game: Link::entrance(Mode::DEFAULT) })
}
