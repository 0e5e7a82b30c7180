//! The ReplicaSet controller, which also serves ReplicationControllers: keep so many active pods.
//!
//! Upstream: `pkg/controller/replicaset/replica_set.go`.

use std::rc::Rc;

use schedlab_api::{ApiError, Gate, Kind, Time, Value, json};

use super::Controller;
use super::conditions::Conditions;
use super::missing::MissingPods;
use super::partly_labelled::PartlyLabelled;
use super::pod_control::{BURST, PodControl, Rules};
use super::scale_down::ScaleDown;
use crate::Pod;
use crate::agenda::{Key, WorkQueue};
use crate::object::Stored;
use crate::store::{Change, Store};
use crate::typed::{Fields, Spec, Status, without_zeros};

static RULES: Rules = Rules {
    kinds: &[Kind::REPLICA_SET, Kind::REPLICATION_CONTROLLER],
    source: |set| if set.is(&Kind::REPLICA_SET) { "replicaset-controller" } else { "replication-controller" },
    replaces_in_place: false,
    ..Rules::USUAL
};

pub(super) struct ReplicaSetSpec {
    pub replicas: i64,
    pub min_ready_seconds: i64,
}

impl Spec for ReplicaSetSpec {
    fn read(set: Fields) -> Self {
        Self { replicas: set.get("spec.replicas").int(), min_ready_seconds: set.get("spec.minReadySeconds").int() }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct ReplicaSetStatus {
    pub observed_generation: i64,
    pub replicas: i64,
    pub fully_labeled_replicas: i64,
    pub ready_replicas: i64,
    pub available_replicas: i64,
    pub terminating_replicas: Option<i64>,
    pub conditions: Conditions,
}

impl Status for ReplicaSetStatus {
    fn to_value(&self) -> Value {
        let status = json!({
            "observedGeneration": self.observed_generation, "replicas": self.replicas,
            "fullyLabeledReplicas": self.fully_labeled_replicas, "readyReplicas": self.ready_replicas,
            "availableReplicas": self.available_replicas, "conditions": self.conditions.to_value(),
            "terminatingReplicas": self.terminating_replicas,
        });
        without_zeros(status, &["replicas", "terminatingReplicas"])
    }
}

#[derive(Clone)]
pub(super) struct ReplicaSetController {
    pods: PodControl,
    scale_down: ScaleDown,
    partly_labelled: PartlyLabelled,
}

impl Default for ReplicaSetController {
    fn default() -> Self {
        Self {
            pods: PodControl::new(&RULES),
            scale_down: ScaleDown::default(),
            partly_labelled: PartlyLabelled::default(),
        }
    }
}

impl Controller for ReplicaSetController {
    fn pod_changed(&mut self, change: &Change<Pod>, store: &Store, queue: &mut WorkQueue) {
        self.pods.pod_changed(change, store, queue);
        self.scale_down.pod_changed(change, store);
        self.partly_labelled.pod_changed(&RULES, change, store);
    }

    fn object_changed(&mut self, change: &Change<Stored>, store: &Store, queue: &mut WorkQueue) {
        self.pods.object_changed(change, store, queue);
        self.scale_down.object_changed(change);
        self.partly_labelled.object_changed(&RULES, change, store);
    }

    fn reconcile(&mut self, uid: Key, store: &mut Store, queue: &mut WorkQueue) {
        if let Some(set) = self.pods.begin_sync(uid, store) {
            queue.set_timer(uid, self.sync(&set, store));
        }
    }

    fn missing_pods(&self, store: &Store) -> Vec<MissingPods> {
        MissingPods::of(self.pods.retries(), store)
    }

    #[cfg(test)]
    fn forget_caches(&mut self) {
        self.scale_down = ScaleDown::default();
    }
}

impl ReplicaSetController {
    /// Returns when the next pod becomes available.
    fn sync(&mut self, set: &Rc<Stored>, store: &mut Store) -> Option<Time> {
        let (spec, active) = (set.spec::<ReplicaSetSpec>(), store.pods().tally(set.uid).active);
        let missing = if set.deletion.is_some() { 0 } else { spec.replicas - active };
        let mut outcome = Ok(());
        if missing > 0 {
            outcome = self.create_replicas(set, missing.min(BURST.max(active)), store);
        } else {
            self.pods.forget_vacancies(set);
        }
        if missing < 0 {
            for (pod, cause) in self.scale_down.choose(set, missing.unsigned_abs() as usize, store) {
                self.pods.delete(set, &pod, cause, store);
            }
        }
        // Making or deleting a pod queues this set again, and that pass counts.
        let is_queued_again = missing != 0 && outcome.is_ok();
        let failure = self.pods.report_outcome(set, outcome, store);
        if is_queued_again {
            return None;
        }
        let mut conditions = set.status::<ReplicaSetStatus>().map(|last| last.conditions.clone()).unwrap_or_default();
        match failure {
            None => conditions.remove("ReplicaFailure"),
            Some(error) => {
                conditions.set(("ReplicaFailure", "True", "FailedCreate"), &|| error.message.clone(), store.now);
            }
        }
        let pods = store.pods().tally(set.uid).availability(|pods| pods.staying, spec.min_ready_seconds, store.now);
        let counts_terminating =
            store.release.is_on(Gate::DeploymentReplicaSetTerminatingReplicas) && set.is(&Kind::REPLICA_SET);
        let status = ReplicaSetStatus {
            observed_generation: set.generation,
            replicas: active,
            fully_labeled_replicas: active - self.partly_labelled.count(set),
            ready_replicas: pods.ready,
            available_replicas: pods.available,
            terminating_replicas: counts_terminating.then(|| store.pods().tally(set.uid).stopping),
            conditions,
        };
        store.set_status(set, status);
        pods.next
    }

    fn create_replicas(&mut self, set: &Stored, count: i64, store: &mut Store) -> Result<(), ApiError> {
        let template = self.pods.shared_template(set, store)?;
        (0..count).try_for_each(|_| self.pods.create(set, &template, None, store))
    }
}
