//! The rules of all three games: no I/O, no randomness, no wording.

mod coach;
mod highlow;
mod judge;
pub mod review;
mod round;
mod rules;
mod span;

pub use coach::Coach;
pub use highlow::{Answer, Highlow, Stage, Step};
pub use judge::{Verdict, judge};
pub use round::{Mistake, Round, Status, Turn};
pub use rules::{Bound, DEFAULT_MAX, Difficulty, Kind, Rules};
pub use span::Span;
