//! Fixes that more than one rule offers.

use schedlab_api::{Effect, Labels, Object, Taint, Toleration, TolerationOperator, Value, json};
use schedlab_message::{message, names};
use schedlab_scheduler::plugins::taint_toleration;
use schedlab_scheduler::{NodeSpec, PREFERRED, PodTerm};

use crate::change::{Change, child, split};
use crate::nodes::is_passing;
use crate::report::Report;
use crate::workload::Workload;

pub(crate) const MAX_UNAVAILABLE: &str = "/spec/strategy/rollingUpdate/maxUnavailable";

/// Offers to tolerate the taint that keeps a workload off a node, if only one does.
pub(crate) fn tolerate(workload: &Workload, node: &NodeSpec, report: &mut Report) {
    let barriers: Vec<&Taint> =
        taint_toleration::blocking(workload.spec(), node).filter(|taint| !is_passing(&taint.key)).collect();
    let Some(Taint { key, value, effect }) = barriers.first().copied().cloned() else { return };
    if barriers.iter().any(|taint| taint.key != key || taint.value != value) {
        return;
    }
    // One key may be there with two effects, and a toleration without an effect covers both.
    let effect: Option<Effect> = (barriers.len() == 1).then_some(effect);
    let operator = if value.is_empty() { TolerationOperator::Exists } else { TolerationOperator::Equal };
    let toleration = Toleration { key, operator, value, effect, seconds: None };
    let taints = names(barriers.iter().map(ToString::to_string));
    let change = Change::Append(workload.pointer("tolerations"), toleration.to_value());
    report.fix(message!("advice-fix-tolerate", taints), &[change]);
}

/// The changes that turn the list of required terms that `term` is in into preferences.
pub(crate) fn preferring(workload: &Workload, term: &PodTerm) -> Vec<Change> {
    let pointer = workload.pointer_for(&term.field());
    let required = split(&pointer).0;
    let preferred = child(split(required).0, PREFERRED);
    let terms = workload.at(required).items().iter().map(|term| json!({"weight": 100, "podAffinityTerm": term}));
    if workload.at(&preferred).is_null() {
        vec![Change::Exchange(required.to_owned(), PREFERRED, terms.collect())]
    } else {
        let appended = terms.map(|term| Change::Append(preferred.clone(), term));
        appended.chain([Change::Remove(required.to_owned())]).collect()
    }
}

/// A label selector for the pods of a workload, with the labels that it asks for.
pub(crate) fn selector_for(workload: &Workload) -> Option<(Labels, Value)> {
    let own = Labels::from_value(workload.at("/spec/selector/matchLabels"));
    let labels = if own.is_empty() { workload.own_labels() } else { own };
    let selector = json!({"matchLabels": labels.to_value()});
    (!labels.is_empty()).then_some((labels, selector))
}
