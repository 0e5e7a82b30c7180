//! The Deployment controller: one ReplicaSet for each template, scaled so as to move from the old to the new.
//!
//! Upstream: `pkg/controller/deployment/deployment_controller.go`.

mod progress;
mod replica_sets;
mod rollout;
mod scaling;
mod spec;

use std::rc::Rc;

pub(super) use replica_sets::revision;
pub(crate) use replica_sets::same_template;
use rollout::Rollout;
use schedlab_api::{ApiError, Kind, Time};
pub(crate) use spec::DeploymentSpec;

pub(crate) use self::replica_sets::REVISION;
use super::missing::MissingPods;
use super::retries::{Delays, Retries};
use super::{Controller, WatchedPods};
use crate::Pod;
use crate::agenda::{Key, WorkQueue};
use crate::object::Stored;
use crate::store::{Change, Store};

#[derive(Clone)]
pub(super) struct DeploymentController {
    retries: Retries,
}

impl Default for DeploymentController {
    fn default() -> Self {
        Self { retries: Retries::new(Delays::USUAL) }
    }
}

impl Controller for DeploymentController {
    fn watched_pods(&self) -> WatchedPods {
        WatchedPods::Ending
    }

    /// A Deployment that recreates waits for the last old pod to stop, which changes no ReplicaSet's status.
    fn pod_changed(&mut self, change: &Change<Pod>, store: &Store, queue: &mut WorkQueue) {
        if let Some(old) = change.old().filter(|old| old.is_terminating() && !old.is_finished())
            && change.current().is_none_or(|new| new.is_finished() || new.owner_uid() != old.owner_uid())
            && let Some(set) = store.objects().get(old.owner_uid())
            && let Some(deployment) = store.objects().get(set.owner_uid()).filter(|top| top.is(&Kind::DEPLOYMENT))
            && deployment.spec::<DeploymentSpec>().recreates
        {
            queue.add(deployment.uid);
        }
    }

    fn object_changed(&mut self, change: &Change<Stored>, store: &Store, queue: &mut WorkQueue) {
        if change.is_of(&Kind::RESOURCE_QUOTA) {
            self.retries.arm(store.now, queue);
        } else if change.is_of(&Kind::DEPLOYMENT) && !change.is_status_only() {
            queue.add(change.subject().uid);
        } else if change.is_of(&Kind::REPLICA_SET) {
            let owners = change.sides().filter_map(|set| set.owner.as_ref());
            owners.filter(|owner| owner.is(&Kind::DEPLOYMENT)).for_each(|owner| queue.add(owner.uid));
            if let Some(orphan) = change.current().filter(|set| set.owner.is_none() && !change.is_status_only()) {
                let neighbours = store.objects().listed(&Kind::DEPLOYMENT, Some(&orphan.namespace));
                neighbours.filter(|each| each.selects_object(orphan)).for_each(|each| queue.add(each.uid));
            }
        }
    }

    fn reconcile(&mut self, uid: Key, store: &mut Store, queue: &mut WorkQueue) {
        let deployment = store.objects().get(uid).filter(|object| object.is(&Kind::DEPLOYMENT)).cloned();
        let outcome = deployment.map_or(Ok(None), |deployment| sync(deployment, store));
        match &outcome {
            Ok(_) => self.retries.forget(uid),
            Err(error) => self.retries.refused(uid, &error.message, store.now),
        }
        queue.set_timer(uid, outcome.unwrap_or_default());
    }

    fn missing_pods(&self, store: &Store) -> Vec<MissingPods> {
        MissingPods::of(&self.retries, store)
    }
}

/// Returns when to look at the progress deadline, if one is running. It fails if a ReplicaSet is refused.
fn sync(deployment: Rc<Stored>, store: &mut Store) -> Result<Option<Time>, ApiError> {
    let sets = replica_sets::claim(&deployment, store);
    store.charge(3 + 3 * sets.len());
    // Acting on counts that a ReplicaSet has yet to bring up to date would overshoot.
    if sets.iter().any(|set| rollout::status_of(set).observed_generation < set.generation && set.deletion.is_none()) {
        return Ok(None);
    }
    let mut rollout = Rollout::new(deployment, sets, store);
    let mut deadline = None;
    if rollout.deployment.deletion.is_some() {
        rollout.count();
    } else {
        rollout.note_pause();
        rollout.refresh_new_set(store);
        if rollout.spec.paused || rollout.is_scaling() {
            rollout.scale_proportionally(store);
            rollout.count();
        } else {
            if rollout.spec.recreates {
                rollout.recreate(store)
            } else {
                rollout.roll(store)
            }
            if rollout.refusal.is_none() {
                deadline = rollout.report_progress();
            }
        }
        if rollout.spec.paused || rollout.is_complete() && rollout.refusal.is_none() {
            rollout.prune_history(store);
        }
    }
    store.set_status(&rollout.deployment, rollout.status);
    rollout.refusal.map_or(Ok(deadline), Err)
}
