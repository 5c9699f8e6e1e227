//! Three number-guessing games on one set of pure rules.

mod game;

pub use game::{Verdict, judge};
