//! The two pages whose own address is the thing to send: an invitation, and the result that comes back.

use askama::Template;
use qrcode::{Color, EcLevel, QrCode};

use super::{Frame, Visit, error};
use crate::game::{Plan, Score};
use crate::web::address::Address;
use crate::web::fields::Damage;
use crate::web::query::{BEAT, Page, Query, SCORE, Sender};
use crate::web::{Response, html};
use crate::wording::{Language, Message, Outcome, sharing, verdicts};

#[derive(Template)]
#[template(path = "send.html", config = "src/web/askama.toml")]
struct Shared {
    say: Language,
    frame: Frame,
    /// The one button, with its label.
    play: (String, Query),
    notes: Vec<String>,
    address: Option<Address>,
    code: Option<Dots>,
}

/// A QR code, as the width of its square and the path of its dark dots.
struct Dots {
    width: usize,
    path: String,
}

/// A redirect, since a secret that was chosen in plain has to leave the address bar. With none, everyone gets their own.
pub fn chosen(visit: &Visit<'_>, query: &Query) -> Response {
    let game = Query { secret: query.choose, name: None, ..query.entrance(query.plan) };
    let link = Query { sender: query.choose.map(|_| Sender::Chose), is_drawn_for_each: query.choose.is_none(), ..game }
        .on_page(Page::Invite);
    invitation(visit, &link).see_other(&link)
}

pub fn invitation(visit: &Visit<'_>, query: &Query) -> Response {
    let say = visit.say;
    let play = Query { secret: query.secret, is_drawn_for_each: query.is_drawn_for_each, ..without_player(query) };
    let mut frame =
        Frame::of_game(say, Message::new(Outcome::Start, say.invitation(), []), play.clone().on_page(Page::Invite));
    frame.message.details.push(
        frame
            .friend
            .take()
            .unwrap_or_else(|| if query.is_drawn_for_each { say.number_each() } else { say.number_is_set() }),
    );
    let mut notes = vec![sharing::terms(say, query.plan, frame.day())];
    if let Plan::Picking(rules) = query.plan {
        notes.push(verdicts::how_to_play(say, rules).join(" "));
    }
    // A game that is sent back has to say whose it is.
    let play = if play.is_set() { play.on_page(Page::Ask) } else { play };
    page(visit, frame, (say.play(), play), notes)
}

pub fn result(visit: &Visit<'_>, query: &Query) -> Response {
    let (Some(first), Some(guesses)) = (query.to_beat(), query.score) else {
        let key = if query.score.is_none() { SCORE } else { BEAT };
        return error::damaged(visit, query, &Damage::missing(key));
    };
    let say = visit.say;
    let message = sharing::result(say, first, Score { guesses, had_hints: query.helped });
    let here = Query { score: query.score, helped: query.helped, ..without_player(query) }.on_page(Page::Result);
    let frame = Frame { friend: None, ..Frame::of_game(say, message, here) };
    let notes = vec![sharing::terms(say, query.plan, frame.day())];
    let play = (say.challenge_back(), frame.here.entrance(query.plan));
    page(visit, frame, play, notes)
}

/// Whoever follows the link has a name of their own.
fn without_player(query: &Query) -> Query {
    Query { name: None, day: query.day, sender: query.sender, ..query.entrance(query.plan) }
}

fn page(visit: &Visit<'_>, frame: Frame, play: (String, Query), notes: Vec<String>) -> Response {
    let address = visit.origin.address_of(&frame.here);
    let code = address.as_ref().and_then(|address| code(&address.text));
    let frame = Frame { description: frame.message.text(), ..frame };
    Response::new(visit.say, html::render(&Shared { say: visit.say, frame, play, notes, address, code }))
}

fn code(text: &str) -> Option<Dots> {
    // A scanner needs this many light dots around the code.
    const MARGIN: usize = 4;
    let code = QrCode::with_error_correction_level(text, EcLevel::M).ok()?;
    let (width, colors) = (code.width(), code.into_colors());
    let dark = (0..colors.len()).filter(|&place| colors[place] == Color::Dark);
    let path = dark.map(|place| format!("M{} {}h1v1h-1", MARGIN + place % width, MARGIN + place / width)).collect();
    Some(Dots { width: width + 2 * MARGIN, path })
}
