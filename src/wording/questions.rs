//! What highlow says.

use super::{GAME_OVER, Message, Tone, guesses, span};
use crate::game::{Answer, Bisection, Stage, Step, Verdict};
use crate::notation::Name;

pub fn welcome(game: &Bisection, name: &Name) -> Message {
    let detail = format!("Choose any from 1 to {}, and I'll guess it.", game.max());
    Message::new(Tone::Plain, "Think of a number!", detail).saluting("Welcome", name)
}

pub const KEYS: &str = "h if my guess is too high, l if it is too low, or c if it is correct";

/// The computer's guess, or how the game ended.
pub fn reply(game: &Bisection, name: &Name) -> Message {
    match game.stage() {
        Stage::Asking(left) => {
            let detail = match left.size() {
                1 => "It's the only number left. Is it yours?".to_owned(),
                _ => format!("It's the middle of {}. How did I do?", span(left)),
            };
            Message::new(Tone::Plain, format!("My guess is {}.", left.middle()), detail)
        }
        Stage::Found(number) => {
            let detail = format!("I found it in {}. {GAME_OVER}", guesses(game.steps().len() as u64));
            Message::new(Tone::Rated(Verdict::Correct), format!("Your number is {number}!"), detail)
                .saluting("Thank you for playing", name)
        }
        Stage::Contradiction { last, earlier } => {
            let conflict = match earlier {
                Some(earlier) => format!("{} and {}, but no number lies between", said(earlier), said(last)),
                None if last.answer == Answer::TooHigh => format!("{}, but the range starts at 1", said(last)),
                None => format!("{}, but the range ends at {}", said(last), game.max()),
            };
            let detail = format!("Or perhaps it was a slip. You said {conflict}.");
            Message::new(Tone::Problem, "Are you cheating?", detail)
        }
    }
}

/// An answer in full, as in "50 is too high".
pub fn said(step: Step) -> String {
    format!("{} is {}", step.guess(), step.verdict().label())
}
