//! Which pods a ReplicaSet deletes when it has too many.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use schedlab_api::Time;
use schedlab_scheduler::chance::mix_text;

use super::deployment::revision;
use super::ledger::{Basis, Ledger};
use crate::agenda::Uid;
use crate::objects::Stored;
use crate::pod::Cause;
use crate::{Cluster, Phase, Pod};

const DELETION_COST: &str = "controller.kubernetes.io/pod-deletion-cost";

/// How much a pod matters to its set. The least goes first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    is_bound: bool,
    phase: Phase,
    is_ready: bool,
    cost: i32,
    /// How many active pods of its Deployment are on its node.
    crowd: Reverse<usize>,
    /// Ages are compared by their order of magnitude, and chance decides within one.
    age: Option<u32>,
    luck: u64,
    uid: Uid,
}

/// Each set's least pod in each place.
#[derive(Clone, Default)]
pub(super) struct Ranking {
    by_set: BTreeMap<Uid, BTreeSet<(Rank, i64)>>,
    by_place: BTreeMap<i64, Vec<(Uid, Rank)>>,
}

impl Ranking {
    fn replace(&mut self, place: i64, mut ranks: Vec<(Uid, Rank)>) {
        for (set, rank) in self.by_place.remove(&place).unwrap_or_default() {
            self.by_set.entry(set).or_default().remove(&(rank, place));
        }
        ranks.sort_unstable();
        ranks.dedup_by_key(|(set, _)| *set);
        for (set, rank) in &ranks {
            self.by_set.entry(*set).or_default().insert((*rank, place));
        }
        self.by_place.extend((!ranks.is_empty()).then_some((place, ranks)));
    }
}

/// The sets of one Deployment are ranked together, since their pods crowd each other.
pub(super) fn family(set: &Stored) -> Uid {
    set.owner.as_ref().map_or(set.uid, |owner| owner.uid)
}

/// A place is a node's slot. Pods without a node crowd nobody, so they share out the negative places.
pub(super) fn file(ledger: &mut Ledger<i64, Ranking>, pod: &Pod, is_there: bool) {
    if pod.is_active() {
        let place = pod.binding.as_ref().map_or(-1 - (pod.uid % 4096) as i64, |binding| binding.slot.index() as i64);
        ledger.file(place, pod.uid, is_there);
    }
}

/// The order of magnitude of a pod's age in nanoseconds, counted from a whole second, and when it next grows.
fn age(pod: &Pod, now: Time) -> (Option<u32>, Time) {
    let since = if pod.ready { pod.ready_since } else { pod.created };
    let since = Time(since.0 - since.0.rem_euclid(1000));
    let magnitude = now.since(since).as_nanos().checked_ilog2();
    let milliseconds = magnitude.map_or(1, |magnitude| (2u128 << magnitude).div_ceil(1_000_000));
    (magnitude, Time(since.0.saturating_add(milliseconds.try_into().unwrap_or(i64::MAX))))
}

impl Cluster {
    /// Deletes the pods that matter least. They are ranked once, so one step can empty a crowded node.
    pub(super) fn remove_replicas(&mut self, set: &Rc<Stored>, count: usize) {
        let relatives: Vec<_> = set.owner.iter().flat_map(|owner| self.objects.owned_by(owner.uid)).cloned().collect();
        let mut ledger = Ledger::open(&mut self.ledgers.families, family(set), Basis::default(), &|ledger| {
            let sets = relatives.iter().chain(set.owner.is_none().then_some(set));
            sets.flat_map(|set| self.pods.owned_by(set.uid)).for_each(|pod| file(ledger, pod, true));
        });
        let mut judged = 0;
        let work = ledger.review(self.now, &mut |ledger, place| {
            let pods = ledger.pods_at(place, &self.pods);
            judged += pods.len() as u64;
            ledger.findings.replace(*place, self.rank(set, &pods));
            pods.iter().map(|pod| age(pod, self.now).1).min()
        });
        // The least pods of all are in the places whose own least are least.
        let places = ledger.findings.by_set.get(&set.uid).into_iter().flatten().take(count);
        let mut ranked: Vec<_> =
            places.flat_map(|(_, place)| self.rank(set, &ledger.pods_at(place, &self.pods))).collect();
        self.work += work + (judged + ranked.len() as u64) / 8;
        self.ledgers.families.insert(family(set), Rc::new(ledger));
        ranked.retain(|(owner, _)| *owner == set.uid);
        ranked.sort_unstable();
        let is_outdated = relatives.iter().any(|other| revision(other) > revision(set));
        for (_, rank) in ranked.into_iter().take(count) {
            let Some(pod) = self.pods.get(rank.uid).cloned() else { continue };
            self.dismiss(set, &pod, if is_outdated { Cause::Outdated } else { Cause::Surplus });
        }
    }

    /// The owner and the rank of each pod of one place.
    fn rank(&self, set: &Stored, pods: &[&Rc<Pod>]) -> Vec<(Uid, Rank)> {
        let rank = |pod: &Pod| Rank {
            is_bound: pod.binding.is_some(),
            phase: pod.phase,
            is_ready: pod.ready,
            cost: pod.annotation(DELETION_COST).and_then(|cost| cost.parse().ok()).unwrap_or(0),
            crowd: Reverse(if set.owner.is_some() && pod.binding.is_some() { pods.len() } else { 0 }),
            age: age(pod, self.now).0,
            luck: mix_text(self.seed, &pod.name),
            uid: pod.uid,
        };
        pods.iter().map(|pod| (pod.owner_uid(), rank(pod))).collect()
    }
}
