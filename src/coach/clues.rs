//! What the verdicts rule out. None of it needs the secret.

use crate::game::{Kind, Rules, Span, Turn, Verdict};

/// What a player can know. Every verdict cuts the range at one point, so the
/// possible secrets are always one span, less the picks inside it.
#[derive(Clone, Debug)]
pub struct Clues {
    rules: Rules,
    /// From the lowest possible secret to the highest.
    span: Span,
    /// Indexed by number: how many of the numbers up to it have not missed. It is kept up to date, since every search counts with it.
    open_up_to: Vec<u16>,
    last: Option<u64>,
    used: usize,
}

impl Clues {
    /// What these turns tell, in a game with these rules.
    pub fn new(rules: Rules, turns: &[Turn]) -> Self {
        let open_up_to = (0..=rules.max() as u16).collect();
        let mut clues = Self { rules, span: rules.range(), open_up_to, last: None, used: 0 };
        turns.iter().for_each(|&turn| clues.learn(turn));
        clues
    }

    pub fn learn(&mut self, Turn { pick, verdict }: Turn) {
        let [below, above] = self.sides(pick);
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
        if verdict != Verdict::Correct {
            self.open_up_to[pick as usize..].iter_mut().for_each(|count| *count -= 1);
        }
        self.last = Some(pick);
        self.used += 1;
        // True verdicts always leave the secret, so there is always a new span.
        self.span = side.and_then(|side| self.trimmed(side)).unwrap_or(self.span);
    }

    /// Where a miss at `pick` would cut the range. warmer's first pick leaves it whole.
    pub fn cut_at(&self, pick: u64) -> u64 {
        cut(self.rules.kind, self.last, pick).unwrap_or(self.span.high())
    }

    /// The possible secrets up to that cut, and those above it.
    pub fn sides(&self, pick: u64) -> [Option<Span>; 2] {
        let at = self.cut_at(pick);
        [self.span.within(1, at), self.span.above(at)].map(|side| self.trimmed(side?))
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
        self.rules.range().contains(number) && self.open_between(number - 1, number) == 1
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

    /// Whether `number` is the `middle`, or a possible secret just as near the centre on the other side.
    pub fn is_middle(&self, number: u64) -> bool {
        let middle = self.middle();
        self.is_possible(number) && (number == middle || number + middle == self.span.low() + self.span.high())
    }

    /// How many numbers could still be the secret.
    pub fn left(&self) -> u64 {
        self.open_in(self.span)
    }

    pub(super) fn open_in(&self, span: Span) -> u64 {
        self.open_between(span.low() - 1, span.high())
    }

    /// How many of the numbers above `floor`, up to `high`, have not missed.
    pub(super) fn open_between(&self, floor: u64, high: u64) -> u64 {
        (self.open_up_to[high as usize] - self.open_up_to[floor as usize]).into()
    }

    /// Whether a miss at `pick` could get either verdict.
    pub fn gives_clue(&self, pick: u64) -> bool {
        self.sides(pick).into_iter().all(|side| side.is_some_and(|side| side.numbers() != (pick..=pick)))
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
