//! Takes the place of job.rs on Windows, which has no signals and no job control.

use std::io;

use crossterm::terminal;

pub use self::interrupt as interrupt_all;

/// With the status that a Unix shell shows after Ctrl-C.
pub fn interrupt() -> ! {
    let _ = terminal::disable_raw_mode();
    std::process::exit(130)
}

pub struct RawMode;

impl RawMode {
    pub fn enter() -> io::Result<Self> {
        terminal::enable_raw_mode().map(|()| Self)
    }

    pub fn obey_signals(&mut self) -> io::Result<bool> {
        Ok(false)
    }
}

impl Drop for RawMode {
    fn drop(&mut self) {
        let _ = terminal::disable_raw_mode();
    }
}
