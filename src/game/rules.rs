//! What is agreed before a game starts.

use std::num::NonZeroU64;

use super::Span;

/// The top of the range in every game, unless the player sets another.
pub const DEFAULT_MAX: NonZeroU64 = NonZeroU64::new(100).unwrap();

/// Which of the three games is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Picking(Kind),
    Highlow,
}

impl Mode {
    pub const DEFAULT: Self = Self::Picking(Kind::Warmer);
    pub const CLASSIC: Self = Self::Picking(Kind::Classic);
    pub const ALL: [Self; 3] = [Self::DEFAULT, Self::CLASSIC, Self::Highlow];
}

/// Any of the three games, with all that it needs to start but a secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Plan {
    Picking(Rules),
    Highlow(NonZeroU64),
}

impl Plan {
    /// A game with no limit.
    pub fn new(mode: Mode, max: Option<Bound>) -> Self {
        match mode {
            Mode::Picking(kind) => Self::Picking(Rules::new(kind, None, max, None)),
            Mode::Highlow => Self::Highlow(max.map_or(DEFAULT_MAX, |max| max.0)),
        }
    }

    pub fn mode(self) -> Mode {
        match self {
            Self::Picking(rules) => Mode::Picking(rules.kind),
            Self::Highlow(_) => Mode::Highlow,
        }
    }

    pub fn max(self) -> u64 {
        match self {
            Self::Picking(rules) => rules.max(),
            Self::Highlow(max) => max.get(),
        }
    }

    pub fn limit(self) -> Option<u64> {
        match self {
            Self::Picking(rules) => rules.limit.map(Bound::get),
            Self::Highlow(_) => None,
        }
    }
}

/// The two games in which the player guesses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Warmer,
    Classic,
}

/// A `max` or a `limit`: 1 to 1,000, so that the longest game fits in a link.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bound(NonZeroU64);

impl Bound {
    pub const LARGEST: u64 = 1000;

    pub const fn new(number: u64) -> Option<Self> {
        match NonZeroU64::new(number) {
            Some(bound) if number <= Self::LARGEST => Some(Self(bound)),
            _ => None,
        }
    }

    pub fn get(self) -> u64 {
        self.0.get()
    }
}

/// A ready-made `max` and `limit` for classic.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Difficulty {
    Easy,
    Hard,
}

impl Difficulty {
    pub fn max_and_limit(self) -> (Bound, Bound) {
        match self {
            Self::Easy => const { (Bound::new(100).unwrap(), Bound::new(7).unwrap()) },
            Self::Hard => const { (Bound::new(1000).unwrap(), Bound::new(9).unwrap()) },
        }
    }
}

/// Everything that is agreed before the secret is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    pub kind: Kind,
    max: Bound,
    pub limit: Option<Bound>,
}

impl Rules {
    /// An explicit `max` or `limit` overrides its part of the difficulty.
    pub fn new(kind: Kind, difficulty: Option<Difficulty>, max: Option<Bound>, limit: Option<Bound>) -> Self {
        let (preset_max, preset_limit) = difficulty.map(Difficulty::max_and_limit).unzip();
        Self { kind, max: max.or(preset_max).unwrap_or(Bound(DEFAULT_MAX)), limit: limit.or(preset_limit) }
    }

    pub fn max(self) -> u64 {
        self.max.get()
    }

    pub fn range(self) -> Span {
        Span::up_to(self.max.0)
    }

    /// The guesses left after `used` of them, or `None` with no limit.
    pub fn guesses_left(self, used: usize) -> Option<u64> {
        Some(self.limit?.get().saturating_sub(used as u64))
    }

    /// How many secrets perfect play finds within classic's limit, if that is
    /// not all of them: n guesses cover 2^n - 1.
    pub fn partial_cover(self) -> Option<u64> {
        let limit = u32::try_from(self.limit?.get()).ok()?;
        let covered = 2_u64.checked_pow(limit)? - 1;
        (self.kind == Kind::Classic && covered < self.max()).then_some(covered)
    }
}
