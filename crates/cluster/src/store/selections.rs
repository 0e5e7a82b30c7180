//! Finds the objects whose selector matches a pod, without trying them all.

use schedlab_scheduler::{Shape, label_keys};

use super::objects::scope;
use crate::agenda::Uid;
use crate::object::Stored;
use crate::pairs::{Pairs, within};

/// Hashes of a kind, a namespace and a label, each paired with the objects that may select a pod for it.
#[derive(Clone, Default)]
pub(super) struct Selections(Pairs);

fn entries(object: &Stored) -> impl Iterator<Item = (u64, Uid)> {
    let scope = scope(&object.kind, &object.namespace);
    label_keys::sought(&object.selector).into_iter().map(move |label| (within(scope, label), object.uid))
}

impl Selections {
    pub fn replace(&mut self, old: Option<&Stored>, new: Option<&Stored>) {
        if old.map(|object| &object.selector) != new.map(|object| &object.selector) {
            old.into_iter().flat_map(entries).for_each(|entry| _ = self.0.remove(entry));
            self.0.extend(new.into_iter().flat_map(entries));
        }
    }

    /// The objects of a scope that might select a pod of this shape, oldest first.
    pub fn candidates(&self, scope: u64, shape: &Shape) -> Vec<Uid> {
        let mut uids: Vec<_> =
            label_keys::offered(&shape.labels).flat_map(|label| self.0.with(within(scope, label))).collect();
        uids.sort_unstable();
        uids.dedup();
        uids
    }
}
