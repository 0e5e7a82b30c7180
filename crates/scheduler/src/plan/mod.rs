//! Everything that a profile's plugins have worked out for one shape of pod, kept current as pods come and go.
//!
//! The replicas of a workload are scheduled one after another, and each changes one node. So the verdicts and scores
//! that depend on a node alone are kept until that node changes, and the other plugins adjust their counts.

mod pre_filter;
mod scores;

use std::rc::Rc;

pub(crate) use pre_filter::PreFiltered;
use schedlab_api::Selector;
use schedlab_explanation::why::Reason;
use scores::Scores;

use crate::allocation::Allocation;
use crate::batch::keep;
use crate::diagnosis::Rejection;
use crate::framework::{Places, Scope, State};
use crate::profile::Member;
use crate::snapshot::{Count, NodeView};
use crate::{AssignedPod, Candidate, NodeInfo, Point, Profile, Shape, Slot, Snapshot};

/// What the filters of [`Scope::Node`] say of a node.
#[derive(Clone, Copy, PartialEq)]
enum Verdict {
    Fails,
    Passes,
    /// It has not been looked at yet.
    Unseen,
    /// Its pods have changed, and it is listed in `stale`.
    Stale,
}

/// A plugin that has something to say of this pod.
#[derive(Clone)]
struct Step {
    /// Its place among the profile's members.
    member: usize,
    scope: Scope,
    state: Box<dyn State>,
}

#[derive(Clone)]
pub(crate) struct Plan {
    profile: Rc<Profile>,
    /// The pod that it was made for. It also serves others that no plugin can tell from that one.
    pod: Rc<Shape>,
    siblings: Rc<Selector>,
    /// The labels that the plugins' selectors read.
    label_keys: Vec<String>,
    pub pre_filtered: PreFiltered,
    steps: Vec<Step>,
    /// Places in `steps`, in the profile's order.
    filters: Vec<usize>,
    /// By slot.
    verdicts: Vec<Verdict>,
    scores: Scores,
    /// The nodes to look at again before the next answer.
    stale: Vec<Slot>,
    /// How many nodes are [`Verdict::Unseen`].
    unseen: usize,
    /// How many shapes and nodes it took to prepare.
    pub cost: usize,
}

