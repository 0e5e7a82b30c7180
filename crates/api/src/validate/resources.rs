//! Requests and limits.

use super::place::Place;
use crate::resources::{self, container_totals, is_huge_pages, is_pod_level};
use crate::{Object, Quantity, Value, names};

/// Kubernetes defines it, and does not leave it to a device plugin or an operator.
fn is_native(name: &str) -> bool {
    !name.contains('/') || name.contains("kubernetes.io/")
}

fn is_for_containers(name: &str) -> bool {
    is_pod_level(name) || name == "ephemeral-storage"
}

/// Checks the name of a resource in any list, and returns whether it is valid.
fn name(name: &str, place: &Place) -> bool {
    place.syntax_of(name, names::label_key);
    let is_well_formed = names::label_key(name).is_empty();
    let plain = name.strip_prefix("requests.").or(name.strip_prefix("limits.")).unwrap_or(name);
    let is_standard =
        is_for_containers(plain) || matches!(plain, "pods" | "storage" | "services" | "secrets" | "configmaps");
    if is_well_formed && !name.contains('/') && !is_standard {
        place.invalid_value(&name.into(), "must be a standard resource type or fully qualified");
    }
    is_well_formed && (is_standard || name.contains('/'))
}

fn container_name(resource: &str, place: &Place) {
    let is_well_formed = name(resource, place);
    if !resource.contains('/') && !is_for_containers(resource) {
        let known = ["cpu", "memory", "ephemeral-storage"];
        place.holding(&resource.into()).invalid_choice("must be a standard resource for containers", &known);
    } else if !is_native(resource) && (!is_well_formed || resource.starts_with("requests.")) {
        place.invalid_value(&resource.into(), "doesn't follow extended resource name standard");
    }
}

fn pod_level_name(resource: &str, place: &Place) {
    if name(resource, place) && !is_pod_level(resource) {
        place.holding(&resource.into()).one_of(&["cpu", "hugepages-", "memory"]);
    }
}

pub(super) fn amount(name: &str, amount: &Place) {
    let quantity = Quantity::from_value(amount.value).unwrap_or_default();
    if quantity < Quantity::default() {
        amount.invalid("must be greater than or equal to 0");
    }
    if (name == "pods" || !is_native(name)) && quantity.milli() % 1000 != 0 && quantity.milli() != i64::MAX {
        amount.invalid("must be an integer");
    }
}

/// Checks the `resources` of a container.
pub(super) fn of_container(requirements: &Place) {
    check(requirements, container_name);
}

/// Checks a pod's overhead, which the server treats as limits.
pub(super) fn overhead(overhead: &Place) {
    list(&overhead.get("limits").holding(overhead.value), container_name);
}

fn list(amounts: &Place, check_name: fn(&str, &Place)) {
    for (name, _) in amounts.value.entries() {
        let entry = amounts.key(name);
        check_name(name, &entry);
        amount(name, &entry);
        if let Some(page) = name.strip_prefix("hugepages-") {
            let page_size = Quantity::parse(page).map_or(0, Quantity::value);
            if page_size <= 0 || resources::amount(amounts.value, name).value() % page_size != 0 {
                entry.invalid(&format!("{} is not positive integer multiple of {name}", entry.text()));
            }
        }
    }
}

fn check(requirements: &Place, check_name: fn(&str, &Place)) {
    let (limits, requests) = (requirements.get("limits"), requirements.get("requests"));
    list(&limits, check_name);
    list(&requests, check_name);
    for (name, request) in requests.value.entries() {
        let can_overcommit = is_native(name) && !is_huge_pages(name);
        let requested = resources::amount(requests.value, name);
        match Quantity::from_value(&limits.value[name]) {
            Some(limit) if !can_overcommit && requested != limit => {
                requests.invalid_value(request, &format!("must be equal to {name} limit of {limit}"));
            }
            Some(limit) if requested > limit => {
                requests.invalid_value(request, &format!("must be less than or equal to {name} limit of {limit}"));
            }
            None if !can_overcommit => limits.required("Limit must be set for non overcommitable resources"),
            _ => {}
        }
    }
    let names = || limits.value.entries().chain(requests.value.entries()).map(|(name, _)| name);
    if names().any(|name| is_huge_pages(name)) && !names().any(|name| name == "cpu" || name == "memory") {
        requirements.forbidden("HugePages require cpu or memory");
    }
}

/// Checks the `resources` of a whole pod, which must cover its containers'.
pub(super) fn of_pod(spec: &Place) {
    let Some(requirements) = spec.optional("resources") else { return };
    if let Some(claims) = requirements.optional("claims") {
        claims.forbidden("claims may not be set for Resources at pod-level");
    }
    check(&requirements, pod_level_name);
    covers_total(&requirements, "requests", spec.value, |_| true);
    covers_total(&requirements, "limits", spec.value, is_huge_pages);
    let pod_limits = &requirements.value["limits"];
    for (index, container) in spec.value["containers"].items().iter().enumerate() {
        for (name, limit) in container["resources"]["limits"].entries() {
            let pod_limit = Quantity::from_value(&pod_limits[name]);
            if let Some(pod_limit) = pod_limit.filter(|&pod_limit| Quantity::from_value(limit) > Some(pod_limit)) {
                let place = requirements.get("containers").index(index).key(name).get("limits");
                place.invalid_value(limit, &format!("must be less than or equal to pod limits of {pod_limit}"));
            }
        }
    }
}

fn covers_total(requirements: &Place, side: &str, spec: &Value, applies: fn(&str) -> bool) {
    let (own, totals) = (requirements.get(side), container_totals(spec, side));
    for (name, total) in totals.entries().filter(|(name, _)| applies(name) && own.has(name)) {
        if resources::amount(own.value, name) < resources::amount(&totals, name) {
            own.key(name)
                .invalid(&format!("must be greater than or equal to aggregate container {side} of {}", total.text()));
        }
    }
}
