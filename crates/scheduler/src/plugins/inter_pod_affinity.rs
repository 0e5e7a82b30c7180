//! InterPodAffinity: the pod's terms against the pods in each domain, and those pods' terms against it.
//!
//! Upstream: `plugins/interpodaffinity`.

use std::rc::Rc;

use schedlab_api::release::changes::control_plane::{EARLY_RETRY_FIXES, RETRY_AFTER_BLOCKER_GOES, RETRY_ON_ANY_TERM};
use schedlab_api::{FieldError, Object, Release, Selector, Value};
use schedlab_explanation::why::{NodeVerdict, Obstacle, Reason};
use schedlab_message::{Message, list, message, names};

use crate::batch::{keep, rescale};
use crate::domains::Domains;
use crate::framework::{MAX_SCORE, Objection, Places, Plugin, Scope, State};
use crate::snapshot::NodeView;
use crate::{
    AssignedPod, Candidate, ClusterEvent, PodSpec, PodTerm, Point, Registration, Shape, Slot, Snapshot, TermKind,
};

pub(crate) const PLUGIN: Registration = Registration {
    weight: 2,
    new,
    without_pre_filter: Some("error reading \"PreFilterInterPodAffinity\" from cycleState: not found"),
    without_pre_score: Some("failed to read \"PreScoreInterPodAffinity\" from cycleState: not found"),
    watches_added_pods: true,
    ..Registration::new("InterPodAffinity", &[Point::PreFilter, Point::Filter, Point::PreScore, Point::Score])
};

struct InterPodAffinity {
    /// What a running pod's required affinity adds to the score of a pod that it selects.
    hard_weight: i32,
    /// A pod with no preferences of its own is not scored.
    ignores_others_preferences: bool,
}

fn new(args: &Value, _: Release, errors: &mut Vec<FieldError>) -> Rc<dyn Plugin> {
    let weight = args["hardPodAffinityWeight"].as_i64().unwrap_or(1);
    if !(0..=100).contains(&weight) {
        errors.push(FieldError::invalid("hardPodAffinityWeight", &weight.into(), "not in valid range [0, 100]"));
    }
    Rc::new(InterPodAffinity {
        hard_weight: weight as i32,
        ignores_others_preferences: args["ignorePreferredTermsOfExistingPods"].flag(),
    })
}

impl Plugin for InterPodAffinity {
    fn prepare(&self, candidate: &Candidate, snapshot: &Snapshot) -> Option<Box<dyn State>> {
        let pod = &candidate.shape;
        let tallies = |kind| terms(pod, kind).map(|term| Tally::new(snapshot.domains(&term.topology_key))).collect();
        Some(Box::new(Affinities {
            pod: pod.clone(),
            hard_weight: self.hard_weight,
            may_score: !self.ignores_others_preferences || pod.spec.pod_terms.iter().any(|term| term.weight != 0),
            attractors: tallies(TermKind::RequiredAffinity),
            attractor_count: 0,
            attracts_itself: meets_affinity(pod, pod, snapshot),
            repellers: tallies(TermKind::RequiredAntiAffinity),
            objectors: Vec::new(),
            preferences: Vec::new(),
        }))
    }

    fn queueing_hint(&self, candidate: &Candidate, event: ClusterEvent, snapshot: &Snapshot) -> bool {
        event.may_be_new_node() || changes_company(candidate, event, snapshot)
    }

    fn advantage(&self, _: &PodSpec, _: &NodeVerdict) -> Option<Reason> {
        Some(PLUGIN.reason(message!("score-pod-affinity"), Some("spec.affinity".to_owned())))
    }
}

/// A number for each domain of one topology key. Nodes without the key always have zero.
#[derive(Clone)]
struct Tally {
    domains: Rc<Domains>,
    amounts: Vec<i32>,
}

impl Tally {
    fn new(domains: Rc<Domains>) -> Self {
        Self { amounts: domains.table(), domains }
    }

    #[inline]
    fn at(&self, slot: Slot) -> i32 {
        self.reader()(slot)
    }

