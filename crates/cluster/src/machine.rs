//! What the user declares about the machines: which exist, which can be reached, and what they report.

use std::rc::Rc;

use schedlab_api::{ApiError, Kind, Object, Quantity, Release, StatusReason, Time, Value, json};
use schedlab_scheduler::{Configuration, PodSpec, Profile};

use crate::Node;
use crate::agenda::Uid;
use crate::store::Store;
use crate::usage::{Declared, Pressure};

const HEARTBEAT_MILLISECONDS: i64 = 10_000;
const DEFAULT_CAPACITY: [(&str, &str); 4] =
    [("cpu", "4"), ("memory", "16Gi"), ("pods", "110"), ("ephemeral-storage", "100Gi")];
pub(crate) const HEALTHY: [(&str, &str); 4] =
    [("MemoryPressure", "False"), ("DiskPressure", "False"), ("PIDPressure", "False"), ("Ready", "True")];

/// How kube-scheduler is run.
#[derive(Clone)]
pub(crate) struct SchedulerProcess {
    pub is_running: bool,
    pub configuration: Rc<Configuration>,
    /// Profiles that an import made up for the other schedulers of its cluster.
    pub stand_ins: Vec<Rc<Profile>>,
}

impl SchedulerProcess {
    /// As a new cluster runs it.
    pub fn new(release: Release) -> Self {
        Self { is_running: true, configuration: Rc::new(Configuration::built_in(release)), stand_ins: Vec::new() }
    }

    /// The profile that a pod asks for, if there is one of that name.
    pub fn profile_for(&self, pod: &PodSpec) -> Option<&Rc<Profile>> {
        self.configuration.profiles.iter().chain(&self.stand_ins).find(|profile| profile.name() == pod.scheduler_name())
    }

    /// Whether only a stand-in answers to this name.
    pub fn is_stand_in(&self, name: &str) -> bool {
        let has_it = |profiles: &[Rc<Profile>]| profiles.iter().any(|profile| profile.name() == name);
        has_it(&self.stand_ins) && !has_it(&self.configuration.profiles)
    }
}

/// The machine behind one node.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Machine {
    /// It has renewed its lease every 10 s since then. Renewals are computed, never queued.
    pub connected: Time,
    pub cut_off: Option<Time>,
    /// The conditions that it reports, where they are not the healthy ones.
    pub conditions: Vec<(String, String)>,
    pub has_static_pods: bool,
    /// The files of its other static pods, each as its mirror pod.
    pub manifests: Vec<Rc<Value>>,
    /// What it uses besides its pods.
    pub usage: Declared,
    /// For each [`Pressure`], whether its kubelet is short, or was within the transition period.
    pub pressures: [bool; 2],
}

impl Machine {
    pub fn new(now: Time) -> Self {
        Self {
            connected: now,
            cut_off: None,
            conditions: Vec::new(),
            has_static_pods: false,
            manifests: Vec::new(),
            usage: [None; 2],
            pressures: [false; 2],
        }
    }

    pub fn last_heartbeat(&self, now: Time) -> Time {
        let end = self.cut_off.unwrap_or(now);
        Time(end.0 - end.0.saturating_sub(self.connected.0) % HEARTBEAT_MILLISECONDS)
    }
}

/// Sets one of a node's conditions, keeping its transition time if its status stays.
pub(crate) fn write_condition(node: &mut Node, kind: &str, status: &str, now: Time) -> Option<usize> {
    if node.condition(kind) == status {
        return None;
    }
    let list = &mut node.object_mut()["status"]["conditions"];
    let mut conditions = list.as_array_mut().map(std::mem::take).unwrap_or_default();
    let position = conditions.iter().position(|condition| condition["type"] == kind).unwrap_or(conditions.len());
    conditions.resize(conditions.len().max(position + 1), Value::Null);
    let now = now.timestamp();
    conditions[position] = json!({"type": kind, "status": status, "lastHeartbeatTime": now, "lastTransitionTime": now});
    *list = conditions.into();
    Some(position)
}

