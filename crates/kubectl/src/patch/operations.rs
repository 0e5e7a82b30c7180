//! JSON Patch (RFC 6902). The `json-patch` crate would add 17 KB to the page, and has no limit on what `copy` can grow.

use schedlab_api::limits::MAX_DEPTH;
use schedlab_api::{ApiError, Object, StatusReason, Value};

use crate::fields::Fields;

/// The API server's own limits.
const MAX_OPERATIONS: usize = 10_000;
const MAX_COPIED_BYTES: usize = 3 << 20;

pub fn apply(object: &mut Value, patch: &Value) -> Result<(), ApiError> {
    let Some(operations) = patch.as_array().filter(|operations| operations.len() <= MAX_OPERATIONS) else {
        return Err(super::bad_request(format!("a JSON patch must be a list of at most {MAX_OPERATIONS} operations")));
    };
    let mut copied_bytes = 0;
    for operation in operations {
        perform(object, operation, &mut copied_bytes).map_err(|why| {
            let (name, path) = (operation.text_at("op"), operation.text_at("path"));
            let message =
                format!("the server rejected our request due to an error in our request\n{name} {path}: {why}");
            ApiError::new(StatusReason::Invalid, message)
        })?;
    }
    Ok(())
}

const MISSING: &str = "nothing is at that path";

fn perform(object: &mut Value, operation: &Value, copied_bytes: &mut usize) -> Result<(), &'static str> {
    let (path, from, value) = (operation.text_at("path"), operation.text_at("from"), operation.at("value"));
    match operation.text_at("op") {
        "add" => add(object, path, value.clone()),
        "remove" => remove(object, path).map(drop),
        // The server lets `replace` set a key that a map does not have yet.
        "replace" => match remove(object, path) {
            Err(why) if parent(object, path)?.0.is_array() => Err(why),
            _ => add(object, path, value.clone()),
        },
        "move" => remove(object, from).and_then(|moved| add(object, path, moved)),
        "copy" => {
            let copy = object.pointer(from).ok_or(MISSING)?.clone();
            *copied_bytes += copy.to_string().len();
            if *copied_bytes > MAX_COPIED_BYTES {
                Err("the patch copies more than 3 MiB")
            } else {
                add(object, path, copy)
            }
        }
        "test" if object.pointer(path).unwrap_or(&Value::Null) == value => Ok(()),
        "test" => Err("the value is different"),
        _ => Err("op must be add, remove, replace, move, copy or test"),
    }
}

/// The map or list that holds the path's last step, and that step.
fn parent<'v>(object: &'v mut Value, path: &str) -> Result<(&'v mut Value, String), &'static str> {
    let (parent, step) = path.rsplit_once('/').ok_or("a path starts with /")?;
    let parent = object.pointer_mut(parent).ok_or("its parent does not exist, so add that instead")?;
    Ok((parent, step.replace("~1", "/").replace("~0", "~")))
}

/// An index below `limit`. A negative one counts back from there.
fn index(step: &str, limit: usize) -> Result<usize, &'static str> {
    let index = match step.strip_prefix('-') {
        Some("") => limit.checked_sub(1),
        Some(back) => back.parse().ok().and_then(|back| limit.checked_sub(back)),
        None => step.parse().ok(),
    };
    index.filter(|index| *index < limit).ok_or("the list has no such index")
}

fn add(object: &mut Value, path: &str, value: Value) -> Result<(), &'static str> {
    if path.matches('/').count() + depth(&value) > MAX_DEPTH {
        return Err("the result would nest too deep");
    }
    match parent(object, path)? {
        (Value::Object(map), key) => drop(map.insert(key, value)),
        (Value::Array(items), step) => items.insert(index(&step, items.len() + 1)?, value),
        _ => return Err("its parent is neither a map nor a list"),
    }
    Ok(())
}

fn remove(object: &mut Value, path: &str) -> Result<Value, &'static str> {
    match parent(object, path)? {
        (Value::Object(map), key) => map.remove(&key).ok_or(MISSING),
        (Value::Array(items), step) if step != "-" => Ok(items.remove(index(&step, items.len())?)),
        _ => Err(MISSING),
    }
}

fn depth(value: &Value) -> usize {
    let children = value.as_object().into_iter().flat_map(|map| map.values()).chain(value.items());
    children.map(|child| 1 + depth(child)).max().unwrap_or(0)
}
