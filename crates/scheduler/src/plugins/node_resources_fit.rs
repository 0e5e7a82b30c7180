//! NodeResourcesFit: requests must fit what is left, and the emptiest node scores best.

use schedlab_api::object::Object;
use schedlab_protocol::why::Reason;

use super::{ClusterEvent, MAX_SCORE, Plugin};
use crate::resources::in_words;
use crate::room::{Gauge, Room};
use crate::{NodeInfo, NodeSpec, PodSpec, Resources};

/// One resource that a node has too little of.
#[derive(Clone, Copy, Debug)]
pub struct Lack<'a> {
    pub resource: &'a str,
    pub asked: i64,
    pub used: i64,
    pub allocatable: i64,
    /// The resource's position in [`wants`].
    position: usize,
}

/// A place among the node's pods, then the pod's requests.
fn wants(pod: &PodSpec) -> impl Iterator<Item = (&str, i64)> {
    [("pods", 1)].into_iter().chain(pod.requests.iter())
}

/// The pod's demand on each of a room's gauges, in the order of [`wants`].
#[inline]
fn demands(pod: &PodSpec, room: &Room) -> [(i64, Gauge); 4] {
    let Resources { cpu, memory, ephemeral_storage, .. } = pod.requests;
    [(1, room.pods), (cpu, room.cpu), (memory, room.memory), (ephemeral_storage, room.ephemeral_storage)]
}

#[inline]
fn is_short(asked: i64, Gauge { used, allocatable }: Gauge) -> bool {
    asked > 0 && asked > allocatable.saturating_sub(used)
}

/// Every resource that the node lacks for the pod.
pub fn lacks<'a>(pod: &'a PodSpec, node: &'a NodeSpec, info: &'a NodeInfo) -> impl Iterator<Item = Lack<'a>> {
    let standard = demands(pod, &Room::of(node, info));
    wants(pod).enumerate().filter_map(move |(position, (resource, asked))| {
        let other = || Gauge { used: info.requested.get(resource), allocatable: node.allocatable.get(resource) };
        let gauge @ Gauge { used, allocatable } = standard.get(position).map_or_else(other, |(_, gauge)| *gauge);
        is_short(asked, gauge).then_some(Lack { resource, asked, used, allocatable, position })
    })
}

/// The resources that a node lacks, as a set small enough to tally.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Shortfall {
    positions: u32,
    /// The pod would not fit even on the empty node.
    pub exceeds_node: bool,
}

impl Shortfall {
    pub fn of(pod: &PodSpec, node: &NodeSpec, info: &NodeInfo) -> Option<Self> {
        Self::from_lacks(lacks(pod, node, info).map(|lack| (lack.position, lack.asked > lack.allocatable)))
    }

    /// The same, for a pod that asks for no other resources than a room shows.
    #[inline]
    pub fn in_room(pod: &PodSpec, room: &Room) -> Option<Self> {
        let lacks = demands(pod, room).into_iter().enumerate().filter(|(_, (asked, gauge))| is_short(*asked, *gauge));
        Self::from_lacks(lacks.map(|(position, (asked, gauge))| (position, asked > gauge.allocatable)))
    }

    #[inline]
    fn from_lacks(lacks: impl Iterator<Item = (usize, bool)>) -> Option<Self> {
        let mut shortfall = Self { positions: 0, exceeds_node: false };
        for (position, exceeds_node) in lacks {
            shortfall.positions |= 1 << position.min(31);
            shortfall.exceeds_node |= position > 0 && exceeds_node;
        }
        (shortfall.positions != 0).then_some(shortfall)
    }

    pub fn phrases(self, pod: &PodSpec) -> Vec<String> {
        let lacking = (0..32).zip(wants(pod)).filter(|(position, _)| self.positions & 1 << position != 0);
        let phrase =
            |resource| if resource == "pods" { "Too many pods".to_owned() } else { format!("Insufficient {resource}") };
        lacking.map(|(_, (resource, _))| phrase(resource)).collect()
    }
}

/// The mean share of CPU and memory that would be left free.
pub(crate) fn least_allocated(pod: &PodSpec, room: &Room) -> i32 {
    let (mut sum, mut resources) = (0, 0);
    for (allocatable, used, asked) in [
        (room.cpu.allocatable, room.scored_cpu, pod.scored.cpu),
        (room.memory.allocatable, room.scored_memory, pod.scored.memory),
    ] {
        if allocatable > 0 {
            let free = allocatable.saturating_sub(used.saturating_add(asked)).clamp(0, allocatable);
            sum += (free.saturating_mul(MAX_SCORE.into()) / allocatable) as i32;
            resources += 1;
        }
    }
    if resources == 0 { 0 } else { sum / resources }
}

pub(crate) fn reason(pod: &PodSpec, Lack { resource, asked, used, allocatable, .. }: Lack) -> Reason {
    if resource == "pods" {
        let text = format!("The node is full: it holds {used} of at most {allocatable} pods.");
        return Plugin::NodeResourcesFit.reason(text, None);
    }
    let (wanted, whole) = (in_words(resource, asked), in_words(resource, allocatable));
    let text = if allocatable == 0 {
        format!("The pod asks for {wanted}, and the node has none.")
    } else if asked > allocatable {
        format!("The pod asks for {wanted}, and the whole node has only {whole}.")
    } else {
        let free = in_words(resource, allocatable.saturating_sub(used).max(0));
        format!("The pod asks for {wanted}, and the node has {free} free, of {whole}.")
    };
    Plugin::NodeResourcesFit.reason(text, Some(requesting_field(pod, resource)))
}

fn requesting_field(pod: &PodSpec, resource: &str) -> String {
    let asks = |owner: &schedlab_api::Value| owner["resources"]["requests"].get(resource).is_some();
    let container = |list| Some(format!("spec.{list}[{}].resources", pod.json[list].items().iter().position(asks)?));
    let in_containers = || container("containers").or_else(|| container("initContainers"));
    (!asks(&pod.json)).then(in_containers).flatten().unwrap_or_else(|| "spec.resources".to_owned())
}

pub(super) fn could_relent(pod: &PodSpec, event: ClusterEvent) -> bool {
    match event {
        ClusterEvent::Pod { new, .. } => new.is_none(),
        ClusterEvent::Node { old: Some(old), new: Some(new) } => {
            wants(pod).any(|(name, asked)| asked > 0 && new.allocatable.get(name) > old.allocatable.get(name))
                && Shortfall::of(pod, new, &NodeInfo::default()).is_none()
        }
        ClusterEvent::Node { .. } => false,
    }
}
