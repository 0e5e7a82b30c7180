//! The store of every object that is neither a pod nor a node.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use schedlab_api::{Kind, Labels, Object, Selector, Time, Value, json};
use schedlab_scheduler::Shape;

use crate::agenda::{Uid, Work};
use crate::controllers::job::JobRecord;
use crate::names::{parse_uid, uid_text};
use crate::pod::Template;
use crate::selections::{Selections, Watcher};
use crate::{Cascade, Cluster, Workload};

/// Stands for an owner that this cluster never had, as in an import. Its dependents are left alone.
pub(crate) const FOREIGN: Uid = (1 << 48) - 1;

/// An object's controller.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Owner {
    pub uid: Uid,
    /// The pod is the mirror of a static one.
    pub is_node: bool,
    pub reference: Value,
}

impl Owner {
    pub fn new(reference: Value) -> Rc<Self> {
        let uid = parse_uid(reference["uid"].text()).unwrap_or(FOREIGN);
        Rc::new(Self { uid, is_node: reference["kind"] == "Node", reference })
    }

    /// Moves the controller's reference out of an object's metadata.
    pub fn take_from(metadata: &mut Value) -> Option<Rc<Self>> {
        let references = metadata.get_mut("ownerReferences")?.as_array_mut()?;
        let reference = references.remove(references.iter().position(|each| each["controller"].flag())?);
        if references.is_empty() {
            metadata.as_object_mut()?.remove("ownerReferences");
        }
        Some(Self::new(reference))
    }

    pub fn write_into(&self, metadata: &mut Value) {
        let others = metadata["ownerReferences"].items().iter().cloned();
        metadata["ownerReferences"] = [self.reference.clone()].into_iter().chain(others).collect();
    }

    pub fn kind(&self) -> &str {
        self.reference["kind"].text()
    }

    pub fn name(&self) -> &str {
        self.reference["name"].text()
    }
}

/// The fields of `metadata` that the server keeps, and ignores in what a client sends.
pub(crate) fn strip_server_fields(metadata: &mut Value) {
    let fields = [
        "uid",
        "resourceVersion",
        "generation",
        "creationTimestamp",
        "deletionTimestamp",
        "deletionGracePeriodSeconds",
        "managedFields",
    ];
    if let Some(metadata) = metadata.as_object_mut() {
        metadata.retain(|key, _| !fields.contains(&key.as_str()));
    }
}

pub(crate) fn write_server_fields(metadata: &mut Value, uid: Uid, version: u64, created: Time) {
    metadata["uid"] = uid_text(uid).into();
    metadata["resourceVersion"] = version.to_string().into();
    metadata["creationTimestamp"] = created.timestamp().into();
}

fn controller_of(kind: &Kind) -> Option<Work> {
    Some(match (&*kind.group, &*kind.name) {
        ("apps", "Deployment") => Work::Deployment,
        ("apps", "ReplicaSet") | ("", "ReplicationController") => Work::ReplicaSet,
        ("apps", "DaemonSet") => Work::DaemonSet,
        ("apps", "StatefulSet") => Work::StatefulSet,
        ("batch", "Job") => Work::Job,
        ("batch", "CronJob") => Work::CronJob,
        ("policy", "PodDisruptionBudget") => Work::DisruptionBudget,
        _ => return None,
    })
}

/// One stored object. Its parts are shared separately, since status changes far more often than the rest.
#[derive(Clone, Debug)]
pub(crate) struct Stored {
    pub uid: Uid,
    pub kind: Rc<Kind>,
    pub controller: Option<Work>,
    pub namespace: Rc<str>,
    pub name: Rc<str>,
    /// Everything but the status, the controller's reference and the server's own metadata.
    pub body: Rc<Value>,
    pub status: Rc<Value>,
    pub owner: Option<Rc<Owner>>,
    /// The pods that it selects, for the kinds that have a selector.
    pub selector: Rc<Selector>,
    pub created: Time,
    pub generation: i64,
    pub version: u64,
    pub deletion: Option<(Time, Cascade)>,
    /// Names the current pod template. See [`crate::names::hash_edit`].
    pub template_hash: u64,
    /// The template as admission left it, kept until it or the admission rules change.
    pub admitted: Option<Rc<Template>>,
    pub job: Option<Rc<JobRecord>>,
}

impl Stored {
    pub fn spec(&self) -> &Value {
        &self.body["spec"]
    }

    pub fn template(&self) -> &Value {
        &self.spec()["template"]
    }

    pub fn replicas(&self) -> i64 {
        self.spec()["replicas"].int()
    }

