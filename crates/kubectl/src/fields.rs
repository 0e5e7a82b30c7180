//! Reading and writing an object's fields by dotted path. Unlike indexing a `Value` mutably, none of this can panic.

use schedlab_api::object::Object;
use schedlab_api::{Map, Value};

/// Access by a path such as `spec.template.spec`, whose keys hold no dots. The empty path is the value itself.
pub trait Fields {
    /// The value at the path, or null.
    fn at(&self, path: &str) -> &Value;
    /// The string at the path, or nothing.
    fn text_at(&self, path: &str) -> &str;
    /// The integer at the path, or zero.
    fn int_at(&self, path: &str) -> i64;
    /// The items of the list at the path, or none.
    fn items_at(&self, path: &str) -> &[Value];
    /// The entries of the map at the path, or none.
    fn entries_at(&self, path: &str) -> Vec<(&str, &Value)>;
    /// The place at the path, made if need be.
    fn slot(&mut self, path: &str) -> &mut Value;
    /// Sets the value at the path.
    fn put(&mut self, path: &str, value: impl Into<Value>) {
        *self.slot(path) = value.into();
    }
    /// Sets a string unless it is empty, as Go's `omitempty` does.
    fn put_text(&mut self, path: &str, text: &str) {
        if !text.is_empty() {
            self.put(path, text);
        }
    }
    /// Sets a list unless it is empty.
    fn put_items(&mut self, path: &str, items: Vec<Value>) {
        if !items.is_empty() {
            self.put(path, items);
        }
    }
    /// Sets `{}` at each path, for the parts that Go writes even when they are empty.
    fn put_empty_maps(&mut self, paths: &[&str]) {
        paths.iter().for_each(|path| self.put(path, Map::new()));
    }
    /// Sets one key, which may hold dots, of the map at the path.
    fn put_key(&mut self, path: &str, key: &str, value: impl Into<Value>) {
        *entry(self.slot(path), key) = value.into();
    }
    /// Removes one key of the map at the path.
    fn remove_key(&mut self, path: &str, key: &str) -> Option<Value>;
}

fn keys(path: &str) -> impl Iterator<Item = &str> {
    // Keys are short, so a plain loop finds the dot sooner than a search that is made for long texts.
    let mut rest = path;
    std::iter::from_fn(move || {
        rest = rest.trim_start_matches(['.']);
        let key;
        (key, rest) = rest.split_at(rest.bytes().position(|byte| byte == b'.').unwrap_or(rest.len()));
        (!key.is_empty()).then_some(key)
    })
}

/// The place of a key in a map. A value that is not a map becomes one.
pub fn entry<'v>(value: &'v mut Value, key: &str) -> &'v mut Value {
    if !value.is_object() {
        *value = Value::Object(Map::new());
    }
    &mut value[key]
}

impl Fields for Value {
    fn at(&self, path: &str) -> &Value {
        keys(path).fold(self, |value, key| &value[key])
    }

    fn text_at(&self, path: &str) -> &str {
        self.at(path).text()
    }

    fn int_at(&self, path: &str) -> i64 {
        self.at(path).int()
    }

    fn items_at(&self, path: &str) -> &[Value] {
        self.at(path).items()
    }

    fn entries_at(&self, path: &str) -> Vec<(&str, &Value)> {
        self.at(path).as_object().into_iter().flatten().map(|(key, value)| (key.as_str(), value)).collect()
    }

    fn slot(&mut self, path: &str) -> &mut Value {
        keys(path).fold(self, entry)
    }

    fn remove_key(&mut self, path: &str, key: &str) -> Option<Value> {
        keys(path).try_fold(self, |value, key| value.get_mut(key))?.as_object_mut()?.remove(key)
    }
}

/// The entry of `status.conditions` with this type, or null.
pub fn condition<'v>(object: &'v Value, kind: &str) -> &'v Value {
    let mut conditions = object.items_at("status.conditions").iter();
    conditions.find(|condition| condition.text_at("type").eq_ignore_ascii_case(kind)).unwrap_or(&Value::Null)
}

/// The owner reference that controls the object, or null.
pub fn controller(object: &Value) -> &Value {
    let mut owners = object.items_at("metadata.ownerReferences").iter();
    owners.find(|owner| owner.at("controller").flag()).unwrap_or(&Value::Null)
}

/// A string as it is, null as nothing, and anything else as JSON.
pub fn plain(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Null => String::new(),
        _ => value.to_string(),
    }
}

/// What `each` makes of every item, with the separator between them.
pub fn joined(items: &[Value], separator: &str, each: &dyn Fn(&Value) -> String) -> String {
    items.iter().map(each).collect::<Vec<_>>().join(separator)
}

/// The text, or a stand-in when it is empty.
pub fn or<'t>(text: &'t str, otherwise: &'t str) -> &'t str {
    if text.is_empty() { otherwise } else { text }
}

/// A whole number where the text is one, else the text: what an int-or-string flag holds.
pub fn int_or_string(text: &str) -> Value {
    text.parse::<i32>().map_or_else(|_| text.into(), Value::from)
}

/// A list of strings.
pub fn strings(words: &[impl AsRef<str>]) -> Vec<Value> {
    words.iter().map(|word| word.as_ref().into()).collect()
}
