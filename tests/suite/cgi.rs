//! The CGI protocol, and the traps that servers set.

use std::collections::HashSet;
use std::io::Write;
use std::process::Stdio;

use flate2::{Compression, write::GzEncoder};

use crate::support::{LANGUAGES, Page, S42, cgi, get, pipe, render};

fn with_method(method: &str, query: &str) -> Page {
    Page::from_process(cgi().env("REQUEST_METHOD", method).env("QUERY_STRING", query).output().unwrap())
}

#[test]
fn headers_are_exact_and_deny_by_default() {
    let page = get(&format!("{S42}&name=Zo%C3%AB&pick=42"));
    assert_eq!(page.header("Content-Type"), Some("text/html; charset=utf-8"));
    assert_eq!(page.header("Content-Length").unwrap(), page.body.len().to_string());
    assert!(page.header("Content-Security-Policy").unwrap().starts_with("default-src 'none';"));
    assert_eq!(page.header("Referrer-Policy"), Some("strict-origin"));
    assert_eq!(page.header("X-Content-Type-Options"), Some("nosniff"));
    assert_eq!(page.header("Set-Cookie"), None);
}

#[test]
fn crawlers_may_index_only_the_way_in() {
    for query in ["", "game=classic", "game=highlow"] {
        assert_eq!(get(query).header("X-Robots-Tag"), Some("nofollow"), "{query}");
    }
    for query in [
        S42,
        &format!("game=classic&{S42}"),
        "game=highlow&answers=",
        "secret=1",
        "name=Alice",
        "game=classic&name=Al",
        "game=highlow&name=Al",
        "page=setup&name=Al",
    ] {
        assert_eq!(get(query).header("X-Robots-Tag"), Some("noindex, nofollow"), "{query}");
    }
}

#[test]
fn a_drawn_secret_is_kept_by_the_browser_but_by_no_shared_cache() {
    for query in ["", "max=10", "game=classic&name="] {
        assert_eq!(get(query).header("Cache-Control"), Some("private, no-cache"), "{query}");
    }
}

#[test]
fn the_executable_draws_every_secret_in_range() {
    // The chance of missing one of three in 80 draws is below 10^-13.
    let drawn: HashSet<_> = (0..80).map(|_| get("max=3").secret()).collect();
    assert_eq!(drawn, HashSet::from([1, 2, 3]));
}

#[test]
fn random_bits_spread_evenly_over_the_range() {
    for first in [0, 1 << 32, u64::MAX - 69] {
        let mut counts = [0; 7];
        for bits in first..=first + 69 {
            counts
                [Page::from_cgi(&guess::respond(b"GET", b"max=7", || Some(bits)).into_cgi()).secret() as usize - 1] +=
                1;
        }
        assert_eq!(counts, [10; 7], "from {first}");
    }
}

#[test]
fn no_randomness_is_a_500_that_says_so() {
    let page = Page::from_cgi(&guess::respond(b"GET", b"", || None).into_cgi());
    assert_eq!(page.says("no random number").status, 500);
}

#[test]
fn head_is_get_without_the_body() {
    for query in [S42, "secret=1", &"x".repeat(9000)] {
        let (head, get) = (with_method("HEAD", query), with_method("GET", query));
        assert_eq!((head.status, head.headers, head.body), (get.status, get.headers, String::new()));
    }
}

#[test]
fn other_methods_get_405_without_their_body_being_read() {
    for method in ["PUT", "DELETE", "OPTIONS", "get", "post"] {
        let mut command = cgi();
        command.env("REQUEST_METHOD", method).env("CONTENT_LENGTH", "10");
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let _body_that_never_comes = child.stdin.take();
        let page = Page::from_process(child.wait_with_output().unwrap());
        assert_eq!((page.says("GET, HEAD, POST").status, page.header("Allow")), (405, Some("GET, HEAD, POST")));
    }
}

#[test]
fn a_query_over_8192_bytes_gets_414_before_parsing() {
    assert_eq!(get(&format!("{S42:&<8192}")).status, 200);
    assert_eq!(get(&format!("{:&<8193}", "secret=1")).says("too long").status, 414);
    for (length, status) in [(8192, 200), (8193, 414), (1_000_000, 414)] {
        let line = format!("\u{FEFF}{}\r\n", "&".repeat(length));
        assert_eq!(Page::from_process(pipe(&mut cgi(), line)).status, status, "{length}");
    }
}

