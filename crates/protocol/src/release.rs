//! The menu of Kubernetes releases and their feature gates.

use schedlab_message::Message;
use serde::{Deserialize, Serialize};

/// The scenario's release, and what it can be changed to.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ReleaseMenu {
    /// Such as "Kubernetes 1.36".
    pub label: Message,
    /// Newest first.
    pub releases: Vec<ReleaseChoice>,
    /// Those that this release can turn on and off.
    pub gates: Vec<ReleaseChoice>,
}

/// A release or a gate.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ReleaseChoice {
    pub name: String,
    /// A few words about it. It may be empty.
    pub note: Message,
    pub is_on: bool,
    /// What to run to choose the release, or to turn the gate the other way.
    pub command: String,
}
