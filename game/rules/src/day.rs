//! A date on the player's calendar, with no time and no zone.

use std::{fmt, ops::RangeInclusive, str::FromStr};

use chrono::{Datelike, Months, NaiveDate, TimeDelta};
use serde::{Deserialize, Serialize};

const YEARS: RangeInclusive<i32> = 2000..=9999;
const FIRST: NaiveDate = NaiveDate::from_ymd_opt(*YEARS.start(), 1, 1).unwrap();
const DEFAULT: NaiveDate = NaiveDate::from_ymd_opt(2026, 1, 1).unwrap();

/// A date from the year 2000 to 9999. As text, and in saves, it is like `2026-12-25`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Day(NaiveDate);

/// Some text is not a [`Day`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a day is written like 2026-12-25, in a year from 2000 to 9999")]
pub struct ParseDayError;

impl Day {
    /// The date, if there is one. Months and days count from 1.
    pub fn new(year: u16, month: u8, day: u8) -> Option<Self> {
        Self::in_range(NaiveDate::from_ymd_opt(
            year.into(),
            month.into(),
            day.into(),
        )?)
    }

    /// From 2000 to 9999.
    pub fn year(self) -> u16 {
        self.0.year() as u16
    }

    /// From 1 to 12.
    pub fn month(self) -> u8 {
        self.0.month() as u8
    }

    /// The day of the month, from 1.
    pub fn day(self) -> u8 {
        self.0.day() as u8
    }

    /// From 0 for Monday to 6 for Sunday.
    pub fn weekday(self) -> u8 {
        self.0.weekday().num_days_from_monday() as u8
    }

    /// Days since 2000-01-01.
    pub fn number(self) -> u32 {
        (self.0 - FIRST).num_days() as u32
    }

    /// The date `days` later, or earlier if negative.
    pub fn plus(self, days: i32) -> Option<Self> {
        Self::in_range(
            self.0
                .checked_add_signed(TimeDelta::try_days(days.into())?)?,
        )
    }

    /// The same day of another month, or that month's last day if it is too short.
    pub fn plus_months(self, months: i32) -> Option<Self> {
        let distance = Months::new(months.unsigned_abs());
        Self::in_range(if months < 0 {
            self.0.checked_sub_months(distance)?
        } else {
            self.0.checked_add_months(distance)?
        })
    }

    /// The first day of this month.
    pub fn first_of_month(self) -> Self {
        self.0.with_day(1).map_or(self, Self)
    }

    fn in_range(date: NaiveDate) -> Option<Self> {
        YEARS.contains(&date.year()).then_some(Self(date))
    }
}

impl Default for Day {
    fn default() -> Self {
        Self(DEFAULT)
    }
}

impl fmt::Display for Day {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}-{:02}-{:02}", self.year(), self.month(), self.day())
    }
}

impl FromStr for Day {
    type Err = ParseDayError;

    /// Takes only what `Display` writes, so that a day has one address and one slot.
    fn from_str(text: &str) -> Result<Self, ParseDayError> {
        let read = || {
            let (year, rest) = text.split_once('-')?;
            let (month, day) = rest.split_once('-')?;
            Self::new(year.parse().ok()?, month.parse().ok()?, day.parse().ok()?)
        };
        read()
            .filter(|day| day.to_string() == text)
            .ok_or(ParseDayError)
    }
}

impl TryFrom<String> for Day {
    type Error = ParseDayError;

    fn try_from(text: String) -> Result<Self, ParseDayError> {
        text.parse()
    }
}

impl From<Day> for String {
    fn from(day: Day) -> Self {
        day.to_string()
    }
}