    pub fn min_ready_seconds(&self) -> i64 {
        self.spec()["minReadySeconds"].int()
    }

    pub fn is(&self, kind: &Kind) -> bool {
        self.kind.name == kind.name && self.kind.group == kind.group
    }

    pub fn set_body(&mut self, body: Value) {
        if body["spec"] != *self.spec() {
            self.generation += 1;
        }
        if body["spec"]["template"] != *self.template() {
            self.admitted = None;
        }
        let selector = &body["spec"]["selector"];
        self.selector = Rc::new(if self.is(&Kind::SERVICE) || self.is(&Kind::REPLICATION_CONTROLLER) {
            Selector::from_labels(&Labels::from_value(selector))
        } else {
            Selector::from_value(selector)
        });
        self.body = Rc::new(body);
    }

    pub fn selects(&self, pod: &Shape) -> bool {
        self.namespace == pod.namespace && self.selector.matches(&pod.labels)
    }

    /// The controller that acts on it, if any does.
    pub fn controller(&self) -> Option<Work> {
        self.controller
    }

    /// A reference to it, for the objects that it controls.
    pub fn as_owner(&self) -> Rc<Owner> {
        let reference = json!({
            "apiVersion": self.kind.api_version(), "kind": self.kind.name, "name": *self.name,
            "uid": uid_text(self.uid), "controller": true, "blockOwnerDeletion": true,
        });
        Owner::new(reference)
    }

    /// The workload that its pods belong to.
    pub fn workload(&self) -> Rc<Workload> {
        let (kind, name) =
            self.owner.as_ref().map_or((&*self.kind.name, &*self.name), |owner| (owner.kind(), owner.name()));
        Rc::new(Workload { kind: kind.to_owned(), name: name.to_owned() })
    }

    pub fn to_value(&self) -> Value {
        let mut object = (*self.body).clone();
        let metadata = &mut object["metadata"];
        write_server_fields(metadata, self.uid, self.version, self.created);
        if self.controller().is_some() || self.is(&Kind::PRIORITY_CLASS) || !Kind::builtins().contains(&self.kind) {
            metadata["generation"] = self.generation.max(1).into();
        }
        if let Some(owner) = &self.owner {
            owner.write_into(metadata);
        }
        if let Some((at, _)) = self.deletion {
            metadata["deletionTimestamp"] = at.timestamp().into();
        }
        if !self.status.is_null() {
            object["status"] = (*self.status).clone();
        }
        object
    }
}

/// Objects by uid, by name and by owner.
#[derive(Clone, Default)]
pub(crate) struct Objects {
    by_uid: BTreeMap<Uid, Rc<Stored>>,
    /// Keyed as etcd keys them, so lists come out in the same order.
    by_key: BTreeMap<Rc<str>, Uid>,
    by_owner: BTreeSet<(Uid, Uid)>,
    /// Pods and nodes change all the time, and each change asks whether there are any of these.
    by_controller: BTreeSet<(Uid, Uid)>,
    selections: Selections,
}

fn key(kind: &Kind, namespace: Option<&str>, name: &str) -> String {
    match namespace.filter(|_| kind.namespaced) {
        Some(namespace) => [&kind.group, "/", &kind.name, "/", namespace, "/", name].concat(),
        None => [&kind.group, "/", &kind.name, "/", name].concat(),
    }
}

/// Objects without an owner are filed from here up, by their controller.
const NOBODY: Uid = FOREIGN + 1;

