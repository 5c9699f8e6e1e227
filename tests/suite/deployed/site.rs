//! The game installed in a temporary folder, and servers for it.

use std::fs::{self, Permissions};
use std::net::TcpStream;
use std::os::unix::fs::PermissionsExt;
use std::process::Command;
use std::sync::Once;
use std::sync::atomic::{AtomicU16, Ordering};

use tempfile::TempDir;

use crate::support::daemon::{Daemon, wait_until};

pub const PROJECT: &str = env!("CARGO_MANIFEST_DIR");

/// Runs a program that must exist and succeed, and gives its output.
#[track_caller]
pub fn run(command: &mut Command) -> String {
    let output = command.output().unwrap_or_else(|error| panic!("cannot run {command:?}: {error}"));
    let text = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
    assert!(output.status.success(), "{command:?} failed:\n{text}");
    text
}

/// `unshare`, with the rights that it needs.
pub fn unshare() -> Command {
    let mut unshare = Command::new("unshare");
    unshare.args((!rustix::process::geteuid().is_root()).then_some("--map-root-user"));
    unshare
}

pub fn make(arguments: &[&str]) -> String {
    run(Command::new("make").args(["-C", PROJECT]).args(arguments))
}

/// The manual's configuration for a server, so that what is documented is what is tested.
pub fn documented(server: &str) -> &'static str {
    let manual = include_str!("../../../docs/deploying.md");
    manual.split_once(&format!("```{server}\n")).unwrap().1.split_once("```").unwrap().0
}

/// A free port below the range that outgoing connections take theirs from.
pub fn free_port() -> u16 {
    static TAKEN: AtomicU16 = AtomicU16::new(0);
    let next = || 20_000 + (std::process::id() % 100) as u16 * 100 + TAKEN.fetch_add(1, Ordering::Relaxed);
    std::iter::repeat_with(next).find(|&port| TcpStream::connect(("127.0.0.1", port)).is_err()).unwrap()
}

/// Starts a server that ends by itself, even if the tests are killed.
pub fn start(words: &[&str]) -> Daemon {
    let path = format!("{}:/usr/sbin", std::env::var("PATH").unwrap());
    Daemon::start(Command::new("timeout").arg("900").args(words).env("PATH", path))
}

pub struct Server {
    pub daemon: Daemon,
    pub port: u16,
    pub url: String,
}

pub struct Site {
    _temporary: TempDir,
    pub folder: String,
    /// The installed game, below `folder`.
    pub file: &'static str,
    /// Where servers are to offer it.
    pub path: &'static str,
}

impl Site {
    pub fn new() -> Self {
        static BUILD: Once = Once::new();
        BUILD.call_once(|| drop(make(&["cgi"])));
        // Servers run CGI programs as nobody, who must be able to get in.
        let temporary = tempfile::tempdir().unwrap();
        fs::set_permissions(&temporary, Permissions::from_mode(0o755)).unwrap();
        let folder = temporary.path().to_str().unwrap().to_owned();
        let site = Self { _temporary: temporary, folder, file: "/cgi-bin/guess.cgi", path: "/guess" };
        site.install();
        site
    }

    /// The game under another name, behind a path prefix.
    pub fn disguised() -> Self {
        let site = Self::new();
        let (old, file) = (site.executable(), "/cgi-bin/games/play");
        fs::create_dir(format!("{}/cgi-bin/games", site.folder)).unwrap();
        fs::rename(old, format!("{}{file}", site.folder)).unwrap();
        Self { file, path: "/school/maths/play", ..site }
    }

    pub fn install(&self) {
        make(&["install", &format!("CGIDIR={}/cgi-bin", self.folder)]);
    }

    pub fn executable(&self) -> String {
        format!("{}{}", self.folder, self.file)
    }

    /// Writes a configuration, with this site's paths for the documented ones.
    pub fn configure(&self, port: u16, text: &str) -> String {
        let text = text
            .replace("/usr/lib/cgi-bin/guess.cgi", "@FILE@")
            .replace("/usr/lib/cgi-bin", "@FOLDER@/cgi-bin")
            .replace("/guess", self.path)
            .replace("guess.cgi", self.file.rsplit('/').next().unwrap())
            .replace("@FILE@", &self.executable())
            .replace("@FOLDER@", &self.folder)
            .replace("@PORT@", &port.to_string());
        let name = format!("{}/{port}.conf", self.folder);
        fs::write(&name, text).unwrap();
        name
    }

    /// Starts a server and waits until it listens.
    pub fn serve(&self, port: u16, words: &[&str]) -> Server {
        let mut daemon = start(words);
        wait_until("the server listens", || {
            assert!(daemon.0.try_wait().unwrap().is_none(), "{words:?} is missing or did not start");
            TcpStream::connect(("127.0.0.1", port)).is_ok()
        });
        Server { daemon, port, url: format!("http://127.0.0.1:{port}{}", self.path) }
    }

    /// Apache with the shipped snippet. `module` is `cgi`, `cgid` or `none`.
    pub fn apache(&self, module: &str) -> Server {
        self.apache_with(module, &["CustomLog access.log %U%q\n", include_str!("../../../cgi-bin/guess.conf")].concat())
    }

    /// The path and the query of each request to `apache`.
    pub fn access_log(&self) -> String {
        fs::read_to_string(format!("{}/access.log", self.folder)).unwrap()
    }

    pub fn log(&self, apache: &Server) -> String {
        fs::read_to_string(format!("{}/apache-{}.log", self.folder, apache.port)).unwrap()
    }

    #[track_caller]
    pub fn assert_logged_as_in_the_manual(&self, apache: &Server, line: &str) {
        assert!(include_str!("../../../docs/deploying.md").contains(line));
        let log = self.log(apache);
        assert!(log.contains(line), "{log}");
    }

    pub fn apache_with(&self, module: &str, lines: &str) -> Server {
        let port = free_port();
        let config = self.configure(port, &[include_str!("apache.conf"), lines].concat());
        self.serve(port, &["apache2", "-f", &config, "-D", module, "-D", "FOREGROUND"])
    }
}
