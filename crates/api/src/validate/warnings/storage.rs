//! Warnings about claims, volumes and storage classes.

use super::super::claim::CLASS_ANNOTATION;
use super::{Place, fractional_bytes, node_label, retired, warn};
use crate::Kind;

pub(super) fn check(kind: &Kind, object: &Place) {
    let spec = object.get("spec");
    if *kind == Kind::PERSISTENT_VOLUME_CLAIM {
        old_annotation(object, CLASS_ANNOTATION, "1.8", "storageClassName");
        claim_spec(&spec);
    } else if *kind == Kind::PERSISTENT_VOLUME {
        volume(object);
    } else if *kind == Kind::STORAGE_CLASS {
        let requirements =
            object.each("allowedTopologies").into_iter().flat_map(|term| term.each("matchLabelExpressions"));
        requirements.for_each(|requirement| node_label(&requirement.get("key")));
    } else if *kind == Kind::STATEFUL_SET {
        spec.each("volumeClaimTemplates").iter().for_each(|claim| claim_spec(&claim.get("spec")));
    }
}

pub(super) fn claim_spec(spec: &Place) {
    ["requests", "limits"].iter().for_each(|side| fractional_bytes(&spec.get("resources").get(side)));
}

fn volume(volume: &Place) {
    old_annotation(volume, CLASS_ANNOTATION, "1.8", "storageClassName");
    old_annotation(volume, "volume.beta.kubernetes.io/mount-options", "1.31", "mountOptions");
    let spec = volume.get("spec");
    let policy = spec.get("persistentVolumeReclaimPolicy");
    if policy.text() == "Recycle" {
        let advice = "Instead, the recommended approach is to use dynamic provisioning.";
        warn(&policy, &format!("The Recycle reclaim policy is deprecated. {advice}"));
    }
    for term in spec.get("nodeAffinity").get("required").each("nodeSelectorTerms") {
        term.each("matchExpressions").iter().for_each(|requirement| node_label(&requirement.get("key")));
    }
    retired::volume(&spec);
}

fn old_annotation(object: &Place, key: &str, since: &str, field: &str) {
    let annotation = object.get("metadata").get("annotations").key(key);
    if annotation.is_set() {
        warn(&annotation, &format!("deprecated since v{since}; use \"{field}\" attribute instead"));
    }
}
