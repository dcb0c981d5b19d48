//! An instant, and the dates that it falls on.

use std::time::Duration;

use crate::Day;

const SECONDS_A_DAY: i64 = 86_400;
/// From 1970-01-01 to the first [`Day`].
const DAYS_TO_2000: i64 = 10_957;
/// The Line Islands are the first to begin each date.
const EARLIEST_ZONE: i64 = 14 * 3600;

/// What a device's clock says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Moment {
    /// Seconds since 1970 began in UTC.
    pub unix_seconds: i64,
    /// How many seconds the local time is ahead of UTC.
    pub utc_offset: i32,
}

impl Moment {
    /// `seconds` into `day` in UTC, as seen from there.
    pub fn in_utc(day: Day, seconds: u32) -> Self {
        let days = DAYS_TO_2000 + i64::from(day.number());
        Self {
            unix_seconds: days * SECONDS_A_DAY + i64::from(seconds),
            utc_offset: 0,
        }
    }

    /// The date where the player is.
    pub fn today(self) -> Day {
        self.date_in(self.utc_offset.into())
    }

    /// The latest date that has begun anywhere on Earth.
    pub fn latest_day(self) -> Day {
        self.date_in(EARLIEST_ZONE).max(self.today())
    }

    /// How much is left of [`today`](Self::today).
    pub fn until_midnight(self) -> Duration {
        let local = self.unix_seconds.saturating_add(self.utc_offset.into());
        Duration::from_secs((SECONDS_A_DAY - local.rem_euclid(SECONDS_A_DAY)) as u64)
    }

    /// A clock that is out of range counts as never set.
    fn date_in(self, zone: i64) -> Day {
        let days = self
            .unix_seconds
            .saturating_add(zone)
            .div_euclid(SECONDS_A_DAY);
        let date = || Day::new(2000, 1, 1)?.plus((days - DAYS_TO_2000).try_into().ok()?);
        date().unwrap_or_default()
    }
}

impl Default for Moment {
    fn default() -> Self {
        Self::in_utc(Day::default(), 0)
    }
}
