//! Keeps the gist of why the real scheduler refused a pod, in Kubernetes' own fixed words and no others.

use schedlab_api::{Object, Value};

/// None is a part of another, so a message made of them is kept as it is.
const PHRASES: [&str; 21] = [
    "were unschedulable",
    "untolerated taint",
    "didn't match Pod's node affinity/selector",
    "didn't have free ports",
    "Insufficient cpu",
    "Insufficient memory",
    "Too many pods",
    "pod affinity rules",
    "anti-affinity rules",
    "topology spread constraints",
    "volume node affinity conflict",
    "didn't match PersistentVolume's node affinity",
    "unbound immediate PersistentVolumeClaims",
    "didn't find available persistent volumes to bind",
    "no available volume zone",
    "exceed max volume count",
    "did not have enough free storage",
    "ReadWriteOncePod",
    "persistentvolumeclaim",
    "not found",
    "cannot allocate all claims",
];

fn is_refusal(condition: &Value) -> bool {
    condition["type"] == "PodScheduled" && condition["status"] == "False"
}

/// The known phrases in the message of a pod's PodScheduled condition.
pub(super) fn known_phrases(original: &Value) -> Option<String> {
    let message = original["status"]["conditions"].items().iter().find(|each| is_refusal(each))?["message"].text();
    let phrases: Vec<&str> = PHRASES.into_iter().filter(|phrase| message.contains(phrase)).collect();
    (!phrases.is_empty()).then(|| phrases.join(", "))
}

/// Puts them back once the pod has been cut down.
pub(super) fn keep(kept: &mut Value, phrases: Option<String>) -> Option<()> {
    let message = phrases?.into();
    kept.pointer_mut("/status/conditions")?.as_array_mut()?.iter_mut().find(|each| is_refusal(each))?["message"] =
        message;
    Some(())
}
