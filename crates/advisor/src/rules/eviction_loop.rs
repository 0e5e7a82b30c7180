//! Finds a controller whose replacement pods can go to a node that will evict them.
//!
//! The scheduler ignores `tolerationSeconds`, so a timed toleration admits the replacement to the very node that its
//! predecessor had to leave. `nodeName` does the same with no toleration at all.

use schedlab_api::{Effect, Taint};
use schedlab_assist::Severity;
use schedlab_message::message;
use schedlab_scheduler::NodeSpec;

use super::{Check, Rule};
use crate::change::{Change, child};
use crate::fixes;
use crate::report::Report;
use crate::words::node_names;
use crate::workload::{Manner, Workload};
use crate::world::World;

pub(super) const RULE: Rule = Rule {
    name: "eviction-loop",
    title: || message!("advice-loop-title"),
    severity: Severity::Warning,
    check: Check::Workload(check),
};

fn check(world: &World, workload: &Workload, report: &mut Report) {
    if !matches!(workload.manner, Manner::Replicated | Manner::Daemon) {
        return;
    }
    let pod = workload.spec();
    let receives = |node: &NodeSpec| match workload.node_name() {
        Some(name) if workload.manner == Manner::Replicated => *name == *node.name,
        _ => world.nodes.admits(workload, node),
    };
    let evicts = |taint: &Taint| {
        taint.effect == Effect::NoExecute && pod.toleration_for(taint).is_none_or(|(_, first)| first.seconds.is_some())
    };
    // A node's timer is the shortest among its taints.
    let traps = world.nodes.taints().filter(|(taint, node)| evicts(taint) && receives(node));
    let seconds_for = |taint| pod.toleration_for(taint).and_then(|(_, first)| first.seconds);
    let Some((taint, node)) = traps.min_by_key(|(taint, _)| seconds_for(taint)) else { return };
    let Some(((position, _), seconds)) = pod.toleration_for(taint).zip(seconds_for(taint)) else {
        let text = [message!("advice-loop-node-name", node = node.name, taint = taint.to_string())];
        return fixes::tolerate(workload, node, report.add(&workload.pointer("nodeName"), &text));
    };
    let nodes = world.nodes.those(&|node| node.taints.contains(taint) && receives(node));
    let names = node_names(&nodes);
    let limit = child(&workload.pointer(&format!("tolerations/{position}")), "tolerationSeconds");
    report.add(&limit, &[message!("advice-loop", nodes = names, seconds = seconds.max(0))]);
    let fence = Taint { effect: Effect::NoSchedule, ..taint.clone() };
    let has_fence =
        |node: &&NodeSpec| node.taints.iter().any(|other| other.key == fence.key && other.effect == fence.effect);
    if workload.node_name().is_none() && pod.toleration_for(&fence).is_none() && !nodes.iter().any(has_fence) {
        report.run_on_nodes(
            message!("advice-loop-fix-fence", taint = fence.to_string(), nodes = names),
            "taint",
            &nodes,
            &fence.to_string(),
        );
    }
    // The fence fails its trial where the pods have nowhere else to go.
    if !workload.at(&limit).is_null() {
        report.fix(message!("advice-loop-fix-stay"), &[Change::Remove(limit)]).keep_as_last_resort();
    }
}
