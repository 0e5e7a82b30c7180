//! What is remembered of the past.

use std::rc::Rc;

use schedlab_api::Time;

use crate::{Event, Log, Node, Pod, PodChange, PodState, TaintChange};

// These bound the memory of a scenario that never settles.
const EVENTS_KEPT: usize = 100_000;
const POD_CHANGES_KEPT: usize = 100_000;
const TAINT_CHANGES_KEPT: usize = 20_000;
const DEPARTED_PODS_KEPT: usize = 20_000;

#[derive(Clone)]
pub(crate) struct History {
    pub events: Log<Event>,
    pub pods: Log<PodChange>,
    pub taints: Log<TaintChange>,
    pub departed: Log<Rc<Pod>>,
}

impl Default for History {
    fn default() -> Self {
        Self {
            events: Log::new(EVENTS_KEPT),
            pods: Log::new(POD_CHANGES_KEPT),
            taints: Log::new(TAINT_CHANGES_KEPT),
            departed: Log::new(DEPARTED_PODS_KEPT),
        }
    }
}

impl History {
    pub(super) fn note_pod(&mut self, old: Option<&Pod>, pod: &Pod, state: Option<PodState>, now: Time) {
        if old.is_some_and(|old| Some(old.state()) == state && old.binding.is_some() == pod.binding.is_some()) {
            return;
        }
        // A binding and the kubelet's first word on it are one step to whoever watches.
        let is_binding = |last: &&mut PodChange| {
            (last.uid, last.at, last.state) == (pod.uid, now, Some(PodState::Pending)) && last.node.is_some()
        };
        if let Some(last) = self.pods.last_mut().filter(is_binding).filter(|_| state == Some(PodState::Starting)) {
            last.state = state;
            return;
        }
        let deletion = pod.deletion.as_ref().filter(|_| !old.is_some_and(Pod::is_terminating));
        self.pods.push(PodChange {
            at: now,
            uid: pod.uid,
            name: pod.name.clone(),
            namespace: pod.shape().namespace.clone(),
            workload: pod.workload.clone(),
            state,
            node: pod.binding.as_ref().map(|binding| binding.node.clone()),
            cause: deletion.map(|deletion| deletion.cause.clone()),
            evicted_for: pod.evicted_for().filter(|_| state == Some(PodState::Failed)),
        });
    }

    pub(super) fn note_taints(&mut self, old: &Node, new: &Node, now: Time) {
        for (has, lacks, added) in [(old, new, false), (new, old, true)] {
            for taint in has.taints().iter().filter(|taint| !lacks.taints().contains(taint)) {
                self.taints.push(TaintChange { at: now, node: new.spec().name.clone(), taint: taint.clone(), added });
            }
        }
    }
}
