//! Cascading deletion: the garbage collector, and the namespace controller.

use std::rc::Rc;

use schedlab_api::{Kind, Object, Value, json};

use crate::agenda::{Uid, Work};
use crate::objects::Stored;
use crate::pod::Cause;
use crate::server::append;
use crate::{Cascade, Cluster};

/// The namespace controller waits this long before each look at a deleted namespace.
const NAMESPACE_DELAY: i64 = 5;
/// The finalizer that shows while an owner waits for its dependents to go.
const FOREGROUND: &str = "foregroundDeletion";

impl Cluster {
    /// Deletes a stored object, at once unless something holds it back.
    pub(crate) fn delete_object(&mut self, uid: Uid, cascade: Cascade) {
        let Some(object) = self.objects.get(uid).cloned().filter(|object| object.deletion.is_none()) else { return };
        let (is_namespace, now) = (object.is(&Kind::NAMESPACE), self.now);
        if cascade == Cascade::Background && !is_namespace && finalizers(&object).is_empty() {
            return self.remove_object(uid);
        }
        self.edit_object(&object, |object| {
            object.deletion = Some((now, cascade));
            if is_namespace {
                object.status = Rc::new(json!({"phase": "Terminating"}));
            } else if cascade == Cascade::Foreground {
                append(&mut Rc::make_mut(&mut object.body)["metadata"]["finalizers"], FOREGROUND.into());
            }
        });
        if is_namespace {
            self.show_namespace_controller(&object.name);
        }
    }

    pub(super) fn show_namespace_controller(&mut self, name: &str) {
        if let Some(namespace) =
            self.objects.named(&Kind::NAMESPACE, "", name).filter(|namespace| namespace.deletion.is_some())
        {
            self.agenda.no_later_than(Work::Finalize.on(namespace.uid), self.now.plus_seconds(NAMESPACE_DELAY));
        }
    }

    /// Deals with the dependents of an object that is gone or going, and removes it once nothing holds it back.
    pub(crate) fn finalize(&mut self, uid: Uid) {
        let object = self.objects.get(uid).cloned();
        if let Some(namespace) = object.as_ref().filter(|object| object.is(&Kind::NAMESPACE)) {
            return self.empty_namespace(namespace);
        }
        let cascade =
            object.as_ref().and_then(|object| object.deletion).map_or(Cascade::Background, |(_, cascade)| cascade);
        if object.is_some() && cascade == Cascade::Background {
            return self.release(uid);
        }
        let children: Vec<_> = self.objects.owned_by(uid).cloned().collect();
        let pods: Vec<_> = self.pods.owned_by(uid).cloned().collect();
        self.work += pods.len() as u64 / 12;
        for child in &children {
            match cascade {
                Cascade::Orphan => _ = self.edit_object(child, |child| child.owner = None),
                _ => self.delete_object(child.uid, cascade),
            }
        }
        for pod in &pods {
            match cascade {
                Cascade::Orphan => self.set_owner(pod, None),
                _ if pod.is_terminating() => {}
                _ => self.delete_pod(pod.uid, None, Cause::OwnerDeleted),
            }
        }
        if children.is_empty() && pods.is_empty() {
            self.release(uid);
        }
    }

    fn release(&mut self, uid: Uid) {
        let Some(object) = self.objects.get(uid).cloned().filter(|object| object.deletion.is_some()) else { return };
        let others: Vec<Value> = finalizers(&object).iter().filter(|name| *name != FOREGROUND).cloned().collect();
        if others.is_empty() {
            self.remove_object(uid);
        } else if others.len() < finalizers(&object).len() {
            self.edit_body(&object, &|body| body["metadata"]["finalizers"] = others.clone().into());
        }
    }

    /// Pods go first, so that nothing they rely on is taken away while they still run.
    fn empty_namespace(&mut self, namespace: &Stored) {
        for pod in
            self.pods.in_namespace(&namespace.name).filter(|pod| !pod.is_terminating()).cloned().collect::<Vec<_>>()
        {
            self.delete_pod(pod.uid, None, Cause::NamespaceDeleted);
        }
        if self.pods.in_namespace(&namespace.name).next().is_some() {
            return;
        }
        let contents = |cluster: &Self| -> Vec<_> {
            cluster.objects.all().filter(|object| object.namespace == namespace.name).map(|object| object.uid).collect()
        };
        for uid in contents(self) {
            self.delete_object(uid, Cascade::Background);
        }
        if contents(self).is_empty() {
            self.release(namespace.uid);
        }
    }
}

fn finalizers(object: &Stored) -> &[Value] {
    object.body["metadata"]["finalizers"].items()
}
