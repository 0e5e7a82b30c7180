//! Claims, volumes and classes, as the scheduler and the volume binder read them.

mod claim;
mod class;
mod matching;
mod volume;

pub use claim::{AccessModes, Claim};
pub use class::{Class, NO_PROVISIONER};
pub use matching::{Binder, Mismatch, best_match, mismatch};
pub use volume::{ClaimRef, Volume};

/// On a claim: the binder has finished binding it.
pub const BIND_COMPLETED: &str = "pv.kubernetes.io/bind-completed";
/// On a claim or a volume: a controller chose its partner, and not the user.
pub const BOUND_BY_CONTROLLER: &str = "pv.kubernetes.io/bound-by-controller";
/// On a claim: the node for which the scheduler wants a volume made.
pub const SELECTED_NODE: &str = "volume.kubernetes.io/selected-node";
/// The old way to name a class. It wins over `storageClassName`.
pub const BETA_CLASS: &str = "volume.beta.kubernetes.io/storage-class";
