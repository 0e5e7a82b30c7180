//! An object that is neither a pod nor a node, and the reference to an object's controller.

use std::any::Any;
use std::cell::OnceCell;
use std::rc::Rc;

use schedlab_api::{Kind, Labels, Object, Requirement, Selector, Time, Value, json};
use schedlab_scheduler::Shape;

use crate::agenda::Uid;
use crate::names::{parse_uid, uid_text};
use crate::typed::{Fields, Spec, Status};
use crate::{Cascade, Pod, Workload, admission};

/// Stands for an owner that this cluster never had, as in an import. Its dependents are left alone.
pub(crate) const FOREIGN: Uid = (1 << 48) - 1;

/// An object's controller.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Owner {
    pub uid: Uid,
    kind: Box<str>,
    pub reference: Value,
}

impl Owner {
    pub fn new(reference: Value) -> Rc<Self> {
        let uid = parse_uid(reference["uid"].text()).unwrap_or(FOREIGN);
        Rc::new(Self { uid, kind: reference["kind"].text().into(), reference })
    }

    /// A reference to a pod, for the claims that go with it.
    pub fn of_pod(pod: &Pod) -> Rc<Self> {
        Self::controller(&Kind::POD, &pod.name, pod.uid)
    }

    fn controller(kind: &Kind, name: &str, uid: Uid) -> Rc<Self> {
        Self::new(json!({
            "apiVersion": kind.api_version(), "kind": kind.name, "name": name,
            "uid": uid_text(uid), "controller": true, "blockOwnerDeletion": true,
        }))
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
        &self.kind
    }

