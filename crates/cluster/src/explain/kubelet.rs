//! Sentences on what a kubelet does: faulty containers, node-pressure evictions, refusals and static pods.

use schedlab_api::Quantity;
use schedlab_explanation::why::Reason;
use schedlab_message::{Message, message};

use super::Explainer;
use crate::import::IMPORTED_REFUSAL;
use crate::pod::{Container, Course, PressureEviction, Role};
use crate::{Pod, Pressure};

fn eviction(evicted: &Pod, eviction: &PressureEviction) -> Vec<Reason> {
    let bytes = |amount| Quantity::from_bytes(amount).to_string();
    let (pod, at, node) = (evicted.name(), evicted.phase_since.clock(), evicted.node().unwrap_or_default());
    let mut sentences = match *eviction {
        PressureEviction::OverLimit { used, limit } => {
            vec![message!("kubelet-over-limit", pod, at, node, used = bytes(used), limit = bytes(limit))]
        }
        PressureEviction::Shortage { pressure, used, threshold, available } => {
            let (resource, request) = (pressure.resource(), evicted.request_of(pressure));
            let (available, threshold, priority) = (bytes(available), bytes(threshold), evicted.spec().priority);
            vec![
                message!("kubelet-shortage", pod, at, node, resource, available, threshold),
                message!(
                    "kubelet-order",
                    above = used > request,
                    used = bytes(used),
                    request = bytes(request),
                    priority
                ),
            ]
        }
    };
    sentences.push(message!("kubelet-pressure-eviction"));
    sentences.into_iter().map(Reason::from).collect()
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
            sentences.push(match refusal.event_reason == IMPORTED_REFUSAL && pod.was_imported_bound {
                true => message!("kubelet-refused-before-import", node, pod = name, reason),
                false => message!("kubelet-refused", node, pod = name, reason, message),
            });
            if pod.is_critical() && reason.starts_with("OutOf") {
                sentences.push(message!("kubelet-critical-not-simulated"));
            }
        }
        if !pod.is_terminating() {
            sentences.extend(pod.tracked_containers().iter().flat_map(|container| self.fault(pod, container)));
        }
        let pressures = self.store.node_of(pod).map_or([false; 2], |node| node.machine.pressures);
        let pressure = Pressure::ALL.into_iter().find(|pressure| pressures[*pressure as usize]);
        if let Some(pressure) = pressure.filter(|_| pod.is_active() && pod.is_critical()) {
            let condition = pressure.condition();
            sentences.push(message!("kubelet-spares-critical", node, condition, pod = name));
        }
        if pod.is_mirror() && pod.is_active() {
            sentences.push(message!("kubelet-mirror", pod = name, node));
        }
        sentences.into_iter().map(Reason::from).collect()
    }

    /// What is wrong with a container, when its back-off ends, and what that means for the pod.
    fn fault(&self, faulty: &Pod, tracked: &Container) -> Vec<Message> {
        let now = faulty.reported_at(self.store.now);
        let (init, container, pod, image) = (tracked.role != Role::Main, &tracked.name, faulty.name(), &tracked.image);
        let fault = match tracked.course {
            Course::Exited(exit) if exit.code != 0 => {
                let (code, at) = (exit.code, exit.finished.clock());
                return vec![message!("kubelet-exited", init, container, pod, code, at, image)];
            }
            _ if faulty.is_finished() => return Vec::new(),
            Course::Pulling(_) => message!("kubelet-pull-fails", init, container, pod, image),
            Course::Crashing(_, exit) => {
                let (code, restarts) = (exit.code, tracked.restarts_at(now));
                message!("kubelet-crash-loop", init, container, pod, image, code, restarts)
            }
            Course::Running { is_ready: false, .. } => message!("kubelet-never-ready", init, container, pod, image),
            _ => return Vec::new(),
        };
        let next = tracked.retries().map(|retries| retries.latest(now)).map(|latest| match tracked.turns {
            Some(at) => message!("kubelet-image-changed", at = at.clock()),
            None => message!("kubelet-back-off", at = latest.next().clock(), delay = latest.delay_text()),
        });
        [fault].into_iter().chain(next).chain([message!("kubelet-counts-unavailable")]).collect()
    }
}
