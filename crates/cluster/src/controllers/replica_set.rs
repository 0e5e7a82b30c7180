//! The ReplicaSet controller, which also serves ReplicationControllers: keep so many active pods.

use std::rc::Rc;

use schedlab_api::{ApiError, Time, json};

use super::conditions::Conditions;
use super::ownership::{Maker, failure_to_create};
use crate::Cluster;
use crate::objects::Stored;

/// How many pods one sync creates at least. It makes as many as exist already, so a huge set takes few passes.
pub(super) const BURST: i64 = 500;

impl Cluster {
    pub(super) fn sync_replica_set(&mut self, set: &Rc<Stored>) -> Option<Time> {
        self.claim_pods(set);
        let active = self.pods.tally(set.uid).active;
        let missing = if set.deletion.is_some() { 0 } else { set.replicas() - active };
        let mut outcome = Ok(());
        if missing > 0 {
            outcome = self.create_replicas(set, missing.min(BURST.max(active)));
            self.report_failed_create(set, &outcome);
        } else {
            self.pods.forget_vacancies(set.uid);
        }
        if missing < 0 {
            self.remove_replicas(set, missing.unsigned_abs() as usize);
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
        let availability =
            self.pods.tally(set.uid).availability(|pods| pods.staying, set.min_ready_seconds(), self.now);
        let status = json!({
            "observedGeneration": set.generation, "replicas": active, "fullyLabeledReplicas": active,
            "readyReplicas": availability.ready, "availableReplicas": availability.available, "conditions": conditions.into_value(),
        });
        self.set_status(set, status, &["replicas"]);
        // A Deployment that recreates waits for the old pods to be gone, which changes no status.
        if let Some(owner) = set.owner.as_ref().filter(|_| active == 0) {
            self.wake(owner.uid);
        }
        availability.next
    }

    fn create_replicas(&mut self, set: &Rc<Stored>, count: i64) -> Result<(), ApiError> {
        let (template, maker) = (self.shared_template(set)?, Maker::new(set));
        (0..count).try_for_each(|_| maker.make(self, template.clone(), None))
    }
}
