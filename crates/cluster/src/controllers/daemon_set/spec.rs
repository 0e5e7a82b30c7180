//! A DaemonSet's spec and status.
//!
//! Upstream: `pkg/controller/daemon/util/daemonset_util.go`.

use schedlab_api::{Object, Value, json};
use schedlab_scheduler::PodSpec;

use crate::object::append;
use crate::server::TEMPLATE_GENERATION;
use crate::typed::{Fields, IntOrPercent, Spec, Status, without_zeros};

/// The node problems that every daemon tolerates, by the end of their key.
const TOLERATED: [(&str, &str); 6] = [
    ("not-ready", "NoExecute"),
    ("unreachable", "NoExecute"),
    ("disk-pressure", "NoSchedule"),
    ("memory-pressure", "NoSchedule"),
    ("pid-pressure", "NoSchedule"),
    ("unschedulable", "NoSchedule"),
];

/// Adds the automatic tolerations. Each replaces a toleration that differs from it only in its seconds.
pub(crate) fn add_daemon_tolerations(spec: &mut Value) {
    let on_host_network = spec["hostNetwork"].flag().then_some(("network-unavailable", "NoSchedule"));
    for (problem, effect) in TOLERATED.into_iter().chain(on_host_network) {
        let toleration =
            json!({"key": format!("node.kubernetes.io/{problem}"), "operator": "Exists", "effect": effect});
        let is_same = |own: &Value| ["key", "operator", "effect"].iter().all(|field| own[field] == toleration[field]);
        match spec["tolerations"].items().iter().position(is_same) {
            Some(position) => spec["tolerations"][position] = toleration,
            None => append(&mut spec["tolerations"], toleration),
        }
    }
}

pub(super) struct RollingUpdate {
    pub max_surge: IntOrPercent,
    pub max_unavailable: IntOrPercent,
}

pub(super) struct DaemonSetSpec {
    /// The template's, with the automatic tolerations.
    pub pod: PodSpec,
    pub template_generation: String,
    pub min_ready_seconds: i64,
    pub revision_history_limit: i64,
    /// `None` for the strategy OnDelete.
    pub rolling_update: Option<RollingUpdate>,
}

impl DaemonSetSpec {
    /// Whether a node may have an old pod and a new one at once.
    pub fn allows_surge(&self) -> bool {
        self.rolling_update.as_ref().is_some_and(|rolling| rolling.max_surge.rounded_up(1) > 0)
    }
}

impl Spec for DaemonSetSpec {
    fn read(set: Fields) -> Self {
        let mut pod = set.get("spec.template.spec").json().clone();
        add_daemon_tolerations(&mut pod);
        let strategy = set.get("spec.updateStrategy");
        let limit = |name| strategy.get("rollingUpdate").get(name).int_or_percent().unwrap_or_default();
        Self {
            pod: PodSpec::new(pod),
            template_generation: set.json().annotation(TEMPLATE_GENERATION).unwrap_or("1").to_owned(),
            min_ready_seconds: set.get("spec.minReadySeconds").int(),
            revision_history_limit: set.get("spec.revisionHistoryLimit").int(),
            rolling_update: (strategy.get("type").text() == "RollingUpdate")
                .then(|| RollingUpdate { max_surge: limit("maxSurge"), max_unavailable: limit("maxUnavailable") }),
        }
    }
}

/// It counts nodes, and not pods.
#[derive(Debug, PartialEq)]
pub(super) struct DaemonSetStatus {
    pub observed_generation: i64,
    pub desired: i64,
    pub scheduled: i64,
    pub misscheduled: i64,
    pub updated: i64,
    pub ready: i64,
    pub available: i64,
}

impl Status for DaemonSetStatus {
    fn to_value(&self) -> Value {
        let status = json!({
            "observedGeneration": self.observed_generation, "desiredNumberScheduled": self.desired,
            "currentNumberScheduled": self.scheduled, "numberMisscheduled": self.misscheduled,
            "updatedNumberScheduled": self.updated, "numberReady": self.ready,
            "numberAvailable": self.available, "numberUnavailable": self.desired - self.available,
        });
        without_zeros(
            status,
            &["desiredNumberScheduled", "currentNumberScheduled", "numberMisscheduled", "numberReady"],
        )
    }
}
