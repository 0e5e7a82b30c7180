//! The pod garbage collector: every 20 s it removes the pods that no kubelet ever will.

use std::collections::BTreeMap;
use std::rc::Rc;

use schedlab_api::Time;
use schedlab_api::taint::OUT_OF_SERVICE;

use crate::agenda::{Work, tick_after};
use crate::pod::Cause;
use crate::{Cluster, Node, Pod};

const PERIOD: i64 = 20;
/// How long a node must have been missing before its pods go.
const QUARANTINE: i64 = 40;
const FINISHED_PODS_KEPT: usize = 12_500;

/// The node names that need a look, each with the time from which it has been seen missing.
#[derive(Clone, Default)]
pub(crate) struct Quarantine(BTreeMap<Rc<str>, Option<Time>>);

fn is_out_of_service(node: &Node) -> bool {
    node.taints().iter().any(|taint| taint.key == OUT_OF_SERVICE) && !node.is_ready()
}

impl Cluster {
    pub(crate) fn show_pod_collector(&mut self, old: Option<&Pod>, new: Option<&Pod>) {
        let Some(pod) = new else { return };
        let Some(binding) = &pod.binding else { return };
        let is_missing = || self.scheduling.snapshot().node(binding.slot).spec.is_none();
        if (pod.is_terminating() && !old.is_some_and(Pod::is_terminating)) || is_missing() {
            self.show_node_to_pod_collector(&binding.node);
        }
        if self.pods.finished.len() > FINISHED_PODS_KEPT {
            self.schedule_collection();
        }
    }

    pub(crate) fn show_node_to_pod_collector(&mut self, name: &Rc<str>) {
        if self.node(name).is_none_or(is_out_of_service) {
            self.quarantine.0.entry(name.clone()).or_default();
            self.schedule_collection();
        }
    }

    fn schedule_collection(&mut self) {
        self.agenda.no_later_than(Work::CollectPods.everywhere(), tick_after(self.now, PERIOD));
    }

    pub(crate) fn collect_pods(&mut self) {
        let mut doomed = Vec::new();
        for (name, missing_since) in std::mem::take(&mut self.quarantine.0) {
            let missing_since = missing_since.unwrap_or(self.now);
            match self.node(&name).map(is_out_of_service) {
                Some(true) => doomed.extend(
                    self.pods_on(&name).filter(|pod| pod.is_terminating()).map(|pod| (pod.uid, Cause::OutOfService)),
                ),
                Some(false) => {}
                None if missing_since.plus_seconds(QUARANTINE) <= self.now => {
                    doomed.extend(self.pods_on(&name).map(|pod| (pod.uid, Cause::NodeDeleted)))
                }
                None if self.pods_on(&name).next().is_none() => {}
                None => {
                    self.quarantine.0.insert(name, Some(missing_since));
                    self.schedule_collection();
                }
            }
        }
        let excess = self.pods.finished.len().saturating_sub(FINISHED_PODS_KEPT);
        doomed.extend(self.pods.finished.iter().take(excess).map(|uid| (*uid, Cause::TooManyFinished)));
        for (uid, cause) in doomed {
            self.delete_pod(uid, Some(0), cause);
        }
    }
}
