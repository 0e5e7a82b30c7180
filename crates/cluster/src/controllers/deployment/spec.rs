//! A Deployment's spec and status.

use schedlab_api::{Value, json};

use crate::controllers::conditions::Conditions;
use crate::typed::{Fields, Spec, Status, without_zeros};

pub(crate) struct DeploymentSpec {
    pub replicas: i64,
    pub paused: bool,
    pub recreates: bool,
    /// In pods. Both are zero for Recreate.
    pub max_surge: i64,
    pub max_unavailable: i64,
    pub min_ready_seconds: i64,
    pub revision_history_limit: usize,
    pub progress_deadline_seconds: Option<i64>,
}

impl Spec for DeploymentSpec {
    fn read(deployment: Fields) -> Self {
        let spec = deployment.get("spec");
        let (replicas, recreates) = (spec.get("replicas").int(), spec.get("strategy.type").text() == "Recreate");
        let limit = |field| spec.get("strategy.rollingUpdate").get(field).int_or_percent().unwrap_or_default();
        let (max_surge, max_unavailable) =
            match (limit("maxSurge").rounded_up(replicas), limit("maxUnavailable").rounded_down(replicas)) {
                _ if recreates => (0, 0),
                // One pod may be unavailable, or the rollout could never start.
                (0, 0) => (0, 1),
                limits => limits,
            };
        let deadline = spec.get("progressDeadlineSeconds").optional_int();
        Self {
            replicas,
            paused: spec.get("paused").flag(),
            recreates,
            max_surge,
            max_unavailable: max_unavailable.min(replicas),
            min_ready_seconds: spec.get("minReadySeconds").int(),
            revision_history_limit: spec.get("revisionHistoryLimit").int() as usize,
            progress_deadline_seconds: deadline.filter(|seconds| *seconds != i64::from(i32::MAX)),
        }
    }
}

impl DeploymentSpec {
    /// The most replicas that its ReplicaSets may have together.
    pub fn max_replicas(&self) -> i64 {
        self.replicas + self.max_surge
    }

    pub fn min_available(&self) -> i64 {
        self.replicas - self.max_unavailable
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Counts {
    pub replicas: i64,
    pub updated: i64,
    pub ready: i64,
    pub available: i64,
    pub unavailable: i64,
    pub terminating: Option<i64>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct DeploymentStatus {
    pub observed_generation: i64,
    pub counts: Counts,
    pub collision_count: u64,
    pub conditions: Conditions,
}

impl Status for DeploymentStatus {
    fn to_value(&self) -> Value {
        let Counts { replicas, updated, ready, available, unavailable, terminating } = self.counts;
        let status = json!({
            "observedGeneration": self.observed_generation, "replicas": replicas, "updatedReplicas": updated,
            "readyReplicas": ready, "availableReplicas": available, "unavailableReplicas": unavailable,
            "collisionCount": self.collision_count, "conditions": self.conditions.to_value(),
            "terminatingReplicas": terminating,
        });
        without_zeros(status, &["terminatingReplicas"])
    }
}
