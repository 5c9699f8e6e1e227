//! The invitation: one page for sender and friend, whose own address is the thing to send.

use askama::Template;

use super::Frame;
use crate::game::{Occasion, Rules};
use crate::web::html;
use crate::web::link::Link;
use crate::web::request::Session;
use crate::wording::{sharing, verdicts};

#[derive(Template)]
#[template(path = "invite.html", config = "src/web/askama.toml")]
struct Invite {
    frame: Frame,
    rules: Rules,
    play: Link,
}

pub fn page(session: &Session) -> String {
    let (game, hints, occasion) = (&session.game, session.player.hints, session.occasion);
    let settings = session.settings();
    let message = sharing::invitation(settings.plan, occasion);
    let description = message.to_string();
    let here = Link::invitation(game, hints, occasion);
    html::render(&Invite {
        frame: Frame { occasion, description, ..Frame::new(message, settings, Some(here)) },
        rules: game.rules(),
        // The help was the sender's.
        play: Link::rematch(game, hints, Occasion { helped: false, ..occasion }),
    })
}
