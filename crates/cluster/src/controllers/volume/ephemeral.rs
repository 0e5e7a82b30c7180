//! The ephemeral volume controller: makes a claim for each of a pod's ephemeral volumes. The pod owns the claim.
//!
//! Upstream: `pkg/controller/volume/ephemeral/controller.go`.

use schedlab_api::{Kind, Object, json};

use crate::agenda::{Key, WorkQueue};
use crate::controllers::retries::{Delays, Retries};
use crate::controllers::{Controller, WatchedPods};
use crate::object::{Owner, Stored};
use crate::storage::{ClaimUse, claims_of};
use crate::store::{Change, Store};
use crate::{Pod, WriteOptions, server};

/// Its keys are pods.
#[derive(Clone)]
pub(in crate::controllers) struct EphemeralVolumeController {
    retries: Retries,
}

impl Default for EphemeralVolumeController {
    fn default() -> Self {
        Self { retries: Retries::new(Delays::USUAL) }
    }
}

fn queue_pod(pod: &Pod, queue: &mut WorkQueue) {
    if claims_of(pod).any(|used| used.is_ephemeral()) {
        queue.add(pod.uid);
    }
}

impl Controller for EphemeralVolumeController {
    fn watched_pods(&self) -> WatchedPods {
        WatchedPods::WithClaims
    }

    fn pod_changed(&mut self, change: &Change<Pod>, _: &Store, queue: &mut WorkQueue) {
        if change.old.is_none() || change.new.is_none() {
            queue_pod(change.subject(), queue);
        }
    }

    fn object_changed(&mut self, change: &Change<Stored>, store: &Store, queue: &mut WorkQueue) {
        let object = change.subject();
        if change.new.is_none() && object.is(&Kind::PERSISTENT_VOLUME_CLAIM) {
            store.pods().using_claim(&object.namespace, &object.name).for_each(|pod| queue_pod(pod, queue));
        } else if object.sways_admission {
            self.retries.arm(store.now, queue);
        }
    }

    fn reconcile(&mut self, uid: Key, store: &mut Store, _: &mut WorkQueue) {
        let Some(pod) = store.pods().get(uid).filter(|pod| !pod.is_terminating()).cloned() else {
            return self.retries.forget(uid);
        };
        for used in claims_of(&pod).filter(ClaimUse::is_ephemeral) {
            if let Err(why) = provide(&pod, &used, store) {
                let message = format!("ephemeral volume {}: {why}", used.entry["name"].text());
                store.warn((&*pod).into(), "ephemeral_volume", "FailedBinding", message.into());
                return self.retries.refused(uid, &why, store.now);
            }
        }
        self.retries.forget(uid);
    }
}

fn provide(pod: &Pod, used: &ClaimUse, store: &mut Store) -> Result<(), String> {
    let (namespace, name) = (pod.namespace(), &*used.name);
    match used.claim(pod, store) {
        Some(claim) if claim.owner_uid() == pod.uid => Ok(()),
        Some(_) => {
            Err(format!("PVC {namespace}/{name} was not created for pod {namespace}/{} (pod is not owner)", pod.name))
        }
        None => {
            let template = &used.entry["ephemeral"]["volumeClaimTemplate"];
            let mut claim = json!({"metadata": {"name": name, "namespace": namespace}, "spec": template["spec"]});
            for (field, value) in template["metadata"].entries().filter(|(_, value)| value.is_object()) {
                claim["metadata"][field] = value.clone();
            }
            Owner::of_pod(pod).write_into(&mut claim["metadata"]);
            let outcome = server::create(store, &Kind::PERSISTENT_VOLUME_CLAIM, claim, WriteOptions::default());
            outcome.map(drop).map_err(|error| format!("create PVC {name}: {}", error.message))
        }
    }
}
