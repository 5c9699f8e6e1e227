//! What the coach says, during a game and after it.

use super::Language;
use crate::game::{Coach, Flaw, Game, Grade, Lesson, Review, Row, Split};

/// How many numbers are left, and which.
pub fn position(say: Language, coach: &Coach) -> String {
    let span = coach.span();
    if coach.left() == 1 { say.one_left(span.low()) } else { say.numbers_left(coach.left(), span.low(), span.high()) }
}

/// What a pick is good for, if it is ruled out itself.
pub fn caveat(say: Language, split: Split) -> Option<String> {
    match (split.can_win, split.gives_clue()) {
        (true, _) => None,
        (false, true) => Some(say.useful_clue(split.at, split.pick)),
        (false, false) => Some(say.useful_next(split.pick)),
    }
}

/// A row's grade in one word. A hit is never scolded.
pub fn grade(say: Language, row: &Row) -> Option<String> {
    Some(match row.grade? {
        Grade::Best => say.grade_best(),
        Grade::Good => say.grade_good(),
        _ if row.is_hit() => say.grade_lucky(),
        Grade::Weak => say.grade_weak(),
        Grade::Wasted => say.grade_wasted(),
    })
}

/// Why a guess was not best, and what would have been.
pub fn lesson(say: Language, row: &Row) -> Option<String> {
    let Lesson { flaw, better, is_turning_point } = row.lesson?;
    let mut sentences = match (row.is_hit(), is_turning_point) {
        (true, _) => vec![say.lucky_hit(), say.safer_guess(better.pick)],
        (false, true) => vec![say.turning_point(), reason(say, flaw), say.better_guess(better.pick)],
        (false, false) => vec![reason(say, flaw), say.better_guess(better.pick)],
    };
    sentences.extend(caveat(say, better));
    Some(sentences.join(" "))
}

fn reason(say: Language, flaw: Flaw) -> String {
    match flaw {
        Flaw::RuledOut => say.flaw_ruled_out(),
        Flaw::CannotWin => say.flaw_cannot_win(),
        Flaw::NoClue => say.flaw_no_clue(),
        Flaw::FarFromMiddle => say.flaw_far(),
        Flaw::OffMiddle => say.flaw_off_middle(),
        Flaw::Uneven([below, above]) => say.flaw_uneven(above, below),
        Flaw::PoorSetUp => say.flaw_next(),
    }
}

/// What went well, and then what luck did. Luck is blamed only where the play is not to blame.
pub fn praise(say: Language, game: &Game, review: &Review) -> String {
    let well_chosen = review.rows.iter().filter(|row| row.grade <= Some(Grade::Good)).count() as u64;
    let is_perfect = review.rows.len() as u64 == game.count() && review.rows.iter().all(|row| row.lesson.is_none());
    let is_won = game.winning_count().is_some();
    let play = match review.rows.last() {
        None => return say.no_guesses(),
        Some(_) if is_perfect => say.perfect(),
        Some(_) if well_chosen > 0 => say.well_chosen(well_chosen),
        Some(_) if is_won => say.found_it(),
        Some(last) => say.narrowed(game.rules().max(), last.left),
    };
    let guesses = review.luck.round() as i64;
    let luck = match guesses {
        1.. if is_won => say.luck_saved(guesses.unsigned_abs()),
        ..=-1 if is_won && is_perfect => say.luck_cost(guesses.unsigned_abs()),
        _ if !is_won && is_perfect && game.guesses_left() == Some(0) => say.unlucky(),
        _ => return play,
    };
    format!("{play} {luck}")
}

/// The one guess that there is most to learn from.
pub fn chief_lesson(say: Language, review: &Review) -> Option<String> {
    let row = review.chief_lesson()?;
    Some(format!("{} {}", say.look_at(row.turn.pick), lesson(say, row)?))
}

/// Marks the gap before a row, in a long game's review.
pub fn gap(say: Language, row: &Row) -> Option<String> {
    (row.skipped > 0).then(|| say.not_shown(row.number - row.skipped, row.number - 1))
}
