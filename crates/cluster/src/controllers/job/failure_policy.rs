//! What a pod's failure means for its Job.
//!
//! Upstream: `pkg/controller/job/pod_failure_policy.go`.

use schedlab_api::{Object, Value};

use super::tracking::was_stopped_by_kubelet;
use crate::Pod;
use crate::store::Store;
use crate::typed::Fields;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Action {
    Count,
    Ignore,
    FailIndex,
    FailJob,
}

enum Trigger {
    ExitCodeIn(ExitCodes),
    ExitCodeNotIn(ExitCodes),
    /// Each is a condition's type and status.
    Conditions(Vec<(String, String)>),
}

struct ExitCodes {
    container: Option<String>,
    values: Vec<i64>,
}

/// The rules of a `podFailurePolicy`. The first that matches decides.
pub(super) struct FailurePolicy(Vec<(Trigger, Action)>);

impl FailurePolicy {
    pub fn read(policy: Fields) -> Self {
        let read_rule = |rule: Fields| {
            let action = match rule.get("action").text() {
                "Ignore" => Action::Ignore,
                "FailIndex" => Action::FailIndex,
                "FailJob" => Action::FailJob,
                _ => Action::Count,
            };
            (Trigger::read(rule), action)
        };
        Self(policy.get("rules").items().map(read_rule).collect())
    }

    /// The action for a pod, and the message that the Job would fail with.
    pub fn judge(&self, pod: &Pod, store: &Store) -> (Action, String) {
        let unmatched = (Action::Count, String::new());
        if self.0.is_empty() {
            return unmatched;
        }
        store.charge(10);
        let status = pod.to_value(store.now)["status"].take();
        // Only a kubelet can report an exit code.
        let containers = ["containerStatuses", "initContainerStatuses"].map(|list| status[list].items());
        let containers: Vec<_> =
            containers.into_iter().flatten().filter(|_| was_stopped_by_kubelet(pod, store)).collect();
        let name = format!("{}/{}", pod.namespace(), pod.name);
        let matched = self.0.iter().enumerate().find_map(|(position, (trigger, action))| {
            let finding = trigger.find(&name, &containers, status["conditions"].items())?;
            Some((*action, format!("{finding} matching FailJob rule at index {position}")))
        });
        matched.unwrap_or(unmatched)
    }
}

impl Trigger {
    fn read(rule: Fields) -> Self {
        let codes = ExitCodes {
            container: rule.get("onExitCodes.containerName").json().as_str().map(str::to_owned),
            values: rule.get("onExitCodes.values").items().map(Fields::int).collect(),
        };
        let pattern =
            |pattern: Fields| (pattern.get("type").text().to_owned(), pattern.get("status").text().to_owned());
        match rule.get("onExitCodes.operator").text() {
            "In" => Self::ExitCodeIn(codes),
            "NotIn" => Self::ExitCodeNotIn(codes),
            _ => Self::Conditions(rule.get("onPodConditions").items().map(pattern).collect()),
        }
    }

    /// Says what in a pod's status sets it off, if anything does.
    fn find(&self, pod: &str, containers: &[&Value], conditions: &[Value]) -> Option<String> {
        match self {
            Self::Conditions(patterns) => {
                let mut found = conditions.iter().map(|each| (each["type"].text(), each["status"].text()));
                let (kind, _) = found.find(|found| patterns.iter().any(|(kind, status)| *found == (kind, status)))?;
                Some(format!("Pod {pod} has condition {kind}"))
            }
            Self::ExitCodeIn(codes) | Self::ExitCodeNotIn(codes) => containers.iter().find_map(|container| {
                let (name, code) = (container["name"].text(), container["state"]["terminated"]["exitCode"].int());
                let is_watched = code != 0 && codes.container.as_ref().is_none_or(|watched| watched == name);
                (is_watched && codes.values.contains(&code) == matches!(self, Self::ExitCodeIn(_)))
                    .then(|| format!("Container {name} for pod {pod} failed with exit code {code}"))
            }),
        }
    }
}
