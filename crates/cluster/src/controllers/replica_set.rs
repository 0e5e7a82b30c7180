//! The ReplicaSet controller, which also serves ReplicationControllers: keep so many active pods.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::rc::Rc;

use schedlab_api::{ApiError, Time, json};
use schedlab_scheduler::chance::mix_text;

use super::conditions::Conditions;
use super::ownership::{Maker, Readiness, failure_to_create};
use crate::objects::Stored;
use crate::pod::Cause;
use crate::{Cluster, Pod};

/// How many pods one sync creates at least. It makes as many as exist already, so a huge set takes few passes.
pub(super) const BURST: i64 = 500;
const DELETION_COST: &str = "controller.kubernetes.io/pod-deletion-cost";

impl Cluster {
    pub(super) fn sync_replica_set(&mut self, set: &Rc<Stored>) -> Option<Time> {
        let mut pods = self.claim_pods(set, &|_| true);
        pods.retain(|pod| pod.is_active());
        let missing = if set.deletion.is_some() { 0 } else { set.replicas() - pods.len() as i64 };
        let mut outcome = Ok(());
        if missing > 0 {
            outcome = self.create_replicas(set, missing.min(BURST.max(pods.len() as i64)));
            self.report_failed_create(set, &outcome);
        } else {
            self.pods.forget_vacancies(set.uid);
        }
        if missing < 0 {
            self.remove_replicas(set, &pods, missing.unsigned_abs() as usize);
        }
        // Making or deleting a pod wakes this controller again, and that pass counts.
        if missing != 0 && outcome.is_ok() {
            return None;
        }
        let mut conditions = Conditions::of(&set.status);
        match failure_to_create(&outcome) {
            None => conditions.remove("ReplicaFailure"),
            Some(error) => {
                _ = conditions.set("ReplicaFailure", "True", "FailedCreate", &|| error.message.clone(), self.now)
            }
        }
        let readiness = Readiness::of(pods.iter(), set, self.now);
        let status = json!({
            "observedGeneration": set.generation, "replicas": pods.len(), "fullyLabeledReplicas": pods.len(),
            "readyReplicas": readiness.ready, "availableReplicas": readiness.available, "conditions": conditions.into_value(),
        });
        self.set_status(set, status, &["replicas"]);
        // A Deployment that recreates waits for the old pods to be gone, which changes no status.
        if let Some(owner) = set.owner.as_ref().filter(|_| pods.is_empty()) {
            self.wake(owner.uid);
        }
        readiness.next
    }

    fn create_replicas(&mut self, set: &Rc<Stored>, count: i64) -> Result<(), ApiError> {
        let (template, maker) = (self.shared_template(set)?, Maker::new(set));
        (0..count).try_for_each(|_| maker.make(self, template.clone(), None, &|_| true))
    }

    /// Deletes the pods that matter least. They are ranked once, so one step can empty a crowded node.
    fn remove_replicas(&mut self, set: &Rc<Stored>, pods: &[Rc<Pod>], count: usize) {
        let relatives: Vec<_> = set.owner.iter().flat_map(|owner| self.objects.owned_by(owner.uid)).cloned().collect();
        let mut crowds = BTreeMap::<u64, u64>::new();
        let slot = |pod: &Pod| pod.binding.as_ref().map_or(u64::MAX, |binding| binding.slot.index() as u64);
        for pod in relatives.iter().flat_map(|relative| self.pods.owned_by(relative.uid)).filter(|pod| pod.is_active())
        {
            *crowds.entry(slot(pod)).or_default() += 1;
        }
        // Ages are compared by their order of magnitude, and chance decides within one.
        let magnitude =
            |since: Time| self.now.since(Time(since.0 - since.0.rem_euclid(1000))).as_nanos().checked_ilog2();
        let mut ranked: Vec<_> = (pods.iter().enumerate())
            .map(|(index, pod)| {
                let cost = pod.annotation(DELETION_COST).and_then(|cost| cost.parse::<i32>().ok()).unwrap_or(0);
                let crowd = Reverse(crowds.get(&slot(pod)).copied());
                let youth = magnitude(if pod.ready { pod.ready_since } else { pod.created });
                (pod.binding.is_some(), pod.phase, pod.ready, cost, crowd, youth, mix_text(self.seed, &pod.name), index)
            })
            .collect();
        ranked.sort_unstable();
        let is_outdated =
            relatives.iter().any(|other| super::deployment::revision(other) > super::deployment::revision(set));
        for (.., index) in ranked.into_iter().take(count) {
            self.dismiss(set, &pods[index], if is_outdated { Cause::Outdated } else { Cause::Surplus });
        }
    }
}
