//! Everything that a profile's plugins have worked out for one shape of pod, kept current as pods come and go.
//!
//! The replicas of a workload are scheduled one after another, and each changes one node. So the verdicts and scores
//! that depend on a node alone are kept until that node changes, and the other plugins adjust their counts.

mod notes;
mod pre_filter;
mod scores;
mod trial;

use std::rc::Rc;

pub(crate) use notes::Shelf;
use notes::{Notes, Subject};
pub(crate) use pre_filter::PreFiltered;
use schedlab_api::Selector;
use schedlab_explanation::why::Reason;
use scores::Scores;
pub(crate) use trial::Trial;

use crate::batch::keep;
use crate::diagnosis::Rejection;
use crate::framework::{Places, Scope, State};
use crate::profile::Member;
use crate::snapshot::{Count, NodeView};
use crate::{AssignedPod, Candidate, PluginSet, PodSpec, Point, Profile, Shape, Slot, Snapshot};

/// A plugin that has something to say of this pod.
#[derive(Clone)]
struct Step {
    /// Its place among the profile's members.
    member: usize,
    scope: Scope,
    filters: bool,
    state: Box<dyn State>,
}

#[derive(Clone)]
pub(crate) struct Plan {
    profile: Rc<Profile>,
    /// The pod that it was made for. It also serves others that no plugin can tell from that one.
    pod: Rc<Shape>,
    siblings: Rc<Selector>,
    pub pre_filtered: PreFiltered,
    steps: Vec<Step>,
    /// Places in `steps`, in the profile's order.
    filters: Vec<usize>,
    /// Whether one of those reads a node's pods.
    reads_pods: bool,
    /// The ids of the shapes whose pods a step has counted, sorted.
    counted: Vec<u64>,
    /// `None` for a pod that can go to one node at most, as a DaemonSet's. Nothing is ranked then.
    notes: Option<Box<Notes>>,
    scores: Scores,
    /// How many shapes and nodes it took to prepare.
    pub cost: usize,
}

impl Plan {
    /// It takes notes that suit it from the shelf.
    pub fn new(candidate: &Candidate, snapshot: &Snapshot, shelf: &mut Shelf) -> Self {
        let (profile, pre_filtered) = (&candidate.profile, PreFiltered::new(candidate, snapshot));
        let has_choice =
            candidate.shape.spec.has_storage() || pre_filtered.nodes.as_ref().is_none_or(|nodes| nodes.len() > 1);
        let mut steps = Vec::with_capacity(8);
        for (index, member) in profile.members.iter().enumerate() {
            let state = pre_filter::broken_filter(member).or_else(|| member.plugin.prepare(candidate, snapshot));
            if let Some(state) = state.filter(|state| has_choice || state.filters()) {
                steps.push(Step { member: index, scope: state.scope(), filters: state.filters(), state });
            }
        }
        let selectors: Vec<_> = steps.iter().flat_map(|step| step.state.selectors()).collect();
        let placements = snapshot.placements_concerning(&selectors, &candidate.shape.labels);
        let cost = placements.len() + selectors.len() * snapshot.slot_count() / 8;
        let step_of = |(index, _)| steps.iter().position(|step| step.member == index && step.filters);
        let filters: Vec<_> = profile.at(Point::Filter).filter_map(step_of).collect();
        let mut plan = Self {
            profile: profile.clone(),
            pod: candidate.shape.clone(),
            siblings: candidate.siblings.clone(),
            pre_filtered,
            reads_pods: filters.iter().any(|&step| steps[step].state.reads_pods()),
            filters,
            counted: Vec::new(),
            notes: None,
            scores: if has_choice { Scores::new(candidate, &steps) } else { Scores::default() },
            steps,
            cost,
        };
        placements.iter().for_each(|placed| plan.tell(&placed.shape, Places::Many(&placed.nodes), snapshot));
        if has_choice {
            let plugins = plan.noted_plugins();
            let suits = |subject: &Subject| {
                subject.plugins == plugins && Rc::ptr_eq(&subject.profile, profile) && plan.notes_hold_for(&subject.pod)
            };
            plan.notes = Some(shelf.take(suits).unwrap_or_else(|| Box::new(Notes::new(profile, snapshot))));
        }
        plan
    }

    /// Leaves its notes on the shelf, if another plan could use them.
    pub fn retire(mut self, shelf: &mut Shelf) {
        if let Some(notes) = self.notes.take().filter(|_| self.notes_hold_for(&self.pod.spec)) {
            let (profile, pod) = (self.profile.clone(), self.pod.spec.clone());
            shelf.put(Subject { profile, plugins: self.noted_plugins(), pod }, notes);
        }
    }

    fn noted_steps(&self) -> impl DoubleEndedIterator<Item = &Step> {
        self.steps.iter().filter(|step| step.scope == Scope::Node)
    }

    fn noted_plugins(&self) -> PluginSet {
        let mut plugins = PluginSet::default();
        self.noted_steps().for_each(|step| plugins.insert(self.profile.members[step.member].id));
        plugins
    }

    fn notes_hold_for(&self, pod: &PodSpec) -> bool {
        // The plugins that read requests come late, and are the quickest to tell two pods apart.
        self.noted_steps().rev().all(|step| step.state.holds_for(pod))
    }

    /// Whether a new plan for the candidate would be no different.
    pub fn serves(&self, candidate: &Candidate, snapshot: &Snapshot) -> bool {
        Rc::ptr_eq(&self.profile, &candidate.profile)
            && self.siblings == candidate.siblings
            && (Rc::ptr_eq(&self.pod, &candidate.shape) || self.cannot_tell_from(&candidate.shape, snapshot))
    }

