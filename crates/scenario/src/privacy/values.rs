//! The private values in a manifest or a patch: a Secret's data, environment values, and the private key of a
//! scheduler's extender.

use schedlab_api::{Object, Value};
use schedlab_message::{Message, message};

/// kubectl's copy of a whole manifest, values and all.
const LAST_APPLIED: &str = "kubectl.kubernetes.io/last-applied-configuration";

/// Empties every private value, wherever it is nested, and adds a name for each to `names`.
pub(super) fn blank(value: &mut Value, names: &mut Vec<Message>) {
    if value["kind"] == "Secret" && blank_secret(value) {
        names.push(message!("privacy-secret", name = value.name()));
    }
    let path = value["path"].text();
    let is_operation_on_env = value["op"].is_string() && path.split('/').any(|step| step == "env");
    match value {
        Value::Array(items) => items.iter_mut().for_each(|item| blank(item, names)),
        Value::Object(fields) => {
            for (key, field) in fields {
                match (key.as_str(), &*field) {
                    ("env", _) => blank_variables(field, names),
                    ("value", Value::String(_)) if is_operation_on_env => {
                        names.extend(empty(field).then(|| message!("privacy-unnamed-variable")));
                    }
                    ("value", _) if is_operation_on_env => blank_variables(field, names),
                    ("keyData", Value::String(_)) => {
                        names.extend(empty(field).then(|| message!("privacy-private-key")))
                    }
                    (LAST_APPLIED, Value::String(copy)) => {
                        let Ok(mut manifest) = copy.parse::<Value>() else { continue };
                        blank(&mut manifest, names);
                        *field = manifest.to_string().into();
                    }
                    _ => blank(field, names),
                }
            }
        }
        _ => {}
    }
}

/// Empties the entries of a Secret, or of a patch for one, and says whether any had a value.
pub(super) fn blank_secret(secret: &mut Value) -> bool {
    let mut had_values = false;
    for (key, data) in secret.as_object_mut().into_iter().flatten() {
        match (key.as_str(), data) {
            ("data" | "stringData" | "value", Value::Object(entries)) => {
                entries.values_mut().for_each(|entry| had_values |= empty(entry));
            }
            ("data" | "stringData" | "value", other) => had_values |= empty(other),
            _ => {}
        }
    }
    had_values
}

/// Takes a list of variables, one variable, or a map of names and values as a chart's values have.
fn blank_variables(variables: &mut Value, names: &mut Vec<Message>) {
    if let Value::Array(items) = variables {
        return items.iter_mut().for_each(|item| blank_variables(item, names));
    }
    let name = variables["name"].as_str().map(str::to_owned);
    for (key, value) in variables.as_object_mut().into_iter().flatten() {
        if (key == "value" || name.is_none()) && empty(value) {
            names.push(variable(name.as_ref().unwrap_or(key)));
        }
    }
}

pub(super) fn variable(name: &str) -> Message {
    message!("privacy-variable", name)
}

/// Empties a value, and says whether there was anything in it.
fn empty(value: &mut Value) -> bool {
    !value.is_null() && std::mem::replace(value, "".into()) != ""
}
