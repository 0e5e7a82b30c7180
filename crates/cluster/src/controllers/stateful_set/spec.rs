//! A StatefulSet's spec and status.

use std::ops::Range;
use std::rc::Rc;

use schedlab_api::{Value, json};

use crate::typed::{Fields, Spec, Status, without_zeros};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Strategy {
    OnDelete,
    /// It has no partition if the manifest names the type alone.
    RollingUpdate {
        partition: Option<i64>,
    },
}

pub(in crate::controllers) struct StatefulSetSpec {
    pub replicas: i64,
    pub(super) ordinals: Range<i64>,
    pub(super) is_ordered: bool,
    pub(super) strategy: Strategy,
    /// In pods, and at least one.
    pub(super) max_unavailable: i64,
    pub(super) service_name: String,
    pub(super) min_ready_seconds: i64,
    pub(super) revision_history_limit: i64,
    pub(super) deletes_claims_when_scaled: bool,
    pub(super) deletes_claims_when_deleted: bool,
}

impl Spec for StatefulSetSpec {
    fn read(set: Fields) -> Self {
        let spec = set.get("spec");
        let (start, replicas) = (spec.get("ordinals.start").int(), spec.get("replicas").int());
        let partition = spec.get("updateStrategy.rollingUpdate.partition").optional_int();
        let max_unavailable = spec.get("updateStrategy.rollingUpdate.maxUnavailable").int_or_percent();
        Self {
            replicas,
            max_unavailable: max_unavailable.unwrap_or_default().rounded_down(replicas).max(1),
            ordinals: start..start + replicas.max(0),
            is_ordered: spec.get("podManagementPolicy").text() != "Parallel",
            strategy: match spec.get("updateStrategy.type").text() {
                "OnDelete" => Strategy::OnDelete,
                _ => Strategy::RollingUpdate { partition },
            },
            service_name: spec.get("serviceName").text().to_owned(),
            min_ready_seconds: spec.get("minReadySeconds").int(),
            revision_history_limit: spec.get("revisionHistoryLimit").int(),
            deletes_claims_when_scaled: spec.get("persistentVolumeClaimRetentionPolicy.whenScaled").text() == "Delete",
            deletes_claims_when_deleted: spec.get("persistentVolumeClaimRetentionPolicy.whenDeleted").text()
                == "Delete",
        }
    }
}

#[derive(Debug, Default, PartialEq)]
pub(super) struct StatefulSetStatus {
    pub observed_generation: i64,
    pub replicas: i64,
    pub ready_replicas: i64,
    pub available_replicas: i64,
    pub current_revision: Rc<str>,
    pub current_replicas: i64,
    pub update_revision: Rc<str>,
    pub updated_replicas: i64,
}

impl Status for StatefulSetStatus {
    fn to_value(&self) -> Value {
        let status = json!({
            "observedGeneration": self.observed_generation, "replicas": self.replicas, "readyReplicas": self.ready_replicas,
            "availableReplicas": self.available_replicas, "collisionCount": 0,
            "currentRevision": *self.current_revision, "currentReplicas": self.current_replicas,
            "updateRevision": *self.update_revision, "updatedReplicas": self.updated_replicas,
        });
        without_zeros(status, &["replicas", "availableReplicas", "collisionCount"])
    }
}
