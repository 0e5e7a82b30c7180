//! Finds a `topologyKey` that is a label of no node.
//!
//! A hard spread or required affinity then rejects every node. Anti-affinity and preferences do nothing, in silence.

use schedlab_api::names;
use schedlab_assist::Severity;
use schedlab_message::{Message, message};
use schedlab_scheduler::TermKind;

use super::{Check, Rule};
use crate::change::{Change, child};
use crate::report::Report;
use crate::words::HOSTNAME;
use crate::workload::{MOST_ITEMS, Workload};
use crate::world::World;

pub(super) const RULE: Rule = Rule {
    name: "topology-key-missing",
    title: || message!("advice-topology-title"),
    severity: Severity::Warning,
    check: Check::Placement(check),
};

const WELL_KNOWN: [&str; 3] = [HOSTNAME, "topology.kubernetes.io/zone", "topology.kubernetes.io/region"];

fn check(world: &World, workload: &Workload, report: &mut Report) {
    let pod = workload.spec();
    let mut examine = |holder: String, key: &str, blocks: bool, otherwise: fn(&str) -> Message| {
        if world.nodes.any(&|node| node.labels.get(key).is_some()) {
            return;
        }
        let pointer = child(&holder, "topologyKey");
        let text = if blocks { message!("advice-topology-blocks", key) } else { otherwise(key) };
        report.add(&pointer, &[text, message!("advice-topology-relabel")]).severity_if(blocks, Severity::Error);
        if let Some(meant) = meant_key(world, key) {
            report.fix(message!("advice-fix-change-to", value = meant), &[Change::Set(pointer, meant.into())]);
        }
    };
    for (index, constraint) in pod.spread.iter().enumerate().take(MOST_ITEMS) {
        let holder = workload.pointer(&format!("topologySpreadConstraints/{index}"));
        examine(holder, &constraint.topology_key, constraint.is_hard, |key| {
            message!("advice-topology-soft-spread", key)
        });
    }
    for term in pod.pod_terms.iter().take(MOST_ITEMS) {
        let (holder, key) = (workload.pointer_for(&term.field()), &term.topology_key);
        if matches!(term.kind, TermKind::RequiredAffinity | TermKind::RequiredAntiAffinity) {
            examine(holder, key, term.kind == TermKind::RequiredAffinity, |key| {
                message!("advice-topology-anti-affinity", key)
            });
        } else {
            examine(holder + "/podAffinityTerm", key, false, |key| message!("advice-topology-preference", key));
        }
    }
}

/// The nodes' label that a key is a slip for, or a shorter or older name of.
fn meant_key<'a>(world: &World<'a>, key: &str) -> Option<&'a str> {
    let keys = || world.nodes.all.iter().flat_map(|node| node.labels.iter()).map(|(key, _)| key);
    let has_same_name = |known: &&str| WELL_KNOWN.contains(known) && known.rsplit('/').next() == key.rsplit('/').next();
    let sample = world.nodes.all.last()?.labels.iter().map(|(key, _)| key);
    keys().find(has_same_name).or_else(|| names::nearest(key, sample).filter(|_| !WELL_KNOWN.contains(&key)))
}
