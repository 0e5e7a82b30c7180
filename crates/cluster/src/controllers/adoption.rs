//! Adopting and releasing pods. An owner looks only at the pods that have been brought to its notice.
//!
//! Upstream: `pkg/controller/controller_ref_manager.go`.

use std::rc::Rc;

use super::pod_control::Rules;
use crate::Pod;
use crate::agenda::{Uid, WorkQueue};
use crate::object::Stored;
use crate::pairs::Pairs;
use crate::server::set_pod_owner;
use crate::store::Store;

/// Stands for every pod of the owner, and every pod without one.
const EVERY_POD: Uid = 0;

/// Owners, each paired with the pods that it has yet to look at.
#[derive(Clone, Default)]
pub(super) struct Adoption(Pairs);

fn belongs(rules: &Rules, pod: &Pod, owner: &Stored) -> bool {
    owner.selects(pod.shape()) && (rules.may_own)(owner, pod)
}

impl Adoption {
    /// An owner is new, or has a new selector.
    pub fn offer_every_pod(&mut self, owner: Uid) {
        self.0.insert((owner, EVERY_POD));
    }

    /// A pod is new, or has new labels or a new owner.
    pub fn offer(&mut self, rules: &Rules, pod: &Pod, store: &Store, queue: &mut WorkQueue) {
        let owners: Vec<_> = match &pod.owner {
            None => rules.kinds.iter().flat_map(|kind| store.objects().selecting(kind, pod.shape())).collect(),
            Some(_) => rules.owner_of(pod, store).filter(|owner| !belongs(rules, pod, owner)).into_iter().collect(),
        };
        for owner in owners {
            self.0.insert((owner.uid, pod.uid));
            queue.add(owner.uid);
        }
    }

    pub fn take(&mut self, owner: Uid) -> Vec<Uid> {
        let pods: Vec<_> = self.0.with(owner).collect();
        pods.iter().for_each(|pod| _ = self.0.remove((owner, *pod)));
        pods
    }

    /// Releases the owner's pods that no longer match, and adopts matching orphans. Says whether there were any.
    pub fn review(&mut self, rules: &Rules, owner: &Stored, store: &mut Store) -> bool {
        let all = store.pods();
        let pods: Vec<_> = match self.take(owner.uid)[..] {
            [EVERY_POD, ..] => all.owned_by(owner.uid).chain(all.owned_by(0)).collect(),
            ref some => some.iter().filter_map(|uid| all.get(*uid)).collect(),
        };
        store.charge(pods.len() / 12);
        let moves = |pod: &&Rc<Pod>| match pod.owner_uid() {
            0 => owner.deletion.is_none() && (rules.may_adopt)(pod) && belongs(rules, pod, owner),
            current => current == owner.uid && !belongs(rules, pod, owner),
        };
        let moving: Vec<_> = pods.into_iter().filter(moves).cloned().collect();
        for pod in &moving {
            set_pod_owner(store, pod, pod.owner.is_none().then(|| owner.as_owner()));
        }
        !moving.is_empty()
    }
}
