//! Finds a toleration for dedicated nodes with nothing that draws the pod to them.
//!
//! A toleration is a permission. The scheduler is as happy to put the pod on an ordinary node.

use schedlab_api::{Effect, Taint};
use schedlab_assist::Severity;
use schedlab_message::message;
use schedlab_scheduler::{NodeSpec, TermKind};

use super::{Check, Rule};
use crate::change::{Change, child};
use crate::nodes::is_passing;
use crate::report::Report;
use crate::words::node_names;
use crate::workload::{Manner, Workload};
use crate::world::World;

pub(super) const RULE: Rule = Rule {
    name: "toleration-without-selector",
    title: || message!("advice-permitted-title"),
    severity: Severity::Info,
    check: Check::Placement(check),
};

fn check(world: &World, workload: &Workload, report: &mut Report) {
    let pod = workload.spec();
    // With any of these, the author has said where the pods should go.
    let is_steered = !pod.preferred_node_terms.is_empty()
        || !pod.spread.is_empty()
        || pod.pod_terms.iter().any(|term| term.kind != TermKind::PreferredAntiAffinity);
    if workload.manner == Manner::Daemon || is_steered {
        return;
    }
    for (pointer, toleration) in workload.own_tolerations() {
        if toleration.key.is_empty() || toleration.seconds.is_some() || is_passing(&toleration.key) {
            continue;
        }
        let dedicates = |taint: &Taint| taint.effect != Effect::PreferNoSchedule && toleration.tolerates(taint);
        let found = world.nodes.taints().find(|(taint, node)| dedicates(taint) && world.nodes.suits(workload, node));
        let Some((taint, _)) = found else { continue };
        let is_dedicated = |node: &NodeSpec| node.taints.iter().any(dedicates);
        let is_open = |node: &NodeSpec| node.taints.iter().all(|taint| taint.effect == Effect::PreferNoSchedule);
        let ordinary = world.nodes.those(&|node| is_open(node) && world.nodes.admits(workload, node));
        if ordinary.is_empty() {
            return;
        }
        let dedicated = world.nodes.those(&is_dedicated);
        let nodes = node_names(&dedicated);
        let text = message!("advice-permitted", nodes, others = node_names(&ordinary));
        match distinguishing_label(&dedicated, &ordinary, &taint.key) {
            Some((key, value)) => {
                let change = Change::Set(child(&workload.pointer("nodeSelector"), key), value.into());
                report
                    .add(&pointer, &[text])
                    .fix(message!("advice-permitted-fix-select", label = format!("{key}={value}")), &[change]);
            }
            None if dedicated.iter().all(|node| node.labels.get(&taint.key).is_none()) => {
                let label = format!("{}={}", taint.key, taint.value);
                report.add(&pointer, &[text, message!("advice-permitted-no-label", count = dedicated.len(), label)]);
                // This alone cures nothing. Its trial goes on to select the new label.
                report.run_on_nodes(message!("advice-permitted-fix-label", nodes, label), "label", &dedicated, &label);
            }
            None => _ = report.add(&pointer, &[text]),
        }
        return;
    }
}

/// A label that all the dedicated nodes have and no ordinary one does, best of all under the taint's own key.
fn distinguishing_label<'a>(
    dedicated: &[&'a NodeSpec],
    ordinary: &[&NodeSpec],
    taint_key: &str,
) -> Option<(&'a str, &'a str)> {
    let distinguishes = |(key, value): &(&str, &str)| {
        let has_it = |node: &&NodeSpec| node.labels.get(key) == Some(value);
        // A host's name or zone may set the nodes apart today, but only by accident.
        !key.starts_with("kubernetes.io/")
            && !key.starts_with("topology.")
            && dedicated.iter().all(has_it)
            && !ordinary.iter().any(has_it)
    };
    dedicated.first()?.labels.iter().filter(distinguishes).min_by_key(|(key, _)| *key != taint_key)
}
