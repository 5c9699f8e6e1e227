//! The rules of all three games: no I/O, no randomness, no wording, no coach.

mod bisection;
mod daily;
mod judge;
mod mask;
mod picking;
mod rules;
mod score;
mod span;

pub use bisection::{Answer, Bisection, Stage, Step};
pub use daily::Day;
pub use judge::{Verdict, judge};
pub use mask::{mask, unmask};
pub use picking::{Game, Mistake, Status, Turn};
pub use rules::{DEFAULT_MAX, Difficulty, Kind, Mode, Rules, UpTo1000};
pub use score::{Finish, Score};
pub use span::Span;
