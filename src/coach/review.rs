//! A finished game, guess by guess, and what there is to learn from it.

use std::collections::BTreeSet;

use super::grade::rate;
use super::{Coach, Grade, Place, Rating};
use crate::game::{Bisection, Game, Kind, Span, Turn, Verdict};

/// A very long game is reviewed by this many guesses at each end.
const SHOWN_AT_EACH_END: u64 = 15;

/// What one guess achieved.
#[derive(Clone, Copy, Debug)]
pub struct Row {
    /// 1 for the first guess.
    pub number: u64,
    pub turn: Turn,
    /// How many numbers it left, and where they lie.
    pub left: u64,
    pub span: Option<Span>,
    /// If warmer's clue split the numbers. In classic they split at the guess itself.
    pub cut: Option<Cut>,
    /// highlow's own guesses have none.
    pub rating: Option<Rating>,
}

/// The secret lay either up to `at` or above it. That is halfway between the guess and the `last` one.
#[derive(Clone, Copy, Debug)]
pub struct Cut {
    pub at: u64,
    pub last: u64,
}

impl Row {
    pub fn is_hit(&self) -> bool {
        self.turn.verdict == Verdict::Correct
    }

    /// The rating of a miss that was far, or ruled out, or gave up a certain win. A hit is never scolded.
    pub fn lesson(&self) -> Option<Rating> {
        self.rating.filter(|rating| rating.grade >= Grade::Weak && !self.is_hit())
    }
}

pub struct Review {
    pub rows: Vec<Row>,
    /// The picks that have no rows.
    pub left_out: Vec<u64>,
    /// How many numbers were left before each guess.
    pub counts: Vec<u64>,
}

impl Review {
    pub fn new(game: &Game) -> Self {
        let mut coach = Coach::new(game.rules(), &[]);
        let (mut rows, mut left_out, mut counts) = (Vec::new(), Vec::new(), Vec::new());
        for (number, &turn) in (1..).zip(game.turns()) {
            counts.push(coach.left());
            if number > SHOWN_AT_EACH_END && number + SHOWN_AT_EACH_END <= game.count() {
                coach.learn(turn);
                left_out.push(turn.pick);
                continue;
            }
            let (rating, split) = (Some(rate(&coach, turn.pick)), coach.split(turn.pick));
            let has_cut = game.rules().kind == Kind::Warmer && split.gives_clue() && turn.verdict != Verdict::Correct;
            let cut = coach.last().filter(|_| has_cut).map(|last| Cut { at: split.at, last });
            coach.learn(turn);
            rows.push(Row { number, turn, left: coach.left(), span: Some(coach.span()), cut, rating });
        }
        Self { rows, left_out, counts }
    }

    pub fn of_highlow(game: &Bisection) -> Self {
        let rows = (1..).zip(game.steps()).map(|(number, step)| Row {
            number,
            turn: Turn { pick: step.guess(), verdict: step.verdict() },
            left: step.after().map_or(0, Span::size),
            span: step.after(),
            cut: None,
            rating: None,
        });
        Self { rows: rows.collect(), left_out: Vec::new(), counts: Vec::new() }
    }

    /// Whether `row` is the first after the picks that are left out.
    pub fn follows_gap(&self, row: &Row) -> bool {
        !self.left_out.is_empty() && row.number == SHOWN_AT_EACH_END + self.left_out.len() as u64 + 1
    }

    /// The words that some row has.
    pub fn places(&self) -> BTreeSet<Place> {
        self.rows.iter().filter_map(|row| row.rating).map(|rating| rating.place).collect()
    }

    /// The miss that there is most to learn from: the last turning point, or else the first of the worst.
    pub fn chief_lesson(&self) -> Option<&Row> {
        let misses = self.rows.iter().filter_map(|row| Some((row, row.lesson()?)));
        let turning_point = misses.clone().rfind(|(_, lesson)| lesson.turning_point.is_some());
        turning_point.or_else(|| misses.rev().max_by_key(|(_, lesson)| lesson.grade)).map(|(row, _)| row)
    }
}
