//! Which indexes an Indexed Job's unfinished pods hold. It follows their changes, so a sync need not visit them.

use schedlab_api::compact::BTreeSet;

use super::indexes::{Indexes, index_of};
use crate::Pod;
use crate::agenda::Uid;

/// Some pods, by index.
#[derive(Clone, Default)]
pub(super) struct Held {
    pods: BTreeSet<(Option<u64>, Uid)>,
    pub indexes: Indexes,
}

impl Held {
    /// Whether a pod has no index below `end`, or has the same as another.
    pub fn has_strays(&self, end: u64) -> bool {
        self.pods.len() as i64 > self.indexes.count() || self.pods.last().is_some_and(|(last, _)| *last >= Some(end))
    }
}

#[derive(Clone, Default)]
pub(super) struct Holders {
    pub active: Held,
    pub terminating: Held,
}

impl Holders {
    fn group_of(&mut self, pod: &Pod) -> Option<&mut Held> {
        (!pod.is_finished()).then_some(if pod.is_terminating() { &mut self.terminating } else { &mut self.active })
    }

    pub fn add(&mut self, pod: &Pod) {
        let Some(held) = self.group_of(pod) else { return };
        let index = index_of(pod);
        held.pods.insert((index, pod.uid));
        index.into_iter().for_each(|index| held.indexes.insert(index));
    }

    pub fn remove(&mut self, pod: &Pod) {
        let Some(held) = self.group_of(pod) else { return };
        let index = index_of(pod);
        held.pods.remove(&(index, pod.uid));
        if held.pods.range((index, 0)..=(index, Uid::MAX)).next().is_none() {
            index.into_iter().for_each(|index| held.indexes.remove(index));
        }
    }
}