    /// The pods of a StatefulSet or an indexed Job each have a host name and labels of their own, which seldom matter.
    /// What their claims decide is never kept: see [`Self::turn_to`].
    fn cannot_tell_from(&self, other: &Shape, snapshot: &Snapshot) -> bool {
        let is_read = |key: &str| {
            let mut selectors = self.steps.iter().flat_map(|step| step.state.selectors());
            selectors.any(|selector| selector.requirements().iter().any(|each| each.key == key))
                || other.spec.spread.iter().flat_map(|spread| &spread.match_label_keys).any(|listed| listed == key)
                || snapshot.is_sought(key)
        };
        let differs = |key: &str| self.pod.labels.get(key) != other.labels.get(key);
        let mut keys = self.pod.labels.iter().chain(other.labels.iter()).map(|(key, _)| key);
        self.pod.namespace == other.namespace
            && self.pod.spec.differs_only_in_host_name_and_claims(&other.spec)
            && !keys.any(|key| differs(key) && is_read(key))
    }

    /// Works out again what depends on the candidate's own claims.
    pub fn turn_to(&mut self, candidate: &Candidate, snapshot: &Snapshot) {
        self.pre_filtered = PreFiltered::new(candidate, snapshot);
        for step in self.steps.iter_mut().filter(|step| step.scope == Scope::Pod) {
            if let Some(state) = self.profile.members[step.member].plugin.prepare(candidate, snapshot) {
                step.state = state;
            }
        }
    }

    /// Notes that a pod came to a node (`sign` 1) or left it (-1).
    pub fn observe(&mut self, slot: Slot, pod: &AssignedPod, sign: i32, snapshot: &Snapshot) {
        self.notes.iter_mut().for_each(|notes| notes.outdate(slot));
        self.tell(&pod.shape, Places::One(slot, Count::of(pod, sign)), snapshot);
    }

    fn tell(&mut self, shape: &Shape, places: Places, snapshot: &Snapshot) {
        for step in self.steps.iter_mut().filter(|step| step.scope == Scope::Cluster) {
            if step.state.observe(shape, places, snapshot)
                && step.filters
                && let Err(place) = self.counted.binary_search(&shape.id)
            {
                self.counted.insert(place, shape.id);
            }
        }
    }

    /// Moves the nodes that pass every filter to the front, in order, and returns how many they are.
    pub fn keep_feasible(&mut self, uid: u64, slots: &mut [Slot], snapshot: &Snapshot) -> usize {
        let Self { steps, filters, notes, scores, .. } = self;
        let run_filters = |steps: &[Step], scope, slots: &mut [Slot]| {
            let steps = filters.iter().map(|&index| &steps[index]).filter(|step| step.scope == scope);
            steps.fold(slots.len(), |kept, step| step.state.keep_feasible(&mut slots[..kept], snapshot))
        };
        let mut kept = match notes {
            None => run_filters(steps, Scope::Node, slots),
            Some(notes) => notes.keep_passing(slots, |notes, slots| {
                let kept = run_filters(steps, Scope::Node, slots);
                scores.refresh(steps, notes, &slots[..kept], snapshot);
                kept
            }),
        };
        kept = run_filters(steps, Scope::Cluster, &mut slots[..kept]);
        kept = run_filters(steps, Scope::Pod, &mut slots[..kept]);
        if snapshot.has_nominated_pods() {
            kept = keep(&mut slots[..kept], |slot| {
                self.rejection_with_nominated(uid, snapshot.view(slot), snapshot).is_none()
            });
        }
        kept
    }

    /// The plugin behind a rejection.
    pub fn objector(&self, rejection: Rejection) -> &Member {
        &self.profile.members[self.steps[rejection.step].member]
    }

    /// A rejection, as FailedScheduling words it.
    pub fn phrases(&self, rejection: Rejection) -> Vec<String> {
        self.steps[rejection.step].state.phrases(rejection.objection)
    }

    /// Every objection to a node, in full sentences.
    pub fn reasons(&self, node: NodeView, snapshot: &Snapshot) -> Vec<Reason> {
        let only_narrows = |index: &usize| {
            !self.filters.contains(index)
                && self.pre_filtered.objectors.overlaps(self.profile.members[self.steps[*index].member].id)
        };
        let steps = self.filters.iter().copied().chain((0..self.steps.len()).filter(only_narrows));
        steps.flat_map(|index| self.steps[index].state.reasons(node, snapshot)).collect()
    }

    /// Writes the totals of nodes that [`Self::keep_feasible`] has passed.
    pub fn total(&mut self, feasible: &[Slot], snapshot: &Snapshot, totals: &mut Vec<i32>) -> Result<(), String> {
        let Some(notes) = &self.notes else { return Ok(()) };
        self.scores.total(&mut self.steps, notes, feasible, snapshot, totals)
    }

    /// The parts of those totals: each scoring plugin, with its unweighted scores.
    pub fn scores_by_plugin(&mut self, feasible: &[Slot], snapshot: &Snapshot) -> Vec<(&Member, Vec<i32>)> {
        let Some(notes) = &self.notes else { return Vec::new() };
        let columns = self.scores.by_step(&mut self.steps, notes, feasible, snapshot);
        columns.into_iter().map(|(step, scores)| (&self.profile.members[self.steps[step].member], scores)).collect()
    }
}
