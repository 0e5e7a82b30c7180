//! What a Job asks for.

use super::failure_policy::FailurePolicy;
use super::indexes;
use super::success_policy::SuccessRule;
use crate::Pod;
use crate::typed::{Fields, Spec};

/// The `managedBy` that names this controller.
const CONTROLLER_NAME: &str = "kubernetes.io/job-controller";

pub(super) struct JobSpec {
    pub parallelism: i64,
    /// Without it, the Job succeeds when one pod has and the others have ended.
    pub completions: Option<i64>,
    pub is_indexed: bool,
    pub is_suspended: bool,
    pub is_managed_elsewhere: bool,
    pub active_deadline_seconds: Option<i64>,
    pub backoff_limit: i64,
    pub backoff_limit_per_index: Option<i64>,
    pub max_failed_indexes: Option<i64>,
    /// Otherwise a pod counts as failed, and is replaced, as soon as it starts to terminate.
    pub replaces_only_failed_pods: bool,
    pub failure_policy: FailurePolicy,
    pub success_rules: Vec<SuccessRule>,
    pub ttl_seconds_after_finished: Option<i64>,
}

impl Spec for JobSpec {
    fn read(job: Fields) -> Self {
        let spec = job.get("spec");
        Self {
            parallelism: spec.get("parallelism").int(),
            completions: spec.get("completions").optional_int(),
            is_indexed: spec.get("completionMode").text() == "Indexed",
            is_suspended: spec.get("suspend").flag(),
            is_managed_elsewhere: !matches!(spec.get("managedBy").text(), "" | CONTROLLER_NAME),
            active_deadline_seconds: spec.get("activeDeadlineSeconds").optional_int(),
            backoff_limit: spec.get("backoffLimit").int(),
            backoff_limit_per_index: spec.get("backoffLimitPerIndex").optional_int(),
            max_failed_indexes: spec.get("maxFailedIndexes").optional_int(),
            replaces_only_failed_pods: spec.get("podReplacementPolicy").text() == "Failed",
            failure_policy: FailurePolicy::read(spec.get("podFailurePolicy")),
            success_rules: spec.get("successPolicy.rules").items().map(SuccessRule::read).collect(),
            ttl_seconds_after_finished: spec.get("ttlSecondsAfterFinished").optional_int(),
        }
    }
}

impl JobSpec {
    /// How many indexes an Indexed Job has.
    pub fn index_count(&self) -> u64 {
        self.completions.unwrap_or(0).unsigned_abs()
    }

    /// The pod's index, if it is one that the Job has.
    pub fn index_of(&self, pod: &Pod) -> Option<u64> {
        self.is_indexed.then(|| indexes::index_of(pod))?.filter(|index| *index < self.index_count())
    }

    /// Whether the pod's success or failure is the Job's.
    pub fn counts(&self, pod: &Pod) -> bool {
        !self.is_indexed || self.index_of(pod).is_some()
    }
}
