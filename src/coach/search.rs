//! The coach's search for a pick, given only what the player knows.
//!
//! A pick is played against every possible secret at once, and so are the best few
//! picks after it. What is left then is valued as if halving were perfect.

use super::Clues;
use super::clues::cut;
use crate::game::Kind;

/// How many picks are imagined in warmer, the one being valued included.
const DEPTH: usize = 4;
/// In how many steps the numbers left are sampled: for the pick being chosen, and for those
/// after it. Finer steps are slower, and hardly better.
const FINE: u64 = 16;
const COARSE: u64 = 3;
/// With this many turns left, the search sees every game to its end.
const ENDGAME: u64 = 4;

/// The guesses that playing on takes, summed over every possible secret, plus `LOSS` for each
/// secret that is not found within the limit. Less is better.
type Cost = u64;

/// More than all the guesses of any game, so that winning comes before winning fast.
const LOSS: Cost = 1 << 32;

/// The most secrets that this many guesses can find: one by the first, two by the second, four by the third…
fn reach(turns: u64) -> u64 {
    (1 << turns.min(32)) - 1
}

/// The least that any play can cost, which is what halving does.
fn halving(left: u64, turns: u64) -> Cost {
    let levels = turns.min(u64::from(u64::BITS - left.leading_zeros()));
    let covered = reach(levels);
    // Every secret takes `levels` guesses, less those that are spared by finding some early.
    left * levels - (covered - levels) + left.saturating_sub(covered) * LOSS
}

/// What a player knows now, or would know after some imagined picks.
#[derive(Clone, Copy)]
struct Position {
    /// The possible secrets are the `left` unpicked numbers above `floor`, up to `high`.
    floor: u64,
    high: u64,
    left: u64,
    last: Option<u64>,
    turns: u64,
    /// The imagined picks, newest first, then zeros.
    imagined: [u64; DEPTH - 1],
}

impl Position {
    fn at_best(&self) -> Cost {
        halving(self.left, self.turns)
    }
}

/// The next pick: in range, and not picked before.
pub fn suggestion(clues: &Clues) -> u64 {
    // Now every possible number is as good as any other, so there is no reason to leave the middle.
    if clues.is_last_turn() {
        return clues.middle();
    }
    // The search counts wins as if later halving were perfect. That misleads it, except at the very
    // end, or with far more numbers than the turns can reach. docs/design.md says how that is checked.
    let heeds_limit = |&turns: &u64| turns <= ENDGAME || clues.left() >= 3 * (reach(turns) + 1);
    let now = Position {
        floor: clues.span().low() - 1,
        high: clues.span().high(),
        left: clues.left(),
        last: clues.last(),
        turns: clues.turns_left().filter(heeds_limit).unwrap_or(u64::MAX),
        imagined: [0; DEPTH - 1],
    };
    // In classic halving is perfect, so looking further ahead would change nothing.
    let depth = if clues.rules().kind == Kind::Classic { 1 } else { DEPTH };
    Search { clues }.best_under(Cost::MAX, &now, depth).0
}

struct Search<'a> {
    clues: &'a Clues,
}

impl Search<'_> {
    // In the next three, `bar` is the cost to beat. Looking further ahead can only raise a
    // cost, so each gives up as soon as its answer cannot be under the bar.

    /// The cost of playing on from `position` as well as can be found.
    fn value_under(&self, bar: Cost, position: &Position, depth: usize) -> Cost {
        // With two numbers or one turn left, any possible secret is a perfect pick.
        let is_settled = position.left <= 2 || position.turns <= 1;
        if depth == 0 || is_settled { position.at_best() } else { self.best_under(bar, position, depth).1 }
    }

    fn best_under(&self, bar: Cost, position: &Position, depth: usize) -> (u64, Cost) {
        let (mut best, perfect) = ((position.high, bar), position.at_best());
        self.for_each_candidate(position, depth, |pick| {
            if best.1 > perfect && self.is_open(position, pick) {
                let cost = self.cost_under(best.1, position, pick, depth);
                if cost < best.1 {
                    best = (pick, cost);
                }
            }
        });
        best
    }

    fn cost_under(&self, bar: Cost, position: &Position, pick: u64, depth: usize) -> Cost {
        let parts = self.after(position, pick);
        let mut cost = position.left + parts[0].at_best() + parts[1].at_best();
        for part in &parts {
            if cost < bar && depth > 1 {
                let rest = cost - part.at_best();
                cost = rest + self.value_under(bar - rest, part, depth - 1);
            }
        }
        cost
    }

    /// The picks worth trying, likeliest first. Two kinds are: possible secrets, because they
    /// can win, and mirror images of the last pick, because they cut the range where we choose.
    fn for_each_candidate(&self, position: &Position, depth: usize, mut consider: impl FnMut(u64)) {
        let (low, high, rules) = (position.floor + 1, position.high, self.clues.rules());
        let middle = low.midpoint(high);
        // The pick that would cut in the middle. In warmer it mirrors the last one, and may be out of range.
        let halver = match (rules.kind, position.last) {
            (Kind::Warmer, Some(last)) => (low + high).saturating_sub(last),
            _ => middle,
        };
        let near = halver.clamp(low, high);
        let possible = (near..=high).chain((low..near).rev()).find(|&pick| self.is_open(position, pick));
        let (winner, cutter) = (possible.unwrap_or(near), halver.clamp(1, rules.max()));
        consider(winner);
        if cutter != winner {
            consider(cutter);
        }
        // A pick that halves less well can pay only through the picks after it.
        if depth > 1 {
            consider(middle);
            let step = (high - position.floor).div_ceil(if depth == DEPTH { FINE } else { COARSE });
            for offset in (step..=high - middle).step_by(step as usize) {
                consider(middle - offset);
                consider(middle + offset);
                // The cut moves half as far as the pick.
                consider(halver.saturating_sub(2 * offset));
                consider(halver + 2 * offset);
            }
        }
    }

    fn is_open(&self, position: &Position, pick: u64) -> bool {
        self.clues.is_open(pick) && !position.imagined.contains(&pick)
    }

    /// What the player knows if `pick` misses: that the secret is up to the cut, or that it is above it.
    fn after(&self, position: &Position, pick: u64) -> [Position; 2] {
        let Position { floor, high, imagined: [a, b, c], .. } = *position;
        let cut = cut(self.clues.rules().kind, position.last, pick).map_or(high, |cut| cut.clamp(floor, high));
        let part = |floor: u64, high: u64| {
            let picked = [pick, a, b, c].iter().filter(|&&pick| floor < pick && pick <= high).count();
            let left = self.clues.open_between(floor, high) - picked as u64;
            Position {
                floor,
                high,
                left,
                last: Some(pick),
                turns: position.turns.saturating_sub(1),
                imagined: [pick, a, b],
            }
        };
        [part(floor, cut), part(cut, high)]
    }
}
