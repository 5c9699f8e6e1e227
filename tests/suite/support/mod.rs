//! What the tests share.

#[cfg(all(unix, feature = "cli"))]
pub mod daemon;
mod page;
#[cfg(all(unix, feature = "cli"))]
pub mod pty;

use std::io::Write;
use std::process::{Command, Output, Stdio};

pub use page::Page;
use proptest::test_runner::{Config, RngSeed};

#[cfg(feature = "cli")]
pub const GUESS: &str = env!("CARGO_BIN_EXE_guess");
#[cfg(feature = "cli")]
pub const HL: &str = env!("CARGO_BIN_EXE_hl");

/// The secret 42, masked.
pub const S42: &str = "secret=1449420";

/// Classic games that web and terminal must play alike: the name, the secret,
/// and each guess with H for too high or L for too low.
pub const CLASSICS: [(&str, u64, &str, &str); 3] = [
    ("Alice", 33, "50H 25L 38H 31L 34H 33", "6 guesses"),
    ("Bob", 69, "10L 20L 30L 40L 50L 60L 70H 65L 66L 67L 68L 69", "12 guesses"),
    ("Carla", 79, "50L 75L 90H 82H 78L 80H 79", "7 guesses"),
];

/// The guesses of one of `CLASSICS`, each with its verdict's phrase.
pub fn moves(script: &str) -> impl Iterator<Item = (&str, &str)> {
    script.split(' ').map(|step| match (step.strip_suffix('H'), step.strip_suffix('L')) {
        (Some(pick), _) => (pick, "Too high"),
        (_, Some(pick)) => (pick, "Too low"),
        _ => (step, "You got it"),
    })
}

pub fn masked(secret: u64) -> u64 {
    secret * 34510
}

pub fn list(picks: &[u64]) -> String {
    picks.iter().map(u64::to_string).collect::<Vec<_>>().join(",")
}

pub fn numbers_in(text: &str) -> Vec<u64> {
    text.split(|c: char| !c.is_ascii_digit()).filter_map(|digits| digits.parse().ok()).collect()
}

/// Whether `text` holds `phrase`, in any case.
pub fn holds(text: &str, phrase: &str) -> bool {
    text.to_lowercase().contains(&phrase.to_lowercase())
}

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(34510), failure_persistence: None, ..Config::default() }
}

/// The CGI executable, with none of the variables that it reads.
pub fn cgi() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_guess-cgi"));
    command.env_remove("QUERY_STRING").env_remove("REQUEST_METHOD").env_remove("GATEWAY_INTERFACE");
    command
}

/// A page from the real executable.
pub fn get(query: &str) -> Page {
    Page::from_process(cgi().env("QUERY_STRING", query).output().unwrap())
}

/// A page from the library, for tests that need thousands.
pub fn render(query: impl AsRef<[u8]>) -> Page {
    Page::from_cgi(&guess::respond(b"GET", query.as_ref(), || Some(41)).into_cgi())
}

/// Runs a program to its end on this input.
pub fn pipe(command: &mut Command, input: impl AsRef<[u8]>) -> Output {
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref());
    std::thread::scope(|scope| {
        // The program may well finish before it has read everything.
        scope.spawn(move || stdin.write_all(input));
        child.wait_with_output().unwrap()
    })
}

/// Wins a new warmer game by its own links, checking every verdict and the count.
pub fn win_by_links(fetch: impl Fn(&str) -> Page) {
    let mut page = fetch("");
    assert_eq!((page.status, page.board_links()), (200, 100));
    let secret = page.secret();
    let misses: Vec<u64> = [50, 25, 75, 1, 100, 60].into_iter().filter(|&pick| pick != secret).take(5).collect();
    for (turn, &pick) in misses.iter().enumerate() {
        page = fetch(&page.link(&pick.to_string()));
        page.says(match turn {
            0 => "Nope, that's not it",
            _ if pick.abs_diff(secret) < misses[turn - 1].abs_diff(secret) => "you're getting warmer",
            _ => "you're getting colder",
        });
        assert_eq!(page.board_links(), 99 - turn);
    }
    page = fetch(&page.link(&secret.to_string()));
    page.says("You got it").says("6 guesses").says("game is over");
    assert_eq!(page.board_links(), 0);
}

/// The redirect must reach the browser as it was written: only a query, which is right behind any proxy.
pub fn assert_chosen_secret_leads_to_the_invitation(fetch: impl Fn(&str) -> Page) {
    let sent = fetch(&fetch("page=setup").submit(&[("limit", "6"), ("name", "Teacher"), ("choose", "42")]));
    assert_eq!((sent.status, sent.header("Location")), (303, Some("?page=invite&limit=6&secret=1449420")));
}
