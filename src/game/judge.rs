//! How one pick is rated.

use std::cmp::Ordering;

/// What a game says about one pick.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Verdict {
    /// The pick is the secret.
    Correct,
    /// The first pick missed, and there is no earlier one to compare it with.
    Miss,
    /// The pick is strictly closer than the one just before it.
    Warmer,
    /// The pick is farther than the one just before it, or equally far.
    Colder,
    /// The pick is above the secret. [`judge`] never says this; classic does.
    TooHigh,
    /// The pick is below the secret. [`judge`] never says this; classic does.
    TooLow,
}

/// Rates `pick` in the warmer game, where `last` is the pick just before it.
///
/// The function is pure and takes any numbers: keeping picks in range and
/// refusing repeats is up to the caller.
///
/// ```
/// use guess::{Verdict, judge};
///
/// assert_eq!(judge(42, None, 50), Verdict::Miss);
/// assert_eq!(judge(42, Some(50), 40), Verdict::Warmer);
/// assert_eq!(judge(42, Some(40), 44), Verdict::Colder); // a tie is colder
/// assert_eq!(judge(42, Some(44), 42), Verdict::Correct);
/// ```
#[must_use]
pub fn judge(secret: u64, last: Option<u64>, pick: u64) -> Verdict {
    match last {
        _ if pick == secret => Verdict::Correct,
        None => Verdict::Miss,
        Some(last) if pick.abs_diff(secret) < last.abs_diff(secret) => Verdict::Warmer,
        Some(_) => Verdict::Colder,
    }
}

/// Rates `pick` in the classic game.
pub fn compare(secret: u64, pick: u64) -> Verdict {
    match pick.cmp(&secret) {
        Ordering::Greater => Verdict::TooHigh,
        Ordering::Less => Verdict::TooLow,
        Ordering::Equal => Verdict::Correct,
    }
}
