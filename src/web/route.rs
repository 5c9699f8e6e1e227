//! Which page answers a query.

use super::Response;
use super::fields::Damage;
use super::pages::{Visit, error, highlow, languages, play, send, setup, start};
use super::query::{Page, Query, SECRET};
use crate::game::{Game, Kind, Plan, Rules};
use crate::notation::setting::When;

pub fn answer(visit: &Visit<'_>, mut query: Query, random: impl FnOnce() -> Option<u64>) -> Response {
    if let Some(damage) = query.damage.first().filter(|_| !query.is_form()) {
        return error::damaged(visit, &query, damage);
    }
    let game = match query.plan {
        Plan::Picking(rules) => settle_secret(visit, &mut query, rules),
        Plan::Highlow(_) => None,
    };
    let is_refused = !query.damage.is_empty();
    match (query.page, query.plan, game) {
        _ if query.lists_languages => languages::page(visit, query),
        _ if query.choose.is_some() && !is_refused => send::chosen(visit, &query),
        (Some(Page::Start), ..) if is_refused => setup::refused(visit, query),
        (Some(Page::Setup), ..) => setup::page(visit, query),
        (_, Plan::Highlow(max), _) => highlow::page(visit, &query, max),
        (Some(Page::Result), ..) if query.to_beat().is_some() || query.score.is_some() => send::result(visit, &query),
        (Some(Page::Invite), _, Some(_)) => send::invitation(visit, &query),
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
    Game::new(rules, query.secret?)
}

fn asks_name(query: &Query, rules: Rules) -> bool {
    rules.kind == Kind::Classic && !query.has_moves() && (query.name.is_none() || query.page == Some(Page::Ask))
}
