//! From a query to a `Link`. docs/query.md is the format.

use super::fields::Fields;
use super::forms::{self, SetUp};
use super::{Broken, Draw, Link, Page, Pick, Player, Role, Round, Sender, Start, sharing};
use crate::game::{Bisection, DEFAULT_MAX, Day, Difficulty, Game, Kind, Mode, Rules};
use crate::notation::Name;
use crate::notation::setting::{self, Keyword, When};
use crate::wording::Language;

pub struct Reading {
    pub link: Link,
    pub role: Role,
    /// Whether the secret stood in the query, and did not just follow from its day.
    #[cfg_attr(not(feature = "cli"), expect(dead_code, reason = "only the terminal can change a link's range"))]
    pub names_secret: bool,
}

/// `today` is asked only if the query says `day=today`.
pub fn query(query: &[u8], today: &dyn Fn() -> Option<Day>) -> Reading {
    let mut fields = Fields::new(query);
    let mut name = fields.get("name", |text| Ok(Name::new(text))).unwrap_or_default();
    let language = fields.lenient("lang", |text| Ok(Language::find(text))).flatten();
    let mode = fields.get("game", Mode::read).unwrap_or(Mode::Warmer);
    let mut page = match mode {
        Mode::Warmer => picking(&mut fields, Kind::Warmer, today),
        Mode::Classic => picking(&mut fields, Kind::Classic, today),
        Mode::Highlow => highlow(&mut fields),
    };
    // highlow has no hints. It only keeps them for the next game.
    let hints = if mode == Mode::Highlow {
        fields.lenient("hints", setting::hints)
    } else {
        fields.get("hints", setting::hints)
    };
    let role = forms::role(&fields, &page);
    // Whoever is sent these has a name of their own.
    if matches!(page, Page::Invitation(_) | Page::Result(_)) && fields.broken.is_none() {
        name = Name::default();
    }
    let lists_languages = fields.is_on("languages");
    let names_secret = fields.has_any(&["secret", "choose"]);
    if let Some(cause) = fields.broken {
        page = Page::Broken(Box::new(Broken { cause, survivor: page, pairs: fields.pairs }));
    }
    if lists_languages {
        page = Page::Languages(Box::new(page));
    }
    let player = Player { name, language, hints: hints.unwrap_or_default() };
    Reading { link: Link { player, page }, role, names_secret }
}

/// warmer and classic.
fn picking(fields: &mut Fields, kind: Kind, today: &dyn Fn() -> Option<Day>) -> Page {
    if !forms::is_form(fields) {
        let rules = rules(fields, kind);
        return match forms::plain_secret(fields, rules) {
            None => game(fields, rules, today),
            Some(game) => forms::invitation_to(game),
        };
    }
    match forms::set_up(fields, kind) {
        SetUp::Starts(rules) => game(fields, rules, today),
        SetUp::Shows(page) => page,
    }
}

/// The game as it stands, or a page that leads to it.
fn game(fields: &mut Fields, rules: Rules, today: &dyn Fn() -> Option<Day>) -> Page {
    let secret = fields.get("secret", |text| setting::secret(text, rules));
    let picked = picked(fields, rules);
    let pick = fields.get("pick", |text| Ok(text.to_owned()));
    let has_moves = pick.is_some() || !picked.is_empty();
    if has_moves && secret.is_none() {
        // A new secret would contradict what the player has seen.
        fields.report_missing("secret");
    }

    let start = start(fields, rules, secret, today);
    if let Some(page) = sharing::page(fields, &start) {
        return page;
    }
    if !has_moves && let Some(form) = forms::asking_name(fields, &start) {
        return form;
    }
    let Start::Known(mut round) = start else { return start.into_page() };
    for pick in picked {
        // These are in range, so the only mistakes are a repeat and a pick after the end, which are skipped.
        let _ = round.game.play(pick);
    }
    if secret.is_some() && fields.is_on("quit") {
        round.game.give_up();
    }
    round.had_hints = fields.is_on("helped");
    round.has_switched = round.sender == Some(Sender::Teacher) && fields.is_on("switched");
    Page::Play(round, pick.map(|text| Pick { text, is_typed: fields.is_on("typed") }))
}

/// `max` and `limit` override their part of a difficulty.
fn rules(fields: &mut Fields, kind: Kind) -> Rules {
    let usual = forms::difficulty(fields, kind).map_or(Rules::usual(kind), Difficulty::rules);
    usual.with(fields.get("max", setting::up_to_1000), fields.get("limit", setting::up_to_1000))
}

/// The earlier picks, which end in `last`.
fn picked(fields: &mut Fields, rules: Rules) -> Vec<u64> {
    let mut picked = fields.get("picked", |text| setting::picks(text, rules.max())).unwrap_or_default();
    if let Some(last) = fields.get("last", |text| setting::up_to(rules.max(), text)) {
        picked.retain(|&pick| pick != last.get());
        picked.push(last.get());
    }
    picked
}

/// The fresh game that the secret or the day stands for. It keeps the day only if that is the secret's.
fn start(fields: &Fields, rules: Rules, secret: Option<u64>, today: &dyn Fn() -> Option<Day>) -> Start {
    let day = fields.lenient("day", setting::when).and_then(|when| match when {
        When::On(day) => Some(day),
        When::Today => today(),
    });
    let daily = day.map(|day| Game::daily(rules, day).secret());
    let Some(game) = secret.or(daily).and_then(|secret| Game::new(rules, secret)) else {
        return Start::Draw(Draw { rules, is_from_teacher: fields.is_on("each") });
    };
    let sender = sharing::friend(fields, rules).map(Sender::Friend).or(fields.is_on("sent").then_some(Sender::Teacher));
    Start::Known(Round { day: day.filter(|_| daily == Some(game.secret())), ..Round::new(game, sender) })
}

fn highlow(fields: &mut Fields) -> Page {
    if forms::is_form(fields) {
        return forms::highlow(fields);
    }
    let max = fields.get("max", setting::highlow_max).unwrap_or(DEFAULT_MAX);
    match fields.get("answers", setting::answers) {
        Some(answers) => Page::Highlow(Bisection::replayed(max, answers)),
        None => Page::Welcome(max),
    }
}
