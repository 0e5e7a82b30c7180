//! Get and list.

use std::borrow::Cow;
use std::rc::Rc;

use schedlab_api::{ApiError, FieldSelector, Kind, Object, StatusReason, Value};

use super::{Query, Route};
use crate::Pod;
use crate::events::event_objects;
use crate::store::{Pods, Store};

/// The work of handing out one object as JSON.
const WORK_PER_OBJECT: usize = 25;

/// The fields that can be selected on, besides the name and the namespace.
fn selectable(kind: &Kind) -> &'static [&'static str] {
    match &*kind.name {
        "Pod" => &[
            "spec.nodeName",
            "spec.restartPolicy",
            "spec.schedulerName",
            "spec.serviceAccountName",
            "spec.hostNetwork",
            "status.phase",
            "status.podIP",
            "status.nominatedNodeName",
        ],
        "Event" => &[
            "involvedObject.kind",
            "involvedObject.namespace",
            "involvedObject.name",
            "involvedObject.uid",
            "involvedObject.apiVersion",
            "involvedObject.resourceVersion",
            "involvedObject.fieldPath",
            "reason",
            "reportingComponent",
            "source",
            "type",
        ],
        "Node" => &["spec.unschedulable"],
        "Namespace" => &["status.phase"],
        "ReplicationController" => &["status.replicas"],
        "Job" => &["status.successful"],
        "Secret" => &["type"],
        "Service" => &["spec.clusterIP", "spec.type"],
        _ => &[],
    }
}

fn check_fields(kind: &Kind, fields: &FieldSelector) -> Result<(), ApiError> {
    let known = selectable(kind);
    let mut names = fields.terms.iter().map(|term| term.field.as_str());
    let message =
        match names.find(|field| !matches!(*field, "metadata.name" | "metadata.namespace") && !known.contains(field)) {
            None => return Ok(()),
            Some(field) if known.is_empty() => {
                format!(r#""{field}" is not a known field selector: only "metadata.name", "metadata.namespace""#)
            }
            Some(field) => format!("field label not supported: {field}"),
        };
    Err(ApiError::new(StatusReason::BadRequest, message))
}

fn field_of<'a>(object: &'a Value, field: &str) -> Cow<'a, str> {
    let path = match field {
        "source" => "source.component",
        "status.successful" => "status.succeeded",
        other => other,
    };
    match path.split('.').fold(object, |value, key| &value[key]) {
        Value::String(text) => text.into(),
        Value::Null if matches!(field, "spec.unschedulable" | "spec.hostNetwork") => "false".into(),
        Value::Null if matches!(field, "status.replicas" | "status.successful") => "0".into(),
        Value::Null => "".into(),
        other => other.to_string().into(),
    }
}

fn field_of_pod<'a>(pod: &'a Pod, field: &str) -> Cow<'a, str> {
    match field {
        "metadata.name" => pod.name().into(),
        "metadata.namespace" => pod.namespace().into(),
        "spec.nodeName" => pod.node().unwrap_or_default().into(),
        "spec.hostNetwork" => pod.spec_json()["hostNetwork"].flag().to_string().into(),
        "status.phase" => pod.phase().as_str().into(),
        "status.podIP" => pod.ip().unwrap_or_default().into(),
        "status.nominatedNodeName" => pod.nominated_node().unwrap_or_default().into(),
        _ => field_of(pod.spec_json(), field.trim_start_matches("spec.")),
    }
}

impl Query {
    /// The value that a field must have, if the query fixes it.
    fn required(&self, field: &str) -> Option<&str> {
        self.fields.terms.iter().find(|term| term.equal && term.field == field).map(|term| term.value.as_str())
    }

    /// Whether its selectors match an object.
    pub fn admits(&self, object: &Value) -> bool {
        self.fields.terms.iter().all(|term| (field_of(object, &term.field) == term.value) == term.equal)
            && (self.labels.is_everything() || self.labels.matches(&object.labels()))
    }
}

pub(crate) fn exists(store: &Store, kind: &Kind, namespace: &str, name: &str) -> bool {
    match Route::of(kind) {
        Route::Pod => store.pods().named(namespace, name).is_some(),
        Route::Node => store.nodes().get(name).is_some(),
        Route::Event | Route::Binding | Route::Stored => store.objects().named(kind, namespace, name).is_some(),
    }
}

/// One object.
pub(crate) fn get(store: &Store, kind: &Kind, namespace: &str, name: &str) -> Result<Value, ApiError> {
    store.charge_read(WORK_PER_OBJECT);
    let object = match Route::of(kind) {
        Route::Pod => store.pods().named(namespace, name).map(|pod| pod.to_value(store.now)),
        Route::Node => store.nodes().get(name).map(|node| node.object().clone()),
        Route::Event => event_objects(store, Some(namespace), None).into_iter().find(|event| event.name() == name),
        Route::Binding | Route::Stored => store.objects().named(kind, namespace, name).map(|object| object.to_value()),
    };
    object.ok_or_else(|| ApiError::not_found(kind, name))
}

/// A pod as JSON.
pub(crate) fn pod_object(store: &Store, pod: &Pod) -> Value {
    store.charge_read(WORK_PER_OBJECT);
    pod.to_value(store.now)
}

/// The objects that a query selects, by namespace and name.
pub(crate) fn list(store: &Store, kind: &Kind, query: &Query) -> Result<Vec<Value>, ApiError> {
    check_fields(kind, &query.fields)?;
    let namespace = query.namespace.as_deref();
    let mut objects: Vec<_> = match Route::of(kind) {
        Route::Pod => return Ok(select_pods(store, query)?.into_iter().map(|pod| pod_object(store, pod)).collect()),
        Route::Node => {
            store.nodes().values().map(|node| node.object()).filter(|node| query.admits(node)).cloned().collect()
        }
        Route::Event => event_objects(store, namespace, query.required("involvedObject.name")),
        Route::Binding | Route::Stored => {
            let labelled =
                store.objects().listed(kind, namespace).filter(|object| query.labels.matches(&object.body().labels()));
            labelled.map(|object| object.to_value()).collect()
        }
    };
    store.charge_read(objects.len() * WORK_PER_OBJECT);
    if matches!(Route::of(kind), Route::Event | Route::Stored) {
        objects.retain(|object| query.admits(object));
    }
    Ok(objects)
}

/// The pods that a query selects, by namespace and name, without turning them into JSON.
pub(crate) fn select_pods<'a>(store: &'a Store, query: &Query) -> Result<Vec<&'a Pod>, ApiError> {
    check_fields(&Kind::POD, &query.fields)?;
    let namespace = query.namespace.as_deref();
    let mut pods: Vec<_> = match (query.required("spec.nodeName").filter(|node| !node.is_empty()), namespace) {
        (Some(node), _) => store.pods_on(node).filter(|pod| namespace.is_none_or(|it| it == pod.namespace())).collect(),
        (None, Some(namespace)) => store.pods().of_namespace(namespace).collect(),
        (None, None) => store.pods().all().collect(),
    };
    store.charge_read(pods.len() / 4);
    pods.retain(|pod| {
        query.labels.matches(pod.labels())
            && query.fields.terms.iter().all(|term| (field_of_pod(pod, &term.field) == term.value) == term.equal)
    });
    Ok(Pods::by_key(pods).map(Rc::as_ref).collect())
}
