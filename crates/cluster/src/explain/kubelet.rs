//! Sentences on what a kubelet does: faulty containers, node-pressure evictions, refusals and static pods.

use schedlab_api::Quantity;
use schedlab_explanation::why::Reason;

use super::{Explainer, say};
use crate::pod::{Container, Course, PressureEviction, Role};
use crate::{Pod, Pressure};

fn eviction(pod: &Pod, eviction: &PressureEviction) -> Vec<Reason> {
    let bytes = Quantity::from_bytes;
    let lead = format!(
        "`{}` was evicted at {} by the kubelet on `{}`",
        pod.name(),
        pod.phase_since.clock(),
        pod.node().unwrap_or_default()
    );
    let mut sentences = match *eviction {
        PressureEviction::OverLimit { used, limit } => {
            vec![format!("{lead}: it used {} of ephemeral storage, and its limit is {}.", bytes(used), bytes(limit))]
        }
        PressureEviction::Shortage { pressure, used, threshold, available } => {
            let (resource, request) = (pressure.resource(), pod.request_of(pressure));
            let order = match used > request {
                true => "Pods above their request go first: the lowest priority, and then the one furthest above",
                false => "No pod that could be evicted was above its request, so the lowest priority went first",
            };
            vec![
                format!(
                    "{lead}, because the node was low on {resource}: {} was available, and the threshold is {}.",
                    bytes(available),
                    bytes(threshold)
                ),
                format!(
                    "It used {} and requested {}, with priority {}. {order}.",
                    bytes(used),
                    bytes(request),
                    pod.spec().priority
                ),
            ]
        }
    };
    sentences.push(
        "This is a node-pressure eviction, not a taint's: it ignores tolerations and disruption budgets, and leaves the \
         pod behind as `Evicted` until something deletes it."
            .to_owned(),
    );
    sentences.into_iter().map(say).collect()
}

impl Explainer<'_> {
    /// Empty for a pod that its kubelet simply runs.
    pub(super) fn kubelet(&self, pod: &Pod) -> Vec<Reason> {
        let (name, node) = (pod.name(), pod.node().unwrap_or_default());
        if let Some(cause) = &pod.pressure_eviction {
            return eviction(pod, cause);
        }
        let mut sentences = Vec::new();
        if let Some(refusal) = &pod.refusal {
            let (reason, message) = (&refusal.reason, refusal.message.trim_end_matches(['.', ' ']));
            sentences.push(format!("The kubelet on `{node}` failed `{name}` with `{reason}`. {message}."));
            if pod.is_critical() && reason.starts_with("OutOf") {
                sentences
                    .push("A real kubelet would evict others for this critical pod. That is not simulated.".to_owned());
            }
        }
        if !pod.is_terminating() {
            sentences.extend(pod.tracked_containers().iter().filter_map(|container| self.fault(pod, container)));
        }
        let pressures = self.store.node_of(pod).map_or([false; 2], |node| node.machine.pressures);
        let pressure = Pressure::ALL.into_iter().find(|pressure| pressures[*pressure as usize]);
        if let Some(pressure) = pressure.filter(|_| pod.is_active() && pod.is_critical()) {
            let condition = pressure.condition();
            sentences
                .push(format!("`{node}` has {condition}, but its kubelet never evicts a critical pod like `{name}`."));
        }
        if pod.is_mirror() && pod.is_active() {
            sentences.push(format!(
                "`{name}` is the mirror of a static pod, which the kubelet on `{node}` runs from a file. Deleting the \
                 mirror does not stop it."
            ));
        }
        sentences.into_iter().map(say).collect()
    }

    fn fault(&self, pod: &Pod, container: &Container) -> Option<String> {
        let now = pod.reported_at(self.store.now);
        let kind = if container.role == Role::Main { "container" } else { "init container" };
        let (subject, image) = (format!("The {kind} `{}` of `{}`", container.name, pod.name()), &container.image);
        let what = match container.course {
            Course::Exited(exit) if exit.code != 0 => {
                return Some(format!(
                    "{subject} exited with code {} at {}, because its image `{image}` crashes. With `restartPolicy: \
                     Never` it is not restarted.",
                    exit.code,
                    exit.finished.clock()
                ));
            }
            _ if pod.is_finished() => return None,
            Course::Pulling(_) => format!("cannot start, because its image `{image}` fails to pull"),
            Course::Crashing(_, exit) => format!(
                "is in a crash loop: its image `{image}` exits with code {}, and its restart count is {}",
                exit.code,
                container.restarts_at(now)
            ),
            Course::Running { is_ready: false, .. } => format!("runs, but its image `{image}` never becomes ready"),
            _ => return None,
        };
        let next = container.retries().map(|retries| retries.latest(now)).map(|latest| match container.turns {
            Some(at) => format!(" The image's mark has changed, which shows at the next try, at {}.", at.clock()),
            None => format!(
                " The kubelet tries again at {}, after a delay of {}.",
                latest.next().clock(),
                latest.delay_text()
            ),
        });
        Some(format!(
            "{subject} {what}.{} The pod keeps its place on the node, and rollouts and disruption budgets count it as \
             unavailable.",
            next.unwrap_or_default()
        ))
    }
}
