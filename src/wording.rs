//! The sentences that browser and terminal share, as plain text.

use std::fmt;

use crate::game::{Answer, Highlow, Kind, Mistake, Round, Rules, Span, Stage, Status, Step, Turn, Verdict};
use crate::notation::Name;
use crate::notation::setting::{Fault, MASK};

pub const ASK_NAME: &str = "What's your name?";
pub const NO_RANDOMNESS: &str = "The operating system gave no random number, so no secret could be drawn.";

/// The mood of a message, which each front end turns into a colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Rated(Verdict),
    Problem,
    Lost,
}

/// What the game says: a headline, perhaps a salute by name, then the detail.
pub struct Message {
    pub tone: Tone,
    pub headline: String,
    /// As in "Well done", and whom to. A page needs the name apart to fit it in.
    salute: Option<(&'static str, Name)>,
    detail: String,
}

impl Message {
    pub fn new(tone: Tone, headline: impl Into<String>, detail: impl Into<String>) -> Self {
        Self { tone, headline: headline.into(), salute: None, detail: detail.into() }
    }

    fn saluting(self, words: &'static str, name: &Name) -> Self {
        Self { salute: Some((words, name.clone())), ..self }
    }

    /// All that follows the headline, as the name and the text on each side of it.
    pub fn body(&self) -> [String; 3] {
        match &self.salute {
            None => [String::new(), String::new(), self.detail.clone()],
            Some((words, name)) => {
                let comma = if name.is_blank() { "" } else { ", " };
                [format!("{words}{comma}"), name.as_str().to_owned(), format!("! {}", self.detail)]
            }
        }
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.headline, self.body().concat())
    }
}

pub fn guesses(count: u64) -> String {
    format!("{count} {}", if count == 1 { "guess" } else { "guesses" })
}

pub fn span(span: Span) -> String {
    if span.size() == 1 { span.low().to_string() } else { format!("{} to {}", span.low(), span.high()) }
}

/// A verdict in a word or two, for lists.
pub fn label(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Correct => "correct",
        Verdict::Miss => "miss",
        Verdict::Warmer => "warmer",
        Verdict::Colder => "colder",
        Verdict::TooHigh => "too high",
        Verdict::TooLow => "too low",
    }
}

/// What the game has to say now: why the pick did not count, or else where it stands.
pub fn reply(round: &Round, mistake: Option<Mistake>, name: &Name) -> Message {
    mistake.map_or_else(|| standing(round, name), |mistake| correction(mistake, round))
}

/// The greeting, the latest verdict or the end.
fn standing(round: &Round, name: &Name) -> Message {
    let Some((&Turn { pick, verdict }, earlier)) = round.turns().split_last() else {
        return greeting(round, name);
    };
    if round.status() == Status::Lost {
        let detail = format!("My number was {}. The game is over.", round.secret());
        return Message::new(Tone::Lost, "Out of guesses.", detail).saluting("Bad luck", name);
    }
    let last = earlier.last().map_or(pick, |turn| turn.pick);
    let (headline, reason) = match verdict {
        Verdict::Miss => ("Nope, that's not it.", format!("Now see if you can get closer than {pick}.")),
        Verdict::Warmer => ("You're getting warmer!", format!("{pick} is closer than {last}.")),
        Verdict::Colder => ("You're getting colder.", format!("{pick} is no closer than {last}.")),
        Verdict::TooHigh => ("Too high.", format!("My number is below {pick}.")),
        Verdict::TooLow => ("Too low.", format!("My number is above {pick}.")),
        Verdict::Correct => {
            let detail = format!("You found {pick} in {}. The game is over.", guesses(round.turns().len() as u64));
            return Message::new(Tone::Rated(verdict), "You got it!", detail).saluting("Well done", name);
        }
    };
    Message::new(Tone::Rated(verdict), headline, format!("{reason} Guess again.{}", guesses_left(round)))
}

fn greeting(round: &Round, name: &Name) -> Message {
    let detail = format!("I'm thinking of a number from 1 to {}.{}", round.rules().max(), guesses_left(round));
    Message::new(Tone::Plain, "Guess my number!", detail).saluting("Hello", name)
}

fn guesses_left(round: &Round) -> String {
    round.guesses_left().map(|left| format!(" {} left.", guesses(left))).unwrap_or_default()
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
fn correction(mistake: Mistake, round: &Round) -> Message {
    let range = format!("from 1 to {}", round.rules().max());
    let (headline, advice) = match mistake {
        Mistake::Blank => ("That was blank.".to_owned(), format!("Please type a number {range}.")),
        Mistake::Word => ("That's not a number.".to_owned(), "Please try that guess again, in digits.".to_owned()),
        Mistake::Fraction => ("Whole numbers only.".to_owned(), format!("Please pick a whole number {range}.")),
        Mistake::OutOfRange => ("That's out of range.".to_owned(), format!("Please pick a number {range}.")),
        Mistake::Repeat(pick) => (format!("You already tried {pick}."), "Please pick another number.".to_owned()),
    };
    Message::new(Tone::Problem, headline, format!("{advice} That cost no turn.{}", guesses_left(round)))
}

pub fn highlow_welcome(game: &Highlow, name: &Name) -> Message {
    let detail = format!("Choose any from 1 to {}, and I'll guess it.", game.max());
    Message::new(Tone::Plain, "Think of a number!", detail).saluting("Welcome", name)
}

pub const HIGHLOW_KEYS: &str = "h if my guess is too high, l if it is too low, or c if it is correct";

/// The computer's guess, or how the game ended.
pub fn highlow_standing(game: &Highlow, name: &Name) -> Message {
    match game.stage() {
        Stage::Asking(left) => {
            let detail = match left.size() {
                1 => "It's the only number left. Is it yours?".to_owned(),
                _ => format!("It's the middle of {}. How did I do?", span(left)),
            };
            Message::new(Tone::Plain, format!("My guess is {}.", left.middle()), detail)
        }
        Stage::Found(number) => {
            let detail = format!("I found it in {}. The game is over.", guesses(game.steps().len() as u64));
            Message::new(Tone::Rated(Verdict::Correct), format!("Your number is {number}!"), detail)
                .saluting("Thank you for playing", name)
        }
        Stage::Contradiction { last, earlier } => {
            let conflict = match earlier {
                Some(earlier) => format!("{} and {}, but no number lies between", said(earlier), said(last)),
                None if last.answer == Answer::TooHigh => format!("{}, but the range starts at 1", said(last)),
                None => format!("{}, but the range ends at {}", said(last), game.max()),
            };
            let detail = format!("Or perhaps it was a slip. You said {conflict}. The game is over.");
            Message::new(Tone::Problem, "Are you cheating?", detail)
        }
    }
}

/// An answer in full, as in "50 is too high".
pub fn said(step: Step) -> String {
    format!("{} is {}", step.guess(), label(step.answer.into()))
}

/// What is wrong with a value, to follow the name of its key or flag.
pub fn fault(fault: Fault) -> String {
    match fault {
        Fault::NotANumberUpTo(max) => format!("must be a whole number from 1 to {max}"),
        Fault::NotAListUpTo(max) => format!("must be whole numbers from 1 to {max}, with commas between"),
        Fault::NotOneOf(choices) => format!("must be {choices}"),
        Fault::NotMasked => format!("must be a masked number, which is a multiple of {MASK}"),
        Fault::SecretOutside(max) => format!("must stand for a number in the game's range, 1 to {max}"),
    }
}
