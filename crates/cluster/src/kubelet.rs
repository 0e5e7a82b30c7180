//! Stands in for every node's kubelet: node status and pod status, but no containers.

use std::rc::Rc;

use schedlab_api::{ApiError, Kind, Object, Quantity, StatusReason, Time, Value, json};
use schedlab_scheduler::plugins::{node_affinity, node_ports, node_resources_fit};

use crate::agenda::{Uid, Work};
use crate::controllers::REACTION_TIME;
use crate::pod::{Cause, Deletion, Refusal};
use crate::{Cluster, Node, Phase, Pod};

const VERSION: &str = "v1.34.3";
const HEARTBEAT_MILLISECONDS: i64 = 10_000;
const DEFAULT_CAPACITY: [(&str, &str); 4] =
    [("cpu", "4"), ("memory", "16Gi"), ("pods", "110"), ("ephemeral-storage", "100Gi")];
pub(crate) const HEALTHY: [(&str, &str); 4] =
    [("MemoryPressure", "False"), ("DiskPressure", "False"), ("PIDPressure", "False"), ("Ready", "True")];

/// One node's kubelet.
#[derive(Clone, Debug)]
pub(crate) struct Kubelet {
    /// It has renewed its lease every 10 s since then. Renewals are computed, never queued.
    pub connected: Time,
    pub cut_off: Option<Time>,
    /// The conditions that it reports, where they are not the healthy ones.
    pub conditions: Vec<(String, String)>,
    pub has_static_pods: bool,
}

impl Kubelet {
    pub fn new(now: Time) -> Self {
        Self { connected: now, cut_off: None, conditions: Vec::new(), has_static_pods: false }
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
    let own = node.kubelet.conditions.clone();
    let healthy =
        HEALTHY.iter().map(|&(kind, status)| (kind, own.iter().find(|own| own.0 == kind).map_or(status, |own| &own.1)));
    for (kind, status) in healthy.chain(own.iter().map(|(kind, status)| (kind.as_str(), status.as_str()))) {
        write_condition(node, kind, status, now);
    }
}

/// Fills in what a kubelet adds when it registers: labels, capacity and its version.
pub(crate) fn register(node: &mut Value) {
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
        status["nodeInfo"]["kubeletVersion"] = VERSION.into();
    }
}

impl Cluster {
    /// Cuts a node off from the control plane. Its pods keep running, and nobody can tell.
    pub fn stop_node(&mut self, name: &str) -> Result<(), ApiError> {
        let mut node = self.draft_node(name)?;
        node.kubelet.cut_off.get_or_insert(self.now);
        self.put_node(node);
        Ok(())
    }

    /// Reconnects a node.
    pub fn start_node(&mut self, name: &str) -> Result<(), ApiError> {
        let mut node = self.draft_node(name)?;
        (node.kubelet.connected, node.kubelet.cut_off) = (self.now, None);
        self.put_reported(node);
        Ok(())
    }

    /// Has a node report a condition, now or when it is next connected.
    pub fn set_condition(&mut self, name: &str, kind: &str, status: &str) -> Result<(), ApiError> {
        let mut node = self.draft_node(name)?;
        node.kubelet.conditions.retain(|(reported, _)| reported != kind);
        node.kubelet.conditions.push((kind.to_owned(), status.to_owned()));
        self.put_reported(node);
        Ok(())
    }

    /// Changes some of a node's capacity, given as a map of quantities. Pods that are there stay.
    pub fn set_capacity(&mut self, name: &str, capacity: &Value) -> Result<(), ApiError> {
        let mut node = self.draft_node(name)?;
        for (resource, amount) in capacity.entries() {
            let refuse = || {
                ApiError::new(
                    StatusReason::BadRequest,
                    format!("{resource}: {amount} is not a quantity of zero or more"),
                )
            };
            let amount = Quantity::from_value(amount).filter(|amount| amount.milli() >= 0).ok_or_else(refuse)?;
            for list in ["capacity", "allocatable"] {
                node.object_mut()["status"][list][resource] = amount.to_string().into();
            }
        }
        let problems = schedlab_api::validate::create(&Kind::NODE, node.object());
        if !problems.is_empty() {
            return Err(ApiError::invalid(&Kind::NODE, name, problems));
        }
        self.put_node(node);
        Ok(())
    }

    fn put_reported(&mut self, mut node: Node) {
        let name = node.spec().name.clone();
        if node.is_connected() {
            report_node(&mut node, self.now);
        }
        self.put_node(node);
        self.resume_kubelet(&name);
    }

    /// Has a kubelet look at all of its pods.
    pub(crate) fn resume_kubelet(&mut self, node: &str) {
        for uid in self.pods_on(node).map(Pod::uid).collect::<Vec<_>>() {
            self.agenda.soon(Work::Kubelet.on(uid));
        }
        if self.node(node).is_some_and(|node| node.kubelet.has_static_pods) {
            self.agenda.soon(Work::StaticPods.everywhere());
        }
    }

    fn connected_node(&self, pod: &Pod) -> Option<&Node> {
        self.node_of(pod).filter(|node| node.is_connected())
    }

