//! How good one pick was, measured against the middle of the numbers that were left.
//!
//! It is given the pick but not the verdict, so a grade cannot depend on how the pick turned out.

use super::Coach;
use super::clues::cut;
use super::search::reach;
use crate::game::{Kind, Span};

/// From the best to the worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    Best,
    Good,
    Weak,
    /// It could neither win nor give a clue of any use.
    Wasted,
}

/// A grade, with the facts that a player can check it by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rating {
    pub grade: Grade,
    /// Where the secret could be before the pick.
    pub before: Span,
    /// The middle of the possible numbers, or the lower of two.
    pub middle: u64,
    pub is_ruled_out: bool,
    pub is_near_middle: bool,
    /// In classic: halving made sure of the win until this pick, and no longer did after it.
    pub is_turning_point: bool,
}

pub fn rate(coach: &Coach, pick: u64) -> Rating {
    let possible: Vec<u64> = coach.span().numbers().filter(|&number| coach.is_open(number)).collect();
    let (count, split) = (possible.len(), coach.split(pick));
    let middles = &possible[(count - 1) / 2..=count / 2];
    // The middle half of the numbers, rounded outwards.
    let quarter = (count - 1) / 4;
    let is_near_middle = possible[quarter..count - quarter].contains(&pick);
    let is_turning_point = coach.rules().kind == Kind::Classic
        && coach.turns_left().is_some_and(|turns| {
            coach.left() <= reach(turns) && split.parts.iter().any(|&part| part > reach(turns - 1))
        });

    let is_last_turn = coach.turns_left() == Some(1);
    let is_best = middles.contains(&pick)
        || (is_last_turn && split.can_win)
        || does_as_well(coach, &possible, pick, middles)
        || pick == coach.suggestion();
    let grade = if is_best {
        Grade::Best
    } else if !split.can_win && (is_last_turn || !split.gives_clue()) {
        Grade::Wasted
    } else if is_near_middle && !is_turning_point {
        Grade::Good
    } else {
        Grade::Weak
    };
    let is_ruled_out = !split.can_win;
    Rating { grade, before: coach.span(), middle: middles[0], is_ruled_out, is_near_middle, is_turning_point }
}

/// Whether `pick` takes no more guesses than a middle, and wins as often, for a player who guesses the middle from then on.
fn does_as_well(coach: &Coach, possible: &[u64], pick: u64, middles: &[u64]) -> bool {
    let record = |pick: u64| {
        let mut record = Record { kind: coach.rules().kind, turns: coach.turns_left(), guesses: 0, wins: 0 };
        record.play(&mut possible.to_vec(), coach.last(), pick, 1);
        record
    };
    let own = record(pick);
    middles.iter().map(|&middle| record(middle)).any(|middle| own.guesses <= middle.guesses && own.wins >= middle.wins)
}

/// How a way of playing does, summed over every possible secret.
struct Record {
    kind: Kind,
    turns: Option<u64>,
    /// As if there were no limit, under which even a hopeless pick would take few.
    guesses: u64,
    wins: u64,
}

impl Record {
    /// Plays `pick` against these secrets, and then the middle of what each verdict leaves.
    fn play(&mut self, mut possible: &mut [u64], last: Option<u64>, pick: u64, turn: u64) {
        if let Ok(place) = possible.binary_search(&pick) {
            self.guesses += turn;
            self.wins += u64::from(self.turns.is_none_or(|turns| turn <= turns));
            // Moved to the front, it can be cut off with the rest still in order.
            possible[..=place].rotate_right(1);
            possible = &mut possible[1..];
        }
        let cut = cut(self.kind, last, pick).unwrap_or(u64::MAX);
        let (below, above) = possible.split_at_mut(possible.partition_point(|&number| number <= cut));
        for part in [below, above].into_iter().filter(|part| !part.is_empty()) {
            let middle = part[(part.len() - 1) / 2];
            self.play(part, Some(pick), middle, turn + 1);
        }
    }
}
