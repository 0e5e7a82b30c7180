//! CronJobs: when they run next, why they did not, and how their latest Job fares.

use schedlab_api::{Kind, Object, json};
use schedlab_cluster::Inspected;
use schedlab_message::message;

use crate::case::Case;
use crate::diagnosis::{Diagnosis, Health};
use crate::refusal;

pub(super) fn examine<'a>(case: &Case<'a>, cron_job: Inspected<'a>, found: &mut Diagnosis<'a>) {
    let (spec, status, subject) = (cron_job.spec(), cron_job.status(), found.label());
    let (schedule, active) = (spec["schedule"].text(), status["active"].items());
    let blocker = active.first().filter(|_| spec["concurrencyPolicy"] == "Forbid").map(|job| job["name"].text());
    let missing = case.missing(cron_job).filter(|missing| missing.owner.kind == "CronJob");
    match (cron_job.next_start(), cron_job.missed_start().map(|time| time.clock()), blocker) {
        _ if spec["suspend"].flag() => {
            found.stands(Health::Held, message!("cronjob-suspended", subject));
            found.might_patch(message!("remedy-unsuspend"), json!({"spec": {"suspend": false}}));
        }
        _ if missing.is_some() => found.stands(Health::Wrong, message!("cronjob-refused", subject)),
        (_, Some(time), Some(job)) => found.stands(Health::Wrong, message!("cronjob-forbidden", subject, time, job)),
        (None, ..) => found.stands(Health::Wrong, message!("cronjob-never", subject, schedule)),
        (Some(next), missed, _) => {
            found.stands(Health::Well, message!("cronjob-next", subject, time = next.clock(), schedule));
            if let Some((time, seconds)) = missed.zip(spec["startingDeadlineSeconds"].as_i64()) {
                found.cause(message!("cronjob-too-late", time, seconds));
            }
            blocker.into_iter().for_each(|job| found.detail(message!("cronjob-would-forbid", job)));
        }
    }
    missing.into_iter().for_each(|missing| refusal::report(case, missing, found));
    if active.len() > 1 {
        found.detail(message!("cronjob-piles-up", count = active.len()));
    }
    let Some(latest) = cron_job.owned(&Kind::JOB).pop() else { return };
    let mut job = super::examine(case, latest);
    found.worsen(if job.health == Health::Wrong { Health::Wrong } else { Health::Well });
    if job.health == Health::Wrong && found.state.text.code() == "cronjob-next" {
        // The Job is the news, and the timetable a detail.
        let timetable =
            std::mem::replace(&mut found.state, message!("cronjob-latest", subject, job = job.state.text).into());
        found.details.insert(0, timetable);
    } else {
        found.causes.push(job.state.clone());
    }
    found.relate(job.subject.clone());
    found.causes.append(&mut job.causes);
    found.details.append(&mut job.details);
    found.candidates.append(&mut job.candidates);
    (found.waiting_pod, found.pods) = (job.waiting_pod, job.pods);
}
