//! The set-up form of warmer and classic.

use askama::Template;

use super::{Frame, Visit, error};
use crate::game::{Mode, Plan};
use crate::notation::quoted;
use crate::notation::setting::{Hints, Keyword};
use crate::web::fields::{Cause, Key};
use crate::web::query::{CHOOSE, GAME, HINTS, LIMIT, MAX, OTHER, Page, Query, RANGE, THEN, TYPED, Then};
use crate::web::{Response, html};
use crate::wording::{Language, Message, Outcome};

/// The tops of the ranges that take one tap.
const USUAL_RANGES: [u64; 4] = [10, 20, 100, 1000];

#[derive(Template)]
#[template(path = "setup.html", config = "src/web/askama.toml")]
struct Setup {
    say: Language,
    frame: Frame,
    /// What the form passes on unseen.
    kept: Query,
    /// The ticked range, unless it is the typed one.
    range: Option<u64>,
    max: Field,
    limit: Field,
    choose: Field,
    /// The key of the first field with a problem. It takes the focus, which brings it into view.
    first_problem: Option<&'static str>,
    hints: [(Hints, String, bool); 4],
}

/// A box for a number.
pub struct Field {
    pub key: &'static str,
    pub text: String,
    pub problem: Option<String>,
}

pub fn page(visit: &Visit<'_>, query: Query) -> Response {
    let (say, plan) = (visit.say, query.plan);
    let field = |key: Key, cause: Option<&Cause>, good: Option<u64>| Field {
        key: key.name,
        text: match cause {
            Some(Cause::Value { text, .. }) => quoted(text),
            _ => good.map(|number| number.to_string()).unwrap_or_default(),
        },
        problem: cause.map(|cause| error::cause(say, cause)),
    };
    let bad_range = query.damage_to(MAX).or(query.damage_to(RANGE));
    let range = Some(plan.max()).filter(|max| USUAL_RANGES.contains(max) && bad_range.is_none());
    let max = field(MAX, bad_range, range.is_none().then_some(plan.max()));
    let limit = field(LIMIT, query.damage_to(LIMIT), plan.limit());
    // A range that was refused says nothing of the secret.
    let fits = bad_range.is_none().then(|| say.fault_number(plan.max()));
    let retype = [say.type_again()].into_iter().chain(fits).collect::<Vec<_>>().join(" ");
    let choose = Field { key: CHOOSE.name, text: String::new(), problem: query.must_retype.then_some(retype) };
    let ticked = if query.hints == Hints::ShadeHidden { Hints::Shade } else { query.hints };
    let hints = [
        (Hints::CoachHidden, say.hints_player()),
        (Hints::Never, say.hints_never()),
        (Hints::Shade, say.hints_shade()),
        (Hints::Coach, say.hints_coach()),
    ];

    let first_problem =
        [&max, &limit, &choose].into_iter().find(|field| field.problem.is_some()).map(|field| field.key);
    let message = match first_problem {
        None => Message::new(Outcome::Start, say.set_up(), [say.set_up_detail()]),
        Some(_) => Message::new(Outcome::Mistake, say.not_ready(), [say.fix_the_box()]),
    };
    let page = Setup {
        say,
        kept: Query { hints: Hints::default(), must_retype: query.must_retype, ..query.entrance(Plan::default()) }
            .on_page(Page::Start),
        range,
        max,
        limit,
        choose,
        first_problem,
        hints: hints.map(|(hints, label)| (hints, label, hints == ticked)),
        frame: Frame::new(say, message, query.on_page(Page::Setup)),
    };
    Response::new(say, html::render(&page))
}
