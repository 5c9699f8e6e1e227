//! The review of a finished game, as lines of text.

use std::io;

use super::console::Console;
use crate::game::review::{Grade, Review, Row};
use crate::game::{DEFAULT_MAX, Game, Plan};
use crate::notation::setting;
use crate::wording::advice;

pub fn print(console: &Console, game: &Game) -> io::Result<()> {
    let review = Review::new(game);
    console.line("\nReview\n   #  Guess  Verdict   Numbers left  Grade   Range")?;
    for row in &review.rows {
        let Row { number, skipped, turn, before, after, grade, .. } = *row;
        if skipped > 0 {
            console.line(&format!("      {}", advice::omission(skipped)))?;
        }
        let (pick, label, word) = (turn.pick, turn.verdict.label(), grade.map_or("", Grade::word));
        let bar = bar(row, game.rules().max());
        console.line(&format!("{number:4}  {pick:5}  {label:8}  {before:4} -> {after:<4}  {word:6}  {bar}"))?;
        if let Some(lesson) = grade.and_then(Grade::lesson) {
            console.line(&format!("      {lesson}"))?;
        }
    }
    console.line(&advice::summary(game, &review))?;
    console.line("To give a friend this secret, send them this command:")?;
    console.line(&command(game))
}

/// The command that plays the same game again.
fn command(game: &Game) -> String {
    let plan = Plan::Picking(game.rules());
    let max = if plan.max() == DEFAULT_MAX.get() { String::new() } else { format!(" --max {}", plan.max()) };
    let limit = plan.limit().map(|limit| format!(" --limit {limit}")).unwrap_or_default();
    format!("guess {}{max}{limit} --secret {}", setting::keyword(plan.mode()), setting::masked_secret(game))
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
