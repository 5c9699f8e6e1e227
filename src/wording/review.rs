//! What the review says.

use super::{Language, join};
use crate::coach::most_guesses;
use crate::coach::review::{Comparison, Mark, Row, worst};
use crate::game::{Game, Kind, Rules, Span, Status, Verdict};

/// A hit among this many possible numbers is luck.
const LONG_ODDS: u64 = 4;

/// Kind words, with praise if there is nothing to correct, and then what luck did.
pub fn opening(say: Language, game: &Game, rows: &[Row]) -> String {
    let Some(last) = rows.last() else { return say.no_guesses() };
    let is_faultless = worst(game.rules(), rows).is_none();
    let greeting = match game.status() {
        Status::Won if is_faultless => say.well_played(),
        Status::Won => say.found_it(),
        _ => say.nice_try(),
    };
    let praise = is_faultless.then(|| match game.rules().kind {
        Kind::Warmer => say.none_wasted(),
        Kind::Classic if last.mark == Some(Mark::Star) => say.all_middle(),
        Kind::Classic => say.all_middle_until_hit(),
    });
    let ran_out = (is_faultless && game.status() == Status::Lost).then(|| say.ran_out());
    let luck = (last.is_hit() && last.count >= LONG_ODDS).then(|| say.lucky_hit(last.count));
    join([Some(greeting), praise, ran_out, luck].into_iter().flatten())
}

/// What was wrong with the worst guess and how few guesses good play takes, and then what to do next time.
pub fn advice(say: Language, rules: Rules, row: &Row) -> (String, String) {
    let (pick, middle, most) = (row.turn.pick, row.before.middle(), most_guesses(rules));
    let could_be = say.could_be(row.before.low(), pick, row.before.high());
    let is_wasted = row.mark == Some(Mark::Wasted);
    match rules.kind {
        Kind::Classic => {
            let example = if is_wasted {
                join([say.was_ruled_out(pick), say.middle_was(middle)])
            } else {
                join([could_be, say.could_leave(row.fuller_side), say.middle_leaves(row.count / 2, middle)])
            };
            (join([example, say.middle_takes(most, rules.max())]), say.guess_the_middle())
        }
        Kind::Warmer if is_wasted => (say.was_ruled_out(pick), say.guess_what_is_left()),
        Kind::Warmer => (join([say.coach_takes(most, rules.max()), could_be]), say.guess_inside()),
    }
}

/// Both, if there are two.
pub fn middle(say: Language, span: Span) -> String {
    if span.size().is_multiple_of(2) { say.either(span.middle() + 1, span.middle()) } else { say.number(span.middle()) }
}

/// What warmer's clue ruled out in one of the `rows`. Only the first that cuts the range names the halfway point.
pub fn clue(say: Language, rows: &[Row], row: &Row) -> Option<String> {
    let (pick, verdict) = (row.turn.pick, row.turn.verdict);
    let Some(Comparison { last, ruled_out }) = row.comparison else {
        return (verdict == Verdict::Miss).then(|| say.not_the_guess(pick));
    };
    let first_cut = rows.iter().find(|row| row.comparison.is_some_and(|clue| clue.ruled_out.is_some()));
    let is_first_cut = first_cut.is_some_and(|first| first.number == row.number);
    let halfway = is_first_cut.then(|| say.halfway(pick, last, &say.half_of(pick + last)));
    let said = if verdict == Verdict::Warmer { say.warmer_detail(pick, last) } else { say.colder_detail(pick, last) };
    let shown = match ruled_out {
        None => say.known_already(),
        Some(side) if side.size() == 1 => say.rules_out_one(side.low()),
        Some(side) => say.rules_out(side.low(), side.high()),
    };
    let goes_too = row.before.contains(pick) && !ruled_out.is_some_and(|side| side.contains(pick));
    Some(join([Some(said), halfway, Some(shown), goes_too.then(|| say.not_the_guess(pick))].into_iter().flatten()))
}

pub fn star_key(say: Language, rows: &[Row]) -> Option<String> {
    rows.iter().any(|row| row.mark == Some(Mark::Star)).then(|| say.key_star())
}
