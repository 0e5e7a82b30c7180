//! Hashes under which labels and selectors are indexed, so that each finds the other.
//!
//! If a selector matches some labels, what it has [`sought`] meets what they have [`offered`]. The converse need not
//! hold, so whatever an index yields is matched again.

use schedlab_api::labels::Labels;
use schedlab_api::selector::{Operator, Requirement, Selector};

use crate::chance::mix;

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
    let narrow = narrowing(selector)?;
    Some(narrow.values.iter().map(|value| hash(&narrow.key, value)).collect())
}

/// The requirement that [`one_of`] goes by.
pub(crate) fn narrowing(selector: &Selector) -> Option<&Requirement> {
    selector.requirements().iter().find(|each| each.operator == Operator::In)
}

fn carried(labels: &Labels) -> impl Iterator<Item = u64> {
    labels.iter().map(|(key, value)| hash(key, value))
}

pub(crate) fn hash(key: &str, value: &str) -> u64 {
    mix(digest(digest(0, key), value), 0)
}

/// A quick hash to file a text under. Nothing that a user sees may depend on its value.
pub fn digest(key: u64, text: &str) -> u64 {
    let stir = |bits: u64, word: u64| {
        let bits = (bits ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        bits ^ bits >> 32
    };
    let (words, rest) = text.as_bytes().as_chunks();
    let bits = words.iter().fold(stir(key, text.len() as u64), |bits, word| stir(bits, u64::from_le_bytes(*word)));
    stir(bits, rest.iter().fold(0, |word, byte| word << 8 | u64::from(*byte)))
}
