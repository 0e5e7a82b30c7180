//! Strategic merge: maps merge, and so do the lists for which the schema names a key. Other lists are replaced whole.

use schedlab_api::compact::{BTreeMap, BTreeSet};
use schedlab_api::schema::{self, Field, Type};
use schedlab_api::{ApiError, Kind, Map, Object, StatusReason, Value};

use crate::fields::{entry, plain};
use crate::print::go_value;

/// Applies a strategic merge patch.
pub fn apply(kind: &Kind, object: &mut Value, patch: &Value) -> Result<(), ApiError> {
    Merger { is_apply: false, sends_patch: false }.map(object, patch, schema::root(kind))
}

/// What `apply` makes of the live object, or nothing if kubectl would have no patch to send.
///
/// Fields that were applied last time and have left the file are removed. Then the file is merged in.
pub fn three_way(kind: &Kind, last_applied: &Value, file: &Value, live: &Value) -> Result<Option<Value>, ApiError> {
    let mut merged = live.clone();
    remove_dropped(&mut merged, last_applied, file, schema::root(kind));
    let mut merger = Merger { is_apply: true, sends_patch: false };
    merger.map(&mut merged, file, schema::root(kind))?;
    Ok((merger.sends_patch || merged != *live).then_some(merged))
}

fn unmergeable(message: String) -> ApiError {
    ApiError::new(StatusReason::InternalError, message)
}

/// What pairs a list's item with its counterpart: its merge key, or in a list of scalars the item itself.
fn identity(item: &Value, field: &Field) -> String {
    plain(field.merge_key.map_or(item, |key| &item[key]))
}

fn by_identity<'v>(items: &'v Value, field: &Field) -> BTreeMap<String, &'v Value> {
    items.items().iter().map(|item| (identity(item, field), item)).collect()
}

fn remove_dropped(live: &mut Value, last_applied: &Value, file: &Value, holder: Option<Type>) {
    let (Value::Object(live), Value::Object(last_applied), Value::Object(file)) = (live, last_applied, file) else {
        return;
    };
    for (key, before) in last_applied {
        let field = holder.and_then(|holder| holder.field(key));
        let inner = field.map(|field| field.value_type.element());
        match (live.get_mut(key), file.get(key), field.filter(|field| field.merges())) {
            (_, None, _) => drop(live.remove(key)),
            (Some(Value::Array(items)), Some(now), Some(field)) => {
                let (before, now) = (by_identity(before, field), by_identity(now, field));
                items.retain_mut(|item| {
                    let identity = identity(item, field);
                    match (before.get(&identity), now.get(&identity)) {
                        (Some(_), None) => return false,
                        (Some(before), Some(now)) => remove_dropped(item, before, now, inner),
                        (None, _) => {}
                    }
                    true
                });
            }
            (Some(value), Some(now), _) => remove_dropped(value, before, now, inner),
            (None, ..) => {}
        }
    }
}

struct Merger {
    /// Whether the patch is a whole file, whose fields marked `retainKeys` keep only the keys that it has.
    is_apply: bool,
    /// Whether the file has a part that kubectl always sends, and so reports as "configured".
    sends_patch: bool,
}

impl Merger {
    fn map(&mut self, target: &mut Value, patch: &Value, holder: Option<Type>) -> Result<(), ApiError> {
        match patch["$patch"].as_str() {
            Some("delete") => {
                *target = Value::Object(Map::new());
                return Ok(());
            }
            Some("replace") => *target = Value::Null,
            None | Some("merge") => {}
            Some(other) => return Err(unmergeable(format!("unknown patch type: {other} in map: {}", go_value(patch)))),
        }
        if !target.is_object() {
            *target = Value::Object(Map::new());
        }
        if let (Value::Object(map), Value::Array(retained)) = (&mut *target, &patch["$retainKeys"]) {
            map.retain(|key, _| retained.iter().any(|kept| kept.text() == key));
        }
        for (key, change) in patch.entries() {
            if let Some(list) = key.strip_prefix("$deleteFromPrimitiveList/") {
                if let Some(Value::Array(items)) = target.get_mut(list) {
                    items.retain(|item| !change.items().contains(item));
                }
            } else if change.is_null() {
                self.sends_patch = true;
                target.as_object_mut().map(|map| map.remove(key));
            } else if !["$patch", "$retainKeys"].contains(&&**key) && !key.starts_with("$setElementOrder/") {
                self.value(entry(target, key), change, holder.and_then(|holder| holder.field(key)))?;
            }
        }
        Ok(())
    }

