//! PersistentVolumes.
//!
//! Upstream: `ValidatePersistentVolume` and its neighbours in `pkg/apis/core/validation/validation.go`.

use super::claim::{self, ATTRIBUTES_CLASS};
use super::place::Place;
use super::{affinity, storage, volume};
use crate::{Object, Quantity, Value};

/// The types of volume. Of two, the server blames the later.
const SOURCES: &str = "hostPath gcePersistentDisk awsElasticBlockStore glusterfs flocker nfs rbd quobyte cephfs iscsi \
    cinder fc flexVolume azureFile vsphereVolume photonPersistentDisk portworxVolume azureDisk scaleIO local storageos csi";

/// The labels that a volume's node affinity may exchange for their successors.
const RENAMED_LABELS: [(&str, &str); 5] = [
    ("failure-domain.beta.kubernetes.io/zone", "topology.kubernetes.io/zone"),
    ("failure-domain.beta.kubernetes.io/region", "topology.kubernetes.io/region"),
    ("beta.kubernetes.io/instance-type", "node.kubernetes.io/instance-type"),
    ("beta.kubernetes.io/arch", "kubernetes.io/arch"),
    ("beta.kubernetes.io/os", "kubernetes.io/os"),
];

pub(super) fn spec(spec: &Place) {
    claim::access_modes(spec, "");
    capacity(&spec.get("capacity"));
    let policy = spec.get("persistentVolumeReclaimPolicy");
    policy.one_of(&["Delete", "Recycle", "Retain"]);
    match spec.optional("nodeAffinity").map(|affinity| affinity.get("required")) {
        Some(required) if required.is_set() => affinity::node_selector(&required),
        Some(required) => required.required("must specify required node constraints"),
        None => {}
    }
    source(spec);
    if spec.value["hostPath"]["path"] == "/" && policy.text() == "Recycle" {
        policy.forbidden("may not be 'recycle' for a hostPath mount of '/'");
    }
    claim::classes_and_mode(spec);
    if let Some(class) = spec.optional(ATTRIBUTES_CLASS) {
        class.non_empty("an empty string is disallowed");
        if !spec.has("csi") {
            spec.get("csi").required("has to be specified when using volumeAttributesClassName");
        }
    }
}

fn capacity(capacity: &Place) {
    if !capacity.is_set() {
        capacity.required("");
    }
    if !capacity.has("storage") || capacity.value.entries().count() > 1 {
        capacity.complain(&format!("Unsupported value: {}", capacity.value), "supported values: \"storage\"");
    }
    for (name, amount) in capacity.value.entries() {
        if Quantity::from_value(amount).unwrap_or_default() <= Quantity::default() {
            capacity.key(name).invalid("must be greater than zero");
        }
    }
}

fn source(spec: &Place) {
    let mut sources = SOURCES.split(' ').filter(|name| spec.has(name));
    let Some(name) = sources.next() else { return spec.required("must specify a volume type") };
    let source = spec.get(name);
    if name == "csi" {
        storage::driver_name(&source.get("driver"));
        source.get("volumeHandle").non_empty("");
    } else {
        volume::source(name, &source);
    }
    if name == "local" && !spec.has("nodeAffinity") {
        spec.get("nodeAffinity").required("Local volume requires node affinity");
    }
    sources.for_each(|other| spec.get(other).forbidden("may not specify more than 1 volume type"));
}

pub(super) fn update(volume: &Place, old: &Value) {
    let spec = volume.get("spec");
    let mut allowed = old.clone();
    if let Some(secret) = spec.value["csi"].get("controllerExpandSecretRef") {
        let csi = allowed.get_mut("csi").and_then(Value::as_object_mut);
        csi.map(|csi| csi.entry("controllerExpandSecretRef").or_insert(secret.clone()));
    }
    if SOURCES.split(' ').any(|name| spec.value[name] != allowed[name]) {
        spec.get("persistentvolumesource").forbidden("spec.persistentvolumesource is immutable after creation");
    }
    volume.get("volumeMode").holding(&spec.value["volumeMode"]).immutable(&old["volumeMode"]);
    let (affinity, old_affinity) = (&spec.value["nodeAffinity"], &old["nodeAffinity"]);
    if !old_affinity.is_null() && !is_kept_or_renamed(old_affinity, affinity) {
        let detail = "field is immutable, except for updating from beta label to GA";
        volume.get("nodeAffinity").invalid_value(affinity, detail);
    }
    if !old[ATTRIBUTES_CLASS].is_null() && !spec.has(ATTRIBUTES_CLASS) {
        spec.get(ATTRIBUTES_CLASS).forbidden("update from non-nil value to nil is forbidden");
    }
}

fn is_kept_or_renamed(old: &Value, new: &Value) -> bool {
    match (old, new) {
        (Value::Object(old), Value::Object(new)) => {
            old.keys().eq(new.keys()) && old.values().zip(new.values()).all(|(old, new)| is_kept_or_renamed(old, new))
        }
        (Value::Array(old), Value::Array(new)) => {
            old.len() == new.len() && old.iter().zip(new).all(|(old, new)| is_kept_or_renamed(old, new))
        }
        _ => old == new || RENAMED_LABELS.contains(&(old.text(), new.text())),
    }
}
