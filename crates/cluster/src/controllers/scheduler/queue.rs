//! The scheduling queue: pods that are ready for an attempt, and pods parked until something changes.

use schedlab_api::Time;
use schedlab_api::compact::{BTreeMap, BTreeSet};
use schedlab_scheduler::chance::mix_text;
use schedlab_scheduler::storage::Item;
use schedlab_scheduler::{Candidate, ClusterEvent, PluginSet, Snapshot};

use crate::Pod;
use crate::agenda::Uid;

/// Orders the ready pods. One that is backing off is not held up: as upstream, it is tried once no other is left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Turn {
    /// The second in which its back-off ends, or `i64::MIN`.
    backing_off_until: i64,
    falling_priority: i64,
    arrival: u64,
    uid: Uid,
}

/// Pods of one shape that the same plugins turned down wait for the same changes. The key starts with whether a pod's
/// arrival is one of those, so that the commonest change need not visit the other groups. A pod with an ephemeral
/// volume has claims of its own, so its uid stands in for the shape.
type GroupKey = (bool, u64, PluginSet);

#[derive(Clone)]
struct Group {
    /// The first of them. It stands for all.
    candidate: Candidate,
    /// Each pod's turn, as it would be while it backs off.
    pods: BTreeSet<Turn>,
}

/// What a group listens to if any storage object may help it, claims apart.
const ANY_STORAGE: u64 = 0;

fn claim_topic(name: &str) -> u64 {
    mix_text(0, name)
}

/// The changes to storage that a group listens to.
fn topics(candidate: &Candidate, plugins: PluginSet) -> Vec<u64> {
    if !candidate.shape.spec.has_storage() || !plugins.watches_storage() {
        return Vec::new();
    }
    candidate.claims().map(|name| claim_topic(&name)).chain([ANY_STORAGE]).collect()
}

#[derive(Clone, Default)]
pub(crate) struct Queue {
    ready: BTreeSet<Turn>,
    parked: BTreeMap<GroupKey, Group>,
    places: BTreeMap<Uid, (Turn, Option<GroupKey>)>,
    /// The groups by their [`topics`].
    listeners: BTreeSet<(u64, GroupKey)>,
    arrivals: u64,
}

impl Queue {
    fn turn(&mut self, pod: &Pod, backing_off_until: i64) -> Turn {
        self.arrivals += 1;
        Turn {
            backing_off_until,
            falling_priority: -i64::from(pod.spec().priority),
            arrival: self.arrivals,
            uid: pod.uid,
        }
    }

    /// Queues a pod for an attempt, unless it is queued for one already.
    pub fn push(&mut self, pod: &Pod) {
        let turn = match self.remove(pod.uid) {
            Some(turn) => Turn { backing_off_until: i64::MIN, ..turn },
            None => self.turn(pod, i64::MIN),
        };
        self.make_ready(turn);
    }

    fn make_ready(&mut self, turn: Turn) {
        self.ready.insert(turn);
        self.places.insert(turn.uid, (turn, None));
    }

    /// Parks a pod that these plugins turned down, and whose back-off ends at `backoff_end`.
    pub fn park(&mut self, pod: &Pod, candidate: &Candidate, plugins: PluginSet, backoff_end: Time) {
        self.forget(pod.uid);
        let turn = self.turn(pod, backoff_end.0 / 1000);
        let is_alone = pod.spec().claims.iter().any(|source| source.claim.is_none());
        let key = (plugins.watches_added_pods(), if is_alone { pod.uid } else { pod.shape().id }, plugins);
        self.listeners.extend(topics(candidate, plugins).into_iter().map(|topic| (topic, key)));
        self.parked
            .entry(key)
            .or_insert_with(|| Group { candidate: candidate.clone(), pods: BTreeSet::new() })
            .pods
            .insert(turn);
        self.places.insert(pod.uid, (turn, Some(key)));
    }

    /// The plugins that turned a pod down, if it is parked.
    pub fn objectors(&self, uid: Uid) -> Option<PluginSet> {
        self.places.get(&uid)?.1.map(|(.., plugins)| plugins)
    }

    pub fn forget(&mut self, uid: Uid) {
        self.remove(uid);
    }

    fn remove(&mut self, uid: Uid) -> Option<Turn> {
        let (turn, group) = self.places.remove(&uid)?;
        match group.and_then(|key| Some((key, self.parked.get_mut(&key)?))) {
            Some((key, group)) if group.pods.len() == 1 => _ = self.disband(key),
            Some((_, group)) => _ = group.pods.remove(&turn),
            None => _ = self.ready.remove(&turn),
        }
        Some(turn)
    }

    /// Removes a group, and returns its pods.
    fn disband(&mut self, key: GroupKey) -> BTreeSet<Turn> {
        let Some(group) = self.parked.remove(&key) else { return BTreeSet::new() };
        topics(&group.candidate, key.2).into_iter().for_each(|topic| _ = self.listeners.remove(&(topic, key)));
        group.pods
    }

    pub fn pop(&mut self) -> Option<Uid> {
        let turn = self.ready.pop_first()?;
        self.places.remove(&turn.uid);
        Some(turn.uid)
    }

    pub fn has_ready(&self) -> bool {
        !self.ready.is_empty()
    }

    pub fn parked_groups(&self) -> usize {
        self.parked.len()
    }

    pub fn parked(&self) -> impl Iterator<Item = Uid> {
        self.parked.values().flat_map(|group| &group.pods).map(|turn| turn.uid)
    }

    /// Readies the parked pods, of a priority up to `ceiling`, that the event might help. Returns how many groups it
    /// looked at.
    pub fn wake(&mut self, event: ClusterEvent, ceiling: i32, snapshot: &Snapshot, now: Time) -> usize {
        let is_arrival = matches!(event, ClusterEvent::Pod { old: None, .. });
        let (mut woken, mut looked_at) = (Vec::new(), 0);
        let mut look_at = |key @ (.., plugins): &GroupKey, group: &Group| {
            looked_at += 1;
            if group.candidate.shape.spec.priority <= ceiling
                && plugins.queueing_hint(&group.candidate, event, snapshot)
            {
                woken.push(*key);
            }
        };
        let first = (is_arrival, 0, PluginSet::default());
        if let ClusterEvent::Storage { old, new } = event {
            let topic = if let Some(Item::Claim(claim)) = new.or(old) { claim_topic(&claim.name) } else { ANY_STORAGE };
            let listeners = self.listeners.range((topic, first)..).take_while(|(heard, _)| *heard == topic);
            listeners.for_each(|(_, key)| look_at(key, &self.parked[key]));
        } else {
            self.parked.range(first..).for_each(|(key, group)| look_at(key, group));
        }
        for key in woken {
            for turn in self.disband(key) {
                let is_over = turn.backing_off_until <= now.0 / 1000;
                self.make_ready(if is_over { Turn { backing_off_until: i64::MIN, ..turn } } else { turn });
            }
        }
        looked_at
    }
}
