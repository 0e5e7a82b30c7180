//! Changes to an object, as a patch for `kubectl`.

use schedlab_api::{Value, json};
use schedlab_assist::change::rooted;
pub(crate) use schedlab_assist::change::{Change, at, child, split};

/// The changes as a JSON Patch of `object`.
pub(crate) fn json_patch(object: &Value, changes: &[Change]) -> String {
    let add = |pointer: &str, value: &Value| {
        let (path, value) = rooted(object, pointer, value);
        json!({"op": "add", "path": path, "value": value})
    };
    let remove = |pointer: &str| json!({"op": "remove", "path": pointer});
    let mut operations = Vec::new();
    for change in changes {
        let operation = match change {
            Change::Set(pointer, value) => add(pointer, value),
            Change::AddBefore(next, key, value) => add(&child(split(next).0, key), value),
            Change::Append(list, item) if at(object, list).is_null() => add(list, &json!([item])),
            Change::Append(list, item) => add(&child(list, "-"), item),
            Change::Remove(pointer) => remove(pointer),
            Change::Exchange(pointer, key, value) => {
                operations.push(remove(pointer));
                add(&child(split(pointer).0, key), value)
            }
            Change::MoveUp(item, position) => {
                json!({"op": "move", "from": item, "path": format!("{}/{position}", split(item).0)})
            }
        };
        operations.push(operation);
    }
    Value::from(operations).to_string()
}
