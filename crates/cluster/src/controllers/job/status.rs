//! What has become of a Job.

use std::rc::Rc;

use schedlab_api::{Kind, Object, Time, Value, json};

use super::indexes::Indexes;
use crate::controllers::conditions::{Condition, Conditions};
use crate::object::Stored;
use crate::typed::{Status, without_zeros};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::controllers) enum Outcome {
    Complete,
    Failed,
}

impl Outcome {
    pub const ALL: [Self; 2] = [Self::Complete, Self::Failed];

    /// The condition of a Job that has finished so.
    pub fn condition(self) -> &'static str {
        match self {
            Self::Complete => "Complete",
            Self::Failed => "Failed",
        }
    }

    /// The condition of a Job that will finish so when its last pods have stopped.
    pub(super) fn interim_condition(self) -> &'static str {
        match self {
            Self::Complete => "SuccessCriteriaMet",
            Self::Failed => "FailureTarget",
        }
    }
}

/// How and when a Job finished, if it has.
pub(in crate::controllers) fn outcome(job: &Stored) -> Option<(Outcome, Time)> {
    job.status::<JobStatus>()?.outcome()
}

pub(in crate::controllers) fn start_time(job: &Stored) -> Option<Time> {
    job.status::<JobStatus>()?.start_time
}

/// Whether it is a Job that has not finished.
pub(crate) fn counts_pods(object: &Stored) -> bool {
    object.is(&Kind::JOB) && outcome(object).is_none()
}

/// The status of a Job in a dump. A time that is missing, or later than `now`, becomes `now`.
pub(crate) fn imported_status(status: &Value, now: Time) -> Rc<dyn Status> {
    const KINDS: [&str; 5] = ["Suspended", "SuccessCriteriaMet", "FailureTarget", "Complete", "Failed"];
    const REASONS: [&str; 8] = [
        "JobSuspended",
        "CompletionsReached",
        "SuccessPolicy",
        "BackoffLimitExceeded",
        "DeadlineExceeded",
        "PodFailurePolicy",
        "MaxFailedIndexesExceeded",
        "FailedIndexes",
    ];
    let time = |text: &Value| Time::from_timestamp(text.text()).map(|time| time.min(now));
    let mut conditions = Conditions::default();
    for condition in status["conditions"].items().iter().filter(|condition| condition["status"] == "True") {
        let known = |names: &[&'static str], field: &str| names.iter().copied().find(|name| condition[field] == *name);
        if let Some(kind) = known(&KINDS, "type") {
            let since = time(&condition["lastTransitionTime"]).unwrap_or(now);
            conditions.set((kind, "True", known(&REASONS, "reason").unwrap_or_default()), &String::new, since);
        }
    }
    let count = |field: &str| status[field].int().clamp(0, i32::MAX.into());
    let indexes = |list: &str| Indexes::parse(list).valid();
    Rc::new(JobStatus {
        start_time: time(&status["startTime"]),
        succeeded: count("succeeded"),
        failed: count("failed"),
        completed_indexes: indexes(status["completedIndexes"].text()),
        failed_indexes: status["failedIndexes"].as_str().map(indexes),
        conditions,
        ..JobStatus::default()
    })
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct JobStatus {
    pub start_time: Option<Time>,
    pub active: i64,
    pub ready: i64,
    pub terminating: i64,
    pub succeeded: i64,
    pub failed: i64,
    pub completed_indexes: Indexes,
    /// Those that will not be tried again. Only a Job with `backoffLimitPerIndex` has the list.
    pub failed_indexes: Option<Indexes>,
    pub conditions: Conditions,
}

impl JobStatus {
    fn outcome(&self) -> Option<(Outcome, Time)> {
        Outcome::ALL.into_iter().find_map(|outcome| Some((outcome, self.conditions.get(outcome.condition())?.since)))
    }

    /// The outcome that is decided, with its interim condition.
    pub fn decision(&self) -> Option<(Outcome, &Condition)> {
        Outcome::ALL.into_iter().find_map(|outcome| Some((outcome, self.conditions.get(outcome.interim_condition())?)))
    }
}

impl Status for JobStatus {
    fn to_value(&self) -> Value {
        let mut conditions = self.conditions.to_value();
        for condition in conditions.as_array_mut().into_iter().flatten() {
            condition["lastProbeTime"] = condition["lastTransitionTime"].clone();
        }
        let completed = self.outcome().filter(|(outcome, _)| *outcome == Outcome::Complete);
        let status = json!({
            "startTime": self.start_time.map(Time::timestamp), "completionTime": completed.map(|(_, at)| at.timestamp()),
            "active": self.active, "ready": self.ready, "terminating": self.terminating,
            "succeeded": self.succeeded, "failed": self.failed, "uncountedTerminatedPods": {},
            "completedIndexes": Some(self.completed_indexes.to_string()).filter(|list| !list.is_empty()),
            "failedIndexes": self.failed_indexes.as_ref().map(Indexes::to_string), "conditions": conditions,
        });
        without_zeros(status, &["ready", "terminating"])
    }
}

/// The status of a Job that is left to another controller.
#[derive(Debug, PartialEq)]
pub(super) struct EmptyStatus;

impl Status for EmptyStatus {
    fn to_value(&self) -> Value {
        json!({})
    }
}
