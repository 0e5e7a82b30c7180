//! Finds a selector whose every node has a taint that the pod does not tolerate.
//!
//! Selecting a node does not tolerate its taints, so the two rules together leave the pod nowhere to go.

use schedlab_assist::Severity;
use schedlab_message::message;
use schedlab_scheduler::plugins::node_affinity;

use super::{Check, Rule, old_master_key, toleration_near_miss};
use crate::fixes;
use crate::nodes::{barrier, permits};
use crate::report::Report;
use crate::words::{no_pod_runs, node_names};
use crate::workload::Workload;
use crate::world::World;

pub(super) const RULE: Rule = Rule {
    name: "selected-nodes-tainted",
    title: || message!("advice-tainted-title"),
    severity: Severity::Error,
    check: Check::Placement(check),
};

fn check(world: &World, workload: &Workload, report: &mut Report) {
    let pod = workload.spec();
    let has_selector = !pod.node_selector.is_empty() || pod.required_node_terms.is_some();
    if !has_selector || report.has(&toleration_near_miss::RULE) || world.nodes.any(&|node| permits(pod, node)) {
        return;
    }
    let selected = world.nodes.those(&|node| node_affinity::matches(pod, node));
    let Some((node, taint)) = selected.first().and_then(|node| Some((node, barrier(pod, node)?))) else { return };
    let cause =
        message!("advice-tainted", count = selected.len(), nodes = node_names(&selected), taint = taint.to_string());
    let pointer = workload.pointer(if pod.node_selector.is_empty() { "affinity/nodeAffinity" } else { "nodeSelector" });
    report.add(&pointer, &[cause, no_pod_runs(workload)]);
    if !report.has(&old_master_key::RULE) {
        fixes::tolerate(workload, node, report);
    }
}
