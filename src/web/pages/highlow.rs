//! highlow's pages: the welcome, each guess, and the end.

use askama::Template;

use super::Frame;
use super::review::Review;
use crate::game::{Answer, Bisection, Mode, Stage, Step, review};
use crate::notation::{self, Name};
use crate::web::html;
use crate::web::link::Link;
use crate::wording::questions;

#[derive(Template)]
#[template(path = "welcome.html", config = "src/web/askama.toml")]
struct Welcome {
    frame: Frame,
    ready: Link,
}

pub fn welcome(game: &Bisection, name: &Name) -> String {
    html::render(&Welcome {
        frame: Frame { game: Some((Mode::Highlow, game.max())), message: questions::welcome(game, name) },
        ready: Link::new_highlow(game, name).answers([]),
    })
}

#[derive(Template)]
#[template(path = "highlow.html", config = "src/web/askama.toml")]
struct Highlow<'a> {
    frame: Frame,
    game: &'a Bisection,
    review: Review,
    new_game: Link,
}

impl Highlow<'_> {
    /// The three answers to the guess in the middle of `before`.
    fn answers(&self, before: &crate::game::Span) -> [(Step, Link); 3] {
        Answer::ALL.map(|answer| {
            let next = Step { before: *before, answer };
            (next, self.new_game.clone().answers(self.game.steps().iter().chain([&next])))
        })
    }

    /// Leads back to the guess that `regretted` answered.
    fn take_back(&self, regretted: &Step) -> Link {
        self.new_game.clone().answers(self.game.steps().iter().take_while(|&step| step != regretted))
    }
}

pub fn page(game: &Bisection, name: &Name) -> String {
    html::render(&Highlow {
        frame: Frame { game: Some((Mode::Highlow, game.max())), message: questions::reply(game, name) },
        game,
        review: Review { rows: review::bisection_rows(game), max: game.max() },
        new_game: Link::new_highlow(game, name),
    })
}
