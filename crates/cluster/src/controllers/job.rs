//! The Job controller: run pods, so many at a time, until enough have succeeded or too many have failed.

use std::collections::BTreeSet;
use std::rc::Rc;

use schedlab_api::{ApiError, Object, Time, Value, json};

use super::conditions::Conditions;
use super::job_indexes::Indexes;
use super::ownership::Maker;
use super::replica_set::BURST;
use crate::objects::Stored;
use crate::pod::Cause;
use crate::{Cascade, Cluster, Phase, Pod};

const INDEX: &str = "batch.kubernetes.io/job-completion-index";
/// The conditions of a Job whose outcome is decided, while its last pods stop.
const FAILING: &str = "FailureTarget";
const SUCCEEDING: &str = "SuccessCriteriaMet";
const FIRST_BACKOFF_SECONDS: i64 = 10;
const LONGEST_BACKOFF_SECONDS: i64 = 600;

/// A Job's pods' outcomes. They are counted as they happen, since the pods may be gone before the next sync.
#[derive(Clone, Debug, Default)]
pub(crate) struct JobRecord {
    succeeded: i64,
    failed: i64,
    indexes: Indexes,
    failures_in_a_row: u32,
    last_failure: Time,
    /// The message of a `podFailurePolicy` rule that ended the Job.
    fatal: Option<String>,
}

pub(super) fn index_of(pod: &Pod) -> Option<u64> {
    pod.annotation(INDEX)?.parse().ok()
}

/// `Complete` or `Failed`, with the time, once the Job has finished.
pub(super) fn outcome(job: &Stored) -> Option<(&str, Time)> {
    let condition = job.status["conditions"]
        .items()
        .iter()
        .find(|condition| matches!(condition["type"].text(), "Complete" | "Failed"))?;
    Some((condition["type"].text(), Time::from_timestamp(condition["lastTransitionTime"].text())?))
}

/// By default a pod counts as failed, and is replaced, as soon as it starts to terminate.
fn waits_for_failure(job: &Stored) -> bool {
    job.spec()["podReplacementPolicy"] == "Failed" || job.spec()["podFailurePolicy"].is_object()
}

/// The first `podFailurePolicy` rule that matches a pod that was stopped, with its index.
fn failure_rule<'a>(job: &'a Stored, pod: &Pod) -> Option<(usize, &'a Value)> {
    let was_disrupted = pod.deletion.as_ref().is_some_and(|deletion| deletion.cause.disruption().is_some());
    job.spec()["podFailurePolicy"]["rules"].items().iter().enumerate().find(|(_, rule)| {
        let codes = &rule["onExitCodes"];
        let matches_code =
            codes.is_object() && codes["values"].items().contains(&json!(143)) == (codes["operator"] == "In");
        matches_code
            || (was_disrupted
                && rule["onPodConditions"].items().iter().any(|condition| condition["type"] == "DisruptionTarget"))
    })
}

/// When to try again after so many failures in a row.
fn retry_time(failures: u32, last_failure: Time) -> Option<Time> {
    let doublings = failures.checked_sub(1)?.min(10);
    Some(last_failure.plus_seconds((FIRST_BACKOFF_SECONDS << doublings).min(LONGEST_BACKOFF_SECONDS)))
}

/// The interim condition that ends a Job now, with its reason and message. Failures are looked for first.
fn verdict(
    spec: &Value,
    record: &JobRecord,
    is_overdue: bool,
    is_idle: bool,
) -> Option<(&'static str, &'static str, String)> {
    let failure = |reason, message: &str| Some((FAILING, reason, message.to_owned()));
    let (failed_indexes, completions) = (record.indexes.failed.len() as i64, spec["completions"].as_i64());
    if let Some(message) = &record.fatal {
        failure("PodFailurePolicy", message)
    } else if record.failed > spec["backoffLimit"].int() {
        failure("BackoffLimitExceeded", "Job has reached the specified backoff limit")
    } else if is_overdue {
        failure("DeadlineExceeded", "Job was active longer than specified deadline")
    } else if spec["maxFailedIndexes"].as_i64().is_some_and(|most| failed_indexes > most) {
        failure("MaxFailedIndexesExceeded", "Job has exceeded the specified maximal number of failed indexes")
    } else if failed_indexes > 0 && Some(failed_indexes + record.succeeded) >= completions {
        failure("FailedIndexes", "Job has failed indexes")
    } else if let Some(rule) = record.indexes.met_rule(&spec["successPolicy"]) {
        Some((SUCCEEDING, "SuccessPolicy", format!("Matched rules at index {rule}")))
    } else {
        let has_succeeded = is_idle && record.succeeded >= completions.unwrap_or(1);
        has_succeeded
            .then(|| (SUCCEEDING, "CompletionsReached", "Reached expected number of succeeded pods".to_owned()))
    }
}

