//! Where one pick lay in the range that was left, which a player can check from the review.
//!
//! It is given the pick but not the verdict, so a grade cannot depend on how the pick turned out.

use super::Coach;
use super::search::reach;
use crate::game::{Kind, Span};

/// The word that a player reads. The first that fits counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Place {
    Middle,
    /// What the coach would have suggested.
    Coach,
    /// In the middle half, or next to the middle.
    Near,
    /// In warmer: the point halfway from the last pick is in the middle half.
    Halves,
    Far,
    RuledOut,
}

/// From the best to the worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    Best,
    Good,
    Weak,
    /// It could neither win nor give a clue of any use.
    Wasted,
}

/// A place and a grade, with the facts that a player can check them by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rating {
    pub place: Place,
    pub grade: Grade,
    /// Where the secret could be before the pick.
    pub before: Span,
    /// The unpicked number that is nearest to the middle of those.
    pub middle: u64,
    pub turning_point: Option<TurningPoint>,
}

/// In classic: halving made sure of the win until this pick, and no longer did after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TurningPoint {
    /// The most numbers that the pick could leave.
    pub left: u64,
    /// The turns after it, and the most numbers among which they are sure to find the secret.
    pub turns: u64,
    pub covered: u64,
}

pub fn rate(coach: &Coach, pick: u64) -> Rating {
    let (place, turning_point) = (place(coach, pick), turning_point(coach, pick));
    let grade = match place {
        Place::RuledOut if coach.is_last_turn() || !coach.split(pick).gives_clue() => Grade::Wasted,
        _ if coach.is_last_turn() => Grade::Best,
        _ if turning_point.is_some() => Grade::Weak,
        Place::Middle | Place::Coach => Grade::Best,
        Place::Near | Place::Halves => Grade::Good,
        Place::Far | Place::RuledOut => Grade::Weak,
    };
    Rating { place, grade, before: coach.span(), middle: coach.middle(), turning_point }
}

fn place(coach: &Coach, pick: u64) -> Place {
    let is_possible = coach.is_possible(pick);
    let is_next_to_middle = coach.is_middle(pick - 1) || coach.is_middle(pick + 1);
    if coach.is_middle(pick) {
        Place::Middle
    } else if coach.would_suggest(pick) {
        Place::Coach
    } else if is_possible && (is_next_to_middle || coach.span().middle_half().contains(pick)) {
        Place::Near
    } else if halves(coach, pick) {
        Place::Halves
    } else if is_possible {
        Place::Far
    } else {
        Place::RuledOut
    }
}

fn halves(coach: &Coach, pick: u64) -> bool {
    // The last turn's clue comes too late to use, and one that is known beforehand splits nothing.
    if coach.rules().kind != Kind::Warmer || coach.is_last_turn() || !coach.split(pick).gives_clue() {
        return false;
    }
    let Some(last) = coach.last() else { return false };
    // All is doubled, since halfway may lie between two numbers.
    let (line, span, half) = (last + pick, coach.span(), coach.span().middle_half());
    // The middle half of a few numbers is all of them, and a line at either end halves nothing.
    let is_inside = 2 * span.low() < line && line < 2 * span.high();
    is_inside && (2 * half.low()..=2 * half.high()).contains(&line)
}

fn turning_point(coach: &Coach, pick: u64) -> Option<TurningPoint> {
    if coach.rules().kind != Kind::Classic || coach.is_last_turn() {
        return None;
    }
    let turns = coach.turns_left()? - 1;
    let [below, above] = coach.split(pick).parts;
    let point = TurningPoint { left: below.max(above), turns, covered: reach(turns) };
    let was_sure = coach.left() <= reach(turns + 1);
    (was_sure && point.left > point.covered).then_some(point)
}
