//! One pass over a Job: count the pods that have ended, decide whether the Job is over, and write its status.

use std::rc::Rc;

use schedlab_api::compact::BTreeMap;
use schedlab_api::release::changes::control_plane::RESUMED_JOB_STATUS_IS_REFUSED;
use schedlab_api::{Gate, Time};

use super::backoff::{Backoff, IndexFailures};
use super::failure_policy::Action;
use super::spec::JobSpec;
use super::status::{JobStatus, Outcome};
use super::tracking::{self, Ended, Fate, is_tracked};
use super::{BATCH_SECONDS, Record, SOURCE, restarts};
use crate::agenda::Uid;
use crate::controllers::pod_control::PodControl;
use crate::object::Stored;
use crate::pod::Cause;
use crate::store::Store;
use crate::typed::whole_second;

/// How a Job ends, with the reason and the message of its conditions.
type Decision = (Outcome, &'static str, String);

pub(super) struct JobSync<'a> {
    pub job: &'a Rc<Stored>,
    pub spec: &'a JobSpec,
    pub record: &'a mut Record,
    pub pods: &'a mut PodControl,
    pub store: &'a mut Store,
    /// The status to write. It has the successes in `ended` from the start, and the failures only at the end.
    pub status: JobStatus,
    pub ended: Vec<Ended>,
    pub backoff: Backoff,
}

impl<'a> JobSync<'a> {
    pub fn new(
        job: &'a Rc<Stored>,
        spec: &'a JobSpec,
        record: &'a mut Record,
        pods: &'a mut PodControl,
        store: &'a mut Store,
    ) -> Self {
        store.charge(record.ended.len() / 2);
        let ended = record.ended.iter().filter_map(|uid| Ended::of(store.pods().get(*uid)?, spec, store));
        let ended: Vec<_> = ended.collect();
        let (status, backoff) = (job.status().cloned().unwrap_or_default(), record.backoff.after(&ended));
        Self { job, spec, record, pods, store, status, ended, backoff }
    }

    /// Returns when the Job needs another pass, even if nothing changes.
    pub fn run(mut self) -> Option<Time> {
        let now = self.store.now;
        if !self.spec.is_suspended {
            self.status.start_time.get_or_insert(whole_second(now));
        }
        self.count_successes();
        self.count_failed_indexes();
        if let Some(decision) = self.status.decision().is_none().then(|| self.early_decision()).flatten() {
            self.decide(decision);
        }
        let is_deleted = self.job.deletion.is_some();
        let mut held = if is_deleted { BTreeMap::new() } else { self.last_failure_of_each_index() };
        let mut backoff_end = None;
        if self.status.decision().is_none() {
            if !is_deleted {
                backoff_end = self.adjust_replicas(&held);
            }
            if self.has_reached_completions() {
                let message = "Reached expected number of succeeded pods".to_owned();
                self.decide((Outcome::Complete, "CompletionsReached", message));
            } else if !is_deleted {
                self.note_suspension();
            }
        }
        let retry = backoff_end.map(|end| end.max(now.plus_seconds(BATCH_SECONDS)));
        // One release refuses the new start time of a resumed Job. Its status stands still, and its first deadline holds.
        let first_start = super::start_time(self.job).filter(|first| Some(*first) != self.status.start_time);
        let is_refused = first_start.is_some() && self.store.release.has(RESUMED_JOB_STATUS_IS_REFUSED);
        if is_refused {
            self.status.start_time = first_start;
        }
        let next =
            retry.into_iter().chain(self.deadline()).chain(self.restart_limit()).filter(|next| *next > now).min();
        // While upstream backs off, it reports no active pod. The API server refuses a status with more ready pods
        // than active ones, so then nothing is counted, and the failed pods stay, until the back-off ends.
        if is_refused || (backoff_end.is_some() && self.store.pods().tally(self.job.uid).ready.staying > 0) {
            return next;
        }
        self.record.backoff = self.backoff;
        if self.status.decision().is_some() {
            held.clear();
        }
        self.count_failures_and_release(&held);
        self.stop_if_decided();
        let pods = self.store.pods().tally(self.job.uid);
        self.status.active = if backoff_end.is_some() { 0 } else { pods.active };
        (self.status.ready, self.status.terminating) = (pods.ready.staying, pods.stopping);
        let next = next.filter(|_| self.status.decision().is_none());
        self.store.set_status(self.job, self.status);
        next
    }