    fn value(&mut self, target: &mut Value, change: &Value, field: Option<&Field>) -> Result<(), ApiError> {
        match (change, field) {
            (Value::Array(changes), Some(field)) if field.merges() => self.list(target, changes, field)?,
            (Value::Object(_), Some(field)) if field.replaces() => {
                self.sends_patch = true;
                target.clone_from(change);
            }
            (Value::Object(_), _) => self.item(target, change, field)?,
            _ => target.clone_from(change),
        }
        Ok(())
    }

    /// Merges a map that is a field's value, or one item of it.
    fn item(&mut self, target: &mut Value, change: &Value, field: Option<&Field>) -> Result<(), ApiError> {
        if let (Value::Object(map), Value::Object(kept)) = (&mut *target, change)
            && self.is_apply
            && field.is_some_and(Field::retains_keys)
            && !kept.is_empty()
        {
            map.retain(|key, _| kept.contains_key(key));
        }
        self.map(target, change, field.map(|field| field.value_type.element()))
    }

    fn list(&mut self, target: &mut Value, changes: &[Value], field: &Field) -> Result<(), ApiError> {
        let is_replace_marker = |change: &&Value| change["$patch"] == "replace";
        let mut existing = match target.take() {
            Value::Array(items) if !changes.iter().any(|change| is_replace_marker(&change)) => items,
            _ => Vec::new(),
        };
        let mut unmatched: BTreeMap<String, Vec<usize>> = BTreeMap::new();
        for (position, item) in existing.iter().enumerate().rev() {
            unmatched.entry(identity(item, field)).or_default().push(position);
        }
        let mut taken = BTreeSet::new();
        let mut patched = Vec::new();
        for change in changes.iter().filter(|change| !is_replace_marker(change)) {
            if field.merge_key.is_some() && !change.is_object() {
                let lists = Value::from(vec![existing, changes.to_vec()]);
                return Err(unmergeable(format!("list element types are not identical: {}", go_value(&lists))));
            }
            if let Some(key) = field.merge_key.filter(|key| change[key].is_null()) {
                return Err(unmergeable(format!(
                    "map: {} does not contain declared merge key: {key}",
                    go_value(change)
                )));
            }
            let position = unmatched.get_mut(&identity(change, field)).and_then(Vec::pop);
            taken.extend(position);
            if change["$patch"] == "delete" {
                continue;
            }
            let mut item =
                position.and_then(|position| existing.get_mut(position)).map(Value::take).unwrap_or_default();
            match change {
                Value::Object(_) => self.item(&mut item, change, Some(field))?,
                _ => item = change.clone(),
            }
            patched.push((position, item));
        }
        // kubectl sends the order of a list whenever the live one has items that the file does not.
        self.sends_patch |= !changes.is_empty() && taken.len() < existing.len();
        let untouched = existing.into_iter().enumerate().filter(|(position, _)| !taken.contains(position));
        *target = Value::Array(interleave(patched, untouched));
        Ok(())
    }
}

/// The patch's items in the patch's order. An untouched item stays ahead of any that it used to precede, so an item
/// that is new comes before the untouched ones.
fn interleave(patched: Vec<(Option<usize>, Value)>, untouched: impl Iterator<Item = (usize, Value)>) -> Vec<Value> {
    let mut untouched = untouched.peekable();
    let mut items = Vec::new();
    for (position, item) in patched {
        while let Some((_, earlier)) = untouched.next_if(|(own, _)| position.is_some_and(|position| *own < position)) {
            items.push(earlier);
        }
        items.push(item);
    }
    items.extend(untouched.map(|(_, item)| item));
    items
}
