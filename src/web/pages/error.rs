//! The pages that say why there is no game, and lead to a new one.

use askama::Template;

use super::Frame;
use crate::game::{Mode, Plan};
use crate::notation::Name;
use crate::web::fields::{Cause, Damage};
use crate::web::link::Link;
use crate::web::request::{Player, Settings};
use crate::web::{LONGEST_QUERY, html};
use crate::wording::{self, Message, Tone};

#[derive(Template)]
#[template(path = "error.html", config = "src/web/askama.toml")]
struct Error {
    frame: Frame,
}

pub fn damaged(Damage { key, cause }: &Damage, survived: Settings) -> String {
    let cause = match cause {
        Cause::Value { text, fault } => {
            // A stray value needs the same cleaning and cutting as a name.
            let shown = Name::new(text);
            let more = if shown.as_str() == text { "" } else { "…" };
            format!("Its “{key}” {}, but is “{}{more}”.", wording::fault(*fault), shown.as_str())
        }
        Cause::TwoValues => format!("It gives “{key}” two different values."),
        Cause::Missing => format!("Its “{key}” is missing."),
    };
    page("This link is damaged.", &format!("{cause} If it was copied, check that all of it came along."), survived)
}

pub fn too_long() -> String {
    page("This link is too long.", &format!("Its query is over {LONGEST_QUERY} bytes, which no game needs."), usual())
}

pub fn wrong_method() -> String {
    page("That method is not allowed.", "This game answers only GET and HEAD requests.", usual())
}

pub fn no_randomness() -> String {
    page("The game cannot start.", wording::NO_RANDOMNESS, usual())
}

#[cfg(feature = "cli")]
pub fn wrong_path(query: &str) -> String {
    #[derive(Template)]
    #[template(path = "wrong-path.html", config = "src/web/askama.toml")]
    struct WrongPath<'a> {
        frame: Frame,
        query: &'a str,
    }
    let message = Message::new(Tone::Problem, "There is no such page.", "The game is at this server's own address.");
    html::render(&WrongPath { frame: Frame::new(message, usual(), None), query })
}

fn usual() -> Settings {
    Settings { plan: Plan::new(Mode::DEFAULT, None), player: Player::default() }
}

fn page(headline: &str, detail: &str, settings: Settings) -> String {
    html::render(&Error { frame: Frame::new(Message::new(Tone::Problem, headline, detail), settings, None) })
}
