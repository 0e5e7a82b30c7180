//! Node affinity, pod affinity and pod anti-affinity.

use super::metadata::{key_and_values, label_selector, set_operator};
use super::place::Place;
use crate::compact::BTreeSet;
use crate::{Object, names};

pub(super) const REQUIRED: &str = "requiredDuringSchedulingIgnoredDuringExecution";
pub(super) const PREFERRED: &str = "preferredDuringSchedulingIgnoredDuringExecution";

pub(super) fn check(affinity: &Place) {
    let node_affinity = affinity.get("nodeAffinity");
    node_affinity.optional(REQUIRED).inspect(node_selector);
    for preferred in node_affinity.each(PREFERRED) {
        weight(&preferred);
        node_term(&preferred.get("preference"), false);
    }
    for rules in ["podAffinity", "podAntiAffinity"].iter().filter_map(|name| affinity.optional(name)) {
        rules.each(REQUIRED).iter().for_each(pod_term);
        for preferred in rules.each(PREFERRED) {
            weight(&preferred);
            pod_term(&preferred.get("podAffinityTerm"));
        }
    }
}

/// Checks the terms of which a node must match one.
pub(super) fn node_selector(selector: &Place) {
    let terms = selector.get("nodeSelectorTerms");
    if terms.count() == 0 {
        terms.required("must have at least one node selector term");
    }
    terms.items().iter().for_each(|term| node_term(term, true));
}

fn weight(term: &Place) {
    let weight = term.get("weight");
    if !(1..=100).contains(&weight.int()) {
        weight.invalid("must be in the range 1-100");
    }
}

/// The server lets a preferred term compare with values that no label could have.
fn node_term(term: &Place, is_required: bool) {
    for requirement in term.each("matchExpressions") {
        let (operator, values) = (requirement.get("operator"), requirement.get("values"));
        if matches!(operator.text(), "Gt" | "Lt") {
            if values.count() != 1 {
                values.required("must be specified single value when `operator` is 'Lt' or 'Gt'");
            }
        } else if !set_operator(&requirement) {
            operator.invalid_choice(
                "not a valid selector operator",
                &["In", "NotIn", "Exists", "DoesNotExist", "Gt", "Lt"],
            );
        }
        if is_required { key_and_values(&requirement) } else { requirement.get("key").syntax(names::label_key) }
    }
    for requirement in term.each("matchFields") {
        let (key, operator, values) = (requirement.get("key"), requirement.get("operator"), requirement.get("values"));
        if !matches!(operator.text(), "In" | "NotIn") {
            operator.invalid_choice("not a valid selector operator", &["In", "NotIn"]);
        } else if values.count() != 1 {
            values.required("must be only one value when `operator` is 'In' or 'NotIn' for node field selector");
        }
        if key.text() == "metadata.name" {
            values.items().iter().for_each(|name| name.syntax(names::dns_subdomain));
        } else {
            key.invalid("not a valid field selector key");
        }
    }
}

fn pod_term(term: &Place) {
    label_selector(&term.get("labelSelector"));
    label_selector(&term.get("namespaceSelector"));
    for namespace in term.value["namespaces"].items() {
        term.get("namespace").syntax_of(namespace.text(), names::dns_label);
    }
    label_keys(term, "matchLabelKeys");
    label_keys(term, "mismatchLabelKeys");
    keys_not_in_selector(term);
    let mismatched: BTreeSet<String> = term.each("mismatchLabelKeys").iter().map(|key| key.text().to_owned()).collect();
    for key in term.each("matchLabelKeys").iter().filter(|key| mismatched.contains(key.text())) {
        key.invalid("exists in both matchLabelKeys and mismatchLabelKeys");
    }
    let topology_key = term.get("topologyKey");
    topology_key.non_empty("can not be empty");
    topology_key.syntax(names::label_key);
}

/// Checks `matchLabelKeys` or `mismatchLabelKeys` of an affinity term or a spread constraint.
pub(super) fn label_keys(term: &Place, name: &str) {
    match term.optional(name) {
        Some(keys) if !term.has("labelSelector") => {
            keys.forbidden("must not be specified when labelSelector is not set")
        }
        Some(keys) => keys.items().iter().for_each(|key| key.syntax(names::label_key)),
        None => {}
    }
}

/// Admission has added one expression for each of `matchLabelKeys`, so only a second mention is the author's.
pub(super) fn keys_not_in_selector(term: &Place) {
    let selector = &term.value["labelSelector"];
    let (mut mentioned, mut repeated) = (BTreeSet::new(), BTreeSet::new());
    for key in selector["matchExpressions"].items().iter().map(|expression| expression["key"].text()) {
        if !mentioned.insert(key.to_owned()) || !selector["matchLabels"][key].is_null() {
            repeated.insert(key.to_owned());
        }
    }
    for (index, key) in term.value["matchLabelKeys"].items().iter().enumerate() {
        if repeated.contains(key.text()) {
            term.index(index).invalid_value(key, "exists in both matchLabelKeys and labelSelector");
        }
    }
}
