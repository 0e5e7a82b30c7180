//! Naming one object over time.

use schedlab_api::{Kind, Object};
use schedlab_cluster::Cluster;
use schedlab_message::{Message, message};

use super::Target;

/// One object, as distinct from a later one of the same name.
#[derive(Clone)]
pub struct Identity {
    pub kind: Kind,
    pub namespace: String,
    pub name: String,
    uid: String,
}

impl Identity {
    pub fn of(target: &Target) -> Identity {
        Identity { uid: target.object.uid().into(), ..Identity::named(&target.kind, target.namespace(), target.name()) }
    }

    /// An object that may not exist yet.
    pub fn named(kind: &Kind, namespace: &str, name: &str) -> Identity {
        Identity { kind: kind.clone(), namespace: namespace.into(), name: name.into(), uid: String::new() }
    }

    /// The object as messages name it, such as `deployment.apps/web`.
    pub fn reference(&self) -> String {
        format!("{}/{}", self.kind.qualified_name(), self.name)
    }

    /// What now has this name.
    pub fn fetch(&self, cluster: &Cluster) -> Option<Target> {
        let object = cluster.get(&self.kind, &self.namespace, &self.name).ok()?;
        Some(Target { kind: self.kind.clone(), object })
    }

    pub fn is_gone(&self, cluster: &Cluster) -> bool {
        self.fetch(cluster).is_none_or(|target| target.object.uid() != self.uid)
    }

    /// A sentence on why the object is still there.
    pub fn waiting_to_go(&self, cluster: &Cluster) -> Message {
        let pod = cluster.pod(&self.namespace, &self.name).filter(|_| self.kind == Kind::POD);
        let node = pod.and_then(|pod| cluster.node(pod.node()?)).filter(|node| !node.is_ready());
        let object = self.reference();
        match node {
            Some(node) => message!("waiting-gone-lost-node", object, node = node.name()),
            None => message!("waiting-gone", object),
        }
    }
}
