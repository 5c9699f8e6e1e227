//! Which sentences are said when. The sentences themselves are in `catalogues`, one file a language.

pub mod advice;
#[cfg_attr(not(feature = "cli"), allow(dead_code, reason = "some messages are the terminal's"))]
mod language;
pub mod questions;
pub mod sharing;
pub mod verdicts;

pub use language::{ISOLATES, Language};

use crate::game::{Kind, Mode, Span, Verdict};
use crate::notation::setting::Fault;

/// Where a game stands, for programs and for colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Start,
    Rated(Verdict),
    Lost,
    GaveUp,
    Mistake,
    /// highlow's guess.
    Asking(u64),
    Found(u64),
    Contradiction,
    /// Two friends' games, compared.
    Result,
}

/// What the game says, in whole sentences.
pub struct Message {
    pub outcome: Outcome,
    pub headline: String,
    pub details: Vec<String>,
    /// The guesses left.
    pub countdown: Option<String>,
}

impl Message {
    pub fn new(outcome: Outcome, headline: String, details: impl IntoIterator<Item = String>) -> Self {
        Self { outcome, headline, details: details.into_iter().collect(), countdown: None }
    }

    pub fn text(&self) -> String {
        let sentences = [&self.headline].into_iter().chain(&self.details).chain(&self.countdown);
        sentences.map(String::as_str).collect::<Vec<_>>().join(" ")
    }
}

impl Language {
    pub fn title(self, mode: Mode) -> String {
        match mode {
            Mode::Picking(Kind::Warmer) => self.title_warmer(),
            Mode::Picking(Kind::Classic) => self.title_classic(),
            Mode::Highlow => self.title_highlow(),
        }
    }

    pub fn span(self, span: Span) -> String {
        if span.size() == 1 { self.number(span.low()) } else { self.range(span.low(), span.high()) }
    }

    /// The verdict in a word or two, for lists.
    pub fn label(self, verdict: Verdict) -> String {
        match verdict {
            Verdict::Correct => self.label_correct(),
            Verdict::Miss => self.label_miss(),
            Verdict::Warmer => self.label_warmer(),
            Verdict::Colder => self.label_colder(),
            Verdict::TooHigh => self.label_too_high(),
            Verdict::TooLow => self.label_too_low(),
        }
    }

    pub fn fault(self, fault: &Fault) -> String {
        match fault {
            Fault::NotANumberUpTo(max) => self.fault_number(max),
            Fault::NotAListUpTo(max) => self.fault_list(max),
            Fault::NotOneOf(choices) => self.fault_choice(choices),
            Fault::NotAnswers => self.fault_answers(),
            // It says nothing of the mask, which would let a challenged friend read the secret.
            Fault::NotMasked => self.fault_changed(),
            Fault::SecretOutside(max) => self.fault_outside(max),
        }
    }
}
