//! NodeResourcesBalancedAllocation: favours the node where CPU and memory would be used in equal shares.

use super::MAX_SCORE;
use crate::{NodeInfo, NodeSpec, PodSpec};

/// A pod that requests neither resource cannot change the balance, and is not scored.
pub(crate) fn applies(pod: &PodSpec) -> bool {
    pod.requests.cpu != 0 || pod.requests.memory != 0
}

pub(crate) fn score(pod: &PodSpec, node: &NodeSpec, info: &NodeInfo) -> i32 {
    let share = |used: i64, asked: i64, allocatable: i64| {
        (allocatable > 0).then(|| (used.saturating_add(asked) as f64 / allocatable as f64).min(1.0))
    };
    let cpu = share(info.requested.cpu, pod.requests.cpu, node.allocatable.cpu);
    let memory = share(info.requested.memory, pod.requests.memory, node.allocatable.memory);
    let deviation = cpu.zip(memory).map_or(0.0, |(cpu, memory)| ((cpu - memory) / 2.0).abs());
    ((1.0 - deviation) * f64::from(MAX_SCORE)) as i32
}
