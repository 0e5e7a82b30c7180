//! Running counts of one owner's pods, so that a controller need not visit them to write its status.

use std::rc::Rc;

use schedlab_api::Time;
use schedlab_api::compact::BTreeMap;

use crate::Pod;

/// A number of pods, and how many of them are not terminating.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Count {
    pub all: i64,
    pub staying: i64,
}

/// How many pods are ready, and how many have been for `minReadySeconds`.
#[derive(Debug, PartialEq)]
pub(crate) struct Availability {
    pub ready: i64,
    pub available: i64,
    /// When the next one becomes available.
    pub next: Option<Time>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Tally {
    pub all: i64,
    pub active: i64,
    /// Terminating, and not yet finished.
    pub stopping: i64,
    pub ready: Count,
    ready_since: BTreeMap<Time, Count>,
    /// By `controller-revision-hash` label.
    revisions: BTreeMap<Rc<str>, Count>,
}

impl Count {
    fn add(&mut self, pod: &Pod, sign: i64) {
        self.all += sign;
        self.staying += if pod.is_terminating() { 0 } else { sign };
    }
}

fn add_under<K: Ord + Clone>(counts: &mut BTreeMap<K, Count>, key: &K, pod: &Pod, sign: i64) {
    let count = counts.entry(key.clone()).or_default();
    count.add(pod, sign);
    if count.all == 0 {
        counts.remove(key);
    }
}

impl Tally {
    /// Counts a pod in (`sign` 1) or out (-1).
    pub fn add(&mut self, pod: &Pod, sign: i64) {
        self.all += sign;
        self.active += sign * i64::from(pod.is_active());
        self.stopping += sign * i64::from(pod.is_terminating() && !pod.is_finished());
        if pod.ready {
            self.ready.add(pod, sign);
            add_under(&mut self.ready_since, &pod.ready_since, pod, sign);
        }
        if let Some(revision) = &pod.template.revision {
            add_under(&mut self.revisions, revision, pod, sign);
        }
    }

    /// Of the pods that `pick` chooses.
    pub fn availability(&self, pick: fn(&Count) -> i64, min_ready_seconds: i64, now: Time) -> Availability {
        let ready = pick(&self.ready);
        let mut availability = Availability { ready, available: ready, next: None };
        let newest_first =
            self.ready_since.iter().rev().map(|(since, count)| (since.plus_seconds(min_ready_seconds), pick(count)));
        for (at, pods) in newest_first.take_while(|(at, _)| *at > now).filter(|(_, pods)| *pods > 0) {
            availability.available -= pods;
            availability.next = Some(at);
        }
        availability
    }

    /// The pods that carry each revision label.
    pub fn revisions(&self) -> Vec<(Rc<str>, Count)> {
        self.revisions.iter().map(|(label, count)| (label.clone(), *count)).collect()
    }
}
