//! The TTL-after-finished controller: delete a Job `ttlSecondsAfterFinished` after it has finished.
//!
//! Upstream: `pkg/controller/ttlafterfinished/ttlafterfinished_controller.go`.

use schedlab_api::Kind;

use super::{Controller, WatchedPods, job};
use crate::agenda::{Key, WorkQueue};
use crate::object::Stored;
use crate::store::{Change, Store};
use crate::{Cascade, server};

#[derive(Clone, Default)]
pub(super) struct TtlAfterFinishedController;

impl Controller for TtlAfterFinishedController {
    fn watched_pods(&self) -> WatchedPods {
        WatchedPods::None
    }

    fn object_changed(&mut self, change: &Change<Stored>, _store: &Store, queue: &mut WorkQueue) {
        if change.is_of(&Kind::JOB) {
            let expiry = change.current().filter(|job| job.deletion.is_none()).and_then(job::expiry);
            queue.set_timer(change.subject().uid, expiry);
        }
    }

    fn reconcile(&mut self, uid: Key, store: &mut Store, _queue: &mut WorkQueue) {
        if store.objects().get(uid).and_then(|job| job::expiry(job)).is_some_and(|expiry| expiry <= store.now) {
            server::delete_object(store, uid, Cascade::Foreground);
        }
    }
}
