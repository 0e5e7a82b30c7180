//! The values that the API server fills in.

mod autoscaler;
mod gated;
mod pod;
mod storage;

use base64::prelude::{BASE64_STANDARD, Engine};

pub(crate) use self::autoscaler::convert_from_v1;
pub use self::gated::{Dropped, dropped};
use crate::{Gate, Kind, Map, Object, Release, Value};

/// Fills in the defaults of an object that has been [decoded](crate::decode), and drops the fields whose feature
/// gate is off. Doing so twice changes nothing.
pub fn apply(kind: &Kind, object: &mut Value, release: Release) {
    if crate::schema::root(kind).is_none() || !object.is_object() {
        return;
    }
    if let Some(spec) = kind.template_pointer().and_then(|pointer| object.pointer_mut(pointer)?.get_mut("spec")) {
        gated::drop_from_pod(spec, release);
        pod::template_spec(spec);
    }
    gated::drop_from_kind(kind, object, release);
    match &*kind.name {
        "Pod" => pod::own_spec(child(object, "spec"), release),
        "Deployment" => deployment(child(object, "spec")),
        "ReplicaSet" => fill(child(object, "spec"), "replicas", 1),
        "ReplicationController" => replication_controller(object),
        "DaemonSet" => daemon_set(child(object, "spec")),
        "StatefulSet" => stateful_set(child(object, "spec"), release),
        "Job" => job(object),
        "CronJob" => cron_job(child(object, "spec")),
        "PriorityClass" => fill(object, "preemptionPolicy", "PreemptLowerPriority"),
        "Namespace" => namespace(object),
        "Node" => node(object),
        "LimitRange" => each(child(object, "spec"), "limits").for_each(limit_range_item),
        "Service" => service(child(object, "spec")),
        "Secret" => secret(object),
        "PersistentVolumeClaim" => storage::claim(child(object, "spec"), release),
        "PersistentVolume" => storage::volume(child(object, "spec"), release),
        "StorageClass" => storage::class(object),
        "CSIDriver" => storage::driver(child(object, "spec"), release),
        "HorizontalPodAutoscaler" => autoscaler::spec(child(object, "spec")),
        _ => {}
    }
}

/// Sets a field unless it is set, or the default is null.
fn fill(holder: &mut Value, name: &str, default: impl Into<Value>) {
    if let Some(fields) = holder.as_object_mut().filter(|fields| !fields.contains_key(name)) {
        let default = default.into();
        if !default.is_null() {
            *fields.place(name) = default;
        }
    }
}

/// The map in a field, which is made if it is missing.
fn child<'a>(holder: &'a mut Value, name: &str) -> &'a mut Value {
    if !holder.is_object() {
        *holder = Map::new().into();
    }
    fill(holder, name, Map::new());
    &mut holder[name]
}

/// The items of the list in a field, if there is one.
fn each<'a>(holder: &'a mut Value, name: &str) -> std::slice::IterMut<'a, Value> {
    holder.get_mut(name).and_then(Value::as_array_mut).map(|items| items.iter_mut()).unwrap_or_default()
}

/// Gives the map in the field `to` those entries of the map in `from` that it lacks.
fn inherit(holder: &mut Value, to: &str, from: &str) {
    for (name, value) in holder[from].clone().entries() {
        fill(child(holder, to), name, value.clone());
    }
}

/// The parameters of a strategy, if it is a rolling update, which it is by default.
fn rolling_update(strategy: &mut Value) -> Option<&mut Value> {
    fill(strategy, "type", "RollingUpdate");
    (strategy["type"] == "RollingUpdate").then(|| child(strategy, "rollingUpdate"))
}

fn deployment(spec: &mut Value) {
    fill(spec, "replicas", 1);
    fill(spec, "revisionHistoryLimit", 10);
    fill(spec, "progressDeadlineSeconds", 600);
    if let Some(rolling) = rolling_update(child(spec, "strategy")) {
        fill(rolling, "maxSurge", "25%");
        fill(rolling, "maxUnavailable", "25%");
    }
}

fn replication_controller(object: &mut Value) {
    let labels = object["spec"]["template"]["metadata"]["labels"].clone();
    fill(child(object, "metadata"), "labels", labels.clone());
    fill(child(object, "spec"), "selector", labels);
    fill(child(object, "spec"), "replicas", 1);
}

