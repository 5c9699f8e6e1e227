//! The values of query keys and command-line flags.

use std::num::NonZeroU64;

use super::{answer_for, date, number};
use crate::coach::{Help, Hints};
use crate::game::{Answer, Day, Difficulty, Finish, Mode, Rules, UpTo1000, unmask};

pub const TODAY: &str = "today";
const LOST: &str = "lost";

/// What is wrong with a value.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    NotANumberUpTo(u64),
    NotAListUpTo(u64),
    NotOneOf(Vec<&'static str>),
    NotAnswers,
    NotMasked,
    SecretOutside(u64),
    TwoValues,
    Missing,
}

/// A day as a link or a flag names it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum When {
    Today,
    On(Day),
}

/// A value that is one of a few words, in any letter case.
pub trait Keyword: Copy + PartialEq + 'static {
    const WORDS: &[(&str, Self)];

    fn read(text: &str) -> Result<Self, Fault> {
        let found = Self::WORDS.iter().find(|(word, _)| word.eq_ignore_ascii_case(text.trim()));
        found
            .map(|&(_, value)| value)
            .ok_or_else(|| Fault::NotOneOf(Self::WORDS.iter().map(|&(word, _)| word).collect()))
    }

    fn keyword(self) -> &'static str {
        Self::WORDS.iter().find(|(_, value)| *value == self).map_or("", |(word, _)| word)
    }
}

impl Keyword for Mode {
    const WORDS: &[(&str, Self)] = &[("warmer", Self::Warmer), ("classic", Self::Classic), ("highlow", Self::Highlow)];
}

impl Keyword for Difficulty {
    const WORDS: &[(&str, Self)] =
        &[("small", Self::Small), ("free", Self::Free), ("easy", Self::Easy), ("hard", Self::Hard)];
}

impl Keyword for Hints {
    const WORDS: &[(&str, Self)] = &[
        ("0", Self::new(Help::Coach, false)),
        ("1", Self::new(Help::Coach, true)),
        ("shade", Self::new(Help::Shading, true)),
        ("shade-hidden", Self::new(Help::Shading, false)),
        ("never", Self::new(Help::Nothing, false)),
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
        _ => Err(Fault::NotOneOf(vec!["0", "1"])),
    }
}

pub fn hints(text: &str) -> Result<Hints, Fault> {
    switch(text).map(|is_on| Hints::new(Help::Coach, is_on)).or_else(|_| Hints::read(text))
}

pub fn when(text: &str) -> Result<When, Fault> {
    let when = if text.eq_ignore_ascii_case(TODAY) { Some(When::Today) } else { date::read(text).map(When::On) };
    when.ok_or_else(|| Fault::NotOneOf(vec![TODAY, "YYYY-MM-DD"]))
}

/// How a game of these rules ended.
pub fn finish(text: &str, rules: Rules) -> Result<Finish, Fault> {
    let most = rules.limit().map_or(rules.max(), |limit| limit.min(rules.max()));
    if text.eq_ignore_ascii_case(LOST) {
        Ok(Finish::Lost)
    } else {
        up_to(most, text).map(|count| Finish::Found(count.get()))
    }
}

pub fn write_finish(finish: Finish) -> String {
    match finish {
        Finish::Found(count) => count.to_string(),
        Finish::Lost => LOST.to_owned(),
    }
}
