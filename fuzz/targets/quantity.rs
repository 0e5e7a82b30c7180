//! Quantities and times must survive printing; durations and schedules share the target, being as small.
#![no_main]

use schedlab_api::cron::Schedule;
use schedlab_api::{Quantity, Time, time};

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(quantity) = Quantity::parse(text) {
        assert_eq!(Quantity::parse(&quantity.to_string()), Ok(quantity));
        assert_eq!(quantity.rounded_to_milli().milli(), quantity.milli());
        assert_eq!((quantity + quantity).value().signum(), quantity.value().signum());
    }
    // An offset can carry the first or the last day out of the years that can be written.
    if let Some(time) = Time::from_timestamp(text).filter(|time| (1..=9999).contains(&time.civil().year)) {
        assert_eq!(Time::from_timestamp(&time.timestamp()).map(Time::civil), Some(time.civil()));
    }
    let start = Time::ZERO.plus(time::parse_duration(text).unwrap_or_default());
    if let Ok(schedule) = Schedule::parse(text) {
        assert!(schedule.next_after(start).is_none_or(|next| next > start));
    }
});
