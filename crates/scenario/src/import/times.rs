//! The timestamps of a dump. The simulated clock has its own dates, and ages should be true, so all are shifted.

use schedlab_api::{Time, Value};

/// The fields of a kept object that say when something happened.
const PAST_TIMES: [&str; 10] = [
    "creationTimestamp",
    "lastTransitionTime",
    "lastHeartbeatTime",
    "lastScheduleTime",
    "lastSuccessfulTime",
    "timeAdded",
    "startTime",
    "completionTime",
    "startedAt",
    "finishedAt",
];

/// The last time at which something happened to an object.
pub(super) fn newest(value: &Value) -> Option<Time> {
    let of_field = |(field, value): (&String, &Value)| match value {
        Value::String(text) if PAST_TIMES.contains(&field.as_str()) => Time::from_timestamp(text),
        _ => newest(value),
    };
    match value {
        Value::Array(items) => items.iter().filter_map(newest).max(),
        Value::Object(fields) => fields.iter().filter_map(of_field).max(),
        _ => None,
    }
}

pub(crate) fn shift(value: &mut Value, milliseconds: i64) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(|item| shift(item, milliseconds)),
        Value::Object(fields) => {
            for (field, value) in fields {
                let is_time = |_: &&str| field == "deletionTimestamp" || PAST_TIMES.contains(&field.as_str());
                match value.as_str().filter(is_time).and_then(Time::from_timestamp) {
                    Some(time) => *value = Time(time.0 + milliseconds).timestamp().into(),
                    None => shift(value, milliseconds),
                }
            }
        }
        _ => {}
    }
}
