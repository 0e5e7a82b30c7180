//! A moment of a scenario, as people type it.

use std::time::Duration;

use schedlab_api::time::parse_duration;

use crate::parse_interval;

/// Reads a time as `sleep`, kubectl or the page's clock writes it.
pub fn parse_time(written: &str) -> Result<Duration, String> {
    let with_units = match written.split(':').collect::<Vec<_>>().as_slice() {
        [minutes, seconds] => format!("{minutes}m{seconds}s"),
        [hours, minutes, seconds] => format!("{hours}h{minutes}m{seconds}s"),
        _ => written.to_owned(),
    };
    parse_interval(written).or_else(|message| parse_duration(&with_units).ok_or(message))
}
