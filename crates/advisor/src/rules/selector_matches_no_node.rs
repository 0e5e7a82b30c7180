//! Finds a `nodeSelector` or required node affinity that no node satisfies.
//!
//! The pods wait, without an error from `kubectl apply`, until such a node appears.

use schedlab_api::taint::CONTROL_PLANE;
use schedlab_api::{Value, names};
use schedlab_assist::Severity;
use schedlab_message::message;
use schedlab_scheduler::plugins::node_affinity;

use super::old_master_key::MASTER;
use super::{Check, Rule};
use crate::change::{Change, child};
use crate::report::Report;
use crate::words::no_pod_runs;
use crate::workload::{Manner, Workload};
use crate::world::World;

pub(super) const RULE: Rule = Rule {
    name: "selector-matches-no-node",
    title: || message!("advice-no-node-title"),
    severity: Severity::Warning,
    check: Check::Placement(check),
};

fn check(world: &World, workload: &Workload, report: &mut Report) {
    let pod = workload.spec();
    if world.nodes.any(&|node| node_affinity::matches(pod, node)) {
        return;
    }
    let is_daemon = workload.manner == Manner::Daemon;
    let outcome = no_pod_runs(workload);
    let is_absent = |(key, value): &(&str, &str)| !world.nodes.any(&|node| node.labels.get(key) == Some(value));
    if let Some((key, value)) = pod.node_selector.iter().find(is_absent) {
        let pointer = child(&workload.pointer("nodeSelector"), key);
        report.add(
            &pointer,
            &[
                message!("advice-no-node-label", label = format!("{key}={value}")),
                outcome,
                message!("advice-no-node-relabel"),
            ],
        );
        let values = world.nodes.all.iter().filter_map(|node| node.labels.get(key));
        if key == MASTER && world.nodes.any(&|node| node.labels.get(CONTROL_PLANE) == Some("")) {
            report.fix(
                message!("advice-fix-change-to", value = "…/control-plane"),
                &[Change::Exchange(pointer, CONTROL_PLANE, "".into())],
            );
        } else if let Some(meant) = names::nearest(value, values).filter(|meant| is_slip(value, meant)) {
            report.fix(message!("advice-fix-change-to", value = meant), &[Change::Set(pointer, Value::from(meant))]);
        }
    } else {
        let reasons = world.nodes.all.iter().map(|node| (node, node_affinity::reasons(pod, node)));
        let Some((node, reasons)) = reasons.min_by_key(|(_, reasons)| reasons.len()) else { return };
        let Some(reason) = reasons.first() else { return };
        let pointer = workload.pointer_for(reason.field.as_deref().unwrap_or_default());
        report.add(
            &pointer,
            &[
                message!("advice-no-node"),
                outcome,
                message!("advice-no-node-closest", node = node.name),
                reason.text.clone(),
            ],
        );
    }
    // A DaemonSet for hardware that the cluster does not have yet is common, and harmless.
    report.severity_if(is_daemon, Severity::Info);
}

/// Names such as `zone-a` and `zone-b` are one letter apart on purpose.
fn is_slip(written: &str, meant: &str) -> bool {
    written.eq_ignore_ascii_case(meant)
        || (written.len() != meant.len() && !written.contains(|each: char| each.is_ascii_digit()))
}
