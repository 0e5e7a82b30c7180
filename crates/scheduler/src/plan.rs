//! Everything worked out for one shape of pod, kept current as pods come and go.
//!
//! The replicas of a workload are scheduled one after another, and each changes one node. So the verdict and
//! scores that depend on a node alone are kept until that node changes, and counts by domain are adjusted.

use std::iter::once;
use std::rc::Rc;

use schedlab_api::selector::Selector;

use crate::plugins::image_locality::Images;
use crate::plugins::inter_pod_affinity::Affinities;
use crate::plugins::node_resources_fit::{self, Shortfall};
use crate::plugins::pod_topology_spread::Spread;
use crate::plugins::{
    MAX_SCORE, keep, node_affinity, node_ports, node_resources_balanced_allocation as balanced_allocation,
    node_unschedulable, scale_to_best, taint_toleration,
};
use crate::rejection::Rejection;
use crate::room::Room;
use crate::snapshot::Count;
use crate::{Candidate, NodeInfo, Plugin, PodSpec, Resident, Shape, Slot, Snapshot};

/// What the filters that look at one node alone say of it.
#[derive(Clone, Copy, PartialEq)]
enum Local {
    Fails,
    Passes,
    Unknown,
}

/// Raw scores that depend on one node alone.
#[derive(Clone, Copy, Default)]
struct LocalScores {
    discouraging_taints: i32,
    preference: i32,
    least_allocated: u8,
    balance: u8,
    images: u8,
}

#[derive(Clone)]
pub(crate) struct Plan {
    pub pod: Rc<Shape>,
    siblings: Rc<Selector>,
    pub spread: Spread,
    pub affinities: Affinities,
    images: Images,
    /// A node that is open to all needs nothing but room to take this pod, and is scored by its room alone.
    needs_only_room: bool,
    /// Whether any node that passed so far has a taint that lowers its score.
    is_discouraged: bool,
    local: Vec<Local>,
    local_scores: Vec<LocalScores>,
    /// How many shapes and nodes it took to prepare.
    pub cost: usize,
}

impl Plan {
    pub fn new(candidate: &Candidate, snapshot: &Snapshot) -> Self {
        let pod = &candidate.shape;
        let images = Images::new(&pod.spec, snapshot);
        let mut plan = Self {
            spread: Spread::new(pod, &candidate.siblings, snapshot),
            affinities: Affinities::new(pod, snapshot),
            needs_only_room: pod.spec.requests.others.is_empty()
                && pod.spec.host_ports.is_empty()
                && !node_affinity::applies(&pod.spec)
                && !images.apply(),
            is_discouraged: false,
            images,
            local: vec![Local::Unknown; snapshot.slot_count()],
            local_scores: vec![LocalScores::default(); snapshot.slot_count()],
            pod: pod.clone(),
            siblings: candidate.siblings.clone(),
            cost: 0,
        };
        let placements = snapshot.placements_concerning(&plan.selectors().collect::<Vec<_>>(), &pod.labels);
        plan.cost = placements.len() + plan.spread.selectors().count() * snapshot.slot_count();
        for placement in placements {
            plan.count(&placement.shape, placement.nodes.iter().map(|(slot, count)| (*slot, *count)), snapshot);
        }
        plan
    }

    /// Makes this the candidate's plan, if a new one would be no different.
    pub fn take_over(&mut self, candidate: &Candidate, snapshot: &Snapshot) -> bool {
        let serves = self.siblings == candidate.siblings
            && (Rc::ptr_eq(&self.pod, &candidate.shape) || self.cannot_tell_from(&candidate.shape, snapshot));
        if serves {
            self.pod = candidate.shape.clone();
        }
        serves
    }

    /// The pods of a StatefulSet or an indexed Job each have a host name and labels of their own, which seldom matter.
    fn cannot_tell_from(&self, other: &Shape, snapshot: &Snapshot) -> bool {
        let is_read = |key: &str| {
            self.selectors().flat_map(Selector::requirements).any(|requirement| requirement.key == key)
                || other.spec.spread.iter().flat_map(|spread| &spread.match_label_keys).any(|listed| listed == key)
                || snapshot.is_sought(key)
        };
        let differs = |key: &str| self.pod.labels.get(key) != other.labels.get(key);
        let mut keys = self.pod.labels.iter().chain(other.labels.iter()).map(|(key, _)| key);
        self.pod.namespace == other.namespace
            && self.pod.spec.differs_only_in_host_name(&other.spec)
            && !keys.any(|key| differs(key) && is_read(key))
    }

