//! Annotations and kinds of volume that Kubernetes has given up.

use super::{Place, containers, warn};
use crate::Object;

const NO_SYSCTLS: &str = "non-functional in v1.11+; use the \"sysctls\" field instead";
const NO_SECCOMP: &str = "non-functional in v1.27+; use the \"seccompProfile\" field instead";
const OLD_APP_ARMOR: &str = "deprecated since v1.30; use the \"appArmorProfile\" field instead";

const ANNOTATIONS: [(&str, &str); 3] = [
    (
        "scheduler.alpha.kubernetes.io/critical-pod",
        "non-functional in v1.16+; use the \"priorityClassName\" field instead",
    ),
    ("security.alpha.kubernetes.io/sysctls", NO_SYSCTLS),
    ("security.alpha.kubernetes.io/unsafe-sysctls", NO_SYSCTLS),
];

const VOLUMES: [(&str, &str); 9] = [
    ("photonPersistentDisk", "deprecated in v1.11, non-functional in v1.16+"),
    ("gitRepo", "deprecated in v1.11, and disabled by default in v1.33+"),
    ("scaleIO", "deprecated in v1.16, non-functional in v1.22+"),
    ("flocker", "deprecated in v1.22, non-functional in v1.25+"),
    ("storageos", "deprecated in v1.22, non-functional in v1.25+"),
    ("quobyte", "deprecated in v1.22, non-functional in v1.25+"),
    ("glusterfs", "deprecated in v1.25, non-functional in v1.26+"),
    ("cephfs", "deprecated in v1.28, non-functional in v1.31+"),
    ("rbd", "deprecated in v1.28, non-functional in v1.31+"),
];

/// Checks a pod, or a pod's template.
pub(super) fn check(pod: &Place) {
    annotations(pod);
    pod.get("spec").each("volumes").iter().for_each(volume);
}

/// Checks a pod's volume, or the spec of a persistent one.
pub(super) fn volume(volume: &Place) {
    for (source, message) in VOLUMES.iter().filter(|(source, _)| volume.has(source)) {
        // The server's message spells one field differently from the API.
        warn(&volume.get(if *source == "storageos" { "storageOS" } else { source }), message);
    }
}

fn annotations(pod: &Place) {
    let Some(annotations) = pod.get("metadata").optional("annotations") else { return };
    let check = |key: &str, message: &str| {
        if annotations.has(key) {
            warn(&annotations.key(key), message);
        }
    };
    ANNOTATIONS.iter().for_each(|(key, message)| check(key, message));
    let spec = pod.get("spec");
    if !spec.get("securityContext").has("seccompProfile") {
        check("seccomp.security.alpha.kubernetes.io/pod", NO_SECCOMP);
    }
    for container in containers(&spec) {
        let (name, context) = (container.value["name"].text(), container.get("securityContext"));
        if !context.has("seccompProfile") {
            check(&format!("container.seccomp.security.alpha.kubernetes.io/{name}"), NO_SECCOMP);
        }
        // A profile for the whole pod must agree with the annotation, or the pod is invalid.
        if !context.has("appArmorProfile") && !spec.get("securityContext").has("appArmorProfile") {
            check(&format!("container.apparmor.security.beta.kubernetes.io/{name}"), OLD_APP_ARMOR);
        }
    }
}
