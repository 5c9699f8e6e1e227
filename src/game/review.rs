//! A finished game, guess by guess: how well it was played, and how lucky it was.

use super::grade::grade;
use super::search::halving;
use super::{Bisection, Coach, Game, Grade, Kind, Lesson, Span, Turn, Verdict};

/// A very long game is reviewed by this many guesses at each end.
const SHOWN_AT_EACH_END: u64 = 15;

/// What one guess achieved.
#[derive(Clone, Copy, Debug)]
pub struct Row {
    /// 1 for the first guess.
    pub number: u64,
    /// How many guesses just before this one are left out.
    pub skipped: u64,
    pub turn: Turn,
    /// How many numbers it left, and where they lie.
    pub left: u64,
    pub span: Option<Span>,
    /// Where warmer's clue split the numbers, if it did. In classic that is the guess itself.
    pub cut: Option<u64>,
    /// highlow's own guesses have none.
    pub grade: Option<Grade>,
    pub lesson: Option<Lesson>,
}

impl Row {
    pub fn is_hit(&self) -> bool {
        self.turn.verdict == Verdict::Correct
    }
}

pub struct Review {
    pub rows: Vec<Row>,
    /// The guesses that chance saved, or cost if it is negative. Whatever the play, it averages 0.
    pub luck: f64,
}

impl Review {
    pub fn new(game: &Game) -> Self {
        let mut coach = Coach::new(game.rules(), &[]);
        let (mut rows, mut luck, mut skipped) = (Vec::new(), 0.0, 0);
        for (number, &turn) in (1..).zip(game.turns()) {
            let is_shown = number <= SHOWN_AT_EACH_END || number + SHOWN_AT_EACH_END > game.count();
            let graded = is_shown.then(|| grade(&coach, turn.pick));
            let (before, split) = (coach.left(), coach.split(turn.pick));
            coach.learn(turn);
            let (left, is_hit) = (coach.left(), turn.verdict == Verdict::Correct);

            // Luck is what the guess could be expected to leave to do, less what it did leave.
            luck += (to_find_all(split.parts[0]) + to_find_all(split.parts[1])) / before as f64;
            if !is_hit {
                luck -= to_find_all(left) / left as f64;
            }
            if let Some((grade, lesson)) = graded {
                let cut = (game.rules().kind == Kind::Warmer && split.gives_clue() && !is_hit).then_some(split.at);
                rows.push(Row {
                    number,
                    skipped,
                    turn,
                    left,
                    span: Some(coach.span()),
                    cut,
                    grade: Some(grade),
                    lesson,
                });
            }
            skipped = if is_shown { 0 } else { skipped + 1 };
        }
        Self { rows, luck }
    }

    /// The miss that there is most to learn from: the last turning point, or else the first of the worst.
    pub fn chief_lesson(&self) -> Option<&Row> {
        let misses = self.rows.iter().filter(|row| !row.is_hit() && row.lesson.is_some());
        let turning_point = misses.clone().rfind(|row| row.lesson.is_some_and(|lesson| lesson.is_turning_point));
        turning_point.or_else(|| misses.rev().max_by_key(|row| row.grade))
    }
}

/// The guesses that halving takes, summed over this many possible secrets.
fn to_find_all(left: u64) -> f64 {
    halving(left, u64::MAX) as f64
}

impl Bisection {
    pub fn rows(&self) -> Vec<Row> {
        let rows = (1..).zip(self.steps()).map(|(number, step)| Row {
            number,
            skipped: 0,
            turn: Turn { pick: step.guess(), verdict: step.verdict() },
            left: step.after().map_or(0, Span::size),
            span: step.after(),
            cut: None,
            grade: None,
            lesson: None,
        });
        rows.collect()
    }
}
