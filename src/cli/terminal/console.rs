//! What the dialogues write to, and how they end early.

use std::env;
use std::io::{self, ErrorKind, IsTerminal, Write};

use crossterm::style::{Color, Stylize};
use crossterm::terminal;

use crate::game::Verdict;
use crate::wording::{Message, Tone};

pub struct Console {
    has_colour: bool,
}

impl Console {
    pub fn open() -> io::Result<Self> {
        #[cfg(unix)]
        quit_on_signals()?;
        let is_refused = env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty())
            || env::var_os("TERM").is_some_and(|term| term == "dumb");
        Ok(Self { has_colour: io::stdout().is_terminal() && !is_refused })
    }

    pub fn say(&self, message: &Message) -> io::Result<()> {
        let headline = if self.has_colour { coloured(message) } else { message.headline.clone() };
        self.line(&format!("{headline} {}", message.body().concat()))
    }

    pub fn line(&self, text: &str) -> io::Result<()> {
        // In raw mode a line feed alone leaves the cursor in its column.
        let end = if terminal::is_raw_mode_enabled()? { "\r\n" } else { "\n" };
        write!(io::stdout(), "{text}{end}")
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
