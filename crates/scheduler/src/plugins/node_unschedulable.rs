//! NodeUnschedulable: a cordoned node takes only pods that tolerate the cordon's taint.

use schedlab_api::taint::{Effect, Taint, UNSCHEDULABLE};
use schedlab_protocol::why::Reason;

use super::{ClusterEvent, Plugin};
use crate::{NodeSpec, PodSpec};

/// Whether the node's cordon keeps the pod out.
pub fn blocks(pod: &PodSpec, node: &NodeSpec) -> bool {
    let taint = || Taint { key: UNSCHEDULABLE.to_owned(), value: String::new(), effect: Effect::NoSchedule };
    node.is_cordoned && pod.toleration_for(&taint()).is_none()
}

pub(crate) fn reason() -> Reason {
    let reason = Plugin::NodeUnschedulable.reason("The node is cordoned.".to_owned(), None);
    Reason { taint: Some(format!("{UNSCHEDULABLE}:NoSchedule")), ..reason }
}

pub(super) fn could_relent(event: ClusterEvent) -> bool {
    matches!(event, ClusterEvent::Node { old, new: Some(new) } if !new.is_cordoned && old.is_none_or(|old| old.is_cordoned))
}
