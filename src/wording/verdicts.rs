//! What warmer and classic say.

use super::{GAME_OVER, Message, Tone, guesses, sharing};
use crate::game::{Game, Kind, Mistake, Occasion, Rules, Status, Turn, Verdict};
use crate::notation::Name;

pub const ASK_NAME: &str = "What's your name?";

/// What the game has to say now: why the pick did not count, or else where it stands.
pub fn reply(game: &Game, mistake: Option<Mistake>, name: &Name, occasion: Occasion) -> Message {
    let message =
        mistake.and_then(|mistake| correction(mistake, game)).unwrap_or_else(|| standing(game, name, occasion));
    match occasion.beat {
        _ if !game.is_over() => {
            Message { countdown: game.guesses_left().map(|left| format!("{} left.", guesses(left))), ..message }
        }
        Some(beat) => message.and(&sharing::who_did_better(game, beat)),
        None => message,
    }
}

/// The greeting, the latest verdict or the end.
fn standing(game: &Game, name: &Name, occasion: Occasion) -> Message {
    let Some((&Turn { pick, verdict }, earlier)) = game.turns().split_last() else {
        return greeting(game, name);
    };
    if game.status() == Status::Lost {
        let detail = format!("My number was {}. {GAME_OVER}", game.secret());
        return Message::new(Tone::Lost, "Out of guesses.", detail).saluting("Nice try", name);
    }
    let last = earlier.last().map_or(pick, |turn| turn.pick);
    let (headline, reason) = match verdict {
        Verdict::Miss => ("Nope, that's not it.", format!("Now see if you can get closer than {pick}.")),
        Verdict::Warmer => ("You're getting warmer!", format!("{pick} is closer than {last}.")),
        Verdict::Colder => ("You're getting colder.", format!("{pick} is no closer than {last}.")),
        Verdict::TooHigh => ("Too high.", format!("My number is below {pick}.")),
        Verdict::TooLow => ("Too low.", format!("My number is above {pick}.")),
        Verdict::Correct => {
            let detail = format!("You found {pick} in {}. {GAME_OVER}", sharing::score(game.count(), occasion));
            return Message::new(Tone::Rated(verdict), "You got it!", detail).saluting("Well done", name);
        }
    };
    Message::new(Tone::Rated(verdict), headline, format!("{reason} Guess again."))
}

fn greeting(game: &Game, name: &Name) -> Message {
    let detail = format!("I'm thinking of a number from 1 to {}.", game.rules().max());
    Message::new(Tone::Plain, "Guess my number!", detail).saluting("Hello", name)
}

/// How the game is played and, if so, that skill cannot always win it.
pub fn how_to_play(rules: Rules) -> String {
    let clues = match rules.kind {
        Kind::Warmer => "From your second pick on, I'll say if it is closer than the pick before it.",
        Kind::Classic => "After each guess, I'll say if my number is above or below it.",
    };
    match rules.limit.zip(rules.partial_cover()) {
        None => clues.to_owned(),
        Some((limit, covered)) => format!(
            "Even perfect play cannot always win: {} can cover only {covered} of the {} secrets. {clues}",
            guesses(limit.get()),
            rules.max()
        ),
    }
}

/// The answer to a pick that did not count. It never repeats what was typed.
fn correction(mistake: Mistake, game: &Game) -> Option<Message> {
    let range = format!("from 1 to {}", game.rules().max());
    let (headline, advice) = match mistake {
        Mistake::AfterTheEnd => return None,
        Mistake::Blank => ("That was blank.".to_owned(), format!("Please type a number {range}.")),
        Mistake::Word => ("That's not a number.".to_owned(), "Please try that guess again, in digits.".to_owned()),
        Mistake::Fraction => ("Whole numbers only.".to_owned(), format!("Please pick a whole number {range}.")),
        Mistake::OutOfRange => ("That's out of range.".to_owned(), format!("Please pick a number {range}.")),
        Mistake::Repeat(pick) => (format!("You already tried {pick}."), "Please pick another number.".to_owned()),
    };
    Some(Message::new(Tone::Problem, headline, format!("{advice} That cost no turn.")))
}
