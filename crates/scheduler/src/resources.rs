//! Amounts of CPU, memory and the rest, and what a pod asks for in total.

use schedlab_api::Value;
use schedlab_api::object::Object;
use schedlab_api::quantity::Quantity;
use schedlab_message::{Message, message};

/// What scoring assumes of a container that does not say: 100m of CPU and 200 MiB of memory.
const ASSUMED: (i64, i64) = (100, 200 * 1024 * 1024);

/// Amounts by resource: CPU in thousandths, everything else in whole units.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Resources {
    pub cpu: i64,
    pub memory: i64,
    pub ephemeral_storage: i64,
    /// Extended resources and huge pages, and `pods` on a node.
    pub others: Vec<(String, i64)>,
}

impl Resources {
    /// Reads a map such as `{cpu: 500m}`.
    pub fn from_value(list: &Value) -> Self {
        let mut resources = Self::default();
        resources.overwrite(list);
        resources
    }

    fn overwrite(&mut self, list: &Value) {
        for (name, amount) in list.as_object().into_iter().flatten() {
            if let Some(amount) = Quantity::from_value(amount) {
                *self.entry(name) = if name == "cpu" { amount.milli() } else { amount.value() };
            }
        }
    }

    /// The amount of one resource; zero if it is not listed.
    pub fn get(&self, name: &str) -> i64 {
        match name {
            "cpu" => self.cpu,
            "memory" => self.memory,
            "ephemeral-storage" => self.ephemeral_storage,
            _ => self.others.iter().find(|(listed, _)| listed == name).map_or(0, |(_, amount)| *amount),
        }
    }

    /// CPU, memory, ephemeral storage, then the others.
    pub fn iter(&self) -> impl Iterator<Item = (&str, i64)> {
        [("cpu", self.cpu), ("memory", self.memory), ("ephemeral-storage", self.ephemeral_storage)]
            .into_iter()
            .chain(self.others.iter().map(|(name, amount)| (name.as_str(), *amount)))
    }

    fn entry(&mut self, name: &str) -> &mut i64 {
        match name {
            "cpu" => &mut self.cpu,
            "memory" => &mut self.memory,
            "ephemeral-storage" => &mut self.ephemeral_storage,
            _ => {
                let index = self.others.iter().position(|(listed, _)| listed == name).unwrap_or_else(|| {
                    self.others.push((name.to_owned(), 0));
                    self.others.len() - 1
                });
                &mut self.others[index].1
            }
        }
    }

    /// Merges `other` in, resource by resource.
    #[inline]
    pub fn combine(&mut self, other: &Self, merge: impl Fn(i64, i64) -> i64) {
        self.cpu = merge(self.cpu, other.cpu);
        self.memory = merge(self.memory, other.memory);
        self.ephemeral_storage = merge(self.ephemeral_storage, other.ephemeral_storage);
        for (name, amount) in &other.others {
            let entry = self.entry(name);
            *entry = merge(*entry, *amount);
        }
    }

    /// A pod's effective `requests` or `limits`, counting init containers, sidecars, pod-level values and overhead.
    pub fn of_pod(spec: &Value, side: &str) -> Self {
        Self::total(spec, side, (0, 0), &spec["resources"][side])
    }

    /// A pod's requests as NodeResourcesFit scores them, with a guess for every container that names none.
    /// Upstream overlooks pod-level requests here, and only here.
    pub(crate) fn scored(spec: &Value) -> Self {
        Self::total(spec, "requests", ASSUMED, &Value::Null)
    }

    /// The same for a pod that is on a node. There, pod-level requests switch off the guess for what is requested.
    pub(crate) fn scored_as_assigned(spec: &Value, requests: &Self) -> Self {
        let pod_level = &spec["resources"]["requests"];
        let guess = |requested: i64, assumed: i64| if pod_level.is_object() && requested > 0 { 0 } else { assumed };
        Self::total(spec, "requests", (guess(requests.cpu, ASSUMED.0), guess(requests.memory, ASSUMED.1)), pod_level)
    }

