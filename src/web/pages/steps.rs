//! A game's guesses as a table, each with a bar of what it left.

use super::bar::Bar;
use crate::coach::{Grade, Review, Row};
use crate::wording::{Language, advice, join};

pub struct Steps {
    pub rows: Vec<Line>,
    /// What the words mean, if there are any.
    pub grades_key: String,
    /// What the drawing means.
    pub bar_key: String,
}

pub struct Line {
    pub row: Row,
    pub gap: Vec<String>,
    /// Its `data-grade`, and the word that the player reads.
    pub grade: Option<(&'static str, String)>,
    pub remark: String,
    pub bar: Bar,
}

impl Steps {
    pub fn new(say: Language, max: u64, review: &Review) -> Self {
        let step = |(row, remark): (&Row, Vec<String>)| Line {
            row: *row,
            gap: advice::gap(say, review, row),
            grade: row.rating.map(|rating| (keyword(rating.grade), advice::word(say, rating.place))),
            remark: join(remark),
            bar: Bar::new(max, row.span, Some(row.turn.pick), row.cut.map(|cut| cut.at)),
        };
        let has_cuts = review.rows.iter().any(|row| row.cut.is_some());
        Self {
            rows: review.rows.iter().zip(advice::remarks(say, review)).map(step).collect(),
            grades_key: join(advice::key(say, review)),
            bar_key: join([say.key_bar()].into_iter().chain(has_cuts.then(|| say.key_cut()))),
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
