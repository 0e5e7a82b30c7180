//! The garbage collector: deletes or orphans the dependents of an object that is gone or going.
//!
//! Upstream: `pkg/controller/garbagecollector/garbagecollector.go`.

use schedlab_api::{Kind, Value};

use super::Controller;
use crate::agenda::{Key, Uid, WorkQueue};
use crate::object::{FOREIGN, Stored};
use crate::pod::Cause;
use crate::server::{FOREGROUND, delete_object, delete_pod, set_pod_owner};
use crate::store::{Change, Store};
use crate::{Cascade, Pod};

/// Its keys are owners.
#[derive(Clone, Default)]
pub(super) struct GarbageCollector;

fn queue_if_going(owner: Uid, store: &Store, queue: &mut WorkQueue) {
    let is_going = |owner: &Stored| owner.deletion.is_some() && !owner.is(&Kind::NAMESPACE);
    if owner != 0 && owner != FOREIGN && store.objects().get(owner).is_none_or(|owner| is_going(owner)) {
        queue.add(owner);
    }
}

impl Controller for GarbageCollector {
    fn pod_changed(&mut self, change: &Change<Pod>, store: &Store, queue: &mut WorkQueue) {
        if change.alters(Pod::owner_uid) {
            change.sides().filter(|pod| !pod.is_mirror()).for_each(|pod| queue_if_going(pod.owner_uid(), store, queue));
        }
    }

    fn object_changed(&mut self, change: &Change<Stored>, store: &Store, queue: &mut WorkQueue) {
        if !change.is_status_only() {
            change.sides().for_each(|object| queue_if_going(object.owner_uid(), store, queue));
            queue_if_going(change.subject().uid, store, queue);
        }
    }

    fn reconcile(&mut self, uid: Key, store: &mut Store, _: &mut WorkQueue) {
        let deletion = store.objects().get(uid).map(|object| object.deletion);
        let cascade = deletion.flatten().map_or(Cascade::Background, |(_, cascade)| cascade);
        if deletion.is_some() && cascade == Cascade::Background {
            return release(uid, store);
        }
        let children: Vec<_> = store.objects().owned_by(uid).cloned().collect();
        let pods: Vec<_> = store.pods().owned_by(uid).cloned().collect();
        store.charge(pods.len() / 12);
        for child in &children {
            match cascade {
                Cascade::Orphan => _ = store.edit_object(child, |child| child.owner = None),
                Cascade::Background | Cascade::Foreground => delete_object(store, child.uid, cascade),
            }
        }
        for pod in &pods {
            if cascade == Cascade::Orphan {
                set_pod_owner(store, pod, None);
            } else if !pod.is_terminating() {
                delete_pod(store, pod.uid, None, Cause::OwnerDeleted);
            }
        }
        if children.is_empty() && pods.is_empty() {
            release(uid, store);
        }
    }
}

/// Removes a deleted object that has no dependents left, unless another finalizer holds it.
pub(super) fn release(uid: Uid, store: &mut Store) {
    let Some(object) = store.objects().get(uid).cloned().filter(|object| object.deletion.is_some()) else { return };
    let others: Vec<Value> = object.finalizers().iter().filter(|name| *name != FOREGROUND).cloned().collect();
    if others.is_empty() {
        store.remove_object(uid);
    } else if others.len() < object.finalizers().len() {
        store.edit_body(&object, &|body| body["metadata"]["finalizers"] = others.clone().into());
    }
}
