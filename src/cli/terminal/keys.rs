//! Single keystrokes, from a terminal or a pipe.

use std::io::{self, IsTerminal};
use std::time::Duration;

use crossterm::event::{self, KeyCode, KeyEventKind, KeyModifiers};

use super::job::{self, RawMode};
use super::pipe::Pipe;

/// Stands for a key that types no character, such as an arrow.
const OTHER: char = char::REPLACEMENT_CHARACTER;

#[derive(PartialEq, Eq)]
pub enum Event {
    Key(char),
    /// The game is back in the foreground, and its question has scrolled away.
    Resumed,
}

pub enum Keys {
    Terminal(RawMode),
    Pipe(Pipe),
}

impl Keys {
    pub fn open() -> io::Result<Self> {
        if io::stdin().is_terminal() { RawMode::enter().map(Self::Terminal) } else { Ok(Self::Pipe(Pipe::open())) }
    }

    /// Gives nothing at the end of input.
    pub fn next(&mut self) -> io::Result<Option<Event>> {
        match self {
            Self::Terminal(mode) => keystroke(mode),
            Self::Pipe(pipe) => Ok(pipe.key()?.map(Event::Key)),
        }
    }
}

fn keystroke(mode: &mut RawMode) -> io::Result<Option<Event>> {
    // A terminal that has hung up sends no event, but it stops being a terminal.
    while io::stdin().is_terminal() {
        if mode.obey_signals()? {
            return Ok(Some(Event::Resumed));
        }
        if event::poll(Duration::from_millis(50))?
            && let Some(key) = event::read()?.as_key_event()
            && key.kind != KeyEventKind::Release
        {
            // Raw mode turns Ctrl-D into an ordinary key, and on Windows Ctrl-C too.
            return match (key.code, key.modifiers) {
                (KeyCode::Char('c'), KeyModifiers::CONTROL) => job::interrupt_all(),
                (KeyCode::Char('d'), KeyModifiers::CONTROL) => break,
                (KeyCode::Char(c), KeyModifiers::NONE | KeyModifiers::SHIFT) => Ok(Some(Event::Key(c))),
                // In raw mode, a line feed is Ctrl-J.
                (KeyCode::Enter | KeyCode::Tab, _) | (KeyCode::Char('j'), KeyModifiers::CONTROL) => {
                    Ok(Some(Event::Key(' ')))
                }
                _ => Ok(Some(Event::Key(OTHER))),
            };
        }
    }
    Ok(None)
}
