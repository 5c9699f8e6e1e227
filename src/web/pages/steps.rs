//! A game's guesses as a table, each with a drawing of the numbers that were left.

use super::bar::Scale;
use crate::coach::review::{Example, Row};
use crate::game::Mode;
use crate::wording::{Language, join, review};

/// A very long game shows this many guesses at each end.
const SHOWN_AT_EACH_END: u64 = 15;

pub struct Steps {
    pub mode: Mode,
    pub scale: Scale,
    pub lines: Vec<Line>,
    /// It explains only what some line has.
    pub key: String,
}

pub struct Line {
    /// The guesses just before this one that have no lines.
    pub skipped: Vec<String>,
    pub row: Row,
    pub clue: Option<String>,
    pub tried: Vec<u64>,
}

impl Steps {
    /// The guesses of the `example` always have lines, so that the player can check it.
    pub fn new(say: Language, mode: Mode, max: u64, rows: &[Row], example: Option<Example<'_>>) -> Self {
        let named = example.map(Example::rows).unwrap_or_default();
        let is_shown = |row: &Row| {
            let is_at_an_end = row.number <= SHOWN_AT_EACH_END || row.number + SHOWN_AT_EACH_END > rows.len() as u64;
            is_at_an_end || mode == Mode::Highlow || named.iter().any(|named| named.number == row.number)
        };
        let line = |(row, skipped): (&Row, &[Row])| Line {
            skipped: skipped.iter().map(|row| row.turn.pick.to_string()).collect(),
            row: *row,
            clue: review::clue(say, rows, row),
            tried: row.tried(rows),
        };
        let lines: Vec<Line> = rows.split_inclusive(is_shown).filter_map(<[Row]>::split_last).map(line).collect();
        let key = [
            Some(say.key_bar()),
            lines.iter().any(|line| !line.row.is_hit()).then(|| say.key_faded()),
            lines.iter().any(|line| !line.tried.is_empty()).then(|| say.key_gap()),
            lines.iter().any(|line| line.row.comparison.is_some()).then(|| say.key_line()),
            (mode == Mode::Classic).then(|| say.key_middle()),
            review::star_key(say, lines.iter().map(|line| &line.row)),
        ];
        Self { mode, scale: Scale(max), lines, key: join(key.into_iter().flatten()) }
    }
}
