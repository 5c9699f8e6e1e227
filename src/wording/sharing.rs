//! What is said to and about a friend. None of it holds a secret, a pick or a name.

use std::cmp::Ordering;

use super::{Message, Tone, guesses, title};
use crate::game::{Game, Occasion, Plan};
use crate::notation::date;

/// A count, and whether it was helped.
pub fn score(count: u64, occasion: Occasion) -> String {
    guesses(count) + with_hints(occasion)
}

fn with_hints(occasion: Occasion) -> &'static str {
    if occasion.helped { ", with hints" } else { "" }
}

/// Which game this is, as in "Warmer, 1 to 100, 2026-12-25".
pub fn terms(plan: Plan, occasion: Occasion) -> String {
    let day = occasion.day.map(|day| format!(", {}", date::write(day))).unwrap_or_default();
    format!("{}, 1 to {}{day}", title(plan.mode()), plan.max())
}

/// The sentence that a player copies after a game.
pub fn result(game: &Game, occasion: Occasion) -> String {
    let mine = match game.score() {
        Some(count) => format!("I found it in {}.", score(count, occasion)),
        None => format!("I ran out of guesses{}.", with_hints(occasion)),
    };
    let yours = match occasion.beat {
        Some(beat) => format!("You took {beat}."),
        None => "Can you do better?".to_owned(),
    };
    format!("{}: {mine} {yours}", terms(Plan::Picking(game.rules()), occasion))
}

pub fn who_did_better(game: &Game, beat: u64) -> String {
    match game.score().map(|count| count.cmp(&beat)) {
        Some(Ordering::Less) => format!("You beat your friend's {beat}!"),
        Some(Ordering::Equal) => "You tied with your friend.".to_owned(),
        Some(Ordering::Greater) | None => format!("Your friend did better, with {beat}."),
    }
}

pub fn invitation(plan: Plan, occasion: Occasion) -> Message {
    let limit = plan
        .limit()
        .map_or_else(|| "with no limit on guesses".to_owned(), |limit| format!("in at most {}", guesses(limit)));
    let message = Message::new(Tone::Plain, "Can you find the number?", format!("{}, {limit}.", terms(plan, occasion)));
    match occasion.beat {
        Some(beat) => message.and(&format!("The score to beat is {}.", score(beat, occasion))),
        None if occasion.helped => message.and("The sender played with hints."),
        None => message,
    }
}
