//! The numbers that every cycle reads of every node.

use crate::NodeInfo;

/// How much of one resource a node has, and how much of that its pods ask for.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Gauge {
    pub used: i64,
    pub allocatable: i64,
}

/// A node's standard resources. The snapshot keeps these side by side, so that a look at thousands of nodes stays
/// within the processor's cache.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Allocation {
    pub pods: Gauge,
    pub cpu: Gauge,
    pub memory: Gauge,
    pub ephemeral_storage: Gauge,
    /// The use of CPU and memory as scoring counts it, with a guess for containers that request none.
    pub scored_cpu: i64,
    pub scored_memory: i64,
    /// The node exists, and has neither a taint nor a cordon.
    pub is_open: bool,
}

impl Allocation {
    pub fn of(info: &NodeInfo) -> Self {
        let Some(node) = &info.spec else { return Self::default() };
        let (used, has) = (&info.requested, &node.allocatable);
        Self {
            pods: Gauge { used: info.pods.len() as i64, allocatable: node.max_pods },
            cpu: Gauge { used: used.cpu, allocatable: has.cpu },
            memory: Gauge { used: used.memory, allocatable: has.memory },
            ephemeral_storage: Gauge { used: used.ephemeral_storage, allocatable: has.ephemeral_storage },
            scored_cpu: info.scored.cpu,
            scored_memory: info.scored.memory,
            is_open: node.taints.is_empty() && !node.is_cordoned,
        }
    }
}
