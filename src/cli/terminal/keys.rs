//! Single keystrokes, from a terminal or a pipe.

use std::io::{self, IsTerminal};
use std::time::Duration;

use crossterm::event::{self, Event, KeyCode, KeyEventKind, KeyModifiers};
use crossterm::terminal;
use signal_hook::consts::SIGINT;

use super::console::{end_of_input, quit};
use super::pipe::Pipe;

/// Stands for a key that types no character, such as an arrow.
const OTHER: char = char::REPLACEMENT_CHARACTER;

pub enum Keys {
    /// The terminal is in raw mode until this is dropped.
    Terminal,
    Pipe(Pipe),
}

impl Keys {
    pub fn open() -> io::Result<Self> {
        if io::stdin().is_terminal() {
            terminal::enable_raw_mode().map(|()| Self::Terminal)
        } else {
            Ok(Self::Pipe(Pipe::open()))
        }
    }

    pub fn any(&mut self) -> io::Result<char> {
        match self {
            Self::Terminal => keystroke(),
            Self::Pipe(pipe) => pipe.key()?.ok_or_else(end_of_input),
        }
    }

    /// Like `any`, except that white space in a pipe is only layout.
    pub fn deliberate(&mut self) -> io::Result<char> {
        loop {
            let key = self.any()?;
            if matches!(self, Self::Terminal) || !key.is_whitespace() {
                return Ok(key);
            }
        }
    }
}

impl Drop for Keys {
    fn drop(&mut self) {
        // This does nothing if raw mode is off.
        let _ = terminal::disable_raw_mode();
    }
}

fn keystroke() -> io::Result<char> {
    // A terminal that has hung up sends no event, but it stops being a terminal.
    while io::stdin().is_terminal() {
        if event::poll(Duration::from_millis(250))?
            && let Event::Key(key) = event::read()?
            && key.kind != KeyEventKind::Release
        {
            // Raw mode turns Ctrl-C and Ctrl-D into ordinary keys.
            return match (key.code, key.modifiers) {
                (KeyCode::Char('c'), KeyModifiers::CONTROL) => quit(SIGINT),
                (KeyCode::Char('d'), KeyModifiers::CONTROL) => break,
                (KeyCode::Char(c), KeyModifiers::NONE | KeyModifiers::SHIFT) => Ok(c),
                _ => Ok(OTHER),
            };
        }
    }
    Err(end_of_input())
}
