//! A game of warmer or classic: the new pick is played, and the game is shown.

use askama::Template;
use askama::filters::Safe;

use super::bar::Scale;
use super::board::{Board, Cell};
use super::frame::Frame;
use super::{Visit, ending, error};
use crate::coach::{Clues, Help, may_need_luck, suggestion};
use crate::game::{Game, Span, Verdict};
use crate::notation;
use crate::web::link::{Draw, Link, Page, Pick, Query, Round, Sender};
use crate::web::{Response, html};
use crate::wording::{Language, Outcome, gap_after, hints, labels, verdicts};

#[derive(Template)]
#[template(path = "play.html", config = "src/web/askama.toml", blocks = ["styles", "content"])]
struct Play<'a> {
    say: Language,
    game: &'a Game,
    board: Option<Board>,
    hint: Option<Hint>,
    is_mistake: bool,
    /// The focus opens a phone's keyboard, so it goes to the field only for a player who types, or has to.
    takes_focus: bool,
    /// What the field's form passes on unseen.
    kept: Vec<(String, String)>,
    /// The link of a pick, all but its number.
    to_pick: Safe<String>,
    switch_hints: Option<Link>,
    /// A set game has none: it would swap the teacher's number unannounced.
    new_game: Option<Link>,
    give_up: Link,
}

struct Hint {
    text: String,
    suggestion: Option<u64>,
    left: Span,
}

pub fn drawn(visit: &Visit<'_>, link: &Link, draw: Draw, random: Option<u64>) -> Response {
    let Some(random) = random else { return error::no_randomness(visit) };
    let round = Round::new(Game::drawn(draw.rules, random), draw.is_from_teacher.then_some(Sender::Teacher));
    page(visit, link, round, None).private().indexed_if(link.player.name.is_blank() && !draw.is_from_teacher)
}

pub fn page(visit: &Visit<'_>, link: &Link, mut round: Round, pick: Option<&Pick>) -> Response {
    let (say, hints) = (visit.say, link.player.hints);
    let mistake = pick.and_then(|pick| notation::play_typed(&mut round.game, &pick.text).err());
    // Hints count from the first guess on, so that a player can still say no to them.
    round.had_hints |= hints.is_on() && round.game.count() > 0;
    let (here, game) = (link.to(Page::Play(round.clone(), None)), &round.game);
    let message = verdicts::reply(say, game, mistake, &here.player.name);
    if game.is_over() {
        return ending::page(visit, &here, &round, message);
    }

    let clues = hints.is_on().then(|| Clues::new(game.rules(), game.turns()));
    let hint = clues.as_ref().map(|clues| hint(say, clues, hints.allowed));
    let board = Board::new(game, clues.as_ref(), hint.as_ref().and_then(|hint| hint.suggestion));
    let has_switched = here.page.is_set() && !round.has_switched;
    let mut switched = here.to(Page::Play(Round { has_switched, ..round.clone() }, None));
    switched.player.hints = hints.switched();
    let mut given_up = round.clone();
    given_up.game.give_up();
    let query = Query::of(&here);
    let page = Play {
        say,
        game,
        is_mistake: mistake.is_some(),
        takes_focus: pick.is_some_and(|pick| pick.is_typed) || (board.is_none() && game.count() == 0),
        kept: query.hidden_beside(&[]),
        to_pick: html::escaped(&query.with("pick", "").to_string()),
        switch_hints: (hints.allowed != Help::Nothing).then_some(switched),
        new_game: (!here.page.is_set()).then(|| round.again(&here.player)),
        give_up: here.to(Page::Play(given_up, None)),
        board,
        hint,
    };
    Frame::of_game(visit, &here, message).around(Board::layout(&page.board), &page.as_styles(), &page.as_content())
}

fn hint(say: Language, clues: &Clues, help: Help) -> Hint {
    let suggestion = (help == Help::Coach).then(|| suggestion(clues));
    Hint { text: hints::hint(say, clues, suggestion), suggestion, left: clues.span() }
}
