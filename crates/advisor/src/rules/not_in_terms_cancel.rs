//! Finds terms of required node affinity that differ only in the values of one `NotIn`.
//!
//! Terms are alternatives. A node that one term excludes passes the other, so neither excludes anything.

use schedlab_api::{Operator, Requirement};
use schedlab_assist::Severity;
use schedlab_message::message;
use schedlab_scheduler::{NodeTerm, REQUIRED};

use super::{Check, Rule};
use crate::change::Change;
use crate::report::Report;
use crate::workload::{MOST_ITEMS, Workload};
use crate::world::World;

pub(super) const RULE: Rule = Rule {
    name: "not-in-terms-cancel",
    title: || message!("advice-not-in-title"),
    severity: Severity::Warning,
    check: Check::Workload(check),
};

fn check(_: &World, workload: &Workload, report: &mut Report) {
    let terms = workload.spec().required_node_terms.as_deref().unwrap_or_default();
    let terms = &terms[..terms.len().min(MOST_ITEMS)];
    let list = workload.pointer(&format!("affinity/nodeAffinity/{REQUIRED}/nodeSelectorTerms"));
    for (first, term) in terms.iter().enumerate() {
        for (position, own) in term.expressions.iter().enumerate().take(MOST_ITEMS) {
            let twins: Vec<_> = (terms.iter().enumerate().skip(first + 1))
                .filter_map(|(index, other)| Some((index, counterpart(term, own, other)?)))
                .collect();
            let Some((second, other)) = twins.first() else { continue };
            let only_in = |one: &Requirement, other: &Requirement| {
                one.values.iter().find(|value| !other.values.contains(value)).cloned()
            };
            let Some(value) = only_in(own, other).or_else(|| only_in(other, own)) else { continue };
            report
                .add(&format!("{list}/{second}"), &[message!("advice-not-in", label = format!("{}={value}", own.key))]);
            let values = format!("{list}/{first}/matchExpressions/{position}/values");
            let (mut excluded, mut changes) = (own.values.clone(), Vec::new());
            for value in twins.iter().flat_map(|(_, other)| &other.values) {
                if !excluded.contains(value) {
                    excluded.push(value.clone());
                    changes.push(Change::Append(values.clone(), value.as_str().into()));
                }
            }
            changes.extend(twins.iter().rev().map(|(index, _)| Change::Remove(format!("{list}/{index}"))));
            report.fix(message!("advice-not-in-fix"), &changes);
            return;
        }
    }
}

/// The `NotIn` that stands in `other` where `own` does in `term`, if the two terms are otherwise the same.
fn counterpart<'a>(term: &NodeTerm, own: &Requirement, other: &'a NodeTerm) -> Option<&'a Requirement> {
    let excludes =
        |each: &Requirement| each.operator == Operator::NotIn && each.key == own.key && each.values.len() <= MOST_ITEMS;
    let is_comparable =
        excludes(own) && term.fields == other.fields && term.expressions.len() == other.expressions.len();
    let twin = other.expressions.iter().take(MOST_ITEMS).find(|each| is_comparable && excludes(each))?;
    let rest = term.expressions.iter().filter(|each| *each != own);
    rest.eq(other.expressions.iter().filter(|each| *each != twin)).then_some(twin)
}
