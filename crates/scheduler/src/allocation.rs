//! The numbers that every cycle reads of every node.

use crate::{NodeInfo, PodSpec};

/// How much of one resource a node has, and how much of that its pods ask for.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Gauge {
    pub used: i64,
    pub allocatable: i64,
}

/// A pod's requests of CPU, memory and ephemeral storage.
#[derive(Clone, Copy)]
pub(crate) struct Load([i64; 3]);

impl Load {
    #[inline]
    pub fn of(pod: &PodSpec) -> Self {
        Self([pod.requests.cpu, pod.requests.memory, pod.requests.ephemeral_storage])
    }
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
            is_open: node.is_open(),
        }
    }

    /// Counts a pod in (`sign` 1) or out (-1), as far as the filters can tell.
    #[inline]
    pub fn shift(&mut self, Load(amounts): Load, sign: i32) {
        self.pods.used += i64::from(sign);
        for (gauge, amount) in [&mut self.cpu, &mut self.memory, &mut self.ephemeral_storage].into_iter().zip(amounts) {
            gauge.used = gauge.used.wrapping_add(amount.wrapping_mul(sign.into()));
        }
    }
}