impl Plan {
    pub fn new(candidate: &Candidate, snapshot: &Snapshot) -> Self {
        let profile = &candidate.profile;
        let prepare = |(index, member): (usize, &Member)| {
            let state = pre_filter::broken_filter(member).or_else(|| member.plugin.prepare(candidate, snapshot))?;
            Some(Step { member: index, scope: state.scope(), state })
        };
        let mut steps: Vec<_> = profile.members.iter().enumerate().filter_map(prepare).collect();
        let selectors: Vec<_> = steps.iter().flat_map(|step| step.state.selectors()).collect();
        let label_keys = selectors.iter().flat_map(|each| each.requirements()).map(|each| each.key.clone()).collect();
        let placements = snapshot.placements_concerning(&selectors, &candidate.shape.labels);
        let cost = placements.len() + selectors.len() * snapshot.slot_count();
        for step in steps.iter_mut().filter(|step| step.scope == Scope::Cluster) {
            placements
                .iter()
                .for_each(|placed| step.state.observe(&placed.shape, Places::Many(&placed.nodes), snapshot));
        }
        let step_of = |(index, _)| steps.iter().position(|step| step.member == index);
        Self {
            profile: profile.clone(),
            pod: candidate.shape.clone(),
            siblings: candidate.siblings.clone(),
            label_keys,
            pre_filtered: PreFiltered::new(candidate, snapshot),
            filters: profile.at(Point::Filter).filter_map(step_of).collect(),
            verdicts: vec![Verdict::Unseen; snapshot.slot_count()],
            scores: Scores::new(candidate, &steps, snapshot.slot_count()),
            steps,
            stale: Vec::new(),
            unseen: snapshot.node_count(),
            cost,
        }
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
            self.label_keys.iter().any(|read| read == key)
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

    /// Notes that a pod came to a node (`sign` 1) or left it (-1), in fact or as a trial.
    pub fn observe(&mut self, slot: Slot, pod: &AssignedPod, sign: i32, snapshot: &Snapshot) {
        if let verdict @ (Verdict::Fails | Verdict::Passes) = &mut self.verdicts[slot.index()] {
            *verdict = Verdict::Stale;
            self.stale.push(slot);
        }
        for step in self.steps.iter_mut().filter(|step| step.scope == Scope::Cluster) {
            step.state.observe(&pod.shape, Places::One(slot, Count::of(pod, sign)), snapshot);
        }
    }

    /// Moves the nodes that pass every filter to the front, in order, and returns how many they are.
    pub fn keep_feasible(&mut self, uid: u64, slots: &mut [Slot], snapshot: &Snapshot) -> usize {
        if self.unseen > 0 {
            let known = self.stale.len();
            self.stale.extend(slots.iter().filter(|slot| self.verdicts[slot.index()] == Verdict::Unseen));
            self.unseen -= self.stale.len() - known;
        }
        if !self.stale.is_empty() {
            self.examine_stale(snapshot);
        }
        let verdicts = self.verdicts.as_slice();
        let mut kept = keep(slots, |slot| verdicts[slot.index()] == Verdict::Passes);
        kept = self.run_filters(Scope::Cluster, &mut slots[..kept], snapshot);
        kept = self.run_filters(Scope::Pod, &mut slots[..kept], snapshot);
        if snapshot.has_nominated_pods() {
            kept = keep(&mut slots[..kept], |slot| {
                self.filter_with_nominated(uid, snapshot.view(slot), snapshot).is_none()
            });
        }
        kept
    }

    fn run_filters(&self, scope: Scope, slots: &mut [Slot], snapshot: &Snapshot) -> usize {
        let steps = self.filters.iter().map(|&index| &self.steps[index]).filter(|step| step.scope == scope);
        steps.fold(slots.len(), |kept, step| step.state.keep_feasible(&mut slots[..kept], snapshot))
    }

    /// Notes the verdicts and scores of the nodes in `stale`.
    fn examine_stale(&mut self, snapshot: &Snapshot) {
        let mut slots = std::mem::take(&mut self.stale);
        slots.iter().for_each(|slot| self.verdicts[slot.index()] = Verdict::Fails);
        let kept = self.run_filters(Scope::Node, &mut slots, snapshot);
        slots[..kept].iter().for_each(|slot| self.verdicts[slot.index()] = Verdict::Passes);
        self.scores.refresh(&mut self.steps, &slots[..kept], snapshot);
        slots.clear();
        self.stale = slots;
    }

    /// The first objection to a node with the pods nominated for it, or else without them. The node's pods may differ
    /// from the snapshot's by what this plan has observed.
    pub fn rejection(&mut self, uid: u64, node: NodeView, snapshot: &Snapshot) -> Option<Rejection> {
        let crowded = snapshot.has_nominated_pods().then(|| self.filter_with_nominated(uid, node, snapshot));
        crowded.flatten().or_else(|| self.first_objection(node))
    }

    fn first_objection(&self, node: NodeView) -> Option<Rejection> {
        self.filters.iter().find_map(|&step| Some(Rejection { step, objection: self.steps[step].state.filter(node)? }))
    }

    fn filter_with_nominated(&mut self, uid: u64, node: NodeView, snapshot: &Snapshot) -> Option<Rejection> {
        self.with_nominated(uid, node, snapshot, Self::first_objection)?
    }

    /// Calls `look` with the node as it will be once the pods nominated for it, of no lower priority, arrive.
    /// `None` when there are no such pods.
    pub fn with_nominated<T>(
        &mut self,
        uid: u64,
        node: NodeView,
        snapshot: &Snapshot,
        look: impl FnOnce(&Self, NodeView) -> T,
    ) -> Option<T> {
        let (priority, slot) = (self.pod.spec.priority, node.slot);
        let is_ahead = |other: &&AssignedPod| other.uid != uid && other.shape.spec.priority >= priority;
        let ahead = || node.info.nominated_pods.iter().filter(is_ahead);
        ahead().next()?;
        let mut info = NodeInfo::clone(node.info);
        for other in ahead() {
            info.add(other.clone());
            self.observe(slot, other, 1, snapshot);
        }
        let seen = look(self, NodeView { allocation: &Allocation::of(&info), info: &info, ..node });
        ahead().for_each(|other| self.observe(slot, other, -1, snapshot));
        Some(seen)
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
        self.scores.total(&mut self.steps, feasible, snapshot, totals)
    }

    /// The parts of those totals: each scoring plugin, with its unweighted scores.
    pub fn scores_by_plugin(&mut self, feasible: &[Slot], snapshot: &Snapshot) -> Vec<(&Member, Vec<i32>)> {
        let columns = self.scores.by_step(&mut self.steps, feasible, snapshot);
        columns.into_iter().map(|(step, scores)| (&self.profile.members[self.steps[step].member], scores)).collect()
    }
}
