//! The pages that say why there is no game, and what to do instead.

use askama::Template;

use super::Visit;
use super::frame::Frame;
use super::menu::Menu;
use crate::game::{Kind, Rules};
use crate::notation::quoted;
use crate::web::Response;
use crate::web::link::{Broken, Cause, Link, Page, Player};
use crate::web::response::HttpStatus;
use crate::wording::{Language, Message, Outcome, labels};

#[derive(Template)]
#[template(path = "error.html", config = "src/web/askama.toml", blocks = ["styles", "content"])]
struct Error {
    say: Language,
    new_game: Option<Link>,
}

/// Its new game has the settings that survived.
pub fn broken(visit: &Visit<'_>, here: &Link, Broken { cause, .. }: &Broken) -> Response {
    let say = visit.say;
    let mut details = vec![say.broken_link_detail()];
    if let Cause::Key { key, text, fault } = cause {
        details.push(say.broken_part(key));
        details.extend(text.as_ref().map(|text| say.broken_value(&quoted(text))));
        details.push(labels::fault(say, fault));
    }
    let new_game = here.page.rules().map_or_else(|| here.to(Page::Welcome(here.page.max())), |rules| here.enter(rules));
    let message = Message::new(Outcome::Mistake, say.broken_link(), details);
    page(say, Menu::new(visit, here), message, Some(new_game)).with_status(HttpStatus::BadRequest)
}

pub fn too_long(visit: &Visit<'_>) -> Response {
    plain(visit, visit.say.too_long(), visit.say.broken_link_detail()).with_status(HttpStatus::UriTooLong)
}

pub fn form_too_long(visit: &Visit<'_>, address: &Link) -> Response {
    go_back(visit, address, visit.say.form_too_long()).with_status(HttpStatus::ContentTooLarge)
}

pub fn form_did_not_arrive(visit: &Visit<'_>, address: &Link) -> Response {
    go_back(visit, address, visit.say.form_did_not_arrive()).with_status(HttpStatus::BadRequest)
}

pub fn wrong_method(visit: &Visit<'_>) -> Response {
    let methods = if visit.takes_post { "GET, HEAD, POST" } else { "GET, HEAD" };
    plain(visit, visit.say.cannot_start(), visit.say.wrong_method(methods)).allowing_only(methods)
}

pub fn no_randomness(visit: &Visit<'_>) -> Response {
    plain(visit, visit.say.cannot_start(), visit.say.no_randomness()).with_status(HttpStatus::ServerError)
}

fn plain(visit: &Visit<'_>, headline: String, detail: String) -> Response {
    let new_game = Link { player: Player::default(), page: Page::new_game(Rules::usual(Kind::Warmer)) };
    let menu = Menu::without_globe(visit, &new_game);
    page(visit.say, menu, Message::new(Outcome::Mistake, headline, [detail]), Some(new_game))
}

/// Only Back has the form's choices, so no button draws the player away from it.
fn go_back(visit: &Visit<'_>, address: &Link, detail: String) -> Response {
    let message = Message::new(Outcome::Mistake, visit.say.cannot_start(), [detail]);
    page(visit.say, Menu::without_globe(visit, address), message, None)
}

fn page(say: Language, menu: Menu, message: Message, new_game: Option<Link>) -> Response {
    let frame = Frame::of_site(say, menu, message);
    let page = Error { say, new_game };
    frame.around("", &page.as_styles(), &page.as_content())
}
