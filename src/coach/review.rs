//! A finished game, guess by guess, and the one guess that there is most to learn from.

use std::cmp::Reverse;

use super::{Clues, most_guesses};
use crate::game::{Bisection, Game, Kind, Rules, Span, Turn, Verdict};

/// One guess, and what was known before and after it.
#[derive(Clone, Copy)]
pub struct Row {
    /// 1 for the first guess.
    pub number: u64,
    pub turn: Turn,
    /// Where the numbers left lay, and how many they were. In warmer, tried numbers may lie among them.
    pub before: Span,
    pub count: u64,
    /// How many lay on the fuller side of the guess. In classic, it could leave that many.
    pub fuller_side: u64,
    /// The part of `before` that the clue left, if any. A hit rules nothing out.
    pub after: Option<Span>,
    pub comparison: Option<Comparison>,
    pub mark: Option<Mark>,
}

/// What a clue of warmer showed.
#[derive(Clone, Copy)]
pub struct Comparison {
    /// The guess before.
    pub last: u64,
    /// The numbers left beyond the halfway point, as seen from the secret, if there were any.
    pub ruled_out: Option<Span>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mark {
    /// In classic, the middle or either of two.
    Star,
    /// The guess could neither win nor give a clue of any use.
    Wasted,
}

impl Row {
    pub fn is_hit(&self) -> bool {
        self.turn.verdict == Verdict::Correct
    }

    /// The earlier guesses, of the game's `rows`, that lie among the numbers left.
    pub fn tried(&self, rows: &[Self]) -> Vec<u64> {
        let earlier = rows.iter().take_while(|row| row.number < self.number);
        earlier.map(|row| row.turn.pick).filter(|&pick| self.before.contains(pick)).collect()
    }
}

pub fn rows(game: &Game) -> Vec<Row> {
    let mut clues = Clues::new(game.rules(), &[]);
    let mut rows = Vec::with_capacity(game.turns().len());
    for (number, &turn) in (1..).zip(game.turns()) {
        let (before, count, mark) = (clues.span(), clues.left(), mark(&clues, turn.pick));
        let sides = [before.below(turn.pick), before.above(turn.pick)];
        let fuller_side = sides.into_iter().flatten().map(|side| clues.open_in(side)).max().unwrap_or(0);
        let ruled_out = clues.sides(turn.pick).into_iter().flatten().find(|side| !side.contains(game.secret()));
        let is_compared = matches!(turn.verdict, Verdict::Warmer | Verdict::Colder);
        let comparison = clues.last().filter(|_| is_compared).map(|last| Comparison { last, ruled_out });
        clues.learn(turn);
        let after = Some(if turn.verdict == Verdict::Correct { before } else { clues.span() });
        rows.push(Row { number, turn, before, count, fuller_side, after, comparison, mark });
    }
    rows
}

pub fn rows_of_highlow(game: &Bisection) -> Vec<Row> {
    let rows = (1..).zip(game.steps()).map(|(number, step)| Row {
        number,
        turn: Turn { pick: step.guess(), verdict: step.verdict() },
        before: step.before,
        count: step.before.size(),
        fuller_side: step.before.size() / 2,
        after: if step.verdict() == Verdict::Correct { Some(step.before) } else { step.after() },
        comparison: None,
        mark: None,
    });
    rows.collect()
}

/// It is not given the verdict, so a mark cannot depend on how the guess turned out.
fn mark(clues: &Clues, pick: u64) -> Option<Mark> {
    if clues.rules().kind == Kind::Classic && clues.is_middle(pick) {
        return Some(Mark::Star);
    }
    // The last turn's clue comes too late to use.
    let is_useless = !clues.is_possible(pick) && (clues.is_last_turn() || !clues.gives_clue(pick));
    is_useless.then_some(Mark::Wasted)
}

/// The guess to correct, if any: the first that was wasted, or else the first of those farthest from the middle.
pub fn worst(rules: Rules, rows: &[Row]) -> Option<&Row> {
    let is_slow = rows.len() as u64 > most_guesses(rules);
    let is_off = |row: &&Row| match rules.kind {
        // A hit is not corrected, unless it is the only guess that there is to go by.
        Kind::Classic => row.mark != Some(Mark::Star) && (!row.is_hit() || row.number == 1),
        // Even the very middle can be slower than the coach, and only a guess near an end can be told to go inside.
        Kind::Warmer => is_slow && !row.is_hit() && 4 * row.fuller_side > 3 * row.count,
    };
    let wasted = rows.iter().find(|row| row.mark == Some(Mark::Wasted));
    wasted.or_else(|| rows.iter().filter(is_off).min_by_key(|row| Reverse(row.fuller_side - row.count / 2)))
}
