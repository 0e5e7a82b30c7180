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
    node_affinity, node_ports, node_resources_balanced_allocation as balanced_allocation, node_unschedulable,
    scale_to_best, taint_toleration,
};
use crate::rejection::Rejection;
use crate::snapshot::Count;
use crate::{Candidate, NodeInfo, Plugin, PodSpec, Resident, Shape, Slot, Snapshot};

/// What the filters that look at one node alone say of it.
#[derive(Clone, Copy)]
enum Local {
    Unknown,
    Passes,
    Fails(Rejection),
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
    local: Vec<Local>,
    local_scores: Vec<LocalScores>,
    /// How many shapes and nodes it took to prepare.
    pub cost: usize,
}

impl Plan {
    pub fn new(candidate: &Candidate, snapshot: &Snapshot) -> Self {
        let pod = &candidate.shape;
        let mut plan = Self {
            spread: Spread::new(pod, &candidate.siblings, snapshot),
            affinities: Affinities::new(pod, snapshot),
            images: Images::new(&pod.spec, snapshot),
            local: vec![Local::Unknown; snapshot.slot_count()],
            local_scores: vec![LocalScores::default(); snapshot.slot_count()],
            pod: pod.clone(),
            siblings: candidate.siblings.clone(),
            cost: 0,
        };
        let selectors = plan.spread.selectors().chain(pod.spec.pod_terms.iter().map(|term| &term.selector));
        let placements = snapshot.placements_concerning(selectors);
        plan.cost = placements.len() + plan.spread.selectors().count() * snapshot.slot_count();
        for placement in placements {
            plan.count(&placement.shape, placement.nodes.iter().map(|(slot, count)| (*slot, *count)), snapshot);
        }
        plan
    }

    pub fn serves(&self, candidate: &Candidate) -> bool {
        Rc::ptr_eq(&self.pod, &candidate.shape) && self.siblings == candidate.siblings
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

    /// Whether pods on other nodes have a say in the filters.
    pub fn filters_by_domain(&self) -> bool {
        self.spread.filters() || self.affinities.filters()
    }

    /// The first objection that a node raises by itself.
    #[inline(always)]
    pub fn filter_alone(&mut self, slot: Slot, snapshot: &Snapshot) -> Option<Rejection> {
        match self.local[slot.index()] {
            Local::Passes => None,
            Local::Fails(rejection) => Some(rejection),
            Local::Unknown => self.examine(slot, snapshot.node(slot)),
        }
    }

    /// The first objection to a node as it stands in the snapshot.
    #[inline(always)]
    pub fn filter(&mut self, slot: Slot, snapshot: &Snapshot) -> Option<Rejection> {
        self.filter_alone(slot, snapshot).or_else(|| self.domain_rejection(slot))
    }

    /// The first objection to a node with the pods nominated for it, or else without them.
    pub fn filter_with_nominees(&mut self, uid: u64, slot: Slot, snapshot: &Snapshot) -> Option<Rejection> {
        self.filter_nominees(uid, slot, snapshot.node(slot), snapshot).or_else(|| self.filter(slot, snapshot))
    }

    #[inline(always)]
    fn domain_rejection(&self, slot: Slot) -> Option<Rejection> {
        self.spread.rejection(slot).or_else(|| self.affinities.rejection(slot))
    }

    #[inline(never)]
    fn examine(&mut self, slot: Slot, info: &NodeInfo) -> Option<Rejection> {
        let pod = &self.pod.spec;
        let rejection = local_rejection(pod, info);
        self.local[slot.index()] = rejection.map_or(Local::Passes, Local::Fails);
        if let (None, Some(node)) = (rejection, &info.spec) {
            self.local_scores[slot.index()] = LocalScores {
                discouraging_taints: taint_toleration::discouraging(pod, node).count() as i32,
                preference: node_affinity::preference(pod, node),
                least_allocated: node_resources_fit::least_allocated(pod, node, info) as u8,
                balance: balanced_allocation::score(pod, node, info) as u8,
                images: self.images.score(pod, node) as u8,
            };
        }
        rejection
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

    /// Writes one plugin's unweighted scores for nodes that passed [`Self::filter`], unless it skips this pod.
    pub fn score(&self, plugin: Plugin, feasible: &[Slot], scores: &mut [i32], scratch: &mut Vec<f64>) -> bool {
        let pod = &self.pod.spec;
        match plugin {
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
