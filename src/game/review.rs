//! A finished game, guess by guess: how well it was played, and how lucky it was.

use super::search::{LOSS, Search, halving};
use super::{Bisection, Coach, Game, Kind, Span, Turn, Verdict};

/// A very long game is reviewed by this many guesses at each end.
const SHOWN_AT_EACH_END: usize = 15;

/// How far a pick may fall behind the coach's, in hundredths: of a guess for each possible
/// secret, and of the secrets that the coach's pick finds within the limit.
struct Margin {
    guesses: u64,
    wins: u64,
}

const BEST: Margin = Margin { guesses: 3, wins: 3 };
const GOOD: Margin = Margin { guesses: 25, wins: 15 };

/// With more numbers left than this, the chance of a hit is too small to be why a pick is weak.
const FEW: u64 = 10;

/// What one guess achieved.
#[derive(Clone, Copy, Debug)]
pub struct Row {
    /// 1 for the first guess.
    pub number: usize,
    /// How many guesses just before this one are left out.
    pub skipped: usize,
    pub turn: Turn,
    /// How many numbers were left before the guess, and after it.
    pub before: u64,
    pub after: u64,
    /// Where the numbers left after it lie, if there are any.
    pub span: Option<Span>,
    /// highlow's own guesses have none.
    pub grade: Option<Grade>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grade {
    Best,
    Good,
    Weak {
        flaw: Flaw,
        better: u64,
    },
    /// It could neither win nor tell anything, and set up no better clue.
    Wasted {
        better: u64,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    CannotWin,
    NoClue,
    Uneven([u64; 2]),
    /// It leaves the next pick badly placed to halve what is left.
    PoorSetUp,
}

pub struct Review {
    pub rows: Vec<Row>,
    /// The guesses that chance saved, or cost if it is negative. Whatever the play, it averages 0.
    pub luck: f64,
    /// The guesses that this play takes with no luck either way, finished by halving if it ran out.
    pub without_luck: f64,
}

impl Review {
    pub fn new(game: &Game) -> Self {
        let mut coach = Coach::new(game.rules(), &[]);
        let (mut rows, mut luck, mut skipped) = (Vec::new(), 0.0, 0);
        for (number, &turn) in (1..).zip(game.turns()) {
            let is_shown = number <= SHOWN_AT_EACH_END || number + SHOWN_AT_EACH_END > game.turns().len();
            let grade = is_shown.then(|| grade(&coach, turn.pick));
            let (before, [low, high]) = (coach.left(), coach.split(turn.pick).parts);
            coach.learn(turn);
            let after = coach.left();

            // Luck is what the guess could be expected to leave to do, less what it did leave.
            luck += (to_find_all(low) + to_find_all(high)) / before as f64;
            if turn.verdict != Verdict::Correct {
                luck -= to_find_all(after) / after as f64;
            }
            if is_shown {
                rows.push(Row { number, skipped, turn, before, after, span: Some(coach.span()), grade });
            }
            skipped = if is_shown { 0 } else { skipped + 1 };
        }
        let still_to_do = if game.score().is_some() { 0.0 } else { to_find_all(coach.left()) / coach.left() as f64 };
        Self { rows, luck, without_luck: game.count() as f64 + still_to_do + luck }
    }
}

/// The guesses that halving takes, summed over this many possible secrets.
fn to_find_all(left: u64) -> f64 {
    halving(left, u64::MAX) as f64
}

/// It is given the pick but not the verdict, so a grade cannot depend on how the guess turned out.
fn grade(coach: &Coach, pick: u64) -> Grade {
    let (search, split, left) = (Search::new(coach), coach.split(pick), coach.left());
    let is_within = |margin: Margin, cost: u64, of: u64| {
        let (extra_lost, wins) = ((cost / LOSS).saturating_sub(of / LOSS), left - of / LOSS);
        let extra_guesses = (cost % LOSS).saturating_sub(of % LOSS);
        cost <= of || (100 * extra_lost <= margin.wins * wins && 100 * extra_guesses <= margin.guesses * left)
    };
    let (cost, (better, least)) = (search.cost_of(pick), search.best());
    let flaw = match split.parts {
        _ if is_within(BEST, cost, least) => return Grade::Best,
        _ if !split.can_win && !split.gives_clue() && is_within(BEST, search.cost_of_passing(), cost) => {
            return Grade::Wasted { better };
        }
        _ if is_within(GOOD, cost, least) => return Grade::Good,
        _ if !split.can_win && coach.turns_left() == Some(1) => Flaw::CannotWin,
        _ if coach.rules().kind == Kind::Classic => Flaw::Uneven(split.parts),
        _ if coach.last().is_none() => Flaw::PoorSetUp,
        _ if !split.gives_clue() => Flaw::NoClue,
        [low, high] if low.max(high) > 2 * low.min(high) => Flaw::Uneven(split.parts),
        _ if !split.can_win && coach.is_possible(better) && left <= FEW => Flaw::CannotWin,
        _ => Flaw::PoorSetUp,
    };
    Grade::Weak { flaw, better }
}

pub fn bisection_rows(game: &Bisection) -> Vec<Row> {
    let rows = (1..).zip(game.steps()).map(|(number, step)| Row {
        number,
        skipped: 0,
        turn: Turn { pick: step.guess(), verdict: step.verdict() },
        before: step.before.size(),
        after: step.after().map_or(0, Span::size),
        span: step.after(),
        grade: None,
    });
    rows.collect()
}
