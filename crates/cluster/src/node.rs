//! A node.

use std::rc::Rc;

use schedlab_api::{Effect, Labels, Object, Taint, Time, Value};
use schedlab_scheduler::{NodeInfo, NodeSpec, Resources, Slot};

use crate::agenda::Uid;
use crate::machine::Machine;

/// A node.
#[derive(Clone, Debug)]
pub struct Node {
    pub(crate) uid: Uid,
    pub(crate) slot: Slot,
    pub(crate) created: Time,
    pub(crate) object: Rc<Value>,
    spec: Rc<NodeSpec>,
    /// The status of its Ready condition, and its region and zone, which the monitor reads of every node on every pass.
    pub(crate) readiness: Readiness,
    pub(crate) zone: Rc<str>,
    pub(crate) machine: Machine,
}

/// What a node's Ready condition says.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Readiness {
    True,
    False,
    Unknown,
    Unreported,
}

/// What the pods on a node ask of it, against what it has.
#[derive(Clone, Debug, Default)]
pub struct Usage {
    pub requested: Resources,
    pub allocatable: Resources,
    /// Pods that have not finished.
    pub pods: usize,
}

impl Usage {
    pub(crate) fn of(node: &NodeInfo) -> Self {
        let allocatable = node.spec.as_ref().map(|spec| spec.allocatable.clone()).unwrap_or_default();
        Self { requested: node.requested.clone(), allocatable, pods: node.pods.len() }
    }
}

impl Node {
    pub(crate) fn new(uid: Uid, slot: Slot, object: Value, now: Time) -> Self {
        let spec = Rc::new(NodeSpec::new(&object, uid));
        Self {
            uid,
            slot,
            created: now,
            object: Rc::new(object),
            spec,
            readiness: Readiness::Unreported,
            zone: Rc::default(),
            machine: Machine::new(now),
        }
    }

    /// Brings the typed fields up to date with the object.
    pub(crate) fn read_object(&mut self) {
        let spec = NodeSpec::new(&self.object, self.uid);
        if *self.spec != spec {
            self.spec = Rc::new(spec);
        }
        self.readiness = match self.condition("Ready") {
            "True" => Readiness::True,
            "False" => Readiness::False,
            "Unknown" => Readiness::Unknown,
            _ => Readiness::Unreported,
        };
        let (region, zone) = self.spec.zone();
        self.zone = format!("{region}/{zone}").into();
    }

    pub(crate) fn shared_spec(&self) -> Rc<NodeSpec> {
        self.spec.clone()
    }

    /// `metadata.name`.
    pub fn name(&self) -> &str {
        &self.spec.name
    }

    /// The typed view that the scheduler reads.
    pub fn spec(&self) -> &NodeSpec {
        &self.spec
    }

    /// `metadata.labels`.
    pub fn labels(&self) -> &Labels {
        &self.spec.labels
    }

    /// `spec.taints`.
    pub fn taints(&self) -> &[Taint] {
        &self.spec.taints
    }

    /// `spec.unschedulable`.
    pub fn is_cordoned(&self) -> bool {
        self.spec.is_cordoned
    }

    /// Whether its Ready condition is true.
    pub fn is_ready(&self) -> bool {
        self.readiness == Readiness::True
    }

    /// Whether its kubelet can reach the control plane.
    pub fn is_connected(&self) -> bool {
        self.machine.cut_off.is_none()
    }

    /// The status of one condition; empty if the node has none of that type.
    pub fn condition(&self, kind: &str) -> &str {
        let conditions = self.object["status"]["conditions"].items();
        conditions.iter().find(|condition| condition["type"] == kind).map_or("", |condition| condition["status"].text())
    }

    /// The whole object.
    pub fn object(&self) -> &Value {
        &self.object
    }

    pub(crate) fn object_mut(&mut self) -> &mut Value {
        Rc::make_mut(&mut self.object)
    }

    pub(crate) fn evicting_taints(&self) -> impl Iterator<Item = &Taint> + Clone {
        self.taints().iter().filter(|taint| taint.effect == Effect::NoExecute)
    }
}
