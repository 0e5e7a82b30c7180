//! Topology spread constraints.

use super::affinity::{keys_not_in_selector, label_keys};
use super::metadata::label_selector;
use super::place::Place;
use crate::compact::BTreeSet;
use crate::{Gate, Object};

pub(super) fn check(constraints: &[Place]) {
    let pair = |constraint: &Place| {
        format!("{{{}, {}}}", constraint.get("topologyKey").text(), constraint.get("whenUnsatisfiable").text())
    };
    // Of two alike, the server blames the earlier.
    let mut later = BTreeSet::new();
    let is_repeated: Vec<bool> = constraints.iter().rev().map(|constraint| !later.insert(pair(constraint))).collect();
    for (constraint, &is_repeated) in constraints.iter().zip(is_repeated.iter().rev()) {
        positive(&constraint.get("maxSkew"));
        constraint.get("topologyKey").non_empty("can not be empty");
        let action = constraint.get("whenUnsatisfiable");
        action.one_of(&["DoNotSchedule", "ScheduleAnyway"]);
        if is_repeated {
            constraint.get("{topologyKey, whenUnsatisfiable}").duplicate(&pair(constraint).into());
        }
        if let Some(minimum) = constraint.optional("minDomains") {
            positive(&minimum);
            if action.text() != "DoNotSchedule" {
                minimum.invalid(&format!(
                    "can only use minDomains if whenUnsatisfiable=DoNotSchedule, not {}",
                    action.text()
                ));
            }
        }
        constraint.optional_choice("nodeAffinityPolicy", &["Honor", "Ignore"]);
        constraint.optional_choice("nodeTaintsPolicy", &["Honor", "Ignore"]);
        label_keys(constraint, "matchLabelKeys");
        if constraint.release.is_on(Gate::MatchLabelKeysInPodTopologySpreadSelectorMerge) {
            keys_not_in_selector(constraint);
        } else {
            keys_not_in_unmerged_selector(constraint);
        }
        label_selector(&constraint.get("labelSelector"));
    }
}

fn keys_not_in_unmerged_selector(constraint: &Place) {
    let selector = &constraint.value["labelSelector"];
    let in_expressions = selector["matchExpressions"].items().iter().map(|expression| expression["key"].text());
    let mentioned: BTreeSet<&str> = in_expressions.collect();
    for key in constraint.each("matchLabelKeys") {
        if mentioned.contains(key.text()) || !selector["matchLabels"][key.text()].is_null() {
            key.invalid("exists in both matchLabelKeys and labelSelector");
        }
    }
}

fn positive(number: &Place) {
    if number.int() <= 0 {
        number.invalid("must be greater than zero");
    }
}
