//! The whole state of a cluster, and the plain ways to read it.

use std::cell::Cell;
use std::collections::BTreeMap;
use std::rc::Rc;

use schedlab_api::{Kind, Time, json};

use crate::agenda::{Agenda, Uid};
use crate::controllers::node_lifecycle::Zones;
use crate::controllers::pod_garbage_collector::Quarantine;
use crate::controllers::{Claims, Coverages, Ledgers};
use crate::node::Nodes;
use crate::objects::Objects;
use crate::pod::Pods;
use crate::scheduling::Scheduling;
use crate::{Event, Log, Node, Pod, PodChange, TaintChange, WriteOptions};

// How much of the past is remembered. These bound the memory of a scenario that never settles.
const EVENTS_KEPT: usize = 100_000;
const POD_CHANGES_KEPT: usize = 100_000;
const TAINT_CHANGES_KEPT: usize = 20_000;
const DEPARTED_PODS_KEPT: usize = 20_000;

pub(crate) const SYSTEM_PRIORITY_CLASSES: [(&str, i64, &str); 2] = [
    (
        "system-cluster-critical",
        2_000_000_000,
        "Used for system critical pods that must run in the cluster, but can be moved to another node if necessary.",
    ),
    (
        "system-node-critical",
        2_000_001_000,
        "Used for system critical pods that must not be moved from their current node.",
    ),
];

/// A cluster at one moment. Cloning shares nearly everything.
#[derive(Clone)]
pub struct Cluster {
    pub(crate) seed: u64,
    pub(crate) now: Time,
    pub(crate) work: u64,
    pub(crate) read_work: Cell<u64>,
    pub(crate) agenda: Agenda,
    pub(crate) version: u64,
    last_uid: Uid,
    pub(crate) pods: Pods,
    pub(crate) nodes: Nodes,
    /// Every object that is neither a pod nor a node.
    pub(crate) objects: Objects,
    pub(crate) custom_kinds: Vec<Kind>,
    pub(crate) scheduling: Scheduling,
    pub(crate) claims: Claims,
    pub(crate) coverages: Coverages,
    pub(crate) ledgers: Ledgers,
    pub(crate) zones: Zones,
    pub(crate) quarantine: Quarantine,
    /// How many names have been made from each prefix.
    pub(crate) ordinals: BTreeMap<u64, u64>,
    pub(crate) addresses_given: u32,
    pub(crate) events: Log<Event>,
    pub(crate) history: Log<PodChange>,
    pub(crate) taint_changes: Log<TaintChange>,
    pub(crate) departed: Log<Rc<Pod>>,
    pub(crate) limit_reached: Option<Rc<str>>,
    context_namespace: Rc<str>,
}

impl Cluster {
    /// An empty cluster: the standard namespaces and priority classes, and no nodes.
    pub fn new(seed: u64) -> Self {
        let mut cluster = Self {
            seed,
            now: Time::ZERO,
            work: 0,
            read_work: Cell::new(0),
            agenda: Agenda::default(),
            version: 0,
            last_uid: 0,
            pods: Pods::default(),
            nodes: Nodes::default(),
            objects: Objects::default(),
            custom_kinds: Vec::new(),
            scheduling: Scheduling::default(),
            claims: Claims::default(),
            coverages: Coverages::default(),
            ledgers: Ledgers::default(),
            zones: Zones::default(),
            quarantine: Quarantine::default(),
            ordinals: BTreeMap::new(),
            addresses_given: 0,
            events: Log::new(EVENTS_KEPT),
            history: Log::new(POD_CHANGES_KEPT),
            taint_changes: Log::new(TAINT_CHANGES_KEPT),
            departed: Log::new(DEPARTED_PODS_KEPT),
            limit_reached: None,
            context_namespace: "default".into(),
        };
        let namespaces = ["default", "kube-node-lease", "kube-public", "kube-system"];
        let namespaces = namespaces.map(|name| (Kind::NAMESPACE, json!({"metadata": {"name": name}})));
        let classes = SYSTEM_PRIORITY_CLASSES.map(|(name, value, description)| {
            (Kind::PRIORITY_CLASS, json!({"metadata": {"name": name}, "value": value, "description": description}))
        });
        let service = json!({
            "metadata": {"name": "kubernetes", "namespace": "default", "labels": {"component": "apiserver", "provider": "kubernetes"}},
            "spec": {"clusterIP": "10.96.0.1", "ports": [{"name": "https", "port": 443, "targetPort": 6443}]},
        });
        for (kind, mut object) in namespaces.into_iter().chain(classes).chain([(Kind::SERVICE, service)]) {
            object["apiVersion"] = kind.api_version().into();
            object["kind"] = (*kind.name).into();
            let created = cluster.create(&kind, object, WriteOptions::default());
            debug_assert!(created.is_ok(), "{created:?}");
        }
        cluster
    }

    pub(crate) fn next_uid(&mut self) -> Uid {
        self.last_uid += 1;
        self.last_uid
    }

    pub(crate) fn next_version(&mut self) -> u64 {
        self.version += 1;
        self.version
    }

    /// A number that grows whenever any object changes.
    pub fn version(&self) -> u64 {
        self.version
    }

    /// Names the first of the simulator's own limits that the scenario ran into.
    pub fn limit_reached(&self) -> Option<&str> {
        self.limit_reached.as_deref()
    }

    /// The namespace of kubectl's current context.
    pub fn context_namespace(&self) -> &str {
        &self.context_namespace
    }

    /// Changes the namespace of kubectl's current context.
    pub fn set_context_namespace(&mut self, namespace: &str) {
        self.context_namespace = namespace.into();
    }

    /// The nodes, by name.
    pub fn nodes(&self) -> impl Iterator<Item = &Node> + Clone {
        self.nodes.values().map(Rc::as_ref)
    }

    /// One node.
    pub fn node(&self, name: &str) -> Option<&Node> {
        self.nodes.get(name).map(Rc::as_ref)
    }

    /// How many nodes there are.
    pub fn node_count(&self) -> usize {
        self.nodes.len()
    }

    /// The pods, oldest first.
    pub fn pods(&self) -> impl Iterator<Item = &Pod> + Clone {
        self.pods.all().map(Rc::as_ref)
    }

    /// One pod.
    pub fn pod(&self, namespace: &str, name: &str) -> Option<&Pod> {
        self.pods.named(namespace, name).map(Rc::as_ref)
    }

    /// How many pods there are.
    pub fn pod_count(&self) -> usize {
        self.pods.len()
    }

    /// The pods bound to a node name, finished ones included, oldest first.
    pub fn pods_on(&self, node: &str) -> impl Iterator<Item = &Pod> {
        self.shared_pods_on(node).map(Rc::as_ref)
    }

    pub(crate) fn shared_pods_on(&self, node: &str) -> impl Iterator<Item = &Rc<Pod>> + use<'_> {
        self.scheduling.snapshot().find(node).into_iter().flat_map(|slot| self.pods.on(slot))
    }

    /// Recent events, oldest first.
    pub fn events(&self) -> &Log<Event> {
        &self.events
    }

    /// Recent changes of the taints of existing nodes, oldest first.
    pub fn taint_changes(&self) -> &Log<TaintChange> {
        &self.taint_changes
    }

    /// Recent changes of pods' states, oldest first.
    pub fn history(&self) -> &Log<PodChange> {
        &self.history
    }
}