    /// [`Self::at`] for a loop, with the tables already in hand.
    #[inline]
    fn reader(&self) -> impl Fn(Slot) -> i32 {
        let (amounts, domain_of) = (self.amounts.as_slice(), self.domains.by_slot());
        move |slot| amounts[domain_of[slot.index()] as usize]
    }

    /// Returns how many pods it counted.
    fn add(&mut self, places: Places, weight: i32) -> i32 {
        let mut counted = 0;
        places.for_each(|slot, pods| {
            if let Some(domain) = self.domains.get(slot) {
                self.amounts[domain] = self.amounts[domain].wrapping_add(pods.all.wrapping_mul(weight));
                counted += pods.all;
            }
        });
        counted
    }

    fn for_key<'a>(tallies: &'a mut Vec<Self>, key: &str, snapshot: &Snapshot) -> &'a mut Self {
        let domains = snapshot.domains(key);
        let index = tallies.iter().position(|tally| Rc::ptr_eq(&tally.domains, &domains)).unwrap_or_else(|| {
            tallies.push(Self::new(domains));
            tallies.len() - 1
        });
        &mut tallies[index]
    }
}

fn terms(pod: &Shape, kind: TermKind) -> impl Iterator<Item = &PodTerm> {
    pod.spec.pod_terms.iter().filter(move |term| term.kind == kind)
}

/// Required affinity looks for one pod that meets every term, not a pod for each.
pub fn meets_affinity(pod: &Shape, other: &Shape, snapshot: &Snapshot) -> bool {
    let mut required = terms(pod, TermKind::RequiredAffinity).peekable();
    required.peek().is_some() && required.all(|term| snapshot.term_selects(term, pod, other))
}

fn repelling<'a>(pod: &'a Shape, other: &'a Shape, snapshot: &'a Snapshot) -> impl Iterator<Item = &'a PodTerm> {
    terms(pod, TermKind::RequiredAntiAffinity).filter(|term| snapshot.term_selects(term, pod, other))
}

/// The pods that attract and repel one pod, by domain.
#[derive(Clone)]
struct Affinities {
    pod: Rc<Shape>,
    hard_weight: i32,
    may_score: bool,
    /// One for each required affinity term.
    attractors: Vec<Tally>,
    attractor_count: i32,
    attracts_itself: bool,
    /// One for each required anti-affinity term.
    repellers: Vec<Tally>,
    /// Pods whose own anti-affinity selects this pod, by key.
    objectors: Vec<Tally>,
    /// The sum of the weights of preferences, in both directions, by key.
    preferences: Vec<Tally>,
}

impl Affinities {
    /// The first pod of a group that is drawn to itself needs only a node with the key.
    #[inline]
    fn lacks_company(&self, tally: &Tally, slot: Slot) -> bool {
        let is_first = self.attractor_count == 0 && self.attracts_itself;
        tally.domains.get(slot).is_none() || (tally.at(slot) <= 0 && !is_first)
    }
}

impl State for Affinities {
    fn scope(&self) -> Scope {
        Scope::Cluster
    }

    fn reads_pods(&self) -> bool {
        false
    }

    fn selectors(&self) -> Vec<&Selector> {
        self.pod.spec.pod_terms.iter().map(|term| &term.selector).collect()
    }

    fn observe(&mut self, other: &Shape, places: Places, snapshot: &Snapshot) -> bool {
        let pod = &*self.pod;
        if pod.spec.pod_terms.is_empty() && other.spec.pod_terms.is_empty() {
            return false;
        }
        let mut matters = meets_affinity(pod, other, snapshot);
        if matters {
            for tally in &mut self.attractors {
                self.attractor_count += tally.add(places, 1);
            }
        }
        for term in repelling(pod, other, snapshot) {
            self.repellers[term.index].add(places, 1);
            matters = true;
        }
        for term in repelling(other, pod, snapshot) {
            Tally::for_key(&mut self.objectors, &term.topology_key, snapshot).add(places, 1);
            matters = true;
        }
        for (owner, subject, required_weight) in [(pod, other, 0), (other, pod, self.hard_weight)] {
            for term in &owner.spec.pod_terms {
                let weight = match term.kind {
                    TermKind::PreferredAffinity => term.weight,
                    TermKind::PreferredAntiAffinity => -term.weight,
                    TermKind::RequiredAffinity => required_weight,
                    TermKind::RequiredAntiAffinity => 0,
                };
                if weight != 0 && snapshot.term_selects(term, owner, subject) {
                    Tally::for_key(&mut self.preferences, &term.topology_key, snapshot).add(places, weight);
                    matters = true;
                }
            }
        }
        matters
    }

