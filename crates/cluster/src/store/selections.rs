//! Finds the objects whose selector matches a pod, without trying them all.

use std::collections::BTreeSet;

use schedlab_api::Kind;
use schedlab_scheduler::chance::{mix, mix_text};
use schedlab_scheduler::{Shape, label_keys};

use super::objects::{kind_number, paired_with};
use crate::agenda::Uid;
use crate::object::Stored;

/// Hashes of a kind, a namespace and a label, each paired with the objects that may select a pod for it.
#[derive(Clone, Default)]
pub(super) struct Selections(BTreeSet<(u64, Uid)>);

fn scope(kind: &Kind, namespace: &str) -> u64 {
    mix_text(kind_number(kind), namespace)
}

fn entries(object: &Stored) -> impl Iterator<Item = (u64, Uid)> {
    let scope = scope(&object.kind, &object.namespace);
    label_keys::sought(&object.selector).into_iter().map(move |label| (mix(scope, label), object.uid))
}

impl Selections {
    pub fn replace(&mut self, old: Option<&Stored>, new: Option<&Stored>) {
        if old.map(|object| &object.selector) != new.map(|object| &object.selector) {
            old.into_iter().flat_map(entries).for_each(|entry| _ = self.0.remove(&entry));
            self.0.extend(new.into_iter().flat_map(entries));
        }
    }

    /// The objects that might select a pod of this shape, oldest first.
    pub fn candidates(&self, kind: &Kind, shape: &Shape) -> Vec<Uid> {
        let scope = scope(kind, &shape.namespace);
        let mut uids: Vec<_> =
            label_keys::offered(&shape.labels).flat_map(|label| paired_with(&self.0, mix(scope, label))).collect();
        uids.sort_unstable();
        uids.dedup();
        uids
    }
}
