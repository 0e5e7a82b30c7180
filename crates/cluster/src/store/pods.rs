//! Pods by uid, name, owner and node.

use std::rc::Rc;

use schedlab_api::compact::BTreeSet;
use schedlab_scheduler::Slot;

use super::Tally;
use super::objects::key_order;
use crate::Pod;
use crate::agenda::Uid;
use crate::pairs::{Pairs, digest, within};
use crate::storage::{claim_key, claims_of};
use crate::table::Table;

#[derive(Clone, Default)]
pub(crate) struct Pods {
    by_uid: Table<Pod>,
    by_namespace: Pairs,
    /// By a hash of their namespace and name.
    by_name: Pairs,
    by_owner: Pairs,
    by_slot: Pairs,
    by_claim: Pairs,
    tallies: Table<Tally>,
    finished: BTreeSet<Uid>,
    retrying: BTreeSet<Uid>,
}

impl Pods {
    pub fn len(&self) -> usize {
        self.by_uid.len()
    }

    pub fn get(&self, uid: Uid) -> Option<&Rc<Pod>> {
        self.by_uid.get(uid)
    }

    pub fn all(&self) -> impl Iterator<Item = &Rc<Pod>> + Clone {
        self.by_uid.values()
    }

    pub fn named(&self, namespace: &str, name: &str) -> Option<&Rc<Pod>> {
        let mut candidates =
            self.by_name.with(within(digest(0, namespace), digest(0, name))).filter_map(|uid| self.get(uid));
        candidates.find(|pod| pod.name() == name && pod.namespace() == namespace)
    }

