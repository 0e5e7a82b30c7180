//! Disruption budgets, priority classes, runtime classes and limit ranges.

use super::place::Place;
use super::{metadata, pod, resources, toleration};
use crate::compact::BTreeSet;
use crate::release::changes::api_server::{RUNTIME_CLASS_HANDLER_REQUIRED, RUNTIME_CLASS_TOLERATIONS_NAMED_ONCE};
use crate::resources::{is_huge_pages, is_pod_level};
use crate::{Object, Quantity, Value, names};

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
    let handler = class.get("handler");
    if !class.release.has(RUNTIME_CLASS_HANDLER_REQUIRED) || handler.non_empty("").is_some() {
        handler.syntax(names::dns_label);
    }
    resources::overhead(&class.get("overhead").holding(&class.value["overhead"]["podFixed"]));
    let scheduling = class.get("scheduling");
    scheduling.get("nodeSelector").labels();
    let tolerations = scheduling.get("tolerations");
    let is_named_once = class.release.has(RUNTIME_CLASS_TOLERATIONS_NAMED_ONCE);
    let reported =
        if is_named_once { tolerations.clone() } else { tolerations.get("tolerations").holding(tolerations.value) };
    reported.items().iter().for_each(toleration::of_runtime_class);
    let mut seen = BTreeSet::new();
    for toleration in tolerations.items() {
        if !seen.insert(["key", "operator", "value", "effect"].map(|field| toleration.value[field].text())) {
            toleration.duplicate(toleration.value);
        }
    }
}

pub(super) fn limit_range(spec: &Place) {
    let mut types = BTreeSet::new();
    for limit in spec.each("limits") {
        let limited = limit.get("type");
        let standard = ["Pod", "Container", "PersistentVolumeClaim"];
        if !names::label_key(limited.text()).is_empty() {
            limited.syntax(names::label_key);
        } else if !standard.contains(&limited.text()) && !limited.text().contains('/') {
            limited.invalid_choice("must be a standard limit type or fully qualified", &standard);
        }
        limited.unique(&mut types);
        let mut resources = BTreeSet::new();
        for list in ["max", "min", "default", "defaultRequest", "maxLimitRequestRatio"] {
            let amounts = limit.get(list);
            if limited.text() == "Pod" && list.starts_with("default") && amounts.value.entries().next().is_some() {
                amounts.forbidden("may not be specified when `type` is 'Pod'");
                continue;
            }
            for (resource, _) in amounts.value.entries() {
                limited_resource(resource, limited.text(), &amounts.key(resource));
                resources.insert(resource);
            }
        }
        let bounds_storage = ["min", "max"].iter().any(|bound| limit.get(bound).has("storage"));
        if limited.text() == "PersistentVolumeClaim" && !bounds_storage {
            limit
                .get("limits")
                .required("either minimum or maximum storage value is required, but neither was provided");
        }
        resources.iter().for_each(|resource| bounds_agree(&limit, resource));
    }
}

fn limited_resource(resource: &str, limited: &str, place: &Place) {
    place.syntax_of(resource, names::label_key);
    if resource.contains('/') || is_pod_level(resource) || resource == "ephemeral-storage" {
        return;
    }
    if !matches!(resource, "storage" | "requests.storage" | "pods") {
        place.invalid_value(&resource.into(), "must be a standard resource type or fully qualified");
    }
    if matches!(limited, "Pod" | "Container") {
        place.invalid_value(&resource.into(), "must be a standard resource for containers");
    }
}

/// Checks that some request and limit for a resource can meet all that one item of a LimitRange says about it.
fn bounds_agree(limit: &Place, resource: &str) {
    let amount = |list: &str| {
        let is_ignored = limit.value["type"] == "Pod" && list.starts_with("default");
        Quantity::from_value(&limit.value[list][resource]).filter(|_| !is_ignored)
    };
    let complain = |list: &str, shown: Quantity, detail: String| {
        limit.get(list).key(resource).invalid_value(&shown.to_string().into(), &detail);
    };
    let (min, max, request) = (("min", "min"), ("max", "max"), ("defaultRequest", "default request"));
    let default = ("default", "default");
    for ((lower, lower_name), (upper, upper_name), blamed, shown) in [
        (min, max, "min", "min"),
        (min, request, "defaultRequest", "defaultRequest"),
        (request, max, "defaultRequest", "defaultRequest"),
        (request, ("default", "default limit"), "defaultRequest", "defaultRequest"),
        (min, default, "default", "min"),
        (default, max, "default", "max"),
    ] {
        if let Some((low, high)) = amount(lower).zip(amount(upper)).filter(|(low, high)| low > high) {
            let detail = format!("{lower_name} value {low} is greater than {upper_name} value {high}");
            complain(blamed, if shown == lower { low } else { high }, detail);
        }
    }
    if let Some(ratio) = amount("maxLimitRequestRatio") {
        if ratio < Quantity::from_count(1) {
            complain("maxLimitRequestRatio", ratio, format!("ratio {ratio} is less than 1"));
        }
        let widest = amount("max").zip(amount("min")).map(|(max, min)| max.milli() as f64 / min.milli() as f64);
        if let Some(widest) = widest.filter(|widest| ratio.milli() as f64 / 1000.0 > *widest) {
            complain("maxLimitRequestRatio", ratio, format!("ratio {ratio} is greater than max/min = {widest:.6}"));
        }
    }
    let is_extended = resource.contains('/') && !resource.contains("kubernetes.io/");
    if let Some((default, request)) = amount("default").zip(amount("defaultRequest"))
        && (is_extended || is_huge_pages(resource))
        && default != request
    {
        let detail = format!("default value {default} must equal to defaultRequest value {request} in {resource}");
        complain("defaultRequest", request, detail);
    }
}
