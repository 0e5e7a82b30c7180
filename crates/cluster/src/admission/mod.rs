//! The admission chain, which every new or changed object passes, whether a client or a controller sent it.

mod default_storage_class;
mod default_toleration_seconds;
mod limit_ranger;
mod namespace_lifecycle;
mod persistent_volume_claim_resize;
mod pod_topology_labels;
mod priority;
mod resource_quota;
mod runtime_class;
mod simulator_limits;
mod storage_object_in_use_protection;

pub(crate) use default_toleration_seconds::DEFAULT_TOLERATION_SECONDS;
pub(crate) use limit_ranger::ANNOTATION as LIMIT_RANGER_ANNOTATION;
pub(crate) use namespace_lifecycle::is_namespace_terminating;
pub(crate) use pod_topology_labels::{BindingLabels, reads_node};
use schedlab_api::{ApiError, Kind, Value};

use crate::object::Stored;
use crate::pod::Template;
use crate::store::Store;

/// The steps, in upstream's order.
static CHAIN: &[&(dyn Admission + Sync)] = &[
    &namespace_lifecycle::NamespaceLifecycle,
    &limit_ranger::LimitRanger,
    &priority::Priority,
    &default_toleration_seconds::DefaultTolerationSeconds,
    &default_storage_class::DefaultStorageClass,
    &storage_object_in_use_protection::StorageObjectInUseProtection,
    &persistent_volume_claim_resize::PersistentVolumeClaimResize,
    &runtime_class::RuntimeClass,
    &pod_topology_labels::PodTopologyLabels,
    &resource_quota::ResourceQuota,
    &simulator_limits::SimulatorLimits,
];

/// A create or an update.
#[derive(Clone, Copy)]
pub(crate) struct Request<'a> {
    pub kind: &'a Kind,
    pub namespace: &'a str,
    /// While the object is mutated, this is its `generateName` if it has no name of its own.
    pub name: &'a str,
    /// The object as it is stored, for an update.
    pub old: Option<&'a Value>,
}

impl Request<'_> {
    pub fn creates(&self, kind: &Kind) -> bool {
        self.kind == kind && self.old.is_none()
    }

    pub fn forbid(&self, why: &str) -> ApiError {
        ApiError::forbidden(self.kind, self.name, why)
    }
}

/// What is about to be stored.
#[derive(Clone, Copy)]
pub(crate) enum Admitted<'a> {
    NewPod(&'a Template),
    Other(&'a Value),
}

/// One step of the chain.
///
/// `mutate` and `validate` may depend only on the object and on objects of the kinds that the step `reads`. So the
/// replicas of one template share their result, for as long as none of those changes.
pub(crate) trait Admission {
    fn reads(&self, _object: &Stored) -> bool {
        false
    }

    /// Runs on the defaulted object, before validation.
    fn mutate(&self, _request: Request, _object: &mut Value, _store: &Store) -> Result<(), ApiError> {
        Ok(())
    }

    /// Runs after validation.
    fn validate(&self, _request: Request, _object: &Value, _store: &Store) -> Result<(), ApiError> {
        Ok(())
    }

    /// Runs last, and for every single pod: the place for a rule on how many there may be.
    fn count(&self, _request: Request, _admitted: Admitted, _store: &mut Store) -> Result<(), ApiError> {
        Ok(())
    }
}

/// Whether a change to this object may change what the chain does.
pub(crate) fn reads(object: &Stored) -> bool {
    CHAIN.iter().any(|step| step.reads(object))
}

pub(crate) fn mutate(request: Request, object: &mut Value, store: &Store) -> Result<(), ApiError> {
    CHAIN.iter().try_for_each(|step| step.mutate(request, object, store))
}

/// [`mutate`] without its first step, which asks whether the namespace exists.
pub(crate) fn mutate_content(request: Request, object: &mut Value, store: &Store) -> Result<(), ApiError> {
    CHAIN[1..].iter().try_for_each(|step| step.mutate(request, object, store))
}

pub(crate) fn validate(request: Request, object: &Value, store: &Store) -> Result<(), ApiError> {
    CHAIN.iter().try_for_each(|step| step.validate(request, object, store))
}

pub(crate) fn count(request: Request, admitted: Admitted, store: &mut Store) -> Result<(), ApiError> {
    CHAIN.iter().try_for_each(|step| step.count(request, admitted, store))
}
