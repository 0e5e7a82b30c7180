//! NodeResourcesBalancedAllocation: favours the node where CPU and memory would be used in equal shares.

use super::MAX_SCORE;
use crate::PodSpec;
use crate::room::{Gauge, Room};

/// A pod that requests neither resource cannot change the balance, and is not scored.
pub(crate) fn applies(pod: &PodSpec) -> bool {
    pod.requests.cpu != 0 || pod.requests.memory != 0
}

pub(crate) fn score(pod: &PodSpec, room: &Room) -> i32 {
    let share = |asked: i64, Gauge { used, allocatable }| {
        (allocatable > 0).then(|| (used.saturating_add(asked) as f64 / allocatable as f64).min(1.0))
    };
    let cpu = share(pod.requests.cpu, room.cpu);
    let memory = share(pod.requests.memory, room.memory);
    let deviation = cpu.zip(memory).map_or(0.0, |(cpu, memory)| ((cpu - memory) / 2.0).abs());
    ((1.0 - deviation) * f64::from(MAX_SCORE)) as i32
}
