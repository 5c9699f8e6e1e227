//! The review: each guess with a bar that draws the range shrinking.

use crate::game::review::Row;

/// The bar's width in its own units, as in the template's `viewBox`.
const WIDTH: u64 = 1000;
/// Wide enough to see, however few numbers are left.
const THINNEST: u64 = 6;

pub struct Review {
    pub rows: Vec<Row>,
    pub max: u64,
}

/// The whole range, with what is left filled in and a dot for the guess.
pub struct Bar {
    /// Its left edge and its width.
    pub filled: Option<(u64, u64)>,
    pub dot: u64,
}

impl Review {
    pub fn has_coach(&self) -> bool {
        self.rows.iter().any(|row| row.advice.is_some())
    }

    pub fn bar(&self, row: &Row) -> Bar {
        // The right edge of a number. highlow's can be too large to multiply in 64 bits.
        let edge = |number: u64| (u128::from(number) * u128::from(WIDTH) / u128::from(self.max)) as u64;
        let filled = row.span.map(|span| {
            let x = edge(span.low() - 1).min(WIDTH - THINNEST);
            (x, edge(span.high()).max(x + THINNEST) - x)
        });
        Bar { filled, dot: edge(row.turn.pick - 1).midpoint(edge(row.turn.pick)) }
    }
}
