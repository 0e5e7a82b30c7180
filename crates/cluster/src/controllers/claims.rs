//! Adopting and releasing pods. A controller looks only at the pods that have been brought to its notice.

use std::collections::BTreeSet;
use std::rc::Rc;

use super::{POD_OWNERS, stateful_set};
use crate::agenda::{Uid, Work};
use crate::objects::{Stored, paired_with};
use crate::selections::Watcher;
use crate::{Cluster, Pod};

/// Stands for every pod of the owner, and every pod without one.
const EVERY_POD: Uid = 0;

/// Owners, each paired with the pods that it has yet to look at.
#[derive(Clone, Default)]
pub(crate) struct Claims(BTreeSet<(Uid, Uid)>);

impl Claims {
    pub fn object_changed(&mut self, old: Option<&Stored>, new: Option<&Stored>) {
        match (old, new) {
            (_, Some(new)) if owns_pods(new) && old.is_none_or(|old| old.selector != new.selector) => {
                self.0.insert((new.uid, EVERY_POD));
            }
            (Some(old), None) => _ = self.take(old.uid),
            _ => {}
        }
    }

    fn take(&mut self, owner: Uid) -> Vec<Uid> {
        let pods: Vec<_> = paired_with(&self.0, owner).collect();
        pods.iter().for_each(|pod| _ = self.0.remove(&(owner, *pod)));
        pods
    }
}

fn owns_pods(object: &Stored) -> bool {
    object.controller().is_some_and(|work| POD_OWNERS.contains(&work))
}

fn belongs(pod: &Pod, owner: &Stored) -> bool {
    owner.selects(pod.shape())
        && (owner.controller() != Some(Work::StatefulSet) || stateful_set::is_named_for(pod, owner))
}

impl Cluster {
    /// Brings a pod with new labels or a new owner to the notice of those that may adopt or release it.
    pub(super) fn offer_pod(&mut self, pod: &Pod) {
        let owners = match &pod.owner {
            None => self.objects.selecting(Watcher::Owner, pod.shape()),
            Some(owner) => self
                .objects
                .get(owner.uid)
                .filter(|owner| owns_pods(owner) && !belongs(pod, owner))
                .into_iter()
                .collect(),
        };
        for owner in owners {
            self.claims.0.insert((owner.uid, pod.uid));
            owner.controller().into_iter().for_each(|work| self.agenda.soon(work.on(owner.uid)));
        }
    }

    /// Releases the owner's pods that no longer match, and adopts matching pods that have no owner.
    pub(super) fn claim_pods(&mut self, object: &Stored) {
        let pods: Vec<_> = match self.claims.take(object.uid)[..] {
            [EVERY_POD, ..] => self.pods.owned_by(object.uid).chain(self.pods.owned_by(0)).collect(),
            ref some => some.iter().filter_map(|uid| self.pods.get(*uid)).collect(),
        };
        self.work += pods.len() as u64 / 12;
        let is_released = |pod: &Pod| pod.owner_uid() == object.uid && !belongs(pod, object);
        let is_adopted =
            |pod: &Pod| pod.owner_uid() == 0 && object.deletion.is_none() && pod.is_active() && belongs(pod, object);
        let [released, adopted]: [Vec<Rc<Pod>>; 2] = [&is_released as &dyn Fn(&Pod) -> bool, &is_adopted]
            .map(|is_chosen| pods.iter().copied().filter(|pod| is_chosen(pod)).cloned().collect());
        released.iter().for_each(|pod| self.set_owner(pod, None));
        adopted.iter().for_each(|pod| self.set_owner(pod, Some(object)));
    }

    pub(super) fn set_owner(&mut self, pod: &Pod, object: Option<&Stored>) {
        let owner = object.map(Stored::as_owner);
        self.put_pod(Pod { workload: self.workload_of(&pod.name, owner.as_deref()), owner, ..pod.clone() });
    }
}
