//! The static pods that come from files on a node, and their mirror pods.
//!
//! Upstream: `pkg/kubelet/config/common.go` and `pkg/kubelet/pod/mirror_client.go`.

use std::rc::Rc;

use schedlab_api::compact::BTreeMap;
use schedlab_api::release::changes::kubelet::STATIC_PODS_REFER_TO_NOTHING;
use schedlab_api::{ApiError, Kind, Object, StatusReason, Value, json};
use schedlab_scheduler::Slot;
use schedlab_scheduler::chance::mix_text;

use crate::agenda::{Key, WorkQueue};
use crate::controllers::{Controller, WatchedPods};
use crate::names::uid_text;
use crate::object::append;
use crate::pod::Cause;
use crate::store::{Change, Store};
use crate::{Node, Pod, WriteOptions, machine, server};

/// The fields of a pod's spec that name an object of the API, at any depth.
const REFERENCES: [(&str, &str); 12] = [
    ("serviceAccountName", "serviceaccounts"),
    ("imagePullSecrets", "secrets"),
    ("secretRef", "secrets"),
    ("secretKeyRef", "secrets"),
    ("secret", "secrets"),
    ("configMapRef", "configmaps"),
    ("configMapKeyRef", "configmaps"),
    ("configMap", "configmaps"),
    ("resourceClaims", "resourceclaims"),
    ("csi", "csidrivers (via CSI volumes)"),
    ("persistentVolumeClaim", "persistentvolumeclaims"),
    ("ephemeral", "persistentvolumeclaims (via ephemeral volumes)"),
];

fn has_field(value: &Value, field: &str) -> bool {
    let is_set = |value: &Value| !value.is_null() && *value != "" && *value != json!([]);
    let mut entries = value.entries().filter(|(key, _)| !matches!(key.as_str(), "nodeSelector" | "matchLabels"));
    entries.any(|(key, inner)| key == field && is_set(inner) || has_field(inner, field))
        || value.items().iter().any(|item| has_field(item, field))
}

fn is_same_pod(one: &Value, other: &Value) -> bool {
    (one.namespace(), one.name()) == (other.namespace(), other.name())
}

/// Puts a manifest on a node, in place of any of the same name. Returns the name of its mirror pod.
pub(crate) fn add(store: &mut Store, node: &str, mut pod: Value) -> Result<String, ApiError> {
    let node = machine::draft_node(store, node)?;
    let refuse = |message: String| Err(ApiError::new(StatusReason::BadRequest, message));
    if pod["kind"] != "Pod" || pod["apiVersion"] != "v1" || !pod["spec"].is_object() {
        return refuse("invalid pod: a static pod's file holds one v1 Pod, with a spec".to_owned());
    } else if pod.name().is_empty() {
        return refuse("invalid pod: name is needed for the pod".to_owned());
    }
    let reference = REFERENCES.iter().find(|(field, _)| has_field(&pod["spec"], field));
    if let Some((_, resource)) = reference.filter(|_| store.release.has(STATIC_PODS_REFER_TO_NOTHING)) {
        return refuse(format!("static pods may not reference {resource}"));
    }
    // Fields of the wrong type are refused here, before anything is written into them.
    server::decode(&Kind::POD, pod.clone(), WriteOptions::default(), store.release)?;
    let (name, hash) = (format!("{}-{}", pod.name(), node.name()), format!("{:032x}", mix_text(0, &pod.to_string())));
    if pod.namespace().is_empty() {
        pod["metadata"]["namespace"] = "default".into();
    }
    let metadata = &mut pod["metadata"];
    metadata["name"] = name.as_str().into();
    for (key, value) in [("hash", hash.as_str()), ("mirror", hash.as_str()), ("source", "file")] {
        metadata["annotations"][format!("kubernetes.io/config.{key}")] = value.into();
    }
    metadata["ownerReferences"] = json!([{"apiVersion": "v1", "kind": "Node", "name": node.name(), "uid": uid_text(node.uid), "controller": true}]);
    pod["spec"]["nodeName"] = node.name().into();
    let toleration = json!({"operator": "Exists", "effect": "NoExecute"});
    if !pod["spec"]["tolerations"].items().contains(&toleration) {
        append(&mut pod["spec"]["tolerations"], toleration);
    }
    let is_known = node.machine.manifests.iter().any(|known| is_same_pod(known, &pod));
    match server::create(store, &Kind::POD, pod.clone(), WriteOptions { dry_run: true, strict: false }) {
        Err(error) if !is_known || error.reason != StatusReason::AlreadyExists => return Err(error),
        _ => {}
    }
    let pod = Rc::new(pod);
    machine::change(store, node.name(), &|machine| {
        machine.manifests.retain(|known| !is_same_pod(known, &pod));
        machine.manifests.push(pod.clone());
    })?;
    Ok(name)
}

