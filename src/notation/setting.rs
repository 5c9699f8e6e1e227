//! The values of query keys and command-line flags.

use std::num::NonZeroU64;

use super::number;
use crate::game::{Bound, Difficulty, Game, Kind, Mode, Rules};

/// Links carry the secret times this. It stops accidental spoilers, no more.
pub const MASK: u64 = 34510;

/// What is wrong with a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    NotANumberUpTo(u64),
    NotAListUpTo(u64),
    NotOneOf(&'static str),
    NotMasked,
    SecretOutside(u64),
}

pub fn masked_secret(game: &Game) -> u64 {
    game.secret() * MASK
}

/// The fresh game that a masked secret stands for.
pub fn secret(text: &str, rules: Rules) -> Result<Game, Fault> {
    let masked = number::read(text).ok().filter(|masked| masked % MASK == 0).ok_or(Fault::NotMasked)?;
    Game::new(rules, masked / MASK).ok_or(Fault::SecretOutside(rules.max()))
}

/// An earlier pick, which unlike a new one has to be in range.
pub fn pick(text: &str, rules: Rules) -> Result<u64, Fault> {
    number::read(text).ok().filter(|&pick| rules.range().contains(pick)).ok_or(Fault::NotANumberUpTo(rules.max()))
}

/// The `max` or `limit` of warmer and classic.
pub fn bound(text: &str) -> Result<Bound, Fault> {
    number::read(text).ok().and_then(Bound::new).ok_or(Fault::NotANumberUpTo(Bound::LARGEST))
}

pub fn highlow_max(text: &str) -> Result<NonZeroU64, Fault> {
    number::read(text).ok().and_then(NonZeroU64::new).ok_or(Fault::NotANumberUpTo(u64::MAX))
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
