//! A finished game of warmer or classic: what to share, what to play next, and the review.

use askama::Template;

use super::Visit;
use super::board::{Board, Cell};
use super::frame::Frame;
use super::share::Share;
use super::steps::Steps;
use crate::coach::Help;
use crate::coach::review::{Mark, example, rows};
use crate::game::{Day, Game, Kind, Mode, Score, Verdict};
use crate::web::link::{Form, Link, Page, Round, Sender};
use crate::web::{Response, html};
use crate::wording::{Language, Message, Outcome, labels, review, sharing};

#[derive(Template)]
#[template(path = "ending.html", config = "src/web/askama.toml", blocks = ["styles", "content"])]
struct Ending {
    say: Language,
    board: Option<Board>,
    share: Share,
    play_again: Link,
    /// A set game offers neither of the next two: the new game would look the same, but could not be handed in.
    is_set: bool,
    change_difficulty: Link,
    /// If this was today's number.
    yesterday: Option<Link>,
    limit: Option<u64>,
    summary: review::Summary,
    steps: Steps,
}

pub fn page(visit: &Visit<'_>, here: &Link, round: &Round, mut message: Message) -> Response {
    let (say, game, rules) = (visit.say, &round.game, round.game.rules());
    let score = Score { finish: game.finish(), had_hints: round.had_hints };
    let today = round.day.and_then(|day| visit.today().filter(|today| today.day == day));
    message.details.extend(round.had_hints.then(|| say.you_had_hints()));
    if let Some(Sender::Friend(friend)) = round.sender {
        message.details.push(sharing::who_did_better(say, score.finish, friend.finish));
    }
    message.details.extend(today.as_ref().map(|today| sharing::wait(say, today.minutes_left)));

    let rows = rows(game);
    let example = example(rules, &rows, round.had_hints && here.player.hints.allowed == Help::Coach);
    let yesterday = today.and_then(|today| today.day.0.checked_sub(1)).map(Day);
    let daily = |day: Day| Round { day: Some(day), ..Round::new(Game::daily(rules, day), None) };
    let change_difficulty = match rules.kind {
        Kind::Classic => here.leave_for(Page::Difficulty(rules)),
        // This form shows the hints, and can change them.
        Kind::Warmer => here.to(Page::Setup(Form::new(rules))),
    };
    let page = Ending {
        say,
        board: Board::new(game, None, None),
        share: Share::new(visit, here, round, score, &rows),
        play_again: round.again(&here.player),
        is_set: here.page.is_set(),
        change_difficulty,
        yesterday: yesterday.map(|day| here.to(Page::Play(daily(day), None))),
        limit: rules.limit(),
        summary: review::summary(say, game, &rows, example),
        steps: Steps::new(say, rules.kind.into(), rules.max(), &rows, example),
    };
    Frame::of_game(visit, here, message).around(Board::layout(&page.board), &page.as_styles(), &page.as_content())
}