    fn count_successes(&mut self) {
        let succeeded = self.ended.iter().filter(|each| each.fate == Fate::Succeeded);
        if self.spec.is_indexed {
            let completed = &mut self.status.completed_indexes;
            completed.truncate(self.spec.index_count());
            succeeded.filter_map(|each| each.index).for_each(|index| completed.insert(index));
            self.status.succeeded = completed.count();
        } else {
            self.status.succeeded += succeeded.count() as i64;
        }
    }

    fn count_failed_indexes(&mut self) {
        let Some(limit) = self.spec.backoff_limit_per_index else { return };
        let is_final = |each: &&Ended| {
            each.failure() == Some(Action::FailIndex)
                || (each.is_counted_failure() && i64::from(IndexFailures::before(&each.pod).counted) >= limit)
        };
        let failed = self.status.failed_indexes.get_or_insert_default();
        failed.truncate(self.spec.index_count());
        self.ended.iter().filter(is_final).filter_map(|each| each.index).for_each(|index| failed.insert(index));
    }

    fn deadline(&self) -> Option<Time> {
        let seconds = self.spec.active_deadline_seconds.filter(|_| !self.spec.is_suspended)?;
        Some(self.status.start_time?.plus_seconds(seconds))
    }

    fn restart_limit(&self) -> Option<Time> {
        restarts::limit_reached(&self.record.restarting, self.spec.backoff_limit, self.store)
    }

    /// What ends the Job before it has all of its completions. Failures are looked for first.
    fn early_decision(&self) -> Option<Decision> {
        let (spec, status) = (self.spec, &self.status);
        let failure = |reason, message: &str| Some((Outcome::Failed, reason, message.to_owned()));
        let failed = status.failed + self.ended.iter().filter(|each| each.is_counted_failure()).count() as i64;
        let failed_indexes = status.failed_indexes.as_ref().map_or(0, |indexes| indexes.count());
        if let Some(fatal) = self.ended.iter().find(|each| each.failure() == Some(Action::FailJob)) {
            failure("PodFailurePolicy", &spec.failure_policy.judge(&fatal.pod, self.store).1)
        } else if failed > spec.backoff_limit || self.restart_limit() == Some(self.store.now) {
            failure("BackoffLimitExceeded", "Job has reached the specified backoff limit")
        } else if self.deadline().is_some_and(|deadline| deadline <= self.store.now) {
            failure("DeadlineExceeded", "Job was active longer than specified deadline")
        } else if spec.max_failed_indexes.is_some_and(|most| failed_indexes > most) {
            failure("MaxFailedIndexesExceeded", "Job has exceeded the specified maximal number of failed indexes")
        } else if failed_indexes > 0 && Some(failed_indexes + status.succeeded) >= spec.completions {
            failure("FailedIndexes", "Job has failed indexes")
        } else {
            let rule = spec.success_rules.iter().position(|rule| rule.is_met(&status.completed_indexes))?;
            Some((Outcome::Complete, "SuccessPolicy", format!("Matched rules at index {rule}")))
        }
    }

    fn has_reached_completions(&self) -> bool {
        self.status.succeeded >= self.spec.completions.unwrap_or(1) && self.store.pods().tally(self.job.uid).active == 0
    }

    fn decide(&mut self, (outcome, reason, message): Decision) {
        self.status.conditions.set((outcome.interim_condition(), "True", reason), &|| message.clone(), self.store.now);
    }

    fn is_resuming(&self) -> bool {
        !self.spec.is_suspended && self.status.conditions.get("Suspended").is_some_and(|it| it.status == "True")
    }

