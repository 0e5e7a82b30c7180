//! Stands in for every node's kubelet: it writes pods' statuses, and runs no containers.

mod admission;
pub(crate) mod containers;
mod eviction;
pub(crate) mod manifests;

use std::rc::Rc;

use admission::Usage;
pub(super) use eviction::EvictionManagers;
pub(super) use manifests::MirrorPods;
use schedlab_api::Time;
use schedlab_api::compact::BTreeMap;

use super::{Controller, REACTION_TIME};
use crate::agenda::{Key, Uid, WorkQueue};
use crate::pod::Cause;
use crate::server::delete_pod;
use crate::store::{Change, Store};
use crate::{Node, Phase, Pod};

/// Its keys are pods.
#[derive(Clone, Default)]
pub(super) struct Kubelets {
    /// What the admitted pods of each node hold, by slot.
    usage: Vec<Usage>,
    /// When each pod that is shutting down began to.
    stopping_since: BTreeMap<Uid, Time>,
    addresses_given: u32,
}

/// The slot of the node whose kubelet has admitted the pod, until the pod has finished.
fn holds(pod: &Pod) -> Option<usize> {
    pod.residence().filter(|_| pod.started.is_some()).map(|slot| slot.index())
}

impl Controller for Kubelets {
    fn pod_changed(&mut self, change: &Change<Pod>, _: &Store, queue: &mut WorkQueue) {
        let (pod, before, after) = (change.subject(), change.old().and_then(holds), change.current().and_then(holds));
        if before != after {
            let needed = after.map_or(0, |slot| slot + 1).max(self.usage.len());
            self.usage.resize_with(needed, Usage::default);
            before.into_iter().for_each(|slot| self.usage[slot].remove(pod.spec()));
            after.into_iter().for_each(|slot| self.usage[slot].add(pod.spec()));
        }
        let orders = |pod: &Pod| {
            let grace = pod.deletion.as_ref().map(|deletion| deletion.grace_seconds);
            (pod.binding.is_some(), pod.mounted, grace, Rc::as_ptr(&pod.template))
        };
        if change.new.is_none() {
            self.stopping_since.remove(&pod.uid);
            queue.set_timer(pod.uid, None);
        } else if pod.binding.is_some() && change.alters(orders) {
            queue.add(pod.uid);
        }
    }

    fn node_changed(&mut self, change: &Change<Node>, store: &Store, queue: &mut WorkQueue) {
        if change.current().is_some_and(Node::is_connected) && change.alters(|node| &node.machine) {
            store.pods().on(change.subject().slot).for_each(|pod| queue.add(pod.uid));
        } else if change.old().is_some_and(Node::is_connected) && change.alters(Node::is_connected) {
            let pods = store.pods().on(change.subject().slot);
            pods.filter(|pod| pod.containers.is_some()).for_each(|pod| queue.add(pod.uid));
        }
    }

    fn images_changed(&mut self, store: &Store, queue: &mut WorkQueue) {
        store.charge(store.pods().len() / 8);
        let running = store.pods().all().filter(|pod| holds(pod).is_some());
        running.filter(|pod| pod.containers.is_some() || store.images().affect(pod)).for_each(|pod| queue.add(pod.uid));
    }

    fn reconcile(&mut self, uid: Key, store: &mut Store, queue: &mut WorkQueue) {
        let Some(pod) = store.pods().draft(uid) else { return };
        let Some(node) = store.node_of(&pod).filter(|node| node.is_connected()).cloned() else {
            return fall_silent(pod, store);
        };
        let next = if pod.is_terminating() { self.shut_down(pod, store) } else { self.run(pod, &node, store) };
        queue.set_timer(uid, next);
    }

    fn keeps_up_with_clients(&self) -> bool {
        true
    }
}

impl Kubelets {
    /// Brings a pod's status up to date, and returns the time of its next change.
    fn run(&mut self, mut pod: Pod, node: &Node, store: &mut Store) -> Option<Time> {
        if pod.is_finished() {
            return None;
        }
        let report = |pod: &Pod| (pod.started, pod.phase, pod.ready, pod.containers.clone());
        let (now, before) = (store.now, report(&pod));
        if pod.started.is_none() {
            let unused = Usage::default();
            let usage = self.usage.get(node.slot.index()).unwrap_or(&unused);
            pod.refusal = admission::refusal(&pod, node, usage, store).map(Rc::new);
        }
        let started = *pod.started.get_or_insert(now);
        let prepared = pod.prepared();
        let runs = prepared.unwrap_or(started).plus_seconds(pod.template.startup_seconds);
        let ends = pod.template.run_seconds.map(|seconds| runs.plus_seconds(seconds));
        let (phase, next) = match pod.refusal {
            Some(_) if now < started.plus(REACTION_TIME) => (Phase::Pending, Some(started.plus(REACTION_TIME))),
            Some(_) => (Phase::Failed, None),
            None if prepared.is_none() => (Phase::Pending, None),
            None if pod.containers.is_some() => containers::sync(&mut pod, store),
            None if now < runs && pod.phase == Phase::Pending => (Phase::Pending, Some(runs)),
            None if store.images().affect(&pod) => containers::sync(&mut pod, store),
            None if ends.is_none_or(|ends| now < ends) => (Phase::Running, ends),
            None => (Phase::Succeeded, None),
        };
        if phase != pod.phase {
            report_refusal(&pod, store);
            pod.set_phase(phase, now);
        } else if node.is_ready() || !pod.containers_are_ready() {
            pod.set_ready(pod.containers_are_ready(), now);
        }
        if pod.address == 0 && (matches!(phase, Phase::Running | Phase::Succeeded) || pod.containers.is_some()) {
            self.addresses_given = self.addresses_given.wrapping_add(1);
            pod.address = self.addresses_given;
        }
        if before != report(&pod) {
            store.put_pod(pod);
        }
        next
    }

    /// Returns when the pod will have stopped, if it has not yet.
    fn shut_down(&mut self, mut pod: Pod, store: &mut Store) -> Option<Time> {
        let began = *self.stopping_since.entry(pod.uid).or_insert(store.now);
        let stopped = began.plus_seconds(pod.template.shutdown_seconds.min(pod.deletion.as_ref()?.grace_seconds));
        if !pod.is_finished() {
            if store.now < stopped && pod.refusal.is_none() {
                return Some(stopped);
            }
            report_refusal(&pod, store);
        }
        let uid = pod.uid;
        if pod.template.has_finalizers && !pod.is_finished() {
            pod.set_phase(Phase::Failed, store.now);
            store.put_pod(pod);
        }
        delete_pod(store, uid, Some(0), Cause::User);
        None
    }
}

/// Stops the clock of a pod's container statuses, since no kubelet reports on them.
fn fall_silent(mut pod: Pod, store: &mut Store) {
    if let Some(containers) = pod.containers.as_mut().filter(|containers| containers.unheard_since.is_none()) {
        Rc::make_mut(containers).unheard_since = Some(store.now);
        store.put_pod(pod);
    }
}

fn report_refusal(pod: &Pod, store: &mut Store) {
    if let Some(refusal) = &pod.refusal {
        store.warn(pod.into(), "kubelet", refusal.event_reason, refusal.message.as_str().into());
    }
}
