//! Finds a topology spread constraint whose `labelSelector` is missing, is empty or matches no pod.
//!
//! Every domain then counts as empty, the skew is always zero, and the pods may all land in one place.

use schedlab_assist::Severity;
use schedlab_message::message;
use schedlab_scheduler::plugins::pod_topology_spread::counts;

use super::{Check, Rule};
use crate::change::{Change, child};
use crate::fixes::selector_for;
use crate::report::Report;
use crate::words::domain;
use crate::workload::{MOST_ITEMS, Workload, asks_for_generated_label};
use crate::world::World;

pub(super) const RULE: Rule = Rule {
    name: "spread-selects-nothing",
    title: || message!("advice-spread-title"),
    severity: Severity::Warning,
    check: Check::Workload(check),
};

fn check(world: &World, workload: &Workload, report: &mut Report) {
    let pod = &*workload.shape;
    for (index, constraint) in pod.spec.spread.iter().enumerate().take(MOST_ITEMS) {
        let selector = &constraint.selector;
        let counts_some = |other: &&Workload| other.shapes().any(|shape| counts(selector, pod, shape));
        let is_narrowed = selector.is_everything() && !constraint.match_label_keys.is_empty();
        if counts_some(&workload) || is_narrowed || asks_for_generated_label(selector) {
            continue;
        }
        let cause = if selector.is_nothing() {
            message!("advice-spread-no-selector")
        } else if selector.is_everything() {
            message!("advice-spread-empty-selector")
        } else if world.candidates(selector).iter().any(counts_some) {
            continue;
        } else {
            message!("advice-spread-no-match", selector = selector.to_string())
        };
        let pointer = child(&workload.pointer(&format!("topologySpreadConstraints/{index}")), "labelSelector");
        let key = &constraint.topology_key;
        report.add(&pointer, &[cause, message!("advice-spread-outcome", domain = domain(key), key)]);
        if let Some((labels, selector)) = selector_for(workload) {
            report.fix(message!("advice-spread-fix", labels = labels.to_string()), &[Change::Set(pointer, selector)]);
        }
    }
}
