//! The coach: what the clues leave, what to pick next, and the review of a game.

mod clues;
mod hints;
mod luck;
pub mod review;
mod search;

pub use clues::Clues;
pub use hints::{Help, Hints};
pub use luck::{may_need_luck, most_guesses};
pub use search::suggestion;
