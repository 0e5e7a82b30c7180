//! How each node stands with a DaemonSet, and what is to be done about it.
//!
//! Upstream: `pkg/controller/daemon/daemon_controller.go` and `update.go`.

use std::rc::Rc;

use schedlab_api::compact::{BTreeMap, BTreeSet, Sort};
use schedlab_api::{Effect, Time};
use schedlab_scheduler::plugins::{node_affinity, taint_toleration};

use super::GENERATION_LABEL;
use super::spec::{DaemonSetSpec, DaemonSetStatus};
use crate::Pod;
use crate::controllers::cache::Cache;
use crate::controllers::revisions::has_label;
use crate::pairs::digest;
use crate::pod::Cause;
use crate::store::Store;
use crate::typed::whole_second;

/// A node's name, after a hash of it. Real names begin alike, so the hash is much quicker to compare.
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Place(u64, Rc<str>);

impl Place {
    pub fn new(name: Rc<str>) -> Self {
        Self(digest(0, &name), name)
    }
}

/// What can be true of a node. The nodes with one of the first marks are listed, and the others only counted.
#[derive(Clone, Copy)]
enum Mark {
    /// It should get a pod.
    Vacant,
    /// It has a pod that should go, with or without a rolling update.
    Overstaffed,
    /// It has only an old pod, which is not available and so need not wait for its turn.
    Broken,
    /// It has an old pod beside a new one that is available.
    Relieved,
    /// It has only an old pod, which is available.
    Outdated,
    OutdatedAndWanted,
    OutdatedAndUnwanted,
    /// It counts against `maxUnavailable`.
    Uncovered,
    /// It counts against `maxSurge`.
    Surging,
    /// Its old pod is available or, if it has none, its new one.
    Serving,
    /// It is gone, and has only an old pod.
    Stranded,
    // What the status counts.
    Wanted,
    Scheduled,
    Misscheduled,
    Updated,
    Ready,
    Available,
}

#[derive(Clone, Default)]
pub(super) struct Findings {
    /// A bit for each mark.
    marks: BTreeMap<Place, u32>,
    listed: [BTreeSet<Rc<str>>; Mark::Uncovered as usize],
    counts: [i64; Mark::Available as usize + 1],
}

impl Findings {
    fn set(&mut self, place: &Place, marks: u32) {
        let before = if marks == 0 { self.marks.remove(place) } else { self.marks.insert(place.clone(), marks) };
        for mark in (0..self.counts.len()).filter(|mark| (before.unwrap_or(0) ^ marks) >> mark & 1 == 1) {
            let is_so = marks >> mark & 1 == 1;
            self.counts[mark] += if is_so { 1 } else { -1 };
            self.listed
                .get_mut(mark)
                .map(|names| if is_so { names.insert(place.1.clone()) } else { names.remove(&place.1) });
        }
    }
}

type Nodes = Cache<Place, Findings>;

fn marked(nodes: &Nodes, mark: Mark) -> &BTreeSet<Rc<str>> {
    &nodes.findings.listed[mark as usize]
}

fn count(nodes: &Nodes, mark: Mark) -> i64 {
    nodes.findings.counts[mark as usize]
}

pub(super) fn status(nodes: &Nodes, observed_generation: i64) -> DaemonSetStatus {
    DaemonSetStatus {
        observed_generation,
        desired: count(nodes, Mark::Wanted),
        scheduled: count(nodes, Mark::Scheduled),
        misscheduled: count(nodes, Mark::Misscheduled),
        updated: count(nodes, Mark::Updated),
        ready: count(nodes, Mark::Ready),
        available: count(nodes, Mark::Available),
    }
}

/// One node, and the set's pods for it.
struct Post<'a> {
    exists: bool,
    /// A new pod could be scheduled there.
    is_wanted: bool,
    /// A pod that is there already may stay: only a NoSchedule taint is against it.
    may_stay: bool,
    /// Bound ones first, and then the oldest.
    pods: Vec<&'a Rc<Pod>>,
}

impl<'a> Post<'a> {
    fn staying(&self) -> impl Iterator<Item = &'a Rc<Pod>> {
        self.pods.iter().copied().filter(|pod| !pod.is_terminating())
    }
}

