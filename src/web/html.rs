//! What every page is made of: the frame around it, and verdicts as markup.

use html_escape::encode_text;

use super::link::Link;
use crate::game::{Kind, Mode, Verdict};
use crate::wording::{Message, Tone};

/// Enough bytes for any ordinary page and its headers.
const ROOM: usize = 24 * 1024;

/// The empty icon keeps browsers from making a second request for one.
const HEAD: &str = r#"<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width,initial-scale=1">
<link rel="icon" href="data:,">
"#;

/// A page up to its verdict. The caller appends its content, and calls [`end`].
/// One buffer serves throughout, since fresh memory is most of what a CGI process pays for.
///
/// `game` has the top of its range; an error page belongs to no game. `styles`
/// is what the page needs besides base.css, so that none carries styles it never uses.
pub fn begin(game: Option<(Mode, u64)>, message: &Message, styles: &[&str]) -> String {
    let (heading, range) = match game {
        Some((game, max)) => (title_and_pitch(game).0, format!(" <small>1 to {max}</small>")),
        None => ("Guess", String::new()),
    };
    let headline = &encode_text(&message.headline);
    let body = message.body();
    let [before, name, after] = &body.each_ref().map(encode_text);

    let mut html = String::with_capacity(ROOM);
    html.push_str(HEAD);
    html.extend(["<title>", headline, " ", before, name, after, " · ", heading, "</title>\n"]);
    html.extend(["<style>\n", include_str!("css/base.css")]);
    html.extend(styles.iter().copied());
    html.extend(["</style>\n</head>\n<body>\n<main>\n<h1>", heading, &range, "</h1>\n"]);
    html.extend(["<p id=\"verdict\" class=\"", tone_class(message.tone), "\">"]);
    html.extend(["<strong>", headline, "</strong> <span>", before]);
    if !name.is_empty() {
        // Set apart, a name can neither turn the text around it nor outgrow the verdict.
        html.extend(["<bdi>", name, "</bdi>"]);
    }
    html + after + "</span></p>\n"
}

/// Closes a page with the way to each game.
pub fn end(mut html: String) -> String {
    html.push_str("</main>\n<nav aria-label=\"Games\"><ul>");
    for game in Mode::ALL {
        let (title, pitch) = title_and_pitch(game);
        html.extend(["<li><a href=\"", &Link::entrance(game).href(), "\"><b>", title, "</b> ", pitch, "</a></li>"]);
    }
    html + "</ul></nav>\n</body>\n</html>\n"
}

fn title_and_pitch(game: Mode) -> (&'static str, &'static str) {
    match game {
        Mode::Picking(Kind::Warmer) => ("Warmer", "Hot and cold clues"),
        Mode::Picking(Kind::Classic) => ("Classic", "Higher or lower"),
        Mode::Highlow => ("Highlow", "I guess your number"),
    }
}

fn tone_class(tone: Tone) -> &'static str {
    match tone {
        Tone::Plain => "plain",
        Tone::Rated(verdict) => class(verdict),
        Tone::Problem => "problem",
        Tone::Lost => "lost",
    }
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
