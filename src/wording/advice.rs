//! What the coach says, during a game and after it.

use super::{Language, join};
use crate::coach::{Coach, Cut, Grade, Rating, Review, Row, needs_luck};
use crate::game::{Game, Status, Turn, Verdict};

/// A hit among this many possible numbers is luck.
const LONG_ODDS: u64 = 4;

/// How many numbers are left, and which. If the suggested pick is not among them, also what it is good for.
pub fn hint(say: Language, coach: &Coach, suggestion: Option<u64>) -> String {
    let (left, span) = (coach.left(), coach.span());
    let position = if left == 1 { say.one_left(span.low()) } else { say.numbers_left(left, span.low(), span.high()) };
    match suggestion.map(|pick| coach.split(pick)).filter(|split| !split.can_win) {
        None => position,
        Some(split) if split.gives_clue() => join([position, say.useful_clue(split.at, split.pick)]),
        Some(split) => join([position, say.useful_next(split.pick)]),
    }
}

/// What went well, and then what luck did.
pub fn praise(say: Language, game: &Game, review: &Review) -> Vec<String> {
    let grades: Vec<Grade> = review.rows.iter().filter_map(|row| Some(row.rating?.grade)).collect();
    let well_chosen = grades.iter().filter(|&&grade| grade <= Grade::Good).count() as u64;
    let is_all_graded = grades.len() as u64 == game.count();
    let is_perfect =
        is_all_graded && game.status() != Status::GaveUp && grades.iter().all(|&grade| grade == Grade::Best);

    let mut sentences = Vec::new();
    if grades.is_empty() {
        sentences.push(say.no_guesses());
    } else if is_perfect {
        sentences.push(say.perfect());
    } else if is_all_graded && well_chosen > 0 {
        sentences.push(say.well_chosen(game.count(), well_chosen));
    }
    let left_before_the_last = review.rows.iter().nth_back(1).map_or(game.rules().max(), |row| row.left);
    match game.status() {
        Status::Won if left_before_the_last >= LONG_ODDS => sentences.push(say.lucky_hit(left_before_the_last)),
        Status::Lost if is_perfect && needs_luck(game.rules()) => sentences.push(say.unlucky()),
        _ => {}
    }
    sentences
}

/// Why a miss was not best, and what would have been.
pub fn lesson(say: Language, row: &Row) -> Vec<String> {
    let Some(Rating { before, middle, is_ruled_out, is_turning_point, .. }) = row.lesson() else { return Vec::new() };
    let (pick, is_known) = (row.turn.pick, before.size() == 1);
    let mut sentences = vec![
        if is_known { say.had_to_be(middle) } else { say.had_to_be_from(before.low(), before.high()) },
        if is_ruled_out { say.ruled_out(pick) } else { say.away_from_middle(pick) },
    ];
    sentences.extend((!is_known).then(|| say.better_guess(middle)));
    sentences.extend(is_turning_point.then(|| say.turning_point()));
    sentences
}

/// The sentences under each row. Each of the two reasons for a fault is given once, and so is the deduction.
pub fn remarks(say: Language, review: &Review) -> Vec<Vec<String>> {
    let first_cut = review.rows.iter().find(|row| row.cut.is_some()).map(|row| row.number);
    let mut reasons_given = Vec::from_iter(review.chief_lesson().and_then(Row::lesson).map(|chief| chief.is_ruled_out));
    let remark = |row: &Row| {
        let mut sentences = Vec::new();
        if let Some(Rating { grade: Grade::Weak | Grade::Wasted, is_ruled_out, .. }) = row.lesson()
            && !reasons_given.contains(&is_ruled_out)
        {
            reasons_given.push(is_ruled_out);
            sentences = lesson(say, row);
        }
        sentences.extend(row.rating.and_then(|rating| credit(say, rating)));
        if let Some(cut) = row.cut.filter(|_| first_cut == Some(row.number)) {
            sentences.extend(deduction(say, row.turn, cut));
        }
        sentences
    };
    review.rows.iter().map(remark).collect()
}

/// For a guess that is best although it breaks the rule.
fn credit(say: Language, rating: Rating) -> Option<String> {
    let needs_credit = rating.grade == Grade::Best && !rating.is_near_middle;
    needs_credit.then(|| if rating.is_ruled_out { say.credit_ruled_out() } else { say.credit_far() })
}

/// How a clue of warmer rules numbers out.
fn deduction(say: Language, Turn { pick, verdict }: Turn, Cut { at, last }: Cut) -> [String; 4] {
    let is_warmer = verdict == Verdict::Warmer;
    [
        say.halfway_rule(),
        if is_warmer { say.warmer_detail(pick, last) } else { say.colder_detail(pick, last) },
        say.halfway(pick, last, &say.half_of(pick + last)),
        if is_warmer == (pick > last) { say.so_higher(at + 1) } else { say.so_lower(at) },
    ]
}

/// A row's grade in one word, and the sentence of the key that explains it. A hit is never scolded.
pub fn grade(say: Language, row: &Row) -> Option<(String, String)> {
    Some(match row.rating?.grade {
        Grade::Best => (say.grade_best(), say.key_best()),
        Grade::Good => (say.grade_good(), say.key_good()),
        _ if row.is_hit() => (say.grade_lucky(), say.key_lucky()),
        Grade::Weak => (say.grade_weak(), say.key_weak()),
        Grade::Wasted => (say.grade_wasted(), say.key_wasted()),
    })
}

/// Explains the grades that these rows show, the best first.
pub fn key(say: Language, rows: &[Row]) -> Vec<String> {
    let mut rows = rows.to_vec();
    rows.sort_by_key(|row| (row.rating.map(|rating| rating.grade), row.is_hit()));
    let mut key: Vec<String> = rows.iter().filter_map(|row| Some(grade(say, row)?.1)).collect();
    key.dedup();
    key
}

/// Marks the gap before a row, in a long game's review.
pub fn gap(say: Language, row: &Row) -> Option<String> {
    (row.skipped > 0).then(|| say.not_shown(row.number - row.skipped, row.number - 1))
}
