//! The plugins, one a file, under their upstream names.

mod default_preemption;
mod dynamic_resources;
mod image_locality;
mod inert;
pub mod inter_pod_affinity;
pub mod node_affinity;
pub mod node_ports;
mod node_resources_balanced_allocation;
pub mod node_resources_fit;
pub mod node_unschedulable;
pub mod pod_topology_spread;
mod resource_scoring;
mod scheduling_gates;
pub mod taint_toleration;

use crate::Registration;

/// Every plugin, in the order of the default profile.
pub static REGISTRY: &[Registration] = &[
    scheduling_gates::PLUGIN,
    inert::PRIORITY_SORT,
    node_unschedulable::PLUGIN,
    inert::NODE_NAME,
    taint_toleration::PLUGIN,
    node_affinity::PLUGIN,
    node_ports::PLUGIN,
    node_resources_fit::PLUGIN,
    inert::VOLUME_RESTRICTIONS,
    inert::NODE_VOLUME_LIMITS,
    inert::VOLUME_BINDING,
    inert::VOLUME_ZONE,
    pod_topology_spread::PLUGIN,
    inter_pod_affinity::PLUGIN,
    dynamic_resources::PLUGIN,
    default_preemption::PLUGIN,
    node_resources_balanced_allocation::PLUGIN,
    image_locality::PLUGIN,
    inert::DEFAULT_BINDER,
];

/// The plugin of this name.
pub fn find(name: &str) -> Option<&'static Registration> {
    REGISTRY.iter().find(|registration| registration.name == name)
}
