//! `guess serve` with too many clients, and with bad ones. These count on Linux's limits, queues and /proc.

use std::io::{BufRead, BufReader, Write};
use std::os::unix::process::ExitStatusExt;
use std::process::Command;

use rustix::process::Signal;

use crate::support::daemon::{Daemon, connect, fetch, peak_memory, signal, status_line, wait_until};
use crate::support::{GUESS, win_by_links};

const GET: &str = "GET / HTTP/1.1\r\nHost: test\r\n\r\n";
const HEAD: &str = "HEAD / HTTP/1.1\r\nHost: test\r\n\r\n";
const POST_WITHOUT_ITS_BODY: &str = "POST / HTTP/1.1\r\nHost: test\r\nContent-Length: 8192\r\n\r\n";

/// For the tests' own crowds of clients.
fn allow_many_files() {
    use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
    let maximum = getrlimit(Resource::Nofile).maximum;
    setrlimit(Resource::Nofile, Rlimit { current: maximum, maximum }).unwrap();
}

/// Starts the server with room for only this many open files.
fn serve_with_files(files: u32) -> (Daemon, String) {
    Daemon::serve(Command::new("sh").args(["-c", &format!("ulimit -n {files} && exec \"$0\" \"$@\""), GUESS]))
}

fn serve_with_one_free_file() -> (Daemon, String) {
    use rustix::process::{Pid, Resource, Rlimit, prlimit};
    let (server, url) = Daemon::serve(&mut Command::new(GUESS));
    let is_open = |file: &u64| std::fs::symlink_metadata(format!("/proc/{}/fd/{file}", server.0.id())).is_ok();
    let room = (0..).find(|file| !is_open(file)).map(|free| free + 1);
    prlimit(Pid::from_raw(server.0.id() as i32), Resource::Nofile, Rlimit { current: room, maximum: room }).unwrap();
    (server, url)
}

#[test]
#[ignore = "waits ten seconds for the kernel"]
fn nothing_stays_queued_for_a_client_that_never_reads() {
    let (_server, url) = Daemon::serve(&mut Command::new(GUESS));
    let address: std::net::SocketAddr = url.split('/').nth(2).unwrap().parse().unwrap();
    let _deaf = [1, 1000].map(|requests| {
        let socket = socket2::Socket::new(socket2::Domain::IPV4, socket2::Type::STREAM, None).unwrap();
        socket.set_recv_buffer_size(1024).unwrap();
        socket.connect(&address.into()).unwrap();
        socket.send(GET.repeat(requests).as_bytes()).unwrap();
        socket
    });
    let queues = || {
        let table = std::fs::read_to_string("/proc/net/tcp").unwrap();
        let rows = table.lines().map(|row| row.split_whitespace().collect::<Vec<_>>());
        rows.filter(|row| row[1].ends_with(&format!(":{:04X}", address.port())) && !row[4].starts_with("00000000"))
            .count()
    };
    wait_until("both answers are queued", || queues() == 2);
    wait_until("the kernel has dropped them", || queues() == 0);
}

#[test]
#[ignore = "needs 700 clients"]
fn it_answers_beside_idle_slow_and_oversized_requests_in_bounded_memory() {
    allow_many_files();
    let (server, url) = serve_with_files(1024);
    let unfinished = format!("GET / HTTP/1.1\r\nX: {}", "x".repeat(60_000));
    let never_read = GET.repeat(20);
    let kinds = ["", "GET /?sec", &unfinished, &never_read];
    let _crowd: Vec<_> = (0..700).map(|index| connect(&url, kinds[index % 4].as_bytes())).collect();
    for start in ["GET /?", "GET / HTTP/1.1\r\nX: ", "POST / HTTP/1.1\r\nContent-Length: 99999999999\r\n\r\n"] {
        connect(&url, format!("{start}{}", "x".repeat(100 << 20)).as_bytes());
    }
    win_by_links(|query| fetch(&url, query));

    let peak = peak_memory(server.0.id());
    assert!(peak < 80_000, "{peak} kB");
}

#[test]
#[ignore = "needs 900 clients"]
fn every_waiting_request_is_answered_however_few_files_there_are() {
    allow_many_files();
    for (files, clients) in [(1024, 900), (32, 300)] {
        let (server, url) = serve_with_files(files);
        signal(server.0.id(), Signal::STOP);
        let waiting: Vec<_> = (0..clients).map(|_| connect(&url, GET.as_bytes())).collect();
        signal(server.0.id(), Signal::CONT);
        assert!(waiting.iter().all(|stream| status_line(stream) == "HTTP/1.1 200 OK"));
    }
}

