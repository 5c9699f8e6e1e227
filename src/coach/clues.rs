//! What the verdicts rule out, and what to pick next. The coach never sees the secret.

use super::search::{Search, reach};
use crate::game::{Kind, Rules, Span, Turn, Verdict};

/// With this many turns left, the search sees every game to its end.
const ENDGAME: u64 = 4;

/// What a player can know. Every verdict cuts the range at one point, so the
/// possible secrets are always one span, less the picks inside it.
#[derive(Clone, Debug)]
pub struct Coach {
    rules: Rules,
    /// From the lowest possible secret to the highest.
    span: Span,
    /// Indexed by number.
    missed: Vec<bool>,
    last: Option<u64>,
    used: usize,
}

/// What a pick would do, whichever way it turns out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Split {
    pub pick: u64,
    pub can_win: bool,
    /// The cut: should the pick miss, numbers up to this one get one verdict, and those above it the other.
    pub at: u64,
    /// How many of the other possible secrets get each verdict.
    pub parts: [u64; 2],
}

impl Split {
    pub fn gives_clue(self) -> bool {
        !self.parts.contains(&0)
    }
}

impl Coach {
    /// The coach of a game with these rules and these turns so far.
    pub fn new(rules: Rules, turns: &[Turn]) -> Self {
        let missed = vec![false; rules.max() as usize + 1];
        let mut coach = Self { rules, span: rules.range(), missed, last: None, used: 0 };
        turns.iter().for_each(|&turn| coach.learn(turn));
        coach
    }

    pub fn learn(&mut self, Turn { pick, verdict }: Turn) {
        let cut = cut(self.rules.kind, self.last, pick).unwrap_or(self.span.high());
        let (below, above) = (self.span.within(1, cut), self.span.above(cut));
        let has_gone_up = Some(pick) > self.last;
        let side = match verdict {
            Verdict::Correct => self.span.within(pick, pick),
            Verdict::Miss => Some(self.span),
            Verdict::TooHigh => below,
            Verdict::TooLow => above,
            Verdict::Warmer if has_gone_up => above,
            Verdict::Warmer => below,
            Verdict::Colder if has_gone_up => below,
            Verdict::Colder => above,
        };
        self.missed[pick as usize] = verdict != Verdict::Correct;
        self.last = Some(pick);
        self.used += 1;
        // True verdicts always leave the secret, so there is always a new span.
        self.span = side.and_then(|side| self.trimmed(side)).unwrap_or(self.span);
    }

    fn trimmed(&self, span: Span) -> Option<Span> {
        let is_open = |&number: &u64| self.is_open(number);
        span.within(span.numbers().find(is_open)?, span.numbers().rfind(is_open)?)
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn span(&self) -> Span {
        self.span
    }

    pub fn last(&self) -> Option<u64> {
        self.last
    }

    pub fn turns_left(&self) -> Option<u64> {
        self.rules.guesses_left(self.used)
    }

    pub fn is_last_turn(&self) -> bool {
        self.turns_left() == Some(1)
    }

    /// Whether `number` is in range and has not missed.
    pub fn is_open(&self, number: u64) -> bool {
        self.rules.range().contains(number) && !self.missed[number as usize]
    }

    pub fn is_possible(&self, number: u64) -> bool {
        self.span.contains(number) && self.is_open(number)
    }

    /// The middle of the span or, if that has missed, the nearest number that has not. Of two, it is the lower.
    pub fn middle(&self) -> u64 {
        let (lower_half, ends) = (self.span.low()..=self.span.middle(), self.span.low() + self.span.high());
        let mut outwards = lower_half.rev().flat_map(|number| [number, ends - number]);
        outwards.find(|&number| self.is_open(number)).unwrap_or(self.span.low())
    }

    /// Either of two counts.
    pub fn is_middle(&self, number: u64) -> bool {
        let middle = self.middle();
        self.is_possible(number) && (number == middle || number + middle == self.span.low() + self.span.high())
    }

    /// How many numbers could still be the secret.
    pub fn left(&self) -> u64 {
        self.open_in(self.span)
    }

    fn open_in(&self, span: Span) -> u64 {
        let inside = &self.missed[span.low() as usize..=span.high() as usize];
        inside.iter().map(|&missed| u16::from(!missed)).sum::<u16>().into()
    }

    pub fn split(&self, pick: u64) -> Split {
        let can_win = self.is_possible(pick);
        let at = cut(self.rules.kind, self.last, pick).unwrap_or(self.span.high());
        let others =
            |part: Option<Span>| part.map_or(0, |part| self.open_in(part) - u64::from(can_win && part.contains(pick)));
        Split { pick, can_win, at, parts: [self.span.within(1, at), self.span.above(at)].map(others) }
    }

    /// Indexed by number: how many of the numbers up to it are unpicked.
    pub(super) fn open_up_to(&self) -> Vec<u64> {
        let mut so_far = 0;
        let counts = (0..=self.rules.max()).map(|number| {
            so_far += u64::from(self.is_open(number));
            so_far
        });
        counts.collect()
    }

    /// The next pick: in range, and not picked before.
    pub fn suggestion(&self) -> u64 {
        // Now every possible number is as good as any other, so there is no reason to leave the middle.
        if self.is_last_turn() {
            return self.middle();
        }
        // The search counts wins as if later halving were perfect. That misleads it, except at the very
        // end, or with far more numbers than the turns can reach. docs/design.md says how that is checked.
        let heeds_limit = |&turns: &u64| turns <= ENDGAME || self.left() >= 3 * (reach(turns) + 1);
        Search::new(self, self.turns_left().filter(heeds_limit)).best()
    }
}

/// Where a miss at `pick` cuts the range: numbers up to this one get one verdict, and
/// numbers above it the other. warmer's first pick cuts nothing.
pub fn cut(kind: Kind, last: Option<u64>, pick: u64) -> Option<u64> {
    match kind {
        Kind::Classic => Some(pick),
        // A tie goes to the side of `last`.
        Kind::Warmer => last.map(|last| (last + pick - u64::from(pick < last)) / 2),
    }
}
