//! The table of numbers, in which only the open ones are links.

use crate::game::{Coach, Game, Verdict};
use crate::notation::push_number;
use crate::web::html::class;
use crate::wording;

/// A larger range is played by typing.
pub const LARGEST: u64 = 100;

/// `to_pick` is the link of a pick, all but its number.
pub fn write(html: &mut String, game: &Game, coach: Option<&Coach>, to_pick: &str) {
    let max = game.rules().max();
    html.push_str("<table id=\"board\" aria-label=\"Numbers\">\n");
    for first in (1..=max).step_by(10) {
        html.push_str("<tr>");
        for number in first..=max.min(first + 9) {
            if game.is_over() || game.verdict_on(number).is_some() {
                plain_cell(html, game, number);
            } else {
                open_cell(html, number, to_pick, coach.is_some_and(|coach| !coach.is_possible(number)));
            }
        }
        html.push_str("</tr>\n");
    }
    html.push_str("</table>\n");
}

/// This runs a hundred times a page, so it neither formats nor allocates.
fn open_cell(html: &mut String, number: u64, to_pick: &str, is_ruled_out: bool) {
    html.push_str("<td><a href=\"");
    html.push_str(to_pick);
    push_number(html, number);
    if is_ruled_out {
        html.push_str("\" class=\"out");
    }
    html.push_str("\">");
    push_number(html, number);
    html.push_str("</a></td>");
}

fn plain_cell(html: &mut String, game: &Game, number: u64) {
    let digits = &number.to_string();
    let (class, label, mark) = match game.verdict_on(number) {
        Some(verdict) => (class(verdict), wording::label(verdict), mark(verdict)),
        // Only a lost game has a plain cell for a secret that was not picked.
        None if number == game.secret() => ("secret", "my number", "☆"),
        None => return html.extend(["<td>", digits, "</td>"]),
    };
    let latest = if game.last_pick() == Some(number) { " latest" } else { "" };
    html.extend(["<td class=\"", class, latest, "\">", digits]);
    html.extend(["<i role=\"img\" aria-label=\"", label, "\">", mark, "</i></td>"]);
}

/// The sign that tells verdicts apart without colour. Arrows point to the secret.
fn mark(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Correct => "★",
        Verdict::Miss => "×",
        Verdict::Warmer => "☀",
        Verdict::Colder => "❄",
        Verdict::TooHigh => "↓",
        Verdict::TooLow => "↑",
    }
}
