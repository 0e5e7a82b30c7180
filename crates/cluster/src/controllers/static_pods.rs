//! kubeadm's control plane, shown as the mirror pods that a kubelet keeps for its static pods.

use schedlab_api::{Kind, Release, Value, json};

use super::{Controller, WatchedPods};
use crate::agenda::{Key, WorkQueue};
use crate::names::uid_text;
use crate::pod::Cause;
use crate::store::{Change, Store};
use crate::{Node, Pod, WriteOptions, server};

const NAMESPACE: &str = "kube-system";
const SCHEDULER: &str = "kube-scheduler";
const ETCD_VERSION: &str = "3.6.5-0";
/// Each component with its CPU request.
const COMPONENTS: [(&str, &str); 4] =
    [("etcd", "100m"), ("kube-apiserver", "250m"), ("kube-controller-manager", "200m"), (SCHEDULER, "100m")];

fn mirror_pod(node: &Node, name: &str, (component, cpu): (&str, &str), release: Release) -> Value {
    let tag = if component == "etcd" { ETCD_VERSION.to_owned() } else { release.version() };
    let requests = if component == "etcd" { json!({"cpu": cpu, "memory": "100Mi"}) } else { json!({"cpu": cpu}) };
    json!({
        "apiVersion": "v1", "kind": "Pod",
        "metadata": {
            "name": name, "namespace": NAMESPACE, "labels": {"component": component, "tier": "control-plane"},
            "annotations": {"kubernetes.io/config.mirror": component, "kubernetes.io/config.source": "file", "schedlab/startup-seconds": "0"},
            "ownerReferences": [{"apiVersion": "v1", "kind": "Node", "name": node.name(), "uid": uid_text(node.uid), "controller": true}],
        },
        "spec": {
            "nodeName": node.name(), "hostNetwork": true, "priorityClassName": "system-node-critical",
            "tolerations": [{"operator": "Exists", "effect": "NoExecute"}],
            "containers": [{"name": component, "image": format!("registry.k8s.io/{component}:{tag}"), "resources": {"requests": requests}}],
        },
    })
}

/// Its one key stands for every node.
#[derive(Clone, Default)]
pub(super) struct StaticPods;

impl Controller for StaticPods {
    fn watched_pods(&self) -> WatchedPods {
        WatchedPods::Ending
    }

    fn pod_changed(&mut self, change: &Change<Pod>, _: &Store, queue: &mut WorkQueue) {
        if change.new.is_none() && change.subject().is_mirror() {
            queue.add(0);
        }
    }

    fn node_changed(&mut self, change: &Change<Node>, _: &Store, queue: &mut WorkQueue) {
        if change.subject().machine.has_static_pods && change.alters(|node| &node.machine) {
            queue.add(0);
        }
    }

    fn scheduler_changed(&mut self, _: &Store, queue: &mut WorkQueue) {
        queue.add(0);
    }

    /// A deleted mirror pod comes back, and the scheduler's is there only while the scheduler runs.
    fn reconcile(&mut self, _: Key, store: &mut Store, _: &mut WorkQueue) {
        let hosts = store.nodes().values().filter(|node| node.machine.has_static_pods && node.is_connected());
        for node in hosts.cloned().collect::<Vec<_>>() {
            for component in COMPONENTS {
                let name = format!("{}-{}", component.0, node.name());
                let is_wanted = component.0 != SCHEDULER || store.scheduler().is_running;
                match store.pods().named(NAMESPACE, &name) {
                    Some(pod) if !is_wanted => server::delete_pod(store, pod.uid, Some(0), Cause::User),
                    None if is_wanted => {
                        let pod = mirror_pod(&node, &name, component, store.release);
                        if let Err(error) = server::create(store, &Kind::POD, pod, WriteOptions::default()) {
                            store.warn((&*node).into(), "kubelet", "FailedCreateMirrorPod", error.message.into());
                        }
                    }
                    _ => {}
                }
            }
        }
    }
}
