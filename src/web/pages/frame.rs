//! What stands around every page: the head, the heading, the verdict and the menu.

use askama::Template;

use super::Visit;
use super::menu::{Menu, Ways};
use crate::game::{Day, Mode};
use crate::notation::date;
use crate::web::html::Block;
use crate::web::link::{Link, Page, Sender};
use crate::web::{Response, html};
use crate::wording::{Language, Message, gap_after, labels, sharing};

pub struct Frame {
    say: Language,
    message: Message,
    menu: Menu,
    heading: String,
    /// The top of the range, under the heading.
    max: Option<u64>,
    day: Option<Day>,
    sender: Option<Sender>,
    /// What the friend who sent the game scored.
    friend: Option<String>,
    /// These two are for search engines and previews, so they hold no secret and no name.
    preview: String,
    description: String,
}

#[derive(Template)]
#[template(path = "frame.html", config = "src/web/askama.toml", blocks = ["head", "top", "foot"])]
struct Framed<'a> {
    say: Language,
    frame: &'a Frame,
    layout: &'a str,
}

impl Frame {
    /// For a page of the game in `here`.
    pub fn of_game(visit: &Visit<'_>, here: &Link, message: Message) -> Self {
        let (say, rules, max) = (visit.say, here.page.rules(), here.page.max().get());
        let heading = labels::title(say, here.page.mode());
        let sender = here.page.sender();
        let day = match &here.page {
            Page::Play(round, _) => round.day,
            Page::AskName(start) | Page::Invitation(start) => start.day(),
            Page::Result(duel) => duel.day,
            _ => None,
        };
        // Their messages tell the scores, and are what a chat should show.
        let is_shared = matches!(here.page, Page::Invitation(_) | Page::Result(_));
        Self {
            say,
            menu: Menu::new(visit, here),
            // Where the range is being chosen, the heading names none, which could disagree with the choice.
            max: (!matches!(here.page, Page::Difficulty(_) | Page::Range(_))).then_some(max),
            day,
            sender,
            friend: match sender {
                Some(Sender::Friend(score)) if !is_shared => Some(sharing::friends(say, score)),
                _ => None,
            },
            preview: rules
                .map_or_else(|| format!("{heading} · {}", say.range(1, max)), |rules| sharing::terms(say, rules, day)),
            description: if is_shared { message.text() } else { say.description() },
            heading,
            message,
        }
    }

    /// For a page that belongs to no one game.
    pub fn of_site(say: Language, menu: Menu, message: Message) -> Self {
        let (heading, preview, description) = (say.site(), say.site(), say.description());
        Self { say, message, menu, heading, max: None, day: None, sender: None, friend: None, preview, description }
    }

    /// The whole page, from the two blocks of its template. `layout` is a class of base.css or game.css.
    pub fn around(&self, layout: &str, styles: &dyn Block, content: &dyn Block) -> Response {
        let frame = Framed { say: self.say, frame: self, layout };
        Response::new(self.say, html::render(&[&frame.as_head(), styles, &frame.as_top(), content, &frame.as_foot()]))
    }
}
