//! The sentences that browser and terminal share, as plain text.

pub mod advice;
pub mod questions;
pub mod sharing;
pub mod verdicts;

use std::fmt::{self, Display, Formatter};

use crate::game::{Kind, Mode, Span, Verdict};
use crate::notation::Name;
use crate::notation::setting::Fault;

pub const GAME_OVER: &str = "The game is over.";
pub const NO_RANDOMNESS: &str = "The operating system gave no random number, so no secret could be drawn.";

/// The mood of a message, which each front end turns into a colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Rated(Verdict),
    Problem,
    Lost,
}

/// What the game says. A page needs the parts, to fit the name in and to make the countdown stand out.
pub struct Message {
    pub tone: Tone,
    pub headline: String,
    /// As in "Well done", and whom to.
    pub salute: Option<(&'static str, Name)>,
    pub detail: String,
    /// The guesses left.
    pub countdown: Option<String>,
}

impl Message {
    pub fn new(tone: Tone, headline: impl Into<String>, detail: impl Into<String>) -> Self {
        Self { tone, headline: headline.into(), salute: None, detail: detail.into(), countdown: None }
    }

    fn saluting(self, words: &'static str, name: &Name) -> Self {
        Self { salute: Some((words, name.clone())), ..self }
    }

    /// The same, with one more sentence of detail.
    pub fn and(self, sentence: &str) -> Self {
        Self { detail: format!("{} {sentence}", self.detail), ..self }
    }
}

impl Display for Message {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        write!(out, "{} ", self.headline)?;
        match &self.salute {
            Some((words, name)) if name.is_blank() => write!(out, "{words}! ")?,
            Some((words, name)) => write!(out, "{words}, {}! ", name.as_str())?,
            None => {}
        }
        out.write_str(&self.detail)?;
        self.countdown.iter().try_for_each(|countdown| write!(out, " {countdown}"))
    }
}

pub fn title(mode: Mode) -> &'static str {
    match mode {
        Mode::Picking(Kind::Warmer) => "Warmer",
        Mode::Picking(Kind::Classic) => "Classic",
        Mode::Highlow => "Highlow",
    }
}

pub fn pitch(mode: Mode) -> &'static str {
    match mode {
        Mode::Picking(Kind::Warmer) => "Hot and cold clues",
        Mode::Picking(Kind::Classic) => "Higher or lower",
        Mode::Highlow => "I guess your number",
    }
}

pub fn guesses(count: u64) -> String {
    format!("{count} {}", if count == 1 { "guess" } else { "guesses" })
}

pub fn span(span: Span) -> String {
    if span.size() == 1 { span.low().to_string() } else { format!("{} to {}", span.low(), span.high()) }
}

impl Verdict {
    /// The verdict in a word or two, for lists.
    pub(crate) fn label(self) -> &'static str {
        match self {
            Self::Correct => "correct",
            Self::Miss => "miss",
            Self::Warmer => "warmer",
            Self::Colder => "colder",
            Self::TooHigh => "too high",
            Self::TooLow => "too low",
        }
    }
}

/// What is wrong with a value, to follow the name of its key or flag.
pub fn fault(fault: Fault) -> String {
    match fault {
        Fault::NotANumberUpTo(max) => format!("must be a whole number from 1 to {max}"),
        Fault::NotAListUpTo(max) => format!("must be whole numbers from 1 to {max}, with commas between"),
        Fault::NotOneOf(choices) => format!("must be {choices}"),
        // It says nothing of the mask, which would let a challenged friend read the secret.
        Fault::NotMasked => "must be exactly as the game wrote it".to_owned(),
        Fault::SecretOutside(max) => format!("must stand for a number in the game's range, 1 to {max}"),
    }
}
