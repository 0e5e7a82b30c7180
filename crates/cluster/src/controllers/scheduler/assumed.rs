//! Pods that have a node in the scheduler's mind, and wait for their volumes before they are bound to it.
//!
//! Upstream: `bindingCycle` in `schedule_one.go`, and `BindPodVolumes` in `plugins/volumebinding/binder.go`.

use std::rc::Rc;

use schedlab_api::compact::{BTreeMap, BTreeSet};
use schedlab_api::{Gate, Kind, Time, json};
use schedlab_scheduler::chance::mix_text;
use schedlab_scheduler::storage::{BOUND_BY_CONTROLLER, Catalog, Claim, Reservation, SELECTED_NODE};
use schedlab_scheduler::{AssignedPod, Change as Edit, ClusterEvent, Failure, Nomination, Slot};

use super::schedule_one::binding_at;
use super::{ATTEND_TO_POD, Attempt, SchedulerController};
use crate::Pod;
use crate::agenda::{Uid, WorkQueue};
use crate::pod::Binding;
use crate::store::Store;

/// Upstream looks at the claims every second. Here a look is skipped if nothing has changed since the last.
const POLL_MILLISECONDS: i64 = 1000;

/// A pod that holds its place on a node while it waits.
#[derive(Clone)]
pub(crate) struct Assumed {
    pub place: Binding,
    pub attempt: Rc<Attempt>,
    pub reservation: Rc<Reservation>,
    /// The first look after the latest change. What changes in the instant of a look is too late for it.
    next_look: Time,
}

impl Assumed {
    /// When the scheduler gives up.
    pub fn deadline(&self) -> Time {
        self.place.at.plus_seconds(self.reservation.timeout_seconds)
    }

    /// The hashes of the names of its node, claims and volumes.
    fn topics(&self) -> impl Iterator<Item = u64> {
        let names = self.reservation.claims.iter().flat_map(|(claim, volume)| volume.iter().chain([&claim.name]));
        names.chain([&self.place.node]).map(|name| mix_text(0, name))
    }
}

#[derive(Clone, Default)]
pub(super) struct AssumedPods {
    pods: BTreeMap<Uid, Assumed>,
    /// The pods by their [`Assumed::topics`].
    listeners: BTreeSet<(u64, Uid)>,
}

impl AssumedPods {
    #[inline]
    pub fn get(&self, uid: Uid) -> Option<&Assumed> {
        self.pods.get(&uid)
    }

    pub fn uids(&self) -> Vec<Uid> {
        self.pods.keys().copied().collect()
    }

    /// Schedules a look for the pods that wait on an object of this name.
    pub fn notice(&mut self, name: &str, now: Time, queue: &mut WorkQueue) {
        let topic = mix_text(0, name);
        for (_, uid) in self.listeners.range((topic, 0)..=(topic, Uid::MAX)) {
            let Some(pod) = self.pods.get_mut(uid) else { continue };
            pod.next_look = Time(now.0 + POLL_MILLISECONDS - (now.0 - pod.place.at.0) % POLL_MILLISECONDS);
            queue.no_later_than(ATTEND_TO_POD + uid, pod.next_look);
        }
    }

    fn insert(&mut self, uid: Uid, pod: Assumed) {
        self.listeners.extend(pod.topics().map(|topic| (topic, uid)));
        self.pods.insert(uid, pod);
    }

    fn remove(&mut self, uid: Uid) -> Option<Assumed> {
        let pod = self.pods.remove(&uid)?;
        pod.topics().for_each(|topic| _ = self.listeners.remove(&(topic, uid)));
        Some(pod)
    }
}

impl SchedulerController {
    /// The pod's wait for its volumes, if it is in one.
    pub fn assumed(&self, uid: Uid) -> Option<&Assumed> {
        self.assumed.get(uid)
    }

