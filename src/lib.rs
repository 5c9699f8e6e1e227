//! Three number-guessing games on one set of pure rules.

mod game;
mod notation;
mod web;
mod wording;

pub use game::{Verdict, judge};
pub use web::{LONGEST_QUERY, Response, respond};
