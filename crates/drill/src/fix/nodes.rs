//! "One more node like this."

use schedlab_api::{Labels, Object};
use schedlab_cluster::{Cluster, Node};
use schedlab_explanation::drill::Fault;
use schedlab_message::message;

use super::candidates::{Candidate, HOST_LABEL, words};

/// One more node like `name`. For the loss of a group, it is the nearest like it outside the group, and the second
/// candidate adds as many as are lost.
pub(super) fn more_like(cluster: &Cluster, fault: &Fault, name: &str) -> Vec<Candidate> {
    let Some(node) = cluster.node(name) else { return Vec::new() };
    let Fault::LoseGroup { label, value } = fault else { return vec![copies(cluster, node, 1)] };
    let (lost, left): (Vec<&Node>, Vec<&Node>) =
        cluster.nodes().filter(|node| node.is_connected()).partition(|node| node.labels().get(label) == Some(value));
    let likeness = |other: &&Node| (own_taints(other) == own_taints(node), shared(other.labels(), node.labels()));
    let Some(model) = left.into_iter().rev().max_by_key(likeness) else { return Vec::new() };
    let mut counts = vec![1, lost.len()];
    counts.dedup();
    counts.into_iter().map(|count| copies(cluster, model, count)).collect()
}

fn shared(one: &Labels, other: &Labels) -> usize {
    one.iter().filter(|(key, value)| other.get(key) == Some(value)).count()
}

/// Those that someone gave it, and that Kubernetes did not add for its state.
fn own_taints(node: &Node) -> Vec<String> {
    node.taints()
        .iter()
        .filter(|taint| !taint.key.starts_with("node.kubernetes.io/"))
        .map(|it| it.to_string())
        .collect()
}

fn copies(cluster: &Cluster, model: &Node, count: usize) -> Candidate {
    let mut command = words(&["lab", "add", "node"]);
    command
        .extend((1..).map(|number| format!("extra{number}")).filter(|name| cluster.node(name).is_none()).take(count));
    let is_given = |(key, value): &(&str, &str)| {
        let is_default = [("kubernetes.io/os", "linux"), ("kubernetes.io/arch", "amd64")].contains(&(key, value));
        *key != HOST_LABEL && !key.starts_with("beta.kubernetes.io/") && !is_default
    };
    let labels = model.labels().iter().filter(is_given).map(|(key, value)| format!("{key}={value}")).collect();
    let is_resource = |name: &str| !name.starts_with("attachable-volumes-");
    let allocatable = model.object()["status"]["allocatable"].entries().filter(|(name, _)| is_resource(name));
    let amount = |amount: &schedlab_api::Value| amount.as_str().map_or_else(|| amount.to_string(), str::to_owned);
    let capacity = allocatable.map(|(name, size)| format!("{name}={}", amount(size))).collect();
    for (flag, items) in [("labels", labels), ("taints", own_taints(model)), ("capacity", capacity)] {
        command.extend((!items.is_empty()).then(|| format!("--{flag}={}", items.join(","))));
    }
    Candidate::new(message!("drill-fix-nodes", count, node = model.name()), vec![command])
}