    /// Counts a pod as being on a node, and asks for its volumes.
    pub(super) fn assume(
        &mut self,
        mut pod: Pod,
        attempt: Attempt,
        slot: Slot,
        reservation: Reservation,
        store: &mut Store,
        queue: &mut WorkQueue,
    ) {
        let Some(place) = binding_at(slot, store) else { return };
        for (claim, volume) in &reservation.claims {
            ask_for_volume(claim, volume.as_deref(), &place.node, self.snapshot().storage(), store);
        }
        let nominated = self.nominated_slot(&pod);
        if let Some(nominated) = nominated {
            self.edit_snapshot(Edit::Withdraw(nominated, pod.uid), store, queue);
        }
        self.edit_snapshot(Edit::Add(slot, AssignedPod { started: store.now, ..pod.as_assigned() }), store, queue);
        if nominated.is_some_and(|nominated| nominated != slot) {
            self.wake_pods(ClusterEvent::Pod { old: Some(pod.shape()), new: None }, pod.spec().priority, store, queue);
        }
        let next_look = Time(store.now.0 + POLL_MILLISECONDS);
        let assumed =
            Assumed { place: place.clone(), attempt: Rc::new(attempt), reservation: Rc::new(reservation), next_look };
        queue.set_timer(ATTEND_TO_POD + pod.uid, Some(next_look.min(assumed.deadline())));
        self.assumed.insert(pod.uid, assumed);
        if store.release.is_on(Gate::NominatedNodeNameForExpectation) {
            pod.nominated = Some(place);
            store.put_pod(pod);
        }
    }

    /// Ends a pod's wait. The place that it held is free again, unless that is where it is now `bound`.
    pub(super) fn release(&mut self, uid: Uid, bound: Option<Slot>, store: &Store, queue: &mut WorkQueue) {
        let Some(Assumed { place, attempt, .. }) = self.assumed.remove(uid) else { return };
        queue.set_timer(ATTEND_TO_POD + uid, None);
        self.edit_snapshot(Edit::Remove(place.slot, uid), store, queue);
        if bound != Some(place.slot) {
            self.wake_pods(
                ClusterEvent::Pod { old: Some(&attempt.candidate.shape), new: None },
                i32::MAX,
                store,
                queue,
            );
        }
    }

    /// Binds a pod whose volumes are ready, gives up on them, or tries the pod again after its back-off.
    pub(super) fn attend_to(&mut self, uid: Uid, store: &mut Store, queue: &mut WorkQueue) {
        let Some(mut pod) = store.pods().draft(uid) else { return };
        let Some(assumed) = self.assumed.get(uid).cloned() else {
            if self.pods.objectors(uid).is_some() {
                self.pods.push(&pod);
            }
            return;
        };
        let (key, deadline, attempt) = (ATTEND_TO_POD + uid, assumed.deadline(), Attempt::clone(&assumed.attempt));
        let outcome = if store.now >= deadline {
            Err("context deadline exceeded".to_owned())
        } else if store.now < assumed.next_look {
            return queue.set_timer(key, Some(assumed.next_look.min(deadline)));
        } else {
            assumed.reservation.is_fulfilled(&assumed.place.node, self.snapshot())
        };
        match outcome {
            Ok(false) => queue.set_timer(key, Some(deadline)),
            Ok(true) => self.bind(pod, attempt, assumed.place.slot, store),
            Err(error) => {
                self.release(uid, None, store, queue);
                queue.set_timer(key, Some(self.backoff_end(&attempt, store.now)));
                let message = format!("running PreBind plugin \"VolumeBinding\": binding volumes: {error}");
                let failure = Rc::new(Failure::error(store.nodes().len(), message));
                pod.nominated = None;
                self.fail(pod, attempt, failure, Nomination::Clear, store);
            }
        }
    }
}

/// Keeps an existing volume for a claim, or else names the node for which one is to be made. The binder does the rest.
fn ask_for_volume(claim: &Claim, volume: Option<&str>, node: &str, catalog: &Catalog, store: &mut Store) {
    let Some(stored) = store.objects().named(&Kind::PERSISTENT_VOLUME_CLAIM, &claim.namespace, &claim.name).cloned()
    else {
        return;
    };
    let Some(name) = volume else {
        if claim.selected_node.is_none() {
            store.edit_body(&stored, &|body| body["metadata"]["annotations"][SELECTED_NODE] = node.into());
        }
        return;
    };
    let Some(volume) = store.objects().named(&Kind::PERSISTENT_VOLUME, "", name).cloned() else { return };
    let was_kept = catalog.volume(name).is_some_and(|volume| volume.is_for(claim));
    store.edit_body(&volume, &|body| {
        body["spec"]["claimRef"] = json!({
            "apiVersion": "v1", "kind": "PersistentVolumeClaim", "namespace": *claim.namespace, "name": *claim.name,
            "uid": claim.uid, "resourceVersion": stored.version.to_string(),
        });
        if !was_kept {
            body["metadata"]["annotations"][BOUND_BY_CONTROLLER] = "yes".into();
        }
    });
}
