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
pub mod node_volume_limits;
pub mod pod_topology_spread;
mod resource_scoring;
mod scheduling_gates;
pub mod taint_toleration;
mod utilization_shape;
pub mod volume_binding;
pub mod volume_restrictions;
pub mod volume_zone;

use schedlab_api::Release;

use crate::Registration;

/// Every plugin of every release, in the order of the default profile.
pub(crate) static REGISTRY: &[Registration] = &[
    scheduling_gates::PLUGIN,
    inert::PRIORITY_SORT,
    node_unschedulable::PLUGIN,
    inert::NODE_NAME,
    taint_toleration::PLUGIN,
    node_affinity::PLUGIN,
    node_ports::PLUGIN,
    node_resources_fit::PLUGIN,
    volume_restrictions::PLUGIN,
    node_volume_limits::PLUGIN,
    volume_binding::PLUGIN,
    volume_zone::PLUGIN,
    pod_topology_spread::PLUGIN,
    inter_pod_affinity::PLUGIN,
    dynamic_resources::SWITCHED_OFF,
    dynamic_resources::PLUGIN,
    dynamic_resources::SCORING,
    default_preemption::PLUGIN,
    node_resources_balanced_allocation::PLUGIN,
    image_locality::PLUGIN,
    inert::DEFAULT_BINDER,
    inert::NODE_DECLARED_FEATURES_SWITCHED_OFF,
    inert::NODE_DECLARED_FEATURES,
];

/// The plugins that a release's configuration may name.
pub fn all(release: Release) -> impl Iterator<Item = &'static Registration> + Clone {
    REGISTRY.iter().filter(move |plugin| plugin.releases.is_none_or(|change| release.has(change)))
}

/// The plugins of a release's default profile, in order.
pub(crate) fn defaults(release: Release) -> impl Iterator<Item = &'static Registration> {
    all(release).filter(|plugin| plugin.is_default)
}

/// The plugin of this name.
pub fn find(name: &str, release: Release) -> Option<&'static Registration> {
    all(release).find(|registration| registration.name == name)
}
