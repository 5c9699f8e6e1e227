//! The `guess` and `hl` executables: the only part of the library that does I/O.

mod args;
mod serve;
mod terminal;

use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use rand::TryRng;
use rand::rngs::SysRng;

use crate::game::{Bisection, Game, Kind, Rules};
use crate::notation::Name;
use crate::wording::NO_RANDOMNESS;
use args::{Command, Options};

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
        Command::Warmer(options) => play(Rules::new(Kind::Warmer, None, options.max, options.limit), &options),
        Command::Classic { options, difficulty } => {
            play(Rules::new(Kind::Classic, difficulty, options.max, options.limit), &options)
        }
        Command::Highlow(hl) => terminal::play_highlow(Bisection::new(hl.max)),
    };
    result.unwrap_or_else(|error| {
        // A closed pipe means that nobody is reading, so there is nobody to tell.
        if error.kind() != ErrorKind::BrokenPipe {
            let _ = writeln!(io::stderr(), "{error}");
        }
        ExitCode::FAILURE
    })
}

fn play(rules: Rules, options: &Options) -> io::Result<ExitCode> {
    let game = match options.shared_game(rules) {
        Some(game) => game,
        None => Game::drawn(rules, random().ok_or_else(|| io::Error::other(NO_RANDOMNESS))?),
    };
    let name = options.name.as_deref().map(Name::new);
    terminal::play_picking(game, name, options.hints).map(|()| ExitCode::SUCCESS)
}

fn random() -> Option<u64> {
    SysRng.try_next_u64().ok()
}
