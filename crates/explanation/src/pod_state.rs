//! The states that a pod's history is told in.

use serde::{Deserialize, Serialize};

/// A pod's state, as far as its looks depend on it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum PodState {
    #[default]
    Pending,
    Starting,
    Ready,
    /// Running but not ready, as on a node that has failed.
    Unready,
    Terminating,
    Succeeded,
    Failed,
}