    /// The kubelet takes on a pod that is not yet stored with this node. It checks those that no scheduler has.
    pub(crate) fn hand_to_kubelet(&mut self, pod: &mut Pod, checks_fit: bool) {
        if pod.started.is_some() {
            return self.agenda.soon(Work::Kubelet.on(pod.uid));
        }
        if self.connected_node(pod).is_some() {
            pod.started = Some(self.now);
            pod.refusal = checks_fit.then(|| self.refusal(pod)).flatten().map(Rc::new);
            let startup = self.now.plus_seconds(pod.template.startup_seconds);
            let due = if pod.refusal.is_some() { self.now.plus(REACTION_TIME) } else { startup };
            self.agenda.set(Work::Kubelet.on(pod.uid), Some(due));
        }
    }

    fn refusal(&self, pod: &Pod) -> Option<Refusal> {
        let info = self.scheduling.snapshot().node(pod.binding.as_ref()?.slot);
        let (spec, node) = (pod.spec(), info.spec.as_deref()?);
        // An extended resource that the node does not list at all is no concern of the kubelet's.
        let mut lacks = node_resources_fit::lacks(spec, node, info)
            .filter(|lack| lack.allocatable > 0 || !lack.resource.contains('/'));
        let (reason, why) =
            if let Some(node_resources_fit::Lack { resource, asked, used, allocatable, .. }) = lacks.next() {
                let amounts = format!("requested: {asked}, used: {used}, capacity: {allocatable}");
                (format!("OutOf{resource}"), format!("Node didn't have enough resource: {resource}, {amounts}"))
            } else if !node_affinity::matches(spec, node) {
                (
                    "NodeAffinity".to_owned(),
                    "Predicate NodeAffinity failed: node(s) didn't match Pod's node affinity/selector".to_owned(),
                )
            } else {
                node_ports::clashes(spec, info).next()?;
                (
                    "NodePorts".to_owned(),
                    "Predicate NodePorts failed: node(s) didn't have free ports for the requested pod ports".to_owned(),
                )
            };
        Some(Refusal { reason, message: format!("Pod was rejected: {why}") })
    }

    /// Brings one pod's status up to date, and sets a timer for its next change.
    pub(crate) fn sync_kubelet(&mut self, uid: Uid) {
        let Some(mut pod) = self.draft_pod(uid) else { return };
        let Some(node_is_ready) = self.connected_node(&pod).map(|node| !pod.ready && node.is_ready()) else { return };
        let (now, task) = (self.now, Work::Kubelet.on(uid));
        if let Some(deletion) = pod.deletion.clone() {
            return self.shut_down(pod, &deletion);
        }
        if pod.is_finished() {
            return;
        }
        let before = (pod.started, pod.phase, pod.ready);
        let started = *pod.started.get_or_insert(now);
        let runs = started.plus_seconds(pod.template.startup_seconds);
        let ends = pod.template.run_seconds.map(|seconds| runs.plus_seconds(seconds));
        let (phase, next) = match &pod.refusal {
            Some(refusal) => {
                self.report((&pod).into(), "kubelet", event_reason(&refusal.reason), refusal.message.as_str().into());
                (Phase::Failed, None)
            }
            None if now < runs && pod.phase == Phase::Pending => (Phase::Pending, Some(runs)),
            None if ends.is_none_or(|ends| now < ends) => (Phase::Running, ends),
            None => (Phase::Succeeded, None),
        };
        if phase != pod.phase {
            pod.set_phase(phase, now);
        } else if node_is_ready {
            pod.set_ready(phase == Phase::Running && !pod.is_unhealthy, now);
        }
        if pod.address == 0 && matches!(phase, Phase::Running | Phase::Succeeded) {
            self.addresses_given = self.addresses_given.wrapping_add(1);
            pod.address = self.addresses_given;
        }
        self.agenda.set(task, next);
        if before != (pod.started, pod.phase, pod.ready) {
            self.put_pod(pod);
        }
    }

    fn shut_down(&mut self, mut pod: Pod, deletion: &Deletion) {
        let noticed = deletion.noticed.unwrap_or(self.now);
        let stopped = noticed.plus_seconds(pod.template.shutdown_seconds.min(deletion.grace_seconds));
        let uid = pod.uid;
        if self.now < stopped && !pod.is_finished() {
            self.agenda.set(Work::Kubelet.on(uid), Some(stopped));
            if deletion.noticed.is_none() {
                pod.deletion = Some(Rc::new(Deletion { noticed: Some(noticed), ..deletion.clone() }));
                self.pods.set(uid, Some(&Rc::new(pod)));
            }
        } else if !pod.template.has_finalizers {
            self.delete_pod(uid, Some(0), Cause::User);
        } else if !pod.is_finished() {
            pod.set_phase(Phase::Failed, self.now);
            self.put_pod(pod);
        }
    }
}

fn event_reason(reason: &str) -> &'static str {
    let known = ["OutOfcpu", "OutOfmemory", "OutOfpods", "OutOfephemeral-storage", "NodeAffinity", "NodePorts"];
    known.into_iter().find(|known| *known == reason).unwrap_or("OutOfResource")
}
