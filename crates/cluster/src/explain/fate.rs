//! Sentences on what is about to happen to a pod, or what did: eviction, deletion and replacement.

use schedlab_api::Taint;
use schedlab_explanation::why::Reason;
use schedlab_message::{Message, message};

use super::{Explainer, about_field, about_pod, preemption};
use crate::pod::{Cause, Deletion};
use crate::{Eviction, Phase, Pod};

/// Warns of a toleration that would give another time, and is not read because an earlier one matches.
fn shadowed(pod: &Pod, taint: &Taint) -> Option<Reason> {
    let mut matching = pod.spec().tolerations.iter().enumerate().filter(|(_, each)| each.tolerates(taint));
    let (first, used) = matching.next()?;
    let (later, _) = matching.find(|(_, each)| each.seconds != used.seconds)?;
    let [first, later] = [first, later].map(|index| format!("spec.tolerations[{index}]"));
    Some(about_field(message!("fate-first-toleration-decides", first, later), &later))
}

impl Explainer<'_> {
    /// Says why a pod is going, gone or finished. Empty for one that is simply running or waiting.
    pub(super) fn fate(&self, pod: &Pod, successor: Option<&Pod>) -> Vec<Reason> {
        let mut sentences = Vec::new();
        let (name, node) = (pod.name(), pod.node().unwrap_or_default());
        if let Some(eviction) = self.evictions.timer(pod) {
            let event = message!("fate-will-be-evicted", pod = name, at = eviction.due.clock());
            sentences = self.about_timer(event, pod, eviction);
            sentences.splice(1..1, self.unmoved_deadline(pod, eviction));
        } else if let Some(deletion) = &pod.deletion {
            sentences = self.removal(pod, deletion);
            sentences.extend(self.delay(pod).filter(|_| deletion.gone.is_none()).map(Reason::from));
        } else if let Some(taint) = self.store.node_of(pod).and_then(|node| node.evicting_taints().next()) {
            let toleration = pod.spec().toleration_for(taint);
            let field = toleration.map(|(index, _)| format!("spec.tolerations[{index}]"));
            let text = message!("fate-stays", pod = name, node, taint = taint.to_string());
            sentences.push(Reason { taint: Some(taint.to_string()), field, ..text.into() });
            sentences.extend(toleration.and_then(|(index, _)| self.toleration_origin(pod, index)));
            sentences.extend(shadowed(pod, taint));
        }
        sentences.extend(self.kubelet(pod));
        if pod.phase == Phase::Succeeded {
            sentences.push(message!("fate-finished", pod = name, at = pod.phase_since.clock()).into());
        } else if pod.is_active()
            && self.store.nodes().get(node).is_some_and(|node| !node.is_connected())
            && self.evictions.timer(pod).is_none()
        {
            sentences.push(message!("fate-node-cut-off", node, pod = name).into());
        }
        if let Some(successor) = successor {
            let text = match successor.node() {
                Some(node) => message!("fate-replaced", pod = successor.name(), node),
                None => message!("fate-replaced-by-pending", pod = successor.name()),
            };
            sentences.push(about_pod(text, successor.namespace(), successor.name()));
        } else if (pod.is_terminating() || pod.pressure_eviction.is_some()) && pod.owner.is_none() {
            sentences.push(message!("fate-not-replaced").into());
        }
        sentences
    }

    /// An eviction with the taint and the toleration that set its time, and then what may surprise about those.
    fn about_timer(&self, event: Message, pod: &Pod, eviction: &Eviction) -> Vec<Reason> {
        let Eviction { started, taint: met, toleration, .. } = eviction;
        let (taint, at) = (met.to_string(), started.clock());
        let landed = pod.binding.as_ref().is_some_and(|binding| binding.at == *started);
        let (text, field) = match *toleration {
            Some((index, seconds)) if self.is_default_toleration(pod, index) => {
                (message!("fate-timer-default", event, taint, at, landed, seconds), "spec.tolerations".to_owned())
            }
            Some((index, seconds)) => (
                message!("fate-timer", event, taint, at, landed, seconds = seconds.max(0)),
                format!("spec.tolerations[{index}].tolerationSeconds"),
            ),
            None => (message!("fate-timer-untolerated", event, taint, at, landed), "spec.tolerations".to_owned()),
        };
        let mut sentences = vec![Reason { taint: Some(taint), ..about_field(text, &field) }];
        if let Some((index, _)) = *toleration {
            sentences.extend(self.toleration_origin(pod, index));
            sentences.extend(shadowed(pod, met));
            if landed && pod.attempt.is_some() {
                sentences.push(message!("fate-scheduler-ignores-seconds").into());
            }
        }
        sentences
    }

    fn removal(&self, removed: &Pod, deletion: &Deletion) -> Vec<Reason> {
        let (pod, at, node) = (removed.name(), deletion.at.clock(), removed.node().unwrap_or_default());
        let (kind, owner) = removed.controller().unwrap_or_default();
        let text = match &deletion.cause {
            Cause::Taint(eviction) => {
                return self.about_timer(message!("fate-evicted", pod, node, at), removed, eviction);
            }
            Cause::Preemption { by, priority, budgets, .. } => {
                let text = message!("fate-preempted", pod, at, node, by, priority, own = removed.spec().priority);
                let budgets = preemption::budgets(budgets);
                return [text.into()].into_iter().chain(budgets).chain(self.priority_origin(removed)).collect();
            }
            Cause::User => message!("fate-deleted", pod, at),
            Cause::EvictionApi => message!("fate-eviction-api", pod, node, at),
            Cause::Surplus => message!("fate-surplus", pod, at, kind, owner),
            Cause::Outdated => message!("fate-outdated", pod, at, kind, owner),
            Cause::Misplaced => message!("fate-misplaced", pod, at, kind, owner),
            Cause::Failed => message!("fate-failed", pod, at, kind, owner),
            Cause::JobStopped => message!("fate-job-stopped", pod, at, kind, owner),
            Cause::OwnerDeleted => message!("fate-owner-deleted", pod, at, kind, owner),
            Cause::NamespaceDeleted => message!("fate-namespace-deleted", pod, at),
            Cause::NodeDeleted => message!("fate-node-deleted", pod, at, node),
            Cause::OutOfService => message!("fate-out-of-service", pod, at, node),
            Cause::ManifestRemoved => message!("fate-manifest-removed", pod, at, node),
            Cause::TooManyFinished => message!("fate-too-many-finished", pod, at),
        };
        vec![text.into()]
    }

    /// Warns when the pod's spec or the node's taints no longer say what the running timer does.
    fn unmoved_deadline(&self, pod: &Pod, eviction: &Eviction) -> Option<Reason> {
        let (_, seconds) = eviction.toleration?;
        let node = self.store.node_of(pod)?;
        let shortest_now =
            node.evicting_taints().filter_map(|taint| pod.spec().toleration_for(taint)?.1.seconds).min()?;
        (shortest_now != seconds).then(|| message!("fate-countdown-unmoved", seconds = shortest_now.max(0)).into())
    }

    /// What a terminating pod is waiting for.
    fn delay(&self, pod: &Pod) -> Option<Message> {
        if pod.template.has_finalizers {
            return Some(message!("fate-waits-for-finalizers"));
        }
        let node = pod.node()?;
        Some(match self.store.nodes().get(node).map(|node| node.is_connected()) {
            Some(true) => message!("fate-shutting-down", node),
            Some(false) => message!("fate-stop-unconfirmed", node),
            None => message!("fate-waits-for-collector", node),
        })
    }
}
