//! From a query to what it asks for. docs/query.md is the format.

use super::fields::{Cause, Damage, Fields};
use super::request::{Attempt, Form, Player, Request, Scope, Session, Settings};
use crate::game::{Bisection, DEFAULT_MAX, Day, Game, Kind, Mode, Occasion, Plan, Rules};
use crate::notation::setting::{self, Fault};
use crate::notation::{self, Name, date};

/// Gives the date, if there is a clock.
pub type Today<'a> = &'a dyn Fn() -> Option<Day>;

#[derive(Clone, Copy, PartialEq)]
enum Page {
    /// The set-up form, to be filled in.
    Setup,
    /// The same form, sent.
    Start,
    Invite,
}

pub fn read(query: &[u8], today: Today<'_>) -> Request {
    let mut fields = Fields::new(query);
    let page = fields.if_readable("page", page);
    let is_under_way = fields.has_any(&["secret", "picked", "last", "pick", "answers"]);
    let is_form = page == Some(Page::Setup) || (page == Some(Page::Start) && !is_under_way);
    if is_form {
        settle_range(&mut fields);
    }
    let settings = settings(&mut fields);

    if let Plan::Picking(rules) = settings.plan
        && !is_under_way
    {
        let read = |text: &str| setting::chosen(text, rules);
        let chosen = if is_form { fields.get("choose", read) } else { fields.if_readable("choose", read) };
        if let Some(game) = chosen.filter(|_| fields.damage.is_empty()) {
            return Request::Chosen(Session { game, player: settings.player, occasion: Occasion::default() });
        }
    }
    if is_form && (page == Some(Page::Setup) || !fields.damage.is_empty()) {
        return form(&fields, settings, Scope::Everything);
    }

    let request = match settings.plan {
        Plan::Picking(rules) => picking(&mut fields, rules, &settings, page == Some(Page::Invite), today),
        Plan::Highlow(max) => highlow(&mut fields, Bisection::new(max), settings.player.clone()),
    };
    fields.damage.into_iter().next().map_or(request, |damage| Request::Damaged(damage, settings))
}

fn settings(fields: &mut Fields<'_>) -> Settings {
    let name = fields.get("name", |text| Ok(Name::new(text))).unwrap_or_default();
    let (plan, hints) = match fields.get("game", setting::mode).unwrap_or(Mode::DEFAULT) {
        Mode::Picking(kind) => {
            let difficulty = if kind == Kind::Classic { fields.get("difficulty", setting::difficulty) } else { None };
            let (max, limit) = (fields.get("max", setting::bound), fields.get("limit", setting::bound));
            (Plan::Picking(Rules::new(kind, difficulty, max, limit)), fields.get("hints", setting::hints))
        }
        Mode::Highlow => {
            let max = fields.get("max", setting::highlow_max).unwrap_or(DEFAULT_MAX);
            // highlow has no hints. It only keeps them for the next game.
            (Plan::Highlow(max), fields.if_readable("hints", setting::hints))
        }
    };
    Settings { plan, player: Player { name, hints: hints.unwrap_or_default() } }
}

fn picking(
    fields: &mut Fields<'_>,
    rules: Rules,
    settings: &Settings,
    is_invitation: bool,
    today: Today<'_>,
) -> Request {
    let player = settings.player.clone();
    let occasion = occasion(fields, rules, today);
    let given = fields.get("secret", |text| setting::secret(text, rules));
    let earlier = earlier_picks(fields, rules.max());
    let pick = fields.get("pick", |text| Ok(text.to_owned()));
    let has_moves = pick.is_some() || !earlier.is_empty();
    let asks_name = rules.kind == Kind::Classic && !has_moves && !fields.has_any(&["name"]);

    let Some(game) = given.or_else(|| occasion.day.filter(|_| !has_moves).map(|day| Game::daily(rules, day))) else {
        if has_moves || is_invitation {
            // A new secret would contradict what the player has seen, or what the friend has played.
            fields.damage.push(Damage { key: "secret", cause: Cause::Missing });
        }
        let is_open = !fields.has_any(&["max", "limit", "difficulty"]);
        return if asks_name {
            form(fields, settings.clone(), Scope::Start { is_open })
        } else {
            Request::Draw(rules, player)
        };
    };
    let mut session = Session { game, player, occasion };
    if is_invitation {
        return Request::Invite(session);
    }
    if asks_name {
        return form(fields, settings.clone(), Scope::NameFor(session));
    }
    for pick in earlier {
        // These are in range, so the only mistakes are a repeat and a pick after the end, which are skipped.
        let _ = session.game.play(pick);
    }
    let is_typed = pick.is_some() && fields.if_readable("typed", setting::switch) == Some(true);
    let mistake = pick.and_then(|text| notation::play_typed(&mut session.game, &text).err());
    Request::Play(session, Attempt { mistake, is_typed })
}

/// `picked`, with `last` moved or added to its end.
fn earlier_picks(fields: &mut Fields<'_>, max: u64) -> Vec<u64> {
    let mut picks = fields.get("picked", |text| setting::picks(text, max)).unwrap_or_default();
    if let Some(last) = fields.get("last", |text| setting::up_to(max, text)) {
        picks.retain(|&pick| pick != last.get());
        picks.push(last.get());
    }
    picks
}

fn occasion(fields: &Fields<'_>, rules: Rules, today: Today<'_>) -> Occasion {
    let day = |text: &str| {
        let day = if text.eq_ignore_ascii_case("today") { today() } else { date::read(text) };
        day.ok_or(Fault::NotOneOf("today or a date"))
    };
    let longest = rules.limit.map_or(rules.max(), |limit| limit.get().min(rules.max()));
    Occasion {
        day: fields.if_readable("day", day),
        beat: fields.if_readable("beat", |text| setting::up_to(longest, text)).map(u64::from),
        helped: fields.if_readable("helped", setting::switch).unwrap_or(false),
    }
}

fn highlow(fields: &mut Fields<'_>, mut game: Bisection, player: Player) -> Request {
    let Some(answers) = fields.get("answers", setting::answers) else {
        return Request::Welcome(game, player);
    };
    answers.into_iter().for_each(|answer| game.answer(answer));
    Request::Highlow(game, player)
}

fn form(fields: &Fields<'_>, settings: Settings, scope: Scope) -> Request {
    let typed = fields.last_text("choose").filter(|_| matches!(scope, Scope::Everything));
    Request::Setup(Form {
        scope,
        difficulty: fields
            .if_readable("difficulty", setting::difficulty)
            .filter(|_| settings.plan.mode() == Mode::CLASSIC),
        settings,
        choose: typed.unwrap_or_default().to_owned(),
        damage: fields.damage.clone(),
    })
}

/// The form sends its range up to three times. A typed one beats a tapped one, and a difficulty beats both.
fn settle_range(fields: &mut Fields<'_>) {
    if fields.if_readable("game", setting::mode) == Some(Mode::CLASSIC) && fields.has_any(&["difficulty"]) {
        fields.set("max", None);
        fields.set("limit", None);
    } else {
        fields.set("max", fields.last_text("max").map(str::to_owned));
    }
}

fn page(text: &str) -> Result<Page, Fault> {
    match text.to_ascii_lowercase().as_str() {
        "setup" => Ok(Page::Setup),
        "start" => Ok(Page::Start),
        "invite" => Ok(Page::Invite),
        _ => Err(Fault::NotOneOf("setup, start or invite")),
    }
}
