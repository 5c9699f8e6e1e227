//! The values of query keys and command-line flags.

use std::num::NonZeroU64;

use super::{answer_for, date, number};
use crate::game::{Answer, Day, Difficulty, Mode, Rules, UpTo1000, unmask};

const TODAY: &str = "today";
const LOST: &str = "lost";

/// What is wrong with a value.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    NotANumberUpTo(u64),
    NotAListUpTo(u64),
    NotOneOf(String),
    NotAnswers,
    NotMasked,
    SecretOutside(u64),
}

/// How much help a game allows, and whether it is showing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Hints {
    Never,
    /// What is left is shown, but no pick is suggested.
    Shade,
    ShadeHidden,
    Coach,
    #[default]
    CoachHidden,
}

impl Hints {
    pub fn are_shown(self) -> bool {
        matches!(self, Self::Shade | Self::Coach)
    }

    /// The same allowance, shown or hidden.
    pub fn shown(self, is_shown: bool) -> Self {
        match (self, is_shown) {
            (Self::Never, _) => Self::Never,
            (Self::Shade | Self::ShadeHidden, true) => Self::Shade,
            (Self::Shade | Self::ShadeHidden, false) => Self::ShadeHidden,
            (Self::Coach | Self::CoachHidden, true) => Self::Coach,
            (Self::Coach | Self::CoachHidden, false) => Self::CoachHidden,
        }
    }
}

/// A day as a link or a flag names it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum When {
    Today,
    On(Day),
}

/// A value that is one of a few words, in any letter case.
pub trait Keyword: Copy + PartialEq + 'static {
    /// A value is written as its first word.
    const WORDS: &[(&str, Self)];

    fn read(text: &str) -> Result<Self, Fault> {
        let found = Self::WORDS.iter().find(|(word, _)| word.eq_ignore_ascii_case(text.trim()));
        found.map(|&(_, value)| value).ok_or_else(|| {
            let words = Self::WORDS.iter().filter(|(word, value)| value.keyword() == *word).map(|&(word, _)| word);
            Fault::NotOneOf(words.collect::<Vec<_>>().join(", "))
        })
    }

    fn keyword(self) -> &'static str {
        Self::WORDS.iter().find(|(_, value)| *value == self).map_or("", |(word, _)| word)
    }
}

impl Keyword for Mode {
    const WORDS: &[(&str, Self)] = &[("warmer", Self::DEFAULT), ("classic", Self::CLASSIC), ("highlow", Self::Highlow)];
}

impl Keyword for Difficulty {
    const WORDS: &[(&str, Self)] =
        &[("small", Self::Small), ("free", Self::Free), ("easy", Self::Easy), ("hard", Self::Hard)];
}

impl Keyword for Hints {
    const WORDS: &[(&str, Self)] = &[
        ("0", Self::CoachHidden),
        ("1", Self::Coach),
        ("shade", Self::Shade),
        ("shade-hidden", Self::ShadeHidden),
        ("never", Self::Never),
    ];
}

/// The secret that a masked one stands for.
pub fn secret(text: &str, rules: Rules) -> Result<u64, Fault> {
    let secret = number::read(text).ok().and_then(unmask).ok_or(Fault::NotMasked)?;
    if rules.range().contains(secret) { Ok(secret) } else { Err(Fault::SecretOutside(rules.max())) }
}

pub fn up_to(max: u64, text: &str) -> Result<NonZeroU64, Fault> {
    let number = number::read(text).ok().filter(|&number| number <= max);
    number.and_then(NonZeroU64::new).ok_or(Fault::NotANumberUpTo(max))
}

/// Earlier picks, which unlike a new one have to be in range.
pub fn picks(text: &str, max: u64) -> Result<Vec<u64>, Fault> {
    let items = text.split(',').filter(|item| !item.trim().is_empty());
    items.map(|item| up_to(max, item).map(u64::from).map_err(|_| Fault::NotAListUpTo(max))).collect()
}

/// The `max` or `limit` of warmer and classic.
pub fn up_to_1000(text: &str) -> Result<UpTo1000, Fault> {
    number::read(text).ok().and_then(UpTo1000::new).ok_or(Fault::NotANumberUpTo(UpTo1000::LARGEST))
}

pub fn highlow_max(text: &str) -> Result<NonZeroU64, Fault> {
    up_to(u64::MAX, text)
}

pub fn answers(text: &str) -> Result<Vec<Answer>, Fault> {
    text.chars().map(|key| answer_for(key).ok_or(Fault::NotAnswers)).collect()
}

pub fn switch(text: &str) -> Result<bool, Fault> {
    match text.to_ascii_lowercase().as_str() {
        "0" | "off" | "false" | "no" => Ok(false),
        "1" | "on" | "true" | "yes" => Ok(true),
        _ => Err(Fault::NotOneOf("0, 1".to_owned())),
    }
}

pub fn hints(text: &str) -> Result<Hints, Fault> {
    switch(text).map(|is_on| Hints::Coach.shown(is_on)).or_else(|_| Hints::read(text))
}

pub fn when(text: &str) -> Result<When, Fault> {
    let when = if text.eq_ignore_ascii_case(TODAY) { Some(When::Today) } else { date::read(text).map(When::On) };
    when.ok_or_else(|| Fault::NotOneOf(format!("{TODAY}, YYYY-MM-DD")))
}

pub fn write_when(when: When) -> String {
    match when {
        When::Today => TODAY.to_owned(),
        When::On(day) => date::write(day),
    }
}

/// The guesses that a finished game of these rules took, or `None` for a loss.
pub fn guesses(text: &str, rules: Rules) -> Result<Option<u64>, Fault> {
    let most = rules.limit.map_or(rules.max(), |limit| limit.get().min(rules.max()));
    if text.eq_ignore_ascii_case(LOST) { Ok(None) } else { up_to(most, text).map(|count| Some(count.get())) }
}

pub fn write_guesses(guesses: Option<u64>) -> String {
    guesses.map_or_else(|| LOST.to_owned(), |count| count.to_string())
}
