//! How values are written, in links and in the terminal alike.

pub mod date;
pub mod number;
pub mod setting;
mod text;

#[cfg(feature = "cli")]
pub use text::narrow;
pub use text::{Name, quoted};

use crate::game::{Answer, Game, Mistake, Turn};

/// Plays a pick as the player typed it.
pub fn play_typed(game: &mut Game, text: &str) -> Result<Turn, Mistake> {
    // After the end, no text is worth correcting.
    game.play(number::read(text).map_err(|mistake| if game.is_over() { Mistake::AfterTheEnd } else { mistake })?)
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
