//! Finds the shapes that matter to a pod by their labels, so that a new plan need not visit every workload.

use std::collections::BTreeSet;

use schedlab_api::labels::Labels;
use schedlab_api::selector::{Operator, Selector};

use crate::{Shape, chance};

/// Stands for every label, for a selector that requires none in particular.
const ANY_LABEL: u64 = 0;

/// Labels' hashes, each paired with shapes' ids. A clash of hashes only adds a shape that then fails to match.
type Pairs = BTreeSet<(u64, u64)>;

#[derive(Clone, Debug, Default)]
pub(crate) struct ShapeIndex {
    carriers: Pairs,
    /// Shapes with an affinity term that may select a pod with the label.
    seekers: Pairs,
    /// Shapes with an affinity term that looks at the label's key.
    readers: Pairs,
}

impl ShapeIndex {
    pub fn insert(&mut self, shape: &Shape) {
        self.edit(shape, BTreeSet::insert);
    }

    pub fn remove(&mut self, shape: &Shape) {
        self.edit(shape, |index, entry| index.remove(&entry));
    }

    fn edit(&mut self, shape: &Shape, change: fn(&mut Pairs, (u64, u64)) -> bool) {
        for label in hashes(&shape.labels) {
            change(&mut self.carriers, (label, shape.id));
        }
        for term in &shape.spec.pod_terms {
            for label in one_of(&term.selector).unwrap_or_else(|| vec![ANY_LABEL]) {
                change(&mut self.seekers, (label, shape.id));
            }
            for requirement in term.selector.requirements() {
                change(&mut self.readers, (hash(&requirement.key, ""), shape.id));
            }
        }
    }

    /// Whether any shape's affinity term may look at this key.
    pub fn is_sought(&self, key: &str) -> bool {
        ids_at(&self.readers, hash(key, "")).next().is_some()
    }

    /// The ids, in order, of the shapes that one of the selectors might match or that might select a pod with `labels`.
    /// `None` if that could be any shape.
    pub fn concerning(&self, selectors: &[&Selector], labels: &Labels) -> Option<Vec<u64>> {
        let mut ids = Vec::new();
        for selector in selectors {
            ids.extend(one_of(selector)?.into_iter().flat_map(|label| ids_at(&self.carriers, label)));
        }
        ids.extend(hashes(labels).chain([ANY_LABEL]).flat_map(|label| ids_at(&self.seekers, label)));
        ids.sort_unstable();
        ids.dedup();
        Some(ids)
    }
}

fn ids_at(index: &Pairs, label: u64) -> impl Iterator<Item = u64> {
    index.range((label, 0)..=(label, u64::MAX)).map(|(_, id)| *id)
}

/// Labels of which a pod must have one to match the selector, if there are such.
fn one_of(selector: &Selector) -> Option<Vec<u64>> {
    if selector.is_nothing() {
        return Some(Vec::new());
    }
    let narrow = selector.requirements().iter().find(|each| each.operator == Operator::In)?;
    Some(narrow.values.iter().map(|value| hash(&narrow.key, value)).collect())
}

fn hashes(labels: &Labels) -> impl Iterator<Item = u64> {
    labels.iter().map(|(key, value)| hash(key, value))
}

fn hash(key: &str, value: &str) -> u64 {
    chance::mix_text(chance::mix_text(0, key), value)
}
