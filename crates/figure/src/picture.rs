//! What can be seen of a cluster at one moment.

use schedlab_api::compact::Sort;
use schedlab_api::{Effect, Labels, Time};
use schedlab_cluster::{Cluster, Node, Pod, PodState, Workload};
use schedlab_message::message;

use crate::{MAX_NODES, MAX_PODS, Refusal, Selection};

/// What a colour says.
#[derive(Clone, Copy, PartialEq)]
pub enum Tone {
    Good,
    Plain,
    Warn,
    Bad,
}

#[derive(Clone, Default, PartialEq)]
pub struct Picture {
    pub nodes: Vec<SeenNode>,
    /// Oldest first.
    pub pods: Vec<SeenPod>,
}

#[derive(Clone, PartialEq)]
pub struct SeenNode {
    pub name: String,
    pub zone: String,
    pub health: Tone,
    /// Its status if it is not well, and its taints.
    pub badges: Vec<(String, Tone)>,
}

#[derive(Clone, PartialEq)]
pub struct SeenPod {
    pub uid: u64,
    pub name: String,
    pub workload: Workload,
    pub node: Option<String>,
    pub status: (String, Tone),
    /// It is leaving, or has finished.
    pub is_faded: bool,
    /// When the eviction controller's timer started, and when it is due.
    pub countdown: Option<(Time, Time)>,
}

impl Picture {
    pub fn of(cluster: &Cluster, selection: &Selection) -> Result<Picture, Refusal> {
        let holds = |name: &str, labels: &Labels| {
            selection.node_labels.matches(labels) && is_among(name, &selection.node_names)
        };
        let no_labels = Labels::default();
        let holds_named = |name: &str| holds(name, cluster.node(name).map_or(&no_labels, Node::labels));
        let nodes: Vec<&Node> = cluster.nodes().filter(|node| holds(node.name(), node.labels())).collect();
        let pods: Vec<&Pod> = cluster
            .pods()
            .filter(|pod| is_among(pod.namespace(), &selection.namespaces) && pod.node().is_none_or(holds_named))
            .collect();
        if nodes.len() > MAX_NODES || pods.len() > MAX_PODS {
            return Err(Refusal::TooLarge { nodes: nodes.len(), pods: pods.len() });
        }
        let mut nodes: Vec<SeenNode> = nodes.into_iter().map(SeenNode::of).collect();
        for name in pods.iter().filter_map(|pod| pod.node()) {
            if nodes.iter().all(|node| node.name != name) {
                let badges = vec![(message!("figure-absent").to_string(), Tone::Bad)];
                nodes.push(SeenNode { name: name.to_owned(), zone: String::new(), health: Tone::Plain, badges });
            }
        }
        let mut pods: Vec<SeenPod> = pods.into_iter().map(|pod| SeenPod::of(pod, cluster)).collect();
        pods.order_by_key(|pod| pod.uid);
        Ok(Picture { nodes, pods })
    }

    pub fn node(&self, name: &str) -> Option<&SeenNode> {
        self.nodes.iter().find(|node| node.name == name)
    }

    pub fn pod(&self, uid: u64) -> Option<&SeenPod> {
        self.pods.iter().find(|pod| pod.uid == uid)
    }

    pub fn has_countdown(&self) -> bool {
        self.pods.iter().any(|pod| pod.countdown.is_some())
    }
}

fn is_among(name: &str, wanted: &[String]) -> bool {
    wanted.is_empty() || wanted.iter().any(|other| other == name)
}

impl SeenNode {
    fn of(node: &Node) -> SeenNode {
        let trouble = match (node.is_ready(), node.is_connected()) {
            (false, _) => Some(("NotReady".to_owned(), Tone::Bad)),
            (true, false) => Some((message!("figure-silent").to_string(), Tone::Warn)),
            (true, true) => None,
        };
        let taints = node.taints().iter().map(|taint| {
            let tone = match taint.effect {
                Effect::NoExecute => Tone::Bad,
                Effect::NoSchedule => Tone::Warn,
                Effect::PreferNoSchedule => Tone::Plain,
            };
            (taint.to_string(), tone)
        });
        SeenNode {
            name: node.name().to_owned(),
            zone: node.labels().get("topology.kubernetes.io/zone").unwrap_or_default().to_owned(),
            health: trouble.as_ref().map_or(Tone::Good, |(_, tone)| *tone),
            badges: trouble.into_iter().chain(taints).collect(),
        }
    }
}

impl SeenPod {
    fn of(pod: &Pod, cluster: &Cluster) -> SeenPod {
        let countdown = cluster.eviction(pod).map(|eviction| (eviction.started, eviction.due));
        let printed = pod.status_text(cluster.now());
        let status = match (countdown, pod.state()) {
            (Some((_, due)), _) => (message!("chip-eviction-due", due = due.clock()).to_string(), Tone::Bad),
            (_, PodState::Unready) if printed == "Running" => (message!("chip-unready").to_string(), Tone::Warn),
            (_, PodState::Unready | PodState::Failed) => (printed.to_owned(), Tone::Bad),
            (_, PodState::Pending | PodState::Starting) => (printed.to_owned(), Tone::Warn),
            (_, PodState::Ready) => (printed.to_owned(), Tone::Good),
            (_, PodState::Terminating | PodState::Succeeded) => (printed.to_owned(), Tone::Plain),
        };
        SeenPod {
            uid: pod.uid(),
            name: pod.name().to_owned(),
            workload: pod.workload().clone(),
            node: pod.node().map(str::to_owned),
            status,
            is_faded: pod.is_terminating() || pod.is_finished(),
            countdown,
        }
    }
}
