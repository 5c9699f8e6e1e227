//! What the machine brings: randomness, the time, the administrator's two variables, and a log.

use std::env;
use std::io::{self, Write};
use std::time::SystemTime;

use jiff::tz::TimeZone;
use rand::TryRng;
use rand::rngs::SysRng;
use url::Url;

use crate::clock::Clock;

pub fn random() -> Option<u64> {
    SysRng.try_next_u64().ok()
}

pub fn clock() -> Clock<'static> {
    Clock { now: Box::new(SystemTime::now), zone }
}

/// UTC, not the system's own zone, unless `TZ` is set: the same file then gives the same day on every host.
fn zone() -> TimeZone {
    let Some(name) = env::var_os("TZ") else { return TimeZone::UTC };
    TimeZone::try_system().unwrap_or_else(|_| {
        warn(&format!("guess: cannot read the time zone TZ={name:?}, so the day follows UTC"));
        TimeZone::UTC
    })
}

/// The address that the administrator wants players to share, if there is one that they could open.
pub fn address() -> Option<Url> {
    let text = env::var_os("GUESS_ADDRESS").filter(|text| !text.to_string_lossy().trim().is_empty())?;
    let why = match Url::parse(&text.to_string_lossy()) {
        Ok(url) if !["http", "https"].contains(&url.scheme()) => "it is not http:// or https://".to_owned(),
        Ok(url) if !url.username().is_empty() || url.password().is_some() => "it holds a login".to_owned(),
        Ok(url) => return Some(url),
        Err(error) => error.to_string(),
    };
    warn(&format!(
        "guess: cannot use GUESS_ADDRESS ({why}), so players get the request's address. \
         Write it in ASCII, as in https://example.org/guess"
    ));
    None
}

/// A line on standard error, in one write, since a server may log each write as an entry.
pub fn warn(message: &str) {
    let _ = io::stderr().write_all(format!("{message}\n").as_bytes());
}
