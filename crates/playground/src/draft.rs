//! Where the pods of a text that is being typed would go.

use schedlab_api::{Kind, Object, StatusReason, Value, yaml};
use schedlab_cluster::{Cluster, WriteOptions};
use schedlab_protocol::why::NodeVerdict;

/// Checking a longer file at each keystroke would hold up everything else that the user does.
pub(crate) const MAX_CHECKED_BYTES: usize = 1 << 20;

/// The first pod or workload in a draft.
pub(crate) struct Draft {
    kind: Kind,
    object: Value,
    /// The objects of the text that make no pods, such as its claims.
    companions: Vec<(Kind, Value)>,
}

impl Draft {
    /// Reads as far as the first error, so that a file's finished documents count while a later one is typed.
    pub(crate) fn read(text: &str) -> Option<Draft> {
        let (documents, _) = yaml::load_prefix(Some(text).filter(|text| text.len() <= MAX_CHECKED_BYTES)?);
        let manifests = || documents.iter().flat_map(schedlab_assist::manifests);
        let manifest = manifests().find(|manifest| manifest.kind.template_pointer().is_some())?;
        let others = manifests().filter(|other| other.kind.template_pointer().is_none());
        let companions = others.map(|other| (other.kind, other.value.clone())).collect();
        Some(Draft { kind: manifest.kind, object: manifest.value.clone(), companions })
    }

    /// Such as `deployment/api`.
    pub(crate) fn title(&self) -> String {
        crate::convert::object_title(&self.kind.name, self.object.name())
    }

    /// Every node's verdict, unless the API server would refuse the object.
    pub(crate) fn verdicts(&self, cluster: &Cluster) -> Option<Vec<NodeVerdict>> {
        let mut object = self.object.clone();
        if object.namespace().is_empty() {
            object
                .get_mut("metadata")?
                .as_object_mut()?
                .insert("namespace".to_owned(), cluster.context_namespace().into());
        }
        if self.is_refused(&object, cluster) {
            None
        } else {
            cluster.preview(&self.kind, &object, &self.companions).ok()
        }
    }

    /// Other errors do not count: the object may exist already, or need one that the same file makes.
    fn is_refused(&self, object: &Value, cluster: &Cluster) -> bool {
        let dry_run = WriteOptions { dry_run: true, strict: false };
        let is_new = || cluster.get(&self.kind, object.namespace(), object.name()).is_err();
        cluster.clone().create(&self.kind, object.clone(), dry_run).is_err_and(|error| match error.reason {
            StatusReason::Invalid => true,
            StatusReason::Forbidden => error.message.contains(" quota: ") && is_new(),
            _ => false,
        })
    }
}
