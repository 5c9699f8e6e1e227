//! A finished game, guess by guess, and the example that there is most to learn from.

use std::cmp::Reverse;
use std::slice;

use super::Clues;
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
    /// How many numbers could be the secret once the verdict was known.
    pub count_after: u64,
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

/// The guesses that the review points to.
#[derive(Clone, Copy)]
pub enum Example<'a> {
    /// The first with that mark.
    Wasted(&'a Row),
    /// In classic, the first of those farthest from the middle.
    OffMiddle(&'a Row),
    /// In warmer, the first three slow misses in a row. One cannot be judged alone, since it may set up the next clue.
    Slow(&'a [Row; 3]),
}

impl<'a> Example<'a> {
    pub fn rows(self) -> &'a [Row] {
        match self {
            Self::Wasted(row) | Self::OffMiddle(row) => slice::from_ref(row),
            Self::Slow(rows) => rows,
        }
    }
}

impl Row {
    pub fn is_hit(&self) -> bool {
        self.turn.verdict == Verdict::Correct
    }

    /// Whether it missed and left over five sixths of the numbers. A much larger share would overlook counting up in tens.
    fn is_slow(&self) -> bool {
        !self.is_hit() && 6 * self.count_after > 5 * self.count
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
        rows.push(Row { number, turn, before, count, fuller_side, after, count_after: clues.left(), comparison, mark });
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
        count_after: step.after().map_or(0, Span::size),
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

pub fn example(rules: Rules, rows: &[Row], had_coach: bool) -> Option<Example<'_>> {
    if let Some(row) = rows.iter().find(|row| row.mark == Some(Mark::Wasted)) {
        return Some(Example::Wasted(row));
    }
    // The last turn's clue comes too late to use, so it does not matter how much it rules out.
    let in_time = match rows.split_last() {
        Some((last, earlier)) if rules.limit() == Some(last.number) => earlier,
        _ => rows,
    };
    match rules.kind {
        Kind::Classic => farthest_from_the_middle(in_time).map(Example::OffMiddle),
        // Any guess may have been the coach's, which rightly gambles on one end under a tight limit.
        Kind::Warmer if had_coach => None,
        Kind::Warmer => first_slow_run(in_time).map(Example::Slow),
    }
}

fn farthest_from_the_middle(rows: &[Row]) -> Option<&Row> {
    // A hit is not corrected, unless it is the only guess that there is to go by.
    let is_off = |row: &&Row| row.mark != Some(Mark::Star) && (!row.is_hit() || row.number == 1);
    rows.iter().filter(is_off).min_by_key(|row| Reverse(row.fuller_side - row.count / 2))
}

fn first_slow_run(rows: &[Row]) -> Option<&[Row; 3]> {
    rows.windows(3).find(|run| run.iter().all(Row::is_slow))?.first_chunk()
}
