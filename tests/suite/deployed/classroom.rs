//! `guess serve` for a room full of players.

use std::io::{BufRead, BufReader, Read};
use std::process::{Command, Stdio};

use rustix::process::Signal;

use super::site::unshare;
use crate::support::daemon::{Daemon, connect, signal, wait_until};
use crate::support::{GUESS, numbers_in};

#[test]
#[ignore = "needs busybox and unshare"]
fn listening_everywhere_it_prints_an_address_that_others_can_use() {
    // In a network of its own, which nothing outside can reach.
    for (network, host) in [("", "127.0.0.1"), ("busybox ip address add 192.0.2.7/24 dev lo &&", "192.0.2.7")] {
        let script = format!("busybox ip link set lo up && {network} exec \"$0\" \"$@\"");
        let (_server, url) = Daemon::serve_at(unshare().args(["--net", "sh", "-c", &script, GUESS]), "0.0.0.0:8080");
        assert_eq!(url, format!("http://{host}:8080/"));
    }
}

#[test]
#[ignore = "needs busybox and unshare"]
fn on_several_networks_it_prints_an_address_a_line_with_the_networks_name() {
    let script = "busybox ip link set lo up && busybox ip address add 192.0.2.7/24 dev lo label lo:wifi && \
                  busybox ip address add 198.51.100.9/24 dev lo label lo:vpn && exec \"$0\" serve --listen 0.0.0.0:8080";
    let mut server = Daemon::start(unshare().args(["--net", "sh", "-c", script, GUESS]).stdout(Stdio::piped()));
    let mut lines = BufReader::new(server.0.stdout.take().unwrap()).lines().map(Result::unwrap);
    assert!(!lines.next().unwrap().contains("http"));
    server.stop(Signal::TERM);
    assert_eq!(Vec::from_iter(lines), ["  http://192.0.2.7:8080/ on lo:wifi", "  http://198.51.100.9:8080/ on lo:vpn"]);
}

#[test]
#[ignore = "needs strace"]
fn a_batch_of_requests_does_not_keep_another_player_waiting() {
    let trace = tempfile::NamedTempFile::new().unwrap();
    let mut strace = Command::new("strace");
    // With -D the child is the server itself.
    let (server, url) =
        Daemon::serve(strace.args(["-D", "-e", "trace=write,writev", "-o"]).arg(trace.path()).arg(GUESS));
    // Both are waiting when the server next looks, so the order of its answers is its own choice.
    signal(server.0.id(), Signal::STOP);
    let written = || std::fs::read_to_string(trace.path()).unwrap();
    wait_until("the server has stopped", || written().contains("stopped by SIGSTOP"));
    let _greedy = connect(&url, "HEAD /?secret=1 HTTP/1.1\r\nHost: test\r\n\r\n".repeat(1000).as_bytes());
    let mut player = connect(&url, b"HEAD / HTTP/1.1\r\nHost: test\r\n\r\n");
    signal(server.0.id(), Signal::CONT);
    player.read_exact(&mut [0]).unwrap();

    wait_until("the answer is traced", || written().contains("HTTP/1.1 200"));
    let statuses: Vec<_> = written().split("HTTP/1.1 ").skip(1).map(|answer| numbers_in(answer)[0]).collect();
    assert!(statuses[..statuses.len().min(3)].contains(&200), "{statuses:?}");
}

#[test]
#[ignore = "needs busybox and unshare"]
fn by_default_it_listens_on_loopback_only() {
    let script = "busybox ip link set lo up && busybox ip address add 192.0.2.7/24 dev lo && exec \"$0\" serve";
    let mut server = Daemon::start(unshare().args(["--net", "sh", "-c", script, GUESS]).stdout(Stdio::piped()));
    BufReader::new(server.0.stdout.as_mut().unwrap()).read_line(&mut String::new()).unwrap();
    let sockets = std::fs::read_to_string(format!("/proc/{}/net/tcp", server.0.id())).unwrap();
    let addresses: Vec<_> = sockets.lines().skip(1).map(|row| row.split_whitespace().nth(1).unwrap()).collect();
    assert_eq!(addresses, ["0100007F:1F90"], "127.0.0.1:8080, as the kernel writes it");
}
