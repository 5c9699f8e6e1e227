//! Which page answers a query.

use super::Response;
use super::fields::Damage;
use super::pages::{Visit, error, highlow, languages, play, send, setup, start};
use super::query::{LIMIT, MAX, Page, Query, RANGE, SECRET, Then};
use crate::game::{Game, Kind, Plan, Rules};
use crate::notation::setting::When;

pub fn answer(visit: &Visit<'_>, query: Query, random: impl FnOnce() -> Option<u64>) -> Response {
    // A secret that was typed into the form must not stay in the address bar, or in the history.
    let is_refused = !query.damage.is_empty() || query.must_retype;
    let clean = (query.shows_secret && query.choose.is_none())
        .then(|| if is_refused { query.clone().on_page(Page::Setup) } else { query.entrance(query.plan) });
    let response = page(visit, query, random);
    if let Some(link) = clean { response.see_other(&link) } else { response }
}

fn page(visit: &Visit<'_>, mut query: Query, random: impl FnOnce() -> Option<u64>) -> Response {
    // A form shows what is wrong with its own boxes.
    let is_in_a_box = |damage: &&Damage| query.is_form() && [MAX.name, RANGE.name, LIMIT.name].contains(&damage.key);
    if let Some(damage) = query.damage.iter().find(|damage| !is_in_a_box(damage)) {
        return error::damaged(visit, &query, damage);
    }
    let game = match query.plan {
        Plan::Picking(rules) => settle_secret(visit, &mut query, rules),
        Plan::Highlow(_) => None,
    };
    let is_refused = !query.damage.is_empty() || query.must_retype;
    match (query.page, query.plan, game) {
        _ if query.choose.is_some() => send::chosen(visit, &query),
        (Some(Page::Start), Plan::Picking(_), _) if query.then == Some(Then::Invite) && !is_refused => {
            send::chosen(visit, &query)
        }
        _ if query.lists_languages => languages::page(visit, query),
        (_, Plan::Highlow(_), _) if is_refused || query.page == Some(Page::Setup) => highlow::range(visit, query),
        _ if is_refused || query.page == Some(Page::Setup) => setup::page(visit, query),
        (_, Plan::Highlow(max), _) => highlow::page(visit, &query, max),
        (Some(Page::Result), ..) if query.to_beat().is_some() || query.score.is_some() => send::result(visit, &query),
        (Some(Page::Invite), _, Some(_)) => send::invitation(visit, &query),
        (Some(Page::Invite), _, None) if query.is_drawn_for_each => send::invitation(visit, &query),
        (Some(Page::Invite), _, None) => error::damaged(visit, &query, &Damage::missing(SECRET)),
        (_, Plan::Picking(rules), _) if asks_name(&query, rules) => start::page(visit, &query, rules),
        (_, _, Some(game)) => play::page(visit, query, game),
        (_, Plan::Picking(rules), None) => match random() {
            Some(bits) => play::drawn(visit, &query, Game::drawn(rules, bits)),
            None => error::no_randomness(visit),
        },
    }
}

/// The fresh game that the link's secret or day stands for. The link keeps its day only if that is the secret's.
fn settle_secret(visit: &Visit<'_>, query: &mut Query, rules: Rules) -> Option<Game> {
    let day = query.day.take().and_then(|when| match when {
        When::On(day) => Some(day),
        When::Today => visit.today().map(|today| today.day),
    });
    let daily = day.map(|day| Game::daily(rules, day).secret());
    query.secret = query.secret.or(daily);
    query.day = day.filter(|_| query.secret == daily).map(When::On);
    query.is_drawn_for_each &= query.secret.is_none();
    if query.is_drawn_for_each {
        query.sender = None;
    }
    Game::new(rules, query.secret?)
}

fn asks_name(query: &Query, rules: Rules) -> bool {
    let (is_classic, is_asked) = (rules.kind == Kind::Classic, query.page == Some(Page::Ask));
    !query.has_moves() && if is_classic { is_asked || query.name.is_none() } else { is_asked && query.is_set() }
}
