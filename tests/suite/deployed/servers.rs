//! The game under each server that the manual names.

use std::fs::{self, Permissions};
use std::io::{BufRead, BufReader, Read};
use std::os::unix::fs::PermissionsExt;
use std::process::Command;

use super::site::{Server, Site, documented, free_port, run, start};
use crate::support::daemon::{Daemon, connect, fetch, post, request, status_line, wait_until};
use crate::support::{
    GUESS, S1, S42, assert_chosen_secret_leads_to_the_invitation, assert_the_form_is_posted, formatcp, get, get_at,
    holds, list, win_by_links,
};

pub fn assert_plays(url: &str) {
    win_by_links(|query| fetch(url, query));
    let longest = format!("max=1000&{S1}&picked={}&pick=1", list(&(2..=1000).collect::<Vec<_>>()));
    let named = format!("game=classic;name=Zo%C3%AB+%26+%3Cb%3E&amp;{S42}&pick=42");
    for query in [S42, "game=highlow&answers=lh", "secret=1", formatcp!("page=invite&{S1}"), &named, &longest] {
        let (served, written) = (fetch(url, query), get_at(url, query));
        assert_eq!((served.status, &served.body), (written.status, &written.body));
        for (name, value) in written.headers.iter().filter(|(name, _)| name != "Content-Length") {
            assert_eq!(served.header(name), Some(value.as_str()), "{name}");
        }
    }
    assert_chosen_secret_leads_to_the_invitation(|query| fetch(url, query));
    assert_the_form_is_posted(|query| fetch(url, query), |query, body| post(url, query, body));
    assert_eq!(fetch(url, "--help").board_links(), 100);
    assert_eq!(request("HEAD", url).status, 200);
    assert_eq!(request("POST", url).says("It did not arrive").status, 400);
    let mut answer = [0; 12];
    let path = url.splitn(4, '/').last().unwrap();
    connect(url, format!("GET /{path}?{} HTTP/1.0\r\n\r\n", "x".repeat(9000)).as_bytes())
        .read_exact(&mut answer)
        .unwrap();
    assert!([b"400", b"414", b"431"].iter().any(|status| answer.ends_with(*status)), "{answer:?}");
    // Only the status, since mod_cgid may not end the page properly when its body is left unread.
    let long = format!("POST /{path} HTTP/1.0\r\nContent-Length: 8193\r\n\r\n{}", "&".repeat(8193));
    assert!(status_line(&connect(url, long.as_bytes())).contains(" 413 "));
}

/// The status and a line of the answer to a form in chunks, which arrives only if the server gives its length.
const CHUNKS_ARRIVE: [&str; 2] = ["303", "Location: ?page=invite&secret=1449420"];
const CHUNKS_DO_NOT_ARRIVE: [&str; 2] = ["400", "It did not arrive."];

#[track_caller]
fn assert_a_form_in_chunks_gets(url: &str, [status, phrase]: [&str; 2]) {
    let path = url.splitn(4, '/').last().unwrap();
    let head = format!("POST /{path} HTTP/1.1\r\nHost: a\r\nConnection: close\r\nTransfer-Encoding: chunked\r\n\r\n");
    let stream = connect(url, format!("{head}9\r\nchoose=42\r\n0\r\n\r\n").as_bytes());
    let mut lines = BufReader::new(stream).lines().map(Result::unwrap);
    assert_eq!(lines.next().unwrap().split(' ').nth(1), Some(status));
    assert!(lines.any(|line| holds(&line, phrase)), "no {phrase:?}");
}

#[test]
#[ignore = "needs apache2 and make"]
fn apache_with_the_shipped_snippet() {
    for (site, module) in [(Site::new(), "cgid"), (Site::new(), "cgi"), (Site::disguised(), "cgid")] {
        let apache = site.apache(module);
        assert_plays(&apache.url);
        assert_a_form_in_chunks_gets(&apache.url, CHUNKS_DO_NOT_ARRIVE);
        assert_eq!(fetch(&apache.url, S42).header("Content-Length"), get(S42).header("Content-Length"));
    }
}

#[test]
#[ignore = "needs apache2 and make"]
fn apache_reports_mistakes_as_the_manual_says() {
    let site = Site::new();
    assert_ne!(fetch(&site.apache("none").url, "").status, 200, "the executable must not be a download");

    let apache = site.apache("cgid");
    let fails_with = |line: &str| {
        assert_eq!(fetch(&apache.url, "").status, 500);
        site.assert_logged_as_in_the_manual(&apache, line);
    };
    let being_written = fs::OpenOptions::new().append(true).open(site.executable()).unwrap();
    fails_with("(26)Text file busy: AH01241");
    drop(being_written);
    fs::set_permissions(site.executable(), Permissions::from_mode(0o644)).unwrap();
    fails_with("(13)Permission denied: AH01241");
}

#[test]
#[ignore = "needs lighttpd and make"]
fn lighttpd() {
    for site in [Site::new(), Site::disguised()] {
        let server = start_lighttpd(&site, "");
        assert_plays(&server.url);
        assert_a_form_in_chunks_gets(&server.url, CHUNKS_ARRIVE);
        assert_has_the_manuals_variables(|lines| start_lighttpd(&site, lines), "lighttpd variables");
    }
}

fn start_lighttpd(site: &Site, lines: &str) -> Server {
    let port = free_port();
    let frame = "server.bind = \"127.0.0.1\"\nserver.port = @PORT@\nserver.document-root = \"@FOLDER@\"\n\
                 server.errorlog = \"@FOLDER@/error.log\"\nserver.modules = ()\n";
    let config = site.configure(port, &[frame, documented("lighttpd"), lines].concat());
    site.serve(port, &["lighttpd", "-D", "-f", &config])
}

