//! highlow's pages: the welcome, each guess, and the end.

use super::review;
use crate::game::{Answer, Highlow, Stage, Step};
use crate::notation::{self, Name};
use crate::web::Game;
use crate::web::html::{self, Page};
use crate::web::link::Link;
use crate::wording::{self, Message, highlow::KEYS};

pub fn welcome(game: &Highlow, name: &Name) -> String {
    let ready = html::button(&Link::new_highlow(game, name).answers([]), "I'm ready", true);
    let content = format!(
        "<p class=\"row\">{ready}</p>\n<p>Tell me how each guess did. The answers have access keys: {KEYS}.</p>\n"
    );
    render(game, wording::highlow::welcome(game, name), &[&content])
}

pub fn page(game: &Highlow, name: &Name) -> String {
    let new_game = Link::new_highlow(game, name);
    let steps = game.steps();
    let choices: String = match game.stage() {
        Stage::Asking(before) => {
            Answer::ALL.map(|answer| answer_link(&new_game, steps, Step { before, answer })).concat()
        }
        Stage::Found(_) => String::new(),
        Stage::Contradiction { last, earlier } => {
            [Some(last), earlier].into_iter().flatten().map(|step| take_back(&new_game, steps, step)).collect()
        }
    };
    let choices = if choices.is_empty() { choices } else { format!("<ul class=\"answers\">\n{choices}</ul>\n") };
    let is_found = matches!(game.stage(), Stage::Found(_));
    let again = html::button(&new_game, if is_found { "Play again" } else { "New game" }, is_found);
    let review = review::of_highlow(game, !matches!(game.stage(), Stage::Asking(_)));
    render(game, wording::highlow::reply(game, name), &[&choices, "<p class=\"row\">", &again, "</p>\n", &review])
}

fn answer_link(new_game: &Link, steps: &[Step], next: Step) -> String {
    format!(
        "<li><a class=\"button {}\" accesskey=\"{}\" href=\"{}\">{}</a></li>\n",
        html::class(next.answer.into()),
        notation::key_of(next.answer),
        new_game.clone().answers(steps.iter().chain([&next])).href(),
        wording::highlow::said(next)
    )
}

/// Leads back to the guess that `regretted` answered.
fn take_back(new_game: &Link, steps: &[Step], regretted: Step) -> String {
    let link = new_game.clone().answers(steps.iter().take_while(|&&step| step != regretted));
    format!("<li>{}</li>\n", html::button(&link, &format!("Take back “{}”", wording::highlow::said(regretted)), false))
}

fn render(game: &Highlow, message: Message, content: &[&str]) -> String {
    Page {
        game: Some((Game::Highlow, game.max())),
        message,
        styles: &[include_str!("../css/highlow.css"), review::STYLE],
        content,
    }
    .render()
}
