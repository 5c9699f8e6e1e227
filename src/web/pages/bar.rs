//! The whole range drawn as a bar, with what is left filled in and a dot over the guess.

use crate::game::Span;

/// The bar's width in its own units, as in the template's `viewBox`.
const WIDTH: u64 = 1000;
/// Wide enough to see on a phone, however few numbers are left.
const THINNEST: u64 = 24;

pub struct Bar {
    /// Its left edge and its width.
    pub filled: Option<(u64, u64)>,
    pub dot: Option<u64>,
    /// Where a clue split the numbers.
    pub line: Option<u64>,
}

impl Bar {
    pub fn new(max: u64, left: Option<Span>, guess: Option<u64>, cut: Option<u64>) -> Self {
        // The right edge of a number. highlow's can be too large to multiply in 64 bits.
        let edge = |number: u64| (u128::from(number) * u128::from(WIDTH) / u128::from(max)) as u64;
        let filled = left.map(|left| {
            let (from, to) = (edge(left.low() - 1), edge(left.high()));
            let width = (to - from).max(THINNEST);
            (((from + to).saturating_sub(width) / 2).min(WIDTH - width), width)
        });
        Self { filled, dot: guess.map(|guess| edge(guess - 1).midpoint(edge(guess))), line: cut.map(edge) }
    }
}
