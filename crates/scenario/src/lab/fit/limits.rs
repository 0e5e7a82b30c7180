//! What keeps a pod out, from every node's verdict on it.

use std::cmp::Reverse;

use schedlab_api::Value;
use schedlab_api::compact::Sort;
use schedlab_cluster::scheduler::plugins::{self, node_resources_fit::lacks};
use schedlab_cluster::{Cluster, Pod, Usage};
use schedlab_explanation::why::{NodeVerdict, Obstacle, Outcome, Reason};
use schedlab_message::{Message, message, names};

/// One thing that has run out.
pub(super) struct Limit {
    /// A resource's name, or a word for any other kind of limit.
    pub name: String,
    pub text: Message,
    nodes: Vec<String>,
}

/// What keeps a pod off one node.
#[derive(Clone, Copy, PartialEq)]
enum Kind<'a> {
    Resource(&'a str),
    PodSlots,
    HostPorts,
    AntiAffinity,
    Volumes,
    Spread,
    /// The node would not take the pod however empty it was.
    Closed,
}

impl Limit {
    pub fn other(text: Message) -> Limit {
        Limit { name: "other".to_owned(), text, nodes: Vec::new() }
    }

    /// From the API server's words, which are upstream's.
    pub fn refusal(refusal: &str) -> Limit {
        match refusal.find("exceeded quota: ") {
            Some(start) => {
                Limit { name: "quota".to_owned(), ..Limit::other(message!("fit-quota", refusal = &refusal[start..])) }
            }
            None => Limit { name: "admission".to_owned(), ..Limit::other(message!("fit-refused", refusal)) },
        }
    }

    pub fn to_value(&self) -> Value {
        let mut value = super::sentence(&self.text);
        value["limit"] = self.name.as_str().into();
        value["nodes"] = self.nodes.as_slice().into();
        value
    }

    fn on_nodes(kind: Kind, all: Vec<String>) -> Limit {
        let (count, nodes) = (all.len(), names(&all));
        let (name, text) = match kind {
            Kind::Resource(resource) => (resource, message!("fit-resource", resource, count, nodes)),
            Kind::PodSlots => ("pods", message!("fit-pod-slots", count, nodes)),
            Kind::HostPorts => ("host-ports", message!("fit-host-ports", count, nodes)),
            Kind::AntiAffinity => ("anti-affinity", message!("fit-anti-affinity", count, nodes)),
            Kind::Volumes => ("volumes", message!("fit-volumes", count, nodes)),
            Kind::Spread => ("spread", message!("fit-spread", count, nodes)),
            Kind::Closed => ("nodes", message!("fit-closed", count, nodes)),
        };
        Limit { name: name.to_owned(), text, nodes: all }
    }
}

/// The limits that a pod without a place has met, the main one first.
pub(super) fn of_pod(pod: &Pod, cluster: &Cluster) -> Vec<Limit> {
    if let Some(node) = pod.node() {
        let text = match pod.kubelet_refusal() {
            Some(refusal) => message!("fit-kubelet", node, refusal),
            None => message!("fit-no-kubelet", node),
        };
        return vec![Limit { name: "kubelet".to_owned(), text, nodes: vec![node.to_owned()] }];
    }
    if cluster.node_count() == 0 {
        return vec![Limit { name: "nodes".to_owned(), ..Limit::other(message!("fit-no-nodes")) }];
    }
    let explanation = cluster.explain_uid(pod.uid()).unwrap_or_default();
    // Its victims may be gone already, so a pod that preempts is judged as it was before.
    let before = explanation.attempt.as_ref().filter(|_| pod.nominated_node().is_some());
    let verdicts = before.map_or(&explanation.now, |attempt| &attempt.nodes);
    if verdicts.is_empty() || verdicts.iter().any(|verdict| verdict.outcome == Outcome::Feasible) {
        // Room is not what it lacks: there is no scheduler, it has a gate, or its volume is never made.
        let has_had_turn = explanation.attempt.is_some() && !verdicts.is_empty();
        if has_had_turn && !pod.spec().claims.is_empty() {
            return vec![Limit { name: "volumes".to_owned(), ..Limit::other(message!("fit-volume-not-made")) }];
        }
        return explanation.summary.into_iter().take(1).map(|reason| Limit::other(reason.text)).collect();
    }
    let mut groups: Vec<(Kind, Vec<String>)> = Vec::new();
    for verdict in verdicts {
        for kind in kinds(verdict, pod, cluster) {
            match groups.iter_mut().find(|(known, _)| *known == kind) {
                Some((_, nodes)) => nodes.push(verdict.node.clone()),
                None => groups.push((kind, vec![verdict.node.clone()])),
            }
        }
    }
    let mut limits = Vec::new();
    // Spread only passes on the limit of the emptiest domain, so it comes after what ran out there.
    let rank =
        |(kind, nodes): &(Kind, Vec<String>)| (*kind == Kind::Closed, *kind == Kind::Spread, Reverse(nodes.len()));
    while let Some(first) = (0..groups.len()).min_by_key(|index| rank(&groups[*index])) {
        let (kind, mut nodes) = groups.remove(first);
        nodes.order();
        limits.push(Limit::on_nodes(kind, nodes));
    }
    limits
}

fn kinds<'a>(verdict: &NodeVerdict, pod: &'a Pod, cluster: &'a Cluster) -> Vec<Kind<'a>> {
    let snapshot = cluster.snapshot();
    let Some((node, slot)) = cluster.node(&verdict.node).zip(snapshot.find(&verdict.node)) else { return Vec::new() };
    let mut found = Vec::new();
    for Reason { plugin, obstacle, .. } in &verdict.reasons {
        let plugin = plugin.as_deref().and_then(|name| plugins::find(name, cluster.release()));
        let own = match obstacle {
            _ if plugin.is_some_and(|plugin| plugin.judges_storage) => vec![Kind::Volumes],
            Obstacle::Resource { .. } => {
                let lacking = lacks(pod.spec(), node.spec(), snapshot.node(slot)).map(|lack| lack.resource);
                let mut lacking: Vec<&str> = lacking.collect();
                if lacking.is_empty() {
                    lacking.push(scarcest(pod, cluster.usage(node.name())));
                }
                lacking.into_iter().map(|it| if it == "pods" { Kind::PodSlots } else { Kind::Resource(it) }).collect()
            }
            Obstacle::Taken => vec![Kind::HostPorts],
            Obstacle::AntiAffinity => vec![Kind::AntiAffinity],
            Obstacle::Skew { .. } => vec![Kind::Spread],
            _ => return vec![Kind::Closed],
        };
        for kind in own {
            if !found.contains(&kind) {
                found.push(kind);
            }
        }
    }
    found
}

/// What a node has for the fewest such pods. It stands for the shortage where the room is promised to a nominated pod.
fn scarcest(pod: &Pod, Usage { requested, allocatable, pods }: Usage) -> &str {
    let asked = pod.spec().requests.iter().filter(|(_, amount)| *amount > 0);
    let room = asked.map(|(name, amount)| (allocatable.get(name).saturating_sub(requested.get(name)) / amount, name));
    room.fold((allocatable.get("pods") - pods as i64, "pods"), Ord::min).1
}
