//! Days as ISO 8601 writes them: 2026-12-25.

use jiff::SignedDuration;
use jiff::civil::{Date, date};

use crate::game::Day;

const FIRST: Date = date(1970, 1, 1);

pub fn day_of(date: Date) -> Option<Day> {
    u64::try_from(date.duration_since(FIRST).as_hours() / 24).ok().map(Day)
}

/// The month and the day may lack their leading zero.
pub fn read(text: &str) -> Option<Day> {
    day_of(Date::strptime("%Y-%m-%d", text).ok()?)
}

pub fn write(Day(days): Day) -> String {
    FIRST.saturating_add(SignedDuration::from_hours(24 * days as i64)).to_string()
}
