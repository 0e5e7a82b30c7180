//! kubeadm's control plane, shown as the mirror pods that a kubelet keeps for its static pods.

use std::rc::Rc;

use schedlab_api::{ApiError, Kind, Value, json};

use crate::agenda::Work;
use crate::names::uid_text;
use crate::pod::Cause;
use crate::{Cluster, Node, WriteOptions};

const NAMESPACE: &str = "kube-system";
const SCHEDULER: &str = "kube-scheduler";
/// Each component with its image tag and CPU request.
const COMPONENTS: [(&str, &str, &str); 4] = [
    ("etcd", "3.6.5-0", "100m"),
    ("kube-apiserver", "v1.34.3", "250m"),
    ("kube-controller-manager", "v1.34.3", "200m"),
    (SCHEDULER, "v1.34.3", "100m"),
];

fn mirror_pod(node: &Node, name: &str, (component, tag, cpu): (&str, &str, &str)) -> Value {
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

impl Cluster {
    /// Has a node run kubeadm's four static pods.
    pub fn add_static_pods(&mut self, node: &str) -> Result<(), ApiError> {
        let mut node = self.draft_node(node)?;
        node.kubelet.has_static_pods = true;
        self.put_node(node);
        self.agenda.soon(Work::StaticPods.everywhere());
        Ok(())
    }

    /// A deleted mirror pod comes back, and the scheduler's is there only while the scheduler runs.
    pub(crate) fn sync_static_pods(&mut self) {
        let hosts = self.nodes.values().filter(|node| node.kubelet.has_static_pods && node.is_connected());
        for node in hosts.cloned().collect::<Vec<Rc<Node>>>() {
            for component in COMPONENTS {
                let name = format!("{}-{}", component.0, node.name());
                let is_wanted = component.0 != SCHEDULER || self.scheduling.is_running;
                match self.pod(NAMESPACE, &name) {
                    Some(pod) if !is_wanted => self.delete_pod(pod.uid, Some(0), Cause::User),
                    None if is_wanted => {
                        if let Err(error) =
                            self.create(&Kind::POD, mirror_pod(&node, &name, component), WriteOptions::default())
                        {
                            self.report((&*node).into(), "kubelet", "FailedCreateMirrorPod", error.message.into());
                        }
                    }
                    _ => {}
                }
            }
        }
    }
}
