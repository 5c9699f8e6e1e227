//! The rules of all three games: no I/O, no randomness, no wording.

mod bisection;
mod coach;
mod daily;
mod judge;
mod picking;
pub mod review;
mod rules;
mod search;
mod span;

pub use bisection::{Answer, Bisection, Stage, Step};
pub use coach::Coach;
pub use daily::Day;
pub use judge::{Verdict, judge};
pub use picking::{Game, Mistake, Occasion, Status, Turn};
pub use rules::{Bound, DEFAULT_MAX, Difficulty, Kind, Mode, Plan, Rules};
pub use span::Span;