    fn keep_feasible(&self, slots: &mut [Slot], _: &Snapshot) -> usize {
        let mut kept = slots.len();
        for tally in &self.attractors {
            kept = keep(&mut slots[..kept], |slot| !self.lacks_company(tally, slot));
        }
        for tally in self.repellers.iter().chain(&self.objectors) {
            let at = tally.reader();
            kept = keep(&mut slots[..kept], |slot| at(slot) <= 0);
        }
        kept
    }

    fn filter(&self, NodeView { slot, .. }: NodeView) -> Option<Objection> {
        if self.attractors.iter().any(|tally| self.lacks_company(tally, slot)) {
            Some(Objection::unresolvable("node(s) didn't match pod affinity rules"))
        } else if self.repellers.iter().any(|tally| tally.at(slot) > 0) {
            Some(Objection::unschedulable("node(s) didn't match pod anti-affinity rules"))
        } else {
            let objection = Objection::unschedulable("node(s) didn't satisfy existing pods anti-affinity rules");
            self.objectors.iter().any(|tally| tally.at(slot) > 0).then_some(objection)
        }
    }

    fn scores(&self) -> bool {
        self.may_score && !self.preferences.is_empty()
    }

    fn score_all(&mut self, feasible: &[Slot], _: &Snapshot, scores: &mut [i32]) {
        scores.fill(0);
        for tally in &self.preferences {
            let at = tally.reader();
            for (score, slot) in scores.iter_mut().zip(feasible) {
                *score = score.wrapping_add(at(*slot));
            }
        }
        let (least, most) =
            scores.iter().fold((i32::MAX, i32::MIN), |(least, most), score| (least.min(*score), most.max(*score)));
        let (floor, range) = (f64::from(least), f64::from(most) - f64::from(least));
        rescale(scores, (least, most), |sum| {
            if range > 0.0 { (f64::from(MAX_SCORE) * ((f64::from(sum) - floor) / range)) as i32 } else { 0 }
        });
    }

    fn reasons(&self, node: NodeView, snapshot: &Snapshot) -> Vec<Reason> {
        // The pods on this node are named first when one of them is in the way.
        let (pod, slot, neighbours) = (&*self.pod, node.slot, &node.info.pods);
        let mut reasons = Vec::new();
        let mut add = |obstacle, text, field, key: &str, other: Option<&AssignedPod>| {
            let reason = PLUGIN.objection(obstacle, text, field);
            reasons.push(Reason { label: Some(key.to_owned()), pod: other.map(AssignedPod::key), ..reason });
        };
        let place = |tally: &Tally, key: &str| match tally.domains.get(slot) {
            Some(domain) if key != "kubernetes.io/hostname" => {
                message!("filter-place-domain", key, value = tally.domains.names[domain])
            }
            _ => message!("filter-place-node"),
        };
        let find = |tally: &Tally, wanted: &dyn Fn(&Shape) -> bool| {
            let same_domain =
                snapshot.order().iter().filter(|other| tally.domains.index(**other) == tally.domains.index(slot));
            let others = same_domain.flat_map(|other| &snapshot.node(*other).pods);
            neighbours.iter().chain(others).find(|assigned| wanted(&assigned.shape))
        };
        for (term, tally) in terms(pod, TermKind::RequiredAffinity).zip(&self.attractors) {
            let key = &term.topology_key;
            if self.lacks_company(tally, slot) {
                let (obstacle, text) = match tally.domains.get(slot) {
                    None => (Obstacle::Label, message!("filter-pod-affinity-no-label", key)),
                    Some(_) => (Obstacle::Affinity, no_company(pod, place(tally, key))),
                };
                add(obstacle, text, Some(term.field()), key, None);
            }
        }
        for (term, tally) in
            terms(pod, TermKind::RequiredAntiAffinity).zip(&self.repellers).filter(|(_, tally)| tally.at(slot) > 0)
        {
            let other = find(tally, &|other| snapshot.term_selects(term, pod, other));
            let key = &term.topology_key;
            let (selector, place) = (term.selector.to_string(), place(tally, key));
            let text = match other {
                Some(other) => message!("filter-anti-affinity", selector, pod = other.name, place),
                None => message!("filter-anti-affinity-unnamed", selector, place),
            };
            add(Obstacle::AntiAffinity, text, Some(term.field()), key, other);
        }
        for tally in self.objectors.iter().filter(|tally| tally.at(slot) > 0) {
            let on_key = |term: &&PodTerm| Rc::ptr_eq(&snapshot.domains(&term.topology_key), &tally.domains);
            let Some(other) = find(tally, &|other| repelling(other, pod, snapshot).any(|term| on_key(&term))) else {
                continue;
            };
            let Some(term) = repelling(&other.shape, pod, snapshot).find(on_key) else { continue };
            let key = &term.topology_key;
            let (selector, place) = (term.selector.to_string(), place(tally, key));
            let text = message!("filter-anti-affinity-of-other", pod = other.name, place, selector);
            add(Obstacle::AntiAffinity, text, Some("metadata.labels".to_owned()), key, Some(other));
        }
        // Replicas that repel each other do so in both directions, and terms with one key lack the same pod. Saying it
        // once is enough.
        reasons.dedup_by(|later, earlier| {
            later.label == earlier.label
                && (later.text == earlier.text || later.pod.is_some() && later.pod == earlier.pod)
        });
        reasons
    }
}

