//! The list of languages, each a link back to the page that the player came from.

use askama::Template;

use super::{Frame, Visit};
use crate::web::query::Query;
use crate::web::{Response, html};
use crate::wording::{Language, Message, Outcome};

#[derive(Template)]
#[template(path = "languages.html", config = "src/web/askama.toml")]
struct Languages {
    say: Language,
    frame: Frame,
    choices: Vec<(Language, Query)>,
}

pub fn page(visit: &Visit<'_>, query: Query) -> Response {
    let (say, back) = (visit.say, Query { lists_languages: false, ..query });
    let choices =
        Language::all().map(|language| (language, Query { language: Some(language), ..back.clone() })).collect();
    let frame = Frame {
        is_unfinished: back.secret.is_some() || back.answers.is_some(),
        ..Frame::new(say, Message::new(Outcome::Start, say.choose_language(), []), back)
    };
    Response::new(say, html::render(&Languages { say, frame, choices }))
}
