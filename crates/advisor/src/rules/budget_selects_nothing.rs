//! Finds a PodDisruptionBudget whose selector matches no workload's pods.
//!
//! It looks like protection, and a drain goes straight past it.

use schedlab_api::Object;
use schedlab_assist::Severity;

use super::{Check, Rule};
use crate::change::Change;
use crate::fixes::selector_for;
use crate::report::Report;
use crate::workload::{Workload, asks_for_generated_label};
use crate::world::{Budget, World};

pub(super) const RULE: Rule = Rule {
    name: "budget-selects-nothing",
    title: "Budget protects nothing",
    severity: Severity::Warning,
    check: Check::Budget(check),
};

fn check(world: &World, budget: &Budget, report: &mut Report) {
    let selector = &budget.selector;
    if !world.is_whole || !world.selected_by(budget).is_empty() || asks_for_generated_label(selector) {
        return;
    }
    // A budget alone in its file, with no cluster, says nothing about what it would select.
    if world.nodes.all.is_empty() && world.workloads().next().is_none() && !selector.is_nothing() {
        return;
    }
    let cause = if selector.is_nothing() {
        "Without a `selector`, a budget selects no pods".to_owned()
    } else if selector.is_everything() {
        format!("The namespace `{}` has no pods", budget.namespace())
    } else {
        format!("No pod in the namespace `{}` matches `{selector}`", budget.namespace())
    };
    let matches = |other: &&Workload| !selector.is_everything() && selector.matches(&other.shape.labels);
    let elsewhere = world.candidates(selector).into_iter().find(matches);
    let hint =
        elsewhere.map(|other| format!(" `{}` matches, but is in `{}`.", other.subject.label(), other.shape.namespace));
    report.add(
        "/spec/selector",
        format!("{cause}, so this one will never hold back a drain.{}", hint.unwrap_or_default()),
    );
    let neighbours: Vec<_> = world.workloads().filter(|other| *other.shape.namespace == *budget.namespace()).collect();
    let is_meant = |other: &&&Workload| {
        let name = other.subject.object.name();
        neighbours.len() == 1 || [name, &format!("{name}-pdb")].contains(&budget.subject.object.name())
    };
    let meant = neighbours
        .iter()
        .find(is_meant)
        .filter(|other| elsewhere.is_none() && world.budgets_of(other).next().is_none());
    if let Some((other, (_, selector))) = meant.and_then(|other| Some((other, selector_for(other)?))) {
        report.fix(
            format!("Select the pods of `{}`", other.subject.label()),
            &[Change::Set("/spec/selector".to_owned(), selector)],
        );
    }
}
