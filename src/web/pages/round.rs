//! A game of warmer or classic, in progress or finished.

use super::board;
use crate::game::{Mistake, Round};
use crate::web::html::{self, Page};
use crate::web::link::Link;
use crate::web::{Game, Player};
use crate::wording;

pub fn page(round: &Round, mistake: Option<Mistake>, player: &Player) -> String {
    let rules = round.rules();
    let here = Link::round(round, player);
    let has_board = rules.max() <= board::LARGEST;
    let board = if has_board { board::table(round, &here.href_to_pick()) } else { String::new() };
    let new_game = Link::new_round(rules, player);
    let controls = if round.is_over() {
        format!("<p class=\"row\">{}</p>\n", html::button(&new_game, "Play again", true))
    } else {
        let intro =
            if round.turns().is_empty() { format!("<p>{}</p>\n", wording::how_to_play(rules)) } else { String::new() };
        let form = form(&here, rules.max(), mistake.is_some(), !has_board);
        format!("{form}{intro}<p class=\"row\">{}</p>\n", html::button(&new_game, "New game", false))
    };
    Page {
        game: Some((Game::Picking(rules.kind), rules.max())),
        message: wording::reply(round, mistake, &player.name),
        styles: &[include_str!("../css/round.css")],
        // The controls precede the board, so that the keyboard reaches them first. The styles show the board first.
        content: &["<div class=\"side\">\n", &controls, &html::picks(round.turns()), "</div>\n", &board],
    }
    .render()
}

/// The field takes the focus only where there is no board for a phone's keyboard to cover.
fn form(here: &Link, max: u64, is_invalid: bool, takes_focus: bool) -> String {
    format!(
        "<form action=\"?\" class=\"row\">{}\n<label for=\"pick\">Type a guess, 1&nbsp;to&nbsp;{max}</label>\n\
         <input id=\"pick\" name=\"pick\" type=\"text\" inputmode=\"numeric\" autocomplete=\"off\" size=\"5\" \
         aria-describedby=\"verdict\"{}{}>\n<button class=\"button go\">Guess</button>\n</form>\n",
        here.hidden_fields(),
        if is_invalid { " aria-invalid=\"true\"" } else { "" },
        if takes_focus { " autofocus" } else { "" },
    )
}
