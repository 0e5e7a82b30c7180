//! PodTopologySpread: hard constraints bound the skew between domains, and soft ones score the emptier domain.
//!
//! A pod with no constraints of its own is spread softly from its siblings, by host and by zone.

use std::rc::Rc;

use schedlab_api::json;
use schedlab_api::selector::{Operator, Requirement, Selector};
use schedlab_protocol::why::Reason;

use super::{ClusterEvent, MAX_SCORE, Plugin, keep, node_affinity, rescale, taint_toleration};
use crate::domains::Domains;
use crate::rejection::Rejection;
use crate::{NodeSpec, Shape, Slot, Snapshot, SpreadConstraint};

const HOSTNAME: &str = "kubernetes.io/hostname";
const DEFAULT_SKEWS: [(&str, i32); 2] = [(HOSTNAME, 3), ("topology.kubernetes.io/zone", 5)];
const DOMAINS_LISTED: usize = 6;

/// One constraint, with its matching pods counted by domain.
#[derive(Clone)]
struct Counted {
    constraint: SpreadConstraint,
    /// The constraint's position in the pod.
    index: usize,
    domains: Rc<Domains>,
    /// By slot: whether pods on that node count.
    includes: Vec<bool>,
    /// By domain: whether any of its nodes is included.
    present: Vec<bool>,
    present_count: i32,
    pods: Vec<i32>,
    /// The fewest pods in a domain, and how many domains have so few.
    least: (i32, i32),
    selects_itself: bool,
}

impl Counted {
    fn find_least(&mut self) {
        let counts = || self.pods.iter().zip(&self.present).filter(|(_, present)| **present).map(|(pods, _)| *pods);
        let least = counts().min().unwrap_or(0);
        self.least = (least, counts().filter(|pods| *pods == least).count() as i32);
    }

    fn add(&mut self, slot: Slot, change: i32) {
        let domain = self.domains.index(slot);
        let before = self.pods[domain];
        self.pods[domain] += change;
        if self.constraint.is_hard {
            self.least.1 -= i32::from(before == self.least.0);
            if self.least.1 == 0 || self.pods[domain] <= self.least.0 {
                self.find_least();
            }
        }
    }

    /// With fewer domains than `minDomains`, the missing ones count as empty.
    fn floor(&self) -> i32 {
        if self.present_count < self.constraint.min_domains { 0 } else { self.least.0 }
    }

    /// What the skew would be with the pod in a domain that has so many pods.
    #[inline]
    fn skew(&self, pods: i32) -> i32 {
        pods + i32::from(self.selects_itself) - self.floor()
    }

    fn rejection(&self, slot: Slot) -> Option<Rejection> {
        match self.domains.get(slot) {
            None => Some(Rejection::SpreadLabel),
            Some(domain) => (self.pods[domain] > self.most_pods()).then_some(Rejection::SpreadSkew),
        }
    }

    /// The most pods that a domain may have and still take this one.
    fn most_pods(&self) -> i32 {
        self.constraint.max_skew.saturating_sub(self.skew(0))
    }

    fn keep_feasible(&self, slots: &mut [Slot]) -> usize {
        let (domain_of, pods, most) = (self.domains.by_slot(), self.labelled_pods(), self.most_pods());
        keep(slots, |slot| pods.get(domain_of[slot.index()] as usize).is_some_and(|pods| *pods <= most))
    }

    /// The counts, without the spare one for nodes that lack the key.
    fn labelled_pods(&self) -> &[i32] {
        &self.pods[..self.domains.names.len()]
    }

    fn describe(&self, slot: Slot) -> String {
        let SpreadConstraint { topology_key: key, max_skew, selector, min_domains, .. } = &self.constraint;
        let Some(domain) = self.domains.get(slot) else {
            return format!("The pod spreads over `{key}`, and the node has no such label.");
        };
        let mut listed: Vec<_> = (0..self.domains.names.len()).filter(|&each| self.present[each]).collect();
        if listed.len() > DOMAINS_LISTED {
            listed =
                listed.into_iter().find(|&each| self.pods[each] == self.least.0).into_iter().chain([domain]).collect();
            listed.dedup();
        }
        let counts: Vec<_> =
            listed.iter().map(|&each| format!("`{}` has {}", self.domains.names[each], self.pods[each])).collect();
        let mut text = format!(
            "Placing it in `{}` would make the skew over `{key}` {}, and `maxSkew` is {max_skew}. Of the pods with `{selector}`, {}.",
            self.domains.names[domain],
            self.skew(self.pods[domain]),
            crate::list_in_words(&counts),
        );
        if self.present_count < *min_domains {
            text += &format!(" `minDomains` is {min_domains}, so a missing domain counts as having 0.");
        }
        text
    }
}

