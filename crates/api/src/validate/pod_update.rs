//! The few changes that a live pod accepts.

use super::affinity::REQUIRED;
use super::place::Place;
use crate::compact::BTreeSet;
use crate::{Object, Value};

const CONTAINER_LISTS: [&str; 2] = ["containers", "initContainers"];
const IMMUTABLE: &str = "pod updates may not change fields other than `spec.containers[*].image`,\
    `spec.initContainers[*].image`,`spec.activeDeadlineSeconds`,`spec.tolerations` (only additions to existing \
    tolerations),`spec.terminationGracePeriodSeconds` (allow it to be set to 1 if it was previously negative)";

pub(super) fn check(spec: &Place, old: &Value) {
    if let Some(list) =
        CONTAINER_LISTS.iter().find(|list| spec.value[**list].items().len() != old[**list].items().len())
    {
        return spec.get(list).forbidden("pod updates may not add or remove containers");
    }
    let deadline = spec.get("activeDeadlineSeconds");
    match (deadline.value.as_i64(), old["activeDeadlineSeconds"].as_i64()) {
        (Some(new), Some(old)) if new > old => return deadline.invalid("must be less than or equal to previous value"),
        (None, Some(_)) => deadline.invalid_value(&Value::Null, "must not update from a positive integer to nil value"),
        _ => {}
    }
    tolerations(&spec.get("tolerations"), &old["tolerations"]);
    gates(spec, old);
    let is_gated = !old["schedulingGates"].is_null();
    if is_gated {
        narrower_node_selection(spec, old);
    }
    let (new, old) = (immutable_part(spec.value, is_gated), immutable_part(old, is_gated));
    if new != old {
        // The server prints a diff of its own structs here. The name of the field says the same more plainly.
        spec.forbidden(&format!("{IMMUTABLE}\nThis update changes {}.", first_difference(&spec.holding(&new), &old)));
    }
}

pub(super) fn remove(holder: &mut Value, name: &str) {
    holder.as_object_mut().map(|fields| fields.remove(name));
}

fn tolerations(new: &Place, old: &Value) {
    let identity = |toleration: &Value| {
        let mut toleration = toleration.clone();
        remove(&mut toleration, "tolerationSeconds");
        toleration.to_string()
    };
    let kept: BTreeSet<String> = new.value.items().iter().map(identity).collect();
    if !old.items().iter().all(|toleration| kept.contains(&identity(toleration))) {
        new.forbidden("existing toleration can not be modified except its tolerationSeconds");
    }
}

fn gates(spec: &Place, old: &Value) {
    let known: BTreeSet<String> =
        old["schedulingGates"].items().iter().map(|gate| gate["name"].text().to_owned()).collect();
    for name in spec.each("schedulingGates").iter().map(|gate| gate.get("name")) {
        if !known.contains(name.text()) {
            name.forbidden(&format!("only deletion is allowed, but found new scheduling gate '{}'", name.text()));
        }
    }
}

/// While a pod is gated its choice of nodes may be narrowed, and its preferences changed at will.
fn narrower_node_selection(spec: &Place, old: &Value) {
    let selector = spec.get("nodeSelector");
    if old["nodeSelector"].entries().any(|(key, value)| selector.value[key] != *value) {
        selector.invalid_value(
            selector.value,
            "only additions to spec.nodeSelector are allowed (no mutations or deletions)",
        );
    }
    let terms = spec.get("affinity").get("nodeAffinity").get(REQUIRED).get("nodeSelectorTerms");
    let old_terms = old["affinity"]["nodeAffinity"][REQUIRED]["nodeSelectorTerms"].items();
    if !old_terms.is_empty() && terms.count() != old_terms.len() {
        return terms
            .invalid_value(terms.value, "no additions/deletions to non-empty NodeSelectorTerms list are allowed");
    }
    for (term, old_term) in terms.items().iter().zip(old_terms) {
        let was_empty = old_term.entries().next().is_none();
        let is_kept = |list: &&str| term.value[*list].items().starts_with(old_term[*list].items());
        if !["matchExpressions", "matchFields"].iter().all(is_kept) || was_empty && term.value != old_term {
            term.invalid("only additions are allowed (no mutations or deletions)");
        }
    }
}

fn immutable_part(spec: &Value, is_gated: bool) -> Value {
    let mut spec = spec.clone();
    for name in ["activeDeadlineSeconds", "schedulingGates", "tolerations"] {
        remove(&mut spec, name);
    }
    for list in CONTAINER_LISTS {
        for container in spec.get_mut(list).and_then(Value::as_array_mut).into_iter().flatten() {
            remove(container, "image");
        }
    }
    if is_gated {
        remove_node_selection(&mut spec);
    }
    spec
}

/// Takes the node selector and the node affinity out of a pod's spec.
pub(super) fn remove_node_selection(spec: &mut Value) {
    remove(spec, "nodeSelector");
    spec.get_mut("affinity").into_iter().for_each(|affinity| remove(affinity, "nodeAffinity"));
    if spec["affinity"].entries().next().is_none() {
        remove(spec, "affinity");
    }
}

/// The path of the first place at which two values differ.
fn first_difference(new: &Place, old: &Value) -> String {
    let mut names = new.value.entries().chain(old.entries()).map(|(name, _)| name);
    if let (true, Some(name)) = (new.is_set() && !old.is_null(), names.find(|name| new.value[*name] != old[*name])) {
        return first_difference(&new.get(name), &old[name]);
    }
    match new.value.items().iter().zip(old.items()).position(|(new, old)| new != old) {
        Some(index) => first_difference(&new.index(index), &old[index]),
        None => new.path.clone(),
    }
}