    /// The selectors of the pod's own constraints and terms.
    fn selectors(&self) -> impl Iterator<Item = &Selector> {
        self.spread.selectors().chain(self.pod.spec.pod_terms.iter().map(|term| &term.selector))
    }

    fn count(&mut self, other: &Shape, places: impl Iterator<Item = (Slot, Count)> + Clone, snapshot: &Snapshot) {
        self.spread.observe(&self.pod, other, places.clone().map(|(slot, count)| (slot, count.staying)));
        self.affinities.observe(&self.pod, other, places.map(|(slot, count)| (slot, count.all)), snapshot);
    }

    /// Notes that a pod came to a node (`sign` 1) or left it (-1), in fact or as a trial.
    pub fn observe(&mut self, slot: Slot, resident: &Resident, sign: i32, snapshot: &Snapshot) {
        self.local[slot.index()] = Local::Unknown;
        self.count(&resident.shape, once((slot, Count::of(resident, sign))), snapshot);
    }

    /// Moves the nodes that pass every filter to the front, in order, and returns how many they are.
    pub fn keep_feasible(&mut self, uid: u64, slots: &mut [Slot], snapshot: &Snapshot) -> usize {
        let mut kept = keep(slots, |slot| match self.local[slot.index()] {
            Local::Unknown => self.examine(slot, snapshot),
            known => known == Local::Passes,
        });
        kept = self.spread.keep_feasible(&mut slots[..kept]);
        kept = self.affinities.keep_feasible(&mut slots[..kept]);
        if snapshot.has_nominees() {
            kept = keep(&mut slots[..kept], |slot| {
                self.filter_nominees(uid, slot, snapshot.node(slot), snapshot).is_none()
            });
        }
        kept
    }

    /// The first objection to a node with the pods nominated for it, or else without them.
    pub fn rejection(&mut self, uid: u64, slot: Slot, snapshot: &Snapshot) -> Option<Rejection> {
        let crowded = snapshot.has_nominees().then(|| self.filter_nominees(uid, slot, snapshot.node(slot), snapshot));
        crowded.flatten().or_else(|| self.rejection_alone(slot, snapshot)).or_else(|| self.domain_rejection(slot))
    }

    /// [`local_rejection`], by the node's room where that decides.
    #[inline]
    fn rejection_alone(&self, slot: Slot, snapshot: &Snapshot) -> Option<Rejection> {
        if self.room_decides(snapshot.room(slot)) {
            return Shortfall::in_room(&self.pod.spec, snapshot.room(slot)).map(Rejection::Resources);
        }
        local_rejection(&self.pod.spec, snapshot.node(slot))
    }

    fn room_decides(&self, room: &Room) -> bool {
        self.needs_only_room && room.is_open
    }

    fn domain_rejection(&self, slot: Slot) -> Option<Rejection> {
        self.spread.rejection(slot).or_else(|| self.affinities.rejection(slot))
    }

    /// Whether a node passes the filters that look at it alone. If so, its scores are noted.
    #[inline(never)]
    fn examine(&mut self, slot: Slot, snapshot: &Snapshot) -> bool {
        if self.rejection_alone(slot, snapshot).is_some() {
            self.local[slot.index()] = Local::Fails;
            return false;
        }
        let (pod, room) = (&self.pod.spec, snapshot.room(slot));
        let mut scores = LocalScores::default();
        if !self.room_decides(room)
            && let Some(node) = &snapshot.node(slot).spec
        {
            scores.discouraging_taints = taint_toleration::discouraging(pod, node).count() as i32;
            scores.preference = node_affinity::preference(pod, node);
            scores.images = self.images.score(pod, node) as u8;
            self.is_discouraged |= scores.discouraging_taints > 0;
        }
        scores.least_allocated = node_resources_fit::least_allocated(pod, room) as u8;
        if balanced_allocation::applies(pod) {
            scores.balance = balanced_allocation::score(pod, room) as u8;
        }
        (self.local[slot.index()], self.local_scores[slot.index()]) = (Local::Passes, scores);
        true
    }

