//! StorageObjectInUseProtection: gives a new claim or volume the finalizer that keeps it while it is in use.
//!
//! Upstream: `plugin/pkg/admission/storage/storageobjectinuseprotection/admission.go`.

use schedlab_api::{ApiError, Kind, Object, Value};

use super::{Admission, Request};
use crate::object::append;
use crate::storage::{CLAIM_PROTECTION, VOLUME_PROTECTION};
use crate::store::Store;

pub(super) struct StorageObjectInUseProtection;

impl Admission for StorageObjectInUseProtection {
    fn mutate(&self, request: Request, object: &mut Value, _: &Store) -> Result<(), ApiError> {
        let finalizer = if request.creates(&Kind::PERSISTENT_VOLUME_CLAIM) {
            CLAIM_PROTECTION
        } else if request.creates(&Kind::PERSISTENT_VOLUME) {
            VOLUME_PROTECTION
        } else {
            return Ok(());
        };
        let finalizers = &mut object["metadata"]["finalizers"];
        if !finalizers.items().iter().any(|name| name == finalizer) {
            append(finalizers, finalizer.into());
        }
        Ok(())
    }
}
