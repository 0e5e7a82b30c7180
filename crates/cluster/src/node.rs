//! A node, and what reacts when one changes.

use std::collections::BTreeMap;
use std::rc::Rc;

use schedlab_api::{ApiError, Effect, Kind, Labels, Object, Taint, Time, Value};
use schedlab_scheduler::{NodeSpec, Resources, Slot};

use crate::agenda::{Uid, Work};
use crate::controllers::node_lifecycle::{Watch, reconcile};
use crate::kubelet::Kubelet;
use crate::objects::write_server_fields;
use crate::{Cluster, Pod, TaintChange};

/// A node.
#[derive(Clone, Debug)]
pub struct Node {
    pub(crate) uid: Uid,
    pub(crate) created: Time,
    pub(crate) object: Rc<Value>,
    spec: Rc<NodeSpec>,
    /// The status of its Ready condition, and its region and zone, which the monitor reads of every node on every pass.
    pub(crate) readiness: Readiness,
    pub(crate) zone: Rc<str>,
    pub(crate) kubelet: Kubelet,
    pub(crate) watch: Watch,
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

impl Node {
    pub(crate) fn new(uid: Uid, object: Value, now: Time) -> Self {
        let spec = Rc::new(NodeSpec::new(&object, uid));
        Self {
            uid,
            created: now,
            object: Rc::new(object),
            spec,
            readiness: Readiness::Unreported,
            zone: Rc::default(),
            kubelet: Kubelet::new(now),
            watch: Watch::default(),
        }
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
        self.kubelet.cut_off.is_none()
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

/// The nodes, by name and by the slot that pods are bound to.
#[derive(Clone, Default)]
pub(crate) struct Nodes {
    by_name: Rc<BTreeMap<Rc<str>, Slot>>,
    by_slot: Vec<Option<Rc<Node>>>,
}

impl Nodes {
    pub fn len(&self) -> usize {
        self.by_name.len()
    }

    pub fn at(&self, slot: Slot) -> Option<&Rc<Node>> {
        self.by_slot.get(slot.index())?.as_ref()
    }

    pub fn get(&self, name: &str) -> Option<&Rc<Node>> {
        self.at(*self.by_name.get(name)?)
    }

    pub fn get_mut(&mut self, name: &str) -> Option<&mut Rc<Node>> {
        self.by_slot[self.by_name.get(name)?.index()].as_mut()
    }

    /// By name.
    pub fn values(&self) -> impl Iterator<Item = &Rc<Node>> + Clone {
        self.with_slots().map(|(_, node)| node)
    }

    /// By name.
    pub fn with_slots(&self) -> impl Iterator<Item = (Slot, &Rc<Node>)> + Clone {
        self.by_name.values().filter_map(|&slot| Some((slot, self.at(slot)?)))
    }

    fn insert(&mut self, slot: Slot, node: Rc<Node>) -> Option<Rc<Node>> {
        if self.at(slot).is_none() {
            Rc::make_mut(&mut self.by_name).insert(node.spec.name.clone(), slot);
            self.by_slot.resize(self.by_slot.len().max(slot.index() + 1), None);
        }
        self.by_slot[slot.index()].replace(node)
    }

    fn remove(&mut self, name: &str) -> Option<Rc<Node>> {
        self.by_slot[Rc::make_mut(&mut self.by_name).remove(name)?.index()].take()
    }
}

impl Cluster {
    /// The node that a pod is bound to, if it exists.
    pub fn node_of(&self, pod: &Pod) -> Option<&Node> {
        self.nodes.at(pod.binding.as_ref()?.slot).map(Rc::as_ref)
    }

    /// What is requested of a node, and what it has.
    pub fn usage(&self, node: &str) -> Usage {
        let snapshot = self.scheduling.snapshot();
        let Some(info) = snapshot.find(node).map(|slot| snapshot.node(slot)) else { return Usage::default() };
        let allocatable = info.spec.as_ref().map(|spec| spec.allocatable.clone()).unwrap_or_default();
        Usage { requested: info.requested.clone(), allocatable, pods: info.residents.len() }
    }

    /// A copy of a node to change and put back.
    pub(crate) fn draft_node(&self, name: &str) -> Result<Node, ApiError> {
        self.node(name).cloned().ok_or_else(|| ApiError::not_found(&Kind::NODE, name))
    }

    /// Stores a node whose object has changed.
    pub(crate) fn put_node(&mut self, mut node: Node) {
        self.work += 15;
        reconcile(&mut node, self.now);
        let (uid, created, version) = (node.uid, node.created, self.next_version());
        write_server_fields(&mut node.object_mut()["metadata"], uid, version, created);
        let spec = NodeSpec::new(&node.object, uid);
        if *node.spec != spec {
            node.spec = Rc::new(spec);
        }
        node.readiness = match node.condition("Ready") {
            "True" => Readiness::True,
            "False" => Readiness::False,
            "Unknown" => Readiness::Unknown,
            _ => Readiness::Unreported,
        };
        let (region, zone) = node.spec.zone();
        node.zone = format!("{region}/{zone}").into();
        let node = Rc::new(node);
        let old = self.nodes.insert(self.scheduling.slot(&node.spec.name), node.clone());
        self.node_changed(old.as_deref(), Some(&node));
    }

    pub(crate) fn remove_node(&mut self, name: &str) {
        let old = self.nodes.remove(name);
        self.next_version();
        self.node_changed(old.as_deref(), None);
    }

    fn node_changed(&mut self, old: Option<&Node>, new: Option<&Node>) {
        let Some(node) = new.or(old) else { return };
        if old.map(Node::spec) != new.map(Node::spec) {
            self.show_scheduler_node(&node.spec.name, new.map(|node| node.spec.clone()));
            self.ledgers.node_changed(&node.spec.name);
            self.wake_all(Work::DaemonSet);
        }
        if let Some((old, new)) = old.zip(new) {
            for (has, lacks, added) in [(old, new, false), (new, old, true)] {
                for taint in has.taints().iter().filter(|taint| !lacks.taints().contains(taint)) {
                    self.taint_changes.push(TaintChange {
                        at: self.now,
                        node: node.spec.name.clone(),
                        taint: taint.clone(),
                        added,
                    });
                }
            }
        }
        if let Some(new) = new {
            if old.is_none() {
                self.resume_kubelet(new.name());
            }
            if !old.into_iter().flat_map(Node::evicting_taints).eq(new.evicting_taints()) {
                self.review_taints_on(new.name());
            }
        }
        self.show_node_monitor(old, new);
        self.show_node_to_pod_collector(&node.spec.name);
    }
}
