//! A game of warmer or classic, in progress or finished.

use askama::Template;
use askama::filters::Safe;

use super::Frame;
use super::board::{Board, Cell};
use super::review::Review;
use crate::game::{Coach, Game, Mistake, Mode, Verdict, review};
use crate::web::html;
use crate::web::link::{Link, Player};
use crate::wording::{self, advice};

#[derive(Template)]
#[template(path = "play.html", config = "src/web/askama.toml")]
struct Play<'a> {
    frame: Frame,
    game: &'a Game,
    is_mistaken: bool,
    board: Option<Board>,
    coach: Option<Coach>,
    review: Option<Review>,
    here: Link,
    /// The link of a pick, all but its number.
    to_pick: Safe<String>,
    switch_hints: Link,
    new_game: Link,
    challenge: Link,
}

pub fn page(game: &Game, mistake: Option<Mistake>, player: &Player) -> String {
    let rules = game.rules();
    let here = Link::game(game, player);
    let coach = (player.hints && !game.is_over()).then(|| Coach::new(rules, game.turns()));
    let message = wording::verdicts::reply(game, mistake, &player.name);
    html::render(&Play {
        frame: Frame { game: Some((Mode::Picking(rules.kind), rules.max())), message },
        game,
        is_mistaken: mistake.is_some(),
        board: Board::new(game, coach.as_ref()),
        coach,
        review: game.is_over().then(|| Review { rows: review::rows(game), max: rules.max() }),
        to_pick: html::escaped(&here.to_pick().to_string()),
        switch_hints: here.clone().hints(!player.hints),
        here,
        new_game: Link::new_game(rules, player),
        challenge: Link::rules(rules).secret(Some(game)),
    })
}
