//! The game of warmer or colder at its smallest: a whole CGI program, to read before the real one.
//! A web server runs such a program once for each request, and sends what it prints to the browser.
//! It stores nothing. Each link holds the whole game, and opens it in the real program too.

use std::collections::HashMap;
use std::io::{self, Write};

use rand::{TryRng, rngs::SysRng};

const MAX: u64 = 100;
/// A link holds the secret times this, so that nobody reads it by accident.
const MASK: u64 = 34510;

fn main() -> io::Result<()> {
    // The web server hands over the query: what follows the ? in the address.
    let query = std::env::var_os("QUERY_STRING").unwrap_or_default();
    io::stdout().write_all(respond(query.as_encoded_bytes()).as_bytes())
}

/// The headers, a blank line, and the page.
pub fn respond(query: &[u8]) -> String {
    let (status, body) = match play(query) {
        Ok(body) => ("200 OK", body),
        Err(cause) => ("400 Bad Request", format!("<p id=\"verdict\">{cause}</p>")),
    };
    let headers = format!("Status: {status}\r\nContent-Type: text/html\r\nCache-Control: private, no-cache\r\n");
    format!("{headers}\r\n<!DOCTYPE html>\n<title>Guess</title>\n{body}\n<p><a href=\"?\">New game</a></p>\n")
}

fn play(query: &[u8]) -> Result<String, &'static str> {
    // 1. Read the query, as in last=30&picked=50,30&secret=1449420&pick=41.
    let keys: HashMap<String, String> = url::form_urlencoded::parse(query).into_owned().collect();
    let value = |key: &str| keys.get(key).map_or("", String::as_str);
    let earlier = value("picked").split(',').chain([value("last")]).filter(|text| !text.is_empty());
    let picked: Option<Vec<u64>> = earlier.map(number).collect();
    let mut picked = picked.ok_or("The picked numbers in this link are broken.")?;
    // The list usually ends in the last pick already.
    picked.dedup();
    let last = picked.last().copied();

    // 2. Unmask the secret, or draw one for a new game.
    let secret = if picked.is_empty() && value("secret").is_empty() && value("pick").is_empty() {
        1 + SysRng.try_next_u64().map_err(|_| "I could not draw a number.")? % MAX
    } else {
        unmask(value("secret")).ok_or("The secret in this link is broken.")?
    };

    // 3. Rate the pick.
    let message = match number(value("pick")) {
        _ if picked.contains(&secret) => "The game is over.",
        None => "Choose a number from 1 to 100.",
        Some(pick) if picked.contains(&pick) => "You already tried that. Guess again.",
        Some(pick) => {
            picked.push(pick);
            judge(secret, last, pick)
        }
    };
    Ok(format!("<p id=\"verdict\">{message}</p>\n{}", table(secret, &picked)))
}

/// The one rule of the game. `last` is the pick just before this one, and a tie is colder.
pub fn judge(secret: u64, last: Option<u64>, pick: u64) -> &'static str {
    match last {
        _ if pick == secret => "You got it!",
        None => "Nope, that's not it. Guess again.",
        Some(last) if pick.abs_diff(secret) < last.abs_diff(secret) => "You're getting warmer! Guess again.",
        Some(_) => "You're getting colder. Guess again.",
    }
}

fn number(text: &str) -> Option<u64> {
    text.parse().ok().filter(|number| (1..=MAX).contains(number))
}

fn unmask(text: &str) -> Option<u64> {
    let masked: u64 = text.parse().ok()?;
    (1..=MAX).find(|secret| secret * MASK == masked)
}

fn table(secret: u64, picked: &[u64]) -> String {
    // 4. Write the game as a query. A link adds only its own pick.
    let list: Vec<String> = picked.iter().map(u64::to_string).collect();
    let last = list.last().map_or("", String::as_str);
    let game = format!("?last={last}&picked={}&secret={}", list.join(","), secret * MASK);
    let game = html_escape::encode_double_quoted_attribute(&game);

    // 5. Print the table. A picked number is plain text, and so is every number once the game is won.
    let mut table = String::from("<table id=\"board\">");
    for number in 1..=MAX {
        if number % 10 == 1 {
            table += "\n<tr>";
        }
        if picked.contains(&number) || picked.contains(&secret) {
            table += &format!("<td>{number}</td>");
        } else {
            table += &format!("<td><a href=\"{game}&amp;pick={number}\">{number}</a></td>");
        }
    }
    table + "\n</table>"
}
