//! Answers of one line, from a line editor or a pipe.

use std::io::{self, ErrorKind, IsTerminal, Write};
use std::sync::Mutex;

use rustyline::error::ReadlineError;
use rustyline::{Config, DefaultEditor};

use super::job;
use super::pipe::Pipe;

/// A signal that ends the game locks this for good.
pub static NEXT_PROMPT: Mutex<()> = Mutex::new(());

pub enum Lines {
    Editor(Box<DefaultEditor>),
    Pipe(Pipe),
}

impl Lines {
    pub fn open() -> io::Result<Self> {
        if !io::stdin().is_terminal() || !io::stdout().is_terminal() {
            return Ok(Self::Pipe(Pipe::open()));
        }
        job::restore_if_killed()?;
        // With bracketed paste, several pasted guesses would be one line.
        // With no timeout, a lone Esc would make a command of the next key, however much later.
        let config = Config::builder().bracketed_paste(false).keyseq_timeout(Some(100)).build();
        Ok(Self::Editor(Box::new(DefaultEditor::with_config(config).map_err(io::Error::other)?)))
    }

    /// Gives nothing at the end of input.
    pub fn ask(&mut self, question: &str) -> io::Result<Option<String>> {
        // If a signal is ending the game, this waits for the end.
        drop(NEXT_PROMPT.lock());
        let prompt = format!("{question} ");
        match self {
            Self::Editor(editor) => match editor.readline(&prompt) {
                Ok(line) => Ok(Some(line)),
                Err(ReadlineError::Interrupted) => job::interrupt(),
                Err(ReadlineError::Io(error)) if error.kind() == ErrorKind::InvalidData => {
                    Ok(Some(char::REPLACEMENT_CHARACTER.into()))
                }
                Err(_) => Ok(None),
            },
            Self::Pipe(pipe) => {
                write!(io::stdout(), "{prompt}")?;
                io::stdout().flush()?;
                let line = pipe.line()?;
                writeln!(io::stdout()).map(|()| line)
            }
        }
    }
}