    /// Whether it names an object of this kind. The group is not compared, so look the object up to be sure.
    #[inline]
    pub fn is(&self, kind: &Kind) -> bool {
        *self.kind == *kind.name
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

/// Appends to a list that may not exist yet.
pub(crate) fn append(list: &mut Value, item: Value) {
    match list.as_array_mut() {
        Some(items) => items.push(item),
        None => *list = json!([item]),
    }
}

/// One stored object. Its parts are shared separately, since status changes far more often than the rest.
#[derive(Clone, Debug)]
pub(crate) struct Stored {
    pub uid: Uid,
    pub kind: Rc<Kind>,
    pub namespace: Rc<str>,
    pub name: Rc<str>,
    body: Rc<Value>,
    spec: OnceCell<Rc<dyn Any>>,
    pub status: Option<Rc<dyn Status>>,
    pub owner: Option<Rc<Owner>>,
    /// The pods that it selects, for the kinds that have a selector.
    pub selector: Rc<Selector>,
    pub created: Time,
    pub generation: i64,
    pub version: u64,
    pub deletion: Option<(Time, Cascade)>,
    /// Names the current pod template. See [`crate::names::hash_edit`].
    pub template_hash: u64,
    /// Whether a change to it may change what admission does.
    pub sways_admission: bool,
}

impl Stored {
    /// An object that is not yet in the store.
    pub fn new(kind: &Kind, uid: Uid, mut body: Value, now: Time) -> Self {
        let mut object = Stored {
            uid,
            kind: Rc::new(kind.clone()),
            namespace: body.namespace().into(),
            name: body.name().into(),
            owner: Owner::take_from(&mut body["metadata"]),
            body: Rc::default(),
            spec: OnceCell::new(),
            status: None,
            selector: Rc::default(),
            created: now,
            generation: 0,
            version: 0,
            deletion: None,
            template_hash: 0,
            sways_admission: false,
        };
        object.sways_admission = admission::reads(&object);
        object.set_body(body);
        object
    }

    /// Everything but the status, the controller's reference and the server's own metadata.
    pub fn body(&self) -> &Rc<Value> {
        &self.body
    }

    /// The typed spec. It is parsed once after each write.
    pub fn spec<S: Spec>(&self) -> Rc<S> {
        let read = || Rc::new(S::read(Fields::of(&self.kind, &self.body)));
        self.spec.get_or_init(|| read()).clone().downcast().unwrap_or_else(|_| read())
    }

    /// The status, once its controller has written one.
    pub fn status<S: Status>(&self) -> Option<&S> {
        (self.status.as_deref()? as &dyn Any).downcast_ref()
    }

    /// `spec.template`, from which pods are made.
    pub fn template(&self) -> &Value {
        &self.body["spec"]["template"]
    }

    pub fn finalizers(&self) -> &[Value] {
        self.body["metadata"]["finalizers"].items()
    }

    /// The references to all of its owners, the controller's first.
    pub fn owner_references(&self) -> impl Iterator<Item = &Value> {
        self.owner.iter().map(|owner| &owner.reference).chain(self.body["metadata"]["ownerReferences"].items())
    }

    /// Takes out the reference to one owner.
    pub fn drop_owner(&mut self, uid: Uid) {
        self.owner.take_if(|owner| owner.uid == uid);
        let (uid, references) = (uid_text(uid), self.body["metadata"]["ownerReferences"].items());
        let others: Vec<_> = references.iter().filter(|reference| reference["uid"] != uid).cloned().collect();
        if others.len() < references.len() {
            let mut body = Value::clone(&self.body);
            body["metadata"].as_object_mut().map(|metadata| metadata.remove("ownerReferences"));
            others.into_iter().for_each(|reference| append(&mut body["metadata"]["ownerReferences"], reference));
            self.set_body(body);
        }
    }

    /// The uid of its controller, or 0.
    pub fn owner_uid(&self) -> Uid {
        self.owner.as_ref().map_or(0, |owner| owner.uid)
    }

    #[inline]
    pub fn is(&self, kind: &Kind) -> bool {
        self.kind.name == kind.name && self.kind.group == kind.group
    }

    pub fn set_body(&mut self, body: Value) {
        if body["spec"] != self.body["spec"] {
            self.generation += 1;
        }
        let selector = &body["spec"]["selector"];
        if *selector != self.body["spec"]["selector"] || self.body.is_null() {
            self.selector = Rc::new(if self.is(&Kind::SERVICE) || self.is(&Kind::REPLICATION_CONTROLLER) {
                Selector::from_labels(&Labels::from_value(selector))
            } else {
                Selector::from_value(selector)
            });
        }
        (self.body, self.spec) = (Rc::new(body), OnceCell::new());
    }

    pub fn selects(&self, pod: &Shape) -> bool {
        self.namespace == pod.namespace && self.selector.matches(&pod.labels)
    }

    /// Whether its selector matches another object's own labels.
    pub fn selects_object(&self, other: &Stored) -> bool {
        let labels = &other.body["metadata"]["labels"];
        let holds = |each: &Requirement| each.admits(labels.get(&each.key).map(Value::text));
        self.namespace == other.namespace
            && !self.selector.is_nothing()
            && self.selector.requirements().iter().all(holds)
    }

    /// A reference to it, for the objects that it controls.
    pub fn as_owner(&self) -> Rc<Owner> {
        Owner::controller(&self.kind, &self.name, self.uid)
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
        let has_generation = self.kind.template_pointer().is_some()
            || self.is(&Kind::POD_DISRUPTION_BUDGET)
            || self.is(&Kind::PRIORITY_CLASS);
        if has_generation || !Kind::builtins().contains(&self.kind) {
            metadata["generation"] = self.generation.max(1).into();
        }
        if let Some(owner) = &self.owner {
            owner.write_into(metadata);
        }
        if let Some((at, _)) = self.deletion {
            metadata["deletionTimestamp"] = at.timestamp().into();
            if !self.is(&Kind::NAMESPACE) {
                metadata["deletionGracePeriodSeconds"] = 0.into();
            }
        }
        if let Some(status) = &self.status {
            object["status"] = status.to_value();
        } else if self.is(&Kind::NAMESPACE) {
            object["status"] = json!({"phase": if self.deletion.is_some() { "Terminating" } else { "Active" }});
        } else if self.is(&Kind::PERSISTENT_VOLUME_CLAIM) || self.is(&Kind::PERSISTENT_VOLUME) {
            object["status"] = json!({"phase": "Pending"});
        }
        object
    }
}
