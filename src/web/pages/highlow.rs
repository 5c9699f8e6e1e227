//! highlow's pages: the welcome, the box for its range, each guess, and the end.

use std::num::NonZeroU64;

use askama::Template;

use super::setup::Field;
use super::steps::Steps;
use super::{Frame, Visit};
use crate::coach::Review;
use crate::game::{Answer, Bisection, DEFAULT_MAX, Plan, Stage, Step};
use crate::notation;
use crate::web::fields::Cause;
use crate::web::query::{MAX, OTHER, Page, Query, RANGE, TYPED};
use crate::web::{Response, html};
use crate::wording::{Language, Message, Outcome, questions};

/// The tops of the ranges that take one tap.
const USUAL_RANGES: [u64; 5] = [10, 20, 100, 1000, 1_000_000];

#[derive(Template)]
#[template(path = "welcome.html", config = "src/web/askama.toml")]
struct Welcome {
    say: Language,
    frame: Frame,
    ready: Query,
    /// The same welcome, for each of the usual ranges.
    ranges: Vec<(u64, Query)>,
    other_range: Query,
}

#[derive(Template)]
#[template(path = "range.html", config = "src/web/askama.toml")]
struct Range {
    say: Language,
    frame: Frame,
    /// What the form passes on unseen.
    kept: Query,
    max: Field,
}

#[derive(Template)]
#[template(path = "highlow.html", config = "src/web/askama.toml")]
struct Highlow {
    say: Language,
    frame: Frame,
    /// The three answers, while there is a question.
    answers: Vec<(Step, Query)>,
    /// The ways back to an earlier question, with their labels.
    undos: Vec<(String, Query)>,
    is_found: bool,
    steps: Steps,
}

pub fn page(visit: &Visit<'_>, query: &Query, max: NonZeroU64) -> Response {
    let Some(answers) = &query.answers else { return welcome(visit.say, query) };
    let mut game = Bisection::new(max);
    answers.iter().for_each(|&answer| game.answer(answer));

    let (say, mut rows) = (visit.say, game.rows());
    let after =
        |steps: &[Step]| Query { answers: Some(steps.iter().map(|step| step.answer).collect()), ..query.new_game() };
    let (mut answers, mut undos) = (Vec::new(), Vec::new());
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
    let message = questions::reply(say, &game, &query.player());
    let page = Highlow {
        say,
        frame: Frame::of_game(say, message, after(game.steps())),
        answers,
        undos,
        is_found: matches!(game.stage(), Stage::Found(_)),
        steps: Steps::new(say, game.max(), &Review { rows }),
    };
    Response::new(say, html::render(&page))
}

fn welcome(say: Language, query: &Query) -> Response {
    let message = questions::welcome(say, query.plan.max(), &query.player());
    let ranges = USUAL_RANGES.into_iter().filter_map(NonZeroU64::new);
    let page = Welcome {
        say,
        frame: Frame::of_game(say, message, query.new_game()),
        ready: Query { answers: Some(Vec::new()), ..query.new_game() },
        other_range: query.entrance(Plan::Highlow(DEFAULT_MAX)).on_page(Page::Setup),
        ranges: ranges.map(|max| (max.get(), query.entrance(Plan::Highlow(max)))).collect(),
    };
    Response::new(say, html::render(&page)).indexed_if(query.player().is_blank())
}

pub fn range(visit: &Visit<'_>, query: Query) -> Response {
    let say = visit.say;
    let (text, problem) = match query.damage_to(MAX).or(query.damage_to(RANGE)) {
        Some(Cause::Value { text, .. }) => (notation::quoted(text), Some(questions::bad_range(say, text))),
        _ if query.plan.max() == DEFAULT_MAX.get() => (String::new(), None),
        _ => (query.plan.max().to_string(), None),
    };
    let message = match problem {
        None => Message::new(Outcome::Start, say.think(), [say.type_a_number()]),
        Some(_) => Message::new(Outcome::Mistake, say.not_ready(), [say.fix_the_box()]),
    };
    let page = Range {
        say,
        kept: query.entrance(Plan::Highlow(DEFAULT_MAX)).on_page(Page::Start),
        max: Field { key: MAX.name, text, problem },
        frame: Frame::of_game(say, message, query.on_page(Page::Setup)),
    };
    Response::new(say, html::render(&page))
}
