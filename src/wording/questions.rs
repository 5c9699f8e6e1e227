//! What highlow says.

use super::{Language, Message, Outcome};
use crate::game::{Answer, Bisection, Stage, Step};
use crate::notation::Name;

pub fn welcome(say: Language, max: u64, name: &Name) -> Message {
    let welcome = if name.is_blank() { say.welcome() } else { say.welcome_name(name) };
    Message::new(Outcome::Start, say.think(), [welcome, say.think_detail(max)])
}

/// Why `text` cannot be the top of the range. The limit would scare a child, so only its 20 digits bring it up.
pub fn bad_range(say: Language, text: &str) -> String {
    if text.chars().filter(|c| c.is_numeric()).count() >= 20 { say.fault_number(u64::MAX) } else { say.type_a_number() }
}

/// The computer's guess, or how the game ended.
pub fn reply(say: Language, game: &Bisection, name: &Name) -> Message {
    match game.stage() {
        Stage::Asking(left) => {
            let detail = if left.size() == 1 { say.only_one_left() } else { say.middle_of(left.low(), left.high()) };
            Message::new(Outcome::Asking(left.middle()), say.my_guess(left.middle()), [detail])
        }
        Stage::Found(number) => {
            let thanks = if name.is_blank() { say.thanks() } else { say.thanks_name(name) };
            let details = [thanks, say.i_found(game.steps().len() as u64), say.game_over()];
            Message::new(Outcome::Found(number), say.your_number(number), details)
        }
        Stage::Contradiction { last, earlier } => {
            let conflict = match (last.answer, earlier) {
                (Answer::TooHigh, Some(low)) => say.nothing_between(last.guess(), low.guess()),
                (_, Some(high)) => say.nothing_between(high.guess(), last.guess()),
                (Answer::TooHigh, None) => say.nothing_below(),
                (_, None) => say.nothing_above(game.max()),
            };
            Message::new(Outcome::Contradiction, say.cheating(), [say.perhaps_a_mistake(), conflict])
        }
    }
}

/// An answer in full, as in "50 is too high".
pub fn said(say: Language, step: Step) -> String {
    match step.answer {
        Answer::TooHigh => say.is_too_high(step.guess()),
        Answer::TooLow => say.is_too_low(step.guess()),
        Answer::Correct => say.is_correct(step.guess()),
    }
}
