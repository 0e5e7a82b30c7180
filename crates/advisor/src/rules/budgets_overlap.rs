//! Finds two PodDisruptionBudgets that select the same pod.
//!
//! The eviction API does not combine them. It refuses with an internal error, whatever each would allow.

use schedlab_api::Object;
use schedlab_assist::Severity;
use schedlab_message::message;

use super::{Check, Rule};
use crate::report::Report;
use crate::world::{Budget, World};

pub(super) const RULE: Rule = Rule {
    name: "budgets-overlap",
    title: || message!("advice-overlap-title"),
    severity: Severity::Error,
    check: Check::Budget(check),
};

fn check(world: &World, budget: &Budget, report: &mut Report) {
    for workload in world.selected_by(budget) {
        let shares_pod = |other: &&Budget| {
            workload
                .shapes()
                .any(|shape| budget.selector.matches(&shape.labels) && other.selector.matches(&shape.labels))
        };
        // A pair is reported once, on the later of the two.
        let mut earlier = world.budgets_of(workload).take_while(|other| !std::ptr::eq(*other, budget));
        let name = budget.subject.object.name();
        if let Some(other) = earlier.find(|other| other.subject.object.name() != name && shares_pod(other)) {
            let text =
                message!("advice-overlap", budget = other.subject.object.name(), workload = workload.subject.label());
            report.add("/spec/selector", &[text]);
            return;
        }
    }
}