#[test]
fn one_free_file_serves_one_player_at_a_time() {
    let (_server, url) = serve_with_one_free_file();
    let _idle = [connect(&url, b""), connect(&url, b"GET /?sec"), connect(&url, POST_WITHOUT_ITS_BODY.as_bytes())];
    let waiting = [(); 5].map(|()| connect(&url, GET.as_bytes()));
    assert!(waiting.iter().all(|stream| status_line(stream) == "HTTP/1.1 200 OK"));
    win_by_links(|query| fetch(&url, query));
}

#[test]
#[ignore = "waits ten seconds for the server"]
fn a_body_that_trickles_in_is_dropped() {
    let (_server, url) = Daemon::serve(&mut Command::new(GUESS));
    let mut slow = connect(&url, POST_WITHOUT_ITS_BODY.as_bytes());
    // `wait_until` gives up before the body is whole.
    wait_until("the server hangs up", || slow.write_all(b"&").is_err());
}

#[test]
#[ignore = "takes seconds to send"]
fn a_body_in_a_thousand_pieces_takes_little_memory() {
    let (server, url) = Daemon::serve(&mut Command::new(GUESS));
    assert_eq!(fetch(&url, "").status, 200);
    let before = peak_memory(server.0.id());
    let mut slow = connect(&url, POST_WITHOUT_ITS_BODY.as_bytes());
    slow.set_nodelay(true).unwrap();
    for piece in format!("{:&>8192}", "choose=42").as_bytes().chunks(8) {
        slow.write_all(piece).unwrap();
        // So that the server reads each piece by itself.
        std::thread::sleep(std::time::Duration::from_millis(1));
    }
    assert_eq!(status_line(&slow), "HTTP/1.1 303 See Other");
    let grown = peak_memory(server.0.id()) - before;
    assert!(grown < 2000, "{grown} kB");
}

#[test]
fn a_body_that_trickles_in_makes_room_for_a_player() {
    let (_server, url) = serve_with_one_free_file();
    // Without the crowd's rule they would have ten seconds each, which is longer than `wait_until` waits.
    let slow = [(); 8].map(|()| connect(&url, POST_WITHOUT_ITS_BODY.as_bytes()));
    let player = connect(&url, GET.as_bytes());
    player.set_nonblocking(true).unwrap();
    wait_until("the player is answered", || {
        for mut client in &slow {
            // This fails for those that have been dropped.
            let _ = client.write_all(b"&");
        }
        player.peek(&mut [0]).is_ok()
    });
    player.set_nonblocking(false).unwrap();
    assert_eq!(status_line(&player), "HTTP/1.1 200 OK");
}

#[test]
fn a_client_that_keeps_asking_makes_room_for_another() {
    let (_server, url) = serve_with_one_free_file();
    let (busy, other) = (connect(&url, HEAD.as_bytes()), connect(&url, GET.as_bytes()));
    let mut lines = BufReader::new(&busy).lines().map(Result::unwrap);
    wait_until("an answer ends its connection", || {
        let answer: Vec<_> = lines.by_ref().take_while(|line| !line.is_empty()).collect();
        assert_eq!(answer[0], "HTTP/1.1 200 OK");
        let is_last = answer.iter().any(|line| line == "connection: close");
        if !is_last {
            (&busy).write_all(HEAD.as_bytes()).unwrap();
        }
        is_last
    });
    assert_eq!(lines.next(), None);
    assert_eq!(status_line(&other), "HTTP/1.1 200 OK");
}

#[test]
fn it_answers_when_idle_clients_have_used_up_its_files() {
    let (_server, url) = serve_with_files(32);
    let _idle: Vec<_> = (0..60).map(|_| connect(&url, b"")).collect();
    win_by_links(|query| fetch(&url, query));
}

#[test]
fn sigterm_lets_a_request_finish_and_stops_it_cleanly_even_with_clients_waiting() {
    let (mut server, url) = Daemon::serve(&mut Command::new(GUESS));
    let (_idle, mut asking) = (connect(&url, b""), connect(&url, b"GET /?sec"));
    assert_eq!(fetch(&url, "").status, 200);
    // The end of the request and the signal are both there when the server next looks.
    signal(server.0.id(), Signal::STOP);
    asking.write_all(b" HTTP/1.0\r\n\r\n").unwrap();
    signal(server.0.id(), Signal::TERM);
    assert_eq!(server.stop(Signal::CONT).code(), Some(0));
    assert_eq!(status_line(&asking), "HTTP/1.0 200 OK");
}

#[test]
fn sigint_ends_it_by_the_signal_unless_it_was_started_to_ignore_that() {
    let serve = |option: &str| Daemon::serve(Command::new("env").args([option, GUESS]));
    assert_eq!(serve("--default-signal=INT").0.stop(Signal::INT).signal(), Some(Signal::INT.as_raw()));

    let (server, url) = serve("--ignore-signal=INT");
    signal(server.0.id(), Signal::INT);
    win_by_links(|query| fetch(&url, query));
}
