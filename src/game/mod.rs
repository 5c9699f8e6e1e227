//! The rules of all three games: no I/O, no randomness, no wording.

mod bisection;
mod coach;
mod daily;
mod grade;
mod judge;
mod picking;
mod review;
mod rules;
mod search;
mod span;

pub use bisection::{Answer, Bisection, Stage, Step};
pub use coach::{Coach, Split};
pub use daily::Day;
pub use grade::{Grade, Rating};
pub use judge::{Verdict, judge};
pub use picking::{Game, Mistake, Score, Status, Turn};
pub use review::{Cut, Review, Row};
pub use rules::{Bound, DEFAULT_MAX, Difficulty, Kind, Mode, Plan, Rules};
pub use span::Span;
