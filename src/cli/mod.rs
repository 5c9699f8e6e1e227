//! The `guess` and `hl` executables.

mod args;
mod secret;
mod serve;
mod terminal;

use std::io::{self, ErrorKind};
use std::process::ExitCode;

use crate::game::{Bisection, Difficulty, Kind};
pub use args::definitions;
use args::{Command, Options};
use terminal::Console;

/// The `main` of `guess`.
pub fn guess() -> ExitCode {
    run(args::guess())
}

/// The `main` of `hl`.
pub fn hl() -> ExitCode {
    run(args::hl())
}

fn run(command: Command) -> ExitCode {
    let result = match command {
        Command::Serve { listen } => serve::run(listen).map(|()| ExitCode::SUCCESS),
        Command::Warmer(options) => play(Kind::Warmer, None, &options),
        Command::Classic { options, difficulty } => play(Kind::Classic, difficulty, &options),
        Command::Highlow(hl) => terminal::play_highlow(&Console::open(hl.voice.lang), Bisection::new(hl.max)),
    };
    result.unwrap_or_else(|error| {
        // A closed pipe means that nobody is reading, so there is nobody to tell.
        if error.kind() != ErrorKind::BrokenPipe {
            crate::host::warn(&error.to_string());
        }
        ExitCode::FAILURE
    })
}

fn play(kind: Kind, difficulty: Option<Difficulty>, options: &Options) -> io::Result<ExitCode> {
    let console = Console::open(options.voice.lang);
    let deal = secret::deal(console.say, kind, difficulty, options)?;
    terminal::play_picking(&console, deal, options).map(|()| ExitCode::SUCCESS)
}
