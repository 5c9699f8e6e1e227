//! The start of classic, or of a game that was set: the name and, unless the link fixes the game, the difficulty.

use askama::Template;

use super::{Frame, Visit};
use crate::game::{Difficulty, Rules};
use crate::notation::Name;
use crate::notation::setting::Keyword;
use crate::web::query::{DIFFICULTY, NAME, Page, Query, THEN, Then};
use crate::web::{Response, html};
use crate::wording::{Language, Message, Outcome, verdicts};

#[derive(Template)]
#[template(path = "start.html", config = "src/web/askama.toml")]
struct Start {
    say: Language,
    frame: Frame,
    /// What the form passes on unseen.
    kept: Query,
    name: Name,
    levels: Vec<Level>,
}

struct Level {
    keyword: &'static str,
    title: String,
    terms: String,
}

pub fn page(visit: &Visit<'_>, query: &Query, rules: Rules) -> Response {
    let say = visit.say;
    let has_secret = query.secret.is_some();
    let is_fixed = has_secret || query.is_drawn_for_each;
    let offers_levels = !is_fixed && (query.page == Some(Page::Ask) || !query.fixes_plan);
    let game = Query {
        day: query.day,
        sender: query.sender.filter(|_| has_secret),
        secret: query.secret,
        is_drawn_for_each: query.is_drawn_for_each,
        ..query.entrance(query.plan)
    };
    let here = if offers_levels || is_fixed { game.clone().on_page(Page::Ask) } else { game.clone() };
    // While the difficulty is open, so is the range.
    let [task, clues] = verdicts::how_to_play(say, rules);
    let task = if offers_levels { say.start() } else { task };
    let message = Message::new(Outcome::Start, say.ready_to_play(), [task, clues]);
    let page = Start {
        say,
        frame: Frame::of_game(say, message, here),
        kept: Query { name: None, page: offers_levels.then_some(Page::Start), ..game },
        name: query.player(),
        levels: if offers_levels { levels(say, rules) } else { Vec::new() },
    };
    Response::new(say, html::render(&page)).indexed_if(!is_fixed && query.player().is_blank())
}

/// The difficulties and, if the player came with other rules, those too. The hidden fields hold them.
fn levels(say: Language, current: Rules) -> Vec<Level> {
    let level = |keyword: &'static str, title: String, rules: Rules| {
        let limit = rules.limit.map(|limit| format!(" · {}", say.at_most(limit.get())));
        Level { keyword, title, terms: say.range(1, rules.max()) + &limit.unwrap_or_default() }
    };
    let title = |difficulty: Difficulty| match difficulty {
        Difficulty::Small => say.difficulty_small(),
        Difficulty::Free => say.difficulty_free(),
        Difficulty::Easy => say.difficulty_easy(),
        Difficulty::Hard => say.difficulty_hard(),
    };
    let mut levels = Vec::from(Difficulty::ALL.map(|one| level(one.keyword(), title(one), one.rules())));
    if !Difficulty::ALL.map(Difficulty::rules).contains(&current) {
        levels.insert(0, level("", say.difficulty_own(), current));
    }
    levels
}
