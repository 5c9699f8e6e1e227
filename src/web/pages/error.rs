//! The pages that say why there is no game, and lead to a new one.

use askama::Template;

use super::{Frame, Visit};
use crate::notation::quoted;
use crate::web::fields::{Cause, Damage};
use crate::web::query::Query;
use crate::web::response::HttpStatus;
use crate::web::{Response, html};
use crate::wording::{Language, Message, Outcome};

#[derive(Template)]
#[template(path = "error.html", config = "src/web/askama.toml")]
struct Error {
    say: Language,
    frame: Frame,
}

/// Its new game has the settings that survived.
pub fn damaged(visit: &Visit<'_>, query: &Query, damage: &Damage) -> Response {
    let say = visit.say;
    let mut details = vec![say.broken_link_detail(), say.broken_part(damage.key)];
    if let Cause::Value { text, .. } = &damage.cause {
        details.push(say.broken_value(&quoted(text)));
    }
    details.push(cause(say, &damage.cause));
    page(say, HttpStatus::BadRequest, say.broken_link(), details, query.entrance(query.plan))
}

pub fn cause(say: Language, cause: &Cause) -> String {
    match cause {
        Cause::Value { fault, .. } => say.fault(fault),
        Cause::TwoValues => say.fault_twice(),
        Cause::Missing => say.fault_missing(),
    }
}

pub fn too_long(&Visit { say, .. }: &Visit<'_>) -> Response {
    page(say, HttpStatus::UriTooLong, say.too_long(), vec![say.broken_link_detail()], Query::default())
}

pub fn wrong_method(&Visit { say, .. }: &Visit<'_>) -> Response {
    page(say, HttpStatus::MethodNotAllowed, say.cannot_start(), vec![say.wrong_method()], Query::default())
}

pub fn no_randomness(&Visit { say, .. }: &Visit<'_>) -> Response {
    page(say, HttpStatus::ServerError, say.cannot_start(), vec![say.no_randomness()], Query::default())
}

fn page(say: Language, code: HttpStatus, headline: String, details: Vec<String>, new_game: Query) -> Response {
    let frame = Frame::new(say, Message::new(Outcome::Mistake, headline, details), new_game);
    Response::new(say, html::render(&Error { say, frame })).with_status(code)
}
