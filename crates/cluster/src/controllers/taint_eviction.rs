//! The taint eviction controller: one timer for each pod that meets a NoExecute taint.
//!
//! Each taint is paired with the first toleration that matches it, and the shortest time among those decides.
//! A timer that is running is never moved, only cancelled.

use std::rc::Rc;

use schedlab_api::{Taint, Time};

use super::REACTION_TIME;
use crate::agenda::{Uid, Work};
use crate::events::Message;
use crate::pod::Cause;
use crate::{Cluster, Eviction, Node, Pod};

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

impl Cluster {
    /// Looks at a pod whose node, taints or tolerations have changed. Returns whether its timer did.
    pub(crate) fn review_taints(&mut self, pod: &mut Pod) -> bool {
        let Some(node) = self.node_of(pod).filter(|_| !pod.is_terminating()) else {
            return false;
        };
        match (countdown(pod, node, self.now), &pod.eviction) {
            (None, None) => return false,
            (None, Some(_)) => {
                self.report((&*pod).into(), SOURCE, REASON, Message::AboutPod("Cancelling deletion of"));
                self.stop_countdown(pod);
            }
            (Some(new), Some(_)) if new.toleration.is_some() => return false,
            (Some(mut new), _) => {
                if new.due == self.now
                    && pod.owner.is_some()
                    && pod.binding.as_ref().is_some_and(|binding| binding.at == self.now)
                {
                    new.due = self.now.plus(REACTION_TIME);
                }
                self.agenda.set(Work::EvictForTaint.on(pod.uid), Some(new.due));
                pod.eviction = Some(Rc::new(new));
            }
        }
        true
    }

    pub(crate) fn review_taints_on(&mut self, node: &str) {
        for mut pod in self.pods_on(node).cloned().collect::<Vec<_>>() {
            self.work += 1;
            if self.review_taints(&mut pod) {
                self.put_pod(pod);
            }
        }
    }

    pub(crate) fn stop_countdown(&mut self, pod: &mut Pod) {
        if pod.eviction.take().is_some() {
            self.agenda.set(Work::EvictForTaint.on(pod.uid), None);
        }
    }

    pub(crate) fn evict_for_taint(&mut self, uid: Uid) {
        let Some(pod) = self.pods.get(uid).cloned() else { return };
        if let Some(eviction) = pod.eviction.clone().filter(|eviction| eviction.due <= self.now) {
            self.report((&*pod).into(), SOURCE, REASON, Message::AboutPod("Marking for deletion"));
            self.delete_pod(uid, None, Cause::Taint(eviction));
        }
    }
}
