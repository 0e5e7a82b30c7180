//! The kubelet's own check of each pod that comes to its node, whoever placed it there.
//!
//! Upstream: `pkg/kubelet/lifecycle/predicate.go`, and `Admit` in `pkg/kubelet/eviction/eviction_manager.go`.

use schedlab_api::{Effect, Object, Taint};
use schedlab_scheduler::plugins::node_affinity;
use schedlab_scheduler::{PodSpec, Resources};

use crate::pod::{Refusal, qos_class};
use crate::store::Store;
use crate::{Node, Pod, Pressure};

const OS_LABEL: &str = "kubernetes.io/os";

/// What the admitted pods of one node hold.
#[derive(Clone, Default)]
pub(super) struct Usage {
    requested: Resources,
    pods: i64,
}

// Wrapping keeps removal the exact inverse of addition, however absurd the amounts.
impl Usage {
    pub fn add(&mut self, pod: &PodSpec) {
        self.requested.combine(&pod.requests, i64::wrapping_add);
        self.pods += 1;
    }

    pub fn remove(&mut self, pod: &PodSpec) {
        self.requested.combine(&pod.requests, i64::wrapping_sub);
        self.pods -= 1;
    }
}

/// Why the node's kubelet turns the pod away, if it does.
pub(super) fn refusal(pod: &Pod, node: &Node, usage: &Usage, store: &Store) -> Option<Refusal> {
    let predicate = |name, why: &str| Some(refuse(name, &format!("Predicate {name} failed: {why}")));
    let (spec, os) = (pod.spec(), || node.labels().get(OS_LABEL).unwrap_or("linux"));
    if let Some(refusal) = pressure(pod, node) {
        Some(refusal)
    } else if pod.labels().get(OS_LABEL).is_some_and(|wanted| wanted != os()) {
        let why = "Failed to admit pod as the `kubernetes.io/os` label doesn't match node label";
        Some(refuse("PodOSSelectorNodeLabelDoesNotMatch", why))
    } else if spec.json.get("os").is_some_and(|wanted| wanted["name"].text() != os()) {
        Some(refuse("PodOSNotSupported", "Failed to admit pod as the OS field doesn't match node OS"))
    } else if let Some(refusal) = shortage(spec, node, usage) {
        Some(refusal)
    } else if !node_affinity::matches(spec, node.spec()) {
        predicate("NodeAffinity", "node(s) didn't match Pod's node affinity/selector")
    } else if has_port_clash(spec, node, store) {
        predicate("NodePorts", "node(s) didn't have free ports for the requested pod ports")
    } else if !pod.is_mirror() && node.evicting_taints().any(|taint| spec.toleration_for(taint).is_none()) {
        predicate("TaintToleration", "node(s) had taints that the pod didn't tolerate")
    } else {
        None
    }
}

fn refuse(reason: &'static str, why: &str) -> Refusal {
    Refusal { reason: reason.to_owned(), event_reason: reason, message: format!("Pod was rejected: {why}") }
}

/// Short of disk, a kubelet admits only critical pods. Short of memory alone, it turns away only BestEffort ones.
fn pressure(pod: &Pod, node: &Node) -> Option<Refusal> {
    let tolerates_memory_pressure = || {
        let key = "node.kubernetes.io/memory-pressure".to_owned();
        pod.spec().toleration_for(&Taint { key, value: String::new(), effect: Effect::NoSchedule }).is_some()
    };
    let is_admitted = match node.machine.pressures {
        [false, false] => true,
        [true, false] => qos_class(pod.spec_json()) != "BestEffort" || tolerates_memory_pressure(),
        [_, true] => false,
    };
    if is_admitted || pod.is_critical() {
        return None;
    }
    let present = Pressure::ALL.into_iter().filter(|pressure| node.machine.pressures[*pressure as usize]);
    let conditions: Vec<_> = present.map(Pressure::condition).collect();
    Some(refuse("Evicted", &format!("The node had condition: [{}]. ", conditions.join(" "))))
}

fn shortage(pod: &PodSpec, node: &Node, usage: &Usage) -> Option<Refusal> {
    let has = &node.spec().allocatable;
    // An extended resource that the node does not list at all is no concern of the kubelet's. One listed as 0 is.
    let is_managed = |name: &str| !name.contains('/') || has.others.iter().any(|(listed, _)| listed == name);
    let requests = pod.requests.iter().filter(|(name, asked)| *asked > 0 && is_managed(name));
    let demands = requests.map(|(name, asked)| (name, asked, usage.requested.get(name), has.get(name)));
    let mut demands = [("pods", 1, usage.pods, node.spec().max_pods)].into_iter().chain(demands);
    let (resource, asked, used, capacity) =
        demands.find(|(_, asked, used, capacity)| *asked > capacity.saturating_sub(*used))?;
    let reason = format!("OutOf{resource}");
    let standard = ["OutOfcpu", "OutOfmemory", "OutOfpods", "OutOfephemeral-storage"];
    let event_reason = standard.into_iter().find(|known| *known == reason).unwrap_or("OutOfResource");
    let why =
        format!("Node didn't have enough resource: {resource}, requested: {asked}, used: {used}, capacity: {capacity}");
    Some(Refusal { reason, ..refuse(event_reason, &why) })
}

fn has_port_clash(pod: &PodSpec, node: &Node, store: &Store) -> bool {
    pod.host_ports.iter().any(|port| {
        let admitted = store.pods().on(node.slot).filter(|other| super::holds(other).is_some());
        admitted.flat_map(|other| &other.spec().host_ports).any(|taken| taken.clashes_with(port))
    })
}
