//! What the dialogues write to, and how they end early.

use std::env;
use std::io::{self, ErrorKind, IsTerminal, Write};

use crossterm::style::{Color, Stylize};
use crossterm::terminal;

use crate::game::Verdict;
use crate::wording::{Message, Tone};

const COLUMNS: usize = 80;

pub struct Console {
    is_terminal: bool,
    has_colour: bool,
}

impl Console {
    pub fn open() -> io::Result<Self> {
        #[cfg(unix)]
        quit_on_signals()?;
        let is_terminal = io::stdout().is_terminal();
        let is_refused = env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty())
            || env::var_os("TERM").is_some_and(|term| term == "dumb");
        Ok(Self { is_terminal, has_colour: is_terminal && !is_refused })
    }

    pub fn say(&self, message: &Message) -> io::Result<()> {
        let text = self.wrapped(&message.to_string());
        write_line(&if self.has_colour { text.replacen(&message.headline, &coloured(message), 1) } else { text })
    }

    pub fn line(&self, text: &str) -> io::Result<()> {
        write_line(&self.wrapped(text))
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

fn write_line(text: &str) -> io::Result<()> {
    // In raw mode a line feed alone leaves the cursor in its column.
    let end = if terminal::is_raw_mode_enabled()? { "\r\n" } else { "\n" };
    write!(io::stdout(), "{}{end}", text.replace('\n', end))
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

pub fn end_of_input() -> io::Error {
    io::Error::new(ErrorKind::UnexpectedEof, "The input ended before the game did.")
}

/// Leaves the terminal as it was found, and exits as a shell reports `signal`.
pub fn quit(signal: i32) -> ! {
    let _ = terminal::disable_raw_mode();
    if io::stderr().is_terminal() {
        let _ = writeln!(io::stderr());
    }
    std::process::exit(128 + signal)
}

#[cfg(unix)]
fn quit_on_signals() -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
    let mut signals = signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
    std::thread::Builder::new().spawn(move || signals.forever().next().map(quit))?;
    Ok(())
}
