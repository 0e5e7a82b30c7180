//! Claims, volumes and classes, as the scheduler and the volume binder read them.

mod catalog;
mod claim;
mod class;
mod csi;
mod matching;
mod mount;
mod reservation;
mod volume;
mod words;

pub use catalog::{Catalog, Item};
pub use claim::{AccessModes, Claim};
pub use class::{Class, NO_PROVISIONER};
pub use csi::{Attachment, Capacity, CsiNode, Driver, InTree};
pub use matching::{Binder, Mismatch, best_match, mismatch};
pub use mount::{ClaimSource, Mount, Standing};
pub use reservation::Reservation;
pub(crate) use volume::ZONE_LABELS;
pub use volume::{ClaimRef, Volume};
pub(crate) use words::{node_in_words, places_in_words};

/// On a claim: the binder has finished binding it.
pub const BIND_COMPLETED: &str = "pv.kubernetes.io/bind-completed";
/// On a claim or a volume: a controller chose its partner, and not the user.
pub const BOUND_BY_CONTROLLER: &str = "pv.kubernetes.io/bound-by-controller";
/// On a claim: the node for which the scheduler wants a volume made.
pub const SELECTED_NODE: &str = "volume.kubernetes.io/selected-node";
/// The old way to name a class. It wins over `storageClassName`.
pub const BETA_CLASS: &str = "volume.beta.kubernetes.io/storage-class";