    /// The pods of one namespace, oldest first.
    pub fn of_namespace<'a, 'b>(&'a self, namespace: &'b str) -> impl Iterator<Item = &'a Rc<Pod>> + use<'a, 'b> {
        let candidates = self.by_namespace.with(digest(0, namespace)).filter_map(|uid| self.get(uid));
        candidates.filter(move |pod| pod.namespace() == namespace)
    }

    /// The pods of one namespace, by name.
    pub fn in_namespace(&self, namespace: &str) -> impl Iterator<Item = &Rc<Pod>> + use<'_> {
        Self::by_key(self.of_namespace(namespace).collect())
    }

    /// Every pod in the order of the API server's keys.
    pub fn listed(&self) -> impl Iterator<Item = &Rc<Pod>> {
        Self::by_key(self.all().collect())
    }

    /// Puts pods in the order of the API server's keys, `namespace/name`.
    pub fn by_key(pods: Vec<&Rc<Pod>>) -> impl Iterator<Item = &Rc<Pod>> {
        let mut keyed: Vec<_> = pods.into_iter().map(|pod| ((pod.namespace(), pod.name()), pod)).collect();
        keyed.sort_unstable_by(|one, other| key_order(one.0, other.0));
        keyed.into_iter().map(|(_, pod)| pod)
    }

    /// The pods that an owner controls, oldest first. Owner 0 has those without one.
    pub fn owned_by(&self, owner: Uid) -> impl Iterator<Item = &Rc<Pod>> {
        self.by_owner.with(owner).filter_map(|uid| self.get(uid))
    }

    /// The pods that an owner controls.
    pub fn newest_first(&self, owner: Uid) -> impl Iterator<Item = &Rc<Pod>> {
        self.by_owner.backward_with(owner).filter_map(|uid| self.get(uid))
    }

    /// An owner's active pods, oldest first. The search runs from the newest, since finished pods pile up behind them.
    pub fn active(&self, owner: Uid) -> Vec<Rc<Pod>> {
        let active = self.newest_first(owner).filter(|pod| pod.is_active());
        let mut pods: Vec<_> = active.take(self.tally(owner).active as usize).cloned().collect();
        pods.reverse();
        pods
    }

    /// The counts of an owner's pods. Holding them while a pod changes makes a copy.
    pub fn tally(&self, owner: Uid) -> Rc<Tally> {
        self.tallies.get(owner).cloned().unwrap_or_default()
    }

    /// The pods that have succeeded or failed, oldest first.
    pub fn finished(&self) -> &BTreeSet<Uid> {
        &self.finished
    }

    /// The pods with a crash loop or a failing pull, oldest first.
    pub fn retrying(&self) -> impl Iterator<Item = &Rc<Pod>> {
        self.retrying.iter().filter_map(|uid| self.get(*uid))
    }

    /// A copy of a pod to change and put back.
    pub fn draft(&self, uid: Uid) -> Option<Pod> {
        self.get(uid).map(|pod| Pod::clone(pod))
    }

    pub fn on(&self, slot: Slot) -> impl Iterator<Item = &Rc<Pod>> {
        self.by_slot.with(slot.index() as Uid).filter_map(|uid| self.get(uid))
    }

    /// The pods that mount a claim, oldest first.
    pub fn using_claim(&self, namespace: &str, name: &str) -> impl Iterator<Item = &Rc<Pod>> + use<'_> {
        self.by_claim.with(claim_key(namespace, name)).filter_map(|uid| self.get(uid))
    }

    /// The pods that mount any claim, once for each claim.
    pub fn with_claims(&self) -> impl Iterator<Item = &Rc<Pod>> {
        self.by_claim.from(0).filter_map(|(_, uid)| self.get(uid))
    }

    /// Replaces the pod with this uid, adds it, or removes it. Returns what was there.
    pub(super) fn set(&mut self, uid: Uid, new: Option<&Rc<Pod>>) -> Option<Rc<Pod>> {
        let old = self.by_uid.set(uid, new.cloned());
        let (before, after) = (old.as_deref(), new.map(Rc::as_ref));
        match (before, after) {
            (None, Some(pod)) => {
                self.name_indexes(pod).into_iter().for_each(|(index, key)| _ = index.insert((key, uid)));
                self.by_claim.extend(claim_entries(pod));
            }
            (Some(pod), None) => {
                self.name_indexes(pod).into_iter().for_each(|(index, key)| _ = index.remove((key, uid)));
                claim_entries(pod).for_each(|entry| _ = self.by_claim.remove(entry));
            }
            _ => {}
        }
        let slot = |pod: &Pod| pod.binding.as_ref().map(|binding| binding.slot.index() as Uid);
        reindex(&mut self.by_owner, uid, before.map(Pod::owner_uid), after.map(Pod::owner_uid));
        reindex(&mut self.by_slot, uid, before.and_then(slot), after.and_then(slot));
        match (before.is_some_and(Pod::is_finished), after.is_some_and(Pod::is_finished)) {
            (false, true) => _ = self.finished.insert(uid),
            (true, false) => _ = self.finished.remove(&uid),
            _ => {}
        }
        let is_retrying = |pod: &Pod| pod.tracked_containers().iter().any(|each| each.retries().is_some());
        match (before.is_some_and(is_retrying), after.is_some_and(is_retrying)) {
            (false, true) => _ = self.retrying.insert(uid),
            (true, false) => _ = self.retrying.remove(&uid),
            _ => {}
        }
        if before.map(Pod::standing) != after.map(Pod::standing) {
            after.into_iter().for_each(|pod| self.count(pod, 1));
            before.into_iter().for_each(|pod| self.count(pod, -1));
        }
        old
    }

    fn count(&mut self, pod: &Pod, sign: i64) {
        let tally = self.tallies.entry(pod.owner_uid());
        tally.add(pod, sign);
        if tally.all == 0 {
            self.tallies.remove(pod.owner_uid());
        }
    }

    /// The indexes of names, each with the pod's key there.
    fn name_indexes(&mut self, pod: &Pod) -> [(&mut Pairs, u64); 2] {
        let namespace = digest(0, pod.namespace());
        [(&mut self.by_namespace, namespace), (&mut self.by_name, within(namespace, digest(0, &pod.name)))]
    }
}

fn claim_entries(pod: &Pod) -> impl Iterator<Item = (u64, Uid)> {
    claims_of(pod).map(|used| (claim_key(pod.namespace(), &used.name), pod.uid))
}

fn reindex(index: &mut Pairs, uid: Uid, before: Option<Uid>, after: Option<Uid>) {
    if before != after {
        before.map(|key| index.remove((key, uid)));
        after.map(|key| index.insert((key, uid)));
    }
}
