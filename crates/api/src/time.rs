//! Simulated time, and the ways in which Kubernetes writes times and durations.

use std::time::Duration;

/// Days from 0000-03-01 to 2025-01-01, the day on which every scenario begins.
const FIRST_DAY: i64 = 739_557;
/// 2025-01-01 was a Wednesday.
const FIRST_WEEKDAY: i64 = 3;
const DAYS_PER_ERA: i64 = 146_097;
const SECONDS_PER_DAY: i64 = 86_400;

/// Milliseconds since the scenario began, which was at 2025-01-01T00:00:00Z. All arithmetic saturates.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Time(pub i64);

/// A moment as a calendar and a clock show it, in UTC.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Civil {
    /// The year of the Gregorian calendar.
    pub year: i64,
    /// 1 to 12.
    pub month: u32,
    /// 1 to 31.
    pub day: u32,
    /// 0 (Sunday) to 6.
    pub weekday: u32,
    /// 0 to 23.
    pub hour: u32,
    /// 0 to 59.
    pub minute: u32,
    /// 0 to 59.
    pub second: u32,
}

impl Time {
    /// The start of the scenario.
    pub const ZERO: Time = Time(0);

    /// The moment `duration` later.
    pub fn plus(self, duration: Duration) -> Time {
        Time(self.0.saturating_add(i64::try_from(duration.as_millis()).unwrap_or(i64::MAX)))
    }

    /// The moment `seconds` later, or earlier if negative.
    pub fn plus_seconds(self, seconds: i64) -> Time {
        Time(self.0.saturating_add(seconds.saturating_mul(1000)))
    }

    /// How long after `earlier` this is; zero if it is not after it.
    pub fn since(self, earlier: Time) -> Duration {
        Duration::from_millis(self.0.saturating_sub(earlier.0).max(0).unsigned_abs())
    }

    /// Seconds since the scenario began.
    pub fn seconds(self) -> f64 {
        self.0 as f64 / 1000.0
    }

    /// The time as the page's clock shows it: `0:40`, `1:02:03`, `3d 0:00:05`.
    pub fn clock(self) -> String {
        let sign = if self.0 <= -1000 { "-" } else { "" };
        let total = self.0.unsigned_abs() / 1000;
        let (days, hours, minutes, seconds) = (total / 86_400, total / 3600 % 24, total / 60 % 60, total % 60);
        match (days, hours) {
            (0, 0) => format!("{sign}{minutes}:{seconds:02}"),
            (0, _) => format!("{sign}{hours}:{minutes:02}:{seconds:02}"),
            _ => format!("{sign}{days}d {hours}:{minutes:02}:{seconds:02}"),
        }
    }

    /// The date and time of day.
    pub fn civil(self) -> Civil {
        let seconds = self.0.div_euclid(1000);
        let (days, second_of_day) = (seconds.div_euclid(SECONDS_PER_DAY), seconds.rem_euclid(SECONDS_PER_DAY) as u32);
        // Years are counted from March, which puts the leap day last, in eras of 400 years.
        let (era, day_of_era) =
            ((days + FIRST_DAY).div_euclid(DAYS_PER_ERA), (days + FIRST_DAY).rem_euclid(DAYS_PER_ERA));
        let year_of_era = (day_of_era - day_of_era / 1460 + day_of_era / 36_524 - day_of_era / 146_096) / 365;
        let day_of_year = day_of_era - days_before_year(year_of_era);
        let months_since_march = (5 * day_of_year + 2) / 153;
        let month = (months_since_march + 2) % 12 + 1;
        Civil {
            year: era * 400 + year_of_era + i64::from(month <= 2),
            month: month as u32,
            day: (day_of_year - days_before_month(months_since_march) + 1) as u32,
            weekday: (days + FIRST_WEEKDAY).rem_euclid(7) as u32,
            hour: second_of_day / 3600,
            minute: second_of_day / 60 % 60,
            second: second_of_day % 60,
        }
    }

    /// The time in RFC 3339, to the whole second, as objects carry it.
    pub fn timestamp(self) -> String {
        let Civil { year, month, day, hour, minute, second, .. } = self.civil();
        format!("{year:04}-{month:02}-{day:02}T{hour:02}:{minute:02}:{second:02}Z")
    }

