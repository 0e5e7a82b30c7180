//! Finds a `topologyKey` that is a label of no node.
//!
//! A hard spread or required affinity then rejects every node. Anti-affinity and preferences do nothing, in silence.

use schedlab_api::names;
use schedlab_assist::Severity;
use schedlab_scheduler::TermKind;

use super::{Check, Rule};
use crate::change::{Change, child};
use crate::report::Report;
use crate::words::HOSTNAME;
use crate::workload::{MOST_ITEMS, Workload};
use crate::world::World;

pub(super) const RULE: Rule = Rule {
    name: "topology-key-missing",
    title: "Unknown topology key",
    severity: Severity::Warning,
    check: Check::Placement(check),
};

const WELL_KNOWN: [&str; 3] = [HOSTNAME, "topology.kubernetes.io/zone", "topology.kubernetes.io/region"];
const PENDING: &str = "new pods will stay Pending";

fn check(world: &World, workload: &Workload, report: &mut Report) {
    let pod = workload.spec();
    let mut examine = |holder: String, key: &str, outcome: &str| {
        if world.nodes.any(&|node| node.labels.get(key).is_some()) {
            return;
        }
        let pointer = child(&holder, "topologyKey");
        report.add(
            &pointer,
            format!("No node has the label `{key}`, so {outcome}. Label the nodes, or use a key that they have."),
        );
        report.severity_if(outcome == PENDING, Severity::Error);
        if let Some(meant) = meant_key(world, key) {
            report.fix(format!("Change to `{meant}`"), &[Change::Set(pointer, meant.into())]);
        }
    };
    for (index, constraint) in pod.spread.iter().enumerate().take(MOST_ITEMS) {
        let outcome =
            if constraint.is_hard { PENDING } else { "no `ScheduleAnyway` constraint of the pod will have any effect" };
        examine(workload.pointer(&format!("topologySpreadConstraints/{index}")), &constraint.topology_key, outcome);
    }
    for term in pod.pod_terms.iter().take(MOST_ITEMS) {
        let (inner, outcome) = match term.kind {
            TermKind::RequiredAffinity => ("", PENDING),
            TermKind::RequiredAntiAffinity => ("", "this term will keep no pods apart"),
            _ => ("/podAffinityTerm", "this preference will have no effect"),
        };
        examine(workload.pointer_for(&term.field()) + inner, &term.topology_key, outcome);
    }
}

/// The nodes' label that a key is a slip for, or a shorter or older name of.
fn meant_key<'a>(world: &World<'a>, key: &str) -> Option<&'a str> {
    let keys = || world.nodes.all.iter().flat_map(|node| node.labels.iter()).map(|(key, _)| key);
    let has_same_name = |known: &&str| WELL_KNOWN.contains(known) && known.rsplit('/').next() == key.rsplit('/').next();
    let sample = world.nodes.all.last()?.labels.iter().map(|(key, _)| key);
    keys().find(has_same_name).or_else(|| names::nearest(key, sample).filter(|_| !WELL_KNOWN.contains(&key)))
}
