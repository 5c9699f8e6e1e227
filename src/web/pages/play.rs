//! A game of warmer or classic: its moves are replayed, and then it is shown.

use askama::Template;
use askama::filters::Safe;

use super::bar::Bar;
use super::board::{Board, Cell};
use super::{Frame, Visit, ending};
use crate::coach::Coach;
use crate::game::{Game, Verdict};
use crate::notation;
use crate::notation::setting::Hints;
use crate::web::query::{PICK, Query, Sender, TYPED};
use crate::web::{Response, html};
use crate::wording::{Language, advice, verdicts};

#[derive(Template)]
#[template(path = "play.html", config = "src/web/askama.toml")]
struct Play<'a> {
    say: Language,
    frame: Frame,
    game: &'a Game,
    board: Option<Board>,
    hint: Option<Hint>,
    is_mistake: bool,
    /// The focus opens a phone's keyboard, so it goes to the field only for a player who types, or has to.
    takes_focus: bool,
    /// The link of a pick, all but its number.
    to_pick: Safe<String>,
    switch_hints: Option<Query>,
    give_up: Query,
}

struct Hint {
    position: String,
    suggestion: Option<u64>,
    caveat: Option<String>,
    bar: Bar,
}

/// A new game, which owes nothing to any game that the link tells of.
pub fn drawn(visit: &Visit<'_>, query: &Query, game: Game) -> Response {
    let fresh = Query { sender: query.is_drawn_for_each.then_some(Sender::Chose), ..query.new_game() };
    page(visit, fresh, game).private().indexed_if(query.player().is_blank() && !query.is_drawn_for_each)
}

pub fn page(visit: &Visit<'_>, query: Query, mut game: Game) -> Response {
    for &pick in &query.picked {
        // These are in range, so the only mistakes are a repeat and a pick after the end, which are skipped.
        let _ = game.play(pick);
    }
    if query.gave_up {
        game.give_up();
    }
    let mistake = query.pick.as_ref().and_then(|text| notation::play_typed(&mut game, text).err());

    let (say, name) = (visit.say, query.player());
    let message = verdicts::reply(say, &game, mistake, &name);
    let here = Query {
        // Hints count from the first guess on, so that a player can still say no to them.
        helped: query.helped || (query.hints.are_shown() && game.count() > 0),
        picked: game.turns().iter().map(|turn| turn.pick).collect(),
        secret: Some(game.secret()),
        day: query.day,
        sender: query.sender,
        gave_up: query.gave_up,
        ..query.new_game()
    };
    if game.is_over() {
        return ending::page(visit, here, &game, message);
    }

    let coach = here.hints.are_shown().then(|| Coach::new(game.rules(), game.turns()));
    let hint = coach.as_ref().map(|coach| hint(say, coach, here.hints));
    let board = Board::new(&game, coach.as_ref(), hint.as_ref().and_then(|hint| hint.suggestion));
    let switched = here.hints.shown(hint.is_none());
    let page = Play {
        say,
        game: &game,
        is_mistake: mistake.is_some(),
        takes_focus: (query.typed && query.pick.is_some()) || (board.is_none() && game.count() == 0),
        to_pick: html::escaped(&Query { pick: Some(String::new()), ..here.clone() }.to_string()),
        switch_hints: (switched != here.hints).then(|| Query { hints: switched, ..here.clone() }),
        give_up: Query { gave_up: true, ..here.clone() },
        frame: Frame::of_game(say, message, here),
        board,
        hint,
    };
    Response::new(say, html::render(&page))
}

fn hint(say: Language, coach: &Coach, hints: Hints) -> Hint {
    let suggestion = (hints == Hints::Coach).then(|| coach.suggestion());
    Hint {
        position: advice::position(say, coach),
        suggestion,
        caveat: suggestion.and_then(|pick| advice::caveat(say, coach.split(pick))),
        bar: Bar::new(coach.rules().max(), Some(coach.span()), coach.last(), None),
    }
}
