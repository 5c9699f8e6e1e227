//! How values are written, in links and in the terminal alike.

mod name;
mod number;
pub mod setting;

pub use name::Name;
pub use number::push_number;

use crate::game::{Answer, Mistake, Round};

/// Plays a pick as the player typed it.
pub fn play_typed(round: &mut Round, text: &str) -> Result<(), Mistake> {
    round.play(number::read(text)?)
}

/// The key that gives an answer in highlow.
pub fn key_of(answer: Answer) -> char {
    match answer {
        Answer::TooHigh => 'h',
        Answer::TooLow => 'l',
        Answer::Correct => 'c',
    }
}

/// The answer that a key gives, in either case.
pub fn answer_for(key: char) -> Option<Answer> {
    Answer::ALL.into_iter().find(|&answer| key_of(answer) == key.to_ascii_lowercase())
}
