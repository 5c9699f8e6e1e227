//! Servers that the tests start on loopback, and a client for them.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

#[cfg(unix)]
use rustix::process::{Pid, Signal, kill_process};

use super::Page;

/// Guards against hangs only. No test measures time.
pub const PATIENCE: Duration = Duration::from_secs(60);

#[cfg(unix)]
#[track_caller]
pub fn wait_until(what: &str, mut is_done: impl FnMut() -> bool) {
    let start = std::time::Instant::now();
    while !is_done() {
        assert!(start.elapsed() < PATIENCE, "gave up waiting until {what}");
        std::thread::sleep(Duration::from_millis(10));
    }
}

#[cfg(unix)]
pub fn signal(id: u32, signal: Signal) {
    kill_process(Pid::from_raw(id as i32).unwrap(), signal).unwrap();
}

/// A process that is stopped when this is dropped, also by a failing test.
pub struct Daemon(pub Child);

impl Daemon {
    pub fn start(command: &mut Command) -> Self {
        // In its own process group, because Apache signals its whole group as it exits.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(command, 0);
        let child = command.stdin(Stdio::null()).spawn();
        Self(child.unwrap_or_else(|error| panic!("cannot start {command:?}: {error}")))
    }

    /// Starts `guess serve` on a free port, and gives the address that it prints.
    pub fn serve(guess: &mut Command) -> (Self, String) {
        Self::serve_at(guess, "127.0.0.1:0")
    }

    pub fn serve_at(guess: &mut Command, address: &str) -> (Self, String) {
        let mut daemon = Self::start(guess.args(["serve", "--listen", address]).stdout(Stdio::piped()));
        let line = BufReader::new(daemon.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let url = line.split(' ').find(|word| word.starts_with("http://")).expect("an address").to_owned();
        (daemon, url)
    }

    #[cfg(unix)]
    pub fn stop(&mut self, with: Signal) -> std::process::ExitStatus {
        if self.0.try_wait().unwrap().is_none() {
            signal(self.0.id(), with);
        }
        wait_until("the server stops", || self.0.try_wait().unwrap().is_some());
        self.0.wait().unwrap()
    }
}

impl Drop for Daemon {
    fn drop(&mut self) {
        #[cfg(unix)]
        self.stop(Signal::TERM);
        #[cfg(not(unix))]
        self.0.kill().unwrap();
    }
}

/// A bare connection, which has sent these bytes.
pub fn connect(url: &str, sent: &[u8]) -> TcpStream {
    let mut stream = TcpStream::connect(url.split('/').nth(2).unwrap()).unwrap();
    stream.set_read_timeout(Some(PATIENCE)).unwrap();
    stream.set_write_timeout(Some(PATIENCE)).unwrap();
    // The server may hang up on a bad client before it has finished.
    let _ = stream.write_all(sent);
    stream
}

pub fn status_line(stream: &TcpStream) -> String {
    BufReader::new(stream).lines().next().unwrap().unwrap()
}

pub fn request(method: &str, url: &str) -> Page {
    request_with(method, url, "")
}

pub fn post(url: &str, query: &str, body: &str) -> Page {
    request_with("POST", &format!("{url}?{query}"), body)
}

fn request_with(method: &str, url: &str, body: &str) -> Page {
    let config = ureq::Agent::config_builder()
        .http_status_as_error(false)
        .max_redirects(0)
        .proxy(None)
        .timeout_global(Some(PATIENCE));
    let request = ureq::http::Request::builder().method(method).uri(url).body(body).unwrap();
    let mut response = config.build().new_agent().run(request).unwrap();
    let headers = response.headers().iter().map(|(name, value)| (name.to_string(), value.to_str().unwrap().into()));
    let headers = headers.collect();
    Page::new(response.status().as_u16(), headers, response.body_mut().read_to_string().unwrap())
}

pub fn fetch(url: &str, query: &str) -> Page {
    request("GET", &format!("{url}?{query}"))
}

/// The most memory that a running process has held, in kB.
#[cfg(target_os = "linux")]
pub fn peak_memory(id: u32) -> u64 {
    let status = std::fs::read_to_string(format!("/proc/{id}/status")).unwrap();
    super::numbers_in(status.lines().find(|line| line.starts_with("VmHWM")).unwrap())[0]
}