    /// Calls `look` with the node as it will be once the pods nominated for it, of no lower priority, arrive.
    /// `None` when there are no such pods.
    pub fn with_nominees<T>(
        &mut self,
        uid: u64,
        (slot, info): (Slot, &NodeInfo),
        snapshot: &Snapshot,
        look: impl FnOnce(&Self, &NodeInfo) -> T,
    ) -> Option<T> {
        let priority = self.pod.spec.priority;
        let ahead = || info.nominees.iter().filter(|other| other.uid != uid && other.shape.spec.priority >= priority);
        ahead().next()?;
        let mut crowded = info.clone();
        for nominee in ahead() {
            crowded.add(nominee.clone());
            self.observe(slot, nominee, 1, snapshot);
        }
        let seen = look(self, &crowded);
        ahead().for_each(|nominee| self.observe(slot, nominee, -1, snapshot));
        Some(seen)
    }

    /// The objection, if any, that nominated pods raise to a node.
    pub fn filter_nominees(&mut self, uid: u64, slot: Slot, info: &NodeInfo, snapshot: &Snapshot) -> Option<Rejection> {
        self.with_nominees(uid, (slot, info), snapshot, |plan, crowded| plan.filter_trial(slot, crowded))?
    }

    /// The first objection to a node whose pods differ from the snapshot's by what this plan has observed.
    pub fn filter_trial(&self, slot: Slot, info: &NodeInfo) -> Option<Rejection> {
        local_rejection(&self.pod.spec, info).or_else(|| self.domain_rejection(slot))
    }

    /// Writes one plugin's unweighted scores for nodes that passed the filters, unless it skips this pod.
    pub fn score(&self, plugin: Plugin, feasible: &[Slot], scores: &mut [i32], scratch: &mut Vec<f64>) -> bool {
        let pod = &self.pod.spec;
        match plugin {
            Plugin::TaintToleration if !self.is_discouraged => scores.fill(MAX_SCORE),
            Plugin::TaintToleration => {
                self.gather(feasible, scores, |local| local.discouraging_taints);
                taint_toleration::normalize(scores);
            }
            Plugin::NodeAffinity if !pod.preferred_node_terms.is_empty() => {
                self.gather(feasible, scores, |local| local.preference);
                scale_to_best(scores);
            }
            Plugin::NodeResourcesFit => self.gather(feasible, scores, |local| local.least_allocated.into()),
            Plugin::PodTopologySpread if self.spread.scores() => self.spread.score(feasible, scores, scratch),
            Plugin::InterPodAffinity if self.affinities.scores() => self.affinities.score(feasible, scores),
            Plugin::NodeResourcesBalancedAllocation if balanced_allocation::applies(pod) => {
                self.gather(feasible, scores, |local| local.balance.into());
            }
            Plugin::ImageLocality if self.images.apply() => self.gather(feasible, scores, |local| local.images.into()),
            _ => return false,
        }
        true
    }

    #[inline]
    fn gather(&self, feasible: &[Slot], scores: &mut [i32], pick: impl Fn(&LocalScores) -> i32) {
        for (score, slot) in scores.iter_mut().zip(feasible) {
            *score = pick(&self.local_scores[slot.index()]);
        }
    }
}

/// The filters that look at one node alone, in upstream's order.
fn local_rejection(pod: &PodSpec, info: &NodeInfo) -> Option<Rejection> {
    let Some(node) = info.spec.as_deref() else { return Some(Rejection::NotNamed) };
    if node_unschedulable::blocks(pod, node) {
        Some(Rejection::Cordoned)
    } else if taint_toleration::blocking(pod, node).next().is_some() {
        Some(Rejection::Taint)
    } else if !node_affinity::matches(pod, node) {
        Some(Rejection::NodeAffinity)
    } else if node_ports::clashes(pod, info).next().is_some() {
        Some(Rejection::Ports)
    } else {
        Shortfall::of(pod, node, info).map(Rejection::Resources)
    }
}