fn no_company(pod: &Shape, place: Message) -> Message {
    let required: Vec<_> = terms(pod, TermKind::RequiredAffinity).collect();
    let selectors: Vec<_> = required.iter().map(|term| names([term.selector.to_string()])).collect();
    let (selectors, count) = (list(&selectors), required.len());
    if required.iter().all(|term| term.namespaces.is_empty() && term.namespace_selector.is_none()) {
        message!("filter-pod-affinity", count, namespace = pod.namespace, selectors, place)
    } else {
        message!("filter-pod-affinity-namespaces", count, selectors, place)
    }
}

/// Whether every anti-affinity term of a pod selects another.
fn wholly_repels(pod: &Shape, other: &Shape, snapshot: &Snapshot) -> bool {
    let mut required = terms(pod, TermKind::RequiredAntiAffinity).peekable();
    required.peek().is_some() && required.all(|term| snapshot.term_selects(term, pod, other))
}

fn changes_company(candidate: &Candidate, event: ClusterEvent, snapshot: &Snapshot) -> bool {
    let (pod, release) = (&*candidate.shape, candidate.profile.release);
    match event {
        ClusterEvent::Pod { old, new } => {
            let attracts = |other: Option<&Shape>| other.is_some_and(|other| meets_affinity(pod, other, snapshot));
            let repels = |other: Option<&Shape>| {
                other.is_some_and(|other| {
                    if release.has(RETRY_ON_ANY_TERM) || release.has(EARLY_RETRY_FIXES) {
                        return repelling(pod, other, snapshot).chain(repelling(other, pod, snapshot)).next().is_some();
                    }
                    let reads_its_terms = new.is_none() && release.has(RETRY_AFTER_BLOCKER_GOES);
                    wholly_repels(pod, other, snapshot) || (reads_its_terms && wholly_repels(other, pod, snapshot))
                })
            };
            (attracts(new) && !attracts(old)) || (repels(old) && !repels(new))
        }
        ClusterEvent::Node { old: Some(old), new: Some(new) } => pod.spec.pod_terms.iter().any(|term| {
            let (before, after) = (old.labels.get(&term.topology_key), new.labels.get(&term.topology_key));
            match term.kind {
                TermKind::RequiredAffinity => after.is_some() && before != after,
                TermKind::RequiredAntiAffinity => before.is_some() && before != after,
                TermKind::PreferredAffinity | TermKind::PreferredAntiAffinity => false,
            }
        }),
        ClusterEvent::Node { .. } | ClusterEvent::Storage { .. } => false,
    }
}