    fn total(spec: &Value, side: &str, (cpu, memory): (i64, i64), pod_level: &Value) -> Self {
        let of_container = |container: &Value| {
            let mut amounts = Self { cpu, memory, ..Self::default() };
            amounts.overwrite(&container["resources"][side]);
            amounts
        };
        let (mut running, mut start_up_peak) = (Self::default(), Self::default());
        for container in spec["initContainers"].items() {
            let mut moment = of_container(container);
            moment.combine(&running, i64::saturating_add);
            start_up_peak.combine(&moment, i64::max);
            if container["restartPolicy"] == "Always" {
                running = moment;
            }
        }
        for container in spec["containers"].items() {
            running.combine(&of_container(container), i64::saturating_add);
        }
        running.combine(&start_up_peak, i64::max);
        running.overwrite(pod_level);
        // Overhead does not turn "no limit" into a limit.
        let unlimited = |amount| side == "limits" && amount == 0;
        let add = |amount: i64, overhead| if unlimited(amount) { 0 } else { amount.saturating_add(overhead) };
        running.combine(&Self::from_value(&spec["overhead"]), add);
        running
    }
}

/// An amount as a quantity: `1500m`, `2Gi`, `3`.
pub fn quantity(resource: &str, amount: i64) -> Quantity {
    match resource {
        "cpu" => Quantity::from_milli(amount),
        _ if is_bytes(resource) && amount % 1024 == 0 && amount % 1_000_000 != 0 => Quantity::from_bytes(amount),
        _ => Quantity::from_count(amount),
    }
}

fn is_bytes(resource: &str) -> bool {
    matches!(resource, "memory" | "ephemeral-storage") || resource.starts_with("hugepages-")
}

/// An amount for a sentence: `1.5 CPUs`, `2Gi of memory`.
pub fn in_words(resource: &str, amount: i64) -> Message {
    match resource {
        "cpu" if amount % 1000 == 0 => message!("amount-cpus", count = amount / 1000),
        "cpu" => {
            let decimal = format!("{}.{:03}", amount / 1000, amount % 1000);
            message!("amount-cpus-decimal", amount = decimal.trim_end_matches('0'))
        }
        "memory" => message!("amount-memory", amount = quantity(resource, amount).to_string()),
        _ => message!("amount-other", amount = quantity(resource, amount).to_string(), resource),
    }
}

#[cfg(test)]
mod tests {
    use schedlab_api::json;

    use super::*;

    fn container(cpu: &str, sidecar: bool) -> Value {
        json!({"resources": {"requests": {"cpu": cpu}}, "restartPolicy": if sidecar { "Always" } else { "" }})
    }

    #[test]
    fn a_sidecar_runs_beside_only_the_init_containers_after_it() {
        let (sidecar, setup, app) = (container("600m", true), container("1500m", false), container("1", false));
        let cpu =
            |init: Value| Resources::of_pod(&json!({"initContainers": init, "containers": [app]}), "requests").cpu;
        assert_eq!(cpu(json!([sidecar, setup])), 2100);
        assert_eq!(cpu(json!([setup, sidecar])), 1600);
    }

    #[test]
    fn overhead_adds_to_pod_level_requests_but_makes_no_limit() {
        let spec = json!({"containers": [container("1", false)], "resources": {"requests": {"cpu": "2"}}, "overhead": {"cpu": "250m"}});
        assert_eq!(Resources::of_pod(&spec, "requests").cpu, 2250);
        assert_eq!(Resources::of_pod(&spec, "limits").cpu, 0);
    }

    #[test]
    fn amounts_read_as_people_say_them() {
        assert_eq!(in_words("cpu", 1500), "1.5 CPUs");
        assert_eq!(in_words("cpu", 10_000), "10 CPUs");
        assert_eq!(in_words("cpu", 0), "0 CPUs");
        assert_eq!(in_words("memory", 2 << 30), "2Gi of memory");
        assert_eq!(in_words("memory", 512_000_000), "512M of memory");
    }
}
