//! Days as ISO 8601 writes them: 2026-12-25.

use std::time::{SystemTime, UNIX_EPOCH};

use crate::game::Day;

const FIRST_YEAR: u64 = 1970;
/// 31 December 9999, the last day that four digits can write.
const LAST: Day = Day(2_932_896);

/// The day in UTC on which `time` falls.
pub fn of(time: SystemTime) -> Option<Day> {
    let days = time.duration_since(UNIX_EPOCH).ok()?.as_secs() / (24 * 60 * 60);
    (days <= LAST.0).then_some(Day(days))
}

pub fn read(text: &str) -> Option<Day> {
    let mut numbers = text.split('-').map(|part| part.parse::<u16>().ok().map(u64::from));
    let (year, month, day) = (numbers.next()??, numbers.next()??, numbers.next()??);
    let before = new_year(year).checked_sub(new_year(FIRST_YEAR))?
        + months(year).take(month.checked_sub(1)? as usize).sum::<u64>();
    let read = Day(before + day.checked_sub(1)?);
    // 30 February would be written back as a day in March.
    (read.0 <= LAST.0 && write(read) == text).then_some(read)
}

pub fn write(Day(days): Day) -> String {
    let days = days + new_year(FIRST_YEAR);
    let mut year = days / 366;
    while new_year(year + 1) <= days {
        year += 1;
    }
    let (mut month, mut day) = (1, days - new_year(year));
    for length in months(year) {
        if day < length {
            break;
        }
        (month, day) = (month + 1, day - length);
    }
    format!("{year}-{month:02}-{:02}", day + 1)
}

/// The days from the start of year 0 to the start of `year`.
fn new_year(year: u64) -> u64 {
    365 * year + year.div_ceil(4) - year.div_ceil(100) + year.div_ceil(400)
}

fn months(year: u64) -> impl Iterator<Item = u64> {
    let february = new_year(year + 1) - new_year(year) - 337;
    [31, february, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31].into_iter()
}
