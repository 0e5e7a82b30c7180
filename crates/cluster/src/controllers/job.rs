//! The Job controller: run pods, so many at a time, until enough have succeeded or too many have failed.

use std::collections::BTreeSet;
use std::rc::Rc;

use schedlab_api::{ApiError, Object, Time, Value, json};

use super::conditions::Conditions;
use super::ownership::Maker;
use super::replica_set::BURST;
use crate::objects::Stored;
use crate::pod::Cause;
use crate::{Cascade, Cluster, Phase, Pod};

const INDEX: &str = "batch.kubernetes.io/job-completion-index";
const FIRST_BACKOFF_SECONDS: i64 = 10;
const LONGEST_BACKOFF_SECONDS: i64 = 600;

/// A Job's pods' outcomes. They are counted as they happen, since the pods may be gone before the next sync.
#[derive(Clone, Debug, Default)]
pub(crate) struct JobRecord {
    succeeded: i64,
    failed: i64,
    completed_indexes: BTreeSet<u64>,
    failures_in_a_row: u32,
    last_failure: Time,
    /// The message of a `podFailurePolicy` rule that ended the Job.
    fatal: Option<String>,
}

fn index_of(pod: &Pod) -> Option<u64> {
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

/// Indexes as `0-2,5`.
fn ranges(indexes: &BTreeSet<u64>) -> String {
    let indexes: Vec<_> = indexes.iter().copied().collect();
    let runs = indexes.chunk_by(|one, next| one + 1 == *next).map(|run| match run {
        [first, _, .., last] => format!("{first}-{last}"),
        short => short.iter().map(u64::to_string).collect::<Vec<_>>().join(","),
    });
    runs.collect::<Vec<_>>().join(",")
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
        let record = Rc::make_mut(job.job.get_or_insert_default());
        if pod.phase == Phase::Succeeded {
            record.succeeded += i64::from(index_of(pod).is_none_or(|index| record.completed_indexes.insert(index)));
            record.failures_in_a_row = 0;
        } else {
            record.failed += i64::from(rule.as_ref().is_none_or(|(_, action)| action != "Ignore"));
            (record.failures_in_a_row, record.last_failure) = (record.failures_in_a_row.saturating_add(1), self.now);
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
        let pods = self.claim_pods(job, &|_| true);
        let active: Vec<_> = pods.iter().filter(|pod| pod.is_active()).cloned().collect();
        let terminating = pods.iter().filter(|pod| pod.is_terminating() && !pod.is_finished()).count() as i64;
        let is_suspended = spec["suspend"].flag();
        let started = (!is_suspended).then(|| Time::from_timestamp(job.status["startTime"].text()).unwrap_or(now));
        let deadline =
            started.zip(spec["activeDeadlineSeconds"].as_i64()).map(|(started, seconds)| started.plus_seconds(seconds));
        let mut conditions = Conditions::of(&job.status);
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
        let has_succeeded =
            spec["completions"].as_i64().map_or(record.succeeded > 0, |wanted| record.succeeded >= wanted)
                && active.is_empty();
        let verdict = match &record.fatal {
            _ if conditions.get("FailureTarget").is_object() => None,
            Some(message) => Some(("FailureTarget", "PodFailurePolicy", message.as_str())),
            None if record.failed > spec["backoffLimit"].int() => {
                Some(("FailureTarget", "BackoffLimitExceeded", "Job has reached the specified backoff limit"))
            }
            None if deadline.is_some_and(|deadline| deadline <= now) => {
                Some(("FailureTarget", "DeadlineExceeded", "Job was active longer than specified deadline"))
            }
            None => has_succeeded.then_some((
                "SuccessCriteriaMet",
                "CompletionsReached",
                "Reached expected number of succeeded pods",
            )),
        };
        if let Some((kind, reason, message)) = verdict {
            conditions.set(kind, "True", reason, &|| message.to_owned(), now);
        }
        let is_ending = verdict.is_some() || conditions.get("FailureTarget").is_object();
        let mut retry = None;
        if is_ending {
            active.iter().for_each(|pod| self.dismiss(job, pod, Cause::JobStopped));
        } else if job.deletion.is_none() {
            retry = self.staff_job(job, &record, &active, terminating);
        }
        let mut status = json!({
            "startTime": started.map(Time::timestamp), "active": active.len(), "terminating": terminating,
            "ready": active.iter().filter(|pod| pod.ready).count(), "succeeded": record.succeeded, "failed": record.failed,
            "completedIndexes": Some(ranges(&record.completed_indexes)).filter(|ranges| !ranges.is_empty()), "uncountedTerminatedPods": {},
        });
        if is_ending && active.is_empty() && terminating == 0 {
            self.finish_job(job, &mut conditions, &mut status);
        }
        status["conditions"] = conditions.into_value();
        self.set_status(job, status, &["ready", "terminating"]);
        retry.into_iter().chain(deadline).min()
    }

    /// Turns the interim condition into the final one, now that no pod is left running.
    fn finish_job(&mut self, job: &Stored, conditions: &mut Conditions, status: &mut Value) {
        let has_failed = conditions.get("FailureTarget").is_object();
        let interim = conditions.get(if has_failed { "FailureTarget" } else { "SuccessCriteriaMet" }).clone();
        let (reason, message) = (interim["reason"].text(), interim["message"].text());
        conditions.set(
            if has_failed { "Failed" } else { "Complete" },
            "True",
            reason,
            &|| message.to_owned(),
            self.now,
        );
        if has_failed {
            let known = ["BackoffLimitExceeded", "DeadlineExceeded"].into_iter().find(|known| *known == reason);
            self.report_on(job, known.unwrap_or("PodFailurePolicy"), message.into());
        } else {
            status["completionTime"] = self.now.timestamp().into();
            self.report_on(job, "Completed", "Job completed".into());
        }
        self.pods.forget_vacancies(job.uid);
        self.wake(job.uid);
    }

    /// Brings the active pods to the number wanted. Returns when to try again, if it is backing off.
    fn staff_job(
        &mut self,
        job: &Rc<Stored>,
        record: &JobRecord,
        active: &[Rc<Pod>],
        terminating: i64,
    ) -> Option<Time> {
        let (spec, running) = (job.spec(), active.len() as i64);
        let wanted = match spec["completions"].as_i64() {
            _ if spec["suspend"].flag() => 0,
            Some(completions) => (completions - record.succeeded).clamp(0, spec["parallelism"].int().max(0)),
            None if record.succeeded > 0 => running,
            None => spec["parallelism"].int(),
        };
        for pod in active.iter().skip(wanted.max(0) as usize) {
            self.dismiss(job, pod, Cause::Surplus);
        }
        let missing = (wanted - running - if waits_for_failure(job) { terminating } else { 0 }).min(BURST.max(running));
        if missing <= 0 {
            return None;
        }
        if let Some(doublings) = record.failures_in_a_row.checked_sub(1) {
            let retry = record
                .last_failure
                .plus_seconds((FIRST_BACKOFF_SECONDS << doublings.min(10)).min(LONGEST_BACKOFF_SECONDS));
            if retry > self.now {
                return Some(retry);
            }
        }
        let outcome = self.create_job_pods(job, record, active, missing as usize);
        self.report_failed_create(job, &outcome);
        None
    }

    fn create_job_pods(
        &mut self,
        job: &Rc<Stored>,
        record: &JobRecord,
        active: &[Rc<Pod>],
        count: usize,
    ) -> Result<(), ApiError> {
        let maker = Maker::new(job);
        if job.spec()["completionMode"] != "Indexed" {
            let template = self.shared_template(job)?;
            return (0..count).try_for_each(|_| maker.make(self, template.clone(), None, &|_| true));
        }
        self.work += record.completed_indexes.len() as u64 / 8;
        let taken: BTreeSet<_> = active.iter().filter_map(|pod| index_of(pod)).collect();
        let mut free =
            (0..).filter(|index| !taken.contains(index) && !record.completed_indexes.contains(index)).take(count);
        free.try_for_each(|index| {
            let template = self.admit_template(job, job.template(), &|pod| {
                pod["metadata"]["generateName"] = format!("{}-{index}-", job.name).into();
                pod["metadata"]["labels"][INDEX] = index.to_string().into();
                pod["metadata"]["annotations"][INDEX] = index.to_string().into();
                pod["spec"]["hostname"] = format!("{}-{index}", job.name).into();
            })?;
            maker.make(self, template, None, &|gone| index_of(gone) == Some(index))
        })
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_runs_of_three_or_more_indexes_become_ranges() {
        assert_eq!(super::ranges(&[0, 1, 2, 4, 5, 7].into()), "0-2,4,5,7");
    }
}
