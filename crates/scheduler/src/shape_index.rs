//! Finds the shapes that matter to a pod by their labels, so that a new plan need not visit every workload.

use std::collections::BTreeSet;

use schedlab_api::labels::Labels;
use schedlab_api::selector::Selector;

use crate::Shape;
use crate::label_keys::{carried, hash, offered, one_of, sought};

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
        for label in carried(&shape.labels) {
            change(&mut self.carriers, (label, shape.id));
        }
        for term in &shape.spec.pod_terms {
            for label in sought(&term.selector) {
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
        ids.extend(offered(labels).flat_map(|label| ids_at(&self.seekers, label)));
        ids.sort_unstable();
        ids.dedup();
        Some(ids)
    }
}

fn ids_at(index: &Pairs, label: u64) -> impl Iterator<Item = u64> {
    index.range((label, 0)..=(label, u64::MAX)).map(|(_, id)| *id)
}
