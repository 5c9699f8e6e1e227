//! What the tests share.

#[cfg(feature = "cli")]
pub mod daemon;
mod page;
#[cfg(all(unix, feature = "cli"))]
pub mod pty;

use std::io::Write;
use std::process::{Command, Output, Stdio};
use std::time::{Duration, SystemTime, UNIX_EPOCH};

pub use const_format::formatcp;
pub use page::Page;
use proptest::test_runner::{Config, RngSeed};

#[cfg(feature = "cli")]
pub const GUESS: &str = env!("CARGO_BIN_EXE_guess");
#[cfg(feature = "cli")]
pub const HL: &str = env!("CARGO_BIN_EXE_hl");

/// The secrets 42 and 1, as a link holds them. With `--` before them, they are flags.
pub const S42: &str = formatcp!("secret={}", masked(42));
pub const S1: &str = formatcp!("secret={}", masked(1));

/// The set-up form's choice under which a typed secret counts.
pub const ONE_FOR_ALL: (&str, &str) = ("retype", "1");

pub const LANGUAGES: [&str; 10] = ["en", "ar", "de", "es", "fr", "hi", "ja", "pt", "uk", "zh"];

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

pub const fn masked(secret: u64) -> u64 {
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
    command.env_remove("QUERY_STRING").env_remove("REQUEST_METHOD");
    for name in ["GATEWAY_INTERFACE", "GUESS_ADDRESS", "TZ"] {
        command.env_remove(name);
    }
    command
}

/// A page from the real executable.
pub fn get(query: &str) -> Page {
    get_with(&[], query)
}

pub fn get_with(variables: &[(&str, &str)], query: &str) -> Page {
    Page::from_process(cgi().envs(variables.iter().copied()).env("QUERY_STRING", query).output().unwrap())
}

/// The real executable's answer to a POST.
pub fn post(query: &str, body: &str) -> Page {
    let variables = [("REQUEST_METHOD", "POST"), ("QUERY_STRING", query), ("CONTENT_LENGTH", &body.len().to_string())];
    Page::from_process(pipe(cgi().envs(variables), body))
}

/// The page that a server must give at this `http://` address.
#[cfg(feature = "cli")]
pub fn get_at(url: &str, query: &str) -> Page {
    let rest = url.strip_prefix("http://").unwrap();
    let (host, path) = rest.split_at(rest.find('/').unwrap());
    get_with(&[("HTTP_HOST", host), ("REQUEST_URI", path)], query)
}

/// Noon on 2026-12-25 in UTC, when warmer's number is 9.
pub fn christmas() -> SystemTime {
    UNIX_EPOCH + Duration::from_secs(1_798_200_000)
}

/// A request that brings everything, and draws the secret 42.
pub fn whole(query: &[u8]) -> guess::Request<'_> {
    guess::Request::new(b"GET", query)
        .body(|| Ok(Vec::new()))
        .header("Host", b"example.org")
        .path(b"/guess")
        .clock(christmas)
        .random(|| Some(41))
}

/// A page from the library, for tests that need thousands.
pub fn render(query: impl AsRef<[u8]>) -> Page {
    Page::from_cgi(&whole(query.as_ref()).respond().into_cgi())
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
        page.is(match turn {
            0 => "miss",
            _ if pick.abs_diff(secret) < misses[turn - 1].abs_diff(secret) => "warmer",
            _ => "colder",
        });
        assert_eq!(page.board_links(), 99 - turn);
    }
    page = fetch(&page.link(&secret.to_string()));
    assert_eq!((page.is("won").picks().len(), page.board_links()), (6, 0));
}

/// The redirect must reach the browser as it was written: only a query, which is right behind any proxy.
pub fn assert_chosen_secret_leads_to_the_invitation(fetch: impl Fn(&str) -> Page) {
    let sent = fetch(&fetch("page=setup").submit(&[("limit", "6"), ONE_FOR_ALL, ("choose", "42")]));
    assert_eq!((sent.status, sent.header("Location")), (303, Some("?page=invite&limit=6&secret=1449420")));
    // A number that is ignored must go too, even if no other key is left.
    let ignored = fetch(&fetch("page=setup").submit(&[("choose", "42")]));
    assert_eq!((ignored.status, ignored.header("Location")), (303, Some("?game=warmer")));
}

/// Sends the set-up form as a browser does. `post` takes the action's query and the body.
pub fn assert_the_form_is_posted(fetch: impl Fn(&str) -> Page, post: impl Fn(&str, &str) -> Page) {
    let form = fetch("page=setup");
    for (filled, link) in [
        (&[("limit", "6"), ONE_FOR_ALL, ("choose", "42")][..], "?page=invite&limit=6&secret=1449420"),
        (&[("limit", "x"), ONE_FOR_ALL, ("choose", "42")], "?page=setup&retype=1&limit=x&typed=1"),
        (&[], "?game=warmer"),
    ] {
        let sent = post(&form.action(), &form.submit(filled));
        assert_eq!((sent.status, sent.header("Location")), (303, Some(link)));
    }
}