impl Cluster {
    /// Counts a pod of a Job that has just succeeded or failed.
    pub(super) fn count_for_job(&mut self, job: &Stored, old: &Pod, new: Option<&Pod>) {
        let has_ended = |pod: &Pod| pod.is_finished() || (pod.is_terminating() && !waits_for_failure(job));
        let pod = new.unwrap_or(old);
        let was_dismissed = pod.deletion.as_ref().is_some_and(|deletion| deletion.cause == Cause::Surplus);
        if has_ended(old) || !new.is_none_or(has_ended) || was_dismissed || outcome(job).is_some() {
            return;
        }
        let mut job = job.clone();
        let rule = failure_rule(&job, pod).map(|(index, rule)| (index, rule["action"].text().to_owned()));
        let limit_per_index = job.spec()["backoffLimitPerIndex"].as_i64();
        let record = Rc::make_mut(job.job.get_or_insert_default());
        if pod.phase == Phase::Succeeded {
            record.succeeded += i64::from(index_of(pod).is_none_or(|index| record.indexes.completed.insert(index)));
            record.failures_in_a_row = 0;
        } else {
            let action = rule.as_ref().map_or("Count", |(_, action)| action);
            record.failed += i64::from(action != "Ignore");
            match index_of(pod).zip(limit_per_index) {
                Some(_) if action == "Ignore" => {}
                Some((index, limit)) => {
                    record.indexes.count_failure(index, if action == "FailIndex" { 0 } else { limit }, self.now)
                }
                None => {
                    (record.failures_in_a_row, record.last_failure) =
                        (record.failures_in_a_row.saturating_add(1), self.now)
                }
            }
            if let Some((index, _)) = rule.filter(|(_, action)| action == "FailJob") {
                record.fatal = Some(format!(
                    "Pod {}/{} failed, matching FailJob rule at index {index}",
                    pod.namespace(),
                    pod.name
                ));
            }
        }
        self.objects.insert(Rc::new(job));
    }

    pub(super) fn sync_job(&mut self, job: &Rc<Stored>) -> Option<Time> {
        if let Some((_, finished)) = outcome(job) {
            let expires = finished.plus_seconds(job.spec()["ttlSecondsAfterFinished"].as_i64()?);
            if expires <= self.now {
                self.delete_object(job.uid, Cascade::Foreground);
            }
            return Some(expires);
        }
        let (spec, now, record) = (job.spec(), self.now, job.job.clone().unwrap_or_default());
        self.claim_pods(job);
        let (active, ready, terminating) = {
            let pods = self.pods.tally(job.uid);
            (pods.active, pods.ready.staying, pods.stopping)
        };
        let is_suspended = spec["suspend"].flag();
        let mut conditions = Conditions::of(&job.status);
        // A suspended Job keeps its start time, and starts afresh when it is resumed.
        let is_resuming = !is_suspended && conditions.get("Suspended")["status"] == "True";
        let started = Time::from_timestamp(job.status["startTime"].text())
            .filter(|_| !is_resuming)
            .or((!is_suspended).then_some(now));
        let allowed = spec["activeDeadlineSeconds"].as_i64().filter(|_| !is_suspended);
        let deadline = started.zip(allowed).map(|(started, seconds)| started.plus_seconds(seconds));
        if is_suspended || !conditions.get("Suspended").is_null() {
            let (status, reason, event, message) = if is_suspended {
                ("True", "JobSuspended", "Suspended", "Job suspended")
            } else {
                ("False", "JobResumed", "Resumed", "Job resumed")
            };
            if conditions.set("Suspended", status, reason, &|| message.to_owned(), now).is_some() {
                self.report_on(job, event, message.into());
            }
        }
        let mut is_ending = conditions.get(FAILING).is_object() || conditions.get(SUCCEEDING).is_object();
        let is_overdue = deadline.is_some_and(|deadline| deadline <= now);
        if let Some((kind, reason, message)) = verdict(spec, &record, is_overdue, active == 0).filter(|_| !is_ending) {
            conditions.set(kind, "True", reason, &|| message.clone(), now);
            is_ending = true;
        }
        let mut retry = None;
        if is_ending {
            self.pods.active(job.uid).iter().for_each(|pod| self.dismiss(job, pod, Cause::JobStopped));
        } else if job.deletion.is_none() {
            retry = self.staff_job(job, &record, active, terminating);
        }
        let mut status = json!({
            "startTime": started.map(Time::timestamp), "active": active, "terminating": terminating,
            "ready": ready, "succeeded": record.succeeded, "failed": record.failed,
            "completedIndexes": Some(record.indexes.completed.to_string()).filter(|ranges| !ranges.is_empty()),
            "failedIndexes": spec.get("backoffLimitPerIndex").map(|_| record.indexes.failed.to_string()), "uncountedTerminatedPods": {},
        });
        if is_ending && active == 0 && terminating == 0 {
            self.finish_job(job, &mut conditions, &mut status);
        }
        status["conditions"] = conditions.into_value();
        self.set_status(job, status, &["ready", "terminating"]);
        retry.into_iter().chain(deadline).min()
    }

