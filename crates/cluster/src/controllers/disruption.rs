//! The disruption controller: how many of its pods each PodDisruptionBudget can spare.

use std::collections::BTreeMap;
use std::rc::Rc;

use schedlab_api::object::scaled;
use schedlab_api::{Object, Time, json};
use schedlab_scheduler::DisruptionAllowance;

use super::conditions::Conditions;
use crate::agenda::Work;
use crate::objects::{Objects, Stored};
use crate::selections::Watcher;
use crate::{Cluster, Pod};

const UNMANAGED: &str = "Pods selected by this PodDisruptionBudget were found to be unmanaged. As a result, the status of \
    the PDB cannot be calculated correctly, which may result in undefined behavior. To account for these pods please set \
    \".spec.minAvailable\" field of the PDB to an integer value.";

/// Every budget's allowance, for preemption.
pub(crate) fn allowances(objects: &Objects) -> Vec<DisruptionAllowance> {
    let allowance = |budget: &Rc<Stored>| DisruptionAllowance {
        namespace: budget.namespace.clone(),
        selector: (*budget.selector).clone(),
        allowed: budget.status["disruptionsAllowed"].int(),
    };
    objects.handled_by(Work::DisruptionBudget).map(allowance).collect()
}

impl Cluster {
    pub(crate) fn budgets_selecting(&self, pod: &Pod) -> Vec<Rc<Stored>> {
        self.objects.selecting(Watcher::Budget, pod.shape()).into_iter().cloned().collect()
    }

    /// Whether a budget lets a running pod be evicted now.
    pub(crate) fn budget_permits(&mut self, budget: &Rc<Stored>, pod: &Pod) -> bool {
        self.sync_budget(budget);
        let Some(budget) = self.objects.get(budget.uid) else { return true };
        let (healthy, desired) = (budget.status["currentHealthy"].int(), budget.status["desiredHealthy"].int());
        let spares_unready =
            budget.spec()["unhealthyPodEvictionPolicy"] == "AlwaysAllow" || (desired > 0 && healthy >= desired);
        (!pod.ready && spares_unready) || budget.status["disruptionsAllowed"].int() > 0
    }

    pub(super) fn sync_budget(&mut self, budget: &Rc<Stored>) -> Option<Time> {
        let coverage = self.coverages.of(budget.uid);
        let pods: Vec<_> =
            coverage.samples().into_iter().filter_map(|uid| self.pods.get(uid)).map(Rc::as_ref).collect();
        self.work += 3 + pods.len() as u64 / 4;
        let healthy = coverage.healthy;
        let (min_available, max_unavailable) = (&budget.spec()["minAvailable"], &budget.spec()["maxUnavailable"]);
        let needs_scale = !max_unavailable.is_null() || min_available.is_string();
        let remark = match pods.iter().find(|pod| pod.owner.is_none()) {
            Some(_) if needs_scale => Some(("UnmanagedPods", UNMANAGED)),
            _ => pods.is_empty().then_some(("NoPods", "No matching pods found")),
        };
        let counts = if !max_unavailable.is_null() {
            self.expected_scale(&pods)
                .map(|expected| (expected, (expected - scaled(max_unavailable, expected, true)).max(0)))
        } else if min_available.is_string() {
            self.expected_scale(&pods).map(|expected| (expected, scaled(min_available, expected, true)))
        } else {
            Ok(min_available.as_i64().map_or((0, 0), |least| (coverage.len() as i64, least)))
        };
        let (mut status, mut conditions) = ((*budget.status).clone(), Conditions::of(&budget.status));
        let (holds, reason) = match &counts {
            Ok((expected, desired)) => {
                let allowed = if *expected > 0 { (healthy - desired).max(0) } else { 0 };
                status = json!({"currentHealthy": healthy, "desiredHealthy": desired, "expectedPods": expected, "disruptionsAllowed": allowed});
                if allowed > 0 { ("True", "SufficientPods") } else { ("False", "InsufficientPods") }
            }
            Err(_) => {
                for count in ["currentHealthy", "desiredHealthy", "expectedPods"] {
                    status[count] = status[count].int().into();
                }
                status["disruptionsAllowed"] = 0.into();
                ("False", "SyncFailed")
            }
        };
        let is_news = conditions
            .set("DisruptionAllowed", holds, reason, &|| counts.clone().err().unwrap_or_default(), self.now)
            .is_some();
        if let (Err(why), true) = (counts, is_news) {
            self.report_on(
                budget,
                "CalculateExpectedPodCountFailed",
                format!("Failed to calculate the number of expected pods: {why}").into(),
            );
        }
        (status["conditions"], status["observedGeneration"]) = (conditions.into_value(), budget.generation.into());
        // Saying it at every sync would crowd out other events.
        if let Some((reason, message)) = remark.filter(|_| status != *budget.status) {
            self.report_on(budget, reason, message.into());
        }
        self.set_status(budget, status, &["currentHealthy", "desiredHealthy", "expectedPods", "disruptionsAllowed"]);
        None
    }

    /// The sum of the `replicas` of the pods' controllers. Pods without one add nothing.
    fn expected_scale(&self, pods: &[&Pod]) -> Result<i64, String> {
        let mut scales = BTreeMap::<u64, u64>::new();
        for pod in pods.iter().filter(|pod| pod.owner.is_some()) {
            let owner = self
                .objects
                .get(pod.owner_uid())
                .ok_or_else(|| format!("found no controllers for pod \"{}\"", pod.name))?;
            let deployment = owner.owner.as_ref().and_then(|top| self.objects.get(top.uid));
            let scalable = match owner.controller() {
                Some(Work::ReplicaSet) => {
                    deployment.filter(|top| top.controller() == Some(Work::Deployment)).unwrap_or(owner)
                }
                Some(Work::StatefulSet) => owner,
                _ => return Err(format!("{} does not implement the scale subresource", owner.kind.qualified_plural())),
            };
            scales.insert(scalable.uid, scalable.replicas() as u64);
        }
        Ok(scales.values().sum::<u64>() as i64)
    }
}
