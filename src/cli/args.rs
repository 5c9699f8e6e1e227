//! The command lines of `guess` and `hl`. The comments below are their help.

use std::env;
use std::net::{Ipv4Addr, SocketAddr, ToSocketAddrs};
use std::num::NonZeroU64;

use clap::error::ErrorKind;
use clap::{Args, Parser, Subcommand};

use crate::game::{Bound, DEFAULT_MAX, Difficulty, Game, Rules};
use crate::notation::setting::{self, Fault};
use crate::wording;

const EXIT_STATUS: &str = "Exit status: 0 for a game that is won, lost or left with q; 1 for cheating or\n\
                           end of input; 2 for wrong usage; 130 for Ctrl-C.";

/// Three number-guessing games, in the browser or in the terminal.
#[derive(Parser)]
#[command(version, propagate_version = true, after_help = EXIT_STATUS)]
struct Guess {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
pub enum Command {
    /// Serve the web game, with no web server installed
    Serve {
        /// Where to listen: 8080 alone is for this machine, 0.0.0.0:8080 for its network; port 0 takes any free port
        #[arg(long, value_name = "ADDRESS:PORT", default_value = "127.0.0.1:8080", value_parser = address)]
        listen: SocketAddr,
    },
    /// Guess my number from warmer and colder clues
    Warmer(Options),
    /// Guess my number from too high and too low clues
    Classic {
        #[command(flatten)]
        options: Options,
        /// easy is 1 to 100 in 7 guesses, hard 1 to 1000 in 9; --max and --limit override it
        #[arg(long, value_name = "easy|hard", value_parser = worded(setting::difficulty))]
        difficulty: Option<Difficulty>,
    },
    /// Think of a number, and I guess it
    Highlow(Hl),
}

#[derive(Args)]
#[command(allow_negative_numbers = true)]
pub struct Options {
    /// The top of the range, up to 1000 [default: 100]
    #[arg(long, value_parser = worded(setting::bound))]
    pub max: Option<Bound>,
    /// How many guesses you get, up to 1000 [default: no limit]
    #[arg(long, value_parser = worded(setting::bound))]
    pub limit: Option<Bound>,
    /// Your name
    #[arg(long)]
    pub name: Option<String>,
    /// Let the coach suggest picks and review the game
    #[arg(long)]
    pub hints: bool,
    /// Play a shared game: the value after secret= in its link
    #[arg(long, value_name = "MASKED")]
    secret: Option<String>,
}

impl Options {
    /// The game that `--secret` stands for. Whether it is in range depends on
    /// other flags, so it is checked here, where a bad one ends the program.
    pub fn shared_game(&self, rules: Rules) -> Option<Game> {
        let read = setting::secret(self.secret.as_ref()?, rules);
        Some(read.unwrap_or_else(|fault| {
            clap::Error::raw(ErrorKind::ValueValidation, format!("--secret {}\n", wording::fault(fault))).exit()
        }))
    }
}

/// Think of a number, and I guess it. Answer h (too high), l (too low) or c (correct).
#[derive(Parser)]
#[command(name = "hl", version, allow_negative_numbers = true, after_help = EXIT_STATUS)]
pub struct Hl {
    /// The top of the range, up to 2^64 - 1. Arguments after it are ignored
    #[arg(default_value_t = DEFAULT_MAX, value_parser = worded(setting::highlow_max))]
    pub max: NonZeroU64,
}

pub fn guess() -> Command {
    let is_highlow = env::args_os().nth(1).is_some_and(|command| command == "highlow");
    parse::<Guess>(if is_highlow { 3 } else { usize::MAX }).command
}

pub fn hl() -> Command {
    Command::Highlow(parse(2))
}

/// Parses the first `count` words of the command line. highlow ignores what
/// follows MAX, even flags, so the parser must not see it.
fn parse<T: Parser>(count: usize) -> T {
    let words =
        || env::args_os().filter(|word| word != "--").take(count).map(|word| word.to_string_lossy().into_owned());
    // clap quotes a bad word as it is, so it reports on a copy that cannot steer the terminal.
    T::try_parse_from(words())
        .unwrap_or_else(|_| T::parse_from(words().map(|word| word.replace(char::is_control, "?"))))
}

/// Reads a flag as its query key is read, with the same words for a fault.
fn worded<T>(read: fn(&str) -> Result<T, Fault>) -> impl Fn(&str) -> Result<T, String> + Clone {
    move |text| read(text).map_err(|fault| format!("it {}", wording::fault(fault)))
}

fn address(text: &str) -> Result<SocketAddr, &'static str> {
    if let Ok(port) = text.strip_prefix(':').unwrap_or(text).parse() {
        return Ok((Ipv4Addr::LOCALHOST, port).into());
    }
    let first = text.to_socket_addrs().ok().and_then(|mut addresses| addresses.next());
    first.ok_or("it must be a port, or an address and a port such as 127.0.0.1:8080")
}
