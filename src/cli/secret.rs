//! Which game the flags ask for: one from a link, a day's, or a new one.

use std::io;

use clap::error::ErrorKind;

use super::args::{Options, explained};
use crate::coach::Help;
use crate::game::{Day, Game, Kind, Rules, Score};
use crate::host;
use crate::notation::number;
use crate::notation::setting::{self, Fault, Keyword, When};
use crate::web::link::fields::Fields;
use crate::web::link::{read, sharing};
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
#[derive(Default)]
struct Wish {
    rules: Rules,
    secret: Option<u64>,
    day: Option<When>,
    help: Help,
    friend: Option<Score>,
}

/// `rules` are the command's own. A link's take their place, and `--max` and `--limit` override both.
pub fn deal(say: Language, rules: Rules, options: &Options) -> io::Result<Deal> {
    let with_flags = |rules: Rules| rules.with(options.max, options.limit);
    let wish = match &options.secret {
        None => Wish { rules, day: options.day, ..Wish::default() },
        Some(text) if number::read(text).is_ok() => {
            let secret = setting::secret(text, with_flags(rules)).unwrap_or_else(|fault| refuse_number(&fault));
            Wish { rules, secret: Some(secret), ..Wish::default() }
        }
        Some(text) => read_link(text, rules.kind),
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
    Ok(Deal { day: day.filter(|&day| Game::daily(rules, day) == game), game, help: wish.help, friend: wish.friend })
}

fn read_link(text: &str, kind: Kind) -> Wish {
    let query = text.split_once('?').map_or(text, |(_, query)| query);
    let fields = &mut Fields::new(query.split('#').next().unwrap_or(query).as_bytes());
    let Some(rules) = read::kind(fields).map(|kind| read::rules(fields, kind)) else { refuse_link() };
    let (secret, day) =
        (fields.get("secret", |text| setting::secret(text, rules)), fields.lenient("day", setting::when));
    let help = fields.get("hints", setting::hints).unwrap_or_default().allowed;
    if secret.is_none() && fields.has_any(&["picked", "last", "pick"]) {
        fields.report_missing("secret");
    }
    if let Some(broken) = &fields.broken {
        refuse(&format!("is a link whose \"{}\" is broken. Ask for it again.", broken.key));
    } else if secret.is_none() && day.is_none() {
        refuse_link();
    } else if rules.kind != kind {
        refuse(&format!("is a link to another game. Give it to `guess {}`.", Some(rules.kind).keyword()));
    }
    Wish { rules, secret, day, help, friend: sharing::friend(fields, rules) }
}

fn refuse_link() -> ! {
    refuse(&format!("holds no game's number. {WHAT_TO_GIVE}"))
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
