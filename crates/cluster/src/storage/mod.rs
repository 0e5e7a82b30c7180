//! What the volume controllers, the admission steps and the explanations share about claims and volumes.

mod claims;
mod classes;
mod disk;
mod status;

pub(crate) use claims::{ClaimUse, claim_key, claims_of, volume_of};
pub(crate) use classes::{default_class, names_class};
pub(crate) use disk::Disk;
pub(crate) use status::{AttachmentStatus, ClaimPhase, ClaimStatus, VolumePhase, VolumeStatus};

/// The finalizer that keeps a claim while a pod uses it.
pub(crate) const CLAIM_PROTECTION: &str = "kubernetes.io/pvc-protection";
/// The finalizer that keeps a volume while it is bound.
pub(crate) const VOLUME_PROTECTION: &str = "kubernetes.io/pv-protection";
