//! What the verdicts rule out, and what to pick next. The coach never sees the secret.

use super::{Kind, Rules, Span, Turn, Verdict};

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

impl Coach {
    /// The coach of a game with these rules and these turns so far.
    pub fn new(rules: Rules, turns: &[Turn]) -> Self {
        let missed = vec![false; rules.max() as usize + 1];
        let mut coach = Self { rules, span: rules.range(), missed, last: None, used: 0 };
        turns.iter().for_each(|&turn| coach.learn(turn));
        coach
    }

    pub fn learn(&mut self, Turn { pick, verdict }: Turn) {
        let side = match (verdict, self.last) {
            (Verdict::Correct, _) => self.span.within(pick, pick),
            (Verdict::TooHigh, _) => self.span.below(pick),
            (Verdict::TooLow, _) => self.span.above(pick),
            (Verdict::Miss, _) | (_, None) => Some(self.span),
            (_, Some(last)) if (verdict == Verdict::Warmer) == (pick > last) => self.span.above(cut(last, pick)),
            (_, Some(last)) => self.span.within(1, cut(last, pick)),
        };
        self.missed[pick as usize] = verdict != Verdict::Correct;
        self.last = Some(pick);
        self.used += 1;
        // True verdicts always leave the secret, so there is always a new span.
        self.span = side.and_then(|side| self.trimmed(side)).unwrap_or(self.span);
    }

    fn trimmed(&self, span: Span) -> Option<Span> {
        let is_open = |&number: &u64| !self.missed[number as usize];
        span.within(span.numbers().find(is_open)?, span.numbers().rfind(is_open)?)
    }

    pub fn span(&self) -> Span {
        self.span
    }

    pub fn is_possible(&self, number: u64) -> bool {
        self.span.contains(number) && !self.missed[number as usize]
    }

    /// How many numbers could still be the secret.
    pub fn left(&self) -> u64 {
        let inside = &self.missed[self.span.low() as usize..=self.span.high() as usize];
        inside.iter().filter(|&&missed| !missed).count() as u64
    }

    /// The next pick: in range, and not picked before.
    pub fn suggestion(&self) -> u64 {
        match (self.rules.kind, self.last) {
            (Kind::Classic, _) => self.span.middle(),
            // The first pick earns no clue. It only sets up the second.
            (Kind::Warmer, None) => self.rules.max() / 3 + 1,
            (Kind::Warmer, Some(last)) => self.best_after(last),
        }
    }

    /// Warmer's pick, in time linear in the range. docs/design.md gives the reasoning.
    fn best_after(&self, last: u64) -> u64 {
        let (max, left) = (self.rules.max(), self.left());
        let mut so_far = 0;
        let possible_up_to: Vec<u64> = (0..=max)
            .map(|number| {
                so_far += u64::from(self.is_possible(number));
                so_far
            })
            .collect();

        let cost = |&pick: &u64| {
            let could_win = self.is_possible(pick);
            // Should the pick miss: the secrets up to a number, and those above it.
            let up_to = |number: u64| possible_up_to[number as usize] - u64::from(could_win && pick <= number);
            let above = |number: u64| left - u64::from(could_win) - up_to(number);

            let cut = cut(last, pick);
            let after_one = up_to(cut).max(above(cut));
            // The pick after this one cannot cut more than halfway from here to an end of the range.
            let out_of_reach = up_to(pick / 2).max(above(pick.midpoint(max)));
            let twice_after_two = after_one.max(2 * out_of_reach);
            let no_chance = if could_win { 0 } else { 2 };
            let off_centre = (2 * pick).abs_diff(self.span.low() + self.span.high());
            (after_one + twice_after_two + no_chance, !could_win, off_centre)
        };

        // A clue is worthless on the last turn, and needless when there is a turn for every secret.
        let must_aim = self.rules.guesses_left(self.used).is_some_and(|turns| turns == 1 || turns >= left);
        let choices = if must_aim { self.span } else { self.rules.range() };
        choices.numbers().filter(|&pick| !self.missed[pick as usize]).min_by_key(cost).unwrap_or(self.span.low())
    }
}

/// Where picking `pick` after `last` cuts the range: numbers up to this one get
/// one verdict, and numbers above it the other. A tie goes to the side of `last`.
fn cut(last: u64, pick: u64) -> u64 {
    (last + pick - u64::from(pick < last)) / 2
}
