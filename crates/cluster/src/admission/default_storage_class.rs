//! DefaultStorageClass: gives the default class to a new claim that names none.
//!
//! Upstream: `plugin/pkg/admission/storage/storageclass/setdefault/admission.go`.

use schedlab_api::{ApiError, Kind, Value};

use super::{Admission, Request};
use crate::object::Stored;
use crate::storage::{default_class, names_class};
use crate::store::Store;

pub(super) struct DefaultStorageClass;

impl Admission for DefaultStorageClass {
    fn reads(&self, object: &Stored) -> bool {
        object.is(&Kind::STORAGE_CLASS)
    }

    fn mutate(&self, request: Request, claim: &mut Value, store: &Store) -> Result<(), ApiError> {
        if request.creates(&Kind::PERSISTENT_VOLUME_CLAIM)
            && !names_class(claim)
            && let Some(class) = default_class(store)
        {
            claim["spec"]["storageClassName"] = (*class.name).into();
        }
        Ok(())
    }
}