fn owner_entry(object: &Stored) -> (Uid, Uid) {
    let orphanage = || NOBODY + object.controller().map_or(0, |work| work as Uid);
    (object.owner.as_ref().map_or_else(orphanage, |owner| owner.uid), object.uid)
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

    pub fn of_kind(&self, kind: &Kind, namespace: Option<&str>) -> impl Iterator<Item = &Rc<Stored>> + use<'_> {
        let prefix: Rc<str> = key(kind, namespace, "").into();
        let keys = self.by_key.range(prefix.clone()..).take_while(move |(key, _)| key.starts_with(&*prefix));
        keys.filter_map(|(_, uid)| self.get(*uid))
    }

    /// The objects that an owner controls, oldest first.
    pub fn owned_by(&self, owner: Uid) -> impl Iterator<Item = &Rc<Stored>> {
        paired_with(&self.by_owner, owner).filter_map(|uid| self.get(uid))
    }

    /// The objects of one controller that have no owner.
    pub fn orphans(&self, controller: Work) -> impl Iterator<Item = &Rc<Stored>> {
        self.owned_by(NOBODY + controller as Uid)
    }

    pub fn handled_by(&self, controller: Work) -> impl Iterator<Item = &Rc<Stored>> {
        paired_with(&self.by_controller, controller as Uid).filter_map(|uid| self.get(uid))
    }

    /// The objects of one sort whose selector matches a pod, oldest first.
    pub fn selecting(&self, watcher: Watcher, pod: &Shape) -> Vec<&Rc<Stored>> {
        let candidates = self.selections.candidates(watcher, pod).into_iter().filter_map(|uid| self.get(uid));
        candidates.filter(|object| Watcher::of(object) == Some(watcher) && object.selects(pod)).collect()
    }

    /// Replaces an object, or adds it. Callers go through [`Cluster::put_object`] unless nothing need react.
    pub fn insert(&mut self, object: Rc<Stored>) -> Option<Rc<Stored>> {
        let old = self.by_uid.insert(object.uid, object.clone());
        self.selections.replace(old.as_deref(), Some(&object));
        if old.is_none() {
            self.by_key.insert(key(&object.kind, Some(&object.namespace), &object.name).into(), object.uid);
            self.by_controller.extend(object.controller().map(|work| (work as Uid, object.uid)));
        }
        if old.as_deref().map(owner_entry) != Some(owner_entry(&object)) {
            old.as_deref().map(|old| self.by_owner.remove(&owner_entry(old)));
            self.by_owner.insert(owner_entry(&object));
        }
        old
    }

    pub fn remove(&mut self, uid: Uid) -> Option<Rc<Stored>> {
        let object = self.by_uid.remove(&uid)?;
        self.by_key.remove(key(&object.kind, Some(&object.namespace), &object.name).as_str());
        self.by_owner.remove(&owner_entry(&object));
        self.selections.replace(Some(&object), None);
        object.controller().map(|work| self.by_controller.remove(&(work as Uid, uid)));
        Some(object)
    }
}

impl Cluster {
    /// A new object, not yet stored.
    pub(crate) fn new_object(&self, kind: &Kind, uid: Uid, mut body: Value) -> Stored {
        let mut object = Stored {
            uid,
            kind: Rc::new(kind.clone()),
            controller: controller_of(kind),
            namespace: body.namespace().into(),
            name: body.name().into(),
            owner: Owner::take_from(&mut body["metadata"]),
            body: Rc::default(),
            status: Rc::new(if *kind == Kind::NAMESPACE { json!({"phase": "Active"}) } else { Value::Null }),
            selector: Rc::default(),
            created: self.now,
            generation: 0,
            version: 0,
            deletion: None,
            template_hash: 0,
            admitted: None,
            job: None,
        };
        object.set_body(body);
        object
    }

    /// Stores an object, and wakes whatever watches it.
    pub(crate) fn put_object(&mut self, mut object: Stored) -> Rc<Stored> {
        self.work += 3;
        object.version = self.next_version();
        let object = Rc::new(object);
        let old = self.objects.insert(object.clone());
        self.object_changed(old.as_deref(), Some(&object));
        object
    }

    /// Changes a stored object, and returns it as it then is.
    pub(crate) fn edit_object(&mut self, object: &Rc<Stored>, edit: impl FnOnce(&mut Stored)) -> Rc<Stored> {
        let Some(current) = self.objects.get(object.uid) else { return object.clone() };
        let mut edited = Stored::clone(current);
        edit(&mut edited);
        self.put_object(edited)
    }

    pub(crate) fn edit_body(&mut self, object: &Rc<Stored>, edit: &dyn Fn(&mut Value)) -> Rc<Stored> {
        self.work += 10;
        self.edit_object(object, |object| {
            let mut body = (*object.body).clone();
            edit(&mut body);
            object.set_body(body);
        })
    }

    /// Records a controller's findings, without the zeros and empty lists that the API leaves out.
    pub(crate) fn set_status(&mut self, object: &Rc<Stored>, mut status: Value, always_shown: &[&str]) {
        if let Some(fields) = status.as_object_mut() {
            let is_empty =
                |value: &Value| value.is_null() || *value == 0 || value.as_array().is_some_and(Vec::is_empty);
            fields.retain(|key, value| !is_empty(value) || always_shown.contains(&key.as_str()));
        }
        if self.objects.get(object.uid).is_some_and(|current| *current.status != status) {
            self.edit_object(object, |object| object.status = Rc::new(status));
        }
    }

    pub(crate) fn remove_object(&mut self, uid: Uid) {
        if let Some(old) = self.objects.remove(uid) {
            self.next_version();
            self.object_changed(Some(&old), None);
        }
    }
}
