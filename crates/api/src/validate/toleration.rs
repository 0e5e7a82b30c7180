//! Tolerations.

use super::place::Place;
use crate::{Effect, names};

pub(super) fn check(toleration: &Place) {
    let (operator, effect) = (toleration.get("operator"), toleration.get("effect"));
    toleration.optional_syntax("key", names::label_key);
    if !toleration.has("key") && operator.text() != "Exists" {
        operator.invalid("operator must be Exists when `key` is empty, which means \"match all values and all keys\"");
    }
    if toleration.has("tolerationSeconds") && effect.text() != "NoExecute" {
        effect.invalid("effect must be 'NoExecute' when `tolerationSeconds` is set");
    }
    // The server blames the operator for a bad value.
    let value = operator.holding(&toleration.value["value"]);
    match operator.text() {
        "" | "Equal" => label_value(&value),
        "Exists" if value.is_set() => value.invalid("value must be empty when `operator` is 'Exists'"),
        _ => operator.one_of(&["Equal", "Exists"]),
    }
    toleration.optional_choice("effect", &Effect::ALL.map(Effect::as_str));
}

/// Checks the value of a taint or a toleration, for which all problems are told in one error.
pub(super) fn label_value(value: &Place) {
    let problems = names::label_value(value.text());
    if !problems.is_empty() {
        value.invalid(&problems.join(";"));
    }
}
