//! The API server: reads, writes and deletions on the store, for clients and for controllers.

mod delete;
mod eviction;
mod pods;
mod read;
mod strategy;
mod write;

pub(crate) use delete::{FOREGROUND, delete, delete_object, delete_pod};
pub(crate) use eviction::evict;
pub(crate) use pods::{admit_template, create_pod, mutate_pod, pod_from_template, set_pod_owner};
pub(crate) use read::{exists, get, list, pod_object, select_pods};
pub(crate) use strategy::TEMPLATE_GENERATION;
pub(crate) use write::{create, create_dependent, decode, update};

use schedlab_api::{FieldSelector, Selector, Value};

/// Which objects of a kind to list.
#[derive(Clone, Debug, Default)]
pub struct Query {
    /// `None` for every namespace.
    pub namespace: Option<String>,
    pub labels: Selector,
    pub fields: FieldSelector,
}

/// How to create or update.
#[derive(Clone, Copy, Debug, Default)]
pub struct WriteOptions {
    pub dry_run: bool,
    /// Refuse unknown fields instead of dropping them.
    pub strict: bool,
}

/// The answer to a write.
#[derive(Clone, Debug)]
pub struct Written {
    pub object: Value,
    pub changed: bool,
    pub warnings: Vec<String>,
}

/// What becomes of a deleted object's dependents.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Cascade {
    #[default]
    Background,
    Foreground,
    Orphan,
}

/// How to delete or evict.
#[derive(Clone, Copy, Debug, Default)]
pub struct DeleteOptions {
    pub grace_seconds: Option<i64>,
    pub cascade: Cascade,
    pub dry_run: bool,
}

/// The kinds that are not kept in the general store.
#[derive(Clone, Copy, PartialEq)]
enum Route {
    Pod,
    Node,
    Event,
    Binding,
    Stored,
}

impl Route {
    fn of(kind: &schedlab_api::Kind) -> Self {
        match (&*kind.group, &*kind.name) {
            ("", "Pod") => Self::Pod,
            ("", "Node") => Self::Node,
            ("", "Event") => Self::Event,
            ("", "Binding") => Self::Binding,
            _ => Self::Stored,
        }
    }
}
