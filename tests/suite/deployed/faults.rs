//! Games in progress while servers stop and the file is replaced.

use std::io::{Read, Write};
use std::os::unix::fs::MetadataExt;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::thread;
use std::time::Duration;

use rustix::process::Signal;

use super::site::{Server, Site, documented, free_port};
use crate::support::daemon::{connect, fetch, post, wait_until};
use crate::support::{assert_the_form_is_posted, win_by_links};

const PLAYERS: usize = 12;
const MOST_GAMES_EACH: usize = 1000;

/// Keeps players busy before, during and after `fault`. Any failed request or wrong verdict fails the test.
fn play_through(url: &str, fault: impl FnOnce()) {
    let (games, is_over) = (AtomicUsize::new(0), AtomicBool::new(false));
    let let_them_play = || {
        let goal = games.load(SeqCst) + 3 * PLAYERS;
        wait_until("more games are won", || games.load(SeqCst) >= goal);
    };
    thread::scope(|scope| {
        for _ in 0..PLAYERS {
            scope.spawn(|| {
                for _ in (0..MOST_GAMES_EACH).take_while(|_| !is_over.load(SeqCst)) {
                    win_by_links(|query| fetch(url, query));
                    games.fetch_add(1, SeqCst);
                }
            });
        }
        let_them_play();
        fault();
        let_them_play();
        is_over.store(true, SeqCst);
    });
}

/// The manual's haproxy, in front of two servers.
fn haproxy(site: &Site, one: &Server, two: &Server) -> Server {
    let config = documented("haproxy")
        .replace("bind :80", "bind 127.0.0.1:@PORT@")
        .replace("192.0.2.1:80", &format!("127.0.0.1:{}", one.port))
        .replace("192.0.2.2:80", &format!("127.0.0.1:{}", two.port))
        + "    http-response set-header X-Server %s\n    http-response set-header X-Up %[nbsrv]\n";
    assert_eq!(config.matches(" 127.0.0.1:").count(), 3, "every address must be loopback");
    let port = free_port();
    site.serve(port, &["haproxy", "-db", "-q", "-n", "100", "-f", &site.configure(port, &config)])
}

#[test]
#[ignore = "needs apache2, haproxy and make"]
fn haproxy_drops_a_server_whose_game_is_missing() {
    let sites = [Site::new(), Site::new()];
    let [one, two] = sites.each_ref().map(|site| site.apache("cgid"));
    let haproxy = haproxy(&sites[0], &one, &two);
    let servers_up = || fetch(&haproxy.url, "").header("X-Up").map(str::to_owned);
    assert_eq!(servers_up().unwrap(), "2");
    std::fs::remove_file(sites[0].executable()).unwrap();
    win_by_links(|query| fetch(&haproxy.url, query));
    wait_until("haproxy has noticed", || servers_up().unwrap() == "1");
    win_by_links(|query| fetch(&haproxy.url, query));
}

#[test]
#[ignore = "needs apache2, haproxy and make"]
fn haproxy_passes_on_the_form_and_repeats_it_even_if_its_body_came_late() {
    let sites = [Site::new(), Site::new()];
    let [one, two] = sites.each_ref().map(|site| site.apache("cgid"));
    let haproxy = haproxy(&sites[0], &one, &two);
    assert_the_form_is_posted(|query| fetch(&haproxy.url, query), |query, body| post(&haproxy.url, query, body));

    std::fs::remove_file(sites[0].executable()).unwrap();
    let head = b"POST /guess HTTP/1.1\r\nHost: test\r\nConnection: close\r\nContent-Length: 9\r\n\r\n";
    // One for each server. The pause only puts the body into a packet of its own, as a real network may.
    let clients = [(); 2].map(|()| connect(&haproxy.url, head));
    thread::sleep(Duration::from_millis(200));
    for mut client in clients {
        let mut answer = String::new();
        client.write_all(b"choose=42").unwrap();
        client.read_to_string(&mut answer).unwrap();
        assert!(answer.contains("location: ?page=invite&secret=1449420"), "{answer}");
    }
}

#[test]
#[ignore = "needs apache2, haproxy and make"]
fn games_outlive_one_of_two_apaches_behind_haproxy() {
    let sites = [Site::new(), Site::new()];
    let [mut one, two] = sites.each_ref().map(|site| site.apache("cgid"));
    let haproxy = haproxy(&sites[0], &one, &two);
    let server = || fetch(&haproxy.url, "").header("X-Server").unwrap().to_owned();

    assert_ne!(server(), server(), "moves alternate between the servers");
    play_through(&haproxy.url, || {
        one.daemon.stop(Signal::TERM);
    });
    assert_eq!([server(), server()], ["two", "two"]);
}

#[test]
#[ignore = "needs apache2 and make"]
fn installing_over_the_live_file_fails_no_request() {
    let site = Site::new();
    let inode = || std::fs::metadata(site.executable()).unwrap().ino();
    play_through(&site.apache("cgid").url, || {
        for _ in 0..20 {
            let before = inode();
            site.install();
            assert_ne!(inode(), before);
        }
    });
}
