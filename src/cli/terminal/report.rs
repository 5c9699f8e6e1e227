//! The review of a finished game, as lines of text.

use std::io;

use super::console::Console;
use crate::game::Game;
use crate::game::review::{self, Row};
use crate::notation::setting;
use crate::wording;

pub fn print(console: &Console, game: &Game) -> io::Result<()> {
    let rows = review::rows(game);
    console.line("\nReview\n   #  Guess  Verdict   Numbers left  Coach  Range")?;
    for row in &rows {
        let Row { number, turn, before, after, .. } = *row;
        let (label, advice) = (turn.verdict.label(), row.advice.unwrap_or(turn.pick));
        let bar = bar(row, game.rules().max());
        console
            .line(&format!("{number:4}  {:5}  {label:8}  {before:4} -> {after:<4}  {advice:5}  {bar}", turn.pick))?;
    }
    if let Some(note) = wording::advice::omission(&rows) {
        console.line(&note)?;
    }
    console.line(&wording::advice::comparison(game, review::par(game)))?;
    console.line(&format!("To give a friend this secret, add --secret {}.", setting::masked_secret(game)))
}

/// The whole range in dots, with `#` for what is left.
fn bar(row: &Row, max: u64) -> String {
    const WIDTH: u64 = 30;
    let is_left = |column: u64| {
        let (first, last) = (column * max / WIDTH + 1, ((column + 1) * max).div_ceil(WIDTH));
        row.span.is_some_and(|span| span.within(first, last).is_some())
    };
    (0..WIDTH).map(|column| if is_left(column) { '#' } else { '.' }).collect()
}
