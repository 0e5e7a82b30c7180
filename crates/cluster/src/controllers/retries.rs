//! The growing delays after which a controller tries a refused request again.
//!
//! A retry on an unchanged cluster would only be refused again, so none is made. When something changes that could lift
//! the refusal, the timer is set to the moment of the next retry that upstream would make.
//!
//! Upstream: `k8s.io/client-go/util/workqueue/default_rate_limiters.go`.

use std::collections::BTreeMap;

use schedlab_api::Time;

use crate::agenda::{Key, WorkQueue};

/// The first and the longest delay, in milliseconds. Each delay is twice the one before.
#[derive(Clone, Copy)]
pub(super) struct Delays(pub i64, pub i64);

impl Delays {
    /// Those of most controllers.
    pub const USUAL: Self = Self(5, 1_000_000);
}

/// For each refused key: the time of its next retry, and the delay that will follow that one.
#[derive(Clone)]
pub(super) struct Retries {
    delays: Delays,
    waiting: BTreeMap<Key, (Time, i64)>,
}

impl Retries {
    pub fn new(delays: Delays) -> Self {
        Self { delays, waiting: BTreeMap::new() }
    }

    pub fn refused(&mut self, key: Key, now: Time) {
        self.waiting.entry(key).or_insert((now, self.delays.0));
    }

    pub fn forget(&mut self, key: Key) {
        self.waiting.remove(&key);
    }

    /// Something has changed: every refused key is reconciled at its next retry.
    pub fn arm(&mut self, now: Time, queue: &mut WorkQueue) {
        let longest = self.delays.1;
        for (key, (due, delay)) in &mut self.waiting {
            while *due <= now && due.0 < i64::MAX {
                let rounds = if *delay < longest { 1 } else { (now.0 - due.0) / longest + 1 };
                (*due, *delay) = (Time(due.0.saturating_add(rounds * *delay)), (*delay * 2).min(longest));
            }
            queue.no_later_than(*key, *due);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::agenda::Agenda;

    #[test]
    fn a_change_is_noticed_at_the_next_of_the_doubling_retries() {
        for (changed, retried) in [(0, 5), (5, 15), (60_000, 81_915), (5_000_000, 5_310_715)] {
            let (mut retries, mut agenda) = (Retries::new(Delays::USUAL), Agenda::default());
            retries.refused(1, Time::ZERO);
            retries.arm(Time(changed), &mut agenda.queue(0));
            assert_eq!(agenda.next_timer(), Some(Time(retried)));
        }
    }
}
