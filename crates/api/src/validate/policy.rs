//! Disruption budgets, priority classes, runtime classes and limit ranges.

use std::collections::BTreeSet;

use serde_json::Value;

use super::place::Place;
use super::{metadata, pod, resources, toleration};
use crate::{Object, Quantity, names};

const HIGHEST_USER_PRIORITY: i64 = 1_000_000_000;

pub(super) fn disruption_budget(spec: &Place) {
    if spec.has("minAvailable") && spec.has("maxUnavailable") {
        spec.invalid("minAvailable and maxUnavailable cannot be both set");
    }
    for bound in ["minAvailable", "maxUnavailable"].map(|name| spec.get(name)) {
        bound.count_or_percentage();
        bound.at_most_100_percent();
    }
    metadata::label_selector(&spec.get("selector"));
    spec.optional_choice("unhealthyPodEvictionPolicy", &["AlwaysAllow", "IfHealthyBudget"]);
}

pub(super) fn priority_class(class: &Place) {
    let (name, value) = (class.value.name(), class.value["value"].int());
    let problem = match name {
        "system-cluster-critical" => system_class_problem(class.value, 2_000_000_000),
        "system-node-critical" => system_class_problem(class.value, 2_000_001_000),
        _ => name.starts_with("system-").then(|| format!("{name} is not a known system priority class")),
    };
    if let Some(problem) = problem {
        class.get("metadata").get("name").forbidden(&format!(
            "priority class names with 'system-' prefix are reserved for system use only. error: {problem}"
        ));
    } else if value > HIGHEST_USER_PRIORITY && !name.starts_with("system-") {
        class
            .get("value")
            .forbidden(&format!("maximum allowed value of a user defined priority is {HIGHEST_USER_PRIORITY}"));
    }
    pod::preemption_policy(class);
}

fn system_class_problem(class: &Value, value: i64) -> Option<String> {
    if class["value"] != value {
        return Some(format!("value of {} PriorityClass must be {value}", class.name()));
    }
    class["globalDefault"].flag().then(|| format!("globalDefault of {} PriorityClass must be false", class.name()))
}

pub(super) fn priority_class_update(class: &Place, old: &Value) {
    if class.value["value"] != old["value"] {
        class.get("value").forbidden("may not be changed in an update.");
    }
    class.get("preemptionPolicy").immutable(&old["preemptionPolicy"]);
}

pub(super) fn runtime_class(class: &Place) {
    class.get("handler").syntax(names::dns_label);
    resources::overhead(&class.get("overhead").holding(&class.value["overhead"]["podFixed"]));
    let scheduling = class.get("scheduling");
    scheduling.get("nodeSelector").labels();
    // The server names the list twice in these paths.
    let tolerations = scheduling.get("tolerations");
    tolerations.get("tolerations").holding(tolerations.value).items().iter().for_each(toleration::check);
}

pub(super) fn limit_range(spec: &Place) {
    let mut types = BTreeSet::new();
    for limit in spec.each("limits") {
        let limited = limit.get("type");
        let standard = ["Pod", "Container", "PersistentVolumeClaim"];
        if !standard.contains(&limited.text()) && !limited.text().contains('/') {
            limited.invalid_choice("must be a standard limit type or fully qualified", &standard);
        }
        limited.unique(&mut types);
        if limited.text() == "Pod" {
            for default in ["default", "defaultRequest"].iter().filter_map(|name| limit.optional(name)) {
                default.forbidden("may not be specified when `type` is 'Pod'");
            }
        }
        let in_order = |lower: (&str, &str), upper: (&str, &str), blamed: &str| {
            for (name, low) in limit.value[lower.0].entries() {
                let high = &limit.value[upper.0][name];
                if !high.is_null() && Quantity::from_value(low) > Quantity::from_value(high) {
                    let detail =
                        format!("{} value {} is greater than {} value {}", lower.1, low.text(), upper.1, high.text());
                    limit.get(blamed).key(name).invalid(&detail);
                }
            }
        };
        let (min, max, request) = (("min", "min"), ("max", "max"), ("defaultRequest", "default request"));
        in_order(min, max, "min");
        in_order(min, request, "defaultRequest");
        in_order(request, max, "defaultRequest");
        in_order(request, ("default", "default limit"), "defaultRequest");
        in_order(min, ("default", "default"), "default");
        in_order(("default", "default"), max, "default");
    }
}
