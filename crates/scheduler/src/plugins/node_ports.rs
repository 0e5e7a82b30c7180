//! NodePorts: a host port, protocol and address can be taken once on each node.
//!
//! Upstream: `plugins/nodeports/node_ports.go`.

use std::rc::Rc;

use schedlab_explanation::why::{Obstacle, Reason};
use schedlab_message::message;

use crate::framework::{Objection, Plugin, State};
use crate::snapshot::NodeView;
use crate::{AssignedPod, Candidate, ClusterEvent, HostPort, NodeInfo, PodSpec, Point, Registration, Snapshot};

/// Its entry in the registry.
pub const PLUGIN: Registration = Registration {
    new: |_, _, _| Rc::new(NodePorts),
    without_pre_filter: Some("reading \"PreFilterNodePorts\" from cycleState: not found"),
    ..Registration::new("NodePorts", &[Point::PreFilter, Point::Filter])
};

struct NodePorts;

impl Plugin for NodePorts {
    fn prepare(&self, candidate: &Candidate, _: &Snapshot) -> Option<Box<dyn State>> {
        let pod = &candidate.shape.spec;
        (!pod.host_ports.is_empty()).then(|| Box::new(Ports(pod.clone())) as _)
    }

    fn queueing_hint(&self, candidate: &Candidate, event: ClusterEvent, _: &Snapshot) -> bool {
        let frees_a_port = |gone: &PodSpec| candidate.shape.spec.host_ports.iter().any(|port| takes(gone, port));
        event.may_be_new_node()
            || matches!(event, ClusterEvent::Pod { old: Some(old), new: None } if frees_a_port(&old.spec))
    }
}

#[derive(Clone)]
struct Ports(Rc<PodSpec>);

impl State for Ports {
    fn filter(&self, node: NodeView) -> Option<Objection> {
        let objection = Objection::unschedulable("node(s) didn't have free ports for the requested pod ports");
        clashes(&self.0, node.info).next().map(|_| objection)
    }

    fn reasons(&self, node: NodeView, _: &Snapshot) -> Vec<Reason> {
        clashes(&self.0, node.info).map(reason).collect()
    }
}

fn takes(holder: &PodSpec, port: &HostPort) -> bool {
    holder.host_ports.iter().any(|taken| taken.clashes_with(port))
}

/// Each of the pod's ports that is taken, with the pod that has it.
fn clashes<'a>(pod: &'a PodSpec, node: &'a NodeInfo) -> impl Iterator<Item = (&'a HostPort, &'a AssignedPod)> {
    let holder = |port| node.pods.iter().find(|assigned| takes(&assigned.shape.spec, port));
    pod.host_ports.iter().filter_map(move |port| Some((port, holder(port)?)))
}

fn reason((port, holder): (&HostPort, &AssignedPod)) -> Reason {
    let text = message!("filter-host-port", port = port.port.to_string(), protocol = port.protocol, pod = holder.name);
    Reason { pod: Some(holder.key()), ..PLUGIN.objection(Obstacle::Taken, text, Some(port.field.clone())) }
}
