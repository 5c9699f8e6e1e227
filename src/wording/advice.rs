//! What the coach says, during a game and after it.

use super::{Language, join};
use crate::coach::{Coach, Cut, Grade, Place, Rating, Review, Row};
use crate::game::{Game, Kind, Span, Status, Turn, Verdict};

/// A hit among this many possible numbers is luck.
const LONG_ODDS: u64 = 4;

/// How many numbers are left, and which. If the suggested pick is not their middle, also what its clue shows.
pub fn hint(say: Language, coach: &Coach, suggestion: Option<u64>) -> String {
    let (left, span) = (coach.left(), coach.span());
    let position = if left == 1 { say.one_left(span.low()) } else { say.numbers_left(left, span.low(), span.high()) };
    let Some(pick) = suggestion.filter(|&pick| !coach.is_middle(pick)) else { return position };
    let split = coach.split(pick);
    if !split.gives_clue() {
        return position;
    }
    join([position, if split.can_win { say.why_clue(split.at, pick) } else { say.useful_clue(split.at, pick) }])
}

/// Praise, if there is nothing to correct, and then what luck did.
pub fn praise(say: Language, game: &Game, review: &Review) -> Vec<String> {
    if review.rows.is_empty() {
        return vec![say.no_guesses()];
    }
    let mut sentences = Vec::new();
    if review.chief_lesson().is_none() && review.left_out.is_empty() {
        sentences.push(match game.status() {
            Status::Won => say.well_played(),
            Status::Lost => say.good_but_ran_out(),
            Status::GaveUp | Status::Playing => say.good_so_far(),
        });
    }
    let left_before_the_last = review.rows.iter().nth_back(1).map_or(game.rules().max(), |row| row.left);
    if game.status() == Status::Won && left_before_the_last >= LONG_ODDS {
        sentences.push(say.lucky_hit(left_before_the_last));
    }
    sentences
}

/// What was known before a miss that has a lesson.
pub fn lesson(say: Language, row: &Row) -> Vec<String> {
    let Some(rating) = row.lesson() else { return Vec::new() };
    let Rating { place, before, middle, turning_point, .. } = rating;
    let mut sentences = vec![known_before(say, row.turn.pick, rating)];
    if before.size() > 1 {
        sentences.extend((place == Place::RuledOut).then(|| say.ruled_out(row.turn.pick)));
        let is_exact = (2 * middle).abs_diff(before.low() + before.high()) <= 1;
        sentences.push(if is_exact { say.middle_was(middle) } else { say.middle_was_tried(middle) });
    }
    if let Some(point) = turning_point {
        sentences.extend([say.could_leave(point.left), say.guesses_cover(point.turns, point.covered)]);
    }
    sentences
}

/// What every lesson comes down to. In warmer the middle does not always rule out half, so it gets no reason.
pub fn rule(say: Language, kind: Kind) -> String {
    match kind {
        Kind::Warmer => say.guess_the_middle(),
        Kind::Classic => join([say.guess_the_middle(), say.why_the_middle()]),
    }
}

fn known_before(say: Language, pick: u64, Rating { before, .. }: Rating) -> String {
    if before.size() == 1 {
        say.could_only_be(pick, before.low())
    } else {
        say.could_be(before.low(), pick, before.high())
    }
}

/// The sentences under each row. Each word gets its lesson once, and the deduction is given once.
pub fn remarks(say: Language, review: &Review) -> Vec<Vec<String>> {
    let first_cut = review.rows.iter().find(|row| row.cut.is_some()).map(|row| row.number);
    let mut taught = Vec::from_iter(review.chief_lesson().and_then(Row::lesson).map(|chief| chief.place));
    let remark = |row: &Row| {
        let mut sentences = Vec::new();
        if let Some(Rating { place, .. }) = row.lesson()
            && !taught.contains(&place)
        {
            taught.push(place);
            sentences = lesson(say, row);
        }
        if let Some(Rating { place: Place::Far, grade: Grade::Best, .. }) = row.rating {
            sentences.push(say.last_turn());
        }
        if let Some((cut, left)) = row.cut.zip(row.span).filter(|_| first_cut == Some(row.number)) {
            sentences.extend(deduction(say, row.turn, cut, left));
        }
        sentences
    };
    review.rows.iter().map(remark).collect()
}

/// How a clue of warmer rules numbers out, down to the range that its row shows.
fn deduction(say: Language, Turn { pick, verdict }: Turn, Cut { last, .. }: Cut, left: Span) -> [String; 3] {
    let is_warmer = verdict == Verdict::Warmer;
    [
        say.halfway(pick, last, &say.half_of(pick + last)),
        if is_warmer { say.side_warmer(pick) } else { say.side_colder(pick) },
        if is_warmer == (pick > last) { say.so_higher(left.low()) } else { say.so_lower(left.high()) },
    ]
}

pub fn word(say: Language, place: Place) -> String {
    match place {
        Place::Middle => say.place_middle(),
        Place::Coach => say.place_coach(),
        Place::Near => say.place_near(),
        Place::Halves => say.place_halves(),
        Place::Far => say.place_far(),
        Place::RuledOut => say.place_ruled_out(),
    }
}

/// Explains the words that the table shows, and how a turning point is counted.
pub fn key(say: Language, review: &Review) -> Vec<String> {
    let explain = |place: Place| match place {
        Place::Middle => say.key_middle(),
        Place::Coach => say.key_coach(),
        Place::Near => say.key_near(),
        Place::Halves => say.key_halves(),
        Place::Far => say.key_far(),
        Place::RuledOut => say.key_ruled_out(),
    };
    let mut key: Vec<String> = review.places().into_iter().map(explain).collect();
    if !key.is_empty() {
        key.insert(0, say.key_places());
    }
    if review.chief_lesson().and_then(Row::lesson).is_some_and(|chief| chief.turning_point.is_some()) {
        key.push(say.key_cover());
    }
    key
}

/// Before the row that ends a long game's gap: the guesses in it and what they left, which the later words depend on.
pub fn gap(say: Language, review: &Review, row: &Row) -> Vec<String> {
    let Some(rating) = row.rating.filter(|_| review.follows_gap(row)) else { return Vec::new() };
    let picks: Vec<String> = review.left_out.iter().map(u64::to_string).collect();
    vec![say.left_out(), picks.join(&say.list_comma()), known_before(say, row.turn.pick, rating)]
}
