//! Finds a DaemonSet's pod that is Pending because other pods have filled its node.
//!
//! A daemon has no claim on its node, and can go to no other. Only a higher priority makes room for it.

use schedlab_assist::Severity;
use schedlab_cluster::Pod;
use schedlab_message::message;
use schedlab_scheduler::plugins::{node_affinity, node_resources_fit};

use super::{Check, Rule};
use crate::change::Change;
use crate::report::Report;
use crate::words::node_names;
use crate::workload::{Manner, Workload};
use crate::world::World;

pub(super) const RULE: Rule = Rule {
    name: "daemon-pod-starves",
    title: || message!("advice-daemon-title"),
    severity: Severity::Warning,
    check: Check::Placement(check),
};

const CRITICAL: &str = "system-node-critical";

fn check(world: &World, workload: &Workload, report: &mut Report) {
    if workload.manner != Manner::Daemon || workload.spec().json["priorityClassName"] == CRITICAL {
        return;
    }
    let full_node = |pod: &&Pod| {
        pod.failure().filter(|failure| {
            failure.plugins.contains(&node_resources_fit::PLUGIN) && pod.nominated_node().is_none()
        })?;
        let node = world.cluster.node(node_affinity::named_nodes(pod.spec())?.first()?)?.spec();
        world.nodes.lack(workload.spec(), node).is_none().then_some(node)
    };
    let full: Vec<_> = workload.pods.iter().filter_map(full_node).collect();
    if full.is_empty() {
        return;
    }
    let text = message!("advice-daemon", nodes = node_names(&full));
    let change = Change::Set(workload.pointer("priorityClassName"), CRITICAL.into());
    report.add("/spec/template/spec", &[text]).fix(message!("advice-daemon-fix", class = CRITICAL), &[change]);
}
