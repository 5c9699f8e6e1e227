//! The command lines of `guess` and `hl`. The comments below are their help, their manual pages and their completions.

use std::env;
use std::io::{self, IsTerminal};
use std::net::{Ipv4Addr, SocketAddr, ToSocketAddrs};
use std::num::NonZeroU64;

use clap::{Args, CommandFactory, Parser, Subcommand};

use crate::game::{DEFAULT_MAX, Difficulty, UpTo1000};
use crate::notation::setting::{self, Fault, Keyword, When};
use crate::wording::{ISOLATES, Language, labels};

const GUESS_INPUT: &str = "At a terminal, ? asks the coach and q gives up. From a pipe they are only words: each line is \
                           a guess, except that classic's first line is your name, unless --name is given.";
const HL_INPUT: &str = "Ctrl-C leaves. From a pipe, the first character is the \"any key\" that starts the game, and \
                        later white space is skipped: echo xhlc | hl";
const EXIT_STATUS: &str = "Exit status: 0 for a game that is won, lost or given up; 1 for cheating or end of input; \
                           2 for wrong usage; 130 for Ctrl-C.";

/// Three number-guessing games, in the browser or in the terminal
#[derive(Parser)]
#[command(version, propagate_version = true)]
#[command(after_help = format!("warmer and classic: {GUESS_INPUT}\n\nhighlow: {HL_INPUT}\n\n{EXIT_STATUS}"))]
struct Guess {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
pub enum Command {
    /// Serve the web game, with no web server installed
    #[command(after_help = "GUESS_ADDRESS is the address that players share, if a proxy hides it. TZ sets the day.")]
    Serve {
        /// Where to listen: 8080 alone is for this machine, 0.0.0.0:8080 for its network; port 0 takes any free port
        #[arg(long, value_name = "ADDRESS:PORT", default_value = "127.0.0.1:8080", value_parser = address)]
        listen: SocketAddr,
    },
    /// Guess my number from warmer and colder clues
    #[command(after_help = GUESS_INPUT)]
    Warmer(Options),
    /// Guess my number from too high and too low clues
    #[command(after_help = GUESS_INPUT)]
    Classic {
        #[command(flatten)]
        options: Options,
        /// small is 1 to 20, free 1 to 100, easy 1 to 100 in 7 guesses, hard 1 to 1000 in 9; --max and --limit override it
        #[arg(long, value_name = "LEVEL", value_parser = worded(Difficulty::read))]
        difficulty: Option<Difficulty>,
    },
    /// Think of a number, and I guess it
    #[command(after_help = HL_INPUT)]
    Highlow(Hl),
}

#[derive(Args)]
#[command(allow_negative_numbers = true)]
pub struct Options {
    /// The top of the range, up to 1000 [default: 100]
    #[arg(long, value_parser = worded(setting::up_to_1000))]
    pub max: Option<UpTo1000>,
    /// How many guesses you get, up to 1000 [default: no limit]
    #[arg(long, value_parser = worded(setting::up_to_1000))]
    pub limit: Option<UpTo1000>,
    /// Your name
    #[arg(long)]
    pub name: Option<String>,
    /// Let the coach suggest guesses, and review the game
    #[arg(long)]
    pub hints: bool,
    /// Review the game at its end, with no coach
    #[arg(long)]
    pub review: bool,
    /// Play the number of a day, as on the web: today, or a date such as 2026-12-25
    #[arg(long, value_name = "DATE", value_parser = worded(setting::when), conflicts_with = "secret")]
    pub day: Option<When>,
    /// Play a shared game: give its whole link in quotes, or the number after secret= in it. A link sets the rules and
    /// may limit the hints. Any moves in it are left out, so the game starts afresh
    #[arg(long, value_name = "LINK")]
    pub secret: Option<String>,
    #[command(flatten)]
    pub voice: Voice,
}

#[derive(Args)]
pub struct Voice {
    /// The game's language, such as de [default: the locale's at a terminal, English into a pipe]
    #[arg(long, value_name = "CODE", value_parser = worded(language))]
    pub lang: Option<Language>,
}

/// Think of a number, and I guess it. Answer h (too high), l (too low) or c (correct)
#[derive(Parser)]
#[command(name = "hl", version, allow_negative_numbers = true, after_help = format!("{HL_INPUT}\n\n{EXIT_STATUS}"))]
pub struct Hl {
    #[command(flatten)]
    pub voice: Voice,
    /// The top of the range, up to 2^64 - 1. Arguments after it are ignored
    #[arg(default_value_t = DEFAULT_MAX, value_parser = worded(setting::highlow_max))]
    pub max: NonZeroU64,
}

/// The command lines of `guess` and `hl`, for their manual pages and completions.
pub fn definitions() -> [clap::Command; 2] {
    [Guess::command(), Hl::command()]
}

pub fn guess() -> Command {
    let words = words();
    let is_highlow = words.get(1).is_some_and(|command| command == "highlow");
    if is_highlow { parse_up_to_max::<Guess>(&words, 2) } else { parse(&words) }.command
}

pub fn hl() -> Command {
    Command::Highlow(parse_up_to_max(&words(), 1))
}

fn words() -> Vec<String> {
    env::args_os().filter(|word| word != "--").map(|word| word.to_string_lossy().into_owned()).collect()
}

/// highlow ignores what follows MAX, even flags, so the parser must not see it.
fn parse_up_to_max<T: Parser>(words: &[String], first: usize) -> T {
    let flag = match words.get(first) {
        Some(word) if word == "--lang" => 2,
        Some(word) if word.starts_with("--lang=") => 1,
        _ => 0,
    };
    let (used, ignored) = words.split_at(words.len().min(first + flag + 1));
    let parsed = parse(used);
    if !ignored.is_empty() {
        crate::host::warn("The arguments after MAX are ignored. Write MAX with no spaces, and last.");
    }
    parsed
}

fn parse<T: Parser>(words: &[String]) -> T {
    // Help is wrapped for a terminal only.
    let mut command = if io::stdout().is_terminal() { T::command() } else { T::command().term_width(0) };
    // clap quotes a bad word as it is, so it reports on a copy that cannot steer the terminal.
    let matches = command.try_get_matches_from_mut(words);
    let matches = matches
        .unwrap_or_else(|_| command.get_matches_from(words.iter().map(|word| word.replace(char::is_control, "?"))));
    T::from_arg_matches(&matches).unwrap_or_else(|error| error.exit())
}

/// Reads a flag as its query key is read, with the same words for a fault.
fn worded<T>(read: fn(&str) -> Result<T, Fault>) -> impl Fn(&str) -> Result<T, String> + Clone {
    move |text| read(text).map_err(|fault| explained(&fault))
}

pub fn explained(fault: &Fault) -> String {
    labels::fault(Language::FOR_SCRIPTS, fault).replace(ISOLATES, "")
}

fn language(text: &str) -> Result<Language, Fault> {
    Language::find(text).ok_or_else(|| Fault::NotOneOf(Language::all().map(Language::code).collect()))
}

fn address(text: &str) -> Result<SocketAddr, &'static str> {
    if let Ok(port) = text.strip_prefix(':').unwrap_or(text).parse() {
        return Ok((Ipv4Addr::LOCALHOST, port).into());
    }
    let first = text.to_socket_addrs().ok().and_then(|mut addresses| addresses.next());
    first.ok_or("It must be a port, or an address and a port such as 127.0.0.1:8080.")
}
