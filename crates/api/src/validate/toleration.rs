//! Tolerations.

use std::num::IntErrorKind;

use super::place::Place;
use crate::error::quoted;
use crate::{Effect, FieldError, Gate, Release, names, taint};

const COMPARISONS: Gate = Gate::TaintTolerationComparisonOperators;

pub(super) fn of_pod(toleration: &Place) {
    check(toleration, |toleration| {
        if toleration.release.is_on(COMPARISONS) {
            number(&toleration.get("value"));
        } else {
            comparison_without_gate(&toleration.get("operator"));
        }
    });
}

/// A RuntimeClass may not compare numbers, whatever the gate says.
pub(super) fn of_runtime_class(toleration: &Place) {
    check(toleration, |toleration| {
        let operator = toleration.get("operator");
        operator.report(&|path| FieldError::unsupported(path, operator.text(), listed_operators(operator.release)));
    });
}

/// A release that has the gate lists the very operator that it refuses.
fn listed_operators(release: Release) -> &'static [&'static str] {
    if release.can_switch(COMPARISONS) { &["Equal", "Exists", "Lt", "Gt"] } else { &["Equal", "Exists"] }
}

fn check(toleration: &Place, check_comparison: fn(&Place)) {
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
        "Gt" | "Lt" => check_comparison(toleration),
        _ => operator.one_of(&["Equal", "Exists"]),
    }
    toleration.optional_choice("effect", &Effect::ALL.map(Effect::as_str));
}

fn comparison_without_gate(operator: &Place) {
    let (release, word) = (operator.release, operator.text());
    let why = match Release::all().find(|other| other.can_switch(COMPARISONS)) {
        Some(first) if !release.can_switch(COMPARISONS) => {
            format!("{word} came with Kubernetes {}, behind a feature gate", first.name())
        }
        _ => format!("{word} needs a feature gate that is off"),
    };
    operator.report(&|path| {
        let error = FieldError::unsupported(path, word, listed_operators(release));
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
    let problems = value.label_value_problems(value.text());
    if !problems.is_empty() {
        value.invalid(&problems.join(";"));
    }
}
