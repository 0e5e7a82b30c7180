//! Kept objects, held in little memory. [`text`] writes them in little space.
//!
//! A pod is held as what differs from its owner's template, and so is a Deployment's ReplicaSet. What remains is split
//! into its *form*, which many objects share, and its values.

mod text;

use std::fmt::Write;

use schedlab_api::compact::BTreeMap;
use schedlab_api::{Map, Value};
use schedlab_message::{Message, message};

pub use self::text::is_packed;

/// The most that the objects of a dump may hold together, as JSON, once they are cut down.
const MAX_KEPT_BYTES: usize = 512 << 20;

/// Stands for a value in a form.
const HOLE: char = '?';

/// A Pod's owner may have an owner, and there the chain ends.
const MOST_OWNERS: usize = 2;

#[derive(Default)]
pub(super) struct Packed {
    /// JSON with holes for its strings, numbers, booleans and nulls.
    forms: Vec<String>,
    form_numbers: BTreeMap<String, usize>,
    rows: Vec<Row>,
    bytes: usize,
}

#[derive(Default)]
struct Row {
    form: usize,
    /// The row whose template this one starts from.
    owner: Option<usize>,
    /// In JSON, each with a space after it and none inside.
    values: Box<str>,
}

impl Packed {
    pub fn len(&self) -> usize {
        self.rows.len()
    }

    pub fn get(&self, index: usize) -> Value {
        self.object(index, MOST_OWNERS)
    }

    /// Replaces an object, or with the index after the last adds one. The template that it has for others must stay.
    pub fn set(&mut self, index: usize, object: &Value, owner: Option<usize>) -> Result<(), Message> {
        let patch = owner.and_then(|owner| difference(&inheritance(self.get(owner), object), object));
        let (mut form, mut values) = (String::new(), String::new());
        split(patch.as_ref().unwrap_or(object), &mut form, &mut values);
        let form = *self.form_numbers.entry(form).or_insert_with_key(|form| {
            self.forms.push(form.clone());
            self.forms.len() - 1
        });
        let row = Row { form, owner: owner.filter(|_| patch.is_some()), values: values.as_str().into() };
        if index == self.rows.len() {
            self.rows.push(row);
            self.count(index)
        } else {
            self.rows[index] = row;
            Ok(())
        }
    }

    /// Adds an object's size, with all that it may take from its owners, to the total.
    fn count(&mut self, index: usize) -> Result<(), Message> {
        let chain = std::iter::successors(self.rows.get(index), |row| self.rows.get(row.owner?));
        self.bytes +=
            chain.take(MOST_OWNERS + 1).map(|row| self.forms[row.form].len() + row.values.len()).sum::<usize>();
        within_limit(self.bytes)
    }

    fn object(&self, index: usize, owners: usize) -> Value {
        let Some(row) = self.rows.get(index) else { return Value::Null };
        let mut json = String::with_capacity(self.forms[row.form].len() + row.values.len());
        for (part, value) in self.forms[row.form].split(HOLE).zip(row.values.split(' ')) {
            json.extend([part, value]);
        }
        let own = json.parse().unwrap_or_default();
        let Some(owner) = row.owner.filter(|_| owners > 0) else { return own };
        let mut object = inheritance(self.object(owner, owners - 1), &own);
        merge(&mut object, own);
        object
    }
}

fn within_limit(bytes: usize) -> Result<(), Message> {
    if bytes > MAX_KEPT_BYTES { Err(message!("dump-too-much-kept", limit = MAX_KEPT_BYTES >> 20)) } else { Ok(()) }
}

/// What an object starts from: for a pod its owner's template, and for another kind its owner's `spec`. Of the
/// template's metadata only the labels count.
fn inheritance(mut owner: Value, heir: &Value) -> Value {
    let mut spec = owner.get_mut("spec").map(Value::take).unwrap_or_default();
    if let Some(Value::Object(metadata)) = spec.get_mut("template").and_then(|template| template.get_mut("metadata")) {
        metadata.retain(|key, _| key == "labels");
    }
    let mut inherited = Map::new();
    if heir["kind"] != "Pod" {
        inherited.insert("spec".to_owned(), spec);
    } else if let Some(Value::Object(template)) = spec.get_mut("template") {
        inherited = std::mem::take(template);
        inherited.retain(|key, _| key == "metadata" || key == "spec");
    }
    inherited.into()
}

/// The patch that [`merge`] needs. There is none if a null would have to replace a value, since there it removes.
fn difference(base: &Value, object: &Value) -> Option<Value> {
    let (Value::Object(base), Value::Object(fields)) = (base, object) else {
        return (!object.is_null()).then(|| object.clone());
    };
    let mut patch = Map::new();
    for (key, value) in fields {
        match base.get(key) {
            Some(old) if old == value => None,
            Some(old) => patch.insert(key.clone(), difference(old, value)?),
            None => patch.insert(key.clone(), value.clone()),
        };
    }
    for key in base.keys().filter(|key| !fields.contains_key(key)) {
        patch.insert(key.clone(), Value::Null);
    }
    Some(patch.into())
}

fn merge(base: &mut Value, patch: Value) {
    match (base, patch) {
        (Value::Object(base), Value::Object(patch)) => {
            for (key, value) in patch {
                match base.get_mut(&key) {
                    Some(_) if value.is_null() => drop(base.remove(&key)),
                    Some(old) => merge(old, value),
                    None => drop(base.insert(key, value)),
                }
            }
        }
        (base, patch) => *base = patch,
    }
}

fn split(value: &Value, form: &mut String, values: &mut String) {
    match value {
        Value::Object(fields) => {
            form.push('{');
            for (index, (key, value)) in fields.iter().enumerate() {
                form.push_str(if index > 0 { "," } else { "" });
                write_string(key, form);
                form.push(':');
                split(value, form, values);
            }
            form.push('}');
        }
        Value::Array(items) => {
            form.push('[');
            for (index, item) in items.iter().enumerate() {
                form.push_str(if index > 0 { "," } else { "" });
                split(item, form, values);
            }
            form.push(']');
        }
        scalar => {
            form.push(HOLE);
            match scalar {
                Value::String(text) => write_string(text, values),
                other => values.push_str(&other.to_string()),
            }
            values.push(' ');
        }
    }
}

/// Writes a JSON string in printable ASCII, with no space or hole in it.
fn write_string(text: &str, output: &mut String) {
    let is_plain = |byte: u8| byte.is_ascii_graphic() && !matches!(byte, b'"' | b'\\' | b'?');
    output.push('"');
    if text.bytes().all(is_plain) {
        output.push_str(text);
    } else {
        for unit in text.encode_utf16() {
            match u8::try_from(unit) {
                Ok(byte) if is_plain(byte) => output.push(byte.into()),
                // Writing to a string cannot fail.
                _ => _ = write!(output, "\\u{unit:04x}"),
            }
        }
    }
    output.push('"');
}
