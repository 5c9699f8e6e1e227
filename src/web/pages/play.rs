//! A game of warmer or classic, in progress or finished.

use super::{board, review};
use crate::game::Mode;
use crate::game::{Coach, Game, Mistake, Turn};
use crate::web::html;
use crate::web::link::Link;
use crate::web::link::Player;
use crate::wording;

const STYLE: &str = include_str!("../css/round.css");
const COACH_STYLE: &str = include_str!("../css/coach.css");

pub fn page(game: &Game, mistake: Option<Mistake>, player: &Player) -> String {
    let rules = game.rules();
    let has_board = rules.max() <= board::LARGEST;
    let (new_game, here) = (Link::new_game(rules, player), Link::game(game, player));
    let to_pick = here.href_to_pick();
    let coach = (player.hints && !game.is_over()).then(|| Coach::new(rules, game.turns()));

    let message = wording::verdicts::reply(game, mistake, &player.name);
    let styles =
        [STYLE, if coach.is_some() { COACH_STYLE } else { "" }, if game.is_over() { review::STYLE } else { "" }];
    let mut html = html::begin(Some((Mode::Picking(rules.kind), rules.max())), &message, &styles);

    // The controls come first, so that a keyboard need not cross the board. The styles show the board first.
    html += "<div class=\"side\">\n";
    if game.is_over() {
        html += &html::row(&html::button(&new_game, "Play again", true));
        html += &review::of_game(game);
        write_picks(&mut html, game);
    } else {
        html.extend(coach.as_ref().map(|coach| advice(coach, game, &to_pick)));
        html += &form(&here, rules.max(), mistake.is_some(), !has_board);
        write_picks(&mut html, game);
        let switch =
            html::button(&here.hints(!player.hints), if player.hints { "Hide hints" } else { "Show hints" }, false);
        html += &html::row(&(switch + &html::button(&new_game, "New game", false)));
    }
    html += "</div>\n";
    if has_board {
        board::write(&mut html, game, coach.as_ref(), &to_pick);
    }
    html::end(html)
}

fn advice(coach: &Coach, game: &Game, to_pick: &str) -> String {
    let pick = coach.suggestion();
    format!(
        "<p id=\"coach\" class=\"row\"><span><b>Coach:</b> {}{}</span> <a class=\"button\" href=\"{to_pick}{pick}\">Try {pick}</a></p>\n",
        wording::advice::position(coach, game.rules()),
        wording::advice::caveat(coach, pick),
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
fn write_picks(html: &mut String, game: &Game) {
    if game.turns().is_empty() {
        return html.extend(["<p>", &wording::verdicts::how_to_play(game.rules()), "</p>\n"]);
    }
    html.push_str("<h2>Your picks</h2>\n<ol class=\"picks\">");
    for &Turn { pick, verdict } in game.turns() {
        let (class, label) = (html::class(verdict), wording::label(verdict));
        html.extend(["<li class=\"mark ", class, "\"><b>", &pick.to_string(), "</b> ", label, "</li>"]);
    }
    html.push_str("</ol>\n");
}