/// What one step of a sync decides.
#[derive(Default)]
pub(super) struct Moves {
    pub create: Vec<Rc<str>>,
    pub delete: Vec<(Rc<Pod>, Cause)>,
}

/// A DaemonSet during one sync.
pub(super) struct Survey<'a> {
    pub store: &'a Store,
    pub spec: &'a DaemonSetSpec,
    /// That of the current revision.
    pub hash: &'a str,
}

impl<'a> Survey<'a> {
    fn post(&self, nodes: &Nodes, place: &Place) -> Post<'a> {
        let (name, mut pods) = (&place.1, nodes.pods_at(place, self.store.pods()));
        self.store.charge(1 + pods.len() / 4);
        pods.retain(|pod| !(pod.is_finished() && pod.is_terminating()));
        pods.order_by_key(|&pod| (pod.binding.is_none(), whole_second(pod.created), &pod.name));
        let Some(node) = self.store.nodes().get(name).map(|node| node.spec()) else {
            return Post { exists: false, is_wanted: false, may_stay: false, pods };
        };
        let pod = &self.spec.pod;
        let only = pod.json["nodeName"].as_str().filter(|only| !only.is_empty());
        let is_selected = only.is_none_or(|only| *only == **name) && node_affinity::matches(pod, node);
        let blocking = || taint_toleration::blocking(pod, node);
        Post {
            exists: true,
            is_wanted: is_selected && blocking().next().is_none(),
            may_stay: is_selected && blocking().all(|taint| taint.effect != Effect::NoExecute),
            pods,
        }
    }

    fn is_available(&self, pod: &Pod) -> bool {
        pod.available_at(self.spec.min_ready_seconds).is_some_and(|at| at <= self.store.now)
    }

    fn is_updated(&self, pod: &Pod) -> bool {
        has_label(pod, self.hash) || pod.labels().get(GENERATION_LABEL) == Some(&self.spec.template_generation)
    }

    /// The node's new pod and its old one. `None` if it has two of either.
    fn pair(&self, post: &Post<'a>) -> Option<[Option<&'a Rc<Pod>>; 2]> {
        let mut pair = [None; 2];
        post.staying().all(|pod| pair[usize::from(!self.is_updated(pod))].replace(pod).is_none()).then_some(pair)
    }

    /// Brings the findings about a node up to date, and says when they run out.
    pub fn judge(&self, nodes: &mut Nodes, place: &Place) -> Option<Time> {
        let post = self.post(nodes, place);
        let first = post.pods.first().filter(|_| post.is_wanted);
        // For the new pod and the old one: whether it is available, if it is there.
        let pair = self.pair(&post).map(|pair| pair.map(|pod| pod.map(|pod| self.is_available(pod))));
        let is_outdated = pair == Some([None, Some(true)]);
        let is_covered = is_outdated || pair == Some([Some(true), None]);
        // Without a surge, a pod holds its place until it is gone.
        let is_held = post.pods.iter().any(|pod| pod.is_active() || !self.spec.allows_surge());
        let marks = [
            (Mark::Wanted, post.is_wanted),
            (Mark::Scheduled, first.is_some()),
            (Mark::Misscheduled, post.exists && !post.is_wanted && !post.pods.is_empty()),
            (Mark::Updated, first.is_some_and(|pod| self.is_updated(pod))),
            (Mark::Ready, first.is_some_and(|pod| pod.ready)),
            (Mark::Available, first.is_some_and(|pod| self.is_available(pod))),
            (Mark::Vacant, post.is_wanted && !is_held),
            (Mark::Overstaffed, !self.excess(&post).is_empty()),
            (Mark::Uncovered, (post.is_wanted || !post.pods.is_empty()) && !is_covered),
            (Mark::Surging, matches!(pair, None | Some([Some(false), Some(_)]))),
            (Mark::Serving, pair.is_some_and(|[new, old]| old.or(new) == Some(true))),
            (Mark::Broken, pair == Some([None, Some(false)])),
            (Mark::Relieved, matches!(pair, Some([Some(true), Some(_)]))),
            (Mark::Stranded, !post.exists && matches!(pair, Some([None, Some(_)]))),
            (Mark::Outdated, is_outdated),
            (Mark::OutdatedAndWanted, is_outdated && post.is_wanted),
            (Mark::OutdatedAndUnwanted, is_outdated && !post.is_wanted),
        ];
        nodes.findings.set(place, marks.iter().map(|(mark, is_so)| u32::from(*is_so) << *mark as u32).sum());
        let times = post.pods.iter().filter_map(|pod| pod.available_at(self.spec.min_ready_seconds));
        times.filter(|at| *at > self.store.now).min()
    }

    /// The pods to delete so that a node has one or none, or in a surge one old and one new that is not yet up.
    fn excess(&self, post: &Post<'a>) -> Vec<(Rc<Pod>, Cause)> {
        let (mut new, mut old, mut excess) = (None, None, Vec::new());
        // The pods that a deleted node had are left to the garbage collector.
        for pod in post.staying().filter(|pod| post.exists || pod.binding.is_none()) {
            let kept = if self.spec.allows_surge() && !has_label(pod, self.hash) { &mut old } else { &mut new };
            if !post.may_stay {
                excess.push((pod.clone(), Cause::Misplaced));
            } else if pod.is_finished() {
                excess.push((pod.clone(), Cause::Failed));
            } else if kept.is_some() {
                excess.push((pod.clone(), Cause::Surplus));
            } else {
                *kept = Some(pod);
            }
        }
        let relieved = old.filter(|old| new.is_some_and(|new| self.is_available(new) || !old.ready));
        excess.extend(relieved.map(|old| (old.clone(), Cause::Outdated)));
        excess
    }

    /// Gives each node the pods that it should have, whatever their revision.
    pub fn staff(&self, nodes: &Nodes) -> Moves {
        let excess = marked(nodes, Mark::Overstaffed)
            .iter()
            .flat_map(|name| self.excess(&self.post(nodes, &Place::new(name.clone()))));
        self.store.charge(marked(nodes, Mark::Vacant).len() / 64);
        Moves { create: marked(nodes, Mark::Vacant).iter().cloned().collect(), delete: excess.collect() }
    }

    /// The next step of a rolling update.
    ///
    /// Without a surge, old pods go while few enough nodes lack an available one. With it, new pods start beside old
    /// ones on a few nodes at a time, and an old pod that gets no successor goes once the others are enough.
    pub fn roll(&self, nodes: &Nodes) -> Moves {
        let Some(limits) = &self.spec.rolling_update else { return Moves::default() };
        let first = |mark, spare: i64| marked(nodes, mark).iter().take(spare.max(0) as usize);
        let desired = count(nodes, Mark::Wanted);
        let max_surge = limits.max_surge.rounded_up(desired);
        let (mut create, mut clear) = (BTreeSet::new(), BTreeSet::new());
        if max_surge == 0 {
            let max_unavailable = limits.max_unavailable.rounded_up(desired).max(desired.min(1));
            clear.extend(marked(nodes, Mark::Broken));
            clear.extend(first(Mark::Outdated, max_unavailable - count(nodes, Mark::Uncovered)));
        } else if count(nodes, Mark::Stranded) == 0 {
            let is_wanted = |name: &&Rc<str>| self.post(nodes, &Place::new(Rc::clone(name))).is_wanted;
            (create, clear) = marked(nodes, Mark::Broken).iter().partition(is_wanted);
            create.extend(first(Mark::OutdatedAndWanted, max_surge - count(nodes, Mark::Surging)));
            clear.extend(marked(nodes, Mark::Relieved));
            clear.extend(first(Mark::OutdatedAndUnwanted, count(nodes, Mark::Serving) - desired));
        }
        let old = clear.into_iter().filter_map(|name| self.pair(&self.post(nodes, &Place::new(name.clone())))?[1]);
        Moves {
            create: create.into_iter().cloned().collect(),
            delete: old.map(|pod| (pod.clone(), Cause::Outdated)).collect(),
        }
    }
}
