//! What the node lifecycle controller does as soon as a node changes: NoSchedule taints for its conditions and its
//! cordon, and the old spellings of two labels.
//!
//! Upstream: `doNodeProcessingPassWorker` in `pkg/controller/nodelifecycle/node_lifecycle_controller.go`.

use std::rc::Rc;

use schedlab_api::taint::{NOT_READY, UNREACHABLE, UNSCHEDULABLE};
use schedlab_api::{Object, Time, Value, json};
use schedlab_scheduler::Slot;

use super::{Controller, WatchedPods};
use crate::Node;
use crate::agenda::{Key, WorkQueue};
use crate::machine::{TWICE_SPELT_LABELS, copy_old_labels};
use crate::object::append;
use crate::store::{Change, Store};

/// The NoSchedule taint that each condition brings.
const CONDITION_TAINTS: [(&str, &str, &str); 6] = [
    ("MemoryPressure", "True", "node.kubernetes.io/memory-pressure"),
    ("DiskPressure", "True", "node.kubernetes.io/disk-pressure"),
    ("PIDPressure", "True", "node.kubernetes.io/pid-pressure"),
    ("Ready", "False", NOT_READY),
    ("Ready", "Unknown", UNREACHABLE),
    ("NetworkUnavailable", "True", "node.kubernetes.io/network-unavailable"),
];

/// Its keys are the slots of nodes.
#[derive(Clone, Default)]
pub(super) struct NodeConditionsController;

impl Controller for NodeConditionsController {
    fn watched_pods(&self) -> WatchedPods {
        WatchedPods::None
    }

    fn node_changed(&mut self, change: &Change<Node>, _: &Store, queue: &mut WorkQueue) {
        queue.add(change.subject().slot.index() as Key);
    }

    fn reconcile(&mut self, slot: Key, store: &mut Store, _: &mut WorkQueue) {
        let Some(stored) = store.nodes().at(Slot::from_index(slot as usize)) else { return };
        let mut node = Node::clone(stored);
        let earned = CONDITION_TAINTS.iter().filter(|(kind, status, _)| node.condition(kind) == *status);
        let wanted: Vec<_> = earned.map(|(.., key)| *key).chain(node.is_cordoned().then_some(UNSCHEDULABLE)).collect();
        let managed = |key: &str| key == UNSCHEDULABLE || CONDITION_TAINTS.iter().any(|(.., managed)| *managed == key);
        set_taints(&mut node, "NoSchedule", &managed, &wanted, store.now);
        let labels = stored.labels();
        let is_stale = |key: &&str| labels.get(key).is_some_and(|new| labels.get(&format!("beta.{key}")) != Some(new));
        if TWICE_SPELT_LABELS.iter().any(is_stale) {
            copy_old_labels(node.object_mut());
        }
        if !Rc::ptr_eq(&node.object, &stored.object) {
            store.put_node(node);
        }
    }

    fn keeps_up_with_clients(&self) -> bool {
        true
    }
}

/// Among the taints with this effect and one of the `managed` keys, leaves the node with exactly the `wanted` ones.
pub(super) fn set_taints(node: &mut Node, effect: &str, managed: &dyn Fn(&str) -> bool, wanted: &[&str], now: Time) {
    let current = node.object()["spec"]["taints"].items();
    let is_stale = |taint: &Value| {
        taint["effect"] == effect && managed(taint["key"].text()) && !wanted.contains(&taint["key"].text())
    };
    let is_missing = |key: &&&str| !current.iter().any(|taint| taint["effect"] == effect && taint["key"] == **key);
    if !current.iter().any(is_stale) && !wanted.iter().any(|key| is_missing(&key)) {
        return;
    }
    let mut taints: Value = current.iter().filter(|taint| !is_stale(taint)).cloned().collect();
    for key in wanted.iter().filter(is_missing) {
        append(&mut taints, json!({"key": key, "effect": effect, "timeAdded": now.timestamp()}));
    }
    let spec = &mut node.object_mut()["spec"];
    match spec.as_object_mut().filter(|_| taints.items().is_empty()) {
        Some(spec) => _ = spec.remove("taints"),
        None => spec["taints"] = taints,
    }
}
