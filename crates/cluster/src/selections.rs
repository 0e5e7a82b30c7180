//! Finds the objects whose selector matches a pod, without trying them all.

use std::collections::BTreeSet;

use schedlab_api::Kind;
use schedlab_scheduler::chance::{mix, mix_text};
use schedlab_scheduler::{Shape, label_keys};

use crate::agenda::{Uid, Work};
use crate::controllers::POD_OWNERS;
use crate::objects::{Stored, paired_with};

/// Why an object selects pods.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Watcher {
    Owner,
    Budget,
    Service,
}

impl Watcher {
    pub fn of(object: &Stored) -> Option<Self> {
        match object.controller() {
            Some(Work::DisruptionBudget) => Some(Self::Budget),
            Some(work) => POD_OWNERS.contains(&work).then_some(Self::Owner),
            None => object.is(&Kind::SERVICE).then_some(Self::Service),
        }
    }

    fn scope(self, namespace: &str) -> u64 {
        mix_text(self as u64, namespace)
    }
}

/// Hashes of a watcher, a namespace and a label, each paired with the objects that may select a pod for it.
#[derive(Clone, Default)]
pub(crate) struct Selections(BTreeSet<(u64, Uid)>);

fn entries(object: &Stored) -> impl Iterator<Item = (u64, Uid)> {
    Watcher::of(object).into_iter().flat_map(move |watcher| {
        let scope = watcher.scope(&object.namespace);
        label_keys::sought(&object.selector).into_iter().map(move |label| (mix(scope, label), object.uid))
    })
}

impl Selections {
    pub fn replace(&mut self, old: Option<&Stored>, new: Option<&Stored>) {
        if old.map(|object| &object.selector) != new.map(|object| &object.selector) {
            old.into_iter().flat_map(entries).for_each(|entry| _ = self.0.remove(&entry));
            self.0.extend(new.into_iter().flat_map(entries));
        }
    }

    /// The objects that might select a pod of this shape, oldest first.
    pub fn candidates(&self, watcher: Watcher, shape: &Shape) -> Vec<Uid> {
        let scope = watcher.scope(&shape.namespace);
        let mut uids: Vec<_> =
            label_keys::offered(&shape.labels).flat_map(|label| paired_with(&self.0, mix(scope, label))).collect();
        uids.sort_unstable();
        uids.dedup();
        uids
    }
}
