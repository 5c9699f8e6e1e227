//! What each page shows. How it looks is in the template of the same name.

mod board;
pub mod error;
pub mod highlow;
pub mod play;
mod review;
pub mod start;

use super::link::Link;
use crate::game::{Mode, Verdict};
use crate::wording::{self, Message, Tone};

/// What base.html shows around every page.
struct Frame {
    /// The game and the top of its range. An error page belongs to no game.
    game: Option<(Mode, u64)>,
    message: Message,
}

impl Frame {
    fn heading(&self) -> &'static str {
        self.game.map_or("Guess", |(mode, _)| wording::title(mode))
    }

    fn games(&self) -> [(Mode, Link); 3] {
        Mode::ALL.map(|mode| (mode, Link::entrance(mode)))
    }

    fn tone(&self) -> &'static str {
        match self.message.tone {
            Tone::Plain => "plain",
            Tone::Rated(verdict) => verdict.class(),
            Tone::Problem => "problem",
            Tone::Lost => "lost",
        }
    }
}

impl Verdict {
    /// The class that gives a verdict its colour and its sign.
    fn class(self) -> &'static str {
        match self {
            Self::Correct => "correct",
            Self::Miss => "miss",
            Self::Warmer => "warmer",
            Self::Colder => "colder",
            Self::TooHigh => "too-high",
            Self::TooLow => "too-low",
        }
    }
}