    /// Reads an RFC 3339 time, with or without a fraction of a second, in any offset.
    pub fn from_timestamp(text: &str) -> Option<Time> {
        let (date, rest) = text.split_once('T')?;
        let (clock, zone) = rest.split_at(rest.find(['Z', '+', '-'])?);
        let (clock, fraction) = clock.split_once('.').unwrap_or((clock, "0"));
        let [year, month, day] = numbers(date, '-')?;
        let [hour, minute, second] = numbers(clock, ':')?;
        let is_date = (1..=9999).contains(&year) && (1..=12).contains(&month);
        if !is_date || hour > 23 || minute > 59 || second > 59 || !is_number(fraction) {
            return None;
        }
        let offset_minutes = match zone.split_at_checked(1)? {
            ("Z", "") => 0,
            (sign @ ("+" | "-"), offset) => {
                let [hours, minutes] = numbers(offset, ':').filter(|&[hours, minutes]| hours < 24 && minutes < 60)?;
                (hours * 60 + minutes) * if sign == "-" { -1 } else { 1 }
            }
            _ => return None,
        };
        let year = year - i64::from(month <= 2);
        let day_of_era = days_before_year(year.rem_euclid(400)) + days_before_month((month + 9) % 12) + day - 1;
        let days = year.div_euclid(400) * DAYS_PER_ERA + day_of_era - FIRST_DAY;
        let midnight = Time::ZERO.plus_seconds(days * SECONDS_PER_DAY);
        let milliseconds =
            fraction.bytes().chain([b'0'; 2]).take(3).fold(0, |sum, digit| sum * 10 + u64::from(digit - b'0'));
        let seconds = hour * 3600 + (minute - offset_minutes) * 60 + second;
        // A day such as 30 February lands in the next month.
        (i64::from(midnight.civil().day) == day)
            .then(|| midnight.plus_seconds(seconds).plus(Duration::from_millis(milliseconds)))
    }
}

fn days_before_year(year_of_era: i64) -> i64 {
    365 * year_of_era + year_of_era / 4 - year_of_era / 100
}

fn days_before_month(months_since_march: i64) -> i64 {
    (153 * months_since_march + 2) / 5
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

fn numbers<const COUNT: usize>(text: &str, separator: char) -> Option<[i64; COUNT]> {
    let mut parts = text.split(separator);
    let mut numbers = [0; COUNT];
    for number in &mut numbers {
        *number = i64::from(parts.next().filter(|part| is_number(part))?.parse::<u32>().ok()?);
    }
    parts.next().is_none().then_some(numbers)
}

/// Reads a duration as Go does: `30s`, `1m30s`, `1.5h`, `0`. A negative one, or one past Go's 292 years, is `None`.
pub fn parse_duration(text: &str) -> Option<Duration> {
    let mut rest = text.strip_prefix('+').unwrap_or(text);
    if rest == "0" {
        return Some(Duration::ZERO);
    }
    let is_numeric = |character: char| character.is_ascii_digit() || character == '.';
    let mut nanoseconds = 0_i64;
    loop {
        let (number, after) = rest.split_at(rest.find(|character| !is_numeric(character))?);
        let (unit, after) = after.split_at(after.find(is_numeric).unwrap_or(after.len()));
        let mut scale: i64 = match unit {
            "ns" => 1,
            "us" | "µs" | "μs" => 1000,
            "ms" => 1_000_000,
            "s" => 1_000_000_000,
            "m" => 60_000_000_000,
            "h" => 3_600_000_000_000,
            _ => return None,
        };
        let (whole, fraction) = number.split_once('.').unwrap_or((number, ""));
        if !whole.is_empty() || fraction.is_empty() {
            nanoseconds = nanoseconds.checked_add(whole.parse::<i64>().ok()?.checked_mul(scale)?)?;
        }
        for digit in fraction.chars() {
            scale /= 10;
            nanoseconds = nanoseconds.checked_add(i64::from(digit.to_digit(10)?) * scale)?;
        }
        if after.is_empty() {
            return Some(Duration::from_nanos(nanoseconds.unsigned_abs()));
        }
        rest = after;
    }
}
