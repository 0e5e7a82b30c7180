//! PersistentVolumeClaimResize: a claim may grow only if it is bound, and its class allows that.
//!
//! Upstream: `plugin/pkg/admission/storage/persistentvolume/resize/admission.go`.

use schedlab_api::{ApiError, Kind, Object, Value};
use schedlab_scheduler::storage::Claim;

use super::{Admission, Request};
use crate::storage::ClaimPhase;
use crate::store::Store;

pub(super) struct PersistentVolumeClaimResize;

impl Admission for PersistentVolumeClaimResize {
    fn validate(&self, request: Request, claim: &Value, store: &Store) -> Result<(), ApiError> {
        let Some(old) = request.old.filter(|_| *request.kind == Kind::PERSISTENT_VOLUME_CLAIM) else { return Ok(()) };
        let (old, new) = (Claim::new(old), Claim::new(claim));
        let stored = store.objects().named(request.kind, request.namespace, request.name);
        let class = store.objects().named(&Kind::STORAGE_CLASS, "", new.class_name());
        if new.request <= old.request {
            Ok(())
        } else if stored.is_none_or(|stored| ClaimPhase::of(stored) != ClaimPhase::Bound) {
            Err(request.forbid("Only bound persistent volume claims can be expanded"))
        } else if old.class == new.class && class.is_some_and(|class| class.body()["allowVolumeExpansion"].flag()) {
            Ok(())
        } else {
            Err(request.forbid(
                "only dynamically provisioned pvc can be resized and the storageclass that provisions the pvc must \
                 support resize",
            ))
        }
    }
}
