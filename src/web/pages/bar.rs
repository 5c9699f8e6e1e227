//! Places on the drawing of a range, in which a bar is the numbers left and a dot is a guess.

use crate::game::Span;

/// The drawing's width in its own units, as in the template's `viewBox`.
const WIDTH: u64 = 1000;
/// Wide enough to see on a phone. Up to a range of 100, every part has its true width.
const THINNEST_BAR: u64 = 10;
const THINNEST_GAP: u64 = 4;

/// The range from 1 to this number.
#[derive(Clone, Copy)]
pub struct Scale(pub u64);

impl Scale {
    /// Its left edge and its width.
    pub fn bar(self, span: Span) -> (u64, u64) {
        self.stretch(span.low(), span.high(), THINNEST_BAR)
    }

    pub fn gap(self, number: u64) -> (u64, u64) {
        self.stretch(number, number, THINNEST_GAP)
    }

    pub fn halfway(self, one: u64, other: u64) -> u64 {
        self.edge(one - 1).midpoint(self.edge(other))
    }

    fn stretch(self, low: u64, high: u64, thinnest: u64) -> (u64, u64) {
        let (from, to) = (self.edge(low - 1), self.edge(high));
        let width = (to - from).max(thinnest);
        (((from + to).saturating_sub(width) / 2).min(WIDTH - width), width)
    }

    /// The right edge of a number. highlow's can be too large to multiply in 64 bits.
    fn edge(self, number: u64) -> u64 {
        (u128::from(number) * u128::from(WIDTH) / u128::from(self.0)) as u64
    }
}
