//! From a query to the game that it stands for. docs/query.md is the format.

use super::fields::{Damage, Fields};
use super::link::Player;
use crate::game::{Answer, Bisection, DEFAULT_MAX, Game, Kind, Mistake, Mode, Rules};
use crate::notation::setting::{self, Fault};
use crate::notation::{self, Name};

/// What a query asks for. Nothing that gets this far can be refused later.
pub enum Request {
    /// classic's start form.
    Start(Start),
    /// A game of warmer or classic that still needs its secret.
    Draw(Rules, Player),
    /// A game after its replay, and why the new pick did not count, if it did not.
    Play(Game, Option<Mistake>, Player),
    /// highlow, before the player is ready.
    Welcome(Bisection, Name),
    Highlow(Bisection, Name),
}

/// What the start form has to pass on.
pub struct Start {
    pub rules: Rules,
    /// The game, if the link brings its secret.
    pub game: Option<Game>,
    pub hints: bool,
    /// Whether the link leaves the difficulty to the player.
    pub open: bool,
}

pub fn read(query: &[u8]) -> Result<Request, Damage> {
    let fields = Fields::new(query);
    let name = fields.get("name", |text| Ok(Name::new(text)))?;
    match fields.get("game", setting::mode)?.unwrap_or(Mode::DEFAULT) {
        Mode::Picking(kind) => picking(&fields, kind, name),
        Mode::Highlow => highlow(&fields, name.unwrap_or_default()),
    }
}

fn picking(fields: &Fields<'_>, kind: Kind, name: Option<Name>) -> Result<Request, Damage> {
    let difficulty = match kind {
        Kind::Classic => fields.get("difficulty", setting::difficulty)?,
        Kind::Warmer => None,
    };
    let rules = Rules::new(kind, difficulty, fields.get("max", setting::bound)?, fields.get("limit", setting::bound)?);
    let hints = fields.get("hints", switch)?.unwrap_or(false);
    let game = fields.get("secret", |text| setting::secret(text, rules))?;
    let earlier = earlier_picks(fields, rules)?;
    let pick = fields.get("pick", |text| Ok(text.to_owned()))?;
    let has_moves = pick.is_some() || !earlier.is_empty();

    if kind == Kind::Classic && name.is_none() && !has_moves {
        let open = !["secret", "max", "limit", "difficulty"].into_iter().any(|key| fields.has(key));
        return Ok(Request::Start(Start { rules, game, hints, open }));
    }
    let player = Player { name: name.unwrap_or_default(), hints };
    let Some(mut game) = game else {
        // A new secret would contradict the verdicts that the player has seen.
        return if has_moves { Err(Damage::MovesWithoutSecret) } else { Ok(Request::Draw(rules, player)) };
    };
    for pick in earlier {
        // These are in range, so the only mistakes are a repeat and a pick after the end, which are skipped.
        let _ = game.play(pick);
    }
    let mistake = pick.and_then(|text| notation::play_typed(&mut game, &text).err());
    Ok(Request::Play(game, mistake, player))
}

/// `picked`, with `last` moved or added to its end.
fn earlier_picks(fields: &Fields<'_>, rules: Rules) -> Result<Vec<u64>, Damage> {
    let list = |text: &str| -> Result<Vec<u64>, Fault> {
        let items = text.split(',').filter(|item| !item.trim().is_empty());
        items.map(|item| setting::pick(item, rules).map_err(|_| Fault::NotAListUpTo(rules.max()))).collect()
    };
    let mut picks = fields.get("picked", list)?.unwrap_or_default();
    if let Some(last) = fields.get("last", |text| setting::pick(text, rules))? {
        picks.retain(|&pick| pick != last);
        picks.push(last);
    }
    Ok(picks)
}

fn highlow(fields: &Fields<'_>, name: Name) -> Result<Request, Damage> {
    let mut game = Bisection::new(fields.get("max", setting::highlow_max)?.unwrap_or(DEFAULT_MAX));
    let Some(answers) = fields.get("answers", answers)? else {
        return Ok(Request::Welcome(game, name));
    };
    for answer in answers {
        game.answer(answer);
    }
    Ok(Request::Highlow(game, name))
}

fn switch(text: &str) -> Result<bool, Fault> {
    match text {
        "0" => Ok(false),
        "1" => Ok(true),
        _ => Err(Fault::NotOneOf("0 or 1")),
    }
}

fn answers(text: &str) -> Result<Vec<Answer>, Fault> {
    text.chars().map(|key| notation::answer_for(key).ok_or(Fault::NotOneOf("made of the letters h, l and c"))).collect()
}
