//! Judges a node as it would be with some pods more or fewer: those nominated for it, or the victims of a preemption.

use schedlab_explanation::why::Reason;

use super::Plan;
use crate::allocation::{Allocation, Load};
use crate::diagnosis::Rejection;
use crate::framework::{Places, Scope};
use crate::snapshot::{Count, NodeView};
use crate::{AssignedPod, NodeInfo, Snapshot};

/// A node that pods are moved on and off.
pub(crate) struct Trial<'a> {
    node: NodeView<'a>,
    allocation: Allocation,
    /// Made only for those who read more than the allocation.
    copy: Option<Box<NodeInfo>>,
}

impl<'a> Trial<'a> {
    #[inline]
    fn new(node: NodeView<'a>, in_full: bool) -> Self {
        Self { node, allocation: *node.allocation, copy: in_full.then(|| Box::new(node.info.clone())) }
    }

    #[inline]
    pub fn view(&self) -> NodeView<'_> {
        NodeView { allocation: &self.allocation, info: self.copy.as_deref().unwrap_or(self.node.info), ..self.node }
    }

    /// Puts a pod with that load on the node (`sign` 1), or takes it off (-1). See also [`Plan::count`].
    #[inline]
    pub fn shift(&mut self, pod: &AssignedPod, load: Load, sign: i32) {
        self.allocation.shift(load, sign);
        match &mut self.copy {
            Some(copy) if sign > 0 => copy.add(pod.clone()),
            Some(copy) => _ = copy.remove(pod.uid),
            None => {}
        }
    }
}

impl Plan {
    /// A trial that is as detailed as this plan's filters need.
    #[inline]
    pub fn trial<'a>(&self, node: NodeView<'a>) -> Trial<'a> {
        Trial::new(node, self.reads_pods)
    }

    /// Whether [`Self::count`] has anything to do for the placed pods of a shape.
    #[inline]
    pub fn counts(&self, shape: u64) -> bool {
        self.counted.binary_search(&shape).is_ok()
    }

    /// Tells the filters of [`Scope::Cluster`] of a pod that a trial has moved. The caller must take that back.
    pub fn count(&mut self, node: NodeView, pod: &AssignedPod, sign: i32, snapshot: &Snapshot) -> bool {
        let (steps, places) = (self.steps.iter_mut(), Places::One(node.slot, Count::of(pod, sign)));
        let steps = steps.filter(|step| step.scope == Scope::Cluster && step.filters);
        steps.fold(false, |is_counted, step| step.state.observe(&pod.shape, places, snapshot) | is_counted)
    }

    /// The first objection to a node with the pods nominated for it, or else without them. The node may be a trial.
    #[inline]
    pub fn rejection(&mut self, uid: u64, node: NodeView, snapshot: &Snapshot) -> Option<Rejection> {
        self.rejection_with_nominated(uid, node, snapshot).or_else(|| self.first_objection(node))
    }

    #[inline]
    fn first_objection(&self, node: NodeView) -> Option<Rejection> {
        self.filters.iter().find_map(|&step| Some(Rejection { step, objection: self.steps[step].state.filter(node)? }))
    }

    #[inline]
    pub(super) fn rejection_with_nominated(
        &mut self,
        uid: u64,
        node: NodeView,
        snapshot: &Snapshot,
    ) -> Option<Rejection> {
        if !snapshot.has_nominated_pods() || node.info.nominated_pods.is_empty() {
            return None;
        }
        self.with_nominated(uid, node, self.reads_pods, snapshot, Self::first_objection)?
    }

    /// Every objection to a node once the pods nominated for it have arrived. Empty when there are no such pods.
    pub fn reasons_with_nominated(&mut self, uid: u64, node: NodeView, snapshot: &Snapshot) -> Vec<Reason> {
        self.with_nominated(uid, node, true, snapshot, |plan, node| plan.reasons(node, snapshot)).unwrap_or_default()
    }

    /// Calls `look` with the node as it will be once the pods nominated for it, of no lower priority, arrive.
    /// `None` when there are no such pods.
    fn with_nominated<T>(
        &mut self,
        uid: u64,
        node: NodeView,
        in_full: bool,
        snapshot: &Snapshot,
        look: impl FnOnce(&Self, NodeView) -> T,
    ) -> Option<T> {
        let (priority, mut is_counted) = (self.pod.spec.priority, false);
        let is_ahead = |other: &&AssignedPod| other.uid != uid && other.shape.spec.priority >= priority;
        let ahead = || node.info.nominated_pods.iter().filter(is_ahead);
        ahead().next()?;
        let mut trial = Trial::new(node, in_full);
        for other in ahead() {
            trial.shift(other, Load::of(&other.shape.spec), 1);
            is_counted |= self.count(node, other, 1, snapshot);
        }
        let seen = look(self, trial.view());
        if is_counted {
            ahead().for_each(|other| _ = self.count(node, other, -1, snapshot));
        }
        Some(seen)
    }
}
