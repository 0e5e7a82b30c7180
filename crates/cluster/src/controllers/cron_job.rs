//! The CronJob controller: a Job for the latest scheduled time that has not had one.

use std::rc::Rc;

use schedlab_api::cron::Schedule;
use schedlab_api::{Kind, Object, Time, Value, json};

use super::job::outcome;
use crate::names::uid_text;
use crate::objects::Stored;
use crate::{Cascade, Cluster, WriteOptions};

/// Minutes from 1970 to the start of a scenario. Jobs are named by their scheduled minute.
const EPOCH_MINUTES: i64 = 28_928_160;

/// The last scheduled time in `after..=now`.
fn latest(schedule: &Schedule, after: Time, now: Time) -> Option<Time> {
    // Looking back over doubling spans avoids stepping through every time missed in a long suspension.
    let mut starts = (0..62).map(|doublings| Time(now.0.saturating_sub(1 << doublings)).max(after));
    let recent = starts.find_map(|start| schedule.next_after(start).filter(|time| *time <= now))?;
    std::iter::successors(Some(recent), |time| schedule.next_after(*time).filter(|time| *time <= now)).last()
}

impl Cluster {
    pub(super) fn sync_cron_job(&mut self, cron: &Rc<Stored>) -> Option<Time> {
        let (spec, mut status) = (cron.spec(), (*cron.status).clone());
        let jobs: Vec<_> = self.objects.owned_by(cron.uid).cloned().collect();
        let mut active: Vec<_> = jobs.iter().filter(|job| outcome(job).is_none()).cloned().collect();
        self.review_finished_jobs(cron, &jobs, &mut status);
        let schedule = Schedule::parse(spec["schedule"].text())
            .ok()
            .filter(|_| !spec["suspend"].flag() && cron.deletion.is_none());
        let last = Time::from_timestamp(status["lastScheduleTime"].text()).unwrap_or(cron.created);
        let earliest = spec["startingDeadlineSeconds"]
            .as_i64()
            .map_or(last, |seconds| last.max(self.now.plus_seconds(seconds.saturating_neg())));
        let due =
            schedule.as_ref().filter(|schedule| schedule.next_after(earliest).is_some_and(|first| first <= self.now));
        if let Some(due) = due.and_then(|schedule| latest(schedule, earliest, self.now)) {
            if spec["concurrencyPolicy"] == "Replace" {
                active.drain(..).for_each(|job| self.delete_job_of(cron, &job));
            }
            if spec["concurrencyPolicy"] == "Forbid" && !active.is_empty() {
                self.report_on(
                    cron,
                    "JobAlreadyActive",
                    "Not starting job because prior execution is running and concurrency policy is Forbid".into(),
                );
            } else {
                self.start_job(cron, due);
                status["lastScheduleTime"] = due.timestamp().into();
            }
        }
        let reference = |job: &Rc<Stored>| json!({"apiVersion": "batch/v1", "kind": "Job", "name": *job.name, "namespace": *job.namespace, "uid": uid_text(job.uid)});
        status["active"] = active.iter().map(reference).collect();
        self.set_status(cron, status, &[]);
        schedule?.next_after(self.now)
    }

    /// Notes the Jobs that have finished, and deletes those beyond the history limits.
    fn review_finished_jobs(&mut self, cron: &Stored, jobs: &[Rc<Stored>], status: &mut Value) {
        for (result, limit) in [("Complete", "successfulJobsHistoryLimit"), ("Failed", "failedJobsHistoryLimit")] {
            let finished: Vec<_> =
                jobs.iter().filter(|job| outcome(job).is_some_and(|(kind, _)| kind == result)).collect();
            for job in finished
                .iter()
                .filter(|job| cron.status["active"].items().iter().any(|active| active["name"] == *job.name))
            {
                self.report_on(
                    cron,
                    "SawCompletedJob",
                    format!("Saw completed job: {}, condition: {result}", job.name).into(),
                );
                if let Some(time) = job.status.get("completionTime") {
                    status["lastSuccessfulTime"] = time.clone();
                }
            }
            for job in &finished[..finished.len().saturating_sub(cron.spec()[limit].int() as usize)] {
                self.delete_job_of(cron, job);
            }
        }
    }

    fn delete_job_of(&mut self, cron: &Stored, job: &Stored) {
        if job.deletion.is_none() {
            self.report_on(cron, "SuccessfulDelete", format!("Deleted job {}", job.name).into());
            self.delete_object(job.uid, Cascade::Background);
        }
    }

    fn start_job(&mut self, cron: &Stored, due: Time) {
        let name = format!("{}-{}", cron.name, EPOCH_MINUTES + due.0.div_euclid(60_000));
        let mut job = cron.spec()["jobTemplate"].clone();
        (job["apiVersion"], job["kind"]) = ("batch/v1".into(), "Job".into());
        let metadata = &mut job["metadata"];
        (metadata["name"], metadata["namespace"]) = (name.as_str().into(), (*cron.namespace).into());
        metadata["annotations"]["batch.kubernetes.io/cronjob-scheduled-timestamp"] = due.timestamp().into();
        cron.as_owner().write_into(metadata);
        match self.create(&Kind::JOB, job, WriteOptions::default()) {
            Ok(_) => self.report_on(cron, "SuccessfulCreate", format!("Created job {name}").into()),
            Err(error) => self.report_on(cron, "FailedCreate", format!("Error creating job: {}", error.message).into()),
        }
    }
}
