//! The values of query keys and command-line flags.

use std::num::NonZeroU64;

use super::{answer_for, number};
use crate::game::{Answer, Bound, Difficulty, Game, Kind, Mode, Rules};

/// Links carry the secret times this. It stops accidental spoilers, no more.
const MASK: u64 = 34510;

/// What is wrong with a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    NotANumberUpTo(u64),
    NotAListUpTo(u64),
    NotOneOf(&'static str),
    NotMasked,
    SecretOutside(u64),
}

/// How much help a page gives during play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Hints {
    #[default]
    Off,
    /// What is left is shown, but no pick is suggested.
    Shade,
    Coach,
}

pub fn masked_secret(game: &Game) -> u64 {
    game.secret() * MASK
}

/// The fresh game that a masked secret stands for.
pub fn secret(text: &str, rules: Rules) -> Result<Game, Fault> {
    let masked = number::read(text).ok().filter(|masked| masked % MASK == 0).ok_or(Fault::NotMasked)?;
    Game::new(rules, masked / MASK).ok_or(Fault::SecretOutside(rules.max()))
}

/// The fresh game whose secret was chosen in plain.
pub fn chosen(text: &str, rules: Rules) -> Result<Game, Fault> {
    number::read(text).ok().and_then(|secret| Game::new(rules, secret)).ok_or(Fault::NotANumberUpTo(rules.max()))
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
pub fn bound(text: &str) -> Result<Bound, Fault> {
    number::read(text).ok().and_then(Bound::new).ok_or(Fault::NotANumberUpTo(Bound::LARGEST))
}

pub fn highlow_max(text: &str) -> Result<NonZeroU64, Fault> {
    up_to(u64::MAX, text)
}

pub fn answers(text: &str) -> Result<Vec<Answer>, Fault> {
    text.chars().map(|key| answer_for(key).ok_or(Fault::NotOneOf("made of the letters h, l and c"))).collect()
}

pub fn switch(text: &str) -> Result<bool, Fault> {
    match text.to_ascii_lowercase().as_str() {
        "0" | "off" | "false" | "no" => Ok(false),
        "1" | "on" | "true" | "yes" => Ok(true),
        _ => Err(Fault::NotOneOf("on or off")),
    }
}

pub fn hints(text: &str) -> Result<Hints, Fault> {
    match switch(text) {
        Ok(true) => Ok(Hints::Coach),
        Ok(false) => Ok(Hints::Off),
        Err(_) if text.eq_ignore_ascii_case("shade") => Ok(Hints::Shade),
        Err(_) => Err(Fault::NotOneOf("on, off or shade")),
    }
}

pub fn keyword(mode: Mode) -> &'static str {
    match mode {
        Mode::Picking(Kind::Warmer) => "warmer",
        Mode::Picking(Kind::Classic) => "classic",
        Mode::Highlow => "highlow",
    }
}

pub fn mode(text: &str) -> Result<Mode, Fault> {
    let named = Mode::ALL.into_iter().find(|&mode| keyword(mode).eq_ignore_ascii_case(text));
    named.ok_or(Fault::NotOneOf("warmer, classic or highlow"))
}

pub fn difficulty(text: &str) -> Result<Difficulty, Fault> {
    match text.trim().to_ascii_lowercase().as_str() {
        "easy" => Ok(Difficulty::Easy),
        "hard" => Ok(Difficulty::Hard),
        _ => Err(Fault::NotOneOf("easy or hard")),
    }
}
