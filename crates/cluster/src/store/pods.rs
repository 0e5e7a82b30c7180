//! Pods by uid, name, owner and node.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use schedlab_scheduler::Slot;

use super::{Tally, paired_with};
use crate::Pod;
use crate::agenda::Uid;
use crate::storage::{claim_key, claims_of};
use crate::table::Table;

#[derive(Clone, Default)]
pub(crate) struct Pods {
    by_uid: Table<Pod>,
    by_name: BTreeMap<Rc<str>, Rc<BTreeMap<Rc<str>, Uid>>>,
    by_owner: BTreeSet<(Uid, Uid)>,
    by_slot: BTreeSet<(Uid, Uid)>,
    by_claim: BTreeSet<(u64, Uid)>,
    tallies: BTreeMap<Uid, Rc<Tally>>,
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
        self.get(*self.by_name.get(namespace)?.get(name)?)
    }

    /// The pods of one namespace, by name.
    pub fn in_namespace(&self, namespace: &str) -> impl Iterator<Item = &Rc<Pod>> + use<'_> {
        self.by_name.get(namespace).into_iter().flat_map(|names| names.values()).filter_map(|uid| self.get(*uid))
    }

    /// Every pod in the order of the API server's keys, `namespace/name`.
    pub fn listed(&self) -> impl Iterator<Item = &Rc<Pod>> {
        let mut prefixes: Vec<_> = self.by_name.keys().map(|namespace| format!("{namespace}/")).collect();
        prefixes.sort_unstable();
        prefixes.into_iter().flat_map(|prefix| self.in_namespace(prefix.trim_end_matches('/')))
    }

    /// The pods that an owner controls, oldest first. Owner 0 has those without one.
    pub fn owned_by(&self, owner: Uid) -> impl DoubleEndedIterator<Item = &Rc<Pod>> {
        paired_with(&self.by_owner, owner).filter_map(|uid| self.get(uid))
    }

    /// An owner's active pods, oldest first. The search runs from the newest, since finished pods pile up behind them.
    pub fn active(&self, owner: Uid) -> Vec<Rc<Pod>> {
        let active = self.owned_by(owner).rev().filter(|pod| pod.is_active());
        let mut pods: Vec<_> = active.take(self.tally(owner).active as usize).cloned().collect();
        pods.reverse();
        pods
    }

    /// The counts of an owner's pods. Holding them while a pod changes makes a copy.
    pub fn tally(&self, owner: Uid) -> Rc<Tally> {
        self.tallies.get(&owner).cloned().unwrap_or_default()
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
        paired_with(&self.by_slot, slot.index() as Uid).filter_map(|uid| self.get(uid))
    }

    /// The pods that mount a claim, oldest first.
    pub fn using_claim(&self, namespace: &str, name: &str) -> impl Iterator<Item = &Rc<Pod>> + use<'_> {
        paired_with(&self.by_claim, claim_key(namespace, name)).filter_map(|uid| self.get(uid))
    }

    /// The pods that mount any claim, once for each claim.
    pub fn with_claims(&self) -> impl Iterator<Item = &Rc<Pod>> {
        self.by_claim.iter().filter_map(|(_, uid)| self.get(*uid))
    }

    /// Replaces the pod with this uid, adds it, or removes it. Returns what was there.
    pub(super) fn set(&mut self, uid: Uid, new: Option<&Rc<Pod>>) -> Option<Rc<Pod>> {
        let old = self.by_uid.set(uid, new.cloned());
        let (before, after) = (old.as_deref(), new.map(Rc::as_ref));
        match (before, after) {
            (None, Some(pod)) => {
                self.names_beside(pod).insert(pod.name.clone(), uid);
                self.by_claim.extend(claim_entries(pod));
            }
            (Some(pod), None) => {
                self.names_beside(pod).remove(&pod.name);
                claim_entries(pod).for_each(|entry| _ = self.by_claim.remove(&entry));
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
        let tally = Rc::make_mut(self.tallies.entry(pod.owner_uid()).or_default());
        tally.add(pod, sign);
        if tally.all == 0 {
            self.tallies.remove(&pod.owner_uid());
        }
    }

    fn names_beside(&mut self, pod: &Pod) -> &mut BTreeMap<Rc<str>, Uid> {
        Rc::make_mut(self.by_name.entry(pod.shape().namespace.clone()).or_default())
    }
}

fn claim_entries(pod: &Pod) -> impl Iterator<Item = (u64, Uid)> {
    claims_of(pod).map(|used| (claim_key(pod.namespace(), &used.name), pod.uid))
}

fn reindex(index: &mut BTreeSet<(Uid, Uid)>, uid: Uid, before: Option<Uid>, after: Option<Uid>) {
    if before != after {
        before.map(|key| index.remove(&(key, uid)));
        after.map(|key| index.insert((key, uid)));
    }
}
