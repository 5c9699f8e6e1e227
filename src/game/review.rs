//! A finished game, guess by guess, beside what the coach would have done.

use super::{Bisection, Coach, Game, Span, Status, Turn};

/// A very long game is reviewed by this many guesses at each end.
const SHOWN_AT_EACH_END: usize = 15;

/// What one guess achieved.
#[derive(Clone, Copy, Debug)]
pub struct Row {
    /// 1 for the first guess. It jumps where a long game is cut.
    pub number: usize,
    pub turn: Turn,
    /// How many numbers were left before the guess, and after it.
    pub before: u64,
    pub after: u64,
    /// Where the numbers left after it lie, if there are any.
    pub span: Option<Span>,
    /// What the coach would have picked instead. highlow has no coach.
    pub advice: Option<u64>,
}

pub fn rows(game: &Game) -> Vec<Row> {
    let mut coach = Coach::new(game.rules(), &[]);
    let mut rows = Vec::new();
    for (number, &turn) in (1..).zip(game.turns()) {
        let is_shown = number <= SHOWN_AT_EACH_END || number + SHOWN_AT_EACH_END > game.turns().len();
        let earlier = is_shown.then(|| (coach.left(), Some(coach.suggestion())));
        coach.learn(turn);
        if let Some((before, advice)) = earlier {
            rows.push(Row { number, turn, before, after: coach.left(), span: Some(coach.span()), advice });
        }
    }
    rows
}

pub fn bisection_rows(game: &Bisection) -> Vec<Row> {
    let rows = (1..).zip(game.steps()).map(|(number, step)| Row {
        number,
        turn: Turn { pick: step.guess(), verdict: step.verdict() },
        before: step.before.size(),
        after: step.after().map_or(0, Span::size),
        span: step.after(),
        advice: None,
    });
    rows.collect()
}

/// How the coach does against a secret.
#[derive(Clone, Copy, Debug)]
pub enum Par {
    Wins(u64),
    /// It runs out of guesses, and needs this many without the limit.
    Loses(u64),
}

/// Lets the coach play the same secret by the same rules.
pub fn par(game: &Game) -> Par {
    match coached(game.rematch(game.rules().limit)) {
        game if game.status() == Status::Won => Par::Wins(game.count()),
        _ => Par::Loses(coached(game.rematch(None)).count()),
    }
}

fn coached(mut game: Game) -> Game {
    let mut coach = Coach::new(game.rules(), &[]);
    while let Ok(turn) = game.play(coach.suggestion()) {
        coach.learn(turn);
    }
    game
}
