//! A faulty container as the API serves it: its status and its events.
//!
//! Upstream: `convertToAPIContainerStatuses` in `pkg/kubelet/kubelet_pods.go`.

use schedlab_api::{Time, Value, json};

use super::Pod;
use super::containers::{Container, Course, Exit, Role};
use crate::names::uid_text;

/// A real message comes from the container runtime.
const PULL_ERROR: &str = "the image is marked as failing to pull";

fn terminated(Exit { started, finished, code }: Exit) -> Value {
    let reason = if code == 0 { "Completed" } else { "Error" };
    json!({"terminated": {
        "exitCode": i64::from(code), "reason": reason, "startedAt": started.timestamp(), "finishedAt": finished.timestamp(),
    }})
}

/// An event that comes again with each try.
pub(crate) struct Repeated {
    pub is_warning: bool,
    pub reason: &'static str,
    pub message: String,
}

impl Pod {
    fn log_name(&self) -> String {
        format!("{}_{}({})", self.name, self.namespace(), uid_text(self.uid))
    }

    /// The exit code of a container that is stopped: by SIGKILL in an eviction, and otherwise by SIGTERM.
    pub(super) fn stop_code(&self) -> u8 {
        if self.pressure_eviction.is_some() { 137 } else { 143 }
    }

    pub(super) fn tracked_status(&self, container: &Container, now: Time) -> Value {
        let now = self.reported_at(now);
        let waiting = |message: String| json!({"waiting": {"reason": container.reason(now), "message": message}});
        let Container { name, image, .. } = container;
        let state = match container.course {
            Course::Waiting => json!({"waiting": {"reason": "PodInitializing"}}),
            Course::Pulling(_) if self.is_finished() => json!({"terminated": {
                "exitCode": 137, "reason": "ContainerStatusUnknown",
                "message": "The container could not be located when the pod was terminated",
            }}),
            Course::Pulling(_) if container.is_backing_off(now) => {
                waiting(format!("Back-off pulling image \"{image}\": ErrImagePull: {PULL_ERROR}"))
            }
            Course::Pulling(_) => waiting(PULL_ERROR.to_owned()),
            Course::Crashing(retries, _) if container.is_backing_off(now) && !self.is_finished() => {
                let (delay, pod) = (retries.latest(now).delay_text(), self.log_name());
                waiting(format!("back-off {delay} restarting failed container={name} pod={pod}"))
            }
            Course::Crashing(_, first) => terminated(container.exit_at(now).unwrap_or(first)),
            Course::Running { since, .. } if self.is_finished() => {
                terminated(Exit { started: since, finished: self.phase_since, code: self.stop_code() })
            }
            Course::Running { since, .. } => json!({"running": {"startedAt": since.timestamp()}}),
            Course::Exited(exit) => terminated(exit),
        };
        let is_running = state["running"].is_object();
        let has_initialized = container.role == Role::Init && !container.blocks();
        json!({
            "name": **name, "image": **image, "imageID": "", "state": state,
            "lastState": container.last_state(now).map_or(json!({}), terminated),
            "ready": is_running && container.is_ready() && !self.is_unhealthy || has_initialized,
            "started": is_running, "restartCount": container.restarts_at(now),
        })
    }

    /// The events of one of a container's tries.
    pub(crate) fn repeated_events(&self, container: &Container) -> Vec<Repeated> {
        let normal = |reason, message| Repeated { is_warning: false, reason, message };
        let warning = |reason, message| Repeated { is_warning: true, reason, message };
        let Container { name, image, .. } = container;
        match container.course {
            Course::Pulling(_) => vec![
                normal("Pulling", format!("Pulling image \"{image}\"")),
                warning("Failed", format!("Failed to pull image \"{image}\": {PULL_ERROR}")),
                warning("Failed", "Error: ErrImagePull".to_owned()),
                normal("BackOff", format!("Back-off pulling image \"{image}\"")),
                warning("Failed", "Error: ImagePullBackOff".to_owned()),
            ],
            Course::Crashing(..) => {
                vec![warning(
                    "BackOff",
                    format!("Back-off restarting failed container {name} in pod {}", self.log_name()),
                )]
            }
            _ => Vec::new(),
        }
    }
}
