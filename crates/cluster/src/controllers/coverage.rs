//! The pods that each disruption budget covers, kept current as pods change.

use std::iter::successors;
use std::rc::Rc;

use schedlab_api::Kind;
use schedlab_scheduler::label_keys;

use crate::Pod;
use crate::agenda::Uid;
use crate::object::Stored;
use crate::pairs::{Pairs, digest, within};
use crate::store::{Change, Store};
use crate::table::Table;

/// From this many pods, a namespace's are filed by label, so that each new budget need not try them all.
pub(super) const CROWDED: usize = 100;

/// One budget's pods.
#[derive(Clone, Default)]
pub(super) struct Coverage {
    /// Each pod after its owner.
    pods: Pairs,
    pub len: usize,
    pub healthy: i64,
}

impl Coverage {
    /// The oldest pod of each owner, and the oldest without one, oldest first.
    pub fn samples(&self) -> Vec<Uid> {
        let firsts = successors(self.pods.from(0).next(), |(owner, _)| self.pods.from(owner + 1).next());
        let mut uids: Vec<_> = firsts.map(|(_, pod)| pod).collect();
        uids.sort_unstable();
        uids
    }
}

#[derive(Clone, Default)]
pub(super) struct Coverages {
    by_budget: Table<Coverage>,
    /// Pods, each paired with the budgets that cover it.
    by_pod: Pairs,
    /// Owners, each paired with the budgets that cover any of its pods.
    by_owner: Pairs,
    /// Hashes of the crowded namespaces that have had a budget, each paired with 0.
    crowded: Pairs,
    /// Hashes of such a namespace and a label, each paired with the pods that have it.
    by_label: Pairs,
}

impl Coverages {
    pub fn of(&self, budget: Uid) -> Rc<Coverage> {
        self.by_budget.get(budget).cloned().unwrap_or_default()
    }

    pub fn is_empty(&self) -> bool {
        self.by_budget.len() == 0
    }

    /// The budgets that cover any of an owner's pods.
    pub fn budgets_of(&self, owner: Uid) -> impl Iterator<Item = Uid> {
        self.by_owner.with(owner)
    }

    /// Follows a pod's change, and tells `affected` of each budget that covered it or now does.
    pub fn pod_changed(&mut self, change: &Change<Pod>, store: &Store, affected: &mut dyn FnMut(Uid)) {
        let uid = change.subject().uid;
        let budgets: Vec<_> = self.by_pod.with(uid).collect();
        budgets.iter().copied().for_each(&mut *affected);
        if !change.alters(|pod| (pod.shape().id, pod.owner_uid())) {
            let gain =
                i64::from(change.current().is_some_and(is_healthy)) - i64::from(change.old().is_some_and(is_healthy));
            store.charge(budgets.len());
            return budgets.into_iter().for_each(|budget| self.by_budget.entry(budget).healthy += gain);
        }
        let is_filed = self.crowded.has(digest(0, change.subject().namespace()));
        if let Some(pod) = change.old() {
            budgets.into_iter().for_each(|budget| self.remove(budget, pod));
            is_filed.then(|| self.file(pod, Pairs::remove));
        }
        if let Some(pod) = change.current() {
            is_filed.then(|| self.file(pod, Pairs::insert));
            for budget in store.objects().selecting(&Kind::POD_DISRUPTION_BUDGET, pod.shape()) {
                store.charge(1);
                self.add(budget.uid, pod);
                affected(budget.uid);
            }
        }
    }

    fn file(&mut self, pod: &Pod, edit: fn(&mut Pairs, (u64, Uid)) -> bool) {
        let namespace = digest(0, pod.namespace());
        label_keys::offered(pod.labels())
            .for_each(|label| _ = edit(&mut self.by_label, (within(namespace, label), pod.uid)));
    }

    fn add(&mut self, budget: Uid, pod: &Pod) {
        if self.by_pod.insert((pod.uid, budget)) {
            let coverage = self.by_budget.entry(budget);
            coverage.len += 1;
            coverage.healthy += i64::from(is_healthy(pod));
            coverage.pods.insert((pod.owner_uid(), pod.uid));
            self.by_owner.insert((pod.owner_uid(), budget));
        }
    }

    fn remove(&mut self, budget: Uid, pod: &Pod) {
        let (coverage, owner) = (self.by_budget.entry(budget), pod.owner_uid());
        coverage.len -= 1;
        coverage.healthy -= i64::from(is_healthy(pod));
        coverage.pods.remove((owner, pod.uid));
        self.by_pod.remove((pod.uid, budget));
        if !coverage.pods.has(owner) {
            self.by_owner.remove((owner, budget));
        }
    }

    pub fn forget(&mut self, budget: Uid) {
        for (owner, pod) in self.by_budget.remove(budget).iter().flat_map(|coverage| coverage.pods.from(0)) {
            self.by_owner.remove((owner, budget));
            self.by_pod.remove((pod, budget));
        }
        // Pods are followed only while there is a budget.
        if self.is_empty() {
            (self.crowded, self.by_label) = Default::default();
        }
    }

    /// Finds the pods of a budget that is new, or has a new selector. Only a client's request does either, so no change
    /// to a pod is still on its way.
    pub fn find_pods(&mut self, budget: &Stored, store: &Store) {
        let namespace = digest(0, &budget.namespace);
        let mut pods = Vec::new();
        if self.crowded.has(namespace) {
            for label in label_keys::sought(&budget.selector) {
                pods.extend(self.by_label.with(within(namespace, label)).filter_map(|uid| store.pods().get(uid)));
            }
        } else {
            pods.extend(store.pods().of_namespace(&budget.namespace));
            // For the first budget of all, which is often the only one, filing would cost more than it saves.
            if pods.len() >= CROWDED && !self.is_empty() {
                self.crowded.insert((namespace, 0));
                pods.iter().for_each(|pod| self.file(pod, Pairs::insert));
                store.charge(pods.len());
            }
        }
        store.charge(pods.len() / 20);
        self.by_budget.entry(budget.uid);
        // Neighbours in the list mostly share a shape, and so an answer.
        let mut last = (0, false);
        for pod in pods {
            if last.0 != pod.shape().id {
                last = (pod.shape().id, budget.selects(pod.shape()));
            }
            if last.1 {
                self.add(budget.uid, pod);
            }
        }
    }
}

fn is_healthy(pod: &Pod) -> bool {
    pod.ready && !pod.is_terminating()
}
