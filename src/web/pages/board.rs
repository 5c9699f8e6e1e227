//! The table of numbers, in which only the open ones are links.

use crate::game::{Coach, Round, Verdict};
use crate::web::html::class;
use crate::wording;

/// A larger range is played by typing.
pub const LARGEST: u64 = 100;

/// `to_pick` is the link of a pick, all but its number.
pub fn table(round: &Round, coach: Option<&Coach>, to_pick: &str) -> String {
    let max = round.rules().max();
    let mut html = String::with_capacity(max as usize * (to_pick.len() + 48));
    html.push_str("<table id=\"board\" aria-label=\"Numbers\">\n");
    for first in (1..=max).step_by(10) {
        html.push_str("<tr>");
        for number in first..=max.min(first + 9) {
            cell(&mut html, round, coach, number, to_pick);
        }
        html.push_str("</tr>\n");
    }
    html + "</table>\n"
}

fn cell(html: &mut String, round: &Round, coach: Option<&Coach>, number: u64, to_pick: &str) {
    let digits = &number.to_string();
    if let Some(verdict) = round.verdict_on(number) {
        let latest = if round.last_pick() == Some(number) { " latest" } else { "" };
        html.extend(["<td class=\"", class(verdict), latest, "\">", digits]);
        html.extend(["<i role=\"img\" aria-label=\"", wording::label(verdict), "\">", mark(verdict), "</i></td>"]);
    } else if !round.is_over() {
        let shade = if coach.is_some_and(|coach| !coach.is_possible(number)) { " class=\"out\"" } else { "" };
        html.extend(["<td><a href=\"", to_pick, digits, "\"", shade, ">", digits, "</a></td>"]);
    } else if number == round.secret() {
        html.extend(["<td class=\"secret\">", digits, "<i role=\"img\" aria-label=\"my number\">☆</i></td>"]);
    } else {
        html.extend(["<td>", digits, "</td>"]);
    }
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
