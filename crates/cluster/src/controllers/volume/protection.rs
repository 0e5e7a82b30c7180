//! Claim and volume protection: a deleted claim stays while a pod uses it, and a deleted volume while it is bound.
//!
//! Upstream: `pkg/controller/volume/pvcprotection` and `pkg/controller/volume/pvprotection`.

use schedlab_api::Kind;

use crate::Pod;
use crate::agenda::{Key, WorkQueue};
use crate::controllers::{Controller, WatchedPods};
use crate::object::{Stored, append};
use crate::storage::{CLAIM_PROTECTION, VOLUME_PROTECTION, VolumePhase, claims_of};
use crate::store::{Change, Store};

/// Its keys are claims and volumes.
#[derive(Clone, Default)]
pub(in crate::controllers) struct ProtectionController;

/// Whether the pod is deleted, and has no time left to shut down.
fn is_shut_down(pod: &Pod) -> bool {
    pod.deletion.as_ref().is_some_and(|deletion| deletion.grace_seconds == 0)
}

/// A pod counts from when it has a node until it is gone, even after it has finished.
fn is_in_use(claim: &Stored, store: &Store) -> bool {
    store.pods().using_claim(&claim.namespace, &claim.name).filter(|pod| pod.binding.is_some()).any(|pod| {
        let keeps_ephemeral = claim.owner_uid() == pod.uid && !is_shut_down(pod);
        claims_of(pod).any(|used| *used.name == *claim.name && (keeps_ephemeral || !used.is_ephemeral()))
    })
}

impl Controller for ProtectionController {
    fn watched_pods(&self) -> WatchedPods {
        WatchedPods::WithClaims
    }

    fn pod_changed(&mut self, change: &Change<Pod>, store: &Store, queue: &mut WorkQueue) {
        let pod = change.subject();
        if pod.template.has_claims && change.current().is_none_or(is_shut_down) {
            let claims = claims_of(pod).filter_map(|used| used.claim(pod, store));
            claims.filter(|claim| claim.deletion.is_some()).for_each(|claim| queue.add(claim.uid));
        }
    }

    fn object_changed(&mut self, change: &Change<Stored>, _: &Store, queue: &mut WorkQueue) {
        if change.is_of(&Kind::PERSISTENT_VOLUME_CLAIM) || change.is_of(&Kind::PERSISTENT_VOLUME) {
            queue.add(change.subject().uid);
        }
    }

    fn reconcile(&mut self, uid: Key, store: &mut Store, _: &mut WorkQueue) {
        let Some(object) = store.objects().get(uid).cloned() else { return };
        let is_claim = object.is(&Kind::PERSISTENT_VOLUME_CLAIM);
        let finalizer = if is_claim { CLAIM_PROTECTION } else { VOLUME_PROTECTION };
        let is_protected = object.finalizers().iter().any(|name| name == finalizer);
        let is_needed =
            || if is_claim { is_in_use(&object, store) } else { VolumePhase::of(&object) == VolumePhase::Bound };
        if object.deletion.is_none() && !is_protected {
            store.edit_body(&object, &|body| append(&mut body["metadata"]["finalizers"], finalizer.into()));
        } else if object.deletion.is_some() && is_protected && !is_needed() {
            let others = object.finalizers().iter().filter(|name| *name != finalizer);
            store.edit_body(&object, &|body| body["metadata"]["finalizers"] = others.clone().cloned().collect());
        }
    }
}
