//! Which day it is, and for how much longer.

use std::time::SystemTime;

use jiff::Timestamp;
use jiff::tz::TimeZone;

use crate::game::Day;
use crate::notation::date;

/// It is asked only by pages that need the date, since finding a time zone takes as long as all the rest.
pub struct Clock<'a> {
    pub now: Box<dyn Fn() -> SystemTime + 'a>,
    pub zone: fn() -> TimeZone,
}

pub struct Today {
    pub day: Day,
    /// Rounded up.
    pub minutes_left: u64,
}

impl<'a> Clock<'a> {
    pub fn utc(now: impl Fn() -> SystemTime + 'a) -> Self {
        Self { now: Box::new(now), zone: || TimeZone::UTC }
    }

    pub fn today(&self) -> Option<Today> {
        let now = Timestamp::try_from((self.now)()).ok()?.to_zoned_datetime((self.zone)());
        let midnight = now.tomorrow().ok()?.start_of_day().ok()?;
        let seconds = midnight.duration_since(&now).as_secs().unsigned_abs();
        Some(Today { day: date::day_of(now.date())?, minutes_left: seconds.div_ceil(60).max(1) })
    }
}
