//! The tries of a container that crashes, or of a pull that fails. They are computed from the time, never queued.
//!
//! Upstream: `doBackOff` in `pkg/kubelet/kuberuntime/kuberuntime_manager.go`, and `pkg/kubelet/images/image_manager.go`.

use schedlab_api::Time;

/// The seconds from one try to the next. The last delay repeats. Only a crash is retried without a back-off at first.
const DELAYS: [i64; 7] = [1, 10, 20, 40, 80, 160, 300];
pub(crate) const LONGEST_DELAY_SECONDS: i64 = DELAYS[DELAYS.len() - 1];
/// How long the status shows a failure, before it shows the back-off.
const FAILURE_SECONDS: i64 = 2;

/// An endless series of tries, each of which fails at once.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Retries {
    pub first: Time,
    /// How often the delay had grown before the first.
    pub step: usize,
}

/// One of the tries.
#[derive(Clone, Copy)]
pub(crate) struct Try {
    /// How many came before it.
    pub index: i64,
    pub at: Time,
    pub delay_seconds: i64,
}

impl Retries {
    /// The last try at or before `now`, or else the first.
    pub fn latest(self, now: Time) -> Try {
        let (mut index, mut at) = (0, self.first);
        for &delay_seconds in DELAYS[..DELAYS.len() - 1].iter().skip(self.step) {
            if now < at.plus_seconds(delay_seconds) {
                return Try { index, at, delay_seconds };
            }
            (index, at) = (index + 1, at.plus_seconds(delay_seconds));
        }
        let more = now.since(at).as_secs() as i64 / LONGEST_DELAY_SECONDS;
        let at = at.plus_seconds(more * LONGEST_DELAY_SECONDS);
        Try { index: index + more, at, delay_seconds: LONGEST_DELAY_SECONDS }
    }

    /// The last try before `time`.
    pub fn before(self, time: Time) -> Try {
        self.latest(Time(time.0 - 1))
    }
}

impl Try {
    pub fn next(self) -> Time {
        self.at.plus_seconds(self.delay_seconds)
    }

    /// When the status starts to show the back-off, unless the next try comes first.
    pub fn backs_off(self) -> Time {
        self.at.plus_seconds(FAILURE_SECONDS).min(self.next())
    }

    /// The delay as Go prints it.
    pub fn delay_text(self) -> String {
        match self.delay_seconds {
            seconds @ ..60 => format!("{seconds}s"),
            seconds => format!("{}m{}s", seconds / 60, seconds % 60),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_computed_try_is_the_one_that_stepping_reaches() {
        for step in 0..9 {
            let retries = Retries { first: Time(2500), step };
            let mut at = retries.first;
            for index in 0..40 {
                let next = at.plus_seconds(DELAYS[(step + index).min(6)]);
                for found in [retries.latest(at), retries.before(next)] {
                    assert_eq!((found.index, found.at, found.next()), (index as i64, at, next));
                }
                at = next;
            }
        }
    }
}
