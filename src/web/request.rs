//! The way in: all that a request brings.

use std::io;
use std::time::SystemTime;

use super::address::Origin;
use super::pages::Visit;
use super::{Response, route};
use crate::clock::Clock;
use crate::host;
use crate::wording::Language;

/// One request for the web game. Say what it brings, then ask it to [`respond`](Self::respond).
///
/// ```
/// let page = guess::Request::new(b"GET", b"max=20").header("Accept-Language", b"de").random(|| Some(7)).respond();
/// assert!(page.body().contains("Rate meine Zahl"));
/// ```
#[must_use]
pub struct Request<'a> {
    method: &'a [u8],
    query: &'a [u8],
    body: Option<Box<dyn FnOnce() -> io::Result<Vec<u8>> + 'a>>,
    accept_language: Vec<u8>,
    origin: Origin<'a>,
    clock: Option<Clock<'a>>,
    random: Box<dyn FnOnce() -> Option<u64> + 'a>,
}

impl<'a> Request<'a> {
    /// `query` is what follows the `?` in the address, still percent-encoded.
    pub fn new(method: &'a [u8], query: &'a [u8]) -> Self {
        Self {
            method,
            query,
            body: None,
            accept_language: Vec::new(),
            origin: Origin::default(),
            clock: None,
            random: Box::new(|| None),
        }
    }

    /// Gives the body, and is called only for a POST. Bring it with every request: the set-up form is then sent by POST,
    /// which keeps a chosen secret out of logs and histories. Without this call, that form is sent by GET, and a POST is a 405.
    ///
    /// A body over [`LONGEST_QUERY`](crate::LONGEST_QUERY) is a 413, and so is the error [`io::ErrorKind::FileTooLarge`],
    /// for one that you leave unread. Any other error is a 400, as is a body that is no form of the game's.
    pub fn body(self, body: impl FnOnce() -> io::Result<Vec<u8>> + 'a) -> Self {
        Self { body: Some(Box::new(body)), ..self }
    }

    /// Adds a header. The game reads `Accept-Language`, `Host` and `X-Forwarded-Proto`, and ignores any other.
    pub fn header(mut self, name: &str, value: &'a [u8]) -> Self {
        if name.eq_ignore_ascii_case("Accept-Language") {
            // Two lines are one list.
            self.accept_language.extend(value.iter().chain(b","));
        } else if name.eq_ignore_ascii_case("Host") {
            self.origin.host = value;
        } else if name.eq_ignore_ascii_case("X-Forwarded-Proto") {
            // Of several proxies, the first is the one that the player reached.
            let first = value.split(|&byte| byte == b',').next().unwrap_or_default();
            self.origin.is_forwarded_https |= first.trim_ascii().eq_ignore_ascii_case(b"https");
        }
        self
    }

    /// The path that was asked for. With `Host` it gives the address that players share.
    pub fn path(mut self, path: &'a [u8]) -> Self {
        self.origin.path = path;
        self
    }

    /// Whether the request came over HTTPS.
    pub fn https(mut self, is_https: bool) -> Self {
        self.origin.is_https = is_https;
        self
    }

    /// A clock, such as `SystemTime::now`, whose days are those of UTC. With none, `day=today` is ignored.
    pub fn clock(self, now: impl Fn() -> SystemTime + 'a) -> Self {
        Self { clock: Some(Clock::utc(now)), ..self }
    }

    /// Gives 64 uniformly random bits, and is called only to draw a new secret. With none, that page is a 500.
    pub fn random(self, random: impl FnOnce() -> Option<u64> + 'a) -> Self {
        Self { random: Box::new(random), ..self }
    }

    /// Uses this machine's randomness and clock, and the variables `TZ` and `GUESS_ADDRESS`.
    /// If either cannot be used, a page that needs it says so on standard error.
    pub fn on_this_host(mut self) -> Self {
        self.origin.fixed = Some(host::address);
        Self { clock: Some(host::clock()), ..self.random(host::random) }
    }

    /// The answer. It never panics, and does no I/O but that of [`on_this_host`](Self::on_this_host) and of the function
    /// given to [`body`](Self::body), which it calls for a POST.
    #[must_use]
    pub fn respond(self) -> Response {
        let say = Language::negotiate(&String::from_utf8_lossy(&self.accept_language)).unwrap_or_default();
        let visit = Visit { say, origin: self.origin, clock: self.clock, takes_post: self.body.is_some() };
        let body = self.body.filter(|_| self.method == b"POST").map(|read| read());
        let response = route::answer(visit, self.method, self.query, body, self.random);
        if self.method == b"HEAD" { response.without_body() } else { response }
    }
}

/// Answers a [`Request`] that brings only randomness. It does no I/O and never panics.
/// It does not call [`Request::body`], so its set-up form is sent by GET.
///
/// ```
/// let page = guess::respond(b"GET", b"secret=1449420&last=30&pick=41", || None);
/// assert_eq!(page.status(), 200);
/// assert!(page.body().contains(r#"data-outcome="warmer""#));
/// ```
#[must_use]
pub fn respond(method: &[u8], query: &[u8], random: impl FnOnce() -> Option<u64>) -> Response {
    Request::new(method, query).random(random).respond()
}

/// Like [`respond`], but with a clock, so that `day=today` means its date in UTC.
///
/// ```
/// use std::time::{Duration, UNIX_EPOCH};
///
/// let now = || UNIX_EPOCH + Duration::from_secs(1_798_200_000);
/// assert!(guess::respond_at(b"GET", b"day=today", now, || None).body().contains("2026-12-25"));
/// ```
#[must_use]
pub fn respond_at(
    method: &[u8],
    query: &[u8],
    now: impl Fn() -> SystemTime,
    random: impl FnOnce() -> Option<u64>,
) -> Response {
    Request::new(method, query).clock(now).random(random).respond()
}
