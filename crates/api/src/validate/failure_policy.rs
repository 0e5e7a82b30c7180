//! A Job's `podFailurePolicy`, which decides whether an eviction counts against it.

use std::collections::BTreeSet;

use super::place::Place;
use crate::{Value, names};

pub(super) fn check(policy: &Place) {
    for rule in policy.each("rules") {
        required_choice(&rule.get("action"), &["Count", "FailIndex", "FailJob", "Ignore"]);
        rule.optional("onExitCodes").inspect(exit_codes);
        for pattern in rule.each("onPodConditions") {
            pattern.get("type").syntax(names::label_key);
            required_choice(&pattern.get("status"), &["False", "True", "Unknown"]);
        }
        match (rule.has("onExitCodes"), rule.has("onPodConditions")) {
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

fn required_choice(field: &Place, supported: &[&str]) {
    field
        .non_empty(&format!("valid values: [\"{}\"]", supported.join("\" \"")))
        .inspect(|field| field.one_of(supported));
}

fn exit_codes(requirement: &Place) {
    required_choice(&requirement.get("operator"), &["In", "NotIn"]);
    let values = requirement.get("values");
    if values.count() == 0 {
        values.invalid_value(&Value::Null, "at least one value is required");
    }
    let mut seen = BTreeSet::new();
    for code in values.items() {
        if code.int() == 0 && requirement.value["operator"] == "In" {
            code.invalid("must not be 0 for the In operator");
        }
        if !seen.insert(code.value.to_string()) {
            code.duplicate(code.value);
        }
    }
}
