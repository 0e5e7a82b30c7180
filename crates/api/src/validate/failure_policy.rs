//! A Job's `podFailurePolicy`, which decides whether an eviction counts against it.

use super::place::Place;
use crate::compact::BTreeSet;
use crate::{Object, Value, names};

pub(super) const MOST_RULES: usize = 20;
const MOST_PATTERNS: usize = 20;
const MOST_EXIT_CODES: usize = 255;

pub(super) fn check(job_spec: &Place) {
    let rules = job_spec.get("podFailurePolicy").get("rules");
    at_most(&rules, MOST_RULES);
    for rule in rules.items() {
        let action = rule.get("action");
        required_choice(&action, &["Count", "FailIndex", "FailJob", "Ignore"]);
        if action.text() == "FailIndex" && !job_spec.has("backoffLimitPerIndex") {
            action.invalid("requires the backoffLimitPerIndex to be set");
        }
        rule.optional("onExitCodes").inspect(|codes| exit_codes(codes, &job_spec.value["template"]["spec"]));
        at_most(&rule.get("onPodConditions"), MOST_PATTERNS);
        for pattern in rule.each("onPodConditions") {
            pattern.get("type").syntax(names::label_key);
            required_choice(&pattern.get("status"), &["False", "True", "Unknown"]);
        }
        match (rule.has("onExitCodes"), rule.get("onPodConditions").count() > 0) {
            (true, true) => {
                rule.complain("Invalid value", "specifying both OnExitCodes and OnPodConditions is not supported")
            }
            (false, false) => {
                rule.complain("Invalid value", "specifying one of OnExitCodes and OnPodConditions is required")
            }
            _ => {}
        }
    }
}

pub(super) fn at_most(list: &Place, most: usize) {
    if list.count() > most {
        list.complain(&format!("Too many: {}", list.count()), &format!("must have at most {most} items"));
    }
}

fn required_choice(field: &Place, supported: &[&str]) {
    field
        .non_empty(&format!("valid values: [\"{}\"]", supported.join("\" \"")))
        .inspect(|field| field.one_of(supported));
}

fn exit_codes(requirement: &Place, pod_spec: &Value) {
    required_choice(&requirement.get("operator"), &["In", "NotIn"]);
    let mut containers = pod_spec["containers"].items().iter().chain(pod_spec["initContainers"].items());
    if let Some(name) = requirement.optional("containerName")
        && !containers.any(|container| container["name"] == *name.value)
    {
        name.invalid("must be one of the container or initContainer names in the pod template");
    }
    let values = requirement.get("values");
    if values.count() == 0 {
        values.invalid_value(&Value::Null, "at least one value is required");
    }
    at_most(&values, MOST_EXIT_CODES);
    let mut seen = BTreeSet::new();
    for code in values.items() {
        if code.int() == 0 && requirement.value["operator"] == "In" {
            code.invalid("must not be 0 for the In operator");
        }
        if !seen.insert(code.value.to_string()) {
            code.duplicate(code.value);
        }
    }
    if !values.value.items().is_sorted_by_key(|code| code.int()) {
        values.invalid("must be ordered");
    }
}
