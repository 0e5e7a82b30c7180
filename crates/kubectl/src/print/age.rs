//! Ages and durations as kubectl rounds them.

use schedlab_api::Value;
use schedlab_api::object::Object;
use schedlab_api::time::Time;

const MINUTE: u64 = 60;
const HOUR: u64 = 60 * MINUTE;
const DAY: u64 = 24 * HOUR;
const YEAR: u64 = 365 * DAY;

/// A duration in two or three figures, such as `90s`, `5m30s` or `12d`.
pub fn human(seconds: u64) -> String {
    let two_units = |large: u64, large_name: char, small: u64, small_name: char| match seconds % large / small {
        0 => format!("{}{large_name}", seconds / large),
        rest => format!("{}{large_name}{rest}{small_name}", seconds / large),
    };
    match seconds {
        _ if seconds < 2 * MINUTE => format!("{seconds}s"),
        _ if seconds < 10 * MINUTE => two_units(MINUTE, 'm', 1, 's'),
        _ if seconds < 3 * HOUR => format!("{}m", seconds / MINUTE),
        _ if seconds < 8 * HOUR => two_units(HOUR, 'h', MINUTE, 'm'),
        _ if seconds < 2 * DAY => format!("{}h", seconds / HOUR),
        _ if seconds < 8 * DAY => two_units(DAY, 'd', HOUR, 'h'),
        _ if seconds < 2 * YEAR => format!("{}d", seconds / DAY),
        _ if seconds < 8 * YEAR => two_units(YEAR, 'y', DAY, 'd'),
        _ => format!("{}y", seconds / YEAR),
    }
}

/// The time in a timestamp field.
pub fn time(timestamp: &Value) -> Option<Time> {
    Time::from_timestamp(timestamp.text())
}

/// How long ago a timestamp was.
pub fn since(timestamp: &Value, now: Time) -> String {
    time(timestamp).map_or("<unknown>".into(), |then| human(now.since(then).as_secs()))
}

/// A timestamp as `describe` prints it: `Wed, 01 Jan 2025 00:00:00 +0000`.
pub fn long_date(timestamp: &Value) -> String {
    const WEEKDAYS: [&str; 7] = ["Sun", "Mon", "Tue", "Wed", "Thu", "Fri", "Sat"];
    const MONTHS: [&str; 13] = ["", "Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];
    let Some(date) = time(timestamp).map(|time| time.civil()) else {
        return "Mon, 01 Jan 0001 00:00:00 +0000".into();
    };
    let weekday = WEEKDAYS.get(date.weekday as usize).unwrap_or(&"");
    let month = MONTHS.get(date.month as usize).unwrap_or(&"");
    format!(
        "{weekday}, {:02} {month} {} {:02}:{:02}:{:02} +0000",
        date.day, date.year, date.hour, date.minute, date.second
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn precision_falls_as_durations_grow() {
        let cases = [
            (119, "119s"),
            (120, "2m"),
            (599, "9m59s"),
            (3 * HOUR - 1, "179m"),
            (3 * HOUR + 60, "3h1m"),
            (47 * HOUR, "47h"),
            (49 * HOUR, "2d1h"),
            (729 * DAY, "729d"),
            (731 * DAY, "2y1d"),
            (9 * YEAR + DAY, "9y"),
        ];
        for (seconds, expected) in cases {
            assert_eq!(human(seconds), expected);
        }
    }
}
