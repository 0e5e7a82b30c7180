//! `--sort-by`.

use std::cmp::Ordering;

use schedlab_api::Value;
use schedlab_api::quantity::Quantity;

use crate::failure::{Failure, quoted};
use crate::fields::plain;
use crate::jsonpath::JsonPath;
use crate::resource::Target;

/// Sorts by the first value that the path finds: as quantities if all are, else as text with numbers read as numbers.
pub fn by_path(targets: &mut Vec<Target>, path: &str) -> Result<(), Failure> {
    let parsed = JsonPath::parse_relaxed(path)?;
    let mut keys: Vec<Option<Value>> = Vec::new();
    for target in targets.iter() {
        keys.push(parsed.find(&target.object)?.concat().first().copied().cloned());
    }
    if !keys.is_empty() && keys.iter().all(Option::is_none) {
        return Err(format!("couldn't find any field with path {} in the list of objects", quoted(path)).into());
    }
    if keys.len() > 1 && keys.iter().flatten().any(|key| key.is_object() || key.is_array()) {
        return Err(format!("unsortable type: {} is a map or a list", quoted(path)).into());
    }
    let are_quantities = keys.iter().flatten().all(|key| Quantity::from_value(key).is_some());
    let key = |value: Value| (Quantity::from_value(&value).filter(|_| are_quantities), plain(&value));
    let mut keyed: Vec<_> = keys.into_iter().map(|value| value.map(key)).zip(targets.drain(..)).collect();
    keyed.sort_by(|(left, _), (right, _)| match (left, right) {
        (Some((Some(left), _)), Some((Some(right), _))) => left.cmp(right),
        (Some((_, left)), Some((_, right))) => natural(left, right),
        _ => left.is_some().cmp(&right.is_some()),
    });
    // kubectl moves each object that lacks the field to the very front, which reverses them.
    let missing = keyed.iter().take_while(|(key, _)| key.is_none()).count();
    keyed[..missing].reverse();
    targets.extend(keyed.into_iter().map(|(_, target)| target));
    Ok(())
}

/// Sorts by a text key, and keeps the order of equal items. Every plain sort goes through here, to be compiled once.
pub fn by_text<T>(items: Vec<T>, key: &dyn Fn(&T) -> String) -> Vec<T> {
    let order = sorted_positions(items.iter().map(key).collect());
    let mut items: Vec<Option<T>> = items.into_iter().map(Some).collect();
    order.into_iter().filter_map(|position| items.get_mut(position)?.take()).collect()
}

fn sorted_positions(keys: Vec<String>) -> Vec<usize> {
    let mut keyed: Vec<(String, usize)> = keys.into_iter().zip(0..).collect();
    keyed.sort_unstable();
    keyed.into_iter().map(|(_, position)| position).collect()
}

/// Sorts events, oldest first. Timestamps sort as text.
pub fn by_last_seen(events: Vec<Target>) -> Vec<Target> {
    by_text(events, &|event| plain(super::table::last_seen(&event.object)).chars().take(SECONDS_END).collect())
}

/// The length of a timestamp up to its whole seconds.
const SECONDS_END: usize = "2025-01-01T00:00:00".len();

/// Orders text so that `node2` comes before `node10`.
fn natural(left: &str, right: &str) -> Ordering {
    natural_parts(left).cmp(natural_parts(right))
}

/// Each run of digits and each other byte, as a key that puts numbers first and orders them by value.
fn natural_parts(text: &str) -> impl Iterator<Item = (bool, usize, &[u8], usize)> {
    text.as_bytes().chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit()).map(|part| {
        let zeros = part.iter().take_while(|byte| **byte == b'0').count();
        (!part.iter().all(u8::is_ascii_digit), part.len() - zeros, &part[zeros..], zeros)
    })
}
