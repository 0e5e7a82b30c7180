//! PodTopologySpread: hard constraints bound the skew between domains, and soft ones score the emptier domain.
//!
//! A pod with no constraints of its own gets the profile's, which spread it from its siblings.
//!
//! Upstream: `plugins/podtopologyspread`.

mod counted;
mod defaults;

use std::rc::Rc;

use counted::Counted;
use defaults::Defaults;
use schedlab_api::{Operator, Requirement, Selector};
use schedlab_explanation::why::{NodeVerdict, Reason};
use schedlab_message::message;

use super::{node_affinity, taint_toleration};
use crate::batch::rescale;
use crate::domains::Domains;
use crate::framework::{MAX_SCORE, Objection, Places, Plugin, Scope, State};
use crate::snapshot::NodeView;
use crate::{Candidate, ClusterEvent, NodeSpec, PodSpec, Point, Registration, Shape, Slot, Snapshot, SpreadConstraint};

const HOSTNAME: &str = "kubernetes.io/hostname";

pub(super) const PLUGIN: Registration = Registration {
    weight: 2,
    new: |args, _, errors| Rc::new(PodTopologySpread(Defaults::new(args, errors))),
    without_pre_filter: Some("reading \"PreFilterPodTopologySpread\" from cycleState: not found"),
    without_pre_score: Some("error reading \"PreScorePodTopologySpread\" from cycleState: not found"),
    watches_added_pods: true,
    ..Registration::new("PodTopologySpread", &[Point::PreFilter, Point::Filter, Point::PreScore, Point::Score])
};

struct PodTopologySpread(Defaults);

impl Plugin for PodTopologySpread {
    fn prepare(&self, candidate: &Candidate, snapshot: &Snapshot) -> Option<Box<dyn State>> {
        let (pod, is_default) = (&candidate.shape, candidate.shape.spec.spread.is_empty());
        let constraints = if is_default { self.0.for_siblings(&candidate.siblings) } else { own_constraints(pod) };
        let needs_every_key = !(is_default && self.0.are_system);
        if constraints.is_empty() {
            return None;
        }
        let [hard_keys, soft_keys] = [true, false].map(|is_hard| -> Rc<[_]> {
            let group = constraints.iter().filter(|each| needs_every_key && each.is_hard == is_hard);
            group.map(|each| snapshot.domains(&each.topology_key)).collect()
        });
        let mut spread =
            Spread { pod: pod.clone(), hard: Vec::new(), soft: Vec::new(), ignored: Vec::new(), sums: Vec::new() };
        for (index, constraint) in constraints.into_iter().enumerate() {
            let (group, keys) =
                if constraint.is_hard { (&mut spread.hard, &hard_keys) } else { (&mut spread.soft, &soft_keys) };
            group.push(Counted::new(pod, index, constraint, keys, snapshot));
        }
        let lacks_key = |slot| soft_keys.iter().any(|domains| domains.get(slot).is_none());
        if !soft_keys.iter().all(|domains| domains.covers_every_slot())
            && snapshot.order().iter().copied().any(lacks_key)
        {
            spread.ignored = vec![false; snapshot.slot_count()];
            snapshot.order().iter().for_each(|&slot| spread.ignored[slot.index()] = lacks_key(slot));
        }
        Some(Box::new(spread))
    }

    fn queueing_hint(&self, candidate: &Candidate, event: ClusterEvent, _: &Snapshot) -> bool {
        let pod = &candidate.shape;
        if pod.spec.spread.is_empty() && self.0.has_hard() {
            return changes_skew(pod, &self.0.for_siblings(&candidate.siblings), event);
        }
        changes_skew(pod, &pod.spec.spread, event)
    }

    fn advantage(&self, pod: &PodSpec, runner_up: &NodeVerdict) -> Option<Reason> {
        let (text, field) = match (pod.spread.is_empty(), self.0.are_system) {
            (true, true) => (message!("score-default-spread", node = runner_up.node), None),
            (true, false) => (message!("score-profile-spread"), None),
            (false, _) => (message!("score-spread"), Some("spec.topologySpreadConstraints")),
        };
        Some(PLUGIN.reason(text, field.map(str::to_owned)))
    }
}

