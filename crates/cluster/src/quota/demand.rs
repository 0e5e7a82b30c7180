//! What one object takes, under the names that quotas use.

use schedlab_api::resources::{container_totals, is_extended, is_huge_pages};
use schedlab_api::{Kind, Object, Quantity, Value};

/// The kinds whose number has a plain name too, beside `count/…`.
const PLAINLY_COUNTED: [&str; 6] =
    ["configmaps", "persistentvolumeclaims", "replicationcontrollers", "resourcequotas", "secrets", "services"];

pub(crate) struct Demand<'a> {
    pub kind: &'a Kind,
    pub spec: &'a Value,
    amounts: Vec<(String, Quantity)>,
}

impl<'a> Demand<'a> {
    /// An object that counts as one of its kind, and takes nothing else. A finished pod is one.
    pub fn idle(kind: &'a Kind, spec: &'a Value) -> Self {
        let mut demand = Self { kind, spec, amounts: Vec::new() };
        demand.count(&format!("count/{}", kind.qualified_plural()), 1);
        demand
    }

    /// A pod that has not finished.
    pub fn of_pod(spec: &'a Value) -> Self {
        let mut demand = Self::idle(const { &Kind::POD }, spec);
        demand.count("pods", 1);
        for (name, amount) in pod_totals(spec, "requests") {
            if is_compute(&name) || is_huge_pages(&name) {
                demand.amounts.push((name.clone(), amount));
            } else if !is_extended(&name) {
                continue;
            }
            demand.amounts.push((format!("requests.{name}"), amount));
        }
        for (name, amount) in pod_totals(spec, "limits").into_iter().filter(|(name, _)| is_compute(name)) {
            demand.amounts.push((format!("limits.{name}"), amount));
        }
        demand
    }

    pub fn of_object(kind: &'a Kind, object: &'a Value) -> Self {
        if *kind == Kind::POD {
            return Self::of_pod(&object["spec"]);
        }
        let mut demand = Self::idle(kind, &object["spec"]);
        if kind.group.is_empty() && PLAINLY_COUNTED.contains(&&*kind.plural) {
            demand.count(&kind.plural, 1);
        }
        if *kind == Kind::SERVICE {
            demand.add_service();
        } else if *kind == Kind::PERSISTENT_VOLUME_CLAIM {
            let annotated = object.annotation("volume.beta.kubernetes.io/storage-class");
            demand.add_claim(annotated.unwrap_or(object["spec"]["storageClassName"].text()));
        }
        demand
    }

    /// How much it takes of a resource.
    pub fn of(&self, resource: &str) -> Quantity {
        self.amounts.iter().find(|(name, _)| name == resource).map(|(_, amount)| *amount).unwrap_or_default()
    }

    fn count(&mut self, resource: &str, count: usize) {
        self.amounts.push((resource.to_owned(), Quantity::from_count(count as i64)));
    }

    fn add_service(&mut self) {
        let is_balanced = self.spec["type"] == "LoadBalancer";
        self.count("services.loadbalancers", is_balanced.into());
        if is_balanced && self.spec["allocateLoadBalancerNodePorts"] != false || self.spec["type"] == "NodePort" {
            self.count("services.nodeports", self.spec["ports"].items().len());
        }
    }

    fn add_claim(&mut self, class: &str) {
        let size = Quantity::from_value(&self.spec["resources"]["requests"]["storage"]).unwrap_or_default();
        let size = Quantity::from_count(size.value()).written_like(size);
        self.amounts.push(("requests.storage".to_owned(), size));
        if !class.is_empty() {
            self.amounts.push((format!("{class}.storageclass.storage.k8s.io/requests.storage"), size));
            self.count(&format!("{class}.storageclass.storage.k8s.io/persistentvolumeclaims"), 1);
        }
    }
}

fn is_compute(resource: &str) -> bool {
    matches!(resource, "cpu" | "memory" | "ephemeral-storage")
}

/// A pod's `requests` or `limits`: its own, or else its containers', with its overhead.
fn pod_totals(spec: &Value, side: &str) -> Vec<(String, Quantity)> {
    let mut totals = container_totals(spec, side);
    spec["resources"][side].entries().for_each(|(name, amount)| totals[name] = amount.clone());
    for (name, _) in spec["overhead"].entries().filter(|_| side == "requests") {
        if totals[name].is_null() {
            totals[name] = "0".into();
        }
    }
    let amount = |value: &Value| Quantity::from_value(value).unwrap_or_default();
    let with_overhead = |(name, total): (&String, &Value)| {
        // No limit stays no limit.
        let is_unlimited = side == "limits" && amount(total) == Quantity::default();
        (name.clone(), if is_unlimited { amount(total) } else { amount(total) + amount(&spec["overhead"][name]) })
    };
    totals.entries().map(with_overhead).collect()
}
