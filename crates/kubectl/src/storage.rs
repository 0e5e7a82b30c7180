//! What `get` and `describe` both say of claims, volumes and classes.

use schedlab_api::{Object, Value};

use crate::fields::{Fields, or};

/// The class of a claim or a volume. The old annotation outranks the field.
pub fn class_of(object: &Value) -> &str {
    object.annotation("volume.beta.kubernetes.io/storage-class").unwrap_or(object.text_at("spec.storageClassName"))
}

pub fn is_default_class(class: &Value) -> bool {
    ["storageclass.kubernetes.io/is-default-class", "storageclass.beta.kubernetes.io/is-default-class"]
        .iter()
        .any(|key| class.annotation(key) == Some("true"))
}

/// The modes in a spec or a status, such as `RWO,ROX`.
pub fn access_modes(holder: &Value) -> String {
    let modes =
        [("ReadWriteOnce", "RWO"), ("ReadOnlyMany", "ROX"), ("ReadWriteMany", "RWX"), ("ReadWriteOncePod", "RWOP")];
    let held = modes.iter().filter(|(mode, _)| holder.items_at("accessModes").iter().any(|each| each == mode));
    held.map(|(_, short)| *short).collect::<Vec<_>>().join(",")
}

/// What a claim has got. Both are empty until it names a volume.
pub fn bound_size_and_modes(claim: &Value) -> (&str, String) {
    if claim.text_at("spec.volumeName").is_empty() {
        return Default::default();
    }
    (or(claim.text_at("status.capacity.storage"), "0"), access_modes(claim.at("status")))
}

/// The claim that a volume is kept for, as `namespace/name`.
pub fn claim_of(volume: &Value) -> String {
    let name = |claim: &Value| format!("{}/{}", claim.text_at("namespace"), claim.text_at("name"));
    volume.at("spec").get("claimRef").map(name).unwrap_or_default()
}
