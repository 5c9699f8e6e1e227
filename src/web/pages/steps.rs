//! A game's guesses as a table, each with a bar of what it left.

use super::bar::Bar;
use crate::game::{Grade, Row};
use crate::wording::{Language, advice};

pub struct Steps {
    pub rows: Vec<Step>,
    pub is_graded: bool,
    pub has_cuts: bool,
}

pub struct Step {
    pub row: Row,
    pub gap: Option<String>,
    /// Its `data-grade`, and the word that the player reads.
    pub grade: Option<(&'static str, String)>,
    pub lesson: Option<String>,
    pub bar: Bar,
}

impl Steps {
    pub fn new(say: Language, max: u64, rows: &[Row]) -> Self {
        let step = |row: &Row| Step {
            row: *row,
            gap: advice::gap(say, row),
            grade: row.grade.map(keyword).zip(advice::grade(say, row)),
            lesson: advice::lesson(say, row),
            bar: Bar::new(max, row.span, Some(row.turn.pick), row.cut),
        };
        Self {
            rows: rows.iter().map(step).collect(),
            is_graded: rows.iter().any(|row| row.grade.is_some()),
            has_cuts: rows.iter().any(|row| row.cut.is_some()),
        }
    }
}

fn keyword(grade: Grade) -> &'static str {
    match grade {
        Grade::Best => "best",
        Grade::Good => "good",
        Grade::Weak => "weak",
        Grade::Wasted => "wasted",
    }
}
