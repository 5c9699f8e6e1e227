//! A game's guesses as a table, each with a bar of what it left.

use super::bar::Bar;
use crate::coach::{Grade, Review, Row};
use crate::wording::{Language, advice};

pub struct Steps {
    pub rows: Vec<Line>,
    /// What the grades mean, if there are any.
    pub key: Vec<String>,
    pub has_cuts: bool,
}

pub struct Line {
    pub row: Row,
    pub gap: Option<String>,
    /// Its `data-grade`, and the word that the player reads.
    pub grade: Option<(&'static str, String)>,
    pub remark: String,
    pub bar: Bar,
}

impl Steps {
    pub fn new(say: Language, max: u64, review: &Review) -> Self {
        let rows = &review.rows;
        let step = |(row, remark): (&Row, Vec<String>)| Line {
            row: *row,
            gap: advice::gap(say, row),
            grade: row.rating.zip(advice::grade(say, row)).map(|(rating, (word, _))| (keyword(rating.grade), word)),
            remark: remark.join(" "),
            bar: Bar::new(max, row.span, Some(row.turn.pick), row.cut.map(|cut| cut.at)),
        };
        Self {
            rows: rows.iter().zip(advice::remarks(say, review)).map(step).collect(),
            key: advice::key(say, rows),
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
