//! The two pages whose own address is the thing to send: an invitation, and the result that comes back.

use std::fmt::Write;

use askama::Template;
use fast_qr::{ECL, QRBuilder};

use super::Visit;
use super::frame::Frame;
use crate::game::Kind;
use crate::web::address::Address;
use crate::web::link::{Duel, Link, Page, Sender, Start};
use crate::web::{Response, html};
use crate::wording::{Language, Message, Outcome, join, labels, sharing, verdicts};

#[derive(Template)]
#[template(path = "send.html", config = "src/web/askama.toml", blocks = ["styles", "content"])]
struct Shared {
    say: Language,
    /// The one button, with its label.
    play: (String, Link),
    notes: Vec<String>,
    is_invitation: bool,
    address: Option<Address>,
    code: Option<Dots>,
}

/// A QR code, as the width of its square and the path of its dark dots.
struct Dots {
    width: usize,
    path: String,
}

pub fn invitation(visit: &Visit<'_>, here: &Link, start: &Start) -> Response {
    let (say, rules) = (visit.say, start.rules());
    let detail = match (start.sender(), start) {
        (Some(Sender::Friend(score)), _) => sharing::friends(say, score),
        (_, Start::Known(_)) => say.number_is_set(),
        (_, Start::Draw(_)) => say.number_each(),
    };
    let asks_name = rules.kind == Kind::Classic || here.page.is_set();
    let play = if asks_name { Page::AskName(start.clone()) } else { start.clone().into_page() };
    let hints = join([say.hints_chosen(), labels::hints(say, here.player.hints)]);
    let notes = vec![sharing::terms(say, rules, start.day()), hints, join(verdicts::how_to_play(say, rules))];
    page(visit, here, Message::new(Outcome::Start, say.invitation(), [detail]), (say.play(), here.to(play)), notes)
}

pub fn result(visit: &Visit<'_>, here: &Link, duel: &Duel) -> Response {
    let say = visit.say;
    let play = (say.challenge_back(), here.enter(duel.rules));
    let notes = vec![sharing::terms(say, duel.rules, duel.day)];
    page(visit, here, sharing::result(say, duel.first, duel.second), play, notes)
}

fn page(visit: &Visit<'_>, here: &Link, message: Message, play: (String, Link), notes: Vec<String>) -> Response {
    let (say, address) = (visit.say, visit.origin.address_of(here));
    let code = address.as_ref().and_then(|address| code(&address.text));
    let page = Shared { say, play, notes, is_invitation: matches!(here.page, Page::Invitation(_)), address, code };
    Frame::of_game(visit, here, message).around("halves", &page.as_styles(), &page.as_content())
}

fn code(text: &str) -> Option<Dots> {
    // A scanner needs this many light dots around the code.
    const MARGIN: usize = 4;
    // With more bytes the dots are too small to scan from a projector, and slow to work out.
    const LONGEST: usize = 300;
    if text.len() > LONGEST {
        return None;
    }
    let code = QRBuilder::new(text).ecl(ECL::M).build().ok()?;
    let (width, mut path) = (code.size, String::new());
    for place in (0..width * width).filter(|&place| code.data[place].value()) {
        // A String takes every write.
        let _ = write!(path, "M{} {}h1v1h-1", MARGIN + place % width, MARGIN + place / width);
    }
    Some(Dots { width: width + 2 * MARGIN, path })
}
