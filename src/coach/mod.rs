//! The coach: what the clues leave, what to pick next, and how well a game was played.

mod clues;
mod grade;
mod hints;
mod luck;
mod review;
mod search;

pub use clues::Coach;
pub use grade::{Grade, Place, Rating};
pub use hints::{Help, Hints};
pub use luck::may_need_luck;
pub use review::{Cut, Review, Row};
