//! Stands in for the operator of a custom resource that an import made up: a pod that is gone is made again.

use std::rc::Rc;

use schedlab_api::compact::BTreeMap;
use schedlab_api::{Kind, StatusReason};

use super::missing::MissingPods;
use super::retries::{Delays, Retries};
use super::{Controller, WatchedPods};
use crate::agenda::{Key, WorkQueue};
use crate::caveats::assumption;
use crate::object::Stored;
use crate::pod::{Cause, Parent, Template};
use crate::store::{Change, Store};
use crate::{Phase, Pod, server};

/// Whether it is a custom resource whose pods this controller keeps.
pub(super) fn is_operated(object: &Stored) -> bool {
    assumption(object).is_some() && !Kind::builtins().contains(&object.kind)
}

/// Its keys are pods that have failed or gone.
#[derive(Clone)]
pub(super) struct Operators {
    has_work: bool,
    gone: BTreeMap<Key, Pod>,
    retries: Retries,
}

impl Default for Operators {
    fn default() -> Self {
        Self { has_work: false, gone: BTreeMap::new(), retries: Retries::new(Delays::USUAL) }
    }
}

impl Controller for Operators {
    fn watched_pods(&self) -> WatchedPods {
        WatchedPods::Ending
    }

    fn object_changed(&mut self, change: &Change<Stored>, store: &Store, queue: &mut WorkQueue) {
        self.has_work |= change.old.is_none() && is_operated(change.subject());
        self.retries.arm(store.now, queue);
    }

    fn pod_changed(&mut self, change: &Change<Pod>, store: &Store, queue: &mut WorkQueue) {
        let pod = change.subject();
        let has_ended = self.has_work && (change.new.is_none() || pod.phase == Phase::Failed);
        if has_ended && store.objects().get(pod.owner_uid()).is_some_and(|owner| is_operated(owner)) {
            if change.new.is_none() {
                self.gone.insert(pod.uid, pod.clone());
            }
            queue.add(pod.uid);
        }
    }

    fn reconcile(&mut self, uid: Key, store: &mut Store, _: &mut WorkQueue) {
        let Some(old) = self.gone.remove(&uid) else {
            if store.pods().get(uid).is_some_and(|pod| !pod.is_terminating()) {
                server::delete_pod(store, uid, None, Cause::Failed);
            }
            return;
        };
        let namespace = store.objects().named(&Kind::NAMESPACE, "", old.namespace());
        let is_staying = |object: Option<&Rc<Stored>>| object.is_some_and(|object| object.deletion.is_none());
        if !is_staying(namespace) || !is_staying(store.objects().get(old.owner_uid())) {
            return self.retries.forget(uid);
        }
        let template = Rc::new(Template { node_name: None, ..Template::clone(&old.template) });
        let parent = Parent { owner: old.owner.clone(), workload: old.workload.clone() };
        match server::create_pod(store, &template, Some(&old.name), parent) {
            Ok(pod) => _ = store.put_pod(Pod { replaces: Some((uid, old.name)), ..pod }),
            Err(error) if error.reason == StatusReason::AlreadyExists => {}
            Err(error) => {
                self.gone.insert(uid, old);
                return self.retries.refused(uid, &error.message, store.now);
            }
        }
        self.retries.forget(uid);
    }

    fn missing_pods(&self, store: &Store) -> Vec<MissingPods> {
        let mut groups: Vec<MissingPods> = Vec::new();
        for (uid, refusal, retry) in self.retries.refusals(store.now) {
            let Some(pod) = self.gone.get(&uid) else { continue };
            let (namespace, workload) = (pod.shape().namespace.clone(), pod.workload.clone());
            match groups.iter_mut().find(|group| group.namespace == namespace && group.workload == workload) {
                Some(group) => (group.count, group.retry) = (group.count + 1, group.retry.min(retry)),
                None => {
                    let owner = (*workload).clone();
                    groups.push(MissingPods { namespace, workload, owner, count: 1, refusal, retry });
                }
            }
        }
        groups
    }
}
