//! A run of numbers that holds the secret.

use std::num::NonZeroU64;
use std::ops::RangeInclusive;

/// The numbers from `low` to `high`. It is never empty and never holds 0, so
/// its size fits a `u64`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Span {
    low: u64,
    high: u64,
}

impl Span {
    /// The numbers from 1 to `max`.
    pub fn up_to(max: NonZeroU64) -> Self {
        Self { low: 1, high: max.get() }
    }

    pub fn low(self) -> u64 {
        self.low
    }

    pub fn high(self) -> u64 {
        self.high
    }

    pub fn size(self) -> u64 {
        self.high - self.low + 1
    }

    pub fn numbers(self) -> RangeInclusive<u64> {
        self.low..=self.high
    }

    pub fn contains(self, number: u64) -> bool {
        self.numbers().contains(&number)
    }

    /// The midpoint, rounded down.
    pub fn middle(self) -> u64 {
        self.low.midpoint(self.high)
    }

    /// The part below `number`, if there is one.
    pub fn below(self, number: u64) -> Option<Self> {
        self.within(self.low, number.checked_sub(1)?)
    }

    /// The part above `number`, if there is one.
    pub fn above(self, number: u64) -> Option<Self> {
        self.within(number.checked_add(1)?, self.high)
    }

    /// The part from `low` to `high`, if there is one.
    pub fn within(self, low: u64, high: u64) -> Option<Self> {
        let (low, high) = (low.max(self.low), high.min(self.high));
        (low <= high).then_some(Self { low, high })
    }
}
