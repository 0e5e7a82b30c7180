//! The disruption controller: how many of its pods each PodDisruptionBudget can spare.
//!
//! Upstream: `pkg/controller/disruption/disruption.go`.

use std::rc::Rc;

use schedlab_api::compact::BTreeMap;
use schedlab_api::{Kind, Object, Value, json};

use super::Controller;
use super::conditions::Conditions;
use super::coverage::Coverages;
use super::deployment::DeploymentSpec;
use super::operator::is_operated;
use super::replica_set::ReplicaSetSpec;
use super::stateful_set::StatefulSetSpec;
use crate::Pod;
use crate::agenda::{Key, WorkQueue};
use crate::object::Stored;
use crate::store::{Change, Store};
use crate::typed::{Fields, IntOrPercent, Spec, Status};

const SOURCE: &str = "controllermanager";
const UNMANAGED: &str = "Pods selected by this PodDisruptionBudget were found to be unmanaged. As a result, the status of \
    the PDB cannot be calculated correctly, which may result in undefined behavior. To account for these pods please set \
    \".spec.minAvailable\" field of the PDB to an integer value.";

pub(crate) struct BudgetSpec {
    min_available: Option<IntOrPercent>,
    max_unavailable: Option<IntOrPercent>,
    pub always_allows_unhealthy: bool,
}

