//! Which limits are so tight that skill alone does not win.

use super::search::reach;
use crate::game::{Kind, Rules};

/// In 1, 2, 3… guesses, warmer's coach wins every game of each range up to the first number, and loses some game of
/// each range above the second. Between the two it depends on the range.
const RANGES_WON: [(u64, u64); 13] = [
    (1, 1),
    (2, 2),
    (4, 4),
    (8, 8),
    (14, 14),
    (26, 26),
    (44, 44),
    (73, 79),
    (111, 127),
    (194, 208),
    (248, 446),
    (411, 674),
    (817, 1000),
];

/// Whether the coach is not known to win every game.
pub fn may_need_luck(rules: Rules) -> bool {
    ranges_won(rules).is_some_and(|(safe, _)| rules.max() > safe)
}

/// Whether the coach is known to lose some game.
pub fn needs_luck(rules: Rules) -> bool {
    ranges_won(rules).is_some_and(|(_, largest)| rules.max() > largest)
}

fn ranges_won(rules: Rules) -> Option<(u64, u64)> {
    let limit = rules.limit()?;
    match rules.kind {
        Kind::Classic => Some((reach(limit), reach(limit))),
        Kind::Warmer => RANGES_WON.get(limit as usize - 1).copied(),
    }
}
