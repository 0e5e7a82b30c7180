//! The three kinds of patch, and the three-way merge of `apply`.

mod operations;
mod rebase;
mod strategic;

use schedlab_api::{ApiError, Kind, Value};

use crate::fields::entry;

pub use rebase::rebase;
pub use strategic::three_way;

/// The words for the kinds of patch.
pub const TYPES: &[&str] = &["strategic", "merge", "json"];

/// Applies a patch of one of the [`TYPES`].
pub fn apply(patch_type: &str, kind: &Kind, object: &mut Value, patch: &Value) -> Result<(), ApiError> {
    if patch_type == "json" {
        return operations::apply(object, patch);
    }
    if !patch.is_object() {
        return Err(bad_request(format!(
            "a {patch_type} patch must be an object; a list of operations needs --type=json"
        )));
    }
    if patch_type == "merge" {
        merge(object, patch);
        return Ok(());
    }
    strategic::apply(kind, object, patch)
}

/// JSON Merge Patch (RFC 7386): maps merge, null removes, and anything else replaces.
fn merge(target: &mut Value, patch: &Value) {
    let Value::Object(changes) = patch else { return target.clone_from(patch) };
    if !target.is_object() {
        *target = Value::Object(Default::default());
    }
    for (key, change) in changes {
        match target {
            Value::Object(map) if change.is_null() => drop(map.remove(key)),
            _ => merge(entry(target, key), change),
        }
    }
}

fn bad_request(message: String) -> ApiError {
    ApiError::new(schedlab_api::StatusReason::BadRequest, message)
}
