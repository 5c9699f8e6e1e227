//! The coach: what the clues leave, what to pick next, and how well a game was played.

mod clues;
mod hints;
mod luck;
pub mod review;
mod search;

pub use clues::Coach;
pub use hints::{Help, Hints};
pub use luck::{may_need_luck, most_guesses};
pub use search::suggestion;
