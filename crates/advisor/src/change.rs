//! Changes to an object, apart from how it is written. Places are JSON pointers.

use schedlab_api::{Map, Value, json};

/// One change. The pointers of all the changes of a fix refer to the object as it was.
pub(crate) enum Change {
    /// Sets a field, and makes the maps above it that are missing.
    Set(String, Value),
    /// Adds an item at the end of a list, which need not exist.
    Append(String, Value),
    /// Removes a field or an item. Of several items, the last must be removed first.
    Remove(String),
    /// Puts another field of the same map in a field's place.
    Exchange(String, &'static str, Value),
    /// Moves an item up its list, to this position.
    MoveUp(String, usize),
}

/// The pointer to a key of a map.
pub(crate) fn child(pointer: &str, key: &str) -> String {
    format!("{pointer}/{}", key.replace('~', "~0").replace('/', "~1"))
}

/// The pointer to a value's holder, and its key or position there.
pub(crate) fn split(pointer: &str) -> (&str, String) {
    let (parent, last) = pointer.rsplit_once('/').unwrap_or_default();
    (parent, last.replace("~1", "/").replace("~0", "~"))
}

/// The value at a pointer, or null.
pub(crate) fn at<'a>(object: &'a Value, pointer: &str) -> &'a Value {
    object.pointer(pointer).unwrap_or(&Value::Null)
}

/// Restates the setting of a field as the setting of the topmost field that `object` lacks on the way to it.
pub(crate) fn rooted<'a>(object: &Value, mut pointer: &'a str, value: &Value) -> (&'a str, Value) {
    let mut value = value.clone();
    loop {
        let (parent, key) = split(pointer);
        if parent.is_empty() || !at(object, parent).is_null() {
            return (pointer, value);
        }
        (pointer, value) = (parent, Map::from_iter([(key, value)]).into());
    }
}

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
