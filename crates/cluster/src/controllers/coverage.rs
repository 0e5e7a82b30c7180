//! The pods that each disruption budget covers, kept current as pods change.

use std::collections::{BTreeMap, BTreeSet};
use std::iter::successors;
use std::rc::Rc;

use crate::agenda::{Uid, Work};
use crate::objects::{Stored, paired_with};
use crate::selections::Watcher;
use crate::{Cluster, Pod};

/// One budget's pods.
#[derive(Clone, Default)]
pub(super) struct Coverage {
    /// Each pod after its owner.
    pods: BTreeSet<(Uid, Uid)>,
    pub healthy: i64,
}

impl Coverage {
    pub fn len(&self) -> usize {
        self.pods.len()
    }

    /// The oldest pod of each owner, and the oldest without one, oldest first.
    pub fn samples(&self) -> Vec<Uid> {
        let firsts = successors(self.pods.first(), |(owner, _)| self.pods.range((owner + 1, 0)..).next());
        let mut uids: Vec<_> = firsts.map(|(_, pod)| *pod).collect();
        uids.sort_unstable();
        uids
    }
}

#[derive(Clone, Default)]
pub(crate) struct Coverages {
    by_budget: BTreeMap<Uid, Rc<Coverage>>,
    /// Owners, each paired with the budgets that cover any of its pods.
    by_owner: BTreeSet<(Uid, Uid)>,
}

impl Coverages {
    pub(super) fn of(&self, budget: Uid) -> Rc<Coverage> {
        self.by_budget.get(&budget).cloned().unwrap_or_default()
    }

    fn file(&mut self, budget: Uid, pod: &Pod, is_covered: bool) {
        let (coverage, owner) = (Rc::make_mut(self.by_budget.entry(budget).or_default()), pod.owner_uid());
        let healthy = i64::from(pod.ready && !pod.is_terminating());
        if is_covered {
            coverage.healthy += healthy;
            coverage.pods.insert((owner, pod.uid));
            self.by_owner.insert((owner, budget));
        } else {
            coverage.healthy -= healthy;
            coverage.pods.remove(&(owner, pod.uid));
            if paired_with(&coverage.pods, owner).next().is_none() {
                self.by_owner.remove(&(owner, budget));
            }
        }
    }
}

impl Cluster {
    /// Counts a pod into the budgets that select it, or out of them, and wakes them.
    pub(super) fn show_budgets(&mut self, pod: &Pod, is_there: bool) {
        if self.coverages.by_budget.is_empty() {
            return;
        }
        for budget in self.objects.selecting(Watcher::Budget, pod.shape()) {
            self.work += 1;
            self.coverages.file(budget.uid, pod, is_there);
            self.agenda.soon(Work::DisruptionBudget.on(budget.uid));
        }
    }

    /// Finds the pods of a budget that is new, or has a new selector.
    pub(super) fn budget_changed(&mut self, old: Option<&Stored>, new: Option<&Stored>) {
        if old.map(|budget| &budget.selector) == new.map(|budget| &budget.selector) {
            return;
        }
        if let Some(old) = old {
            for (owner, _) in &self.coverages.by_budget.remove(&old.uid).unwrap_or_default().pods {
                self.coverages.by_owner.remove(&(*owner, old.uid));
            }
        }
        let Some(budget) = new else { return };
        self.work += self.pods.len() as u64 / 100;
        self.coverages.by_budget.insert(budget.uid, Rc::default());
        // Neighbours in the list mostly share a shape, and so an answer.
        let mut last = (0, false);
        for pod in self.pods.all() {
            if last.0 != pod.shape().id {
                last = (pod.shape().id, budget.selects(pod.shape()));
            }
            if last.1 {
                self.coverages.file(budget.uid, pod, true);
            }
        }
    }

    /// Wakes the budgets that count against a workload's replicas.
    pub(super) fn wake_budgets_of(&mut self, workload: Uid) {
        for owner in self.objects.owned_by(workload).map(|set| set.uid).chain([workload]) {
            paired_with(&self.coverages.by_owner, owner)
                .for_each(|uid| self.agenda.soon(Work::DisruptionBudget.on(uid)));
        }
    }
}
