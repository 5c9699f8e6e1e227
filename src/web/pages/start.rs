//! The start of classic, or of a game that was set: the name and, unless the link fixes the game, the difficulty.

use askama::Template;

use super::Visit;
use super::frame::Frame;
use crate::game::{Difficulty, Rules};
use crate::notation::Name;
use crate::notation::setting::Keyword;
use crate::web::Response;
use crate::web::link::{Button, Link, Page, PageKey, Query, Start};
use crate::wording::{Language, Message, Outcome, verdicts};

#[derive(Template)]
#[template(path = "start.html", config = "src/web/askama.toml", blocks = ["styles", "content"])]
struct NameForm<'a> {
    say: Language,
    /// What the form passes on unseen.
    kept: Vec<(String, String)>,
    name: &'a Name,
    /// A teacher has to know whose game is handed in.
    needs_name: bool,
    levels: Vec<Level>,
}

struct Level {
    keyword: &'static str,
    title: String,
    terms: String,
}

pub fn name(visit: &Visit<'_>, here: &Link, start: &Start) -> Response {
    let kept = Query::of(&here.to(start.clone().into_page()));
    let is_entrance = matches!(start, Start::Draw(draw) if !draw.is_from_teacher);
    page(visit, here, verdicts::how_to_play(visit.say, start.rules()), kept, Vec::new()).indexed_if(is_entrance)
}

pub fn difficulty(visit: &Visit<'_>, here: &Link, rules: Rules) -> Response {
    let say = visit.say;
    let kept = Query::of(&here.to(Page::new_game(rules))).with("page", PageKey::Start.keyword());
    // While the difficulty is open, so is the range.
    page(visit, here, [say.start(), say.rule_classic()], kept, levels(say, rules))
        .indexed_if(here.player.name.is_blank())
}

fn page(visit: &Visit<'_>, here: &Link, details: [String; 2], kept: Query, levels: Vec<Level>) -> Response {
    let say = visit.say;
    let needs_name = here.page.is_set();
    let page = NameForm { say, kept: kept.hidden_beside(&["name"]), name: &here.player.name, needs_name, levels };
    let frame = Frame::of_game(visit, here, Message::new(Outcome::Start, say.ready_to_play(), details));
    frame.around("", &page.as_styles(), &page.as_content())
}

/// The difficulties and, if the player came with other rules, those too. The hidden fields hold them.
fn levels(say: Language, current: Rules) -> Vec<Level> {
    let level = |keyword: &'static str, title: String, rules: Rules| {
        let limit = rules.limit().map(|limit| format!(" · {}", say.at_most(limit)));
        Level { keyword, title, terms: say.range(1, rules.max()) + &limit.unwrap_or_default() }
    };
    let title = |difficulty: Difficulty| match difficulty {
        Difficulty::Small => say.difficulty_small(),
        Difficulty::Free => say.difficulty_free(),
        Difficulty::Easy => say.difficulty_easy(),
        Difficulty::Hard => say.difficulty_hard(),
    };
    let mut levels = Vec::from_iter(Difficulty::WORDS.iter().map(|&(word, one)| level(word, title(one), one.rules())));
    if Difficulty::WORDS.iter().all(|(_, one)| one.rules() != current) {
        levels.insert(0, level("", say.difficulty_own(), current));
    }
    levels
}
