//! A finished game of warmer or classic: what to share, what to play next, and the review.

use askama::Template;

use super::Visit;
use super::board::{Board, Cell};
use super::frame::Frame;
use super::steps::Steps;
use crate::coach::{Hints, Review};
use crate::game::{Day, Game, Kind, Score, Verdict};
use crate::notation::Name;
use crate::web::address::Address;
use crate::web::link::{Duel, Form, Link, Page, Player, Round, Sender, Start};
use crate::web::{Response, html};
use crate::wording::{Language, Message, Outcome, advice, join, labels, sharing};

#[derive(Template)]
#[template(path = "ending.html", config = "src/web/askama.toml", blocks = ["styles", "content"])]
struct Ending {
    say: Language,
    board: Option<Board>,
    /// What the player copies, line by line, before the address.
    lines: Vec<String>,
    /// The link to send, with its label.
    share: (String, Link),
    address: Option<Address>,
    is_handed_in: bool,
    play_again: Link,
    change_difficulty: Link,
    /// If this was today's number.
    yesterday: Option<Link>,
    limit: Option<u64>,
    praise: String,
    tally: Option<String>,
    lesson: Option<String>,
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

    let (share, review) = (share(say, here, round, score), Review::new(game));
    let name = share.1.player.name.as_str().to_owned();
    let lines = [name, sharing::terms(say, rules, round.day), sharing::mine(say, score), sharing::signs(game)];
    let yesterday = today.and_then(|today| today.day.0.checked_sub(1)).map(Day);
    let daily = |day: Day| Round { day: Some(day), ..Round::new(Game::daily(rules, day), None) };
    let form = if rules.kind == Kind::Classic { Page::Difficulty(rules) } else { Page::Setup(Form::new(rules)) };
    let page = Ending {
        say,
        board: Board::new(game, None, None),
        lines: lines.into_iter().filter(|line| !line.is_empty()).collect(),
        address: visit.origin.address_of(&share.1),
        share,
        is_handed_in: round.sender == Some(Sender::Teacher),
        play_again: here.to(Page::new_game(rules)),
        change_difficulty: here.to(form),
        yesterday: yesterday.map(|day| here.to(Page::Play(daily(day), None))),
        limit: rules.limit(),
        praise: join(advice::praise(say, game, &review)),
        tally: advice::tally(say, &review),
        lesson: review.chief_lesson().map(|row| join(advice::lesson(say, row))),
        steps: Steps::new(say, rules.max(), &review),
    };
    Frame::of_game(say, here, message).around(Board::layout(&page.board), &page.as_styles(), &page.as_content())
}

/// What goes back to whoever sent this game, or else a challenge. It leaves the language to the reader's browser.
fn share(say: Language, here: &Link, round: &Round, score: Score) -> (String, Link) {
    let (rules, day) = (round.game.rules(), round.day);
    let stranger =
        Player { name: Name::default(), language: None, hints: Hints::new(here.player.hints.allowed, false) };
    let (label, player, page) = match round.sender {
        Some(Sender::Teacher) => (say.this_game(), Player { language: None, ..here.player.clone() }, here.page.clone()),
        Some(Sender::Friend(first)) => {
            (say.send_back(), stranger, Page::Result(Duel { rules, day, first, second: score }))
        }
        None => {
            let challenge = Round { day, ..Round::new(round.game.restarted(), Some(Sender::Friend(score))) };
            (say.challenge(), stranger, Page::Invitation(Start::Known(challenge)))
        }
    };
    (label, Link { player, page })
}