/// `serve` starts a server with these further lines.
fn assert_has_the_manuals_variables(serve: impl Fn(&str) -> Server, recipe: &str) {
    // These zones are 25 hours apart, so they never share a date.
    let dates = ["Pacific/Kiritimati", "Pacific/Pago_Pago"].map(|zone| {
        let page = fetch(&serve(&documented(recipe).replace("Australia/Sydney", zone)).url, "page=invite&day=today");
        assert!(page.text("#address").starts_with("https://example.org/"), "{recipe}");
        page.text("time")
    });
    assert_ne!(dates[0], dates[1], "{recipe}");
}

/// As behind Docker or haproxy, where the player asks for another port than the server's own.
fn assert_shares_the_port_that_was_asked_for(server: &Server, site: &Site) {
    let request = format!("GET {}?page=invite&{S1} HTTP/1.0\r\nHost: school.test:8443\r\n\r\n", site.path);
    let mut answer = String::new();
    connect(&server.url, request.as_bytes()).read_to_string(&mut answer).unwrap();
    assert!(answer.contains(&format!(">http://school.test:8443{}?page=", site.path)), "{answer}");
}

#[test]
#[ignore = "needs nginx, fcgiwrap and make"]
fn nginx_with_fcgiwrap() {
    for site in [Site::new(), Site::disguised()] {
        let socket = format!("{}/fcgiwrap.socket", site.folder);
        let _fcgiwrap = start(&["fcgiwrap", "-s", &format!("unix:{socket}")]);
        // nginx's workers run as nobody.
        wait_until("fcgiwrap listens", || fs::set_permissions(&socket, Permissions::from_mode(0o666)).is_ok());

        let location = documented("nginx").replace("/run/", "@FOLDER@/");
        let server = nginx(&site, &location);
        assert_plays(&server.url);
        assert_a_form_in_chunks_gets(&server.url, CHUNKS_ARRIVE);
        assert_shares_the_port_that_was_asked_for(&server, &site);
        assert_has_the_manuals_variables(
            |lines| nginx(&site, &location.replace('}', &format!("{lines}}}"))),
            "nginx variables",
        );
    }
}

fn nginx(site: &Site, location: &str) -> Server {
    let port = free_port();
    let temporary =
        ["client_body", "fastcgi", "proxy", "uwsgi", "scgi"].map(|kind| format!("{kind}_temp_path @FOLDER@/{kind};"));
    let config = format!(
        "daemon off; pid @FOLDER@/nginx-@PORT@.pid; events {{}}\nhttp {{ access_log off; {} server {{ listen 127.0.0.1:@PORT@; {location} }} }}",
        temporary.concat(),
    );
    site.serve(port, &["nginx", "-e", "stderr", "-c", &site.configure(port, &config)])
}

#[test]
#[ignore = "needs nginx and make"]
fn guess_serve_behind_the_manuals_proxy() {
    let (_server, url) = Daemon::serve(&mut Command::new(GUESS));
    for site in [Site::new(), Site::disguised()] {
        let location = documented("nginx proxy").replace("http://127.0.0.1:8080", url.trim_end_matches('/'));
        let server = nginx(&site, &location);
        assert_plays(&server.url);
        assert_a_form_in_chunks_gets(&server.url, CHUNKS_ARRIVE);
        assert_shares_the_port_that_was_asked_for(&server, &site);
    }
}

#[test]
#[ignore = "needs apache2, make and python3"]
fn the_manuals_bot_wins() {
    let bot = include_str!("../../../docs/query.md").split_once("```python\n").unwrap().1.split_once("```").unwrap().0;
    let site = Site::new();
    let said = run(Command::new("python3").args(["-c", bot, &site.apache("cgid").url]).env("no_proxy", "*"));
    assert!(said.trim_end().ends_with(" won") && said.lines().count() <= 7, "{said}");
}

#[test]
#[ignore = "needs apache2, make and python3"]
fn python_follows_a_redirect_to_the_first_page() {
    let script = "import sys, urllib.request; print(urllib.request.urlopen(sys.argv[1]).read().decode())";
    let site = Site::new();
    let apache = site.apache("cgid");
    let url = format!("{}?page=start&range=100&retype=0&choose=73&typed=1&then=play", apache.url);
    assert!(run(Command::new("python3").args(["-c", script, &url]).env("no_proxy", "*")).contains("Guess my number"));
}

#[test]
#[ignore = "needs apache2 and make"]
fn apache_passes_on_the_manuals_variables_and_logs_a_bad_zone() {
    let site = Site::new();
    let apache = |lines: &str| site.apache_with("cgid", &[include_str!("../../../cgi-bin/guess.conf"), lines].concat());
    assert_has_the_manuals_variables(apache, "apache");
    let confused = apache("SetEnv TZ Mars/Olympus\n");
    assert_eq!(fetch(&confused.url, "day=today").all("time").len(), 1);
    let log = || fs::read_to_string(format!("{}/apache-{}.log", site.folder, confused.port)).unwrap();
    wait_until("the log names the zone", || log().contains("Mars/Olympus"));
}

#[test]
#[ignore = "needs busybox and make"]
fn busybox_httpd() {
    for mut site in [Site::new(), Site::disguised()] {
        site.path = site.file;
        let busybox = |lines: &str| {
            let port = free_port();
            let script = format!("{lines}exec busybox httpd -f -p 127.0.0.1:{port} -h \"$0\"");
            site.serve(port, &["sh", "-c", &script, &site.folder])
        };
        let server = busybox("");
        assert_plays(&server.url);
        assert_a_form_in_chunks_gets(&server.url, CHUNKS_DO_NOT_ARRIVE);
        assert_has_the_manuals_variables(busybox, "sh variables");
    }
}
