//! The taint eviction controller: one timer for each pod that meets a NoExecute taint.
//!
//! Each taint is paired with the first toleration that matches it, and the shortest time among those decides.
//! A timer that is running is never moved, only cancelled.
//!
//! Upstream: `pkg/controller/tainteviction/taint_eviction.go`.

use std::rc::Rc;

use schedlab_api::{Taint, Time};

use super::{Controller, REACTION_TIME};
use crate::agenda::{Key, WorkQueue};
use crate::events::Message;
use crate::pod::Cause;
use crate::server::delete_pod;
use crate::store::{Change, Store};
use crate::table::Table;
use crate::{Eviction, Node, Pod};

const SOURCE: &str = "taint-eviction-controller";
const REASON: &str = "TaintManagerEviction";

/// The timer that a pod would get if it met its node's taints now. `None` if it may stay.
fn countdown(pod: &Pod, node: &Node, now: Time) -> Option<Eviction> {
    let mut shortest: Option<(i64, usize, &Taint)> = None;
    for taint in node.evicting_taints() {
        let Some((index, toleration)) = pod.spec().toleration_for(taint) else {
            return Some(Eviction { started: now, due: now, taint: taint.clone(), toleration: None });
        };
        if let Some(seconds) = toleration.seconds.filter(|seconds| shortest.is_none_or(|(least, ..)| *seconds < least))
        {
            shortest = Some((seconds, index, taint));
        }
    }
    let (seconds, index, taint) = shortest?;
    // Upstream counts nanoseconds in 64 bits. Past 292 years they wrap, and a negative time means for ever.
    let nanoseconds = Some(seconds.max(0).wrapping_mul(1_000_000_000)).filter(|nanoseconds| *nanoseconds >= 0)?;
    let due = Time(now.0.saturating_add(nanoseconds / 1_000_000));
    Some(Eviction { started: now, due, taint: taint.clone(), toleration: Some((index, seconds)) })
}

/// Its keys are pods.
#[derive(Clone, Default)]
pub(crate) struct TaintEvictionController {
    timers: Table<Eviction>,
}

impl Controller for TaintEvictionController {
    fn pod_changed(&mut self, change: &Change<Pod>, store: &Store, queue: &mut WorkQueue) {
        let pod = change.subject();
        if pod.is_terminating() {
            if self.timer(pod).is_some() {
                self.set_timer(pod, None, queue);
            }
        } else if change.alters(|pod| (pod.binding.is_some(), Rc::as_ptr(&pod.spec().tolerations)))
            && store.node_of(pod).is_some_and(|node| node.evicting_taints().next().is_some())
        {
            queue.add(pod.uid);
        }
    }

    /// A deleted node's timers run on. One that registers again is looked at afresh.
    fn node_changed(&mut self, change: &Change<Node>, store: &Store, queue: &mut WorkQueue) {
        let Some(node) = change.current() else { return };
        if change.old().is_none_or(|old| !old.evicting_taints().eq(node.evicting_taints())) {
            store.pods().on(node.slot).for_each(|pod| queue.add(pod.uid));
        }
    }

    fn reconcile(&mut self, uid: Key, store: &mut Store, queue: &mut WorkQueue) {
        let Some(pod) = store.pods().get(uid).filter(|pod| !pod.is_terminating()).cloned() else { return };
        if let Some(node) = store.node_of(&pod).cloned() {
            self.review(&pod, &node, store, queue);
        }
        if let Some(timer) = self.timers.get(uid).filter(|timer| timer.due <= store.now) {
            store.report((&*pod).into(), SOURCE, REASON, Message::AboutPod("Marking for deletion"));
            delete_pod(store, uid, None, Cause::Taint(timer.clone()));
        }
    }
}

impl TaintEvictionController {
    /// The running countdown to a pod's eviction.
    pub fn timer(&self, pod: &Pod) -> Option<&Eviction> {
        self.timers.get(pod.uid).map(Rc::as_ref)
    }

    pub fn timers(&self) -> impl Iterator<Item = &Eviction> {
        self.timers.values().map(Rc::as_ref)
    }

    fn set_timer(&mut self, pod: &Pod, timer: Option<Eviction>, queue: &mut WorkQueue) {
        queue.set_timer(pod.uid, timer.as_ref().map(|timer| timer.due));
        self.timers.set(pod.uid, timer.map(Rc::new));
    }

    fn review(&mut self, pod: &Pod, node: &Node, store: &mut Store, queue: &mut WorkQueue) {
        let now = store.now;
        match (countdown(pod, node, now), self.timer(pod)) {
            (None, None) => {}
            (None, Some(_)) => {
                store.report(pod.into(), SOURCE, REASON, Message::AboutPod("Cancelling deletion of"));
                self.set_timer(pod, None, queue);
            }
            (Some(new), Some(running)) if new.toleration.is_some() || running.toleration.is_none() => {}
            (Some(mut new), _) => {
                let has_just_landed = pod.binding.as_ref().is_some_and(|binding| binding.at == now);
                if new.due == now && pod.owner.is_some() && has_just_landed {
                    new.due = now.plus(REACTION_TIME);
                }
                self.set_timer(pod, Some(new), queue);
            }
        }
    }
}
