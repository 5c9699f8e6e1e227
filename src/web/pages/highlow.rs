//! highlow's pages: the welcome, the box for its range, each guess, and the end.

use std::num::NonZeroU64;

use askama::Template;

use super::Visit;
use super::frame::Frame;
use super::setup::Field;
use super::steps::Steps;
use crate::coach::review::{Mark, rows_of_highlow};
use crate::game::{Answer, Bisection, DEFAULT_MAX, Mode, Stage, Step};
use crate::notation::{self, setting::Keyword};
use crate::web::link::{Entry, Link, Page, PageKey, Query};
use crate::web::{Response, html};
use crate::wording::{Language, Message, Outcome, labels, questions, review};

/// The tops of the ranges that take one tap.
const USUAL_RANGES: [u64; 5] = [10, 20, 100, 1000, 1_000_000];

#[derive(Template)]
#[template(path = "welcome.html", config = "src/web/askama.toml", blocks = ["styles", "content"])]
struct Welcome {
    say: Language,
    ready: Link,
    /// The same welcome for each of the usual ranges, and whether it is this one.
    ranges: Vec<(u64, Link, bool)>,
    other_range: Link,
}

#[derive(Template)]
#[template(path = "range.html", config = "src/web/askama.toml", blocks = ["styles", "content"])]
struct Range {
    say: Language,
    /// What the form passes on unseen.
    kept: Vec<(String, String)>,
    max: Field,
}

#[derive(Template)]
#[template(path = "highlow.html", config = "src/web/askama.toml", blocks = ["styles", "content"])]
struct Highlow {
    say: Language,
    /// The three answers, while there is a question.
    answers: Vec<(Step, Link)>,
    /// The ways back to an earlier question, with their labels.
    undos: Vec<(String, Link)>,
    is_found: bool,
    new_game: Link,
    steps: Steps,
}

pub fn welcome(visit: &Visit<'_>, here: &Link, max: NonZeroU64) -> Response {
    let say = visit.say;
    let tops = USUAL_RANGES.into_iter().filter_map(NonZeroU64::new);
    let page = Welcome {
        say,
        ready: here.to(Page::Highlow(Bisection::new(max))),
        ranges: tops.map(|top| (top.get(), here.to(Page::Welcome(top)), top == max)).collect(),
        other_range: here.to(Page::Range(Ok(DEFAULT_MAX))),
    };
    let frame = Frame::of_game(visit, here, questions::welcome(say, max.get(), &here.player.name));
    frame.around("", &page.as_styles(), &page.as_content()).indexed_if(here.player.name.is_blank())
}

pub fn range(visit: &Visit<'_>, here: &Link, max: &Entry<NonZeroU64>) -> Response {
    let say = visit.say;
    let message = match max {
        Ok(_) => Message::new(Outcome::Start, say.think(), [say.type_a_number()]),
        Err(_) => Message::new(Outcome::Mistake, say.not_ready(), [say.fix_the_box()]),
    };
    let shown = max.clone().map(|max| (max != DEFAULT_MAX).then_some(max.get()));
    let page = Range {
        say,
        kept: Query::of(&here.to(Page::Welcome(DEFAULT_MAX)))
            .with("page", PageKey::Start.keyword())
            .with("range", "other")
            .hidden_beside(&[]),
        max: Field::new("max", shown, |text| questions::bad_range(say, text)),
    };
    Frame::of_game(visit, here, message).around("", &page.as_styles(), &page.as_content())
}

pub fn page(visit: &Visit<'_>, here: &Link, game: &Bisection) -> Response {
    let say = visit.say;
    let after = |steps: &[Step]| {
        here.to(Page::Highlow(Bisection::replayed(here.page.max(), steps.iter().map(|step| step.answer))))
    };
    let (mut answers, mut undos, mut rows) = (Vec::new(), Vec::new(), rows_of_highlow(game));
    if let Stage::Contradiction { last, earlier } = game.stage() {
        for (place, step) in game.steps().iter().enumerate().filter(|&(_, &step)| step == last || Some(step) == earlier)
        {
            undos.push((say.change_answer(step.guess()), after(&game.steps()[..place])));
        }
    } else if let Some((_, earlier)) = game.steps().split_last() {
        undos.push((say.undo(), after(earlier)));
    }
    if let Stage::Asking(before) = game.stage() {
        let steps = Answer::ALL.map(|answer| Step { before, answer });
        answers.extend(steps.map(|step| (step, after(&[game.steps(), &[step]].concat()))));
        // The current range stays beside the question, however long the game.
        rows.reverse();
    }
    let page = Highlow {
        say,
        answers,
        undos,
        is_found: matches!(game.stage(), Stage::Found(_)),
        new_game: here.to(Page::Welcome(here.page.max())),
        steps: Steps::new(say, Mode::Highlow, game.max(), &rows, None),
    };
    let frame = Frame::of_game(visit, here, questions::reply(say, game, &here.player.name));
    frame.around("halves", &page.as_styles(), &page.as_content())
}