    fn note_suspension(&mut self) {
        let (status, reason, event, message) = if self.spec.is_suspended {
            ("True", "JobSuspended", "Suspended", "Job suspended")
        } else if self.is_resuming() {
            self.status.start_time = Some(whole_second(self.store.now));
            ("False", "JobResumed", "Resumed", "Job resumed")
        } else {
            return;
        };
        if self.status.conditions.set(("Suspended", status, reason), &|| message.to_owned(), self.store.now).is_some() {
            self.store.report((&**self.job).into(), SOURCE, event, message.into());
            if self.spec.is_suspended && self.store.release.is_on(Gate::MutableSchedulingDirectivesForSuspendedJobs) {
                self.status.start_time = None;
            }
        }
    }

    /// With `backoffLimitPerIndex`: for each index that waits for a new pod, the position in `ended` of its last one.
    /// That pod keeps the finalizer, since it alone knows how often the index has failed.
    fn last_failure_of_each_index(&self) -> BTreeMap<u64, usize> {
        let Some(failed) = &self.status.failed_indexes else { return BTreeMap::new() };
        let failures = self.ended.iter().enumerate().filter(|(_, each)| each.failure().is_some());
        let active = &self.record.holders.active.indexes;
        let is_waiting =
            |index: &u64| ![failed, active, &self.status.completed_indexes].iter().any(|set| set.contains(*index));
        // Pods come oldest first, so a later one takes the place of an earlier one.
        let mut last = BTreeMap::new();
        last.extend(failures.filter_map(|(position, each)| Some((each.index.filter(is_waiting)?, position))));
        last
    }

    /// Counts the failed pods, and takes the finalizer off every pod that the status now accounts for.
    fn count_failures_and_release(&mut self, held: &BTreeMap<u64, usize>) {
        let outcome = self.status.decision().map(|(outcome, _)| outcome);
        let is_over = outcome.is_some() || self.job.deletion.is_some();
        let mut released = self.record.ended.clone();
        let mut cut_short = Vec::new();
        for (position, each) in self.ended.iter().enumerate() {
            let is_held = each.index.is_some_and(|index| held.get(&index) == Some(&position));
            match each.fate {
                Fate::Undecided if is_over => cut_short.push(each.pod.clone()),
                Fate::Undecided => _ = released.remove(&each.pod.uid),
                _ if is_held => _ = released.remove(&each.pod.uid),
                _ => self.status.failed += i64::from(each.is_counted_failure()),
            }
        }
        if is_over {
            cut_short.extend(self.store.pods().active(self.job.uid).into_iter().filter(|pod| is_tracked(pod)));
        }
        // A failing Job counts the pods that it cuts short as failed. A succeeding one does not count them.
        if outcome == Some(Outcome::Failed) {
            let counted = cut_short.iter().filter(|pod| self.spec.counts(pod));
            let counted = counted.filter(|pod| self.spec.failure_policy.judge(pod, self.store).0 != Action::Ignore);
            self.status.failed += counted.count() as i64;
        }
        let cut_short: Vec<Uid> = cut_short.iter().map(|pod| pod.uid).collect();
        tracking::release(released.into_iter().chain(cut_short), self.store);
    }

    /// Deletes the pods of a Job whose outcome is decided, and finishes the Job when the last has stopped.
    fn stop_if_decided(&mut self) {
        let Some((outcome, interim)) = self.status.decision() else { return };
        let (reason, message) = (interim.reason, interim.message.clone());
        for pod in self.store.pods().active(self.job.uid) {
            self.pods.delete(self.job, &pod, Cause::JobStopped, self.store);
        }
        if self.store.pods().tally(self.job.uid).stopping > 0 {
            return;
        }
        self.status.conditions.set((outcome.condition(), "True", reason), &|| message.to_string(), self.store.now);
        self.pods.forget_vacancies(self.job);
        self.pods.note_outcome(self.job, Ok(()), self.store);
        let job = &**self.job;
        if outcome == Outcome::Failed {
            return self.store.warn(job.into(), SOURCE, reason, (*message).into());
        }
        if self.spec.completions.is_some_and(|completions| self.status.succeeded > completions) {
            let message = "Too many succeeded pods running after completion count reached";
            self.store.warn(job.into(), SOURCE, "TooManySucceededPods", message.into());
        }
        self.store.report(job.into(), SOURCE, "Completed", "Job completed".into());
    }
}
