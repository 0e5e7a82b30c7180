//! Finds the shapes that matter to a pod by their labels, so that a new plan need not visit every workload.

use std::cell::RefCell;

use schedlab_api::compact::BTreeSet;
use schedlab_api::labels::Labels;
use schedlab_api::selector::Selector;

use crate::Shape;
use crate::label_keys::{hash, narrowing, offered, one_of, sought};

/// Labels' hashes, each paired with shapes' ids. A clash of hashes only adds a shape that then fails to match.
type Pairs = BTreeSet<(u64, u64)>;
type Edit = fn(&mut Pairs, (u64, u64)) -> bool;

/// Each new key takes a pass over all shapes, so past this many every key is filed.
const MOST_KEYS: usize = 8;

/// Shapes by their labels. Selectors are looked up by only a few keys, and the other labels are left out.
#[derive(Clone, Debug, Default)]
struct Carriers {
    keys: Vec<String>,
    pairs: Pairs,
}

impl Carriers {
    fn has_key(&self, key: &str) -> bool {
        self.keys.len() > MOST_KEYS || self.keys.iter().any(|known| known == key)
    }

    fn edit(&mut self, shape: &Shape, change: Edit) {
        for (key, value) in shape.labels.iter() {
            if self.has_key(key) {
                change(&mut self.pairs, (hash(key, value), shape.id));
            }
        }
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct ShapeIndex {
    carriers: RefCell<Carriers>,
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

    fn edit(&mut self, shape: &Shape, change: Edit) {
        self.carriers.get_mut().edit(shape, change);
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
    /// `None` if that could be any shape. `all` are the shapes that have been inserted.
    pub fn concerning<'a>(
        &self,
        selectors: &[&Selector],
        labels: &Labels,
        all: impl Iterator<Item = &'a Shape> + Clone,
    ) -> Option<Vec<u64>> {
        let (mut ids, mut carriers) = (Vec::new(), self.carriers.borrow_mut());
        for selector in selectors {
            if let Some(narrow) = narrowing(selector).filter(|narrow| !carriers.has_key(&narrow.key)) {
                carriers.keys.push(narrow.key.clone());
                all.clone().for_each(|shape| carriers.edit(shape, BTreeSet::insert));
            }
            one_of(selector)?.into_iter().for_each(|label| ids.extend(ids_at(&carriers.pairs, label)));
        }
        if !self.seekers.is_empty() {
            offered(labels).for_each(|label| ids.extend(ids_at(&self.seekers, label)));
        }
        ids.sort_unstable();
        ids.dedup();
        Some(ids)
    }
}

fn ids_at(index: &Pairs, label: u64) -> impl Iterator<Item = u64> {
    index.range((label, 0)..).take_while(move |(found, _)| *found == label).map(|(_, id)| *id)
}

#[cfg(test)]
mod tests {
    use std::rc::Rc;

    use schedlab_api::json;

    use super::*;
    use crate::PodSpec;
    use crate::chance::mix;

    #[test]
    fn it_finds_every_match_whenever_a_key_is_first_asked_for() {
        let (mut index, mut shapes, spec) = (ShapeIndex::default(), Vec::new(), Rc::new(PodSpec::new(json!({}))));
        for id in 0..300 {
            // More keys come into use as it goes on, until they are too many.
            let label = |salt| (format!("k{}", mix(id, salt) % (1 + id / 20)), format!("v{}", mix(salt, id) % 2));
            shapes.push(Shape {
                id,
                namespace: "default".into(),
                labels: (0..3).map(label).collect(),
                spec: spec.clone(),
            });
            index.insert(&shapes[shapes.len() - 1]);
            if id % 3 == 2 {
                index.remove(&shapes.remove(mix(id, 4) as usize % shapes.len()));
            }
            let selector = Selector::from_labels(&[label(5)].into_iter().collect());
            let matching = shapes.iter().filter(|shape| selector.matches(&shape.labels)).map(|shape| shape.id);
            assert_eq!(index.concerning(&[&selector], &Labels::default(), shapes.iter()), Some(matching.collect()));
        }
        assert!(index.carriers.borrow().has_key("any"));
    }
}
