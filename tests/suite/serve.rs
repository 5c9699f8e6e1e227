//! `guess serve`, with good clients and bad ones.

use std::collections::HashSet;
use std::io::{BufRead, BufReader, Write};
use std::net::{TcpListener, TcpStream};
use std::process::Command;

use rustix::process::Signal;

use crate::support::daemon::{Daemon, connect, fetch, request, wait_until};
use crate::support::{GUESS, S42, assert_chosen_secret_leads_to_the_invitation, get, win_by_links};

/// Starts the server with room for only this many open files.
fn serve_with_files(files: u32) -> (Daemon, String) {
    Daemon::serve(Command::new("sh").args(["-c", &format!("ulimit -n {files} && exec \"$0\" \"$@\""), GUESS]))
}

#[test]
fn it_serves_what_the_cgi_executable_writes() {
    let (_server, url) = Daemon::serve(&mut Command::new(GUESS));
    win_by_links(|query| fetch(&url, query));
    for query in [S42, "game=classic", "game=highlow&answers=h", "secret=1", &"x".repeat(60_000)] {
        let (served, written) = (fetch(&url, query), get(query));
        assert_eq!((served.status, &served.body), (written.status, &written.body));
        let head = request("HEAD", &format!("{url}?{query}"));
        for (name, value) in &written.headers {
            assert_eq!([served.header(name), head.header(name)], [Some(value.as_str()); 2]);
        }
    }
    assert_chosen_secret_leads_to_the_invitation(|query| fetch(&url, query));
    assert_eq!(fetch(&url, "day=today").all("time").len(), 1);
    assert_eq!(request("POST", &url).header("Allow"), Some("GET, HEAD"));
    let missing = request("GET", &format!("{url}cgi-bin/guess.cgi?{S42}&pick=1"));
    assert_eq!(missing.says("no such page").status, 404);
    assert_eq!(
        missing.all("a").iter().map(|link| link.attr("href").unwrap()).collect::<Vec<_>>(),
        [format!("/?{S42}&pick=1")]
    );
}

#[test]
fn it_draws_every_secret_in_range() {
    let (_server, url) = Daemon::serve(&mut Command::new(GUESS));
    // The chance of missing one of three in 80 draws is below 10^-13.
    let drawn: HashSet<_> = (0..80).map(|_| fetch(&url, "max=3").secret()).collect();
    assert_eq!(drawn, HashSet::from([1, 2, 3]));
}

#[test]
fn it_listens_on_loopback_by_default() {
    let help = Command::new(GUESS).args(["serve", "--help"]).output().unwrap();
    assert!(String::from_utf8(help.stdout).unwrap().contains("[default: 127.0.0.1:8080]"));
}

#[test]
fn a_port_alone_is_on_loopback() {
    for port in ["0", ":0"] {
        let (_server, url) = Daemon::serve_at(&mut Command::new(GUESS), port);
        assert!(url.starts_with("http://127.0.0.1:") && fetch(&url, "").status == 200);
    }
}

#[test]
fn a_client_that_never_reads_is_dropped() {
    let (_server, url) = Daemon::serve(&mut Command::new(GUESS));
    let deaf = connect(&url, "GET / HTTP/1.1\r\n\r\n".repeat(1000).as_bytes());
    wait_until("the server resets the connection", || deaf.take_error().unwrap().is_some());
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

#[cfg(target_os = "linux")]
#[test]
fn it_answers_beside_idle_slow_and_oversized_requests_in_bounded_memory() {
    let (server, url) = serve_with_files(1024);
    let unfinished = format!("GET / HTTP/1.1\r\nX: {}", "x".repeat(60_000));
    let never_read = "GET / HTTP/1.1\r\n\r\n".repeat(20);
    let kinds = ["", "GET /?sec", &unfinished, &never_read];
    let _crowd: Vec<_> = (0..700).map(|index| connect(&url, kinds[index % 4].as_bytes())).collect();
    for start in ["GET /?", "GET / HTTP/1.1\r\nX: ", "POST / HTTP/1.1\r\nContent-Length: 99999999999\r\n\r\n"] {
        connect(&url, format!("{start}{}", "x".repeat(100 << 20)).as_bytes());
    }
    win_by_links(|query| fetch(&url, query));

    let peak = crate::support::daemon::peak_memory(server.0.id());
    assert!(peak < 80_000, "{peak} kB");
}

/// Whether a connection that is kept open gets one more answer.
fn is_answered(mut stream: &TcpStream) -> bool {
    let _ = stream.write_all(b"HEAD /?game=highlow HTTP/1.1\r\n\r\n");
    BufReader::new(stream).lines().map_while(Result::ok).any(|line| line.is_empty())
}

#[test]
fn one_connection_too_many_closes_the_oldest() {
    let (_server, url) = serve_with_files(1024);
    let mut open = vec![connect(&url, b"")];
    while open.len() <= 512 {
        // The oldest is never idle, so no timeout can be what closes it.
        assert!(is_answered(&open[0]), "closed with {} open", open.len());
        open.push(connect(&url, b""));
        assert!(is_answered(open.last().unwrap()));
    }
    assert!(!is_answered(&open[0]));
}

#[test]
fn it_answers_when_idle_clients_have_used_up_its_files() {
    let (_server, url) = serve_with_files(32);
    let _idle: Vec<_> = (0..60).map(|_| connect(&url, b"")).collect();
    win_by_links(|query| fetch(&url, query));
}

#[test]
fn it_stops_cleanly_on_a_signal_even_with_clients_waiting() {
    for signal in [Signal::INT, Signal::TERM] {
        let (mut server, url) = Daemon::serve(&mut Command::new(GUESS));
        let _waiting = [connect(&url, b""), connect(&url, b"GET /?sec")];
        assert_eq!(fetch(&url, "").status, 200);
        assert_eq!(server.stop(signal).code(), Some(0));
    }
}
