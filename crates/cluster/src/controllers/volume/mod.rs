//! The controllers that bind, protect, make, attach and mount volumes.

mod attach_detach;
mod attachment_name;
mod binder;
mod driver;
mod ephemeral;
mod mount;
mod protection;
mod reclaim;

pub(crate) use attach_detach::{AttachDetachController, Grip};
pub(super) use binder::PersistentVolumeController;
pub(super) use driver::Drivers;
pub(super) use ephemeral::EphemeralVolumeController;
pub(super) use mount::VolumeManagers;
pub(crate) use mount::{Obstacle, obstacle};
pub(super) use protection::ProtectionController;

/// On a claim: the driver that is asked to make its volume.
const STORAGE_PROVISIONER: &str = "volume.kubernetes.io/storage-provisioner";
/// On a volume: the driver that made it.
const PROVISIONED_BY: &str = "pv.kubernetes.io/provisioned-by";
