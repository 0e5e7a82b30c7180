//! `--sort-by`, and the other orders in which things are printed.

use schedlab_api::Value;
use schedlab_api::compact::Sort;
use schedlab_api::quantity::Quantity;

use crate::failure::{Failure, quoted};
use crate::fields::plain;
use crate::jsonpath::JsonPath;
use crate::resource::Target;

/// Sorts by the first value that the path finds: as quantities if all are, else as text.
/// If no object has the field, there is no order.
pub fn by_path(targets: Vec<Target>, path: &str) -> Result<Option<Vec<Target>>, Failure> {
    let parsed = JsonPath::parse_relaxed(path)?;
    let mut keys: Vec<Option<Value>> = Vec::new();
    for target in &targets {
        keys.push(parsed.find(&target.object)?.concat().first().copied().cloned());
    }
    if !keys.is_empty() && keys.iter().all(Option::is_none) {
        return Ok(None);
    }
    if keys.len() > 1 && keys.iter().flatten().any(|key| key.is_object() || key.is_array()) {
        return Err(format!("unsortable type: {} is a map or a list", quoted(path)).into());
    }
    let are_quantities = keys.iter().flatten().all(|key| Quantity::from_value(key).is_some());
    // A quantity's key is its value in digits of a fixed width, shifted so that none is negative.
    let text = |key: &Value| match Quantity::from_value(key).filter(|_| are_quantities) {
        Some(quantity) => format!("+{:020}", quantity.milli().abs_diff(i64::MIN)),
        None => format!("+{}", plain(key)),
    };
    let mut order = sorted_positions(keys.iter().map(|key| key.as_ref().map(text).unwrap_or_default()).collect());
    // kubectl moves each object that lacks the field to the very front, which reverses them.
    order[..keys.iter().filter(|key| key.is_none()).count()].reverse();
    Ok(Some(reordered(targets, order)))
}

/// Sorts by a text key, and keeps the order of equal items. Every sort goes through here, to be compiled once.
pub fn by_text<T>(items: Vec<T>, key: &dyn Fn(&T) -> String) -> Vec<T> {
    let order = sorted_positions(items.iter().map(key).collect());
    reordered(items, order)
}

fn reordered<T>(items: Vec<T>, order: Vec<usize>) -> Vec<T> {
    let mut items: Vec<Option<T>> = items.into_iter().map(Some).collect();
    order.into_iter().filter_map(|position| items.get_mut(position)?.take()).collect()
}

fn sorted_positions(keys: Vec<String>) -> Vec<usize> {
    let mut keyed: Vec<(String, usize)> = keys.into_iter().zip(0..).collect();
    keyed.order();
    keyed.into_iter().map(|(_, position)| position).collect()
}

/// Sorts events, oldest first. Timestamps sort as text.
pub fn by_last_seen(events: Vec<Target>) -> Vec<Target> {
    by_text(events, &|event| plain(super::table::last_seen(&event.object)).chars().take(SECONDS_END).collect())
}

/// The length of a timestamp up to its whole seconds.
const SECONDS_END: usize = "2025-01-01T00:00:00".len();
