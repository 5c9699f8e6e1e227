//! Single keystrokes, from a terminal or a pipe.

use std::io::{self, IsTerminal};
use std::time::Duration;

use crossterm::event::{self, Event, KeyCode, KeyEventKind, KeyModifiers};
use signal_hook::consts::SIGINT;

use super::job::{self, RawMode};
use super::pipe::{Pipe, end_of_input};

/// Stands for a key that types no character, such as an arrow.
const OTHER: char = char::REPLACEMENT_CHARACTER;

pub enum Keys {
    Terminal(RawMode),
    Pipe(Pipe),
}

impl Keys {
    pub fn open() -> io::Result<Self> {
        if io::stdin().is_terminal() {
            RawMode::enter().map(Self::Terminal)
        } else {
            job::quit_on_interrupt().map(|()| Self::Pipe(Pipe::open()))
        }
    }

    pub fn any(&mut self) -> io::Result<char> {
        match self {
            Self::Terminal(mode) => keystroke(mode),
            Self::Pipe(pipe) => pipe.key()?.ok_or_else(end_of_input),
        }
    }

    /// Like `any`, except that white space in a pipe is only layout.
    pub fn deliberate(&mut self) -> io::Result<char> {
        loop {
            let key = self.any()?;
            if matches!(self, Self::Terminal(_)) || !key.is_whitespace() {
                return Ok(key);
            }
        }
    }
}

fn keystroke(mode: &mut RawMode) -> io::Result<char> {
    // A terminal that has hung up sends no event, but it stops being a terminal.
    while io::stdin().is_terminal() {
        mode.obey_signals()?;
        if event::poll(Duration::from_millis(50))?
            && let Event::Key(key) = event::read()?
            && key.kind != KeyEventKind::Release
        {
            // Raw mode turns Ctrl-D into an ordinary key, and on Windows Ctrl-C too.
            return match (key.code, key.modifiers) {
                (KeyCode::Char('c'), KeyModifiers::CONTROL) => job::quit(SIGINT),
                (KeyCode::Char('d'), KeyModifiers::CONTROL) => break,
                (KeyCode::Char(c), KeyModifiers::NONE | KeyModifiers::SHIFT) => Ok(c),
                _ => Ok(OTHER),
            };
        }
    }
    Err(end_of_input())
}
