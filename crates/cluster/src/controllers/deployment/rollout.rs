//! What one sync of a Deployment works on.

use std::rc::Rc;

use schedlab_api::{ApiError, Gate, Time};

use super::replica_sets::same_template;
use super::spec::{DeploymentSpec, DeploymentStatus};
use crate::controllers::replica_set::{ReplicaSetSpec, ReplicaSetStatus};
use crate::object::Stored;
use crate::store::Store;

pub(super) const SOURCE: &str = "deployment-controller";

/// A ReplicaSet's `spec.replicas`.
pub(super) fn replicas_of(set: &Stored) -> i64 {
    set.spec::<ReplicaSetSpec>().replicas
}

pub(super) fn status_of(set: &Stored) -> ReplicaSetStatus {
    set.status().cloned().unwrap_or_default()
}

/// A Deployment and its ReplicaSets.
pub(super) struct Rollout {
    pub deployment: Rc<Stored>,
    pub spec: Rc<DeploymentSpec>,
    /// The status that this sync will write. It begins as the last one.
    pub status: DeploymentStatus,
    /// The ReplicaSet of the current template.
    pub new: Option<Rc<Stored>>,
    /// The others, oldest first.
    pub old: Vec<Rc<Stored>>,
    pub now: Time,
    /// Whether the status has `terminatingReplicas`.
    pub counts_terminating: bool,
    /// Why the new ReplicaSet could not be created.
    pub refusal: Option<ApiError>,
}

impl Rollout {
    pub fn new(deployment: Rc<Stored>, mut sets: Vec<Rc<Stored>>, store: &Store) -> Self {
        let current = sets.iter().position(|set| same_template(set.template(), deployment.template()));
        let new = current.map(|position| sets.remove(position));
        let (spec, status) = (deployment.spec(), deployment.status().cloned().unwrap_or_default());
        let counts_terminating = store.release.is_on(Gate::DeploymentReplicaSetTerminatingReplicas);
        Self { deployment, spec, status, new, old: sets, now: store.now, counts_terminating, refusal: None }
    }

    pub fn all(&self) -> impl Iterator<Item = &Rc<Stored>> {
        self.old.iter().chain(&self.new)
    }

    pub fn total_size(&self) -> i64 {
        self.all().map(|set| replicas_of(set)).sum()
    }
}