    /// Turns the interim condition into the final one, now that no pod is left running.
    fn finish_job(&mut self, job: &Stored, conditions: &mut Conditions, status: &mut Value) {
        let has_failed = conditions.get(FAILING).is_object();
        let interim = conditions.get(if has_failed { FAILING } else { SUCCEEDING }).clone();
        let (reason, message) = (interim["reason"].text(), interim["message"].text());
        conditions.set(
            if has_failed { "Failed" } else { "Complete" },
            "True",
            reason,
            &|| message.to_owned(),
            self.now,
        );
        if has_failed {
            let known = ["BackoffLimitExceeded", "DeadlineExceeded", "MaxFailedIndexesExceeded", "FailedIndexes"]
                .into_iter()
                .find(|known| *known == reason);
            self.report_on(job, known.unwrap_or("PodFailurePolicy"), message.into());
        } else {
            status["completionTime"] = self.now.timestamp().into();
            self.report_on(job, "Completed", "Job completed".into());
        }
        self.pods.forget_vacancies(job.uid);
        self.wake(job.uid);
    }

    /// Brings the active pods to the number wanted. Returns when to try again, if it is backing off.
    fn staff_job(&mut self, job: &Rc<Stored>, record: &JobRecord, running: i64, terminating: i64) -> Option<Time> {
        let spec = job.spec();
        let wanted = match spec["completions"].as_i64() {
            _ if spec["suspend"].flag() => 0,
            Some(completions) => (completions - record.succeeded).clamp(0, spec["parallelism"].int().max(0)),
            None if record.succeeded > 0 => running,
            None => spec["parallelism"].int(),
        };
        if running > wanted {
            let surplus = self.pods.active(job.uid).into_iter().skip(wanted.max(0) as usize);
            surplus.for_each(|pod| self.dismiss(job, &pod, Cause::Surplus));
        }
        let missing = (wanted - running - if waits_for_failure(job) { terminating } else { 0 }).min(BURST.max(running));
        if missing <= 0 {
            return None;
        }
        if let Some(retry) = retry_time(record.failures_in_a_row, record.last_failure).filter(|retry| *retry > self.now)
        {
            return Some(retry);
        }
        let outcome = self.create_job_pods(job, record, missing as usize);
        self.report_failed_create(job, &outcome);
        let retries = record.indexes.setbacks.values().filter_map(|(failures, last)| retry_time(*failures, *last));
        retries.filter(|retry| *retry > self.now).min()
    }

    fn create_job_pods(&mut self, job: &Rc<Stored>, record: &JobRecord, count: usize) -> Result<(), ApiError> {
        let maker = Maker::new(job);
        if job.spec()["completionMode"] != "Indexed" {
            let template = self.shared_template(job)?;
            return (0..count).try_for_each(|_| maker.make(self, template.clone(), None));
        }
        let taken: BTreeSet<_> = self.pods.active(job.uid).iter().filter_map(|pod| index_of(pod)).collect();
        self.work += taken.len() as u64 / 8;
        let (indexes, now) = (&record.indexes, self.now);
        let is_backing_off = |index: &u64| {
            indexes.setbacks.get(index).is_some_and(|(failures, last)| retry_time(*failures, *last) > Some(now))
        };
        let unsettled = indexes.unsettled(job.spec()["completions"].as_u64().unwrap_or(0));
        let pending = unsettled.filter(|index| !taken.contains(index)).take(count);
        let mut free = pending.filter(|index| !is_backing_off(index));
        free.try_for_each(|index| {
            let template = self.admit_template(job, job.template(), &|pod| {
                pod["metadata"]["generateName"] = format!("{}-{index}-", job.name).into();
                pod["metadata"]["labels"][INDEX] = index.to_string().into();
                pod["metadata"]["annotations"][INDEX] = index.to_string().into();
                pod["spec"]["hostname"] = format!("{}-{index}", job.name).into();
            })?;
            maker.make(self, template, None)
        })
    }
}
