//! How long a Job, or one of its indexes, waits before it replaces a failed pod.
//!
//! Upstream: `pkg/controller/job/backoff_utils.go`.

use schedlab_api::{Time, Value};

use super::failure_policy::Action;
use super::tracking::{Ended, Fate};
use crate::Pod;

const FIRST_SECONDS: i64 = 10;
const LONGEST_SECONDS: i64 = 600;
const FAILURE_COUNT: &str = "batch.kubernetes.io/job-index-failure-count";
const IGNORED_FAILURE_COUNT: &str = "batch.kubernetes.io/job-index-ignored-failure-count";

/// The failures since the last success. Those that the failure policy ignores are among them.
#[derive(Clone, Copy, Default)]
pub(super) struct Backoff {
    pub failures: u32,
    last_failure: Time,
}

impl Backoff {
    /// Takes in the pods that have ended since the last sync.
    pub fn after(self, ended: &[Ended]) -> Self {
        let last_success = ended.iter().filter(|each| each.fate == Fate::Succeeded).map(|each| each.at).max();
        let failures = ended.iter().filter(|each| each.failure().is_some() && Some(each.at) > last_success);
        let earlier = if last_success.is_some() { Self::default() } else { self };
        Self {
            failures: earlier.failures.saturating_add(failures.clone().count() as u32),
            last_failure: failures.map(|each| each.at).max().unwrap_or(earlier.last_failure),
        }
    }

    /// When it ends, if that is still to come.
    pub fn end(self, now: Time) -> Option<Time> {
        let doublings = self.failures.checked_sub(1)?.min(10);
        Some(self.last_failure.plus_seconds((FIRST_SECONDS << doublings).min(LONGEST_SECONDS))).filter(|end| *end > now)
    }
}

/// How often an index has failed. With `backoffLimitPerIndex`, each pod carries the count from before it.
#[derive(Clone, Copy, Default)]
pub(super) struct IndexFailures {
    pub counted: u32,
    ignored: u32,
}

impl IndexFailures {
    pub fn before(pod: &Pod) -> Self {
        let read = |key| pod.annotation(key).and_then(|count| count.parse().ok()).unwrap_or(0);
        Self { counted: read(FAILURE_COUNT), ignored: read(IGNORED_FAILURE_COUNT) }
    }

    pub fn including(failed: &Ended) -> Self {
        let mut failures = Self::before(&failed.pod);
        let count =
            if failed.failure() == Some(Action::Ignore) { &mut failures.ignored } else { &mut failures.counted };
        *count = count.saturating_add(1);
        failures
    }

    pub fn backoff(self, last_failure: Time) -> Backoff {
        Backoff { failures: self.counted.saturating_add(self.ignored), last_failure }
    }

    pub fn write_into(self, pod: &mut Value) {
        let annotations = &mut pod["metadata"]["annotations"];
        annotations[FAILURE_COUNT] = self.counted.to_string().into();
        if self.ignored > 0 {
            annotations[IGNORED_FAILURE_COUNT] = self.ignored.to_string().into();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_delay_doubles_from_ten_seconds_to_ten_minutes() {
        let end = |failures| Backoff { failures, last_failure: Time::ZERO }.end(Time::ZERO).map(|end| end.0 / 1000);
        assert_eq!([0, 1, 2, 6, 7, u32::MAX].map(end), [None, Some(10), Some(20), Some(320), Some(600), Some(600)]);
    }
}
