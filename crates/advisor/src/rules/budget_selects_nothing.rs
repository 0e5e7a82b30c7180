//! Finds a PodDisruptionBudget whose selector matches no workload's pods.
//!
//! It looks like protection, and a drain goes straight past it.

use schedlab_api::Object;
use schedlab_assist::Severity;
use schedlab_message::message;

use super::{Check, Rule};
use crate::change::Change;
use crate::fixes::selector_for;
use crate::report::Report;
use crate::workload::{Workload, asks_for_generated_label};
use crate::world::{Budget, World};

pub(super) const RULE: Rule = Rule {
    name: "budget-selects-nothing",
    title: || message!("advice-idle-title"),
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
    let namespace = budget.namespace();
    let mut text = vec![if selector.is_nothing() {
        message!("advice-idle-no-selector")
    } else if selector.is_everything() {
        message!("advice-idle-no-pods", namespace)
    } else {
        message!("advice-idle-no-match", namespace, selector = selector.to_string())
    }];
    let matches = |other: &&Workload| !selector.is_everything() && selector.matches(&other.shape.labels);
    let elsewhere = world.candidates(selector).into_iter().find(matches);
    text.extend(elsewhere.map(|other| {
        message!("advice-idle-elsewhere", workload = other.subject.label(), namespace = other.shape.namespace)
    }));
    report.add("/spec/selector", &text);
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
            message!("advice-idle-fix", workload = other.subject.label()),
            &[Change::Set("/spec/selector".to_owned(), selector)],
        );
    }
}
