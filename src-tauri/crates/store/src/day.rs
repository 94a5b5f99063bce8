//! Days of the local calendar.

use chrono::{DateTime, Local, NaiveDate, TimeDelta};

/// Counts the days from 1 January 1970 to the date.
pub fn day_of(date: NaiveDate) -> i32 {
    (date - NaiveDate::default()).num_days() as i32
}

/// Writes a day as `YYYY-MM-DD`.
pub fn day_as_text(day: i32) -> String {
    let date = NaiveDate::default().checked_add_signed(TimeDelta::days(day.into()));
    date.unwrap_or_default().format("%F").to_string()
}

/// Gives the local day of a time in milliseconds since 1970.
pub(crate) fn local_day(millis: i64) -> i32 {
    // A file can give any time, and one near the end of the calendar has no local date.
    const YEAR_9999: i64 = 253_370_764_800_000;
    let time = DateTime::from_timestamp_millis(millis.clamp(0, YEAR_9999)).unwrap_or_default();
    day_of(time.with_timezone(&Local).date_naive())
}
