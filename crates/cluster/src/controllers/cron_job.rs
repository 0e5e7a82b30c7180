//! The CronJob controller: a Job for the latest scheduled time that has not had one.
//!
//! Upstream: `pkg/controller/cronjob/cronjob_controllerv2.go`.

use std::iter::successors;
use std::rc::Rc;

use schedlab_api::compact::Sort;
use schedlab_api::cron::Schedule;
use schedlab_api::{ApiError, Kind, Object, Time, Value, json};

use super::job::{Outcome, outcome, start_time};
use super::missing::MissingPods;
use super::retries::{Delays, Retries};
use super::{Controller, WatchedPods};
use crate::admission::is_namespace_terminating;
use crate::agenda::{Key, Uid, WorkQueue};
use crate::names::uid_text;
use crate::object::Stored;
use crate::store::{Change, Store};
use crate::typed::{Fields, Spec, Status, without_zeros};
use crate::{Cascade, WriteOptions, server};

const SOURCE: &str = "cronjob-controller";
/// Minutes from 1970 to the start of a scenario. Jobs are named by their scheduled minute.
const EPOCH_MINUTES: i64 = 28_928_160;
/// More missed times than this get a warning.
const MANY_MISSED: i64 = 100;
/// On an imported CronJob: how far the clock of its cluster was ahead of the simulated one.
const CLOCK_LEAD: &str = "schedlab/clock-lead-seconds";
/// More than the years that a timestamp can have.
const LONGEST_LEAD: i64 = 1 << 39;

/// A schedule, and the clock by which it is read.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Timetable {
    schedule: Schedule,
    lead_seconds: i64,
}

impl Timetable {
    fn next_after(&self, time: Time) -> Option<Time> {
        Some(self.schedule.next_after(time.plus_seconds(self.lead_seconds))?.plus_seconds(-self.lead_seconds))
    }
}

fn clock_lead(cron_job: &Value) -> i64 {
    cron_job.annotation(CLOCK_LEAD).and_then(|text| text.parse().ok()).unwrap_or(0).clamp(-LONGEST_LEAD, LONGEST_LEAD)
}

/// Has a CronJob from a dump go on by the dump's clock.
pub(crate) fn set_clock_lead(cron_job: &mut Value, seconds: i64) {
    cron_job["metadata"]["annotations"][CLOCK_LEAD] = (clock_lead(cron_job) + seconds).to_string().into();
}

/// Gives an imported CronJob its status. It makes up for no earlier time, unless it was kept from starting then.
pub(crate) fn resume(cron_job: &Rc<Stored>, past: &Value, store: &mut Store) {
    let time = |field: &str| Time::from_timestamp(past[field].text()).map(|time| time.min(store.now));
    let unfinished = store.objects().owned_by(cron_job.uid).filter(|job| outcome(job).is_none());
    let reference = |job: &Rc<Stored>| JobReference {
        uid: job.uid,
        namespace: job.namespace.clone(),
        name: job.name.clone(),
        version: job.version,
    };
    let (spec, active): (Rc<CronJobSpec>, Vec<_>) = (cron_job.spec(), unfinished.map(reference).collect());
    let was_kept = spec.is_suspended || (spec.concurrency_policy == ConcurrencyPolicy::Forbid && !active.is_empty());
    let last = time("lastScheduleTime");
    let missed = spec.schedule.and_then(|it| latest_missed(&it, last.unwrap_or(cron_job.created), store.now));
    let last_schedule_time = missed.filter(|_| !was_kept).map(|(time, _)| time).or(last);
    let status = CronJobStatus { active, last_schedule_time, last_successful_time: time("lastSuccessfulTime") };
    store.set_status(cron_job, status);
}

#[derive(Clone, Copy, PartialEq)]
enum ConcurrencyPolicy {
    Allow,
    Forbid,
    Replace,
}

struct CronJobSpec {
    schedule: Option<Timetable>,
    is_suspended: bool,
    starting_deadline_seconds: Option<i64>,
    concurrency_policy: ConcurrencyPolicy,
    history_limits: [(Outcome, usize); 2],
    job_template: Value,
}

