//! Hashes under which labels and selectors are indexed, so that each finds the other.
//!
//! If a selector matches some labels, what it has [`sought`] meets what they have [`offered`]. The converse need not
//! hold, so whatever an index yields is matched again.

use schedlab_api::labels::Labels;
use schedlab_api::selector::{Operator, Selector};

use crate::chance;

/// Stands for every label, for a selector that requires none in particular.
const ANY_LABEL: u64 = 0;

/// The keys to file a selector under.
pub fn sought(selector: &Selector) -> Vec<u64> {
    one_of(selector).unwrap_or_else(|| vec![ANY_LABEL])
}

/// The keys under which to look for the selectors that match these labels.
pub fn offered(labels: &Labels) -> impl Iterator<Item = u64> {
    carried(labels).chain([ANY_LABEL])
}

/// Labels of which a pod must have one to match the selector, if there are such.
pub(crate) fn one_of(selector: &Selector) -> Option<Vec<u64>> {
    if selector.is_nothing() {
        return Some(Vec::new());
    }
    let narrow = selector.requirements().iter().find(|each| each.operator == Operator::In)?;
    Some(narrow.values.iter().map(|value| hash(&narrow.key, value)).collect())
}

pub(crate) fn carried(labels: &Labels) -> impl Iterator<Item = u64> {
    labels.iter().map(|(key, value)| hash(key, value))
}

pub(crate) fn hash(key: &str, value: &str) -> u64 {
    chance::mix_text(chance::mix_text(0, key), value)
}
