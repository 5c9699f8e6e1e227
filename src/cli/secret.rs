//! Which game the flags ask for: one from a link, a day's, or a new one.

use std::io;

use clap::error::ErrorKind;

use super::args::{Options, explained};
use crate::coach::Help;
use crate::game::{Day, Difficulty, Game, Kind, Mode, Rules, Score};
use crate::host;
use crate::notation::number;
use crate::notation::setting::{self, Fault, Keyword, When};
use crate::web::link::read::{self, Reading};
use crate::web::link::{Cause, Duel, Page, Round, Sender, Start};
use crate::wording::Language;

/// It says nothing of the mask, which would let a challenged friend read the secret.
const WHAT_TO_GIVE: &str = "Give it a game's whole link in quotes, or the number after secret= in that link.\n\
                            To choose a number for someone, run `guess serve`, open \"Set up a game\", and send its link.";

/// A fresh game, and what its link or its day adds to it.
pub struct Deal {
    pub game: Game,
    pub day: Option<Day>,
    pub help: Help,
    pub friend: Option<Score>,
}

/// What a link or the flags say of a game, before it has a secret.
struct Wish {
    rules: Rules,
    secret: Option<u64>,
    day: Option<When>,
    help: Help,
    friend: Option<Score>,
}

/// A difficulty overrides a link's rules, and `--max` and `--limit` override both.
pub fn deal(say: Language, kind: Kind, difficulty: Option<Difficulty>, options: &Options) -> io::Result<Deal> {
    let with_flags = |rules: Rules| difficulty.map_or(rules, Difficulty::rules).with(options.max, options.limit);
    let usual = Wish { rules: Rules::usual(kind), secret: None, day: options.day, help: Help::Coach, friend: None };
    let wish = match &options.secret {
        None => usual,
        Some(text) if number::read(text).is_ok() => {
            let secret = setting::secret(text, with_flags(usual.rules)).unwrap_or_else(|fault| refuse_number(&fault));
            Wish { secret: Some(secret), ..usual }
        }
        Some(text) => read_link(text, kind),
    };
    let rules = with_flags(wish.rules);
    let day = match wish.day {
        None => None,
        Some(When::On(day)) => Some(day),
        Some(When::Today) => Some(host::clock().today().ok_or_else(|| io::Error::other(say.cannot_start()))?.day),
    };
    let game = match (wish.secret, day) {
        (Some(secret), _) => {
            Game::new(rules, secret).unwrap_or_else(|| refuse_number(&Fault::SecretOutside(rules.max())))
        }
        (None, Some(day)) => Game::daily(rules, day),
        (None, None) => Game::drawn(rules, host::random().ok_or_else(|| io::Error::other(say.no_randomness()))?),
    };
    // A score under other rules is no score to beat.
    let friend = wish.friend.filter(|_| rules == wish.rules);
    Ok(Deal { day: day.filter(|&day| Game::daily(rules, day) == game), game, help: wish.help, friend })
}

/// It is read as the web reads it, but any moves in it are left out.
fn read_link(text: &str, kind: Kind) -> Wish {
    let query = text.split_once('?').map_or(text, |(_, query)| query);
    let query = query.split('#').next().unwrap_or(query);
    let today = || Some(host::clock().today()?.day);
    let Reading { link, names_secret, .. } = read::query(query.as_bytes(), &today);
    let start = start_of(link.page);
    let rules = start.rules();
    if rules.kind != kind {
        refuse(&format!("is a link to another game. Give it to `guess {}`.", Mode::from(rules.kind).keyword()));
    }
    Wish {
        rules,
        // A day alone has a number for any range that `--max` may set.
        secret: if let (Start::Known(round), true) = (&start, names_secret) { Some(round.game.secret()) } else { None },
        day: start.day().map(When::On),
        help: link.player.hints.allowed,
        friend: if let Some(Sender::Friend(score)) = start.sender() { Some(score) } else { None },
    }
}

fn start_of(page: Page) -> Start {
    match page {
        Page::Play(round, _) | Page::AskName(Start::Known(round)) => Start::Known(round),
        Page::Invitation(start) => start,
        Page::Draw(draw) | Page::AskName(Start::Draw(draw)) if draw.is_from_teacher => Start::Draw(draw),
        Page::Result(Duel { rules, day: Some(day), first, .. }) => {
            Start::Known(Round { day: Some(day), ..Round::new(Game::daily(rules, day), Some(Sender::Friend(first))) })
        }
        Page::Languages(page) => start_of(*page),
        Page::Broken(link) => match link.cause {
            Cause::Key { key, .. } => refuse(&format!("is a link whose \"{key}\" is broken. Ask for it again.")),
            Cause::Unknown => refuse("is a link with a part missing. Ask for it again."),
        },
        _ => refuse(&format!("holds no game's number. {WHAT_TO_GIVE}")),
    }
}

fn refuse_number(fault: &Fault) -> ! {
    match fault {
        Fault::NotMasked => refuse(&format!("is not the number to guess. {WHAT_TO_GIVE}")),
        _ => refuse(&format!("does not fit the range. {}", explained(fault))),
    }
}

fn refuse(why: &str) -> ! {
    clap::Error::raw(ErrorKind::ValueValidation, format!("--secret {why}\n")).exit()
}