/// Writes what a connected kubelet says of its node.
pub(crate) fn report_node(node: &mut Node, now: Time) {
    let mut own = node.machine.conditions.clone();
    for pressure in Pressure::ALL.into_iter().filter(|pressure| node.machine.pressures[*pressure as usize]) {
        own.retain(|(kind, _)| kind != pressure.condition());
        own.push((pressure.condition().to_owned(), "True".to_owned()));
    }
    let healthy =
        HEALTHY.iter().map(|&(kind, status)| (kind, own.iter().find(|own| own.0 == kind).map_or(status, |own| &own.1)));
    for (kind, status) in healthy.chain(own.iter().map(|(kind, status)| (kind.as_str(), status.as_str()))) {
        write_condition(node, kind, status, now);
    }
}

/// Fills in what a kubelet adds when it registers: labels, capacity and its version.
pub(crate) fn fill_in(node: &mut Value, release: Release) {
    let name = node.name().to_owned();
    let fill = |map: &mut Value, key: &str, value: Value| {
        if map[key].is_null() {
            map[key] = value;
        }
    };
    for (key, value) in
        [("kubernetes.io/hostname", name.as_str()), ("kubernetes.io/os", "linux"), ("kubernetes.io/arch", "amd64")]
    {
        fill(&mut node["metadata"]["labels"], key, value.into());
    }
    copy_old_labels(node);
    fill(node, "spec", json!({}));
    let status = &mut node["status"];
    let allocatable = status["allocatable"].clone();
    fill(status, "capacity", allocatable);
    for (resource, amount) in DEFAULT_CAPACITY {
        fill(&mut status["capacity"], resource, amount.into());
    }
    for (resource, amount) in status["capacity"].clone().entries() {
        fill(&mut status["allocatable"], resource, amount.clone());
    }
    if status["nodeInfo"]["kubeletVersion"].text().is_empty() {
        status["nodeInfo"]["kubeletVersion"] = release.version().into();
    }
}

/// The labels that also have an old spelling, with `beta.` in front.
pub(crate) const TWICE_SPELT_LABELS: [&str; 2] = ["kubernetes.io/os", "kubernetes.io/arch"];

pub(crate) fn copy_old_labels(node: &mut Value) {
    for key in TWICE_SPELT_LABELS {
        if let Some(value) = node["metadata"]["labels"].get(key).cloned() {
            node["metadata"]["labels"][format!("beta.{key}")] = value;
        }
    }
}

/// Stores a new node, which has been admitted.
pub(crate) fn register(store: &mut Store, uid: Uid, mut object: Value) {
    fill_in(&mut object, store.release);
    let name = object.name().to_owned();
    let mut node = Node::new(uid, store.slot(&name.as_str().into()), object, store.now);
    report_node(&mut node, store.now);
    let message = format!("Node {name} event: Registered Node {name} in Controller").into();
    store.report((&node).into(), "node-controller", "RegisteredNode", message);
    store.put_node(node);
}

/// A copy of a node to change and put back.
pub(crate) fn draft_node(store: &Store, name: &str) -> Result<Node, ApiError> {
    store.nodes().get(name).map(|node| Node::clone(node)).ok_or_else(|| ApiError::not_found(&Kind::NODE, name))
}

/// Changes a node's machine. If it is connected, it reports its conditions.
pub(crate) fn change(store: &mut Store, name: &str, edit: &dyn Fn(&mut Machine)) -> Result<(), ApiError> {
    let mut node = draft_node(store, name)?;
    edit(&mut node.machine);
    if node.is_connected() {
        report_node(&mut node, store.now);
    }
    store.put_node(node);
    Ok(())
}

/// Changes some of a node's capacity, given as a map of quantities. Pods that are there stay.
pub(crate) fn set_capacity(store: &mut Store, name: &str, capacity: &Value) -> Result<(), ApiError> {
    let mut node = draft_node(store, name)?;
    for (resource, amount) in capacity.entries() {
        let refuse = || {
            ApiError::new(StatusReason::BadRequest, format!("{resource}: {amount} is not a quantity of zero or more"))
        };
        let amount = Quantity::from_value(amount).filter(|amount| amount.milli() >= 0).ok_or_else(refuse)?;
        for list in ["capacity", "allocatable"] {
            node.object_mut()["status"][list][resource] = amount.to_string().into();
        }
    }
    let problems = schedlab_api::validate::create(&Kind::NODE, node.object(), store.release);
    if !problems.is_empty() {
        return Err(ApiError::invalid(&Kind::NODE, name, problems));
    }
    store.put_node(node);
    Ok(())
}
