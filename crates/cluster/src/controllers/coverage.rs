//! The pods that each disruption budget covers, kept current as pods change.

use std::collections::{BTreeMap, BTreeSet};
use std::iter::successors;
use std::rc::Rc;

use crate::Pod;
use crate::agenda::Uid;
use crate::object::Stored;
use crate::store::{Store, paired_with};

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
pub(super) struct Coverages {
    by_budget: BTreeMap<Uid, Rc<Coverage>>,
    /// Owners, each paired with the budgets that cover any of its pods.
    by_owner: BTreeSet<(Uid, Uid)>,
}

impl Coverages {
    pub fn of(&self, budget: Uid) -> Rc<Coverage> {
        self.by_budget.get(&budget).cloned().unwrap_or_default()
    }

    pub fn is_empty(&self) -> bool {
        self.by_budget.is_empty()
    }

    /// The budgets that cover any of an owner's pods.
    pub fn budgets_of(&self, owner: Uid) -> impl Iterator<Item = Uid> {
        paired_with(&self.by_owner, owner)
    }

    pub fn add(&mut self, budget: Uid, pod: &Pod) {
        let coverage = Rc::make_mut(self.by_budget.entry(budget).or_default());
        coverage.healthy += i64::from(is_healthy(pod));
        coverage.pods.insert((pod.owner_uid(), pod.uid));
        self.by_owner.insert((pod.owner_uid(), budget));
    }

    pub fn remove(&mut self, budget: Uid, pod: &Pod) {
        let (coverage, owner) = (Rc::make_mut(self.by_budget.entry(budget).or_default()), pod.owner_uid());
        coverage.healthy -= i64::from(is_healthy(pod));
        coverage.pods.remove(&(owner, pod.uid));
        if paired_with(&coverage.pods, owner).next().is_none() {
            self.by_owner.remove(&(owner, budget));
        }
    }

    pub fn forget(&mut self, budget: Uid) {
        for (owner, _) in &self.by_budget.remove(&budget).unwrap_or_default().pods {
            self.by_owner.remove(&(*owner, budget));
        }
    }

    /// Finds the pods of a budget that is new, or has a new selector. Only a client's request does either, so no change
    /// to a pod is still on its way.
    pub fn find_pods(&mut self, budget: &Stored, store: &Store) {
        self.by_budget.insert(budget.uid, Rc::default());
        // Neighbours in the list mostly share a shape, and so an answer.
        let (mut last, mut visited) = ((0, false), 0);
        for pod in store.pods().in_namespace(&budget.namespace) {
            visited += 1;
            if last.0 != pod.shape().id {
                last = (pod.shape().id, budget.selects(pod.shape()));
            }
            if last.1 {
                self.add(budget.uid, pod);
            }
        }
        store.charge(visited / 20);
    }
}

fn is_healthy(pod: &Pod) -> bool {
    pod.ready && !pod.is_terminating()
}
