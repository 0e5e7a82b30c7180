//! One spread constraint, with its pods counted by domain.

use std::rc::Rc;

use schedlab_explanation::why::{Obstacle, Reason};
use schedlab_message::{list, message};

use super::{HOSTNAME, PLUGIN, policies_include};
use crate::batch::keep;
use crate::domains::Domains;
use crate::framework::Objection;
use crate::{Shape, Slot, Snapshot, SpreadConstraint};

const DOMAINS_LISTED: usize = 6;
const NO_LABEL: Objection =
    Objection::unresolvable("node(s) didn't match pod topology spread constraints (missing required label)");
const SKEWED: Objection = Objection::unschedulable("node(s) didn't match pod topology spread constraints");

#[derive(Clone)]
pub(super) struct Counted {
    pub constraint: SpreadConstraint,
    /// The constraint's position in the pod.
    pub index: usize,
    pub domains: Rc<Domains>,
    /// A node's pods count only if it has these keys too.
    other_keys: Vec<Rc<Domains>>,
    /// The pod, if the constraint's policies may leave out nodes that do not suit it.
    choosy: Option<Rc<Shape>>,
    /// By domain, for a hard constraint: whether any of its nodes is included.
    present: Vec<bool>,
    present_count: i32,
    pods: Vec<i32>,
    total: i32,
    /// The fewest pods in a domain, and how many domains have so few.
    least: (i32, i32),
    selects_itself: bool,
}

impl Counted {
    /// `keys` are those that a node must have.
    pub fn new(
        pod: &Rc<Shape>,
        index: usize,
        constraint: SpreadConstraint,
        keys: &[Rc<Domains>],
        snapshot: &Snapshot,
    ) -> Self {
        let domains = snapshot.domains(&constraint.topology_key);
        // A soft constraint by host counts the node's own pods, whatever the policies say.
        let is_per_node = !constraint.is_hard && constraint.topology_key == HOSTNAME;
        let has_policy =
            constraint.honors_taints || pod.spec.required_node_terms.is_some() || !pod.spec.node_selector.is_empty();
        let narrows = |key: &&Rc<Domains>| !is_per_node && !Rc::ptr_eq(key, &domains) && !key.covers_every_slot();
        let mut counted = Self {
            index,
            other_keys: keys.iter().filter(narrows).cloned().collect(),
            choosy: (has_policy && !is_per_node).then(|| pod.clone()),
            present: Vec::new(),
            present_count: 0,
            pods: domains.table(),
            total: 0,
            least: (0, 0),
            selects_itself: constraint.is_hard && constraint.selector.matches(&pod.labels),
            constraint,
            domains,
        };
        if counted.constraint.is_hard {
            counted.find_present(snapshot);
        }
        counted
    }

    /// Whether the pods on a node count.
    fn includes(&self, slot: Slot, snapshot: &Snapshot) -> bool {
        let suits = |pod: &Rc<Shape>| {
            snapshot.node(slot).spec.as_ref().is_some_and(|node| policies_include(&self.constraint, pod, node))
        };
        self.other_keys.iter().chain([&self.domains]).all(|domains| domains.get(slot).is_some())
            && self.choosy.as_ref().is_none_or(suits)
    }

    fn find_present(&mut self, snapshot: &Snapshot) {
        let (all, includes_all) = (self.domains.names.len(), self.other_keys.is_empty() && self.choosy.is_none());
        self.present = vec![includes_all; all];
        let mut count = if includes_all { all } else { 0 };
        for &slot in snapshot.order().iter() {
            if count == all {
                break;
            }
            let absent = self.domains.get(slot).filter(|domain| !self.present[*domain]);
            if let Some(domain) = absent.filter(|_| self.includes(slot, snapshot)) {
                (self.present[domain], count) = (true, count + 1);
            }
        }
        (self.present_count, self.least) = (count as i32, (0, count as i32));
    }

    /// Whether every node has the key, and no domain has a pod.
    pub fn is_alike_everywhere(&self) -> bool {
        self.total == 0 && self.domains.covers_every_slot()
    }

    fn find_least(&mut self) {
        let counts = || self.pods.iter().zip(&self.present).filter(|(_, present)| **present).map(|(pods, _)| *pods);
        let least = counts().min().unwrap_or(0);
        self.least = (least, counts().filter(|pods| *pods == least).count() as i32);
    }

    pub fn add(&mut self, slot: Slot, change: i32, snapshot: &Snapshot) {
        if change == 0 || !self.includes(slot, snapshot) {
            return;
        }
        let domain = self.domains.index(slot);
        let before = self.pods[domain];
        self.pods[domain] += change;
        self.total += change;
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

    pub fn rejection(&self, slot: Slot) -> Option<Objection> {
        match self.domains.get(slot) {
            None => Some(NO_LABEL),
            Some(domain) => (self.pods[domain] > self.most_pods()).then_some(SKEWED),
        }
    }

    /// The most pods that a domain may have and still take this one.
    fn most_pods(&self) -> i32 {
        self.constraint.max_skew.saturating_sub(self.skew(0))
    }

    pub fn keep_feasible(&self, slots: &mut [Slot]) -> usize {
        let (domain_of, pods, most) = (self.domains.by_slot(), self.labelled_pods(), self.most_pods());
        keep(slots, |slot| pods.get(domain_of[slot.index()] as usize).is_some_and(|pods| *pods <= most))
    }

    /// The counts, without the spare one for nodes that lack the key.
    pub fn labelled_pods(&self) -> &[i32] {
        &self.pods[..self.domains.names.len()]
    }

    /// Why it refuses a node.
    pub fn reason(&self, slot: Slot) -> Reason {
        let SpreadConstraint { topology_key: key, max_skew: max, selector, min_domains, .. } = &self.constraint;
        let (label, field) = (Some(key.clone()), Some(format!("spec.topologySpreadConstraints[{}]", self.index)));
        let Some(domain) = self.domains.get(slot) else {
            return Reason {
                label,
                ..PLUGIN.objection(Obstacle::Label, message!("filter-spread-no-label", key), field)
            };
        };
        let names = &self.domains.names;
        let mut listed: Vec<_> = (0..names.len()).filter(|&each| self.present[each]).collect();
        let emptiest = listed.iter().copied().find(|&each| self.pods[each] == self.least.0);
        if listed.len() > DOMAINS_LISTED {
            listed = emptiest.into_iter().chain([domain]).collect();
            listed.dedup();
        }
        let count = |&each: &usize| message!("filter-spread-count", domain = names[each], count = self.pods[each]);
        let counts = list(&listed.iter().map(count).collect::<Vec<_>>());
        let (skew, domain, selector) = (self.skew(self.pods[domain]), &names[domain], selector.to_string());
        let lacks_domains = self.present_count < *min_domains;
        let text = match lacks_domains {
            true => message!("filter-spread-too-few-domains", domain, key, skew, max, selector, counts, min_domains),
            false => message!("filter-spread-skew", domain, key, skew, max, selector, counts),
        };
        let emptiest = emptiest.filter(|_| !lacks_domains).map(|each| names[each].to_string());
        let obstacle = Obstacle::Skew { emptiest, honors_taints: self.constraint.honors_taints };
        let headline = Some(Box::new(message!("headline-skew", key, skew, max)));
        Reason { label, headline, ..PLUGIN.objection(obstacle, text, field) }
    }
}
