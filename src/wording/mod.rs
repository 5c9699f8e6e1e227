//! Which sentences are said when. The sentences themselves are in `catalogues`, one file a language.

pub mod hints;
pub mod labels;
#[cfg_attr(not(feature = "cli"), allow(dead_code, reason = "some messages are the terminal's"))]
mod language;
pub mod questions;
pub mod review;
pub mod sharing;
pub mod verdicts;

pub use language::{ISOLATES, Language};

use crate::game::Verdict;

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

impl Outcome {
    /// Its `data-guess`.
    pub fn guess(self) -> Option<u64> {
        if let Self::Asking(guess) | Self::Found(guess) = self { Some(guess) } else { None }
    }

    /// Its `data-outcome`, which is also the class that gives it a colour and a sign.
    pub fn keyword(self) -> &'static str {
        match self {
            Self::Start => "start",
            Self::Rated(Verdict::Miss) => "miss",
            Self::Rated(Verdict::Warmer) => "warmer",
            Self::Rated(Verdict::Colder) => "colder",
            Self::Rated(Verdict::TooHigh) => "too-high",
            Self::Rated(Verdict::TooLow) => "too-low",
            Self::Rated(Verdict::Correct) => "won",
            Self::Lost => "lost",
            Self::GaveUp => "gave-up",
            Self::Mistake => "mistake",
            Self::Asking(_) => "asking",
            Self::Found(_) => "found",
            Self::Contradiction => "contradiction",
            Self::Result => "result",
        }
    }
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
        join([&self.headline].into_iter().chain(&self.details).chain(&self.countdown))
    }
}

/// Sentences, one after another.
pub fn join(sentences: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    sentences.into_iter().fold(String::new(), |text, sentence| {
        let gap = gap_after(&text);
        text + gap + sentence.as_ref()
    })
}

/// A space, unless the text ends in a mark of Japanese or Chinese, which brings its own.
pub fn gap_after(text: &str) -> &'static str {
    if text.is_empty() || text.ends_with(['。', '！', '？', '：']) { "" } else { " " }
}
