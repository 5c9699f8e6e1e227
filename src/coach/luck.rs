//! Which limits are so tight that skill alone does not win.

use super::search::reach;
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

/// Whether the coach is not known to win every game.
pub fn may_need_luck(rules: Rules) -> bool {
    let (Some(limit), max) = (rules.limit(), rules.max()) else { return false };
    match rules.kind {
        Kind::Classic => max > reach(limit),
        Kind::Warmer => RANGES_LOST.get(limit as usize - 1).is_some_and(|&(from, to)| (from..=to).contains(&max)),
    }
}
