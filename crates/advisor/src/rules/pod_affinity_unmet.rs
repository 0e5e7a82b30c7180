//! Finds required pod affinity that no single pod satisfies.
//!
//! Two required terms do not mean "beside this pod and beside that one": one pod has to match them all.

use schedlab_assist::Severity;
use schedlab_message::{message, names};
use schedlab_scheduler::plugins::inter_pod_affinity::meets_affinity;
use schedlab_scheduler::{PodTerm, Shape, TermKind};

use super::{Check, Rule};
use crate::fixes;
use crate::report::Report;
use crate::workload::{MOST_ITEMS, Workload, asks_for_generated_label};
use crate::world::World;

pub(super) const RULE: Rule = Rule {
    name: "pod-affinity-unmet",
    title: || message!("advice-affinity-title"),
    severity: Severity::Warning,
    check: Check::Workload(check),
};

fn check(world: &World, workload: &Workload, report: &mut Report) {
    let (pod, snapshot) = (&*workload.shape, world.cluster.snapshot());
    let required = pod.spec.pod_terms.iter().filter(|term| term.kind == TermKind::RequiredAffinity);
    let terms: Vec<&PodTerm> = required.take(MOST_ITEMS).collect();
    let Some(last) = terms.last().filter(|_| workload.needs_scheduling()) else { return };
    // The first pod of a group that is drawn to itself may go anywhere.
    if meets_affinity(pod, pod, snapshot) || terms.iter().any(|term| asks_for_generated_label(&term.selector)) {
        return;
    }
    let exists = |term: &PodTerm, test: &dyn Fn(&Shape) -> bool| {
        world.candidates(&term.selector).iter().any(|other| other.shapes().any(test))
    };
    if !world.is_whole || exists(last, &|other| meets_affinity(pod, other, snapshot)) {
        return;
    }
    let unmet = terms.iter().find(|term| !exists(term, &|other| snapshot.term_selects(term, pod, other)));
    match unmet {
        // Without nodes there is no cluster to look in, and the other pod is probably in another file.
        Some(_) if world.nodes.all.is_empty() => {}
        Some(term) => {
            let is_local = term.namespaces.is_empty() && term.namespace_selector.is_none();
            let selector = term.selector.to_string();
            let text = if is_local {
                message!("advice-affinity-no-pod", namespace = pod.namespace, selector)
            } else {
                message!("advice-affinity-no-pod-elsewhere", selector)
            };
            report.add(&workload.pointer_for(&term.field()), &[text]);
        }
        None => {
            let text = message!(
                "advice-affinity-split",
                selectors = names(terms.iter().map(|term| term.selector.to_string()))
            );
            report.add(&workload.pointer_for(&last.field()), &[text]).severity_if(true, Severity::Error);
            report.fix(message!("advice-affinity-fix"), &fixes::preferring(workload, last));
        }
    }
}