impl Spec for BudgetSpec {
    fn read(budget: Fields) -> Self {
        Self {
            min_available: budget.get("spec.minAvailable").int_or_percent(),
            max_unavailable: budget.get("spec.maxUnavailable").int_or_percent(),
            always_allows_unhealthy: budget.get("spec.unhealthyPodEvictionPolicy").text() == "AlwaysAllow",
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct BudgetStatus {
    observed_generation: i64,
    expected_pods: i64,
    pub current_healthy: i64,
    pub desired_healthy: i64,
    pub disruptions_allowed: i64,
    conditions: Conditions,
}

impl Status for BudgetStatus {
    fn to_value(&self) -> Value {
        json!({
            "observedGeneration": self.observed_generation, "expectedPods": self.expected_pods,
            "currentHealthy": self.current_healthy, "desiredHealthy": self.desired_healthy,
            "disruptionsAllowed": self.disruptions_allowed, "conditions": self.conditions.to_value(),
        })
    }
}

/// Its keys are budgets.
#[derive(Clone, Default)]
pub(crate) struct DisruptionController {
    coverages: Coverages,
}

impl Controller for DisruptionController {
    fn pod_changed(&mut self, change: &Change<Pod>, store: &Store, queue: &mut WorkQueue) {
        if !self.coverages.is_empty() && change.alters(Pod::standing) {
            self.coverages.pod_changed(change, store, &mut |budget| queue.add(budget));
        }
    }

    fn object_changed(&mut self, change: &Change<Stored>, store: &Store, queue: &mut WorkQueue) {
        let object = change.subject();
        if change.is_status_only() {
            return;
        }
        if object.is(&Kind::POD_DISRUPTION_BUDGET) {
            if change.alters(|budget| &budget.selector) {
                self.coverages.forget(object.uid);
                change.current().into_iter().for_each(|budget| self.coverages.find_pods(budget, store));
            }
            queue.add(object.uid);
        } else if object.owner.is_none() || !object.is(&Kind::REPLICA_SET) {
            // It may be a workload whose replicas a budget counts against.
            for owner in store.objects().owned_by(object.uid).map(|set| set.uid).chain([object.uid]) {
                self.coverages.budgets_of(owner).for_each(|budget| queue.add(budget));
            }
        }
    }

    fn reconcile(&mut self, uid: Key, store: &mut Store, _: &mut WorkQueue) {
        let Some(budget) = store.objects().get(uid).cloned() else { return };
        let (spec, coverage) = (budget.spec::<BudgetSpec>(), self.coverages.of(uid));
        let pods: Vec<_> = coverage.samples().into_iter().filter_map(|uid| store.pods().get(uid)).collect();
        store.charge(3 + pods.len() / 4);
        let counts = match (spec.max_unavailable, spec.min_available) {
            (Some(most), _) => expected_scale(&pods, store).map(|all| (all, (all - most.rounded_up(all)).max(0))),
            (_, Some(IntOrPercent::Count(least))) => Ok((coverage.len as i64, least)),
            (_, Some(share)) => expected_scale(&pods, store).map(|all| (all, share.rounded_up(all))),
            (None, None) => Ok((0, 0)),
        };
        let needs_scale =
            spec.max_unavailable.is_some() || matches!(spec.min_available, Some(IntOrPercent::Percent(_)));
        let (has_no_pods, has_unmanaged) = (pods.is_empty(), needs_scale && pods.iter().any(|pod| pod.owner.is_none()));
        let mut status = budget.status::<BudgetStatus>().cloned().unwrap_or_default();
        (status.observed_generation, status.disruptions_allowed) = (budget.generation, 0);
        if let Ok((expected, desired)) = counts {
            (status.expected_pods, status.desired_healthy) = (expected, desired);
            status.current_healthy = coverage.healthy;
            status.disruptions_allowed = if expected > 0 { (coverage.healthy - desired).max(0) } else { 0 };
        }
        let (holds, reason) = match counts {
            Ok(_) if status.disruptions_allowed > 0 => ("True", "SufficientPods"),
            Ok(_) => ("False", "InsufficientPods"),
            Err(_) => ("False", "SyncFailed"),
        };
        let message = || counts.clone().err().unwrap_or_default();
        let is_news = status.conditions.set(("DisruptionAllowed", holds, reason), &message, store.now).is_some();
        if let (Err(why), true) = (counts, is_news) {
            let message = format!("Failed to calculate the number of expected pods: {why}").into();
            store.warn((&*budget).into(), SOURCE, "CalculateExpectedPodCountFailed", message);
        }
        // Saying these at every sync would crowd out other events.
        if budget.status() != Some(&status) {
            if has_unmanaged {
                store.warn((&*budget).into(), SOURCE, "UnmanagedPods", UNMANAGED.into());
            } else if has_no_pods {
                store.report((&*budget).into(), SOURCE, "NoPods", "No matching pods found".into());
            }
        }
        store.set_status(&budget, status);
    }
}

#[cfg(test)]
impl DisruptionController {
    /// How many pods a budget is known to cover, and how many of them are healthy.
    pub fn counts(&self, budget: &Stored) -> (usize, i64) {
        let coverage = self.coverages.of(budget.uid);
        (coverage.len, coverage.healthy)
    }
}

/// The sum of the `replicas` of the pods' controllers. Pods without one add nothing.
fn expected_scale(pods: &[&Rc<Pod>], store: &Store) -> Result<i64, String> {
    let mut scales = BTreeMap::new();
    for pod in pods.iter().filter(|pod| pod.owner.is_some()) {
        let missing = || format!("found no controllers for pod \"{}\"", pod.name);
        let owner = store.objects().get(pod.owner_uid()).ok_or_else(missing)?;
        let is_replica_set = owner.is(&Kind::REPLICA_SET) || owner.is(&Kind::REPLICATION_CONTROLLER);
        let (scalable, replicas) = match store.objects().get(owner.owner_uid()) {
            Some(top) if is_replica_set && top.is(&Kind::DEPLOYMENT) => (top, top.spec::<DeploymentSpec>().replicas),
            _ if is_replica_set => (owner, owner.spec::<ReplicaSetSpec>().replicas),
            _ if owner.is(&Kind::STATEFUL_SET) => (owner, owner.spec::<StatefulSetSpec>().replicas),
            _ if is_operated(owner) => (owner, owner.body()["spec"]["replicas"].int()),
            _ => return Err(format!("{} does not implement the scale subresource", owner.kind.qualified_plural())),
        };
        scales.insert(scalable.uid, replicas as u64);
    }
    Ok(scales.values().sum::<u64>() as i64)
}
