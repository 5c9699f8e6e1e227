//! How many guesses skill takes, and so which limits are too tight for skill alone.

use crate::game::{Kind, Rules};

/// In 1, 2, 3… guesses, the smallest and the largest range of which warmer's coach loses some game.
const RANGES_LOST: [(u64, u64); 13] = [
    (2, 1000),
    (3, 1000),
    (5, 1000),
    (9, 1000),
    (15, 1000),
    (27, 1000),
    (45, 1000),
    (74, 1000),
    (112, 1000),
    (195, 1000),
    (249, 1000),
    (412, 1000),
    (818, 905),
];

/// The coach never takes more guesses than this. In classic, that is the most that the middle takes.
pub fn most_guesses(rules: Rules) -> u64 {
    let too_few = match rules.kind {
        Kind::Classic => rules.max().ilog2() as usize,
        Kind::Warmer => RANGES_LOST.iter().filter(|&&(from, to)| (from..=to).contains(&rules.max())).count(),
    };
    too_few as u64 + 1
}

/// Whether the coach is not known to win every game.
pub fn may_need_luck(rules: Rules) -> bool {
    rules.limit().is_some_and(|limit| limit < most_guesses(rules))
}