fn daemon_set(spec: &mut Value) {
    fill(spec, "revisionHistoryLimit", 10);
    if let Some(rolling) = rolling_update(child(spec, "updateStrategy")) {
        fill(rolling, "maxSurge", 0);
        fill(rolling, "maxUnavailable", 1);
    }
}

fn stateful_set(spec: &mut Value, release: Release) {
    fill(spec, "replicas", 1);
    fill(spec, "revisionHistoryLimit", 10);
    fill(spec, "podManagementPolicy", "OrderedReady");
    let retention = child(spec, "persistentVolumeClaimRetentionPolicy");
    fill(retention, "whenDeleted", "Retain");
    fill(retention, "whenScaled", "Retain");
    let strategy = child(spec, "updateStrategy");
    // Naming the type without its parameters leaves them out.
    if (strategy["type"].is_null() || !strategy["rollingUpdate"].is_null())
        && let Some(rolling) = rolling_update(strategy)
    {
        fill(rolling, "partition", 0);
        if release.is_on(Gate::MaxUnavailableStatefulSet) {
            fill(rolling, "maxUnavailable", 1);
        }
    }
    for claim in each(spec, "volumeClaimTemplates") {
        fill(claim, "apiVersion", "v1");
        fill(claim, "kind", "PersistentVolumeClaim");
        fill(child(claim, "spec"), "volumeMode", "Filesystem");
        fill(child(claim, "status"), "phase", "Pending");
    }
}

fn job(object: &mut Value) {
    let labels = object["spec"]["template"]["metadata"]["labels"].clone();
    fill(child(object, "metadata"), "labels", labels);
    let spec = child(object, "spec");
    if spec["parallelism"].is_null() {
        fill(spec, "completions", 1);
    }
    fill(spec, "parallelism", 1);
    fill(spec, "backoffLimit", if spec["backoffLimitPerIndex"].is_null() { 6 } else { i32::MAX });
    fill(spec, "completionMode", "NonIndexed");
    fill(spec, "suspend", false);
    fill(spec, "manualSelector", false);
    fill(
        spec,
        "podReplacementPolicy",
        if spec["podFailurePolicy"].is_null() { "TerminatingOrFailed" } else { "Failed" },
    );
    for rule in spec.get_mut("podFailurePolicy").into_iter().flat_map(|policy| each(policy, "rules")) {
        for pattern in each(rule, "onPodConditions").filter(|pattern| pattern["status"] == "") {
            pattern["status"] = "True".into();
        }
    }
}

fn cron_job(spec: &mut Value) {
    fill(spec, "concurrencyPolicy", "Allow");
    fill(spec, "suspend", false);
    fill(spec, "successfulJobsHistoryLimit", 3);
    fill(spec, "failedJobsHistoryLimit", 1);
}

fn namespace(object: &mut Value) {
    let name = object.name().to_owned();
    if !name.is_empty() {
        *child(child(child(object, "metadata"), "labels"), "kubernetes.io/metadata.name") = name.into();
    }
}

fn node(object: &mut Value) {
    if let Some(status) = object.get_mut("status") {
        fill(status, "allocatable", status["capacity"].clone());
    }
}

fn limit_range_item(item: &mut Value) {
    if item["type"] == "Container" {
        inherit(item, "default", "max");
        inherit(item, "defaultRequest", "default");
        inherit(item, "defaultRequest", "min");
    }
}

fn service(spec: &mut Value) {
    fill(spec, "type", "ClusterIP");
    fill(spec, "sessionAffinity", "None");
    if spec["type"] != "ExternalName" {
        fill(spec, "internalTrafficPolicy", "Cluster");
    }
    if spec["type"] == "NodePort" || spec["type"] == "LoadBalancer" {
        fill(spec, "externalTrafficPolicy", "Cluster");
    }
    for port in each(spec, "ports") {
        fill(port, "protocol", "TCP");
        if port["targetPort"] == 0 {
            port["targetPort"] = port["port"].clone();
        }
        fill(port, "targetPort", port["port"].clone());
    }
}

fn secret(object: &mut Value) {
    fill(object, "type", "Opaque");
    let plain = object.as_object_mut().and_then(|fields| fields.remove("stringData")).unwrap_or_default();
    for (key, text) in plain.entries() {
        child(object, "data")[key] = BASE64_STANDARD.encode(text.text()).into();
    }
}
