//! Whether a win is certain: is there a way to find every possible secret within the limit?
//!
//! Both yes and no are proofs, from playing every case to its end. With many numbers left, the
//! search may run out of steps first, and then it gives no answer.

use super::{Coach, Kind};

/// How many picks one question may try. It keeps a click fast.
const STEPS: u32 = 8000;
/// With more numbers left, those steps are hardly ever enough, so only counting decides.
const MOST_LEFT: u64 = 130;

/// The search ran out of steps.
#[derive(Debug, PartialEq, Eq)]
pub struct Undecided;

/// A pick that makes sure of the win, if there is one.
pub fn sure_pick(coach: &Coach, turns: u64) -> Result<Option<u64>, Undecided> {
    let (mut proof, now) = Proof::new(coach);
    proof.sure_pick(now, turns)
}

/// Whether the win is certain after `pick`, however it turns out.
pub fn is_sure(coach: &Coach, turns: u64, pick: u64) -> Result<bool, Undecided> {
    let (mut proof, now) = Proof::new(coach);
    proof.wins_after(pick, proof.split(now, pick), turns)
}

/// The most secrets that this many guesses can find: one by the first, two by the second, four by the third…
pub fn reach(turns: u64) -> u64 {
    (1 << turns.min(32)) - 1
}

/// Whether any position with these counts is a certain win. Each number can have a turn of its own,
/// or classic can halve with every pick, and warmer with every two: the neighbours in the middle.
fn is_ample(kind: Kind, left: u64, turns: u64) -> bool {
    left <= turns || left <= reach(if kind == Kind::Classic { turns } else { turns / 2 })
}

/// The possible secrets: the `left` unpicked numbers from `low` to `high`.
#[derive(Clone, Copy)]
struct Part {
    low: u64,
    high: u64,
    left: u64,
}

struct Proof<'a> {
    coach: &'a Coach,
    open_up_to: Vec<u64>,
    imagined: Vec<u64>,
    steps: u32,
}

impl<'a> Proof<'a> {
    fn new(coach: &'a Coach) -> (Self, Part) {
        let now = Part { low: coach.span().low(), high: coach.span().high(), left: coach.left() };
        let steps = if now.left <= MOST_LEFT { STEPS } else { 0 };
        (Self { coach, open_up_to: coach.open_up_to(), imagined: Vec::new(), steps }, now)
    }

    /// Tries the pick that halves, then those ever further to either side, until the parts are too uneven.
    fn sure_pick(&mut self, part: Part, turns: u64) -> Result<Option<u64>, Undecided> {
        if part.left > reach(turns) {
            return Ok(None);
        }
        // Trimmed as the coach trims, so that the next turn's search finds again what this one found.
        let mut open = (part.low..=part.high).filter(|&number| self.is_open(number));
        let low = open.next().unwrap_or(part.low);
        let high = open.next_back().unwrap_or(low);
        let rules = self.coach.rules();
        let halver = rules.kind.halver(self.last(), low, high).clamp(1, rules.max());

        let mut next = [Some(halver), Some(halver + 1)];
        while next != [None, None] {
            for (side, step) in [(0, -1), (1, 1)] {
                let Some(pick) = next[side].take().filter(|&pick| rules.range().contains(pick)) else { continue };
                self.steps = self.steps.checked_sub(1).ok_or(Undecided)?;
                let parts = self.split(part, pick);
                if self.is_open(pick) && self.wins_after(pick, parts, turns)? {
                    return Ok(Some(pick));
                }
                // Further on, the opposite part only grows, or loses the one number that is picked.
                if parts[1 - side].left <= reach(turns - 1) + 1 {
                    next[side] = pick.checked_add_signed(step);
                }
            }
        }
        Ok(None)
    }

    fn wins_after(&mut self, pick: u64, [one, other]: [Part; 2], turns: u64) -> Result<bool, Undecided> {
        // The larger part is the likelier to fail.
        let parts = if one.left >= other.left { [one, other] } else { [other, one] };
        let mut wins = true;
        self.imagined.push(pick);
        for part in parts {
            wins = wins
                && (is_ample(self.coach.rules().kind, part.left, turns - 1)
                    || self.sure_pick(part, turns - 1)?.is_some());
        }
        self.imagined.pop();
        Ok(wins)
    }

    fn split(&self, Part { low, high, left }: Part, pick: u64) -> [Part; 2] {
        let cut = self.coach.rules().kind.cut(self.last(), pick).map_or(high, |cut| cut.clamp(low - 1, high));
        let tried = self.imagined.iter().filter(|number| (low..=cut).contains(number)).count() as u64;
        let below = self.open_up_to[cut as usize] - self.open_up_to[low as usize - 1] - tried;
        let part = |low: u64, high: u64, open: u64| Part {
            low,
            high,
            left: open - u64::from((low..=high).contains(&pick) && self.is_open(pick)),
        };
        [part(low, cut, below), part(cut + 1, high, left - below)]
    }

    fn last(&self) -> Option<u64> {
        self.imagined.last().copied().or(self.coach.last())
    }

    fn is_open(&self, number: u64) -> bool {
        self.coach.is_open(number) && !self.imagined.contains(&number)
    }
}
