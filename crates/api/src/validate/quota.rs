//! ResourceQuotas.
//!
//! Upstream: `ValidateResourceQuota` and its neighbours in `pkg/apis/core/validation/validation.go`.

use super::place::Place;
use crate::resources::{is_extended, is_huge_pages};
use crate::{Object, Quantity, Value, names};

const COUNTS: &str = "pods resourcequotas services replicationcontrollers secrets configmaps persistentvolumeclaims \
    services.nodeports services.loadbalancers";
const COMPUTE: &str = "cpu memory requests.cpu requests.memory limits.cpu limits.memory";
const STORAGE: &str = "ephemeral-storage requests.ephemeral-storage limits.ephemeral-storage requests.storage";

/// The first five take no values.
const SCOPES: [&str; 7] = [
    "BestEffort",
    "NotBestEffort",
    "Terminating",
    "NotTerminating",
    "CrossNamespacePodAffinity",
    "PriorityClass",
    "VolumeAttributesClass",
];

fn is_among(names: &str, name: &str) -> bool {
    names.split(' ').any(|known| known == name)
}

fn is_standard(resource: &str) -> bool {
    [COUNTS, COMPUTE, STORAGE].iter().any(|names| is_among(names, resource))
        || is_huge_pages(resource.trim_start_matches("requests."))
}

pub(super) fn spec(spec: &Place) {
    let hard = spec.get("hard");
    hard.value.entries().for_each(|(resource, _)| limit(resource, &hard.key(resource)));
    let scopes = spec.get("scopes");
    for scope in scopes.value.items().iter().map(Value::text) {
        if !SCOPES.contains(&scope) {
            scopes.invalid("unsupported scope");
        }
        suits_resources(scope, hard.value, &scopes);
    }
    conflicts(&Vec::from_iter(scopes.value.items()), &scopes);
    let selector = spec.get("scopeSelector");
    let list = selector.get("matchExpressions");
    for expression in list.value.items() {
        requirement(&list.holding(expression));
        suits_resources(expression["scopeName"].text(), hard.value, &list.holding(selector.value));
    }
    let selected = Vec::from_iter(list.value.items().iter().map(|expression| &expression["scopeName"]));
    conflicts(&selected, &list.holding(scopes.value));
}

fn limit(resource: &str, limit: &Place) {
    limit.syntax_of(resource, names::label_key);
    if !resource.contains('/') && !is_standard(resource) {
        if resource != "storage" && names::label_key(resource).is_empty() {
            limit.invalid_value(&resource.into(), "must be a standard resource type or fully qualified");
        }
        limit.invalid_value(&resource.into(), "must be a standard resource for quota");
    }
    let amount = Quantity::from_value(limit.value).unwrap_or_default();
    if amount < Quantity::default() {
        limit.invalid("must be greater than or equal to 0");
    }
    if (is_among(COUNTS, resource) || is_extended(resource)) && amount.milli() % 1000 != 0 {
        limit.invalid("must be an integer");
    }
}

fn suits_resources(scope: &str, hard: &Value, blamed: &Place) {
    let suits = |resource: &str| match scope {
        "BestEffort" => resource == "pods",
        "VolumeAttributesClass" => matches!(resource, "persistentvolumeclaims" | "requests.storage"),
        _ => !SCOPES.contains(&scope) || resource == "pods" || is_among(COMPUTE, resource),
    };
    if hard.entries().any(|(resource, _)| is_standard(resource) && !suits(resource)) {
        blamed.invalid("unsupported scope applied to resource");
    }
}

fn conflicts(scopes: &[&Value], blamed: &Place) {
    let has = |wanted: &&str| scopes.iter().any(|scope| scope.text() == *wanted);
    if SCOPES[..4].chunks(2).any(|opposites| opposites.iter().all(has)) {
        blamed.invalid_value(blamed.value, "conflicting scopes");
    }
}

fn requirement(requirement: &Place) {
    let [scope, operator, values] = ["scopeName", "operator", "values"].map(|name| requirement.get(name));
    if !SCOPES.contains(&scope.text()) {
        scope.invalid_choice("unsupported scope", &SCOPES);
    }
    if SCOPES[..5].contains(&scope.text()) && operator.text() != "Exists" {
        operator.invalid(
            "must be 'Exists' when scope is any of ResourceQuotaScopeTerminating, ResourceQuotaScopeNotTerminating, \
             ResourceQuotaScopeBestEffort, ResourceQuotaScopeNotBestEffort or \
             ResourceQuotaScopeCrossNamespacePodAffinity",
        );
    }
    match (operator.text(), values.count()) {
        ("In" | "NotIn", 0) => {
            values.required("must be at least one value when `operator` is 'In' or 'NotIn' for scope selector");
        }
        ("Exists" | "DoesNotExist", 1..) => {
            values.invalid("must be no value when `operator` is 'Exist' or 'DoesNotExist' for scope selector");
        }
        ("In" | "NotIn" | "Exists" | "DoesNotExist", _) => {}
        _ => operator.invalid("not a valid selector operator"),
    }
}

pub(super) fn update(spec: &Place, old: &Value) {
    let (scopes, old) = (spec.value["scopes"].items(), old["scopes"].items());
    if scopes.iter().chain(old).any(|scope| scopes.contains(scope) != old.contains(scope)) {
        spec.get("scopes").invalid_value(&spec.value["scopes"], "field is immutable");
    }
}
