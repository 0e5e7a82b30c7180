//! The classes of resource name, and the sums that defaulting and validation need.

use crate::{Map, Object, Quantity, Value};

/// Such as `hugepages-2Mi`.
pub fn is_huge_pages(name: &str) -> bool {
    name.starts_with("hugepages-")
}

/// Whether a resource is one that a device plugin or an administrator adds to nodes, such as `nvidia.com/gpu`.
pub fn is_extended(name: &str) -> bool {
    name.contains('/') && !name.contains("kubernetes.io/") && !name.starts_with("requests.")
}

/// Whether a pod may ask for the resource as a whole, rather than container by container.
pub(crate) fn is_pod_level(name: &str) -> bool {
    name == "cpu" || name == "memory" || is_huge_pages(name)
}

/// The amount in a map of resources, or zero.
pub(crate) fn amount(resources: &Value, name: &str) -> Quantity {
    Quantity::from_value(&resources[name]).unwrap_or_default()
}

/// The most that a pod's containers need at any one time, by resource. `side` is `requests` or `limits`.
pub fn container_totals(spec: &Value, side: &str) -> Value {
    let (mut running, mut peak) = (Value::from(Map::new()), Value::from(Map::new()));
    let initial =
        spec["initContainers"].items().iter().map(|container| (container, container["restartPolicy"] == "Always"));
    for (container, keeps_running) in
        initial.chain(spec["containers"].items().iter().map(|container| (container, true)))
    {
        let own = &container["resources"][side];
        for (name, _) in own.entries() {
            let together = amount(&running, name) + amount(own, name);
            peak[name] =
                Quantity::from_value(&peak[name]).map_or(together, |peak| peak.max(together)).to_string().into();
            if keeps_running {
                running[name] = together.to_string().into();
            }
        }
    }
    peak
}
