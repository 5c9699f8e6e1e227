//! What every page is made of: the frame around it, and verdicts as markup.

use html_escape::encode_text;

use super::Game;
use super::link::Link;
use crate::game::{Kind, Verdict};
use crate::wording::{Message, Tone};

/// One page. Its markup is escaped already; its message is plain text.
pub struct Page<'a> {
    /// The game and the top of its range. An error page belongs to no game.
    pub game: Option<(Game, u64)>,
    pub message: Message,
    /// What the page needs besides base.css, so that none carries styles it never uses.
    pub styles: &'a [&'a str],
    pub content: &'a [&'a str],
}

impl Page<'_> {
    pub fn render(&self) -> String {
        let (heading, range) = match self.game {
            Some((game, max)) => (title_and_pitch(game).0, format!(" <small>1 to {max}</small>")),
            None => ("Guess", String::new()),
        };
        let mut html = String::with_capacity(8192 + self.content.iter().map(|part| part.len()).sum::<usize>());
        html.extend([
            "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n",
            "<meta name=\"viewport\" content=\"width=device-width,initial-scale=1\">\n",
            // Without an icon of our own, browsers make a second request for one.
            "<link rel=\"icon\" href=\"data:,\">\n",
            &format!("<title>{} · {heading}</title>\n", encode_text(&self.message.to_string())),
            "<style>\n",
            include_str!("css/base.css"),
        ]);
        html.extend(self.styles.iter().copied());
        html.extend(["</style>\n</head>\n<body>\n<main>\n<h1>", heading, &range, "</h1>\n", &self.verdict()]);
        html.extend(self.content.iter().copied());
        html.extend(["</main>\n", &navigation(), "</body>\n</html>\n"]);
        html
    }

    fn verdict(&self) -> String {
        let class = match self.message.tone {
            Tone::Plain => "plain",
            Tone::Rated(verdict) => class(verdict),
            Tone::Problem => "problem",
            Tone::Lost => "lost",
        };
        let headline = encode_text(&self.message.headline);
        let [before, name, after] = self.message.body().map(|text| encode_text(&text).into_owned());
        let name = if name.is_empty() { name } else { format!("<bdi>{name}</bdi>") };
        format!(
            "<p id=\"verdict\" class=\"{class}\"><strong>{headline}</strong> <span>{before}{name}{after}</span></p>\n"
        )
    }
}

fn title_and_pitch(game: Game) -> (&'static str, &'static str) {
    match game {
        Game::Picking(Kind::Warmer) => ("Warmer", "Hot and cold clues"),
        Game::Picking(Kind::Classic) => ("Classic", "Higher or lower"),
        Game::Highlow => ("Highlow", "I guess your number"),
    }
}

fn navigation() -> String {
    let links = Game::ALL.map(|game| {
        let (title, pitch) = title_and_pitch(game);
        format!("<li><a href=\"{}\"><b>{title}</b> {pitch}</a></li>", Link::entrance(game).href())
    });
    format!("<nav aria-label=\"Games\"><ul>{}</ul></nav>\n", links.concat())
}

/// The class that gives a verdict its colour and, with the class `mark`, its sign.
pub fn class(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Correct => "won",
        Verdict::Miss => "miss",
        Verdict::Warmer => "warm",
        Verdict::Colder => "cold",
        Verdict::TooHigh => "high",
        Verdict::TooLow => "low",
    }
}

/// A link that looks like a button. The `primary` one is the obvious next step.
pub fn button(link: &Link, text: &str, primary: bool) -> String {
    format!("<a class=\"button{}\" href=\"{}\">{text}</a>\n", if primary { " go" } else { "" }, link.href())
}

/// Buttons side by side, filling the width.
pub fn row(buttons: &str) -> String {
    format!("<p class=\"row\">{buttons}</p>\n")
}
