//! Says what is the case with an object, as far as the checks look at it.

use schedlab_api::{Object, Taint};
use schedlab_cluster::{Cluster, Node, Pod};
use schedlab_message::{Message, message};

use super::Check;
use super::check::{Replicas, Scene, Subject};

/// Findings, one after another.
pub(super) fn joined(findings: Vec<Message>) -> Message {
    findings.into_iter().reduce(|first, second| message!("expect-both", first, second)).unwrap_or_default()
}

pub(super) fn describe(subject: &Subject, checks: &[Check], scene: &Scene) -> Message {
    let (name, cluster) = (subject.name(), scene.cluster);
    let mut facts = match subject {
        Subject::Pod(pod) => describe_pod(pod, cluster),
        Subject::Node(node) => describe_node(node),
        Subject::Other(object) if checks.iter().any(|check| matches!(check, Check::Ready(_) | Check::Serving(_))) => {
            let Replicas { wanted, existing, updated, ready } = Replicas::of(object);
            vec![message!("expect-replicas", name, wanted, existing, updated, ready)]
        }
        Subject::Other(_) => Vec::new(),
    };
    facts.extend(checks.iter().filter_map(|check| match check {
        Check::Labels(_) => {
            Some(message!("expect-labels", name, labels = subject.to_value(cluster).labels().to_string()))
        }
        Check::Condition { kind, .. } => Some(match subject.condition(kind, cluster) {
            Some(status) => message!("expect-condition", name, condition = kind, status),
            None => message!("expect-no-condition", name, condition = kind),
        }),
        Check::Field(field) => Some(field.describe(&subject.to_value(cluster))),
        Check::Serving(_) => describe_loss(subject, scene),
        _ => None,
    }));
    if facts.is_empty() { message!("expect-exists", name) } else { joined(facts) }
}

fn describe_pod(pod: &Pod, cluster: &Cluster) -> Vec<Message> {
    let (name, state) = (pod.name(), pod.status_text(cluster.now()));
    let mut facts = vec![match pod.node() {
        Some(node) => message!("expect-state-on-node", name, state, node),
        None => message!("expect-state", name, state),
    }];
    facts.extend((state == "Running" && !pod.is_ready()).then(|| message!("expect-not-ready", name)));
    facts.extend(cluster.eviction(pod).map(|eviction| message!("expect-eviction", name, time = eviction.due.clock())));
    facts
}

fn describe_node(node: &Node) -> Vec<Message> {
    let (name, taints) = (node.name(), Vec::from_iter(node.taints().iter().map(Taint::to_string)));
    let mut facts = vec![message!("expect-state", name, state = if node.is_ready() { "Ready" } else { "NotReady" })];
    facts.extend(node.is_cordoned().then(|| message!("expect-cordoned", name)));
    facts.push(match taints.len() {
        0 => message!("expect-no-taint", name),
        count => message!("expect-taints", name, count, taints = taints.join(", ")),
    });
    facts
}

/// What the API does not show: that a node is cut off.
fn describe_loss(subject: &Subject, scene: &Scene) -> Option<Message> {
    let of_node = |node: &Node| (!node.is_connected()).then(|| message!("expect-node-cut-off", node = node.name()));
    match subject {
        Subject::Pod(pod) => match scene.cluster.node_of(pod) {
            Some(node) => of_node(node),
            None => pod.node().map(|node| message!("expect-node-gone", node)),
        },
        Subject::Node(node) => of_node(node),
        Subject::Other(object) => {
            let count = scene.stranded_replicas(object);
            (count > 0).then(|| message!("expect-replicas-cut-off", name = object.name(), count))
        }
    }
}
