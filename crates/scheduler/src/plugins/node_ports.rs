//! NodePorts: a host port, protocol and address can be taken once on each node.

use schedlab_protocol::why::Reason;

use super::{ClusterEvent, Plugin};
use crate::{HostPort, NodeInfo, PodSpec, Resident};

fn takes(holder: &PodSpec, port: &HostPort) -> bool {
    holder.host_ports.iter().any(|taken| taken.clashes_with(port))
}

/// Each of the pod's ports that is taken, with the pod that has it.
pub fn clashes<'a>(pod: &'a PodSpec, node: &'a NodeInfo) -> impl Iterator<Item = (&'a HostPort, &'a Resident)> {
    let holder = |port| node.residents.iter().find(|resident| takes(&resident.shape.spec, port));
    pod.host_ports.iter().filter_map(move |port| Some((port, holder(port)?)))
}

pub(crate) fn reason((port, holder): (&HostPort, &Resident)) -> Reason {
    let text = format!("Host port {}/{} is taken by `{}`.", port.port, port.protocol, holder.name);
    Reason { pod: Some(holder.key()), ..Plugin::NodePorts.reason(text, Some(port.field.clone())) }
}

pub(super) fn could_relent(pod: &PodSpec, event: ClusterEvent) -> bool {
    matches!(event, ClusterEvent::Pod { old: Some(old), new: None } if pod.host_ports.iter().any(|port| takes(&old.spec, port)))
}
