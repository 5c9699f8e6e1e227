//! A game of warmer or classic, in progress or finished.

use super::{board, review};
use crate::game::{Coach, Mistake, Round, Turn};
use crate::web::html;
use crate::web::link::Link;
use crate::web::{Game, Player};
use crate::wording;

const STYLE: &str = include_str!("../css/round.css");
const COACH_STYLE: &str = include_str!("../css/coach.css");

pub fn page(round: &Round, mistake: Option<Mistake>, player: &Player) -> String {
    let rules = round.rules();
    let has_board = rules.max() <= board::LARGEST;
    let (new_game, here) = (Link::new_round(rules, player), Link::round(round, player));
    let to_pick = here.href_to_pick();
    let coach = (player.hints && !round.is_over()).then(|| Coach::new(rules, round.turns()));

    let message = wording::round::reply(round, mistake, &player.name);
    let styles =
        [STYLE, if coach.is_some() { COACH_STYLE } else { "" }, if round.is_over() { review::STYLE } else { "" }];
    let mut html = html::begin(Some((Game::Picking(rules.kind), rules.max())), &message, &styles);

    // The controls come first, so that a keyboard need not cross the board. The styles show the board first.
    html += "<div class=\"side\">\n";
    if round.is_over() {
        html += &html::row(&html::button(&new_game, "Play again", true));
        html += &review::of_round(round);
        write_picks(&mut html, round);
    } else {
        html.extend(coach.as_ref().map(|coach| advice(coach, round, &to_pick)));
        html += &form(&here, rules.max(), mistake.is_some(), !has_board);
        write_picks(&mut html, round);
        let switch =
            html::button(&here.hints(!player.hints), if player.hints { "Hide hints" } else { "Show hints" }, false);
        html += &html::row(&(switch + &html::button(&new_game, "New game", false)));
    }
    html += "</div>\n";
    if has_board {
        board::write(&mut html, round, coach.as_ref(), &to_pick);
    }
    html::end(html)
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
fn write_picks(html: &mut String, round: &Round) {
    if round.turns().is_empty() {
        return html.extend(["<p>", &wording::round::how_to_play(round.rules()), "</p>\n"]);
    }
    html.push_str("<h2>Your picks</h2>\n<ol class=\"picks\">");
    for &Turn { pick, verdict } in round.turns() {
        let (class, label) = (html::class(verdict), wording::label(verdict));
        html.extend(["<li class=\"mark ", class, "\"><b>", &pick.to_string(), "</b> ", label, "</li>"]);
    }
    html.push_str("</ol>\n");
}
