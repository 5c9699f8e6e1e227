//! What a finished game offers to send: it goes back to whoever sent the game, or else it is a challenge.

use super::Visit;
use crate::coach::Hints;
use crate::coach::review::Row;
use crate::game::Score;
use crate::notation::Name;
use crate::web::address::Address;
use crate::web::link::{Duel, Link, Page, Player, Round, Sender, Start};
use crate::wording::sharing;

pub struct Share {
    /// Its heading, and the button that leads there.
    pub title: String,
    /// What the player copies, line by line, before the address.
    pub lines: Vec<String>,
    /// It leaves the language to the reader's browser.
    pub link: Link,
    pub address: Option<Address>,
    /// The label of the page that the link opens. A game that is handed in has none, since that is this page.
    pub page: Option<String>,
}

impl Share {
    pub fn new(visit: &Visit<'_>, here: &Link, round: &Round, score: Score, rows: &[Row]) -> Self {
        let (say, rules, day) = (visit.say, round.game.rules(), round.day);
        let guesses = if here.page.is_set() { sharing::counts(say, rows) } else { sharing::signs(&round.game) };
        let mut lines = vec![sharing::terms(say, rules, day), sharing::mine(say, score), guesses];
        let hints = Hints::new(here.player.hints.allowed, false);
        let for_friend = |page: Page| Link { player: Player { name: Name::default(), language: None, hints }, page };
        let (title, page, link) = match round.sender {
            Some(Sender::Teacher) => {
                lines.insert(0, here.player.name.as_str().to_owned());
                let player = Player { language: None, ..here.player.clone() };
                (say.hand_in(), None, Link { player, page: here.page.clone() })
            }
            Some(Sender::Friend(first)) => {
                let duel = Duel { rules, day, first, second: score };
                (say.send_back(), Some(say.open_result()), for_friend(Page::Result(duel)))
            }
            None => {
                let challenge = Round { day, ..Round::new(round.game.restarted(), Some(Sender::Friend(score))) };
                (say.challenge(), Some(say.open_invitation()), for_friend(Page::Invitation(Start::Known(challenge))))
            }
        };
        lines.retain(|line| !line.is_empty());
        Self { title, lines, address: visit.origin.address_of(&link), link, page }
    }
}