/// A pod's constraints, counted.
#[derive(Clone)]
pub(crate) struct Spread {
    hard: Vec<Counted>,
    soft: Vec<Counted>,
    /// By slot: nodes that lack a key of the pod's own soft constraints, and so score nothing.
    ignored: Vec<bool>,
}

impl Spread {
    pub fn new(pod: &Shape, siblings: &Selector, snapshot: &Snapshot) -> Self {
        let is_default = pod.spec.spread.is_empty();
        let constraints = if is_default { default_constraints(siblings) } else { own_constraints(pod) };
        let mut spread = Self { hard: Vec::new(), soft: Vec::new(), ignored: Vec::new() };
        for is_hard in [true, false] {
            let group = || constraints.iter().enumerate().filter(|(_, constraint)| constraint.is_hard == is_hard);
            let keys: Vec<_> =
                group().filter(|_| !is_default).map(|(_, each)| snapshot.domains(&each.topology_key)).collect();
            let has_keys = |slot| keys.iter().all(|domains| domains.get(slot).is_some());
            let counted =
                group().map(|(index, constraint)| count(pod, index, constraint, snapshot, &has_keys)).collect();
            if is_hard {
                spread.hard = counted;
            } else {
                spread.soft = counted;
                if !keys.is_empty() && !snapshot.order().iter().all(|&slot| has_keys(slot)) {
                    spread.ignored = vec![false; snapshot.slot_count()];
                    snapshot.order().iter().for_each(|&slot| spread.ignored[slot.index()] = !has_keys(slot));
                }
            }
        }
        spread
    }

    pub fn selectors(&self) -> impl Iterator<Item = &Selector> {
        self.hard.iter().chain(&self.soft).map(|counted| &counted.constraint.selector)
    }

    /// Counts pods of the shape `other` in, or out when their number is negative.
    pub fn observe(&mut self, pod: &Shape, other: &Shape, places: impl Iterator<Item = (Slot, i32)> + Clone) {
        for counted in self.hard.iter_mut().chain(&mut self.soft) {
            if counts(&counted.constraint.selector, pod, other) {
                for (slot, change) in places.clone() {
                    if change != 0 && counted.includes[slot.index()] {
                        counted.add(slot, change);
                    }
                }
            }
        }
    }

    pub fn keep_feasible(&self, slots: &mut [Slot]) -> usize {
        self.hard.iter().fold(slots.len(), |kept, counted| counted.keep_feasible(&mut slots[..kept]))
    }

    #[inline]
    pub fn rejection(&self, slot: Slot) -> Option<Rejection> {
        self.hard.iter().find_map(|counted| counted.rejection(slot))
    }

    pub fn reasons(&self, slot: Slot) -> impl Iterator<Item = Reason> {
        self.hard.iter().filter(move |counted| counted.rejection(slot).is_some()).map(move |counted| {
            let field = format!("spec.topologySpreadConstraints[{}]", counted.index);
            let label = Some(counted.constraint.topology_key.clone());
            Reason { label, ..Plugin::PodTopologySpread.reason(counted.describe(slot), Some(field)) }
        })
    }

    pub fn scores(&self) -> bool {
        !self.soft.is_empty()
    }

    pub fn score(&self, feasible: &[Slot], scores: &mut [i32], sums: &mut Vec<f64>) {
        if self.ignored.is_empty() {
            return self.score_ranked(feasible, scores, sums);
        }
        let is_ranked = |slot: &Slot| !self.ignored[slot.index()];
        let ranked: Vec<_> = feasible.iter().copied().filter(is_ranked).collect();
        let mut ranked_scores = vec![0; ranked.len()];
        self.score_ranked(&ranked, &mut ranked_scores, sums);
        let mut ranked_scores = ranked_scores.into_iter();
        for (score, slot) in scores.iter_mut().zip(feasible) {
            *score = is_ranked(slot).then(|| ranked_scores.next()).flatten().unwrap_or(0);
        }
    }

