//! Objects by uid, name, owner, kind and selector.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use schedlab_api::Kind;
use schedlab_scheduler::Shape;
use schedlab_scheduler::chance::mix_text;

use super::selections::Selections;
use crate::agenda::Uid;
use crate::object::Stored;

#[derive(Clone, Default)]
pub(crate) struct Objects {
    by_uid: BTreeMap<Uid, Rc<Stored>>,
    /// Keyed as etcd keys them, so lists come out in the same order.
    by_key: BTreeMap<Rc<str>, Uid>,
    /// Objects without an owner are filed under their kind's number.
    by_owner: BTreeSet<(Uid, Uid)>,
    by_kind: BTreeSet<(u64, Uid)>,
    selections: Selections,
}

fn key(kind: &Kind, namespace: Option<&str>, name: &str) -> String {
    match namespace.filter(|_| kind.namespaced) {
        Some(namespace) => [&kind.group, "/", &kind.name, "/", namespace, "/", name].concat(),
        None => [&kind.group, "/", &kind.name, "/", name].concat(),
    }
}

/// A hash that is larger than any uid.
pub(super) fn kind_number(kind: &Kind) -> u64 {
    mix_text(mix_text(0, &kind.group), &kind.name) | 1 << 63
}

fn owner_entry(object: &Stored) -> (Uid, Uid) {
    (object.owner.as_ref().map_or_else(|| kind_number(&object.kind), |owner| owner.uid), object.uid)
}

/// The second halves of the pairs that begin with `first`.
pub(crate) fn paired_with(
    pairs: &BTreeSet<(Uid, Uid)>,
    first: Uid,
) -> impl DoubleEndedIterator<Item = Uid> + Clone + '_ {
    pairs.range((first, 0)..=(first, Uid::MAX)).map(|(_, second)| *second)
}

impl Objects {
    pub fn get(&self, uid: Uid) -> Option<&Rc<Stored>> {
        self.by_uid.get(&uid)
    }

    pub fn all(&self) -> impl Iterator<Item = &Rc<Stored>> {
        self.by_uid.values()
    }

    pub fn named(&self, kind: &Kind, namespace: &str, name: &str) -> Option<&Rc<Stored>> {
        self.get(*self.by_key.get(key(kind, Some(namespace), name).as_str())?)
    }

    /// The objects of a kind, by namespace and name.
    pub fn listed(&self, kind: &Kind, namespace: Option<&str>) -> impl Iterator<Item = &Rc<Stored>> + use<'_> {
        let prefix: Rc<str> = key(kind, namespace, "").into();
        let keys = self.by_key.range(prefix.clone()..).take_while(move |(key, _)| key.starts_with(&*prefix));
        keys.filter_map(|(_, uid)| self.get(*uid))
    }

    /// The objects of a kind, oldest first.
    pub fn of_kind(&self, kind: &Kind) -> impl Iterator<Item = &Rc<Stored>> + use<'_> {
        paired_with(&self.by_kind, kind_number(kind)).filter_map(|uid| self.get(uid))
    }

    /// The objects that an owner controls, oldest first.
    pub fn owned_by(&self, owner: Uid) -> impl Iterator<Item = &Rc<Stored>> {
        paired_with(&self.by_owner, owner).filter_map(|uid| self.get(uid))
    }

    /// The objects of a kind that have no owner, oldest first.
    pub fn orphans(&self, kind: &Kind) -> impl Iterator<Item = &Rc<Stored>> + use<'_> {
        self.owned_by(kind_number(kind))
    }

    /// The objects of a kind whose selector matches a pod, oldest first.
    pub fn selecting(&self, kind: &Kind, pod: &Shape) -> Vec<&Rc<Stored>> {
        if self.of_kind(kind).next().is_none() {
            return Vec::new();
        }
        let candidates = self.selections.candidates(kind, pod).into_iter().filter_map(|uid| self.get(uid));
        candidates.filter(|object| object.is(kind) && object.selects(pod)).collect()
    }

    pub(super) fn insert(&mut self, object: Rc<Stored>) -> Option<Rc<Stored>> {
        let old = self.by_uid.insert(object.uid, object.clone());
        self.selections.replace(old.as_deref(), Some(&object));
        if old.is_none() {
            self.by_key.insert(key(&object.kind, Some(&object.namespace), &object.name).into(), object.uid);
            self.by_kind.insert((kind_number(&object.kind), object.uid));
        }
        if old.as_deref().map(Stored::owner_uid) != Some(object.owner_uid()) {
            old.as_deref().map(|old| self.by_owner.remove(&owner_entry(old)));
            self.by_owner.insert(owner_entry(&object));
        }
        old
    }

    pub(super) fn remove(&mut self, uid: Uid) -> Option<Rc<Stored>> {
        let object = self.by_uid.remove(&uid)?;
        self.by_key.remove(key(&object.kind, Some(&object.namespace), &object.name).as_str());
        self.by_owner.remove(&owner_entry(&object));
        self.by_kind.remove(&(kind_number(&object.kind), uid));
        self.selections.replace(Some(&object), None);
        Some(object)
    }
}
