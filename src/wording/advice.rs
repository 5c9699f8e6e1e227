//! What the coach says during a game.

use super::{Language, join};
use crate::coach::Coach;

/// How many numbers are left, and which. If the suggested pick is not their middle, also what its clue shows.
pub fn hint(say: Language, coach: &Coach, suggestion: Option<u64>) -> String {
    let (left, span) = (coach.left(), coach.span());
    let position = if left == 1 { say.one_left(span.low()) } else { say.numbers_left(left, span.low(), span.high()) };
    let Some(pick) = suggestion.filter(|&pick| !coach.is_middle(pick) && coach.gives_clue(pick)) else {
        return position;
    };
    let cut = coach.cut_at(pick);
    join([position, if coach.is_possible(pick) { say.why_clue(cut, pick) } else { say.useful_clue(cut, pick) }])
}
