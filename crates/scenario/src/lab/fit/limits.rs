//! What keeps a pod out, from every node's verdict on it.

use std::cmp::Reverse;

use schedlab_api::Value;
use schedlab_cluster::scheduler::plugins::node_resources_fit::lacks;
use schedlab_cluster::{Cluster, Pod, Usage};
use schedlab_explanation::why::{NodeVerdict, Outcome, Reason};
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
enum Obstacle<'a> {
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

    fn on_nodes(obstacle: Obstacle, all: Vec<String>) -> Limit {
        let (count, nodes) = (all.len(), names(&all));
        let (name, text) = match obstacle {
            Obstacle::Resource(resource) => (resource, message!("fit-resource", resource, count, nodes)),
            Obstacle::PodSlots => ("pods", message!("fit-pod-slots", count, nodes)),
            Obstacle::HostPorts => ("host-ports", message!("fit-host-ports", count, nodes)),
            Obstacle::AntiAffinity => ("anti-affinity", message!("fit-anti-affinity", count, nodes)),
            Obstacle::Volumes => ("volumes", message!("fit-volumes", count, nodes)),
            Obstacle::Spread => ("spread", message!("fit-spread", count, nodes)),
            Obstacle::Closed => ("nodes", message!("fit-closed", count, nodes)),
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
    let mut groups: Vec<(Obstacle, Vec<String>)> = Vec::new();
    for verdict in verdicts {
        for obstacle in obstacles(verdict, pod, cluster) {
            match groups.iter_mut().find(|(known, _)| *known == obstacle) {
                Some((_, nodes)) => nodes.push(verdict.node.clone()),
                None => groups.push((obstacle, vec![verdict.node.clone()])),
            }
        }
    }
    let mut limits = Vec::new();
    // Spread only passes on the limit of the emptiest domain, so it comes after what ran out there.
    let rank = |(obstacle, nodes): &(Obstacle, Vec<String>)| {
        (*obstacle == Obstacle::Closed, *obstacle == Obstacle::Spread, Reverse(nodes.len()))
    };
    while let Some(first) = (0..groups.len()).min_by_key(|index| rank(&groups[*index])) {
        let (obstacle, mut nodes) = groups.remove(first);
        nodes.sort();
        limits.push(Limit::on_nodes(obstacle, nodes));
    }
    limits
}

fn obstacles<'a>(verdict: &NodeVerdict, pod: &'a Pod, cluster: &'a Cluster) -> Vec<Obstacle<'a>> {
    let snapshot = cluster.snapshot();
    let Some((node, slot)) = cluster.node(&verdict.node).zip(snapshot.find(&verdict.node)) else { return Vec::new() };
    let mut found = Vec::new();
    for Reason { plugin, field, label, .. } in &verdict.reasons {
        let is_affinity = field.as_ref().is_some_and(|field| field.contains(".podAffinity"));
        let has_label = label.as_ref().is_none_or(|key| node.labels().get(key).is_some());
        let own = match plugin.as_deref().unwrap_or_default() {
            "NodeResourcesFit" => {
                let lacking = lacks(pod.spec(), node.spec(), snapshot.node(slot)).map(|lack| lack.resource);
                let mut lacking: Vec<&str> = lacking.collect();
                if lacking.is_empty() {
                    lacking.push(scarcest(pod, cluster.usage(node.name())));
                }
                lacking
                    .into_iter()
                    .map(|it| if it == "pods" { Obstacle::PodSlots } else { Obstacle::Resource(it) })
                    .collect()
            }
            "NodePorts" => vec![Obstacle::HostPorts],
            "InterPodAffinity" if !is_affinity => vec![Obstacle::AntiAffinity],
            "PodTopologySpread" if has_label => vec![Obstacle::Spread],
            "VolumeBinding" | "VolumeRestrictions" | "VolumeZone" | "NodeVolumeLimits" => vec![Obstacle::Volumes],
            _ => return vec![Obstacle::Closed],
        };
        for obstacle in own {
            if !found.contains(&obstacle) {
                found.push(obstacle);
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
