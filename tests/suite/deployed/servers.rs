//! The game under each server that the manual names.

use std::fs::{self, Permissions};
use std::io::Read;
use std::os::unix::fs::PermissionsExt;

use super::site::{Site, documented, free_port, start};
use crate::support::daemon::{connect, fetch, request, wait_until};
use crate::support::{S42, assert_chosen_secret_leads_to_the_invitation, get, list, win_by_links};

pub fn assert_plays(url: &str) {
    win_by_links(|query| fetch(url, query));
    let longest = format!("max=1000&secret=34510&picked={}&pick=1", list(&(2..=1000).collect::<Vec<_>>()));
    let named = format!("game=classic;name=Zo%C3%AB+%26+%3Cb%3E&amp;{S42}&pick=42");
    for query in [S42, "game=highlow&answers=lh", "secret=1", &named, &longest] {
        let (served, written) = (fetch(url, query), get(query));
        assert_eq!((served.status, &served.body), (written.status, &written.body));
        for (name, value) in written.headers.iter().filter(|(name, _)| name != "Content-Length") {
            assert_eq!(served.header(name), Some(value.as_str()), "{name}");
        }
    }
    assert_chosen_secret_leads_to_the_invitation(|query| fetch(url, query));
    assert_eq!(fetch(url, "--help").board_links(), 100);
    assert_eq!(request("HEAD", url).status, 200);
    assert_eq!(request("POST", url).status, 405);
    let mut answer = [0; 12];
    let path = url.splitn(4, '/').last().unwrap();
    connect(url, format!("GET /{path}?{} HTTP/1.0\r\n\r\n", "x".repeat(9000)).as_bytes())
        .read_exact(&mut answer)
        .unwrap();
    assert!([b"400", b"414", b"431"].iter().any(|status| answer.ends_with(*status)), "{answer:?}");
}

#[test]
#[ignore = "needs apache2 and make"]
fn apache_with_the_shipped_snippet() {
    for (site, module) in [(Site::new(), "cgid"), (Site::new(), "cgi"), (Site::disguised(), "cgid")] {
        let apache = site.apache(module);
        assert_plays(&apache.url);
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
        assert!(include_str!("../../../docs/deploying.md").contains(line));
        let log = fs::read_to_string(format!("{}/apache-{}.log", site.folder, apache.port)).unwrap();
        assert!(log.contains(line), "{log}");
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
        let port = free_port();
        let frame = "server.bind = \"127.0.0.1\"\nserver.port = @PORT@\nserver.document-root = \"@FOLDER@\"\n\
                     server.errorlog = \"@FOLDER@/error.log\"\nserver.modules = ()\n";
        let config = site.configure(port, &[frame, documented("lighttpd")].concat());
        assert_plays(&site.serve(port, &["lighttpd", "-D", "-f", &config]).url);
    }
}

#[test]
#[ignore = "needs nginx, fcgiwrap and make"]
fn nginx_with_fcgiwrap() {
    for site in [Site::new(), Site::disguised()] {
        let socket = format!("{}/fcgiwrap.socket", site.folder);
        let _fcgiwrap = start(&["fcgiwrap", "-s", &format!("unix:{socket}")]);
        // nginx's workers run as nobody.
        wait_until("fcgiwrap listens", || fs::set_permissions(&socket, Permissions::from_mode(0o666)).is_ok());

        let port = free_port();
        let temporary = ["client_body", "fastcgi", "proxy", "uwsgi", "scgi"]
            .map(|kind| format!("{kind}_temp_path @FOLDER@/{kind};"));
        let config = format!(
            "daemon off; pid @FOLDER@/nginx.pid; events {{}}\nhttp {{ access_log off; {} server {{ listen 127.0.0.1:@PORT@; {} }} }}",
            temporary.concat(),
            documented("nginx").replace("/run/", "@FOLDER@/"),
        );
        assert_plays(&site.serve(port, &["nginx", "-e", "stderr", "-c", &site.configure(port, &config)]).url);
    }
}

#[test]
#[ignore = "needs busybox and make"]
fn busybox_httpd() {
    for mut site in [Site::new(), Site::disguised()] {
        site.path = site.file;
        let port = free_port();
        assert_plays(
            &site.serve(port, &["busybox", "httpd", "-f", "-p", &format!("127.0.0.1:{port}"), "-h", &site.folder]).url,
        );
    }
}
