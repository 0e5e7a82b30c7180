//! The garbage collector: deletes or orphans the dependents of an object that is gone or going.
//!
//! Upstream: `pkg/controller/garbagecollector/garbagecollector.go`.

use std::rc::Rc;

use schedlab_api::{Kind, Object, Value};

use super::Controller;
use crate::agenda::{Key, Uid, WorkQueue};
use crate::names::parse_uid;
use crate::object::{FOREIGN, Stored};
use crate::pairs::Pairs;
use crate::pod::Cause;
use crate::server::{FOREGROUND, delete_object, delete_pod, set_pod_owner};
use crate::store::{Change, Store};
use crate::{Cascade, Pod};

/// Its keys are owners: stored objects and pods.
#[derive(Clone, Default)]
pub(super) struct GarbageCollector {
    /// Owners that are not controllers, each with an object that it owns.
    plain: Pairs,
}

/// Whether an owner is gone, or is deleted and waits. One that this cluster never had is neither.
fn is_going(owner: Uid, store: &Store) -> bool {
    match store.objects().get(owner) {
        Some(owner) => owner.deletion.is_some() && !owner.is(&Kind::NAMESPACE),
        None => owner != 0 && owner != FOREIGN && store.pods().get(owner).is_none(),
    }
}

fn queue_if_going(owner: Uid, store: &Store, queue: &mut WorkQueue) {
    if is_going(owner, store) {
        queue.add(owner);
    }
}

/// What a node owns is left alone, like what a stranger owns.
fn owner_of(reference: &Value) -> Uid {
    parse_uid(reference["uid"].text()).filter(|_| reference["kind"] != "Node").unwrap_or(FOREIGN)
}

fn plain_owners(object: &Stored) -> impl Iterator<Item = (Uid, Uid)> {
    object.body()["metadata"]["ownerReferences"].items().iter().map(|reference| (owner_of(reference), object.uid))
}

impl GarbageCollector {
    fn children<'a>(&'a self, owner: Uid, store: &'a Store) -> impl Iterator<Item = &'a Rc<Stored>> {
        let plain = self.plain.with(owner).filter_map(|uid| store.objects().get(uid));
        store.objects().owned_by(owner).chain(plain)
    }
}

impl Controller for GarbageCollector {
    fn pod_changed(&mut self, change: &Change<Pod>, store: &Store, queue: &mut WorkQueue) {
        if change.alters(Pod::owner_uid) {
            change.sides().filter(|pod| !pod.is_mirror()).for_each(|pod| queue_if_going(pod.owner_uid(), store, queue));
        }
        if change.new.is_none() && self.children(change.subject().uid, store).next().is_some() {
            queue.add(change.subject().uid);
        }
    }

    fn object_changed(&mut self, change: &Change<Stored>, store: &Store, queue: &mut WorkQueue) {
        if !change.is_status_only() {
            change.old().into_iter().flat_map(plain_owners).for_each(|entry| _ = self.plain.remove(entry));
            self.plain.extend(change.current().into_iter().flat_map(plain_owners));
            for reference in change.sides().flat_map(Stored::owner_references) {
                queue_if_going(owner_of(reference), store, queue);
            }
            queue_if_going(change.subject().uid, store, queue);
        }
    }

    fn reconcile(&mut self, uid: Key, store: &mut Store, _: &mut WorkQueue) {
        let deletion = store.objects().get(uid).map(|object| object.deletion);
        let cascade = deletion.flatten().map_or(Cascade::Background, |(_, cascade)| cascade);
        if deletion.is_some() && cascade == Cascade::Background {
            return release(uid, store);
        }
        let children: Vec<_> = self.children(uid, store).cloned().collect();
        let pods: Vec<_> = store.pods().owned_by(uid).cloned().collect();
        store.charge(pods.len() / 12);
        for child in &children {
            let has_other_owner = child.owner_references().any(|reference| !is_going(owner_of(reference), store));
            if cascade == Cascade::Orphan || has_other_owner {
                store.edit_object(child, |child| child.drop_owner(uid));
            } else {
                delete_object(store, child.uid, cascade);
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