impl Spec for CronJobSpec {
    fn read(cron_job: Fields) -> Self {
        let spec = cron_job.get("spec");
        Self {
            schedule: Schedule::parse(spec.get("schedule").text())
                .ok()
                .map(|schedule| Timetable { schedule, lead_seconds: clock_lead(cron_job.json()) }),
            is_suspended: spec.get("suspend").flag(),
            starting_deadline_seconds: spec.get("startingDeadlineSeconds").optional_int(),
            concurrency_policy: match spec.get("concurrencyPolicy").text() {
                "Forbid" => ConcurrencyPolicy::Forbid,
                "Replace" => ConcurrencyPolicy::Replace,
                _ => ConcurrencyPolicy::Allow,
            },
            history_limits: [
                (Outcome::Complete, spec.get("successfulJobsHistoryLimit").int() as usize),
                (Outcome::Failed, spec.get("failedJobsHistoryLimit").int() as usize),
            ],
            job_template: spec.get("jobTemplate").json().clone(),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
struct JobReference {
    uid: Uid,
    namespace: Rc<str>,
    name: Rc<str>,
    version: u64,
}

#[derive(Clone, Debug, Default, PartialEq)]
struct CronJobStatus {
    /// The unfinished Jobs that the controller started. One that was started by hand is not among them.
    active: Vec<JobReference>,
    last_schedule_time: Option<Time>,
    last_successful_time: Option<Time>,
}

impl Status for CronJobStatus {
    fn to_value(&self) -> Value {
        let reference = |job: &JobReference| {
            json!({
                "apiVersion": "batch/v1", "kind": "Job", "namespace": *job.namespace, "name": *job.name,
                "uid": uid_text(job.uid), "resourceVersion": job.version.to_string(),
            })
        };
        let status = json!({
            "active": self.active.iter().map(reference).collect::<Value>(),
            "lastScheduleTime": self.last_schedule_time.map(Time::timestamp),
            "lastSuccessfulTime": self.last_successful_time.map(Time::timestamp),
        });
        without_zeros(status, &[])
    }
}

/// The latest scheduled time in `after..=now`, and about how many there were.
///
/// As upstream does, it takes the first interval to be the usual one, and searches only the last two such intervals.
fn latest_missed(schedule: &Timetable, after: Time, now: Time) -> Option<(Time, i64)> {
    let next = |time: &Time| schedule.next_after(*time).filter(|next| *next <= now);
    let first = next(&after)?;
    let Some(second) = next(&first) else { return Some((first, 1)) };
    let interval = second.0 - first.0;
    let count = (now.0 - first.0) / interval + 1;
    Some((successors(next(&Time(first.0 + (count - 2) * interval)), next).last()?, count))
}

/// The time from which scheduled times count as missed.
fn last_start(cron_job: &Stored) -> Time {
    cron_job.status::<CronJobStatus>().and_then(|status| status.last_schedule_time).unwrap_or(cron_job.created)
}

/// The latest scheduled time that has passed without a Job.
pub(crate) fn missed_start(cron_job: &Stored, now: Time) -> Option<Time> {
    Some(latest_missed(&cron_job.spec::<CronJobSpec>().schedule?, last_start(cron_job), now)?.0)
}

/// The first scheduled time that is still to come. An `@every` schedule counts from its last start.
pub(crate) fn next_start(cron_job: &Stored, now: Time) -> Option<Time> {
    let (schedule, last) = (cron_job.spec::<CronJobSpec>().schedule?, last_start(cron_job));
    let latest = latest_missed(&schedule, last, now).map_or(last, |(latest, _)| latest);
    schedule.next_after(latest).filter(|next| *next > now).or_else(|| schedule.next_after(now))
}

#[derive(Clone)]
pub(super) struct CronJobController {
    retries: Retries,
}

impl Default for CronJobController {
    fn default() -> Self {
        Self { retries: Retries::new(Delays::USUAL) }
    }
}

impl Controller for CronJobController {
    fn watched_pods(&self) -> WatchedPods {
        WatchedPods::None
    }

    fn object_changed(&mut self, change: &Change<Stored>, store: &Store, queue: &mut WorkQueue) {
        if change.subject().sways_admission || change.new.is_none() {
            self.retries.arm(store.now, queue);
        }
        if change.is_of(&Kind::JOB) && change.alters(|job| (job.owner_uid(), outcome(job))) {
            let owners = change.sides().filter_map(|job| job.owner.as_ref());
            owners.filter(|owner| owner.is(&Kind::CRON_JOB)).for_each(|owner| queue.add(owner.uid));
        }
        if !change.is_of(&Kind::CRON_JOB) || change.is_status_only() {
            return;
        }
        let cron_job = change.subject();
        if change.new.is_none() {
            self.retries.forget(cron_job.uid);
            queue.set_timer(cron_job.uid, None);
        } else if change.old.is_some() && change.alters(|cron_job| cron_job.spec::<CronJobSpec>().schedule) {
            // A new schedule does not at once make up for the times that it would have had.
            next_start(cron_job, store.now).into_iter().for_each(|next| queue.no_later_than(cron_job.uid, next));
        } else {
            queue.add(cron_job.uid);
        }
    }

    fn reconcile(&mut self, uid: Key, store: &mut Store, queue: &mut WorkQueue) {
        let Some(cron_job) = store.objects().get(uid).filter(|object| object.is(&Kind::CRON_JOB)).cloned() else {
            return;
        };
        let (spec, status) = (cron_job.spec::<CronJobSpec>(), cron_job.status().cloned().unwrap_or_default());
        let mut sync = CronJobSync { cron_job: &cron_job, spec: &spec, status, store };
        sync.review_jobs();
        let is_running = !spec.is_suspended && cron_job.deletion.is_none();
        match if is_running { sync.start_due_job() } else { Ok(()) } {
            Err(error) if !is_namespace_terminating(&error) => {
                sync.warn("FailedCreate", format!("Error creating job: {}", error.message));
                self.retries.refused(uid, &error.message, sync.store.now);
            }
            _ => self.retries.forget(uid),
        }
        sync.store.set_status(&cron_job, sync.status);
        let current = store.objects().get(uid).filter(|_| is_running);
        queue.set_timer(uid, current.and_then(|cron_job| next_start(cron_job, store.now)));
    }

    fn missing_pods(&self, store: &Store) -> Vec<MissingPods> {
        MissingPods::of(&self.retries, store)
    }
}

/// One pass over a CronJob.
struct CronJobSync<'a> {
    cron_job: &'a Stored,
    spec: &'a CronJobSpec,
    status: CronJobStatus,
    store: &'a mut Store,
}

impl CronJobSync<'_> {
    fn report(&mut self, reason: &'static str, message: String) {
        self.store.report(self.cron_job.into(), SOURCE, reason, message.into());
    }

    fn warn(&mut self, reason: &'static str, message: String) {
        self.store.warn(self.cron_job.into(), SOURCE, reason, message.into());
    }

    /// Deletes the finished Jobs beyond the history limits, and brings the list of active ones up to date.
    fn review_jobs(&mut self) {
        let mut jobs: Vec<_> = self.store.objects().owned_by(self.cron_job.uid).cloned().collect();
        self.store.charge(3 + jobs.len() / 4);
        jobs.order_by_cached_key(|job| (start_time(job).is_none(), start_time(job), job.name.clone()));
        for (kept, limit) in self.spec.history_limits {
            let alike: Vec<_> = jobs.iter().filter(|job| outcome(job).is_some_and(|(how, _)| how == kept)).collect();
            alike[..alike.len().saturating_sub(limit)].iter().for_each(|job| self.delete_job(job.uid));
        }
        for job in &jobs {
            let position = self.status.active.iter().position(|active| active.uid == job.uid);
            match (outcome(job), position) {
                (None, None) => {
                    let message = format!("Saw a job that the controller did not create or forgot: {}", job.name);
                    self.warn("UnexpectedJob", message);
                }
                (Some((how, _)), Some(position)) => {
                    self.status.active.remove(position);
                    let message = format!("Saw completed job: {}, condition: {}", job.name, how.condition());
                    self.report("SawCompletedJob", message);
                }
                (None, Some(_)) | (Some(_), None) => {}
            }
            if let Some((Outcome::Complete, at)) = outcome(job) {
                self.status.last_successful_time = self.status.last_successful_time.max(Some(at));
            }
        }
        for job in std::mem::take(&mut self.status.active) {
            match self.store.objects().get(job.uid) {
                Some(_) => self.status.active.push(job),
                None => self.report("MissingJob", format!("Active job went missing: {}", job.name)),
            }
        }
    }

    fn delete_job(&mut self, uid: Uid) {
        self.status.active.retain(|active| active.uid != uid);
        if let Some(job) = self.store.objects().get(uid).filter(|job| job.deletion.is_none()) {
            self.report("SuccessfulDelete", format!("Deleted job {}", job.name));
            server::delete_object(self.store, uid, Cascade::Background);
        }
    }

    fn start_due_job(&mut self) -> Result<(), ApiError> {
        let now = self.store.now;
        let too_old = self.spec.starting_deadline_seconds.map(|seconds| now.plus_seconds(seconds.saturating_neg()));
        let after = too_old.into_iter().fold(last_start(self.cron_job), Time::max);
        let Some((due, missed)) = self.spec.schedule.and_then(|schedule| latest_missed(&schedule, after, now)) else {
            return Ok(());
        };
        if missed > MANY_MISSED {
            let message =
                "too many missed start times. Set or decrease .spec.startingDeadlineSeconds or check clock skew";
            self.warn("TooManyMissedTimes", message.to_owned());
        }
        let minute = due.plus_seconds(clock_lead(self.cron_job.body())).0.div_euclid(60_000);
        let name = format!("{}-{}", self.cron_job.name, EPOCH_MINUTES + minute);
        if self.status.active.iter().any(|active| *active.name == name) {
            return Ok(());
        }
        match self.spec.concurrency_policy {
            ConcurrencyPolicy::Forbid if !self.status.active.is_empty() => {
                let message = "Not starting job because prior execution is running and concurrency policy is Forbid";
                self.report("JobAlreadyActive", message.to_owned());
                return Ok(());
            }
            ConcurrencyPolicy::Replace => self.status.active.clone().iter().for_each(|job| self.delete_job(job.uid)),
            ConcurrencyPolicy::Allow | ConcurrencyPolicy::Forbid => {}
        }
        // A schedule that fires twice in a minute finds the first Job under the name, and makes do with it.
        let namespace = &self.cron_job.namespace;
        if self.store.objects().named(&Kind::JOB, namespace, &name).is_none() {
            self.create_job(&name, due)?;
        }
        let job = self.store.objects().named(&Kind::JOB, namespace, &name);
        if let Some(job) = job.filter(|job| job.owner_uid() == self.cron_job.uid) {
            let Stored { uid, version, .. } = **job;
            let reference = JobReference { uid, namespace: namespace.clone(), name: job.name.clone(), version };
            self.status.active.extend(outcome(job).is_none().then_some(reference));
            self.status.last_schedule_time = Some(due);
        }
        Ok(())
    }

    fn create_job(&mut self, name: &str, due: Time) -> Result<(), ApiError> {
        let template = &self.spec.job_template;
        let mut metadata = json!({"name": name, "namespace": *self.cron_job.namespace});
        for field in ["labels", "annotations"] {
            template["metadata"].get(field).into_iter().for_each(|map| metadata[field] = map.clone());
        }
        metadata["annotations"]["batch.kubernetes.io/cronjob-scheduled-timestamp"] = due.timestamp().into();
        self.cron_job.as_owner().write_into(&mut metadata);
        let job = json!({"apiVersion": "batch/v1", "kind": "Job", "metadata": metadata, "spec": template["spec"]});
        server::create(self.store, &Kind::JOB, job, WriteOptions::default())?;
        self.report("SuccessfulCreate", format!("Created job {name}"));
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_latest_of_the_missed_times_is_due() {
        for (schedule, after, now, expected) in [
            ("* * * * *", 0, 59, None),
            ("* * * * *", 0, 60, Some((60, 1))),
            ("*/5 * * * *", 0, 86_500, Some((86_400, 288))),
            ("@every 90s", 7, 400, Some((367, 4))),
        ] {
            let schedule = Timetable { schedule: Schedule::parse(schedule).unwrap(), lead_seconds: 0 };
            let latest = latest_missed(&schedule, Time(after * 1000), Time(now * 1000));
            assert_eq!(latest.map(|(time, count)| (time.0 / 1000, count)), expected, "{schedule:?}");
        }
    }
}
