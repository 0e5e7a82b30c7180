//! The growing delays after which a controller tries a refused request again.
//!
//! A retry on an unchanged cluster would only be refused again, so none is made. When something changes that could lift
//! the refusal, the timer is set to the moment of the next retry that upstream would make.
//!
//! Upstream: `k8s.io/client-go/util/workqueue/default_rate_limiters.go`.

use std::rc::Rc;

use schedlab_api::Time;
use schedlab_api::compact::BTreeMap;

use crate::agenda::{Key, WorkQueue};

/// The first and the longest delay, in milliseconds. Each delay is twice the one before.
#[derive(Clone, Copy)]
pub(super) struct Delays(pub i64, pub i64);

impl Delays {
    /// Those of most controllers.
    pub const USUAL: Self = Self(5, 1_000_000);
}

#[derive(Clone)]
struct Wait {
    /// The time of a retry, which may have passed.
    due: Time,
    /// The delay that will follow that one.
    delay: i64,
    refusal: Rc<str>,
}

impl Wait {
    /// Skips the retries up to `now`, and returns the time of the next.
    fn catch_up(&mut self, now: Time, longest: i64) -> Time {
        while self.due <= now && self.due.0 < i64::MAX {
            let rounds = if self.delay < longest { 1 } else { (now.0 - self.due.0) / longest + 1 };
            self.due = Time(self.due.0.saturating_add(rounds * self.delay));
            self.delay = (self.delay * 2).min(longest);
        }
        self.due
    }
}

/// The keys that were refused.
#[derive(Clone)]
pub(super) struct Retries {
    delays: Delays,
    waiting: BTreeMap<Key, Wait>,
}

impl Retries {
    pub fn new(delays: Delays) -> Self {
        Self { delays, waiting: BTreeMap::new() }
    }

    pub fn refused(&mut self, key: Key, refusal: &str, now: Time) {
        let (due, delay) = self.waiting.get(&key).map_or((now, self.delays.0), |wait| (wait.due, wait.delay));
        self.waiting.insert(key, Wait { due, delay, refusal: refusal.into() });
    }

    pub fn forget(&mut self, key: Key) {
        self.waiting.remove(&key);
    }

    /// Something has changed: every refused key is reconciled at its next retry.
    pub fn arm(&mut self, now: Time, queue: &mut WorkQueue) {
        for (key, wait) in &mut self.waiting {
            queue.no_later_than(*key, wait.catch_up(now, self.delays.1));
        }
    }

    /// Each refused key, with the latest refusal and the time of the next retry.
    pub fn refusals(&self, now: Time) -> Vec<(Key, Rc<str>, Time)> {
        let next = |wait: &Wait| wait.clone().catch_up(now, self.delays.1);
        self.waiting.iter().map(|(key, wait)| (*key, wait.refusal.clone(), next(wait))).collect()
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
            retries.refused(1, "forbidden", Time::ZERO);
            retries.arm(Time(changed), &mut agenda.queue(0));
            assert_eq!(agenda.next_timer(), Some(Time(retried)));
        }
    }
}
