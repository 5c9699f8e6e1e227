//! highlow's pages: the welcome, each guess, and the end.

use std::num::NonZeroU64;

use askama::Template;

use super::Frame;
use super::bar::Bar;
use super::setup::USUAL_RANGES;
use crate::game::review::{self, Row};
use crate::game::{Answer, Bisection, Mode, Plan, Span, Stage, Step};
use crate::notation;
use crate::web::html;
use crate::web::link::Link;
use crate::web::request::{Player, Settings};
use crate::wording::questions;

#[derive(Template)]
#[template(path = "welcome.html", config = "src/web/askama.toml")]
struct Welcome {
    frame: Frame,
    ready: Link,
    /// What the form for another range has to pass on.
    kept: Link,
    /// The same welcome, for each of the usual ranges.
    ranges: Vec<(u64, Link)>,
}

pub fn welcome(game: &Bisection, player: &Player) -> String {
    let with_plan = |plan: Plan| Settings { plan, player: player.clone() };
    let settings = with_plan(game.plan());
    let ranges = USUAL_RANGES.into_iter().filter_map(NonZeroU64::new);
    html::render(&Welcome {
        ready: Link::answers(&settings, []),
        kept: Link::entrance(&with_plan(Plan::new(Mode::Highlow, None))),
        ranges: ranges.map(|max| (max.get(), Link::entrance(&with_plan(Plan::Highlow(max))))).collect(),
        frame: Frame::new(questions::welcome(game, &player.name), settings.clone(), Some(Link::entrance(&settings))),
    })
}

#[derive(Template)]
#[template(path = "highlow.html", config = "src/web/askama.toml")]
struct Highlow<'a> {
    frame: Frame,
    game: &'a Bisection,
    is_asking: bool,
    rows: Vec<Row>,
}

pub fn page(game: &Bisection, player: &Player) -> String {
    let settings = Settings { plan: game.plan(), player: player.clone() };
    let here = Link::answers(&settings, game.steps());
    let is_asking = matches!(game.stage(), Stage::Asking(_));
    let mut rows = review::bisection_rows(game);
    if is_asking {
        // The current range stays beside the question, however long the game.
        rows.reverse();
    }
    html::render(&Highlow {
        frame: Frame::new(questions::reply(game, &player.name), settings, Some(here)),
        game,
        is_asking,
        rows,
    })
}

impl Highlow<'_> {
    /// The three answers to the guess in the middle of `before`.
    fn answers(&self, before: &Span) -> [(Step, Link); 3] {
        Answer::ALL.map(|answer| {
            let next = Step { before: *before, answer };
            (next, Link::answers(&self.frame.settings, self.game.steps().iter().chain([&next])))
        })
    }

    /// Leads back to the guess that `regretted` answered.
    fn take_back(&self, regretted: &Step) -> Link {
        Link::answers(&self.frame.settings, self.game.steps().iter().take_while(|&step| step != regretted))
    }
}
