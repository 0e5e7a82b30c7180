//! What the page shows of the selected pod besides its placement, and what its menu can change.

use schedlab_message::Message;
use serde::{Deserialize, Serialize};

use crate::Offer;

/// A pod that exists at the cursor.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct PodDetails {
    pub volumes: Vec<VolumeRow>,
    /// Ways to give its claims a class.
    pub offers: Vec<Offer>,
    /// Each image once, those of init containers last.
    pub images: Vec<(String, ImageBehaviour)>,
    /// Absent unless the pod runs.
    pub memory: Option<MemoryUse>,
}

/// One of a pod's volumes that comes from a claim.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct VolumeRow {
    pub claim: String,
    /// Such as "Bound, class `standard`, tied to zone `a`".
    pub text: Message,
    /// It keeps the pod off every node.
    pub is_obstacle: bool,
}

/// What the containers of an image do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ImageBehaviour {
    Healthy,
    PullError,
    Crash,
    NeverReady,
}

/// The memory that a running pod uses.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct MemoryUse {
    /// As a quantity.
    pub amount: String,
    /// Sentences on its request, its limit and its node's room.
    pub bounds: Message,
}
