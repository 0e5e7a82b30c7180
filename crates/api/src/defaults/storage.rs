//! The defaults of claims, volumes, storage classes and drivers.
//!
//! Upstream: `pkg/apis/core/v1/defaults.go`, `pkg/apis/storage/v1/defaults.go` and `pkg/api/persistentvolumeclaim`.

use super::fill;
use crate::{Object, Release, Value, json};

pub(super) fn claim(spec: &mut Value, release: Release) {
    fill(spec, "volumeMode", "Filesystem");
    drop_unless_on(spec, "volumeAttributesClassName", "VolumeAttributesClass", release);
    let crosses_namespaces = !spec["dataSourceRef"]["namespace"].text().is_empty();
    if crosses_namespaces {
        drop_unless_on(spec, "dataSourceRef", "CrossNamespaceVolumeDataSource", release);
    }
    // The older field takes only claims and snapshots. Otherwise the two are kept equal.
    let source = (spec["dataSource"]["apiGroup"].text(), spec["dataSource"]["kind"].text());
    let is_known = matches!(source, ("", "PersistentVolumeClaim") | ("snapshot.storage.k8s.io", "VolumeSnapshot"));
    if !is_known && spec["dataSourceRef"].is_null() {
        spec.as_object_mut().map(|fields| fields.remove("dataSource"));
    }
    fill(spec, "dataSourceRef", spec["dataSource"].clone());
    if !crosses_namespaces {
        let mut local = spec["dataSourceRef"].clone();
        local.as_object_mut().map(|fields| fields.remove("namespace"));
        fill(spec, "dataSource", local);
    }
}

pub(super) fn volume(spec: &mut Value, release: Release) {
    fill(spec, "persistentVolumeReclaimPolicy", "Retain");
    fill(spec, "volumeMode", "Filesystem");
    drop_unless_on(spec, "volumeAttributesClassName", "VolumeAttributesClass", release);
    if let Some(source) = spec.get_mut("hostPath") {
        fill(source, "type", "");
    }
}

pub(super) fn class(class: &mut Value) {
    fill(class, "reclaimPolicy", "Delete");
    fill(class, "volumeBindingMode", "Immediate");
}

pub(super) fn driver(spec: &mut Value, release: Release) {
    fill(spec, "attachRequired", true);
    for name in ["podInfoOnMount", "requiresRepublish", "seLinuxMount", "storageCapacity"] {
        fill(spec, name, false);
    }
    fill(spec, "fsGroupPolicy", "ReadWriteOnceWithFSType");
    fill(spec, "volumeLifecycleModes", json!(["Persistent"]));
    drop_unless_on(spec, "nodeAllocatableUpdatePeriodSeconds", "MutableCSINodeAllocatableCount", release);
    drop_unless_on(spec, "preventPodSchedulingIfMissing", "VolumeLimitScaling", release);
}

fn drop_unless_on(spec: &mut Value, field: &str, gate: &str, release: Release) {
    if let Some(fields) = spec.as_object_mut().filter(|fields| fields.contains_key(field))
        && !release.is_on_by_name(gate)
    {
        fields.remove(field);
    }
}
