//! A game of warmer or classic, in progress or finished.

use askama::Template;
use askama::filters::Safe;

use super::Frame;
use super::bar::Bar;
use super::board::{Board, Cell};
use crate::game::review::Review;
use crate::game::{Coach, Game, Mode, Occasion, Verdict};
use crate::notation::setting::Hints;
use crate::web::html;
use crate::web::link::Link;
use crate::web::request::{Attempt, Session};
use crate::wording::{advice, sharing, verdicts};

#[derive(Template)]
#[template(path = "play.html", config = "src/web/askama.toml")]
struct Play<'a> {
    frame: Frame,
    session: &'a Session,
    game: &'a Game,
    attempt: Attempt,
    board: Option<Board>,
    coach: Option<Coach>,
    review: Option<Review>,
    /// The link of a pick, all but its number.
    to_pick: Safe<String>,
}

pub fn page(mut session: Session, attempt: Attempt) -> String {
    let has_hints = session.player.hints != Hints::Off;
    session.occasion.helped |= has_hints;
    let Session { game, player, occasion } = &session;
    let here = Link::session(&session);
    let to_pick = html::escaped(&here.to_pick().to_string());
    let coach = (has_hints && !game.is_over()).then(|| Coach::new(game.rules(), game.turns()));
    let message = verdicts::reply(game, attempt.mistake, &player.name, *occasion);
    html::render(&Play {
        frame: Frame { occasion: *occasion, ..Frame::new(message, session.settings(), Some(here)) },
        session: &session,
        game,
        attempt,
        board: Board::new(game, coach.as_ref()),
        coach,
        review: game.is_over().then(|| Review::new(game)),
        to_pick,
    })
}

impl Play<'_> {
    /// The focus opens a phone's keyboard, so it goes to the field only for a player who types, or has to.
    fn takes_focus(&self) -> bool {
        self.attempt.is_typed || (self.board.is_none() && self.game.turns().is_empty())
    }

    fn switch_hints(&self) -> Link {
        let mut switched = self.session.clone();
        switched.player.hints = if self.coach.is_some() { Hints::Off } else { Hints::Coach };
        Link::session(&switched)
    }

    fn challenge(&self) -> Link {
        Link::invitation(self.game, Hints::Off, Occasion { beat: self.game.score(), ..self.session.occasion })
    }
}
