//! classic's start form: the name and, if the link leaves it open, the difficulty.

use askama::Template;

use super::Frame;
use crate::game::{DEFAULT_MAX, Difficulty, Mode};
use crate::web::html;
use crate::web::link::Link;
use crate::web::query::Start;
use crate::wording::{self, Message, Tone, verdicts};

#[derive(Template)]
#[template(path = "start.html", config = "src/web/askama.toml")]
struct Form {
    frame: Frame,
    kept: Link,
    offers_difficulty: bool,
}

pub fn page(start: &Start) -> String {
    let message = Message::new(Tone::Plain, "Ready to play?", verdicts::how_to_play(start.rules));
    html::render(&Form {
        frame: Frame { game: Some((Mode::Picking(start.rules.kind), start.rules.max())), message },
        kept: Link::rules(start.rules).hints(start.hints).secret(start.game.as_ref()),
        offers_difficulty: start.open,
    })
}

fn terms(difficulty: Difficulty) -> String {
    let (max, limit) = difficulty.max_and_limit();
    format!("1 to {} in {}", max.get(), wording::guesses(limit.get()))
}
