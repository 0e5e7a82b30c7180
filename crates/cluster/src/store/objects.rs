//! Objects by uid, name, owner, kind and selector.

use std::rc::Rc;

use schedlab_api::Kind;
use schedlab_scheduler::Shape;

use super::selections::Selections;
use crate::agenda::Uid;
use crate::object::Stored;
use crate::pairs::{Pairs, digest, within};
use crate::table::Table;

#[derive(Clone, Default)]
pub(crate) struct Objects {
    by_uid: Table<Stored>,
    by_kind: Pairs,
    /// By [`scope`].
    by_scope: Pairs,
    /// By a hash of their scope and name.
    by_name: Pairs,
    /// Objects without an owner are filed under their kind's number.
    by_owner: Pairs,
    selections: Selections,
}

/// A hash that is larger than any uid.
fn kind_number(kind: &Kind) -> u64 {
    digest(digest(0, &kind.group), &kind.name) | 1 << 63
}

/// The bits of a scope that stand for its kind. The others stand for its namespace.
const KIND_BITS: u64 = 0xff_ffff;

/// A hash of a kind and, if it has them, a namespace.
pub(super) fn scope(kind: &Kind, namespace: &str) -> u64 {
    digest(0, if kind.namespaced { namespace } else { "" }) & !KIND_BITS | kind_number(kind) & KIND_BITS
}

fn is_in(object: &Stored, kind: &Kind, namespace: &str) -> bool {
    object.is(kind) && (!kind.namespaced || *object.namespace == *namespace)
}

fn owner_entry(object: &Stored) -> (Uid, Uid) {
    (object.owner.as_ref().map_or_else(|| kind_number(&object.kind), |owner| owner.uid), object.uid)
}

/// Orders things as etcd orders their keys, `namespace/name`.
pub(super) fn key_order(one: (&str, &str), other: (&str, &str)) -> std::cmp::Ordering {
    if one.0 == other.0 { one.1.cmp(other.1) } else { one.0.bytes().chain(*b"/").cmp(other.0.bytes().chain(*b"/")) }
}

impl Objects {
    pub fn get(&self, uid: Uid) -> Option<&Rc<Stored>> {
        self.by_uid.get(uid)
    }

    pub fn all(&self) -> impl Iterator<Item = &Rc<Stored>> {
        self.by_uid.values()
    }

    fn filed<'a>(&'a self, index: &'a Pairs, key: u64) -> impl Iterator<Item = &'a Rc<Stored>> {
        index.with(key).filter_map(|uid| self.get(uid))
    }

    pub fn named(&self, kind: &Kind, namespace: &str, name: &str) -> Option<&Rc<Stored>> {
        let mut candidates = self.filed(&self.by_name, within(scope(kind, namespace), digest(0, name)));
        candidates.find(|object| *object.name == *name && is_in(object, kind, namespace))
    }

    /// The objects of a kind, by namespace and name.
    pub fn listed(&self, kind: &Kind, namespace: Option<&str>) -> impl Iterator<Item = &Rc<Stored>> + use<'_> {
        let mut objects: Vec<_> = match namespace {
            Some(it) => self.filed(&self.by_scope, scope(kind, it)).filter(|each| is_in(each, kind, it)).collect(),
            None => self.of_kind(kind).collect(),
        };
        objects.sort_unstable_by(|one, other| key_order((&one.namespace, &one.name), (&other.namespace, &other.name)));
        objects.into_iter()
    }

    /// The objects of every kind in a namespace, oldest first.
    pub fn of_namespace(&self, namespace: &str) -> Vec<Rc<Stored>> {
        let first = digest(0, namespace) & !KIND_BITS;
        let filed = self.by_scope.from(first).take_while(|(scope, _)| *scope <= first | KIND_BITS);
        let mut uids: Vec<_> = filed.map(|(_, uid)| uid).collect();
        uids.sort_unstable();
        uids.into_iter().filter_map(|uid| self.get(uid)).filter(|each| *each.namespace == *namespace).cloned().collect()
    }

    /// The objects of a kind, oldest first.
    pub fn of_kind(&self, kind: &Kind) -> impl Iterator<Item = &Rc<Stored>> + use<'_> {
        self.filed(&self.by_kind, kind_number(kind))
    }

    /// The objects that an owner controls, oldest first.
    pub fn owned_by(&self, owner: Uid) -> impl Iterator<Item = &Rc<Stored>> {
        self.filed(&self.by_owner, owner)
    }

    /// The objects of a kind that have no owner, oldest first.
    pub fn orphans(&self, kind: &Kind) -> impl Iterator<Item = &Rc<Stored>> + use<'_> {
        self.owned_by(kind_number(kind))
    }

    /// The objects of a kind whose selector matches a pod, oldest first.
    pub fn selecting(&self, kind: &Kind, pod: &Shape) -> Vec<&Rc<Stored>> {
        let scope = scope(kind, &pod.namespace);
        if !self.by_scope.has(scope) {
            return Vec::new();
        }
        let candidates = self.selections.candidates(scope, pod).into_iter().filter_map(|uid| self.get(uid));
        candidates.filter(|object| object.is(kind) && object.selects(pod)).collect()
    }

    /// The indexes in which an object keeps its place for life, each with its key there.
    fn lasting_indexes(&mut self, object: &Stored) -> [(&mut Pairs, u64); 3] {
        let scope = scope(&object.kind, &object.namespace);
        [
            (&mut self.by_kind, kind_number(&object.kind)),
            (&mut self.by_scope, scope),
            (&mut self.by_name, within(scope, digest(0, &object.name))),
        ]
    }

    pub(super) fn insert(&mut self, object: Rc<Stored>) -> Option<Rc<Stored>> {
        let old = self.by_uid.set(object.uid, Some(object.clone()));
        self.selections.replace(old.as_deref(), Some(&object));
        if old.is_none() {
            self.lasting_indexes(&object).into_iter().for_each(|(index, key)| _ = index.insert((key, object.uid)));
        }
        if old.as_deref().map(Stored::owner_uid) != Some(object.owner_uid()) {
            old.as_deref().map(|old| self.by_owner.remove(owner_entry(old)));
            self.by_owner.insert(owner_entry(&object));
        }
        old
    }

    pub(super) fn remove(&mut self, uid: Uid) -> Option<Rc<Stored>> {
        let object = self.by_uid.remove(uid)?;
        self.lasting_indexes(&object).into_iter().for_each(|(index, key)| _ = index.remove((key, uid)));
        self.by_owner.remove(owner_entry(&object));
        self.selections.replace(Some(&object), None);
        Some(object)
    }
}