#[test]
fn the_first_piped_line_is_the_query() {
    for (before, after) in [("", ""), ("", "\n"), ("\u{FEFF}", "\r\n"), ("?", "\n&pick=7\n")] {
        Page::from_process(pipe(&mut cgi(), format!("{before}{S42}&pick=42{after}"))).is("won");
    }
}

#[test]
fn a_piped_query_may_be_utf_16() {
    for split in [u16::to_le_bytes, u16::to_be_bytes] {
        // One byte of 上 is a line feed's.
        for (mark, name) in [("\u{FEFF}", "李明上"), ("", "Al")] {
            let line: Vec<u8> = format!("{mark}name={name}&{S42}&pick=42\r\n").encode_utf16().flat_map(split).collect();
            assert_eq!(Page::from_process(pipe(&mut cgi(), line)).is("won").text("bdi"), name);
        }
    }
}

#[test]
fn pages_name_the_release_and_have_an_icon() {
    assert_eq!(get("").meta("generator"), concat!("guess ", env!("CARGO_PKG_VERSION")));
    assert!(get("").values("link[rel=icon]", "href")[0].starts_with("data:image/svg+xml,"));
}

#[test]
fn under_a_server_standard_input_is_not_the_query() {
    for (name, value) in [("QUERY_STRING", ""), ("REQUEST_METHOD", "GET"), ("GATEWAY_INTERFACE", "CGI/1.1")] {
        let page = Page::from_process(pipe(cgi().env(name, value), format!("{S42}&pick=42\n")));
        assert_eq!(page.board_links(), 100, "{name}");
    }
}

#[cfg(unix)]
#[test]
fn arguments_are_ignored_and_raw_bytes_do_no_harm() {
    use std::{ffi::OsStr, os::unix::ffi::OsStrExt};
    let mut command = cgi();
    command.arg("--help").arg(OsStr::from_bytes(b"\xFF")).env("HTTP_USER_AGENT", OsStr::from_bytes(b"\xFE"));
    command.env("QUERY_STRING", OsStr::from_bytes(b"secret=1449420&name=A\xFF&pick=42"));
    Page::from_process(command.output().unwrap()).says("A\u{FFFD}");
}

#[test]
fn a_client_that_has_left_is_no_error() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let output = cgi().env("QUERY_STRING", S42).stdout(writer).output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
}

#[cfg(target_os = "linux")]
#[test]
fn each_message_to_standard_error_is_one_write() {
    use std::os::{fd::OwnedFd, unix::net::UnixDatagram};
    for (variable, query, output, start) in [
        (("GUESS_ADDRESS", "example.org/guess"), "page=invite&each=1", "/dev/null", "guess: cannot use GUESS_ADDRESS"),
        (("TZ", "Mars/Olympus"), "day=today", "/dev/null", "guess: cannot read the time zone"),
        (("TZ", "UTC"), S42, "/dev/full", "guess-cgi: cannot write the page"),
    ] {
        // Each write is a datagram of its own.
        let (log, stderr) = UnixDatagram::pair().unwrap();
        let mut command = cgi();
        command.envs([variable, ("QUERY_STRING", query)]).stdout(std::fs::File::create(output).unwrap());
        command.stderr(OwnedFd::from(stderr)).status().unwrap();
        log.set_nonblocking(true).unwrap();
        let mut entry = [0; 1000];
        let length = log.recv(&mut entry).unwrap();
        let entry = str::from_utf8(&entry[..length]).unwrap();
        assert!(entry.starts_with(start) && entry.ends_with('\n'), "{entry}");
    }
}

#[test]
fn a_mid_game_page_is_small_in_every_language() {
    for language in LANGUAGES {
        let page = render(format!("lang={language}&{S42}&last=60&picked=80,15,60&pick=30"));
        let mut gzip = GzEncoder::new(Vec::new(), Compression::default());
        gzip.write_all(page.body.as_bytes()).unwrap();
        let size = gzip.finish().unwrap().len();
        assert!(size <= 5_500, "{language}: {size} bytes");
    }
}
