//! The growing delay before a failed daemon is replaced, so that a node that refuses them is not flooded.
//!
//! Upstream: `failedPodsBackoff` in `pkg/controller/daemon/daemon_controller.go`.

use std::rc::Rc;

use schedlab_api::Time;
use schedlab_api::compact::BTreeMap;

use crate::agenda::Uid;

// In seconds.
const FIRST_DELAY: i64 = 1;
const LONGEST_DELAY: i64 = 15 * 60;

#[derive(Clone)]
struct Entry {
    deleted: Time,
    delay: i64,
    /// When the set is synced again for a pod that has to wait.
    retry: Time,
}

/// By set and node.
#[derive(Clone, Default)]
pub(super) struct BackOff(BTreeMap<Uid, Rc<BTreeMap<Rc<str>, Entry>>>);

impl BackOff {
    /// Counts the deletion of a failed pod. If it is too early for one, says when to try again.
    pub fn attempt(&mut self, set: Uid, node: &Rc<str>, now: Time) -> Result<(), Time> {
        let nodes = Rc::make_mut(self.0.entry(set).or_default());
        let delay = match nodes.get_mut(node) {
            Some(last) if now < last.deleted.plus_seconds(last.delay) => {
                if last.retry <= now {
                    last.retry = now.plus_seconds(last.delay);
                }
                return Err(last.retry);
            }
            Some(last) if now <= last.deleted.plus_seconds(2 * LONGEST_DELAY) => LONGEST_DELAY.min(2 * last.delay),
            _ => FIRST_DELAY,
        };
        nodes.insert(node.clone(), Entry { deleted: now, delay, retry: now });
        Ok(())
    }

    /// The set has a new spec, or is gone.
    pub fn forget(&mut self, set: Uid) {
        self.0.remove(&set);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_delay_doubles_up_to_a_limit_and_is_forgotten_after_a_quiet_time() {
        let (mut back_off, node, mut now) = (BackOff::default(), Rc::from("n1"), Time::ZERO);
        for delay in [1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 900, 900] {
            assert_eq!(back_off.attempt(1, &node, now), Ok(()));
            assert_eq!(back_off.attempt(1, &node, now), Err(now.plus_seconds(delay)));
            now = now.plus_seconds(delay);
        }
        now = now.plus_seconds(901);
        assert_eq!(back_off.attempt(1, &node, now), Ok(()));
        assert_eq!(back_off.attempt(1, &node, now), Err(now.plus_seconds(1)));
    }
}