/// A pod's constraints, counted.
#[derive(Clone)]
struct Spread {
    pod: Rc<Shape>,
    hard: Vec<Counted>,
    soft: Vec<Counted>,
    /// By slot: nodes that lack a key of the soft constraints, and so score nothing.
    ignored: Vec<bool>,
    /// Kept between cycles for its capacity.
    sums: Vec<f64>,
}

impl State for Spread {
    fn scope(&self) -> Scope {
        Scope::Cluster
    }

    fn filters(&self) -> bool {
        !self.hard.is_empty()
    }

    fn reads_pods(&self) -> bool {
        false
    }

    fn selectors(&self) -> Vec<&Selector> {
        let mut selectors: Vec<_> = self.hard.iter().chain(&self.soft).map(|each| &*each.constraint.selector).collect();
        // The default constraints share theirs.
        selectors.dedup_by(|one, other| std::ptr::eq(*one, *other));
        selectors
    }

    fn observe(&mut self, other: &Shape, places: Places, snapshot: &Snapshot) -> bool {
        let mut matters = false;
        for counted in self.hard.iter_mut().chain(&mut self.soft) {
            if counts(&counted.constraint.selector, &self.pod, other) {
                places.for_each(|slot, pods| counted.add(slot, pods.staying, snapshot));
                matters = true;
            }
        }
        matters
    }

    fn keep_feasible(&self, slots: &mut [Slot], _: &Snapshot) -> usize {
        self.hard.iter().fold(slots.len(), |kept, counted| counted.keep_feasible(&mut slots[..kept]))
    }

    fn filter(&self, node: NodeView) -> Option<Objection> {
        self.hard.iter().find_map(|counted| counted.rejection(node.slot))
    }

    fn reasons(&self, NodeView { slot, .. }: NodeView, _: &Snapshot) -> Vec<Reason> {
        let reason = |counted: &Counted| {
            let mut reason = counted.reason(slot);
            if self.pod.spec.spread.is_empty() {
                reason.text = message!("filter-spread-by-profile", reason = reason.text);
                reason.field = Some("spec.schedulerName".to_owned());
            }
            reason
        };
        self.hard.iter().filter(|counted| counted.rejection(slot).is_some()).map(reason).collect()
    }

    fn scores(&self) -> bool {
        !self.soft.is_empty()
    }

    fn score_all(&mut self, feasible: &[Slot], _: &Snapshot, scores: &mut [i32]) {
        if self.soft.iter().all(Counted::is_alike_everywhere) {
            return scores.fill(MAX_SCORE);
        }
        if self.ignored.is_empty() {
            return self.score_ranked(feasible, scores);
        }
        let ranked: Vec<_> = feasible.iter().copied().filter(|slot| !self.ignored[slot.index()]).collect();
        let mut ranked_scores = vec![0; ranked.len()];
        self.score_ranked(&ranked, &mut ranked_scores);
        let mut ranked_scores = ranked_scores.into_iter();
        for (score, slot) in scores.iter_mut().zip(feasible) {
            *score = if self.ignored[slot.index()] { 0 } else { ranked_scores.next().unwrap_or(0) };
        }
    }
}

impl Spread {
    fn score_ranked(&mut self, nodes: &[Slot], scores: &mut [i32]) {
        let sums = &mut self.sums;
        sums.clear();
        match &self.soft[..] {
            // The default constraints are two, and one pass is quicker than two.
            [first, second] => {
                let (first, second) = (crowding(first, nodes), crowding(second, nodes));
                sums.extend(nodes.iter().map(|&slot| first(slot) + second(slot)));
            }
            constraints => {
                sums.resize(nodes.len(), 0.0);
                for crowding in constraints.iter().map(|counted| crowding(counted, nodes)) {
                    sums.iter_mut().zip(nodes).for_each(|(sum, &slot)| *sum += crowding(slot));
                }
            }
        }
        let (mut least, mut most) = (i32::MAX, 0);
        for (score, sum) in scores.iter_mut().zip(sums.iter()) {
            *score = round(*sum);
            (least, most) = (least.min(*score), most.max(*score));
        }
        let scale = |sum: i32| match i64::from(most) {
            0 => MAX_SCORE,
            most => (i64::from(MAX_SCORE) * (most + i64::from(least) - i64::from(sum)) / most) as i32,
        };
        rescale(scores, (least, most), scale);
    }
}

