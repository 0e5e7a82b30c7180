//! The namespace controller: empties a deleted namespace, and then removes it.
//!
//! Upstream: `pkg/controller/namespace/deletion/namespaced_resources_deleter.go`.

use std::rc::Rc;

use schedlab_api::Kind;
use schedlab_api::compact::BTreeMap;

use super::garbage_collector::release;
use super::{Controller, WatchedPods};
use crate::agenda::{Key, Uid, WorkQueue};
use crate::object::Stored;
use crate::pod::Cause;
use crate::server::{delete_object, delete_pod};
use crate::store::{Change, Store};
use crate::{Cascade, Pod};

/// The controller waits this long before each look at a deleted namespace.
const DELAY_SECONDS: i64 = 5;

/// Its keys are namespaces.
#[derive(Clone, Default)]
pub(super) struct NamespaceController {
    terminating: BTreeMap<Rc<str>, Uid>,
}

impl NamespaceController {
    fn look_soon(&self, namespace: &str, store: &Store, queue: &mut WorkQueue) {
        if let Some(uid) = self.terminating.get(namespace) {
            queue.no_later_than(*uid, store.now.plus_seconds(DELAY_SECONDS));
        }
    }
}

impl Controller for NamespaceController {
    fn watched_pods(&self) -> WatchedPods {
        WatchedPods::Ending
    }

    fn pod_changed(&mut self, change: &Change<Pod>, store: &Store, queue: &mut WorkQueue) {
        if change.new.is_none() {
            self.look_soon(change.subject().namespace(), store, queue);
        }
    }

    fn object_changed(&mut self, change: &Change<Stored>, store: &Store, queue: &mut WorkQueue) {
        let object = change.subject();
        match (object.is(&Kind::NAMESPACE), change.current()) {
            (true, None) => {
                self.terminating.remove(&object.name);
                queue.set_timer(object.uid, None);
            }
            (true, Some(namespace)) if namespace.deletion.is_some() => {
                self.terminating.insert(namespace.name.clone(), namespace.uid);
                self.look_soon(&namespace.name, store, queue);
            }
            (false, None) => self.look_soon(&object.namespace, store, queue),
            (_, Some(_)) => {}
        }
    }

    /// Pods go first, so that nothing they rely on is taken away while they still run.
    fn reconcile(&mut self, uid: Key, store: &mut Store, _: &mut WorkQueue) {
        let Some(name) = store.objects().get(uid).map(|namespace| namespace.name.clone()) else { return };
        let staying = store.pods().in_namespace(&name).filter(|pod| !pod.is_terminating());
        for pod in staying.map(|pod| pod.uid).collect::<Vec<_>>() {
            delete_pod(store, pod, None, Cause::NamespaceDeleted);
        }
        if store.pods().of_namespace(&name).next().is_some() {
            return;
        }
        for object in store.objects().of_namespace(&name) {
            delete_object(store, object.uid, Cascade::Background);
        }
        if store.objects().of_namespace(&name).is_empty() {
            release(uid, store);
        }
    }
}
