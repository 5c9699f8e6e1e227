//! A finished game of warmer or classic: what to share, what to play next, and the review.

use askama::Template;

use super::board::{Board, Cell};
use super::steps::Steps;
use super::{Frame, Visit};
use crate::coach::Review;
use crate::game::{Day, Game, Kind, Score, Verdict};
use crate::notation::setting::When;
use crate::web::address::Address;
use crate::web::query::{Page, Query, Sender};
use crate::web::{Response, html};
use crate::wording::{Language, Message, advice, sharing};

#[derive(Template)]
#[template(path = "ending.html", config = "src/web/askama.toml")]
struct Ending {
    say: Language,
    frame: Frame,
    board: Option<Board>,
    /// What the player copies, line by line, before the address.
    lines: Vec<String>,
    share: Query,
    address: Option<Address>,
    change_difficulty: Query,
    /// If this was today's number.
    yesterday: Option<Query>,
    praise: String,
    lesson: Option<String>,
    steps: Steps,
}

pub fn page(visit: &Visit<'_>, here: Query, game: &Game, mut message: Message) -> Response {
    let (say, review) = (visit.say, Review::new(game));
    let score = Score { guesses: game.winning_count(), had_hints: here.helped };
    message.details.extend(here.helped.then(|| say.you_had_hints()));
    message.details.extend(here.to_beat().map(|friend| sharing::who_did_better(say, score, friend)));
    let today = here.day.and_then(|day| visit.today().filter(|today| When::On(today.day) == day));
    message.details.extend(today.as_ref().map(|today| sharing::wait(say, today.minutes_left)));
    let yesterday = today.and_then(|today| today.day.0.checked_sub(1));
    let form = if game.rules().kind == Kind::Classic { Page::Ask } else { Page::Setup };
    let share = share(&here, score);
    let frame = Frame { is_unfinished: false, ..Frame::of_game(say, message, here) };

    let mut lines =
        vec![sharing::terms(say, frame.here.plan, frame.day()), sharing::mine(say, score), sharing::signs(game)];
    if frame.here.is_set() {
        lines.insert(0, frame.here.player().as_str().to_owned());
    }
    lines.retain(|line| !line.is_empty());

    let page = Ending {
        say,
        board: Board::new(game, None, None),
        lines,
        address: visit.origin.address_of(&share),
        share,
        change_difficulty: frame.here.entrance(frame.here.plan).on_page(form),
        yesterday: yesterday.map(|day| Query { day: Some(When::On(Day(day))), ..frame.here.new_game() }),
        praise: advice::praise(say, game, &review).join(" "),
        lesson: review.chief_lesson().map(|row| advice::lesson(say, row).join(" ")),
        steps: Steps::new(say, game.rules().max(), &review),
        frame,
    };
    Response::new(say, html::render(&page))
}

/// What goes back to whoever sent this game, or else a challenge. It leaves the language to the reader's browser.
fn share(here: &Query, score: Score) -> Query {
    let game = Query { plan: here.plan, hints: here.hints.shown(false), day: here.day, ..Query::default() };
    match here.sender {
        Some(Sender::Chose) => Query { language: None, ..here.clone() },
        Some(Sender::Played(_)) => {
            Query { sender: here.sender, score: Some(score.guesses), helped: score.had_hints, ..game }
                .on_page(Page::Result)
        }
        None => Query { sender: Some(Sender::Played(score)), secret: here.secret, ..game }.on_page(Page::Invite),
    }
}
