//! What warmer and classic say.

use super::{Language, Message, Outcome};
use crate::game::{Game, Kind, Mistake, Rules, Status, Turn, Verdict};
use crate::notation::Name;

/// What the game has to say now: why the pick did not count, or else where it stands.
pub fn reply(say: Language, game: &Game, mistake: Option<Mistake>, name: &Name) -> Message {
    let correction = mistake.and_then(|mistake| correction(say, mistake, game.rules().max()));
    let countdown = game.guesses_left().filter(|_| !game.is_over()).map(|left| say.guesses_left(left));
    Message { countdown, ..correction.unwrap_or_else(|| standing(say, game, name)) }
}

/// The greeting, the latest verdict or the end.
fn standing(say: Language, game: &Game, name: &Name) -> Message {
    let loss = |outcome: Outcome, headline: String| {
        let comfort = if name.is_blank() { say.nice_try() } else { say.nice_try_name(name) };
        Message::new(outcome, headline, [comfort, say.my_number_was(game.secret()), say.game_over()])
    };
    let (Turn { pick, verdict }, earlier) = match (game.status(), game.turns().split_last()) {
        (Status::Lost, _) => return loss(Outcome::Lost, say.out_of_guesses()),
        (Status::GaveUp, _) => return loss(Outcome::GaveUp, say.gave_up()),
        (_, None) => return greeting(say, game.rules(), name),
        (_, Some((&turn, earlier))) => (turn, earlier),
    };
    let last = earlier.last().map_or(pick, |turn| turn.pick);
    let (headline, reason) = match verdict {
        Verdict::Miss => (say.miss(), say.miss_detail(pick)),
        Verdict::Warmer => (say.warmer(), say.warmer_detail(pick, last)),
        Verdict::Colder => (say.colder(), say.colder_detail(pick, last)),
        Verdict::TooHigh => (say.too_high(), say.too_high_detail(pick)),
        Verdict::TooLow => (say.too_low(), say.too_low_detail(pick)),
        Verdict::Correct => {
            let praise = if name.is_blank() { say.well_done() } else { say.well_done_name(name) };
            let details = [praise, say.you_found(game.count(), pick), say.game_over()];
            return Message::new(Outcome::Rated(verdict), say.won(), details);
        }
    };
    Message::new(Outcome::Rated(verdict), headline, [reason, say.guess_again()])
}

fn greeting(say: Language, rules: Rules, name: &Name) -> Message {
    let hello = (!name.is_blank()).then(|| say.hello_name(name));
    Message::new(Outcome::Start, say.start(), hello.into_iter().chain(how_to_play(say, rules)))
}

pub fn how_to_play(say: Language, rules: Rules) -> [String; 2] {
    let clues = if rules.kind == Kind::Warmer { say.rule_warmer() } else { say.rule_classic() };
    [say.choose_a_number(rules.max()), clues]
}

/// The answer to a pick that did not count. It never repeats what was typed.
fn correction(say: Language, mistake: Mistake, max: u64) -> Option<Message> {
    let (headline, advice) = match mistake {
        Mistake::AfterTheEnd => return None,
        Mistake::Blank => (say.blank(), say.choose_a_number(max)),
        Mistake::Word => (say.not_a_number(), say.use_digits()),
        Mistake::Fraction => (say.fraction(), say.choose_a_number(max)),
        Mistake::OutOfRange => (say.out_of_range(), say.choose_a_number(max)),
        Mistake::Repeat(pick) => (say.repeat(pick), say.choose_another()),
    };
    Some(Message::new(Outcome::Mistake, headline, [advice, say.did_not_count()]))
}