/// What one constraint holds against each of these nodes.
#[inline]
fn crowding<'a>(counted: &'a Counted, nodes: &[Slot]) -> impl Fn(Slot) -> f64 + use<'a> {
    let (domains, domain_of, pods) = (&*counted.domains, counted.domains.by_slot(), counted.labelled_pods());
    // A key with many domains has few pods in each, so each pod there weighs more.
    let size = if counted.constraint.topology_key == HOSTNAME { nodes.len() } else { distinct(domains, nodes) };
    let (weight, slack) = (libm::log(size as f64 + 2.0), f64::from(counted.constraint.max_skew - 1));
    move |slot| pods.get(domain_of[slot.index()] as usize).map_or(0.0, |pods| f64::from(*pods) * weight + slack)
}

/// `(sum + 0.5) as i32` for a sum that is not negative, in steps that the compiler can take for several sums at once.
#[inline]
fn round(sum: f64) -> i32 {
    // From 2^52 on, a float's last bits are its whole number.
    const WHOLE: f64 = (1u64 << 52) as f64;
    let raised = if sum + 0.5 < f64::from(i32::MAX) { sum + 0.5 } else { f64::from(i32::MAX) };
    let nearest = raised + WHOLE;
    nearest.to_bits() as i32 - i32::from(nearest - WHOLE > raised)
}

fn distinct(domains: &Domains, nodes: &[Slot]) -> usize {
    let (mut seen, mut count) = (domains.table::<bool>(), 0);
    for &slot in nodes {
        count += usize::from(!std::mem::replace(&mut seen[domains.index(slot)], true));
        if count == domains.in_use {
            break;
        }
    }
    count
}

/// Whether a constraint of `pod` counts `other`. An empty selector matches the pod itself, yet upstream counts no
/// pods for it.
pub fn counts(selector: &Selector, pod: &Shape, other: &Shape) -> bool {
    !selector.is_everything() && pod.namespace == other.namespace && selector.matches(&other.labels)
}

/// The pod's constraints, narrowed by `matchLabelKeys` where the API server has not done so already.
fn own_constraints(pod: &Shape) -> Vec<SpreadConstraint> {
    let mut constraints = pod.spec.spread.clone();
    for constraint in &mut constraints {
        for key in &constraint.match_label_keys {
            let Some(value) = pod.labels.get(key) else { continue };
            let same = Requirement { key: key.clone(), operator: Operator::In, values: vec![value.to_owned()] };
            if !constraint.selector.requirements().contains(&same) {
                constraint.selector = Rc::new(Selector::clone(&constraint.selector).with(same));
            }
        }
    }
    constraints
}

/// Whether `nodeAffinityPolicy` and `nodeTaintsPolicy` let a node count towards its domain.
pub fn policies_include(constraint: &SpreadConstraint, pod: &Shape, node: &NodeSpec) -> bool {
    (!constraint.honors_affinity || node_affinity::matches(&pod.spec, node))
        && (!constraint.honors_taints || taint_toleration::blocking(&pod.spec, node).next().is_none())
}

fn changes_skew(pod: &Shape, constraints: &[SpreadConstraint], event: ClusterEvent) -> bool {
    let hard = || constraints.iter().filter(|constraint| constraint.is_hard);
    match event {
        ClusterEvent::Pod { old, new } => hard().any(|constraint| {
            let counted = |other: Option<&Shape>| other.is_some_and(|other| counts(&constraint.selector, pod, other));
            counted(old) != counted(new)
        }),
        ClusterEvent::Node { old, new } => {
            let has_keys = |node: &&NodeSpec| hard().all(|each| node.labels.get(&each.topology_key).is_some());
            match (old.filter(has_keys), new.filter(has_keys)) {
                (Some(old), Some(new)) => {
                    let moved = |each: &SpreadConstraint| {
                        old.labels.get(&each.topology_key) != new.labels.get(&each.topology_key)
                    };
                    old.taints != new.taints || hard().any(moved)
                }
                (old, new) => old.is_some() || new.is_some(),
            }
        }
        ClusterEvent::Storage { .. } => false,
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn halves_round_up_and_huge_sums_stop_at_the_largest_score() {
        let sums = [0.0, 0.49, 0.5, 1.0, 1.5, 2.0, 2.5, 7.499, 2_147_483_646.4, 1e18];
        assert_eq!(sums.map(super::round), [0, 0, 1, 1, 2, 2, 3, 7, i32::MAX - 1, i32::MAX]);
    }
}
