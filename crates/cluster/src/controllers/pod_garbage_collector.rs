//! The pod garbage collector: every 20 s it removes the pods that no kubelet ever will.
//!
//! Upstream: `pkg/controller/podgc/gc_controller.go`.

use std::rc::Rc;

use schedlab_api::Time;
use schedlab_api::compact::{BTreeMap, BTreeSet};
use schedlab_api::taint::OUT_OF_SERVICE;

use super::Controller;
use crate::agenda::{Key, Uid, WorkQueue, tick_after};
use crate::pod::Cause;
use crate::server::delete_pod;
use crate::store::{Change, Store};
use crate::{Node, Phase, Pod};

const PERIOD: i64 = 20;
/// How long a node must have been missing before its pods go.
const QUARANTINE: i64 = 40;
const FINISHED_PODS_KEPT: usize = 12_500;

/// Its one key stands for a pass over the cluster. A pass is scheduled only when it could find something.
#[derive(Clone, Default)]
pub(super) struct PodGarbageCollector {
    /// The node names that need a look, each with the time from which it has been seen missing.
    suspects: BTreeMap<Rc<str>, Option<Time>>,
    /// Deleted pods that have no node, and that a finalizer holds.
    unscheduled: BTreeSet<Uid>,
}

fn is_out_of_service(node: &Node) -> bool {
    node.taints().iter().any(|taint| taint.key == OUT_OF_SERVICE) && !node.is_ready()
}

fn schedule_pass(store: &Store, queue: &mut WorkQueue) {
    queue.no_later_than(0, tick_after(store.now, PERIOD));
}

impl Controller for PodGarbageCollector {
    fn pod_changed(&mut self, change: &Change<Pod>, store: &Store, queue: &mut WorkQueue) {
        let Some(pod) = change.current() else { return };
        let is_newly_deleted = pod.is_terminating() && !change.old().is_some_and(Pod::is_terminating);
        match &pod.binding {
            Some(binding) if is_newly_deleted || change.alters(|pod| pod.binding.is_some()) => {
                self.suspect(&binding.node, store.node_of(pod).map(Rc::as_ref), store, queue);
            }
            None if is_newly_deleted && pod.template.has_finalizers => {
                self.unscheduled.insert(pod.uid);
                schedule_pass(store, queue);
            }
            _ => {}
        }
        if store.pods().finished().len() > FINISHED_PODS_KEPT {
            schedule_pass(store, queue);
        }
    }

    fn node_changed(&mut self, change: &Change<Node>, store: &Store, queue: &mut WorkQueue) {
        self.suspect(&change.subject().spec().name, change.current(), store, queue);
    }

    fn reconcile(&mut self, _: Key, store: &mut Store, queue: &mut WorkQueue) {
        let mut doomed = Vec::new();
        for (name, missing_since) in std::mem::take(&mut self.suspects) {
            let (missing_since, mut pods) = (missing_since.unwrap_or(store.now), store.pods_on(&name));
            match store.nodes().get(&name).map(|node| is_out_of_service(node)) {
                Some(true) => {
                    doomed.extend(pods.filter(|pod| pod.is_terminating()).map(|pod| (pod.uid, Cause::OutOfService)));
                }
                Some(false) => {}
                None if missing_since.plus_seconds(QUARANTINE) <= store.now => {
                    doomed.extend(pods.map(|pod| (pod.uid, Cause::NodeDeleted)));
                }
                None if pods.next().is_none() => {}
                None => {
                    self.suspects.insert(name, Some(missing_since));
                    schedule_pass(store, queue);
                }
            }
        }
        let finished = store.pods().finished();
        let excess = finished.iter().take(finished.len().saturating_sub(FINISHED_PODS_KEPT));
        doomed.extend(excess.map(|uid| (*uid, Cause::TooManyFinished)));
        doomed.extend(std::mem::take(&mut self.unscheduled).into_iter().map(|uid| (uid, Cause::User)));
        for (uid, cause) in doomed {
            fail(uid, &cause, store);
            delete_pod(store, uid, Some(0), cause);
        }
    }
}

impl PodGarbageCollector {
    fn suspect(&mut self, name: &Rc<str>, node: Option<&Node>, store: &Store, queue: &mut WorkQueue) {
        if node.is_none_or(is_out_of_service) {
            self.suspects.entry(name.clone()).or_default();
            schedule_pass(store, queue);
        }
    }
}

/// A pod is given a final phase before it goes, since a Job or a finalizer may be waiting for one.
fn fail(uid: Uid, cause: &Cause, store: &mut Store) {
    if let Some(mut pod) = store.pods().draft(uid).filter(|pod| !pod.is_finished()) {
        pod.set_phase(Phase::Failed, store.now);
        pod.disruption = cause.disruption(store.now).map(Rc::new).or(pod.disruption);
        store.put_pod(pod);
    }
}
