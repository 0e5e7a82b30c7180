//! What NodeResourcesFit and NodeResourcesBalancedAllocation share: a list of resources, read off a node.
//!
//! Upstream: `plugins/noderesources/resource_allocation.go`.

use std::rc::Rc;

use schedlab_api::{Object, Value};
use schedlab_message::{Message, list, message, names};

use crate::Resources;
use crate::allocation::Gauge;
use crate::snapshot::NodeView;

/// One item of a `resources` argument.
pub(super) struct Weighted {
    pub name: Rc<str>,
    pub weight: i64,
}

/// Reads a `resources` argument. Without one, CPU and memory count equally.
pub(super) fn read(list: &Value) -> Vec<Weighted> {
    let weighted = |name: &str, weight| Weighted { name: name.into(), weight: if weight == 0 { 1 } else { weight } };
    match list.items() {
        [] => vec![weighted("cpu", 1), weighted("memory", 1)],
        items => items.iter().map(|item| weighted(item["name"].text(), item["weight"].int())).collect(),
    }
}

#[derive(Clone)]
enum Resource {
    Cpu,
    Memory,
    EphemeralStorage,
    Other(Rc<str>),
}

/// How a node's use of CPU and memory is counted.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Counting {
    Requested,
    /// With a guess for each container that requests none.
    Guessed,
}

/// What one pod asks of one resource.
#[derive(Clone)]
pub(super) struct Demand {
    resource: Resource,
    pub asked: i64,
    pub weight: i64,
}

impl Demand {
    /// An extended resource counts only for a pod that asks for it.
    pub fn all(resources: &[Weighted], requests: &Resources) -> Vec<Self> {
        let demand = |Weighted { name, weight }: &Weighted| {
            let asked = requests.get(name);
            let resource = match &**name {
                "cpu" => Resource::Cpu,
                "memory" => Resource::Memory,
                "ephemeral-storage" => Resource::EphemeralStorage,
                _ => (asked != 0).then(|| Resource::Other(name.clone()))?,
            };
            Some(Self { resource, asked, weight: *weight })
        };
        resources.iter().filter_map(demand).collect()
    }

    /// The node's use of the resource without the pod, unless the node has none.
    #[inline]
    pub fn gauge(&self, node: NodeView, counting: Counting) -> Option<Gauge> {
        let (has, is_guessed) = (node.allocation, counting == Counting::Guessed);
        let gauge = match &self.resource {
            Resource::Cpu if is_guessed => Gauge { used: has.scored_cpu, ..has.cpu },
            Resource::Memory if is_guessed => Gauge { used: has.scored_memory, ..has.memory },
            Resource::Cpu => has.cpu,
            Resource::Memory => has.memory,
            Resource::EphemeralStorage => has.ephemeral_storage,
            Resource::Other(name) => {
                Gauge { used: node.info.requested.get(name), allocatable: node.spec()?.allocatable.get(name) }
            }
        };
        (gauge.allocatable > 0).then_some(gauge)
    }
}

/// "CPU and memory".
pub(super) fn in_words(demands: &[Demand]) -> Message {
    let name = |demand: &Demand| match &demand.resource {
        Resource::Cpu => message!("amount-name-cpu"),
        Resource::Memory => message!("amount-name-memory"),
        Resource::EphemeralStorage => message!("amount-name-ephemeral-storage"),
        Resource::Other(name) => names([name]),
    };
    list(&demands.iter().map(name).collect::<Vec<_>>())
}
