//! What is agreed before a game starts.

use std::num::NonZeroU64;

use super::Span;

/// The top of the range in every game, unless the player sets another.
pub const DEFAULT_MAX: NonZeroU64 = NonZeroU64::new(100).unwrap();

/// One of the three games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Warmer,
    Classic,
    Highlow,
}

impl From<Kind> for Mode {
    fn from(kind: Kind) -> Self {
        match kind {
            Kind::Warmer => Self::Warmer,
            Kind::Classic => Self::Classic,
        }
    }
}

/// Which game the player guesses in. In highlow the computer guesses, and only a range is agreed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Warmer,
    Classic,
}

/// A `max` or a `limit`: 1 to 1,000, so that the longest game fits in a link.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct UpTo1000(NonZeroU64);

impl UpTo1000 {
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
    /// For young children.
    Small,
    Free,
    Easy,
    Hard,
}

impl Difficulty {
    pub fn rules(self) -> Rules {
        let (max, limit) = match self {
            Self::Small => (20, None),
            Self::Free => (100, None),
            Self::Easy => (100, Some(7)),
            Self::Hard => (1000, Some(9)),
        };
        Rules::usual(Kind::Classic).with(UpTo1000::new(max), limit.and_then(UpTo1000::new))
    }
}

/// Everything that is agreed before the secret is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    pub kind: Kind,
    max: UpTo1000,
    limit: Option<UpTo1000>,
}

impl Rules {
    /// 1 to 100, with no limit.
    pub fn usual(kind: Kind) -> Self {
        Self { kind, max: UpTo1000(DEFAULT_MAX), limit: None }
    }

    /// The same, but for the parts that are given.
    pub fn with(self, max: Option<UpTo1000>, limit: Option<UpTo1000>) -> Self {
        Self { max: max.unwrap_or(self.max), limit: limit.or(self.limit), ..self }
    }

    pub fn max(self) -> u64 {
        self.max.get()
    }

    pub fn limit(self) -> Option<u64> {
        self.limit.map(UpTo1000::get)
    }

    pub fn range(self) -> Span {
        Span::up_to(self.max.0)
    }

    /// The guesses left after `used` of them, or `None` with no limit.
    pub fn guesses_left(self, used: usize) -> Option<u64> {
        Some(self.limit()?.saturating_sub(used as u64))
    }
}
