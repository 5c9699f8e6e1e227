//! The set-up form, which is also classic's start.

use askama::Template;

use super::Frame;
use crate::game::{Bound, Difficulty, Mode, Plan};
use crate::notation::Name;
use crate::notation::setting::{self, Hints};
use crate::web::fields::Cause;
use crate::web::html;
use crate::web::link::Link;
use crate::web::request::{Form, Scope};
use crate::wording::{self, Message, Tone, verdicts};

/// The tops of the ranges that take one tap.
pub const USUAL_RANGES: [u64; 5] = [10, 20, 100, 1000, 1_000_000];

#[derive(Template)]
#[template(path = "setup.html", config = "src/web/askama.toml")]
struct Setup<'a> {
    frame: Frame,
    form: &'a Form,
    plan: Plan,
}

pub fn page(form: &Form) -> String {
    let settings = form.settings.clone();
    let message = match (&form.scope, settings.plan) {
        _ if !form.damage.is_empty() => {
            Message::new(Tone::Problem, "Not quite ready.", "Please mend what is marked below.")
        }
        (Scope::Start { .. } | Scope::NameFor(_), Plan::Picking(rules)) => {
            Message::new(Tone::Plain, "Ready to play?", verdicts::how_to_play(rules))
        }
        _ => Message::new(Tone::Plain, "Set up a game.", "Play it yourself, or choose its secret for someone else."),
    };
    let frame = match &form.scope {
        Scope::Everything => Frame::new(message, settings, None),
        Scope::Start { .. } => Frame::new(message, settings, Some(Link::entrance(&form.settings))),
        Scope::NameFor(session) => {
            let here = Link::rematch(&session.game, session.player.hints, session.occasion);
            Frame { occasion: session.occasion, ..Frame::new(message, settings, Some(here)) }
        }
    };
    html::render(&Setup { frame, form, plan: form.settings.plan })
}

impl Setup<'_> {
    /// The usual ranges, and the present one. The text field stays empty, so that a tap is never overruled unseen.
    fn ranges(&self) -> Vec<u64> {
        let mut ranges = USUAL_RANGES.to_vec();
        if let Err(place) = ranges.binary_search(&self.plan.max()) {
            ranges.insert(place, self.plan.max());
        }
        ranges
    }

    /// What a text field holds: what was typed if that was wrong, and otherwise `good`.
    fn text(&self, key: &str, good: &Option<impl ToString>) -> String {
        let text = match self.cause(key) {
            Some(Cause::Value { text, .. }) => text.clone(),
            _ => good.as_ref().map(ToString::to_string).unwrap_or_default(),
        };
        // Whatever was typed needs the same cleaning and cutting as a name.
        Name::new(&text).as_str().to_owned()
    }

    fn problem(&self, key: &str) -> Option<String> {
        self.cause(key).map(|cause| match cause {
            Cause::Value { fault, .. } => format!("This {}.", wording::fault(*fault)),
            Cause::TwoValues | Cause::Missing => "This needs one value.".to_owned(),
        })
    }

    fn cause(&self, key: &str) -> Option<&Cause> {
        self.form.damage.iter().find(|damage| damage.key == key).map(|damage| &damage.cause)
    }
}

fn terms(difficulty: Difficulty) -> String {
    let (max, limit) = difficulty.max_and_limit();
    format!("1 to {} in {}", max.get(), wording::guesses(limit.get()))
}