/// Takes a manifest off a node, given its name or its mirror pod's. Returns the latter.
pub(crate) fn remove(store: &mut Store, node: &str, name: &str) -> Result<String, ApiError> {
    let manifests = machine::draft_node(store, node)?.machine.manifests;
    let names = [format!("{name}-{node}"), name.to_owned()];
    let Some(mirror) = names.into_iter().find(|name| manifests.iter().any(|known| known.name() == name)) else {
        return Err(ApiError::new(
            StatusReason::NotFound,
            format!("node {node} has no file for a static pod \"{name}\""),
        ));
    };
    machine::change(store, node, &|machine| machine.manifests.retain(|known| known.name() != mirror))?;
    Ok(mirror)
}

/// Its keys are the slots of nodes.
#[derive(Clone, Default)]
pub(in crate::controllers) struct MirrorPods {
    running: BTreeMap<Key, Vec<StaticPod>>,
}

#[derive(Clone)]
struct StaticPod {
    manifest: Rc<Value>,
    /// Its mirror pod as last seen, which may be gone.
    mirror: Rc<Pod>,
}

impl Controller for MirrorPods {
    fn watched_pods(&self) -> WatchedPods {
        WatchedPods::Ending
    }

    fn pod_changed(&mut self, change: &Change<Pod>, _: &Store, queue: &mut WorkQueue) {
        let Some(pod) = change.old.as_ref().filter(|pod| change.new.is_none() && pod.is_mirror()) else { return };
        let Some(key) = pod.binding.as_ref().map(|binding| binding.slot.index() as Key) else { return };
        let known = self.running.get_mut(&key).into_iter().flatten();
        known.filter(|known| known.mirror.uid == pod.uid).for_each(|known| known.mirror = pod.clone());
        queue.add(key);
    }

    fn node_changed(&mut self, change: &Change<Node>, _: &Store, queue: &mut WorkQueue) {
        let key = change.subject().slot.index() as Key;
        let has_any = self.running.contains_key(&key) || !change.subject().machine.manifests.is_empty();
        if change.new.is_none() {
            self.running.remove(&key);
        } else if has_any && change.alters(|node| &node.machine) {
            queue.add(key);
        }
    }

    fn reconcile(&mut self, key: Key, store: &mut Store, _: &mut WorkQueue) {
        let node = store.nodes().at(Slot::from_index(key as usize));
        let Some(node) = node.filter(|node| node.is_connected()).cloned() else { return };
        let running = self.running.entry(key).or_default();
        for withdrawn in running.extract_if(.., |known| !node.machine.manifests.contains(&known.manifest)) {
            server::delete_pod(store, withdrawn.mirror.uid, None, Cause::ManifestRemoved);
        }
        for manifest in &node.machine.manifests {
            if store.pods().named(manifest.namespace(), manifest.name()).is_some() {
                continue;
            }
            if let Err(error) = server::create(store, &Kind::POD, Value::clone(manifest), WriteOptions::default()) {
                store.warn((&*node).into(), "kubelet", "FailedCreateMirrorPod", error.message.into());
            }
            let Some(mut mirror) = store.pods().named(manifest.namespace(), manifest.name()).cloned() else { continue };
            if let Some(earlier) = running.extract_if(.., |known| known.manifest == *manifest).next() {
                mirror = store.put_pod(reflect(&earlier.mirror, &mirror));
            }
            running.push(StaticPod { manifest: manifest.clone(), mirror });
        }
    }
}

/// The static pod ran on while its mirror was away, so the new mirror has the old one's status.
fn reflect(old: &Pod, new: &Pod) -> Pod {
    let Pod { uid, created, template, binding, .. } = new.clone();
    Pod { uid, created, template, binding, deletion: None, disruption: None, ..old.clone() }
}
