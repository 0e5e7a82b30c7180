//! What several rules say.

use schedlab_message::{Message, message, names};
use schedlab_scheduler::NodeSpec;

use crate::workload::{Manner, Workload};

pub(crate) const HOSTNAME: &str = "kubernetes.io/hostname";

pub(crate) fn node_names(nodes: &[&NodeSpec]) -> Message {
    names(nodes.iter().map(|node| &*node.name))
}

/// The variant of a message that suits a topology key.
pub(crate) fn domain(key: &str) -> &'static str {
    match key {
        HOSTNAME => "node",
        "topology.kubernetes.io/zone" => "zone",
        _ => "other",
    }
}

/// What becomes of a workload that can use no node.
pub(crate) fn no_pod_runs(workload: &Workload) -> Message {
    match workload.manner {
        Manner::Daemon => message!("advice-daemon-has-no-pods"),
        _ => message!("advice-pods-stay-pending"),
    }
}
