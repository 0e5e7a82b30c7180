//! Nodes by name and by slot.

use std::rc::Rc;

use schedlab_api::compact::BTreeMap;
use schedlab_scheduler::Slot;

use crate::Node;
use crate::pairs::{Pairs, digest};

/// A slot is a node name's permanent number. Pods are bound to slots, and may name a node that does not exist.
#[derive(Clone, Default)]
pub(crate) struct Nodes {
    slots: Rc<BTreeMap<Rc<str>, Slot>>,
    /// Hashes of names, each paired with its slot. It is quicker to search than `slots`.
    by_name: Pairs,
    by_slot: Vec<Option<Rc<Node>>>,
    len: usize,
}

impl Nodes {
    pub fn len(&self) -> usize {
        self.len
    }

    pub fn at(&self, slot: Slot) -> Option<&Rc<Node>> {
        self.by_slot.get(slot.index())?.as_ref()
    }

    pub fn get(&self, name: &str) -> Option<&Rc<Node>> {
        let mut candidates = self.by_name.with(digest(0, name)).filter_map(|slot| self.by_slot[slot as usize].as_ref());
        candidates.find(|node| *node.spec().name == *name)
    }

    /// By name.
    pub fn values(&self) -> impl Iterator<Item = &Rc<Node>> + Clone {
        self.slots.values().filter_map(|slot| self.at(*slot))
    }

    /// The slot of a name, if it has ever been used.
    pub fn find_slot(&self, name: &str) -> Option<Slot> {
        self.get(name).map(|node| node.slot).or_else(|| self.slots.get(name).copied())
    }

    pub(super) fn slot(&mut self, name: &Rc<str>) -> Slot {
        self.find_slot(name).unwrap_or_else(|| {
            let slot = Slot::from_index(self.by_slot.len());
            Rc::make_mut(&mut self.slots).insert(name.clone(), slot);
            self.by_name.insert((digest(0, name), slot.index() as u64));
            self.by_slot.push(None);
            slot
        })
    }

    pub(super) fn insert(&mut self, node: Rc<Node>) -> Option<Rc<Node>> {
        let old = self.by_slot[node.slot.index()].replace(node.clone());
        self.len += usize::from(old.is_none());
        old
    }

    pub(super) fn remove(&mut self, name: &str) -> Option<Rc<Node>> {
        let slot = self.find_slot(name)?;
        self.by_slot[slot.index()].take().inspect(|_| self.len -= 1)
    }
}
