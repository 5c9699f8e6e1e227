//! `guess serve`, on any system.

use std::collections::HashSet;
use std::io::Read;
use std::net::{Shutdown, TcpListener};
use std::process::Command;

use crate::support::daemon::{Daemon, connect, fetch, post, request, status_line};
use crate::support::{
    GUESS, S1, S42, assert_chosen_secret_leads_to_the_invitation, assert_the_form_is_posted, formatcp, get_at,
    win_by_links,
};

#[test]
fn it_serves_what_the_cgi_executable_writes() {
    let (_server, url) = Daemon::serve(&mut Command::new(GUESS));
    win_by_links(|query| fetch(&url, query));
    for query in [S42, "game=classic", "game=highlow&answers=h", "secret=1", &"x".repeat(60_000)] {
        let (served, written) = (fetch(&url, query), get_at(&url, query));
        assert_eq!((served.status, &served.body), (written.status, &written.body));
        let head = request("HEAD", &format!("{url}?{query}"));
        for (name, value) in &written.headers {
            assert_eq!([served.header(name), head.header(name)], [Some(value.as_str()); 2]);
        }
    }
    assert_chosen_secret_leads_to_the_invitation(|query| fetch(&url, query));
    assert_eq!(fetch(&url, "day=today").all("time").len(), 1);
    assert_eq!(request("PUT", &url).header("Allow"), Some("GET, HEAD, POST"));
    assert_the_form_is_posted(|query| fetch(&url, query), |query, body| post(&url, query, body));
    // Behind a proxy, the path may be anything.
    let below = format!("{url}school/guess");
    assert_eq!(fetch(&below, formatcp!("page=invite&{S1}")).body, get_at(&below, formatcp!("page=invite&{S1}")).body);
}

#[test]
fn a_body_counts_only_if_it_is_whole_and_one_that_is_too_long_is_not_waited_for() {
    let (_server, url) = Daemon::serve(&mut Command::new(GUESS));
    let send = |rest: &str| connect(&url, format!("POST / HTTP/1.1\r\nHost: a\r\n{rest}").as_bytes());
    let chunked = |chunks: &str| format!("Transfer-Encoding: chunked\r\n\r\n{chunks}");
    for (rest, expected) in [
        ("Content-Length: 9\r\n\r\nchoose=42", "location: ?page=invite&secret=1449420"),
        (&chunked("8\r\nchoose=4\r\n1\r\n2\r\n0\r\n\r\n"), "location: ?page=invite&secret=1449420"),
        ("Content-Length: 9\r\n\r\nchoose=4", "HTTP/1.1 400"),
        (&chunked("8\r\nchoose=4\r\n"), "HTTP/1.1 400"),
    ] {
        let (mut stream, mut answer) = (send(rest), String::new());
        stream.shutdown(Shutdown::Write).unwrap();
        stream.read_to_string(&mut answer).unwrap();
        assert!(answer.contains(expected), "{rest}: {answer}");
    }
    for rest in ["Content-Length: 8193\r\n\r\n", &chunked(&format!("2001\r\n{}", "&".repeat(0x2001)))] {
        assert!(status_line(&send(rest)).contains(" 413 "));
    }
}

#[test]
fn it_draws_every_secret_in_range() {
    let (_server, url) = Daemon::serve(&mut Command::new(GUESS));
    // The chance of missing one of three in 80 draws is below 10^-13.
    let drawn: HashSet<_> = (0..80).map(|_| fetch(&url, "max=3").secret()).collect();
    assert_eq!(drawn, HashSet::from([1, 2, 3]));
}

#[test]
fn a_port_alone_is_on_loopback() {
    for port in ["0", ":0"] {
        let (_server, url) = Daemon::serve_at(&mut Command::new(GUESS), port);
        assert!(url.starts_with("http://127.0.0.1:") && fetch(&url, "").status == 200);
    }
}

#[test]
fn a_port_in_use_is_explained() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = taken.local_addr().unwrap().to_string();
    let output = Command::new(GUESS).args(["serve", "--listen", &address]).output().unwrap();
    let said = String::from_utf8(output.stderr).unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(said.contains(&address) && said.contains("already in use") && said.contains("--listen"), "{said}");
}

#[test]
fn http_1_1_needs_exactly_one_host() {
    let (_server, url) = Daemon::serve(&mut Command::new(GUESS));
    for (rest, status) in [("1.1", 400), ("1.1\r\nHost: a\r\nHost: b", 400), ("1.1\r\nHost: a", 200), ("1.0", 200)] {
        let line = status_line(&connect(&url, format!("GET / HTTP/{rest}\r\n\r\n").as_bytes()));
        assert!(line.contains(&format!(" {status} ")), "{rest}: {line}");
    }
}

#[test]
fn it_reads_the_language_and_the_administrators_address() {
    let (_server, url) = Daemon::serve(Command::new(GUESS).env("GUESS_ADDRESS", "https://example.org/g/"));
    assert!(fetch(&url, formatcp!("page=invite&{S1}")).text("#address").starts_with("https://example.org/g/?page="));
    let mut answer = String::new();
    connect(&url, b"HEAD / HTTP/1.0\r\nAccept-Language: uk\r\n\r\n").read_to_string(&mut answer).unwrap();
    assert!(answer.contains("content-language: uk"), "{answer}");
}

#[test]
fn an_absolute_target_wins_over_host_and_header_lines_add_up() {
    let (_server, url) = Daemon::serve(&mut Command::new(GUESS));
    for (target, headers, expected) in [
        ("http://a.test:81/g", "", ">http://a.test:81/g?page="),
        ("https://a.test/g", "", ">https://a.test/g?page="),
        ("/g", "X-Forwarded-Proto: https\r\n", ">https://b.test/g?page="),
        ("/g", "Accept-Language: de;q=0.9\r\nAccept-Language: fr;q=0.1\r\n", "content-language: de"),
        ("/g", "Accept-Language: de;q=0.1\r\nAccept-Language: fr;q=0.9\r\n", "content-language: fr"),
    ] {
        let request = format!("GET {target}?page=invite&{S1} HTTP/1.0\r\nHost: b.test\r\n{headers}\r\n");
        let mut answer = String::new();
        connect(&url, request.as_bytes()).read_to_string(&mut answer).unwrap();
        assert!(answer.contains(expected), "{request}");
    }
}
