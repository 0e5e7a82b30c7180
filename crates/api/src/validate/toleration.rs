//! Tolerations.

use std::num::IntErrorKind;

use super::place::Place;
use crate::error::quoted;
use crate::{Effect, FieldError, Gate, names, taint};

const COMPARISONS: Gate = Gate::TaintTolerationComparisonOperators;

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
        "Gt" | "Lt" if toleration.release.is_on(COMPARISONS) => number(&toleration.get("value")),
        "Gt" | "Lt" => comparison_without_gate(&operator),
        _ => operator.one_of(&["Equal", "Exists"]),
    }
    toleration.optional_choice("effect", &Effect::ALL.map(Effect::as_str));
}

fn comparison_without_gate(operator: &Place) {
    let (release, word) = (operator.release, operator.text());
    // A release that has the gate lists the very operator that it refuses.
    let (supported, why): (&[&str], _) = match release.first_later(|later| later.can_switch(COMPARISONS)) {
        Some(first) if !release.can_switch(COMPARISONS) => {
            (&["Equal", "Exists"], format!("{word} came with Kubernetes {}, behind a feature gate", first.name()))
        }
        _ => (&["Equal", "Exists", "Lt", "Gt"], format!("{word} needs a feature gate that is off")),
    };
    operator.report(&|path| {
        let error = FieldError::unsupported(path, word, supported);
        release.wanting(COMPARISONS).into_iter().fold(error, |error, wanted| error.wanting(wanted, &why))
    });
}

fn number(value: &Place) {
    let text = value.text();
    if text.is_empty() {
        value.invalid("must be non-empty");
    } else if !taint::is_decimal(text) {
        value.invalid("must be a valid decimal integer in canonical form");
    }
    if let Err(error) = text.parse::<i64>() {
        let is_large = matches!(error.kind(), IntErrorKind::PosOverflow | IntErrorKind::NegOverflow);
        let fault = if is_large { "value out of range" } else { "invalid syntax" };
        value.invalid(&format!("strconv.ParseInt: parsing {}: {fault}", quoted(text)));
    }
}

/// Checks the value of a taint or a toleration, for which all problems are told in one error.
pub(super) fn label_value(value: &Place) {
    let problems = names::label_value(value.text());
    if !problems.is_empty() {
        value.invalid(&problems.join(";"));
    }
}
