//! Which pods a ReplicaSet deletes when it has too many.
//!
//! Upstream: `ActivePodsWithRanks` in `pkg/controller/controller_utils.go`.

use std::cmp::Reverse;
use std::rc::Rc;

use schedlab_api::Time;
use schedlab_api::compact::{BTreeMap, BTreeSet, Sort};
use schedlab_scheduler::chance::mix_text;

use super::cache::{Basis, Caches};
use super::deployment::revision;
use crate::agenda::Uid;
use crate::object::Stored;
use crate::pod::{Cause, Role};
use crate::store::{Change, Store};
use crate::{Phase, Pod};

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
    /// Of a pod that is not ready. Between ready ones, the time since they became so decides first.
    restarts: Reverse<i64>,
    /// Ages are compared by their order of magnitude, and chance decides within one.
    age: Option<u32>,
    luck: u64,
    uid: Uid,
}

/// Each set's least pod in each place.
#[derive(Clone, Default)]
struct Ranking {
    by_set: BTreeMap<Uid, BTreeSet<(Rank, i64)>>,
    by_place: BTreeMap<i64, Vec<(Uid, Rank)>>,
}

impl Ranking {
    fn replace(&mut self, place: i64, mut ranks: Vec<(Uid, Rank)>) {
        for (set, rank) in self.by_place.remove(&place).unwrap_or_default() {
            self.by_set.entry(set).or_default().remove(&(rank, place));
        }
        ranks.order();
        ranks.dedup_by_key(|(set, _)| *set);
        for (set, rank) in &ranks {
            self.by_set.entry(*set).or_default().insert((*rank, place));
        }
        self.by_place.extend((!ranks.is_empty()).then_some((place, ranks)));
    }
}

/// The sets of one Deployment are ranked together, since their pods crowd each other.
fn family(set: &Stored) -> Uid {
    set.owner.as_ref().map_or(set.uid, |owner| owner.uid)
}

/// A place is a node's slot. Pods without a node crowd nobody, so they share out the negative places.
fn place(pod: &Pod) -> i64 {
    pod.binding.as_ref().map_or(-1 - (pod.uid % 4096) as i64, |binding| binding.slot.index() as i64)
}

/// The order of magnitude of a pod's age in nanoseconds, counted from a whole second, and when it next grows.
fn age(pod: &Pod, now: Time) -> (Option<u32>, Time) {
    let since = if pod.ready { pod.ready_since } else { pod.created };
    let since = Time(since.0 - since.0.rem_euclid(1000));
    let magnitude = now.since(since).as_nanos().checked_ilog2();
    let milliseconds = magnitude.map_or(1, |magnitude| (2u128 << magnitude).div_ceil(1_000_000));
    (magnitude, Time(since.0.saturating_add(milliseconds.try_into().unwrap_or(i64::MAX))))
}

fn most_restarts(pod: &Pod, now: Time) -> i64 {
    let lasting = pod.tracked_containers().iter().filter(|container| container.role != Role::Init);
    lasting.map(|container| container.restarts_at(pod.reported_at(now))).max().unwrap_or(0)
}

/// The rankings of the families that have been scaled down.
#[derive(Clone, Default)]
pub(super) struct ScaleDown(Caches<i64, Ranking>);

impl ScaleDown {
    pub fn pod_changed(&mut self, change: &Change<Pod>, store: &Store) {
        if self.0.is_empty() {
            return;
        }
        let family_of = |pod: &Pod| Some(family(store.objects().get(pod.owner_uid()).filter(|_| pod.is_active())?));
        if let Some((pod, cache)) = change.old().and_then(|pod| Some((pod, self.0.get_mut(family_of(pod)?)?))) {
            cache.remove(place(pod), pod.uid);
        }
        if let Some((pod, cache)) = change.current().and_then(|pod| Some((pod, self.0.get_mut(family_of(pod)?)?))) {
            cache.add(place(pod), pod.uid);
        }
    }

    pub fn object_changed(&mut self, change: &Change<Stored>) {
        if change.alters(family) {
            change.sides().for_each(|object| self.0.remove(family(object)));
        }
    }

    /// The pods that matter least. They are ranked once, so one step can empty a crowded node.
    pub fn choose(&mut self, set: &Rc<Stored>, count: usize, store: &Store) -> Vec<(Rc<Pod>, Cause)> {
        let relatives: Vec<_> = set.owner.iter().flat_map(|owner| store.objects().owned_by(owner.uid)).collect();
        let cache = self.0.open(family(set), Basis::default(), &|cache| {
            let sets = relatives.iter().copied().chain(set.owner.is_none().then_some(set));
            let pods = sets.flat_map(|set| store.pods().owned_by(set.uid));
            pods.filter(|pod| pod.is_active()).for_each(|pod| cache.add(place(pod), pod.uid));
        });
        let mut judged = 0;
        let work = cache.review(store.now, &mut |cache, place| {
            let pods = cache.pods_at(place, store.pods());
            judged += pods.len();
            cache.findings.replace(*place, rank(set, &pods, store));
            pods.iter().flat_map(|pod| [Some(age(pod, store.now).1), pod.next_status_change(store.now)]).flatten().min()
        });
        // The least pods of all are in the places whose own least are least.
        let places = cache.findings.by_set.get(&set.uid).into_iter().flatten().take(count);
        let mut ranked: Vec<_> =
            places.flat_map(|(_, place)| rank(set, &cache.pods_at(place, store.pods()), store)).collect();
        store.charge(work + (judged + ranked.len()) / 8);
        ranked.retain(|(owner, _)| *owner == set.uid);
        ranked.order();
        let is_outdated = relatives.iter().any(|other| revision(other) > revision(set));
        let cause = if is_outdated { Cause::Outdated } else { Cause::Surplus };
        let chosen = ranked.iter().take(count).filter_map(|(_, rank)| store.pods().get(rank.uid));
        chosen.map(|pod| (pod.clone(), cause.clone())).collect()
    }
}

/// The owner and the rank of each pod of one place.
fn rank(set: &Stored, pods: &[&Rc<Pod>], store: &Store) -> Vec<(Uid, Rank)> {
    let rank = |pod: &Pod| Rank {
        is_bound: pod.binding.is_some(),
        phase: pod.phase,
        is_ready: pod.ready,
        cost: pod.annotation(DELETION_COST).and_then(|cost| cost.parse().ok()).unwrap_or(0),
        crowd: Reverse(if set.owner.is_some() && pod.binding.is_some() { pods.len() } else { 0 }),
        restarts: Reverse(if pod.ready { 0 } else { most_restarts(pod, store.now) }),
        age: age(pod, store.now).0,
        luck: mix_text(store.seed, &pod.name),
        uid: pod.uid,
    };
    pods.iter().map(|pod| (pod.owner_uid(), rank(pod))).collect()
}
