//! The review: each guess with a bar that draws the range shrinking.

use crate::game::review::{self, Row};
use crate::game::{Bisection, Game, Stage};
use crate::web::html::class;
use crate::web::link::Link;
use crate::wording;

pub const STYLE: &str = include_str!("../css/review.css");

/// The bar's width in its own units.
const WIDTH: u64 = 1000;
/// Wide enough to see, however few numbers are left.
const THINNEST: u64 = 6;

pub fn of_game(game: &Game) -> String {
    let rows = review::rows(game);
    format!(
        "<section id=\"review\">\n<h2>Review</h2>\n<p>{}</p>\n{}{}\
         <p><a href=\"{}\">Challenge a friend</a>: send them this link, and they get the same secret on a fresh board.</p>\n\
         </section>\n",
        wording::advice::comparison(game, review::par(game)),
        table(&rows, game.rules().max()),
        wording::advice::omission(&rows).map(|note| format!("<p>{note}</p>\n")).unwrap_or_default(),
        Link::rules(game.rules()).secret(Some(game)).href(),
    )
}

/// highlow draws its range as it goes, since watching it halve is the lesson.
pub fn of_highlow(game: &Bisection) -> String {
    if game.steps().is_empty() {
        return String::new();
    }
    let is_over = !matches!(game.stage(), Stage::Asking(_));
    let (id, heading) = if is_over { (" id=\"review\"", "Review") } else { ("", "So far") };
    format!("<section{id}>\n<h2>{heading}</h2>\n{}</section>\n", table(&review::bisection_rows(game), game.max()))
}

fn table(rows: &[Row], max: u64) -> String {
    let coach = if rows.iter().any(|row| row.advice.is_some()) { "<th>Coach</th>" } else { "" };
    let body: String = rows.iter().map(|row| table_row(row, max)).collect();
    format!(
        "<table class=\"steps\">\n<tr><th>#</th><th>Guess</th><th>Numbers left</th>{coach}<th class=\"bar\">Range</th></tr>\n\
         {body}</table>\n<p><small>The dot is the guess. The bar is what it left.</small></p>\n"
    )
}

fn table_row(row: &Row, max: u64) -> String {
    let Row { number, turn, before, after, span, advice } = *row;
    format!(
        "<tr class=\"{}\"><td>{number}</td><td class=\"mark\"><b>{}</b> {}</td><td>{before} → {after}</td>{}\
         <td class=\"bar\"><small>{}</small>{}</td></tr>\n",
        class(turn.verdict),
        turn.pick,
        wording::label(turn.verdict),
        advice.map(|advice| format!("<td>{advice}</td>")).unwrap_or_default(),
        span.map_or_else(|| "none".to_owned(), wording::span),
        bar(row, max),
    )
}

/// The whole range, with what is left filled in and a dot for the guess.
fn bar(row: &Row, max: u64) -> String {
    // The right edge of a number. highlow's can be too large to multiply in 64 bits.
    let edge = |number: u64| (u128::from(number) * u128::from(WIDTH) / u128::from(max)) as u64;
    let filled = row.span.map(|span| {
        let x = edge(span.low() - 1).min(WIDTH - THINNEST);
        format!("<rect x=\"{x}\" y=\"6\" width=\"{}\" height=\"28\"/>", edge(span.high()).max(x + THINNEST) - x)
    });
    format!(
        "<svg viewBox=\"0 0 {WIDTH} 40\" aria-hidden=\"true\"><path d=\"M0 20H{WIDTH}\"/>{}<circle cx=\"{}\" cy=\"20\" r=\"14\"/></svg>",
        filled.unwrap_or_default(),
        edge(row.turn.pick - 1).midpoint(edge(row.turn.pick)),
    )
}
