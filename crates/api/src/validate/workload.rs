//! The workloads that keep pods running.

use super::place::Place;
use super::{claim, metadata, pod};
use crate::compact::BTreeSet;
use crate::release::changes::api_server::STATEFUL_SET_TEMPLATES_VALIDATED;
use crate::{Labels, Object, Selector, Value, names};

const MISMATCH: &str = "`selector` does not match template `labels`";

pub(super) fn deployment(spec: &Place) {
    spec.non_negative(&["replicas"]);
    selector(spec, "deployment");
    template(spec, "ReplicaSet");
    let strategy = spec.get("strategy");
    let rolling = strategy.get("rollingUpdate");
    match strategy.value["type"].text() {
        "Recreate" if rolling.is_set() => rolling.forbidden("may not be specified when strategy `type` is 'Recreate'"),
        "RollingUpdate" => {
            let (unavailable, surge) = (rolling.get("maxUnavailable"), rolling.get("maxSurge"));
            if (unavailable.count_or_percentage(), surge.count_or_percentage()) == (0, 0) {
                unavailable.invalid("may not be 0 when `maxSurge` is 0");
            }
            unavailable.at_most_100_percent();
        }
        _ => strategy.holding(&strategy.value["type"]).one_of(&["Recreate", "RollingUpdate"]),
    }
    spec.non_negative(&["minReadySeconds", "revisionHistoryLimit", "progressDeadlineSeconds"]);
    let deadline = spec.get("progressDeadlineSeconds");
    if deadline.int() <= spec.value["minReadySeconds"].int() {
        deadline.invalid("must be greater than minReadySeconds");
    }
}

pub(super) fn replica_set(spec: &Place) {
    spec.non_negative(&["replicas", "minReadySeconds"]);
    selector(spec, "deployment");
    template(spec, "ReplicaSet");
}

pub(super) fn replication_controller(spec: &Place) {
    spec.non_negative(&["minReadySeconds", "replicas"]);
    if !spec.has("selector") {
        spec.get("selector").required("");
    }
    let Some(template) = spec.optional("template") else { return spec.get("template").required("") };
    matches_template(spec, &Selector::from_labels(&Labels::from_value(&spec.value["selector"])));
    pod::template(&template, &BTreeSet::new());
    runs_for_ever(&template, "ReplicationController");
}

pub(super) fn daemon_set(spec: &Place) {
    selector_syntax(spec, "daemonset");
    template(spec, "DaemonSet");
    spec.non_negative(&["minReadySeconds", "revisionHistoryLimit"]);
    let strategy = spec.get("updateStrategy");
    if strategy.value["type"] != "RollingUpdate" {
        return strategy.holding(&strategy.value["type"]).one_of(&["RollingUpdate", "OnDelete"]);
    }
    let rolling = strategy.get("rollingUpdate");
    let (unavailable, surge) = (rolling.get("maxUnavailable"), rolling.get("maxSurge"));
    match (unavailable.count_or_percentage(), surge.count_or_percentage()) {
        (0, 0) => unavailable.required("cannot be 0 when maxSurge is 0"),
        (0, _) | (_, 0) => {}
        _ => surge.invalid("may not be set when maxUnavailable is non-zero"),
    }
    unavailable.at_most_100_percent();
    surge.at_most_100_percent();
}

pub(super) fn stateful_set(spec: &Place) {
    let policy = spec.get("podManagementPolicy");
    if !matches!(policy.text(), "OrderedReady" | "Parallel") {
        policy.invalid_choice("must be 'OrderedReady' or 'Parallel'", &["OrderedReady", "Parallel"]);
    }
    let strategy = spec.get("updateStrategy");
    match (strategy.value["type"].text(), strategy.optional("rollingUpdate")) {
        ("OnDelete", Some(rolling)) => rolling.invalid("only allowed for updateStrategy 'RollingUpdate'"),
        ("RollingUpdate", Some(rolling)) => {
            rolling.non_negative(&["partition"]);
            if let Some(most) = rolling.optional("maxUnavailable") {
                if most.count_or_percentage() == 0 {
                    most.invalid("cannot be 0");
                }
                most.at_most_100_percent();
            }
        }
        ("OnDelete" | "RollingUpdate", None) => {}
        _ => strategy
            .holding(&strategy.value["type"])
            .invalid_choice("must be 'RollingUpdate' or 'OnDelete'", &["RollingUpdate", "OnDelete"]),
    }
    for name in ["whenDeleted", "whenScaled"] {
        spec.get("persistentVolumeClaimRetentionPolicy").optional_choice(name, &["Retain", "Delete"]);
    }
    spec.non_negative(&["replicas", "minReadySeconds"]);
    spec.get("ordinals").non_negative(&["start"]);
    if spec.value["serviceName"] != "" {
        spec.optional_syntax("serviceName", names::dns_label);
    }
    if spec.release.has(STATEFUL_SET_TEMPLATES_VALIDATED) {
        spec.each("volumeClaimTemplates").iter().for_each(|claim| claim::spec(&claim.get("spec")));
    }
    selector(spec, "statefulset");
    template(spec, "StatefulSet");
}

pub(super) fn stateful_set_update(spec: &Place, old: &Value) {
    let fixed = ["selector", "serviceName", "podManagementPolicy", "volumeClaimTemplates"];
    if fixed.iter().any(|name| spec.value[*name] != old[*name]) {
        spec.forbidden(
            "updates to statefulset spec for fields other than 'replicas', 'ordinals', 'template', 'updateStrategy', \
             'revisionHistoryLimit', 'persistentVolumeClaimRetentionPolicy' and 'minReadySeconds' are forbidden",
        );
    }
}

fn selector(spec: &Place, noun: &str) {
    if !spec.has("selector") {
        spec.get("selector").required("");
    }
    selector_syntax(spec, noun);
}

fn selector_syntax(spec: &Place, noun: &str) {
    let selector = spec.get("selector");
    let errors_before = selector.error_count();
    metadata::label_selector(&selector);
    let parsed = Selector::from_value(selector.value);
    if selector.error_count() > errors_before {
        selector.invalid("invalid label selector");
    } else if parsed.is_everything() {
        selector.invalid(&format!("empty selector is invalid for {noun}"));
    } else {
        matches_template(spec, &parsed);
    }
}

pub(super) fn matches_template(spec: &Place, selector: &Selector) {
    let labels = spec.get("template").get("metadata").get("labels");
    if !selector.matches(&Labels::from_value(labels.value)) {
        labels.invalid_value(labels.value, MISMATCH);
    }
}

fn template(spec: &Place, kind: &str) {
    let claims = spec.value["volumeClaimTemplates"].items().iter().map(|claim| claim.name().to_owned()).collect();
    let template = spec.get("template");
    if kind != "StatefulSet" || spec.release.has(STATEFUL_SET_TEMPLATES_VALIDATED) {
        pod::template(&template, &claims);
    } else {
        pod::template_metadata(&template);
    }
    runs_for_ever(&template, kind);
}

fn runs_for_ever(template: &Place, kind: &str) {
    let spec = template.get("spec");
    spec.optional_choice("restartPolicy", &["Always"]);
    if let Some(deadline) = spec.optional("activeDeadlineSeconds") {
        deadline.forbidden(&format!("activeDeadlineSeconds in {kind} is not Supported"));
    }
}
