//! Places on the drawing of a range, in which a bar is the numbers left and a dot is a guess.

use crate::game::Span;

/// The drawing's width in its own units, as in the template's `viewBox`.
const WIDTH: u64 = 1000;
/// Wide enough to see on a phone. Up to a range of 100, every bar has its true width.
const THINNEST: u64 = 10;

/// The range from 1 to this number.
#[derive(Clone, Copy)]
pub struct Scale(pub u64);

impl Scale {
    /// Its left edge and its width.
    pub fn bar(self, span: Span) -> (u64, u64) {
        let (from, to) = (self.edge(span.low() - 1), self.edge(span.high()));
        let width = (to - from).max(THINNEST);
        (((from + to).saturating_sub(width) / 2).min(WIDTH - width), width)
    }

    /// It is never widened, since it would then hide numbers that are left.
    pub fn gap(self, number: u64) -> (u64, u64) {
        (self.edge(number - 1), self.edge(number) - self.edge(number - 1))
    }

    pub fn halfway(self, one: u64, other: u64) -> u64 {
        self.edge(one - 1).midpoint(self.edge(other))
    }

    /// The right edge of a number. highlow's can be too large to multiply in 64 bits.
    fn edge(self, number: u64) -> u64 {
        (u128::from(number) * u128::from(WIDTH) / u128::from(self.0)) as u64
    }
}
