//! Questions about the nodes, answered by the scheduler's plugins. They look past the pods that are there now.

use std::cell::OnceCell;

use schedlab_api::Taint;
use schedlab_cluster::Cluster;
use schedlab_scheduler::plugins::node_resources_fit::{self, Lack};
use schedlab_scheduler::plugins::{node_affinity, node_unschedulable, taint_toleration};
use schedlab_scheduler::{NodeInfo, NodeSpec, PodSpec};

use crate::workload::Workload;

pub(crate) struct Nodes<'a> {
    /// By name.
    pub all: Vec<&'a NodeSpec>,
    empty: NodeInfo,
    taints: OnceCell<Vec<(&'a Taint, &'a NodeSpec)>>,
}

impl<'a> Nodes<'a> {
    pub fn new(cluster: &'a Cluster) -> Self {
        Self {
            all: cluster.nodes().map(|node| node.spec()).collect(),
            empty: NodeInfo::default(),
            taints: OnceCell::new(),
        }
    }

    /// Every taint, with its node.
    pub fn taints(&self) -> impl Iterator<Item = (&'a Taint, &'a NodeSpec)> {
        let of_node = |node: &&'a NodeSpec| {
            let node = *node;
            node.taints.iter().map(move |taint| (taint, node))
        };
        self.taints.get_or_init(|| self.all.iter().flat_map(of_node).collect()).iter().copied()
    }

    /// The nodes that pass a test.
    pub fn those(&self, test: &dyn Fn(&NodeSpec) -> bool) -> Vec<&'a NodeSpec> {
        self.all.iter().copied().filter(|node| test(node)).collect()
    }

    /// Whether some node passes a test.
    pub fn any(&self, test: &dyn Fn(&NodeSpec) -> bool) -> bool {
        self.all.iter().any(|node| test(node))
    }

    /// A resource that the node has too little of even when it is empty.
    pub fn lack<'b>(&'b self, pod: &'b PodSpec, node: &'b NodeSpec) -> Option<Lack<'b>> {
        node_resources_fit::lacks(pod, node, &self.empty).next()
    }

    /// Whether the node could take the pod once it is healthy and has room.
    pub fn suits(&self, workload: &Workload, node: &NodeSpec) -> bool {
        let pod = workload.spec();
        permits(pod, node) && workload.reaches(node) && self.lack(pod, node).is_none()
    }

    /// Whether the node could take the pod as it is now, if it has room.
    pub fn admits(&self, workload: &Workload, node: &NodeSpec) -> bool {
        let pod = workload.spec();
        taint_toleration::blocking(pod, node).next().is_none()
            && !node_unschedulable::blocks(pod, node)
            && self.suits(workload, node)
    }
}

/// Whether the pod selects the node and tolerates its lasting taints.
pub(crate) fn permits(pod: &PodSpec, node: &NodeSpec) -> bool {
    node_affinity::matches(pod, node) && barrier(pod, node).is_none()
}

/// A lasting taint that keeps the pod off the node.
pub(crate) fn barrier<'a>(pod: &'a PodSpec, node: &'a NodeSpec) -> Option<&'a Taint> {
    taint_toleration::blocking(pod, node).find(|taint| !is_passing(&taint.key))
}

/// Whether a taint's key is one that Kubernetes itself puts on and takes off, for a cordon or a node's condition.
pub(crate) fn is_passing(key: &str) -> bool {
    key.starts_with("node.kubernetes.io/")
}
