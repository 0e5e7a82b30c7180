//! Changes to an object, apart from how it is written. Places are JSON pointers.

use schedlab_api::{Map, Value};

/// One change. The pointers of all the changes of a fix refer to the object as it was.
#[derive(Clone)]
pub enum Change {
    /// Sets a field, and makes the maps above it that are missing.
    Set(String, Value),
    /// Adds a field to a map, just before this one.
    AddBefore(String, &'static str, Value),
    /// Adds an item at the end of a list, which need not exist.
    Append(String, Value),
    /// Removes a field or an item. Of several items, the last must be removed first.
    Remove(String),
    /// Puts another field of the same map in a field's place.
    Exchange(String, &'static str, Value),
    /// Moves an item up its list, to this position.
    MoveUp(String, usize),
}

impl Change {
    /// Where it is made.
    pub fn pointer(&self) -> &str {
        match self {
            Change::Set(pointer, _)
            | Change::AddBefore(pointer, ..)
            | Change::Append(pointer, _)
            | Change::Remove(pointer)
            | Change::Exchange(pointer, ..)
            | Change::MoveUp(pointer, _) => pointer,
        }
    }
}

/// The pointer to a key of a map.
pub fn child(pointer: &str, key: &str) -> String {
    format!("{pointer}/{}", key.replace('~', "~0").replace('/', "~1"))
}

/// The pointer to a value's holder, and its key or position there.
pub fn split(pointer: &str) -> (&str, String) {
    let (parent, last) = pointer.rsplit_once('/').unwrap_or_default();
    (parent, last.replace("~1", "/").replace("~0", "~"))
}

/// The value at a pointer, or null.
pub fn at<'a>(object: &'a Value, pointer: &str) -> &'a Value {
    object.pointer(pointer).unwrap_or(&Value::Null)
}

/// Restates the setting of a field as the setting of the topmost field that `object` lacks on the way to it.
pub fn rooted<'a>(object: &Value, mut pointer: &'a str, value: &Value) -> (&'a str, Value) {
    let mut value = value.clone();
    loop {
        let (parent, key) = split(pointer);
        if parent.is_empty() || !at(object, parent).is_null() {
            return (pointer, value);
        }
        (pointer, value) = (parent, Map::from_iter([(key, value)]).into());
    }
}
