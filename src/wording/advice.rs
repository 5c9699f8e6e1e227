//! What the coach says, during a game and after it.

use super::{guesses, span};
use crate::game::review::{Par, Row};
use crate::game::{Coach, Game, Rules, Status};

/// How many numbers are left, and which are not.
pub fn position(coach: &Coach, rules: Rules) -> String {
    let left = match coach.left() {
        1 => "1 number is left.".to_owned(),
        left => format!("{left} numbers are left."),
    };
    let (inside, range) = (coach.span(), rules.range());
    let mut out: Vec<String> =
        [range.below(inside.low()), range.above(inside.high())].into_iter().flatten().map(span).collect();
    if coach.left() < inside.size() {
        out.push("your picks".to_owned());
    }
    if out.is_empty() { left } else { format!("{left} Ruled out: {}.", out.join(", ")) }
}

/// Why the coach suggests a number that it has itself ruled out, if it does.
pub fn caveat(coach: &Coach, suggestion: u64) -> &'static str {
    if coach.is_possible(suggestion) { "" } else { " My pick can't win, but it sets up better clues." }
}

/// The player's result beside the coach's.
pub fn comparison(game: &Game, par: Par) -> String {
    let yours = match game.status() {
        Status::Won => format!("You took {}.", guesses(game.count())),
        _ => "You ran out of turns.".to_owned(),
    };
    let coach = match par {
        Par::Wins(count) => format!("The coach takes {count} for this secret."),
        Par::Loses(count) => format!("The coach runs out on this secret; with no limit it takes {count}."),
    };
    let remark = match (game.status(), par) {
        (Status::Won, Par::Wins(count)) if count < game.count() => " Can you beat it next time?",
        (Status::Won, Par::Wins(count)) if count == game.count() => " You matched the coach!",
        (Status::Won, _) => " You beat the coach!",
        _ => "",
    };
    format!("{yours} {coach}{remark}")
}

/// Says so if a long game's review leaves guesses out.
pub fn omission(rows: &[Row]) -> Option<String> {
    let (from, to) = rows.iter().zip(rows.iter().skip(1)).find(|(row, next)| next.number > row.number + 1)?;
    Some(format!("The review skips from guess {} to guess {}.", from.number, to.number))
}
