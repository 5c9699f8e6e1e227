//! The set-up form of warmer and classic.

use askama::Template;

use super::Visit;
use super::frame::Frame;
use super::menu::Menu;
use crate::coach::{Help, Hints};
use crate::game::{Mode, UpTo1000};
use crate::notation::setting::Keyword;
use crate::web::Response;
use crate::web::link::{Button, Entry, Form, Link, PageKey, Query, Retype};
use crate::wording::{Language, Message, Outcome, join, labels};

/// The tops of the ranges that take one tap.
const USUAL_RANGES: [u64; 4] = [10, 20, 100, 1000];

#[derive(Template)]
#[template(path = "setup.html", config = "src/web/askama.toml", blocks = ["styles", "content"])]
struct Setup {
    say: Language,
    /// Where the form is sent by POST, if the server takes that.
    action: Option<Query>,
    /// What the form passes on unseen.
    kept: Vec<(String, String)>,
    mode: Mode,
    /// The ticked range, unless it is the typed one.
    range: Option<u64>,
    max: Field,
    limit: Field,
    choose: Field,
    /// Whether one number for everyone is ticked.
    has_secret: bool,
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

impl Field {
    pub fn new(key: &'static str, entry: Entry<Option<u64>>, explain: impl Fn(&str) -> String) -> Self {
        match entry {
            Ok(number) => {
                Self { key, text: number.map(|number| number.to_string()).unwrap_or_default(), problem: None }
            }
            Err(text) => Self { key, problem: Some(explain(&text)), text },
        }
    }
}

pub fn page(visit: &Visit<'_>, here: &Link, form: &Form) -> Response {
    let say = visit.say;
    let (rules, explain) = (form.rules(), |_: &str| say.fault_number(UpTo1000::LARGEST));
    let range = Some(rules.max()).filter(|max| USUAL_RANGES.contains(max) && form.max.is_ok());
    let max = Field::new("max", form.max.clone().map(|_| range.is_none().then_some(rules.max())), explain);
    let limit = Field::new("limit", form.limit.clone().map(|_| rules.limit()), explain);
    // A range that was refused says nothing of the secret.
    let problem = [Some(say.type_the_number()), form.max.is_ok().then(|| say.fault_number(rules.max()))];
    let problem = (form.retype == Retype::AfterError).then(|| join(problem.into_iter().flatten()));
    let choose = Field { key: "choose", text: String::new(), problem };
    let first_problem =
        [&max, &limit, &choose].into_iter().find(|field| field.problem.is_some()).map(|field| field.key);

    let own = here.player.hints;
    // Shading has one choice, whether it is switched on or not.
    let ticked = Hints::new(own.allowed, own.is_on() || own.allowed == Help::Shading);
    let hints = [(Help::Coach, false), (Help::Nothing, false), (Help::Shading, true), (Help::Coach, true)];
    let hints = hints.map(|(allowed, is_on)| Hints::new(allowed, is_on));
    let query = Query::of(here);
    let kept = query.hidden_beside(&["page", "game", "range", "max", "limit", "hints", "retype", "typed"]);
    // An address of its own, or after a failed send Chromium's error page would take the form's place in the history.
    let action = visit.takes_post.then(|| query.with("posted", "1"));
    let page = Setup {
        say,
        action,
        kept,
        mode: form.kind.into(),
        range,
        max,
        limit,
        choose,
        has_secret: form.retype != Retype::No,
        first_problem,
        hints: hints.map(|hints| (hints, labels::hints(say, hints), hints == ticked)),
    };
    let message = match first_problem {
        None if form.retype == Retype::Asked => {
            Message::new(Outcome::Start, say.set_up(), [say.type_again(), say.not_filled_in()])
        }
        None => Message::new(Outcome::Start, say.set_up(), [say.set_up_detail()]),
        Some(_) => Message::new(Outcome::Mistake, say.not_ready(), [say.fix_the_box()]),
    };
    Frame::of_site(say, Menu::new(visit, here), message).around("", &page.as_styles(), &page.as_content())
}
