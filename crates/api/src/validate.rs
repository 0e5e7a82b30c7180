//! The API server's validation, with its field paths and its words.
//!
//! Everything that bears on scheduling is checked, and so are the common mistakes elsewhere in a pod. Objects must have
//! been [decoded](crate::decode) and [defaulted](crate::defaults). What the server generates may still be missing: a
//! name that `generateName` asks for, a namespace, a Job's selector.

mod affinity;
mod claim;
mod container;
mod failure_policy;
mod job;
mod metadata;
mod node;
mod persistent_volume;
mod place;
mod pod;
mod pod_update;
mod policy;
mod quota;
mod resources;
mod restart;
mod service;
mod spread;
mod storage;
mod toleration;
mod volume;
mod warnings;
mod workload;

use self::place::Place;
pub use self::warnings::{Warning, warnings_with_paths};
use crate::{FieldError, Kind, Release, Value, schema};

/// Why a new object would be refused.
pub fn create(kind: &Kind, object: &Value, release: Release) -> Vec<FieldError> {
    Place::collect_rare(object, release, &|object| {
        check(kind, object);
        if *kind == Kind::POD {
            pod::on_create(&object.get("spec"));
        }
    })
}

/// Why a change to an object would be refused.
pub fn update(kind: &Kind, old: &Value, new: &Value, release: Release) -> Vec<FieldError> {
    Place::collect_rare(new, release, &|new| {
        check(kind, new);
        metadata::update(&new.get("metadata"), &old["metadata"]);
        let (spec, old_spec) = (new.get("spec"), &old["spec"]);
        match schema::root(kind).map_or("", schema::Type::name) {
            "Pod" => pod_update::check(&spec, old_spec),
            "Deployment" | "ReplicaSet" | "DaemonSet" => spec.get("selector").immutable(&old_spec["selector"]),
            "StatefulSet" => workload::stateful_set_update(&spec, old_spec),
            "Job" => job::update(&spec, old),
            "Node" => node::update(&spec, old_spec),
            "PriorityClass" => policy::priority_class_update(new, old),
            "RuntimeClass" => new.get("handler").immutable(&old["handler"]),
            "PersistentVolumeClaim" => claim::update(new, old),
            "PersistentVolume" => persistent_volume::update(new, old_spec),
            "StorageClass" => storage::class_update(new, old),
            "CSIDriver" => storage::driver_update(&spec, old_spec),
            "CSINode" => storage::node_update(&spec, old_spec),
            "CSIStorageCapacity" => storage::capacity_update(new, old),
            "VolumeAttachment" => spec.immutable(old_spec),
            "ResourceQuota" => quota::update(&spec, old_spec),
            _ => {}
        }
    })
}

/// What the server would warn about when accepting the object, and what in it is not simulated.
pub fn warnings(kind: &Kind, object: &Value, release: Release) -> Vec<String> {
    warnings_with_paths(kind, object, release).into_iter().map(|warning| warning.message).collect()
}

fn check(kind: &Kind, object: &Place) {
    metadata::check(kind, &object.get("metadata"));
    let spec = object.get("spec");
    match schema::root(kind).map_or("", schema::Type::name) {
        "Pod" => pod::pod(object),
        "Deployment" => workload::deployment(&spec),
        "ReplicaSet" => workload::replica_set(&spec),
        "ReplicationController" => workload::replication_controller(&spec),
        "DaemonSet" => workload::daemon_set(&spec),
        "StatefulSet" => workload::stateful_set(&spec),
        "Job" => job::job(object),
        "CronJob" => job::cron_job(object),
        "Node" => node::check(object),
        "PodDisruptionBudget" => policy::disruption_budget(&spec),
        "PriorityClass" => policy::priority_class(object),
        "RuntimeClass" => policy::runtime_class(object),
        "LimitRange" => policy::limit_range(&spec),
        "Service" => service::check(&spec),
        "PersistentVolumeClaim" => claim::spec(&spec),
        "PersistentVolume" => persistent_volume::spec(&spec),
        "StorageClass" => storage::class(object),
        "CSIDriver" => storage::driver(&spec),
        "CSINode" => storage::node(&spec),
        "CSIStorageCapacity" => storage::capacity(object),
        "VolumeAttachment" => storage::attachment(&spec),
        "ResourceQuota" => quota::spec(&spec),
        _ => {}
    }
}
