//! Stands in for every kubelet's volume manager: a pod starts once its claims are bound and their volumes attached.
//!
//! Upstream: `pkg/kubelet/volumemanager/volume_manager.go`.

use schedlab_api::{Kind, Object};

use crate::agenda::{Key, WorkQueue};
use crate::controllers::{Controller, WatchedPods};
use crate::object::Stored;
use crate::storage::{ClaimUse, Disk, claims_of, volume_of};
use crate::store::{Change, Store};
use crate::{Node, Phase, Pod};

/// Its keys are pods.
#[derive(Clone, Default)]
pub(in crate::controllers) struct VolumeManagers;

/// What keeps a kubelet from mounting a claim.
pub(crate) enum Obstacle<'a> {
    MissingClaim,
    UnboundClaim(&'a Stored),
    Detached(Disk),
}

/// `None` if the node can mount the claim.
pub(crate) fn obstacle<'a>(pod: &Pod, used: &ClaimUse, node: &Node, store: &'a Store) -> Option<Obstacle<'a>> {
    let Some(claim) = used.claim(pod, store) else { return Some(Obstacle::MissingClaim) };
    let Some(volume) = volume_of(claim, store) else { return Some(Obstacle::UnboundClaim(claim)) };
    let disk = Disk::of(volume).filter(|disk| disk.needs_attaching(store))?;
    let (name, attached) = (disk.unique_name(), node.object["status"]["volumesAttached"].items());
    attached.iter().all(|each| each["name"] != name).then_some(Obstacle::Detached(disk))
}

fn is_waiting(pod: &Pod) -> bool {
    pod.template.has_claims && pod.mounted.is_none() && pod.phase == Phase::Pending && pod.binding.is_some()
}

fn queue_if_waiting(pod: &Pod, queue: &mut WorkQueue) {
    if is_waiting(pod) {
        queue.add(pod.uid);
    }
}

impl Controller for VolumeManagers {
    fn watched_pods(&self) -> WatchedPods {
        WatchedPods::WithClaims
    }

    fn pod_changed(&mut self, change: &Change<Pod>, _: &Store, queue: &mut WorkQueue) {
        queue_if_waiting(change.subject(), queue);
    }

    fn node_changed(&mut self, change: &Change<Node>, store: &Store, queue: &mut WorkQueue) {
        if store.pods().with_claims().next().is_some() {
            store.pods().on(change.subject().slot).for_each(|pod| queue_if_waiting(pod, queue));
        }
    }

    fn object_changed(&mut self, change: &Change<Stored>, store: &Store, queue: &mut WorkQueue) {
        let object = change.subject();
        if object.is(&Kind::PERSISTENT_VOLUME_CLAIM) {
            store.pods().using_claim(&object.namespace, &object.name).for_each(|pod| queue_if_waiting(pod, queue));
        } else if object.is(&Kind::CSI_DRIVER) {
            store.pods().with_claims().for_each(|pod| queue_if_waiting(pod, queue));
        }
    }

    fn reconcile(&mut self, uid: Key, store: &mut Store, _: &mut WorkQueue) {
        let Some(mut pod) = store.pods().draft(uid).filter(is_waiting) else { return };
        let Some(node) = store.node_of(&pod).filter(|node| node.is_connected()) else { return };
        store.charge(3);
        if claims_of(&pod).all(|used| obstacle(&pod, &used, node, store).is_none()) {
            pod.mounted = Some(store.now);
            store.put_pod(pod);
        }
    }
}
