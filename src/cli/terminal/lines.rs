//! Answers of one line, from a line editor or a pipe.

use std::io::{self, ErrorKind, IsTerminal, Write};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use rustyline::error::ReadlineError;
use rustyline::{
    Cmd, ConditionalEventHandler, Config, DefaultEditor, Event, EventContext, EventHandler, KeyEvent, RepeatCount,
};

use super::job;
use super::pipe::Pipe;

/// The editor reports Ctrl-C and a SIGINT from outside alike. But only the key is meant for the whole job.
static HAD_CTRL_C: AtomicBool = AtomicBool::new(false);

struct CtrlC;

impl ConditionalEventHandler for CtrlC {
    fn handle(&self, _: &Event, _: RepeatCount, _: bool, _: &EventContext<'_>) -> Option<Cmd> {
        HAD_CTRL_C.store(true, Relaxed);
        Some(Cmd::Interrupt)
    }
}

pub enum Lines {
    Editor(Box<DefaultEditor>),
    Pipe(Pipe),
}

impl Lines {
    pub fn open() -> io::Result<Self> {
        if !io::stdin().is_terminal() || !io::stdout().is_terminal() {
            return Ok(Self::Pipe(Pipe::open()));
        }
        // With bracketed paste, several pasted guesses would be one line.
        // With no timeout, a lone Esc would make a command of the next key, however much later.
        let config = Config::builder().bracketed_paste(false).keyseq_timeout(Some(100)).build();
        let mut editor = DefaultEditor::with_config(config).map_err(io::Error::other)?;
        editor.bind_sequence(KeyEvent::ctrl('C'), EventHandler::Conditional(Box::new(CtrlC)));
        Ok(Self::Editor(Box::new(editor)))
    }

    /// Gives nothing at the end of input.
    pub fn ask(&mut self, question: &str) -> io::Result<Option<String>> {
        let prompt = format!("{question} ");
        match self {
            Self::Editor(editor) => match editor.readline(&prompt) {
                Ok(line) => Ok(Some(line)),
                Err(ReadlineError::Interrupted) if HAD_CTRL_C.load(Relaxed) => job::interrupt_all(),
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
