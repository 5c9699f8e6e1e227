//! What the review says.

use super::{Language, join};
use crate::coach::most_guesses;
use crate::coach::review::{Comparison, Example, Mark, Row};
use crate::game::{Game, Kind, Rules, Span, Status, Verdict};

/// A hit among this many possible numbers is luck.
const LONG_ODDS: u64 = 4;

/// What stands above the rows, in this order.
pub struct Summary {
    pub opening: String,
    pub example: Option<String>,
    /// warmer's count beside the coach's.
    pub yardstick: Option<String>,
    pub advice: Option<String>,
}

/// classic praises or corrects. warmer passes no verdict, since a guess that rules out little may set up the next clue.
pub fn summary(say: Language, game: &Game, rows: &[Row], example: Option<Example<'_>>) -> Summary {
    let Some(last) = rows.last() else {
        return Summary { opening: say.no_guesses(), example: None, yardstick: None, advice: None };
    };
    let rules = game.rules();
    let (yardstick, advice) = match rules.kind {
        Kind::Classic => (None, example.map(|_| say.guess_the_middle())),
        Kind::Warmer => {
            let counts = [say.you_made(game.count()), say.coach_takes(most_guesses(rules), rules.max())];
            (Some(join(counts)), Some(say.good_way()))
        }
    };
    // Only classic has stars. Under a limit of one guess, a game may have nothing to correct and no star either.
    let is_praised = example.is_none() && rows.iter().any(|row| row.mark == Some(Mark::Star));
    Summary {
        opening: opening(say, game.status(), last, is_praised),
        example: example.map(|example| describe(say, rules, example)),
        yardstick,
        advice,
    }
}

/// Kind words, any praise, and then what luck did.
fn opening(say: Language, status: Status, last: &Row, is_praised: bool) -> String {
    let greeting = match status {
        Status::Won if is_praised => say.well_played(),
        Status::Won => say.found_it(),
        _ => say.nice_try(),
    };
    let praise =
        is_praised.then(|| if last.mark == Some(Mark::Star) { say.all_middle() } else { say.all_middle_until_last() });
    let ran_out = (is_praised && status == Status::Lost).then(|| say.ran_out());
    let luck = (last.is_hit() && last.count >= LONG_ODDS).then(|| say.lucky_hit(last.count));
    join([Some(greeting), praise, ran_out, luck].into_iter().flatten())
}

/// What its guesses did. classic adds what the middle would have done.
fn describe(say: Language, rules: Rules, example: Example<'_>) -> String {
    let middle_takes = || say.middle_takes(most_guesses(rules), rules.max());
    match example {
        Example::Wasted(row) if rules.kind == Kind::Warmer => say.guessed_ruled_out(row.turn.pick),
        Example::Wasted(row) => {
            join([say.was_ruled_out(row.turn.pick), say.middle_was(row.before.middle()), middle_takes()])
        }
        Example::OffMiddle(row) => join([
            say.could_be(row.before.low(), row.turn.pick, row.before.high()),
            say.could_leave(row.fuller_side),
            say.middle_leaves(row.count / 2, row.before.middle()),
            middle_takes(),
        ]),
        Example::Slow([first, second, third]) => join([
            say.slow_guesses(first.turn.pick, second.turn.pick, third.turn.pick),
            say.still_left(third.count_after, first.count),
        ]),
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
    let of_the_guess = if row.before.contains(pick) {
        (!ruled_out.is_some_and(|side| side.contains(pick))).then(|| say.not_the_guess(pick))
    } else {
        // Without this, its mark would seem to have been forgotten.
        row.mark.is_none().then(|| say.still_gave_clue(pick))
    };
    Some(join([Some(said), halfway, Some(shown), of_the_guess].into_iter().flatten()))
}

pub fn star_key<'a>(say: Language, shown: impl IntoIterator<Item = &'a Row>) -> Option<String> {
    shown.into_iter().any(|row| row.mark == Some(Mark::Star)).then(|| say.key_star())
}
