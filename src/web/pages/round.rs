//! A game of warmer or classic, in progress or finished.

use super::{board, review};
use crate::game::{Coach, Mistake, Round, Turn};
use crate::web::html::{self, Page};
use crate::web::link::Link;
use crate::web::{Game, Player};
use crate::wording;

const STYLE: &str = include_str!("../css/round.css");
const COACH_STYLE: &str = include_str!("../css/coach.css");

pub fn page(round: &Round, mistake: Option<Mistake>, player: &Player) -> String {
    let rules = round.rules();
    let has_board = rules.max() <= board::LARGEST;
    let here = Link::round(round, player);
    let to_pick = here.href_to_pick();
    let coach = (player.hints && !round.is_over()).then(|| Coach::new(rules, round.turns()));
    let new_game = Link::new_round(rules, player);

    let (style, side) = if round.is_over() {
        let again = html::row(&html::button(&new_game, "Play again", true));
        (review::STYLE, [again, review::of_round(round), picks(round)].concat())
    } else {
        let (style, switch) = if player.hints { (COACH_STYLE, "Hide hints") } else { ("", "Show hints") };
        let switched = Link::round(round, &Player { hints: !player.hints, ..player.clone() });
        let parts = [
            coach.as_ref().map(|coach| advice(coach, round, &to_pick)).unwrap_or_default(),
            form(&here, rules.max(), mistake.is_some(), !has_board),
            picks(round),
            html::row(&(html::button(&switched, switch, false) + &html::button(&new_game, "New game", false))),
        ];
        (style, parts.concat())
    };
    let board = if has_board { board::table(round, coach.as_ref(), &to_pick) } else { String::new() };
    Page {
        game: Some((Game::Picking(rules.kind), rules.max())),
        message: wording::round::reply(round, mistake, &player.name),
        styles: &[STYLE, style],
        // The controls come first, so that a keyboard need not cross the board. The styles show the board first.
        content: &["<div class=\"side\">\n", &side, "</div>\n", &board],
    }
    .render()
}

fn advice(coach: &Coach, round: &Round, to_pick: &str) -> String {
    let pick = coach.suggestion();
    format!(
        "<p id=\"coach\" class=\"row\"><span><b>Coach:</b> {}{}</span> <a class=\"button\" href=\"{to_pick}{pick}\">Try {pick}</a></p>\n",
        wording::coach::position(coach, round.rules()),
        wording::coach::caveat(coach, pick),
    )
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

/// The picks in order, which is also the key to the board's marks. Until there are any, the rules.
fn picks(round: &Round) -> String {
    if round.turns().is_empty() {
        return format!("<p>{}</p>\n", wording::round::how_to_play(round.rules()));
    }
    let mut list = String::from("<h2>Your picks</h2>\n<ol class=\"picks\">");
    for &Turn { pick, verdict } in round.turns() {
        let (class, label) = (html::class(verdict), wording::label(verdict));
        list.extend(["<li class=\"mark ", class, "\"><b>", &pick.to_string(), "</b> ", label, "</li>"]);
    }
    list + "</ol>\n"
}
