//! How good one pick was. It is given the pick but not the verdict, so a grade cannot depend on how it turned out.

use super::search::{LOSS, Search};
use super::{Coach, Kind, Split, certainty};

/// From the best to the worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    Best,
    Good,
    Weak,
    /// It could neither win nor tell anything, and set up no better clue.
    Wasted,
}

/// Why a pick was not best, and what would have been.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lesson {
    pub flaw: Flaw,
    pub better: Split,
    /// The better pick made sure of the win, and this one did not.
    pub is_turning_point: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    RuledOut,
    CannotWin,
    NoClue,
    FarFromMiddle,
    OffMiddle,
    /// How many numbers lay on each side of warmer's cut.
    Uneven([u64; 2]),
    /// It leaves the next pick badly placed to halve what is left.
    PoorSetUp,
}

/// Compares `pick` with the coach's own.
pub fn grade(coach: &Coach, pick: u64) -> (Grade, Option<Lesson>) {
    let (split, better) = (coach.split(pick), coach.split(coach.suggestion()));
    let is_last_turn = coach.turns_left() == Some(1);
    if pick == better.pick || (is_last_turn && split.can_win) {
        return (Grade::Best, None);
    }
    let is_turning_point = coach.turns_left().is_some_and(|turns| {
        certainty::is_sure(coach, turns, pick) == Ok(false) && certainty::is_sure(coach, turns, better.pick) == Ok(true)
    });

    let search = Search::new(coach, None);
    let cost = search.cost_of(pick);
    let by_guesses = |more: u64, less: u64| by_percent(more.saturating_sub(less), coach.left(), [3, 25]);
    let narrowing = by_guesses(cost, search.cost_of(better.pick));
    let measured = match wins_within_limit(coach, [pick, better.pick]) {
        Some([wins, most]) if wins > most => Grade::Best,
        // Under a tight limit many picks win equally often, and only those that also narrow well are best.
        Some([wins, most]) => narrowing.max(by_percent(most - wins, most, [3, 15])),
        None => narrowing,
    };
    let is_idle = !split.can_win && !split.gives_clue();
    let grade = match measured {
        Grade::Best if !is_turning_point => return (Grade::Best, None),
        _ if is_idle && (is_last_turn || by_guesses(search.cost_of_passing(), cost) == Grade::Best) => Grade::Wasted,
        _ if is_turning_point => Grade::Weak,
        _ => measured,
    };
    (grade, Some(Lesson { flaw: flaw(coach, grade, split, better), better, is_turning_point }))
}

/// The grade of falling `behind` by this much out of `whole`, given the percentages that best and good allow.
fn by_percent(behind: u64, whole: u64, [best, good]: [u64; 2]) -> Grade {
    match 100 * behind {
        percents if percents <= best * whole => Grade::Best,
        percents if percents <= good * whole => Grade::Good,
        _ => Grade::Weak,
    }
}

/// How many secrets each pick leads to, if the limit is near enough to matter.
fn wins_within_limit(coach: &Coach, picks: [u64; 2]) -> Option<[u64; 2]> {
    let turns = coach.turns_left().filter(|&turns| coach.left() > certainty::reach(turns.saturating_sub(4)))?;
    let search = Search::new(coach, Some(turns));
    Some(picks.map(|pick| coach.left() - search.cost_of(pick) / LOSS))
}

fn flaw(coach: &Coach, grade: Grade, split: Split, better: Split) -> Flaw {
    let larger = |Split { parts: [low, high], .. }: Split| low.max(high);
    let is_lopsided = larger(split) > 2 * split.parts[0].min(split.parts[1]) + 2;
    let missed_a_chance = !split.can_win && better.can_win;
    // Earlier, the chance of a hit is too small to be why a pick is weak.
    let is_near_the_end = coach.left() <= 10 || coach.turns_left().is_some_and(|turns| turns <= 3);
    match coach.rules().kind {
        _ if grade == Grade::Wasted => Flaw::RuledOut,
        Kind::Classic if is_lopsided => Flaw::FarFromMiddle,
        Kind::Classic => Flaw::OffMiddle,
        Kind::Warmer if coach.last().is_none() => Flaw::PoorSetUp,
        Kind::Warmer if missed_a_chance && is_near_the_end => Flaw::CannotWin,
        Kind::Warmer if !split.gives_clue() && better.gives_clue() => Flaw::NoClue,
        Kind::Warmer if larger(split) > larger(better) && split.parts[0].abs_diff(split.parts[1]) > 1 => {
            Flaw::Uneven(split.parts)
        }
        Kind::Warmer if missed_a_chance && grade == Grade::Good => Flaw::CannotWin,
        Kind::Warmer => Flaw::PoorSetUp,
    }
}
