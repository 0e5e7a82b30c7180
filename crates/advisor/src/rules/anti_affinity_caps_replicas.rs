//! Finds more replicas than there are nodes or zones, when required anti-affinity gives each one to itself.
//!
//! The replicas that are left over wait for ever, however much room the nodes have.

use schedlab_api::compact::Sort;
use schedlab_assist::Severity;
use schedlab_message::message;
use schedlab_scheduler::{PodTerm, TermKind};

use super::{Check, Rule};
use crate::change::Change;
use crate::fixes;
use crate::report::Report;
use crate::words::domain;
use crate::workload::{MOST_ITEMS, Manner, Workload};
use crate::world::World;

pub(super) const RULE: Rule = Rule {
    name: "anti-affinity-caps-replicas",
    title: || message!("advice-caps-title"),
    severity: Severity::Error,
    check: Check::Placement(check),
};

fn check(world: &World, workload: &Workload, report: &mut Report) {
    let replicas = workload.replicas();
    if workload.manner != Manner::Replicated || replicas < 2 {
        return;
    }
    let Some((term, room)) = tightest_term(world, workload, &|_| true).filter(|(_, room)| replicas > *room) else {
        return;
    };
    let (domain, key) = (domain(&term.topology_key), &term.topology_key);
    let text = [
        message!("advice-replica-needs-domain", domain, key),
        message!("advice-usable-domains", domain, count = room),
        message!("advice-some-stay-pending", count = replicas - room, total = replicas),
    ];
    report.add(&workload.pointer_for(&term.field()), &text);
    report.fix(message!("advice-caps-fix"), &fixes::preferring(workload, term));
    report.fix(message!("advice-fix-replicas", count = room), &[Change::Set("/spec/replicas".to_owned(), room.into())]);
}

/// Of the wanted terms by which the replicas repel each other, the one that leaves room for the fewest, and how many.
pub(super) fn tightest_term<'a>(
    world: &World,
    workload: &'a Workload,
    is_wanted: &dyn Fn(&PodTerm) -> bool,
) -> Option<(&'a PodTerm, i64)> {
    let pod = &*workload.shape;
    let repels_itself = |term: &&PodTerm| {
        term.kind == TermKind::RequiredAntiAffinity
            && world.cluster.snapshot().term_selects(term, pod, pod)
            && !names_template_hash(workload, term, "mismatchLabelKeys")
    };
    let room = |term: &PodTerm| {
        let usable = world.nodes.those(&|node| world.nodes.suits(workload, node));
        // A node without the label is in no domain, and takes any number.
        let mut domains: Vec<&str> =
            usable.iter().map(|node| node.labels.get(&term.topology_key)).collect::<Option<_>>()?;
        domains.order();
        domains.dedup();
        Some(domains.len() as i64).filter(|room| *room > 0)
    };
    let terms = pod.spec.pod_terms.iter().take(MOST_ITEMS).filter(repels_itself).filter(|term| is_wanted(term));
    terms.filter_map(|term| Some((term, room(term)?))).min_by_key(|(_, room)| *room)
}

/// Whether one of a term's lists of label keys has the label that tells a Deployment's revisions apart.
pub(super) fn names_template_hash(workload: &Workload, term: &PodTerm, list: &str) -> bool {
    let keys = workload.at(&workload.pointer_for(&term.field()))[list].as_array();
    keys.is_some_and(|keys| keys.iter().any(|key| key == "pod-template-hash"))
}
