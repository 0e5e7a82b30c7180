//! The requests about pods: create, update and bind.
//!
//! A controller's pod passes the same admission and validation as a client's. The replicas of one template are the same
//! request but for the name, so that is done in two parts: once for the template, and once for each pod.

use std::rc::Rc;

use schedlab_api::{ApiError, FieldError, Kind, Object, StatusReason, Value, defaults, json};

use super::write::{admit, generate_name};
use super::{WriteOptions, Written, delete_pod, strategy};
use crate::admission::{self, Admitted, Request};
use crate::object::Owner;
use crate::pod::{Binding, Cause, Containers, Parent, Template};
use crate::store::Store;
use crate::{Phase, Pod};

/// The Pod that a controller would ask for, before it has a name.
pub(crate) fn pod_from_template(template: &Value, namespace: &str, owner_name: &str) -> Value {
    let mut metadata = json!({"generateName": format!("{owner_name}-"), "namespace": namespace});
    let is_copied = |field: &str| matches!(field, "labels" | "annotations" | "finalizers");
    for (field, value) in template["metadata"].entries().filter(|(field, _)| is_copied(field)) {
        metadata[field] = value.clone();
    }
    let mut pod = json!({"apiVersion": "v1", "kind": "Pod"});
    (pod["metadata"], pod["spec"]) = (metadata, template["spec"].clone());
    pod
}

/// Gives a draft of a pod all that the server would add to it.
pub(crate) fn mutate_pod(store: &Store, pod: &mut Value) -> Result<(), ApiError> {
    defaults::apply(&Kind::POD, pod, store.release);
    let (namespace, name) = (pod.namespace().to_owned(), pod["metadata"]["generateName"].text().to_owned());
    let request = Request { kind: &Kind::POD, namespace: &namespace, name: &name, old: None };
    // A draft may be for a namespace that the same file creates.
    admission::mutate_content(request, pod, store)?;
    strategy::prepare(request, pod, 0, store.release);
    Ok(())
}

/// Defaults, admits and validates a controller's pod. Whatever is the same in `sibling` is shared with it.
pub(crate) fn admit_template(
    store: &mut Store,
    mut pod: Value,
    sibling: Option<&Template>,
) -> Result<Rc<Template>, ApiError> {
    store.charge(30);
    defaults::apply(&Kind::POD, &mut pod, store.release);
    let prefix = pod["metadata"]["generateName"].text().to_owned();
    let is_named = !pod.name().is_empty();
    if !is_named {
        pod["metadata"]["name"] = store.names.sample(&prefix).into();
    }
    admit(store, &Kind::POD, &mut pod, None, (!is_named).then_some(&prefix), 0)?;
    Ok(Rc::new(Template::new(store, pod, sibling)))
}

/// A pod of an admitted template, with a generated name unless it is given one. The caller puts it in the store.
pub(crate) fn create_pod(
    store: &mut Store,
    template: &Rc<Template>,
    name: Option<&str>,
    parent: Parent,
) -> Result<Pod, ApiError> {
    let (namespace, prefix) = (&template.shape.namespace, template.metadata["generateName"].text());
    let name = match name {
        Some(name) if store.pods().named(namespace, name).is_some() => {
            return Err(ApiError::already_exists(&Kind::POD, name));
        }
        Some(name) => name.to_owned(),
        None => generate_name(store, &Kind::POD, namespace, prefix),
    };
    let request = Request { kind: &Kind::POD, namespace, name: &name, old: None };
    admission::count(request, Admitted::NewPod(template), store)?;
    Ok(Pod::new(store, &name, template.clone(), parent))
}

/// Gives a pod another controller, or none.
pub(crate) fn set_pod_owner(store: &mut Store, pod: &Pod, owner: Option<Rc<Owner>>) {
    let Parent { owner, workload } = Parent::of(store, &pod.name, owner);
    store.put_pod(Pod { owner, workload, ..pod.clone() });
}

/// Stores a client's change, which has been admitted.
pub(super) fn update_pod(store: &mut Store, mut object: Value) {
    let Some(mut pod) = store.pods().named(object.namespace(), object.name()).map(|pod| Pod::clone(pod)) else {
        return;
    };
    let (before, owner) = (pod.template.clone(), Owner::take_from(&mut object["metadata"]));
    if owner != pod.owner {
        Parent { owner: pod.owner, workload: pod.workload } = Parent::of(store, &pod.name, owner);
    }
    let mut template = Template::new(store, object, Some(&before));
    (template.node_name, template.run_seconds) = (before.node_name.clone(), before.run_seconds);
    let healthy = (pod.phase == Phase::Running && pod.containers.is_none()).then(|| Containers::of(&pod));
    pod.template = Rc::new(template);
    // The kubelet has to know the old images, to see that a container has been given a faulty one.
    if let Some(containers) = healthy.filter(|_| store.images().affect(&pod)) {
        pod.containers = Some(Rc::new(containers));
    }
    pod.generation += u32::from(!Rc::ptr_eq(&before.shape.spec, &pod.shape().spec));
    let pod = store.put_pod(pod);
    // Taking off the last finalizer lets a deleted pod go.
    if pod.deletion.as_ref().is_some_and(|deletion| deletion.grace_seconds == 0) {
        delete_pod(store, pod.uid, Some(0), Cause::User);
    }
}

pub(super) fn bind(store: &mut Store, binding: &Value, options: WriteOptions) -> Result<Written, ApiError> {
    let (name, node) = (binding.name(), binding["target"]["name"].text());
    if node.is_empty() {
        return Err(ApiError::invalid(&Kind::BINDING, name, vec![FieldError::required("target.name", "")]));
    }
    let pod = store.pods().named(binding.namespace(), name).ok_or_else(|| ApiError::not_found(&Kind::POD, name))?;
    let conflict = match pod.node() {
        _ if pod.is_terminating() => Some("is being deleted, cannot be assigned to a host".to_owned()),
        Some(assigned) => Some(format!("is already assigned to node \"{assigned}\"")),
        None => pod.spec().is_gated.then(|| "has non-empty .spec.schedulingGates".to_owned()),
    };
    if let Some(conflict) = conflict {
        let message = format!("Operation cannot be fulfilled on pods/binding \"{name}\": pod {name} {conflict}");
        return Err(ApiError::new(StatusReason::Conflict, message));
    }
    if !options.dry_run {
        let mut pod = Pod::clone(pod);
        pod.bind(Some(Binding::new(store, &node.into())), store.release);
        store.put_pod(pod);
    }
    // The server answers a Binding with a bare Status, and that is what kubectl prints.
    let object = json!({"apiVersion": "v1", "kind": "Status", "metadata": {}, "status": "Success", "code": 201});
    Ok(Written { object, changed: true, warnings: Vec::new() })
}
