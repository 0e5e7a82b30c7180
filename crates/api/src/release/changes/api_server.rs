//! Changes in defaults, validation and admission.

use super::Change;

/// Only an init container may have a `restartPolicy`, and only `Always`.
pub const RESTART_POLICY_FOR_SIDECARS_ONLY: Change = Change::since(33).until(33);
/// A StatefulSet's pod spec and claim templates are validated with it, and not only when its pods are made.
pub const STATEFUL_SET_TEMPLATES_VALIDATED: Change = Change::since(34);
/// A huge page size that the pod requests as a whole gets no default limit from the containers.
pub const POD_HUGE_PAGE_REQUEST_KEEPS_LIMIT_OUT: Change = Change::since(34);
/// `resource.k8s.io/v1` and VolumeAttributesClass are served.
pub const CLAIM_KINDS: Change = Change::since(34);
/// Errors speak of a label's length in bytes, and of a "valid label key" in place of a "qualified name".
pub const LABEL_ERRORS_REWORDED: Change = Change::since(35);
/// Errors about a RuntimeClass's tolerations name the list once, and not twice.
pub const RUNTIME_CLASS_TOLERATIONS_NAMED_ONCE: Change = Change::since(35);
/// A RuntimeClass without a handler gets "Required value".
pub const RUNTIME_CLASS_HANDLER_REQUIRED: Change = Change::since(36);
/// An init container that is no sidecar may not ask to be restarted when it is resized.
pub const INIT_RESIZE_CANNOT_RESTART: Change = Change::since(36);
/// A change to a StorageClass's provisioner, parameters or reclaim policy gets "field is immutable".
pub const CLASS_FIELDS_PLAINLY_IMMUTABLE: Change = Change::since(36);
/// A ResourceQuota that allows more requests than limits gets a warning.
pub const QUOTA_WARNS_OF_LOW_LIMITS: Change = Change::since(35);
/// MutatingAdmissionPolicy and its binding are served.
pub const MUTATING_POLICY_KINDS: Change = Change::since(36);
/// DeviceTaintRule, ClusterTrustBundle, PodCertificateRequest and StorageVersionMigration are served.
pub const DEVICE_TAINT_AND_TRUST_KINDS: Change = Change::since(37);
