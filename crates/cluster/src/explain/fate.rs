//! Sentences on what is about to happen to a pod, or what did: eviction, deletion and replacement.

use schedlab_api::taint::{NOT_READY, UNREACHABLE};
use schedlab_explanation::why::Reason;

use super::{Explainer, say};
use crate::admission::DEFAULT_TOLERATION_SECONDS;
use crate::pod::{Cause, Deletion};
use crate::{Eviction, Phase, Pod};

/// A sentence about a taint's timer, linked to the taint and to the toleration that set it.
fn about_timer(lead: String, pod: &Pod, eviction: &Eviction) -> Reason {
    let Eviction { started, taint, toleration, .. } = eviction;
    let meeting = match pod.binding.as_ref().filter(|binding| binding.at == *started) {
        Some(_) => format!("it met the taint `{taint}` when it landed at {}", started.clock()),
        None => format!("it met the taint `{taint}` at {}", started.clock()),
    };
    let (allowance, field) = match toleration {
        Some((_, DEFAULT_TOLERATION_SECONDS)) if [NOT_READY, UNREACHABLE].contains(&taint.key.as_str()) => (
            format!(
                "its toleration allowed it {DEFAULT_TOLERATION_SECONDS} s, which is what Kubernetes gives a pod by default"
            ),
            "spec.tolerations".to_owned(),
        ),
        Some((index, seconds)) => (
            format!("its toleration allowed it {} s", (*seconds).max(0)),
            format!("spec.tolerations[{index}].tolerationSeconds"),
        ),
        None => ("no toleration matches it".to_owned(), "spec.tolerations".to_owned()),
    };
    Reason { taint: Some(taint.to_string()), field: Some(field), ..say(format!("{lead}: {meeting}, and {allowance}.")) }
}

fn removal(pod: &Pod, deletion: &Deletion) -> Reason {
    let (name, at) = (pod.name(), deletion.at.clock());
    let owner = pod.controller().map(|(kind, name)| format!("its {kind} `{name}`")).unwrap_or_default();
    let node = pod.node().unwrap_or_default();
    let what = match &deletion.cause {
        Cause::Taint(eviction) => {
            return about_timer(format!("`{name}` was evicted from `{node}` at {at}"), pod, eviction);
        }
        Cause::Preemption { by, priority, .. } => {
            let own = pod.spec().priority;
            format!(
                "was preempted by the scheduler at {at}, to make room on `{node}` for `{by}`, whose priority is {priority} against its {own}"
            )
        }
        Cause::User => format!("was deleted at {at}, by a command"),
        Cause::EvictionApi => {
            format!("was evicted from `{node}` at {at} through the eviction API, as `kubectl drain` does")
        }
        Cause::Surplus => format!("was deleted at {at} by {owner}, which had more pods than it wanted"),
        Cause::Outdated => format!("was deleted at {at} by {owner}, to make way for a newer template"),
        Cause::Misplaced => format!(
            "was deleted at {at} by {owner}, because its node no longer matches the selector or has a NoExecute taint that it does not tolerate"
        ),
        Cause::Failed => format!("had stopped, so {owner} deleted it at {at}"),
        Cause::JobStopped => format!("was deleted at {at} because {owner} had failed"),
        Cause::OwnerDeleted => format!("was deleted at {at} by the garbage collector, because {owner} was deleted"),
        Cause::NamespaceDeleted => format!("was deleted at {at}, with its namespace"),
        Cause::NodeDeleted => {
            format!("was removed at {at} by the pod garbage collector, because there is no node `{node}`")
        }
        Cause::OutOfService => {
            format!("was removed at {at} by the pod garbage collector, because `{node}` is out of service")
        }
        Cause::ManifestRemoved => format!("was stopped at {at}, because its file on `{node}` was removed or changed"),
        Cause::TooManyFinished => {
            format!("was removed at {at} by the pod garbage collector, which keeps only so many finished pods")
        }
    };
    say(format!("`{name}` {what}."))
}

impl Explainer<'_> {
    /// Says why a pod is going, gone or finished. Empty for one that is simply running or waiting.
    pub(super) fn fate(&self, pod: &Pod, successor: Option<&Pod>) -> Vec<Reason> {
        let mut sentences = Vec::new();
        let (name, node) = (pod.name(), pod.node().unwrap_or_default());
        if let Some(eviction) = self.evictions.timer(pod) {
            sentences.push(about_timer(format!("`{name}` will be evicted at {}", eviction.due.clock()), pod, eviction));
            sentences.extend(self.unmoved_deadline(pod, eviction));
        } else if let Some(deletion) = &pod.deletion {
            sentences.push(removal(pod, deletion));
            sentences.extend(self.delay(pod).filter(|_| deletion.gone.is_none()).map(say));
        } else if let Some(taint) = self.store.node_of(pod).and_then(|node| node.evicting_taints().next()) {
            let field = pod.spec().toleration_for(taint).map(|(index, _)| format!("spec.tolerations[{index}]"));
            let text = format!("`{name}` stays on `{node}`: it tolerates `{taint}` with no time limit.");
            sentences.push(Reason { taint: Some(taint.to_string()), field, ..say(text) });
        }
        sentences.extend(self.kubelet(pod));
        if pod.phase == Phase::Succeeded {
            sentences.push(say(format!(
                "`{name}` finished its work at {}, and holds no resources.",
                pod.phase_since.clock()
            )));
        } else if pod.is_active()
            && self.store.nodes().get(node).is_some_and(|node| !node.is_connected())
            && self.evictions.timer(pod).is_none()
        {
            sentences.push(say(format!(
                "`{node}` is cut off, so the control plane cannot tell whether `{name}` is running."
            )));
        }
        if let Some(successor) = successor {
            let place = successor.node().map_or("which has no node yet".to_owned(), |node| format!("on `{node}`"));
            let key = format!("{}/{}", successor.namespace(), successor.name());
            sentences
                .push(Reason { pod: Some(key), ..say(format!("It was replaced by `{}`, {place}.", successor.name())) });
        } else if (pod.is_terminating() || pod.pressure_eviction.is_some()) && pod.owner.is_none() {
            sentences.push(say("No controller owns it, so nothing replaces it.".to_owned()));
        }
        sentences
    }

    /// Warns when the pod's spec or the node's taints no longer say what the running timer does.
    fn unmoved_deadline(&self, pod: &Pod, eviction: &Eviction) -> Option<Reason> {
        let (_, seconds) = eviction.toleration?;
        let node = self.store.node_of(pod)?;
        let shortest_now =
            node.evicting_taints().filter_map(|taint| pod.spec().toleration_for(taint)?.1.seconds).min()?;
        let text = format!(
            "Its tolerations now allow {} s, but Kubernetes does not move a countdown that is running.",
            shortest_now.max(0)
        );
        (shortest_now != seconds).then(|| say(text))
    }

    /// What a terminating pod is waiting for.
    fn delay(&self, pod: &Pod) -> Option<String> {
        if pod.template.has_finalizers {
            return Some("It stays until its finalizers are removed.".to_owned());
        }
        let name = pod.node()?;
        Some(match self.store.nodes().get(name) {
            Some(node) if node.is_connected() => {
                format!("It is shutting down, and keeps its place on `{name}` until it has stopped.")
            }
            Some(_) => format!(
                "It stays Terminating, because `{name}` cannot confirm that it has stopped. That ends when the node returns, is deleted or gets the out-of-service taint."
            ),
            None => format!("There is no node `{name}` to stop it, so it waits for the pod garbage collector."),
        })
    }
}
