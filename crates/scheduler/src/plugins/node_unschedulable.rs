//! NodeUnschedulable: a cordoned node takes only pods that tolerate the cordon's taint.
//!
//! Upstream: `plugins/nodeunschedulable/node_unschedulable.go`.

use std::rc::Rc;

use schedlab_api::taint::{Effect, Taint, UNSCHEDULABLE};
use schedlab_explanation::why::{Obstacle, Reason};
use schedlab_message::message;

use crate::framework::{Objection, Plugin, State};
use crate::snapshot::NodeView;
use crate::{Candidate, ClusterEvent, NodeSpec, PodSpec, Point, Registration, Snapshot};

pub(super) const PLUGIN: Registration = Registration {
    new: |_, _, _| Rc::new(NodeUnschedulable),
    ..Registration::new("NodeUnschedulable", &[Point::Filter])
};

/// Whether the node's cordon keeps the pod out.
pub fn blocks(pod: &PodSpec, node: &NodeSpec) -> bool {
    let taint = || Taint { key: UNSCHEDULABLE.to_owned(), value: String::new(), effect: Effect::NoSchedule };
    node.is_cordoned && pod.toleration_for(&taint()).is_none()
}

struct NodeUnschedulable;

impl Plugin for NodeUnschedulable {
    fn prepare(&self, candidate: &Candidate, snapshot: &Snapshot) -> Option<Box<dyn State>> {
        snapshot.has_restricted_nodes().then(|| Box::new(Cordons(candidate.shape.spec.clone())) as _)
    }

    fn queueing_hint(&self, _: &Candidate, event: ClusterEvent, _: &Snapshot) -> bool {
        matches!(event, ClusterEvent::Node { old, new: Some(new) } if !new.is_cordoned && old.is_none_or(|old| old.is_cordoned))
    }
}

#[derive(Clone)]
struct Cordons(Rc<PodSpec>);

impl State for Cordons {
    fn holds_for(&self, pod: &PodSpec) -> bool {
        self.0.tolerations == pod.tolerations
    }

    fn reads_pods(&self) -> bool {
        false
    }

    fn filter(&self, node: NodeView) -> Option<Objection> {
        blocks(&self.0, node.restricted()?).then_some(Objection::unresolvable("node(s) were unschedulable"))
    }

    fn reasons(&self, node: NodeView, _: &Snapshot) -> Vec<Reason> {
        let reason = |_| {
            let key = UNSCHEDULABLE.to_owned();
            let obstacle = Obstacle::Taint { key, evicts: false, is_near_miss: false, is_temporary: true };
            let taint = Some(format!("{UNSCHEDULABLE}:NoSchedule"));
            Reason { taint, ..PLUGIN.objection(obstacle, message!("filter-cordoned"), None) }
        };
        Vec::from_iter(self.filter(node).map(reason))
    }
}
