//! The list of languages, each a link back to the page that the player came from.

use askama::Template;

use super::Visit;
use super::frame::Frame;
use super::menu::Menu;
use crate::web::Response;
use crate::web::link::{Link, Page, Player};
use crate::wording::{Language, Message, Outcome};

#[derive(Template)]
#[template(path = "languages.html", config = "src/web/askama.toml", blocks = ["styles", "content"])]
struct Languages {
    say: Language,
    choices: Vec<(Language, Link)>,
    back: Link,
}

pub fn page(visit: &Visit<'_>, here: &Link, from: &Page) -> Response {
    let say = visit.say;
    let in_language = |language: Language| Link {
        player: Player { language: Some(language), ..here.player.clone() },
        page: from.clone(),
    };
    let choices = Language::all().map(|language| (language, in_language(language))).collect();
    let page = Languages { say, choices, back: here.to(from.clone()) };
    let menu = Menu::new(visit, &page.back);
    let frame = Frame::of_site(say, menu, Message::new(Outcome::Start, say.languages(), []));
    frame.around("", &page.as_styles(), &page.as_content())
}
