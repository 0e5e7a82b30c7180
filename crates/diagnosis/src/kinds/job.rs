//! Jobs: how they ended, or what they wait for.

use schedlab_api::{Object, Time, Value, json};
use schedlab_cluster::{Inspected, Phase, Pod};
use schedlab_explanation::why::Reason;
use schedlab_message::{Message, message};

use super::replica_set::REPLACED;
use crate::case::{Case, pod_subject};
use crate::diagnosis::{Diagnosis, Health};
use crate::troubles::{Ailment, Troubles};
use crate::{departures, spread};

fn condition<'s>(status: &'s Value, kinds: [&str; 2]) -> Option<&'s Value> {
    let holds = |condition: &&Value| condition["status"] == "True" && kinds.contains(&condition["type"].text());
    status["conditions"].items().iter().find(holds)
}

fn since(condition: &Value) -> String {
    Time::from_timestamp(condition["lastTransitionTime"].text()).unwrap_or_default().clock()
}

pub(super) fn examine<'a>(case: &Case<'a>, job: Inspected<'a>, found: &mut Diagnosis<'a>) {
    let (spec, status, pods) = (job.spec(), job.status(), job.pods());
    found.pods = pods.clone();
    let (subject, succeeded, failed) = (found.label(), status["succeeded"].int(), status["failed"].int());
    if let Some(end) = condition(&status, ["Complete", "SuccessCriteriaMet"]) {
        return found.stands(Health::Well, message!("job-complete", subject, time = since(end), succeeded));
    } else if let Some(end) = condition(&status, ["Failed", "FailureTarget"]) {
        found.stands(Health::Wrong, message!("job-failed", subject, time = since(end)));
        found.cause(failure(spec, end, failed));
        return last_failure(case, job, &pods, found);
    } else if spec["suspend"].flag() {
        found.stands(Health::Held, message!("job-suspended", subject));
        return found.might_patch(message!("remedy-unsuspend"), json!({"spec": {"suspend": false}}));
    } else if !matches!(spec["managedBy"].text(), "" | "kubernetes.io/job-controller") {
        return found
            .stands(Health::Held, message!("job-managed-elsewhere", subject, manager = spec["managedBy"].text()));
    } else if spec["parallelism"] == 0 {
        found.stands(Health::Held, message!("job-no-parallelism", subject));
        return found.might_patch(message!("remedy-parallelism"), json!({"spec": {"parallelism": 1}}));
    }

    let awaits_stop = spec["podReplacementPolicy"] == "Failed";
    let troubles = Troubles::of(case, job, &pods, if awaits_stop { &[] } else { REPLACED });
    let active = pods.iter().filter(|pod| pod.is_active()).count() as i64;
    let completions = spec["completions"].as_i64();
    let wanted = completions.map_or(i64::MAX, |all| all - succeeded).min(spec["parallelism"].int());
    let running = pods.iter().filter(|pod| pod.is_active() && pod.phase() == Phase::Running).count();
    match (job.backoff().filter(|_| active < wanted), troubles.sentence()) {
        (Some(backoff), _) => {
            let (time, seconds) = (backoff.until.clock(), (backoff.until.0 - case.now.0 + 999) / 1000);
            found.stands(Health::Wrong, message!("job-backing-off", subject, time, seconds));
            found.cause(match backoff.failures {
                Some(count) => message!("job-delay", count),
                None => message!("job-delay-per-index"),
            });
            if backoff.failures.is_some_and(|count| i64::from(count) > failed) && spec["podFailurePolicy"].is_object() {
                found.cause(message!("job-ignored-failures-delay"));
            }
            last_failure(case, job, &pods, found);
            found.details.extend(troubles.sentence().map(Reason::from));
        }
        (None, Some(pods)) => found.stands(troubles.health(), message!("job-short", subject, running, wanted, pods)),
        (None, None) => {
            found.stands(
                Health::Well,
                message!("job-running", subject, running, succeeded, completions = completions.unwrap_or(1)),
            );
            spread::report(case, &pods, found);
        }
    }
    troubles.report(found);
    if awaits_stop && troubles.pod_that_is(Ailment::Lingering).or(troubles.pod_that_is(Ailment::Stopping)).is_some() {
        found.cause(message!("job-awaits-stop"));
    }
    let may_be_its_own_fault =
        found.candidates.is_empty() && found.temporary_taints.is_empty() && job.controller().is_none();
    if may_be_its_own_fault
        && troubles.pod_that_is(Ailment::Unscheduled).or(troubles.pod_that_is(Ailment::Faulty)).is_some()
    {
        found.detail(message!("job-template-is-fixed"));
    }
    if failed > 0 && spec["backoffLimitPerIndex"].is_null() {
        found.detail(message!("job-failures-so-far", failed, limit = spec["backoffLimit"].int()));
    }
    let start = Time::from_timestamp(status["startTime"].text());
    if let Some((start, seconds)) = start.zip(spec["activeDeadlineSeconds"].as_i64()) {
        found.detail(message!("job-deadline-ahead", time = start.plus_seconds(seconds).clock()));
    }
}

fn failure(spec: &Value, end: &Value, failed: i64) -> Message {
    let limit = spec["backoffLimit"].int();
    match end["reason"].text() {
        "BackoffLimitExceeded" if spec["template"]["spec"]["restartPolicy"] == "OnFailure" => {
            message!("job-restart-limit", limit)
        }
        "BackoffLimitExceeded" => message!("job-backoff-limit", failed, limit),
        "DeadlineExceeded" => message!("job-deadline-passed", seconds = spec["activeDeadlineSeconds"].int()),
        reason => message!("job-controller-says", reason, answer = Message::verbatim(end["message"].text())),
    }
}

/// Says what became of the pod that failed last. One that was evicted has failed too.
fn last_failure<'a>(case: &Case<'a>, job: Inspected<'a>, pods: &[&'a Pod], found: &mut Diagnosis) {
    let has_failed = |pod: &&Pod| pod.phase() == Phase::Failed || departures::loss(case, pod).is_some();
    let failed = pods.iter().copied().filter(has_failed).chain(case.departures().from(job));
    let Some(pod) = failed.max_by_key(|pod| pod.uid()) else { return };
    found.causes.extend(case.explain(pod).and_then(|explanation| explanation.summary.into_iter().next()));
    found.relate(pod_subject(pod));
    if departures::loss(case, pod).is_some() && job.spec()["podFailurePolicy"].is_null() {
        found.detail(message!("job-disruptions-count"));
    }
}
