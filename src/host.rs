//! What the machine brings: randomness, the time, and the administrator's two variables.

use std::env;
use std::io::{self, Write};
use std::time::SystemTime;

use jiff::tz::TimeZone;
use rand::TryRng;
use rand::rngs::SysRng;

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
        let _ = writeln!(io::stderr(), "guess: cannot read the time zone TZ={name:?}, so the day follows UTC");
        TimeZone::UTC
    })
}

pub fn address() -> Option<String> {
    env::var("GUESS_ADDRESS").ok().filter(|address| !address.trim().is_empty())
}
