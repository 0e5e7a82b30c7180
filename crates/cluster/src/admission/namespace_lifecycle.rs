//! NamespaceLifecycle: nothing is created in a namespace that is missing, or is being deleted.
//!
//! Upstream: `k8s.io/apiserver/pkg/admission/plugin/namespace/lifecycle/admission.go`.

use schedlab_api::{ApiError, FieldError, Kind, Value};

use super::{Admission, Request};
use crate::object::Stored;
use crate::store::Store;

const TERMINATING: &str = "NamespaceTerminating";

/// Whether a request was refused because its namespace is being deleted.
pub(crate) fn is_namespace_terminating(error: &ApiError) -> bool {
    error.causes.iter().any(|cause| cause.message == TERMINATING)
}

pub(super) struct NamespaceLifecycle;

impl Admission for NamespaceLifecycle {
    fn reads(&self, object: &Stored) -> bool {
        object.is(&Kind::NAMESPACE)
    }

    fn mutate(&self, request: Request, _: &mut Value, store: &Store) -> Result<(), ApiError> {
        if !request.kind.namespaced || request.old.is_some() {
            return Ok(());
        }
        let name = request.namespace;
        match store.objects().named(&Kind::NAMESPACE, "", name) {
            None => Err(ApiError::not_found(&Kind::NAMESPACE, name)),
            Some(namespace) if namespace.deletion.is_some() => {
                let why = format!("unable to create new content in namespace {name} because it is being terminated");
                let causes = vec![FieldError::with_detail("metadata.namespace", TERMINATING, "")];
                Err(ApiError { causes, ..request.forbid(&why) })
            }
            Some(_) => Ok(()),
        }
    }
}
