//! Ctrl-C, Ctrl-Z, `fg` and `kill`, and the state that they leave the terminal in.

use std::{io, process};

use crossterm::terminal;
use rustix::termios::{self, LocalModes, OptionalActions, OutputModes};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGTTIN};
use signal_hook::iterator::Signals;
use signal_hook::low_level::{emulate_default_handler, raise};

/// Ends raw mode, if it is on. In the background the terminal is the shell's, and touching it would stop us.
fn release() {
    if is_foreground() {
        let _ = terminal::disable_raw_mode();
    }
}

fn is_foreground() -> bool {
    termios::tcgetpgrp(io::stdin()).ok().is_none_or(|group| group == rustix::process::getpgrp())
}

/// For a Ctrl-C that arrived as a key. It signals the whole job, as the terminal would, so that a script stops too.
pub fn interrupt_all() -> ! {
    let _ = rustix::process::kill_current_process_group(rustix::process::Signal::INT);
    interrupt()
}

pub fn interrupt() -> ! {
    end_by(SIGINT)
}

/// A shell goes on with its loop or script after any exit status. Only a death by the signal itself stops it.
fn end_by(signal: i32) -> ! {
    release();
    let _ = emulate_default_handler(signal);
    process::exit(128 + signal)
}

/// Keys arrive one by one and unechoed, for as long as this lives and the game is in the foreground.
pub struct RawMode(Signals);

impl RawMode {
    pub fn enter() -> io::Result<Self> {
        let mut mode = Self(Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGCONT])?);
        mode.obey_signals()?;
        Ok(mode)
    }

    /// To be called between waits for a key. Gives whether it has just taken the terminal.
    pub fn obey_signals(&mut self) -> io::Result<bool> {
        let mut caught = self.caught();
        if caught.contains(&SIGTSTP) || !is_foreground() {
            release();
            // Unlike SIGSTOP, this stops us only if there is a shell to continue us.
            raise(SIGTTIN)?;
            caught = self.caught();
        }
        // While we were stopped, the shell put its own settings back.
        let takes_terminal = is_foreground() && (caught.contains(&SIGCONT) || !terminal::is_raw_mode_enabled()?);
        if takes_terminal {
            terminal::disable_raw_mode()?;
            terminal::enable_raw_mode()?;
            // Less raw than that: Ctrl-C and Ctrl-Z still reach the whole pipeline, and a newline is still a newline.
            let mut settings = termios::tcgetattr(io::stdin())?;
            settings.local_modes |= LocalModes::ISIG;
            settings.output_modes |= OutputModes::OPOST;
            termios::tcsetattr(io::stdin(), OptionalActions::Now, &settings)?;
        }
        Ok(takes_terminal)
    }

    /// The signals since the last call, unless one of them ends the game.
    fn caught(&mut self) -> Vec<i32> {
        let outlived = |signal: i32| if [SIGTSTP, SIGCONT].contains(&signal) { signal } else { end_by(signal) };
        self.0.pending().map(outlived).collect()
    }
}

impl Drop for RawMode {
    fn drop(&mut self) {
        release();
    }
}
