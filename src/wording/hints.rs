//! What the coach says during a game.

use super::{Language, join};
use crate::coach::Clues;

/// How many numbers are left, and which. If the suggested pick is not their middle, also what its clue shows.
pub fn hint(say: Language, clues: &Clues, suggestion: Option<u64>) -> String {
    let (left, span) = (clues.left(), clues.span());
    let position = if left == 1 { say.one_left(span.low()) } else { say.numbers_left(left, span.low(), span.high()) };
    let Some(pick) = suggestion.filter(|&pick| !clues.is_middle(pick) && clues.gives_clue(pick)) else {
        return position;
    };
    let cut = clues.cut_at(pick);
    join([position, if clues.is_possible(pick) { say.why_clue(cut, pick) } else { say.useful_clue(cut, pick) }])
}
