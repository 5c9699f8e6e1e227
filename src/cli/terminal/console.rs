//! What the dialogues write to.

use std::env;
use std::io::{self, IsTerminal, Write};

use crossterm::style::{Color, Stylize};

use crate::game::Verdict;
use crate::wording::{Message, Tone};

const COLUMNS: usize = 80;

pub struct Console {
    is_terminal: bool,
    has_colour: bool,
}

impl Console {
    pub fn open() -> Self {
        let is_terminal = io::stdout().is_terminal();
        let is_refused = env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty())
            || env::var_os("TERM").is_some_and(|term| term == "dumb");
        Self { is_terminal, has_colour: is_terminal && !is_refused }
    }

    pub fn say(&self, message: &Message) -> io::Result<()> {
        let text = self.wrapped(&message.to_string());
        let text = if self.has_colour { text.replacen(&message.headline, &coloured(message), 1) } else { text };
        writeln!(io::stdout(), "{text}")
    }

    pub fn line(&self, text: &str) -> io::Result<()> {
        writeln!(io::stdout(), "{}", self.wrapped(text))
    }

    /// Breaks a long line between sentences, before the terminal breaks it inside a word.
    fn wrapped(&self, text: &str) -> String {
        if !self.is_terminal || text.chars().count() < COLUMNS {
            return text.to_owned();
        }
        let ends = text.match_indices(' ').map(|(at, _)| at).filter(|&at| text[..at].ends_with(['.', '!', '?', ':']));
        match ends.take_while(|&at| text[..at].chars().count() < COLUMNS).last() {
            Some(at) => format!("{}\n{}", &text[..at], self.wrapped(&text[at + 1..])),
            None => text.to_owned(),
        }
    }

    pub fn prompt(&self, text: &str) -> io::Result<()> {
        write!(io::stdout(), "{text} ")?;
        io::stdout().flush()
    }
}

fn coloured(message: &Message) -> String {
    let headline = message.headline.as_str().bold();
    let headline = match message.tone {
        Tone::Rated(Verdict::Warmer | Verdict::TooHigh) => headline.with(Color::Red),
        Tone::Rated(Verdict::Colder | Verdict::TooLow) => headline.with(Color::DarkCyan),
        Tone::Rated(Verdict::Correct) => headline.with(Color::DarkGreen),
        Tone::Problem => headline.with(Color::DarkMagenta),
        Tone::Rated(Verdict::Miss) | Tone::Plain | Tone::Lost => headline,
    };
    headline.to_string()
}
