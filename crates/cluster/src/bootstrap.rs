//! The objects that a new cluster has.

use schedlab_api::{Kind, Value, json};

pub(crate) const SYSTEM_PRIORITY_CLASSES: [(&str, i64, &str); 2] = [
    (
        "system-cluster-critical",
        2_000_000_000,
        "Used for system critical pods that must run in the cluster, but can be moved to another node if necessary.",
    ),
    (
        "system-node-critical",
        2_000_001_000,
        "Used for system critical pods that must not be moved from their current node.",
    ),
];

pub(crate) fn standard_objects() -> impl Iterator<Item = (Kind, Value)> {
    let namespaces = ["default", "kube-node-lease", "kube-public", "kube-system"];
    let namespaces = namespaces.map(|name| (Kind::NAMESPACE, json!({"metadata": {"name": name}})));
    let classes = SYSTEM_PRIORITY_CLASSES.map(|(name, value, description)| {
        (Kind::PRIORITY_CLASS, json!({"metadata": {"name": name}, "value": value, "description": description}))
    });
    let service = json!({
        "metadata": {"name": "kubernetes", "namespace": "default", "labels": {"component": "apiserver", "provider": "kubernetes"}},
        "spec": {"clusterIP": "10.96.0.1", "ports": [{"name": "https", "port": 443, "targetPort": 6443}]},
    });
    namespaces.into_iter().chain(classes).chain([(Kind::SERVICE, service)])
}
