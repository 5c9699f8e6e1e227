//! highlow's pages: the welcome, each guess, and the end.

use super::review;
use crate::game::Mode;
use crate::game::{Answer, Bisection, Stage, Step};
use crate::notation::{self, Name};
use crate::web::html;
use crate::web::link::Link;
use crate::wording::{self, Message, questions::KEYS};

pub fn welcome(game: &Bisection, name: &Name) -> String {
    let ready = html::row(&html::button(&Link::new_highlow(game, name).answers([]), "I'm ready", true));
    let content = format!("{ready}<p>Tell me how each guess did. The answers have access keys: {KEYS}.</p>\n");
    render(game, wording::questions::welcome(game, name), &content)
}

pub fn page(game: &Bisection, name: &Name) -> String {
    let (new_game, steps) = (Link::new_highlow(game, name), game.steps());
    let review = review::of_highlow(game);
    let row = |text: &str, primary: bool| html::row(&html::button(&new_game, text, primary));
    // "New game" comes after the review, clear of a thumb that aims for a choice.
    let choose = |items: String| format!("<ul class=\"answers\">\n{items}</ul>\n{review}{}", row("New game", false));
    let content = match game.stage() {
        Stage::Asking(before) => {
            choose(Answer::ALL.map(|answer| answer_link(&new_game, steps, Step { before, answer })).concat())
        }
        Stage::Contradiction { last, earlier } => {
            choose([Some(last), earlier].into_iter().flatten().map(|step| take_back(&new_game, steps, step)).collect())
        }
        Stage::Found(_) => row("Play again", true) + &review,
    };
    render(game, wording::questions::reply(game, name), &content)
}

fn answer_link(new_game: &Link, steps: &[Step], next: Step) -> String {
    format!(
        "<li><a class=\"button mark {}\" accesskey=\"{}\" href=\"{}\">{}</a></li>\n",
        html::class(next.answer.into()),
        notation::key_of(next.answer),
        new_game.clone().answers(steps.iter().chain([&next])).href(),
        wording::questions::said(next)
    )
}

/// Leads back to the guess that `regretted` answered.
fn take_back(new_game: &Link, steps: &[Step], regretted: Step) -> String {
    let link = new_game.clone().answers(steps.iter().take_while(|&&step| step != regretted));
    format!(
        "<li>{}</li>\n",
        html::button(&link, &format!("Take back “{}”", wording::questions::said(regretted)), false)
    )
}

fn render(game: &Bisection, message: Message, content: &str) -> String {
    let styles = [include_str!("../css/highlow.css"), review::STYLE];
    html::end(html::begin(Some((Mode::Highlow, game.max())), &message, &styles) + content)
}
