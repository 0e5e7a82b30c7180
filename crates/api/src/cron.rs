//! The schedules of CronJobs.

use std::time::Duration;

use crate::Time;
use crate::time::parse_duration;

const MONTHS: &str = "jan feb mar apr may jun jul aug sep oct nov dec";
const WEEKDAYS: &str = "sun mon tue wed thu fri sat";
/// Kubernetes gives up on a schedule that does not fire within five years.
const HORIZON_SECONDS: i64 = 5 * 366 * 86_400;

/// When a CronJob fires, in UTC.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Schedule(Rule);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Rule {
    Calendar { minutes: Set, hours: Set, days: Set, months: Set, weekdays: Set },
    Every(Duration),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Set {
    bits: u64,
    is_wildcard: bool,
}

impl Schedule {
    /// Reads five fields, or a word such as `@hourly` or `@every 90s`, with the API server's messages.
    pub fn parse(text: &str) -> Result<Schedule, String> {
        if let Some(period) = text.strip_prefix("@every ") {
            let period = parse_duration(period).ok_or_else(|| format!("failed to parse duration {text}"))?;
            return Ok(Schedule(Rule::Every(Duration::from_secs(period.as_secs().max(1)))));
        }
        let fields = match text {
            "@yearly" | "@annually" => "0 0 1 1 *",
            "@monthly" => "0 0 1 * *",
            "@weekly" => "0 0 * * 0",
            "@daily" | "@midnight" => "0 0 * * *",
            "@hourly" => "0 * * * *",
            _ if text.starts_with('@') => return Err(format!("unrecognized descriptor: {text}")),
            _ => text,
        };
        let fields: Vec<&str> = fields.split_whitespace().collect();
        let [minutes, hours, days, months, weekdays] = fields[..] else {
            return Err(format!("expected exactly 5 fields, found {}: [{}]", fields.len(), fields.join(" ")));
        };
        Ok(Schedule(Rule::Calendar {
            minutes: Set::parse(minutes, 0, 59, "")?,
            hours: Set::parse(hours, 0, 23, "")?,
            days: Set::parse(days, 1, 31, "")?,
            months: Set::parse(months, 1, 12, MONTHS)?,
            weekdays: Set::parse(weekdays, 0, 6, WEEKDAYS)?,
        }))
    }

    /// The first time at which it fires that is later than `after`, or `None` if it never does.
    pub fn next_after(&self, after: Time) -> Option<Time> {
        let next_multiple = |time: Time, seconds: i64| {
            Time(time.0.saturating_sub(time.0.rem_euclid(seconds * 1000))).plus_seconds(seconds)
        };
        let (minutes, hours, days, months, weekdays) = match self.0 {
            Rule::Every(period) => {
                return Some(next_multiple(after, 1).plus_seconds(-1).plus(period)).filter(|next| *next > after);
            }
            Rule::Calendar { minutes, hours, days, months, weekdays } => (minutes, hours, days, months, weekdays),
        };
        let mut time = next_multiple(after, 60);
        while time < after.plus_seconds(HORIZON_SECONDS) {
            let civil = time.civil();
            let (day, weekday) = (days.has(civil.day), weekdays.has(civil.weekday));
            // When both the day of the month and the day of the week are restricted, either will do.
            let is_the_day = if days.is_wildcard || weekdays.is_wildcard { day && weekday } else { day || weekday };
            let step = match (months.has(civil.month) && is_the_day, hours.has(civil.hour), minutes.has(civil.minute)) {
                (false, _, _) => 86_400,
                (_, false, _) => 3600,
                (_, _, false) => 60,
                _ => return Some(time),
            };
            time = next_multiple(time, step);
        }
        None
    }
}

impl Set {
    fn parse(field: &str, least: u32, most: u32, names: &str) -> Result<Set, String> {
        let integer = |text: &str| text.parse::<u32>().map_err(|_| format!("failed to parse int from {text}"));
        let number = |text: &str| match names.split_terminator(' ').position(|name| name.eq_ignore_ascii_case(text)) {
            Some(index) => Ok(least + index as u32),
            None => integer(text),
        };
        let mut set = Set { bits: 0, is_wildcard: false };
        for term in field.split(',').filter(|term| !term.is_empty()) {
            let (range, step) = term.split_once('/').map_or((term, None), |(range, step)| (range, Some(step)));
            let is_wildcard = matches!(range, "*" | "?");
            let (first, last) = match range.split_once('-') {
                _ if is_wildcard => (least, most),
                Some((first, last)) => (number(first)?, number(last)?),
                None if step.is_some() => (number(range)?, most),
                None => (number(range)?, number(range)?),
            };
            let step = step.map_or(Ok(1), integer)?;
            if first < least {
                return Err(format!("beginning of range ({first}) below minimum ({least}): {term}"));
            } else if last > most {
                return Err(format!("end of range ({last}) above maximum ({most}): {term}"));
            } else if first > last {
                return Err(format!("beginning of range ({first}) beyond end of range ({last}): {term}"));
            } else if step == 0 {
                return Err(format!("step of range should be a positive number: {term}"));
            }
            set.bits = (first..=last).step_by(step as usize).fold(set.bits, |bits, number| bits | 1 << number);
            set.is_wildcard |= is_wildcard && step == 1;
        }
        Ok(set)
    }

    fn has(self, number: u32) -> bool {
        self.bits >> number & 1 == 1
    }
}
