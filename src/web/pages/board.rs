//! The table of numbers, in which only the open ones are links.

use askama::filters::Safe;

use crate::coach::Clues;
use crate::game::{Game, Status, Verdict};

/// A larger range is played by typing.
const LARGEST: u64 = 100;
/// Up to this many numbers are drawn large, five to a line.
const FEW: usize = 30;

/// Each number is written twice, and has nothing to escape.
pub struct Board(Vec<(Safe<u64>, Cell)>);

#[derive(Clone, Copy)]
pub enum Cell {
    Open,
    /// Still a link, but the coach has shaded it.
    RuledOut,
    /// The coach's pick, which may be shaded too.
    Suggested {
        is_ruled_out: bool,
    },
    Picked {
        verdict: Verdict,
        is_latest: bool,
    },
    /// The secret of a lost game.
    Secret,
    /// Any other number, once the game is over.
    Closed,
}

impl Board {
    pub fn new(game: &Game, clues: Option<&Clues>, suggestion: Option<u64>) -> Option<Self> {
        let is_over = game.is_over();
        // On a lost board it is the secret that stands out.
        let latest = game.last_pick().filter(|_| matches!(game.status(), Status::Playing | Status::Won));
        let is_ruled_out = |number: u64| clues.is_some_and(|clues| !clues.is_possible(number));
        let cell = |number: u64| match game.verdict_on(number) {
            Some(verdict) => Cell::Picked { verdict, is_latest: latest == Some(number) },
            None if is_over && number == game.secret() => Cell::Secret,
            None if is_over => Cell::Closed,
            None if suggestion == Some(number) => Cell::Suggested { is_ruled_out: is_ruled_out(number) },
            None if is_ruled_out(number) => Cell::RuledOut,
            None => Cell::Open,
        };
        let range = game.rules().range();
        (range.high() <= LARGEST).then(|| Self(range.numbers().map(|number| (Safe(number), cell(number))).collect()))
    }

    /// The class of a game's page.
    pub fn layout(board: &Option<Self>) -> &'static str {
        if board.is_some() { "game with-board" } else { "game" }
    }

    /// How many lines a board of few numbers takes.
    pub fn large_lines(&self) -> Option<usize> {
        (self.0.len() <= FEW).then(|| self.0.len().div_ceil(5))
    }

    pub fn rows(&self) -> impl Iterator<Item = &[(Safe<u64>, Cell)]> {
        self.0.chunks(10)
    }
}