    fn score_ranked(&self, nodes: &[Slot], scores: &mut [i32], sums: &mut Vec<f64>) {
        sums.clear();
        sums.resize(nodes.len(), 0.0);
        for counted in &self.soft {
            let (domains, domain_of, pods) = (&*counted.domains, counted.domains.by_slot(), counted.labelled_pods());
            // A key with many domains has few pods in each, so each pod there weighs more.
            let size = if counted.constraint.topology_key == HOSTNAME { nodes.len() } else { distinct(domains, nodes) };
            let (weight, slack) = (libm::log(size as f64 + 2.0), f64::from(counted.constraint.max_skew - 1));
            for (sum, &slot) in sums.iter_mut().zip(nodes) {
                if let Some(pods) = pods.get(domain_of[slot.index()] as usize) {
                    *sum += f64::from(*pods) * weight + slack;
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
    !selector.is_everything() && selector.matches(&other.labels) && pod.namespace == other.namespace
}

fn default_constraints(siblings: &Selector) -> Vec<SpreadConstraint> {
    let constraint = |(key, skew): (&str, i32)| SpreadConstraint {
        selector: siblings.clone(),
        ..SpreadConstraint::new(&json!({"topologyKey": key, "maxSkew": skew}))
    };
    if siblings.is_everything() { Vec::new() } else { DEFAULT_SKEWS.map(constraint).into() }
}

/// The pod's constraints, narrowed by `matchLabelKeys` where the API server has not done so already.
fn own_constraints(pod: &Shape) -> Vec<SpreadConstraint> {
    let mut constraints = pod.spec.spread.clone();
    for constraint in &mut constraints {
        for key in &constraint.match_label_keys {
            let Some(value) = pod.labels.get(key) else { continue };
            let same = Requirement { key: key.clone(), operator: Operator::In, values: vec![value.to_owned()] };
            if !constraint.selector.requirements().contains(&same) {
                constraint.selector = constraint.selector.clone().with(same);
            }
        }
    }
    constraints
}

fn count(
    pod: &Shape,
    index: usize,
    constraint: &SpreadConstraint,
    snapshot: &Snapshot,
    has_keys: &dyn Fn(Slot) -> bool,
) -> Counted {
    let domains = snapshot.domains(&constraint.topology_key);
    let (mut includes, mut present) = (vec![false; snapshot.slot_count()], domains.table());
    // A soft constraint by host counts the node's own pods, whatever the policies say.
    let is_per_node = !constraint.is_hard && constraint.topology_key == HOSTNAME;
    let has_policy =
        constraint.honors_taints || pod.spec.required_node_terms.is_some() || !pod.spec.node_selector.is_empty();
    let is_included = |slot| {
        !has_policy || snapshot.node(slot).spec.as_ref().is_some_and(|node| policies_include(constraint, pod, node))
    };
    for &slot in snapshot.order().iter() {
        if is_per_node || (has_keys(slot) && is_included(slot)) {
            includes[slot.index()] = true;
            present[domains.index(slot)] = true;
        }
    }
    let present_count = present.iter().filter(|present| **present).count() as i32;
    Counted {
        constraint: constraint.clone(),
        index,
        includes,
        present,
        present_count,
        pods: domains.table(),
        least: (0, present_count),
        selects_itself: constraint.selector.matches(&pod.labels),
        domains,
    }
}

/// Whether `nodeAffinityPolicy` and `nodeTaintsPolicy` let a node count towards its domain.
pub fn policies_include(constraint: &SpreadConstraint, pod: &Shape, node: &NodeSpec) -> bool {
    (!constraint.honors_affinity || node_affinity::matches(&pod.spec, node))
        && (!constraint.honors_taints || taint_toleration::blocking(&pod.spec, node).next().is_none())
}

pub(super) fn could_relent(pod: &Shape, event: ClusterEvent) -> bool {
    let hard = || pod.spec.spread.iter().filter(|constraint| constraint.is_hard);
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
