//! A typed view of a PersistentVolumeClaim.

use std::rc::Rc;

use schedlab_api::{Object, Quantity, Selector, Value};

use super::{BETA_CLASS, BIND_COMPLETED, SELECTED_NODE};

/// A set of access modes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct AccessModes(u8);

impl AccessModes {
    pub const READ_ONLY_MANY: Self = Self(2);
    pub const READ_WRITE_MANY: Self = Self(4);
    pub const READ_WRITE_ONCE_POD: Self = Self(8);
    const NAMES: [&str; 4] = ["ReadWriteOnce", "ReadOnlyMany", "ReadWriteMany", "ReadWriteOncePod"];

    /// Reads an `accessModes` list.
    pub fn new(list: &Value) -> Self {
        let places = list.items().iter().filter_map(|mode| Self::NAMES.iter().position(|name| mode == name));
        Self(places.fold(0, |set, place| set | 1 << place))
    }

    /// Whether it has all of the others.
    pub fn contains(self, others: Self) -> bool {
        self.0 & others.0 == others.0
    }

    /// Whether several nodes may use such a volume at once.
    pub fn allows_many_nodes(self) -> bool {
        self.contains(Self::READ_ONLY_MANY) || self.contains(Self::READ_WRITE_MANY)
    }

    /// The modes, in upstream's order.
    pub fn names(self) -> impl Iterator<Item = &'static str> {
        Self::NAMES.into_iter().enumerate().filter(move |(place, _)| self.0 & 1 << place != 0).map(|(_, name)| name)
    }
}

/// What a claim asks for, and how far its binding has come.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Claim {
    pub namespace: Rc<str>,
    pub name: Rc<str>,
    pub uid: String,
    /// The uid of its controller, as pods are numbered in a snapshot. Whoever feeds the snapshot fills it in.
    pub controller: Option<u64>,
    /// `None` while it waits for a default class. Empty if it wants no class.
    pub class: Option<Rc<str>>,
    pub request: Quantity,
    pub modes: AccessModes,
    pub is_block: bool,
    pub attributes_class: String,
    pub selector: Option<Selector>,
    /// `spec.volumeName`.
    pub volume: Option<Rc<str>>,
    pub is_bind_completed: bool,
    pub selected_node: Option<Rc<str>>,
    pub is_terminating: bool,
    /// Its phase is `Lost`.
    pub is_lost: bool,
}

impl Claim {
    /// Reads a PersistentVolumeClaim, with its metadata and its status.
    pub fn new(claim: &Value) -> Self {
        let (metadata, spec) = (&claim["metadata"], &claim["spec"]);
        Self {
            namespace: claim.namespace().into(),
            name: claim.name().into(),
            uid: claim.uid().to_owned(),
            controller: None,
            class: claim.annotation(BETA_CLASS).or(spec["storageClassName"].as_str()).map(Rc::from),
            request: Quantity::from_value(&spec["resources"]["requests"]["storage"]).unwrap_or_default(),
            modes: AccessModes::new(&spec["accessModes"]),
            is_block: spec["volumeMode"] == "Block",
            attributes_class: spec["volumeAttributesClassName"].text().to_owned(),
            selector: spec.get("selector").map(Selector::from_value),
            volume: spec["volumeName"].as_str().filter(|name| !name.is_empty()).map(Rc::from),
            is_bind_completed: claim.annotation(BIND_COMPLETED).is_some(),
            selected_node: claim.annotation(SELECTED_NODE).map(Rc::from),
            is_terminating: !metadata["deletionTimestamp"].is_null(),
            is_lost: claim["status"]["phase"] == "Lost",
        }
    }

    /// The name of its class, or `""`.
    pub fn class_name(&self) -> &str {
        self.class.as_deref().unwrap_or_default()
    }

    /// The name of its volume, once the binder has finished.
    pub fn bound_volume(&self) -> Option<&Rc<str>> {
        self.volume.as_ref().filter(|_| self.is_bind_completed)
    }
}
