//! Jobs and CronJobs.

use std::collections::BTreeSet;

use serde_json::Value;

use super::place::Place;
use super::{failure_policy, metadata, pod, workload};
use crate::cron::Schedule;
use crate::{Labels, Object, Selector, names};

const MOST_INDEXED_PARALLELISM: i64 = 100_000;
/// A Job's name is a label value, and a CronJob adds eleven characters to its own.
const LONGEST_CRON_JOB_NAME: usize = 52;

pub(super) fn job(job: &Place) {
    let spec = job.get("spec");
    let selector = spec.get("selector");
    if !spec.value["manualSelector"].flag() && selector.is_set() {
        generated_selector(job);
    }
    job_spec(&spec);
    if selector.is_set() || spec.value["manualSelector"].flag() {
        check_selector(&spec);
    }
    if spec.value["completionMode"] == "Indexed" && spec.value["completions"].int() > 0 && !job.value.name().is_empty()
    {
        let last_hostname = format!("{}-{}", job.value.name(), spec.value["completions"].int() - 1);
        if !names::dns_label(&last_hostname).is_empty() {
            job.get("metadata")
                .get("name")
                .invalid(&format!("will not able to create pod with invalid DNS label: {last_hostname}"));
        }
    }
}

fn check_selector(spec: &Place) {
    let selector = spec.get("selector");
    if !selector.is_set() {
        selector.required("");
    }
    metadata::label_selector(&selector);
    workload::matches_template(spec, &Selector::from_value(selector.value));
}

/// Unless the selector is declared manual, it may ask only for the labels that the server adds.
fn generated_selector(job: &Place) {
    let labels = job.get("spec").get("template").get("metadata").get("labels");
    let mut generated = Labels::default();
    for prefix in ["", "batch.kubernetes.io/"] {
        for (key, expected) in [("job-name", job.value.name()), ("controller-uid", job.value.uid())] {
            let label = labels.key(&format!("{prefix}{key}"));
            if label.is_set() && !expected.is_empty() && label.text() != expected {
                label.invalid_value(labels.value, &format!("must be '{expected}'"));
            }
            generated.insert(&format!("{prefix}{key}"), if expected.is_empty() { label.text() } else { expected });
        }
    }
    let selector = job.get("spec").get("selector");
    if !Selector::from_value(selector.value).matches(&generated) {
        selector.invalid("`selector` not auto-generated");
    }
}

fn job_spec(spec: &Place) {
    spec.non_negative(&[
        "parallelism",
        "completions",
        "activeDeadlineSeconds",
        "backoffLimit",
        "ttlSecondsAfterFinished",
        "backoffLimitPerIndex",
        "maxFailedIndexes",
    ]);
    if spec.has("maxFailedIndexes") && !spec.has("backoffLimitPerIndex") {
        spec.get("backoffLimitPerIndex").required("when maxFailedIndexes is specified");
    }
    spec.optional_choice("completionMode", &["NonIndexed", "Indexed"]);
    if spec.value["completionMode"] == "Indexed" {
        if !spec.has("completions") {
            spec.get("completions").required("when completion mode is Indexed");
        }
        if let Some(most) =
            spec.optional("maxFailedIndexes").filter(|most| most.int() > spec.value["completions"].int())
        {
            most.invalid("must be less than or equal to completions");
        }
        if spec.value["parallelism"].int() > MOST_INDEXED_PARALLELISM {
            let detail =
                format!("must be less than or equal to {MOST_INDEXED_PARALLELISM} when completion mode is Indexed");
            spec.get("parallelism").invalid(&detail);
        }
    } else {
        for field in
            ["backoffLimitPerIndex", "maxFailedIndexes", "successPolicy"].iter().filter_map(|name| spec.optional(name))
        {
            field.invalid("requires indexed completion mode");
        }
    }
    failure_policy::check(&spec.get("podFailurePolicy"));
    let has_failure_policy = spec.has("podFailurePolicy");
    spec.optional_choice(
        "podReplacementPolicy",
        if has_failure_policy { &["Failed"] } else { &["Failed", "TerminatingOrFailed"] },
    );
    pod::template(&spec.get("template"), &BTreeSet::new());
    let restart = spec.get("template").get("spec").get("restartPolicy");
    match restart.text() {
        "Always" => restart.required("valid values: \"OnFailure\", \"Never\""),
        "OnFailure" if has_failure_policy => {
            restart.invalid("only \"Never\" is supported when podFailurePolicy is specified")
        }
        _ => restart.one_of(&["OnFailure", "Never"]),
    }
}

pub(super) fn update(spec: &Place, old_job: &Value) {
    let old = &old_job["spec"];
    // The selector is generated only once, so replacing a Job with the file that made it fails.
    if !spec.has("selector") {
        check_selector(spec);
    }
    let completions = spec.get("completions");
    if spec.value["completionMode"] != "Indexed" {
        completions.immutable(&old["completions"]);
    } else if *completions.value != old["completions"] && *completions.value != spec.value["parallelism"] {
        completions.invalid("can only be modified in tandem with spec.parallelism");
    }
    spec.get("selector").immutable(&old["selector"]);
    let has_never_run = old["suspend"].flag() && old_job["status"]["startTime"].is_null();
    if !has_never_run
        || without_scheduling_directives(&spec.value["template"]) != without_scheduling_directives(&old["template"])
    {
        spec.get("template").immutable(&old["template"]);
    }
    for name in ["completionMode", "podFailurePolicy", "backoffLimitPerIndex", "managedBy", "successPolicy"] {
        spec.get(name).immutable(&old[name]);
    }
}

/// A Job that was created suspended may be steered to other nodes before it first runs.
fn without_scheduling_directives(template: &Value) -> Value {
    let mut spec = template["spec"].clone();
    super::pod_update::remove_node_selection(&mut spec);
    super::pod_update::remove(&mut spec, "tolerations");
    super::pod_update::remove(&mut spec, "schedulingGates");
    spec
}

pub(super) fn cron_job(cron_job: &Place) {
    let spec = cron_job.get("spec");
    if let Some(schedule) = spec.get("schedule").non_empty("") {
        if schedule.text().contains("TZ") {
            schedule.invalid("cannot use TZ or CRON_TZ in schedule, use timeZone field instead");
        } else if let Err(problem) = Schedule::parse(schedule.text()) {
            schedule.invalid(&problem);
        }
    }
    spec.non_negative(&["startingDeadlineSeconds"]);
    if spec.value["timeZone"] == "" {
        spec.get("timeZone").invalid("timeZone must be nil or non-empty string");
    }
    spec.optional_choice("concurrencyPolicy", &["Allow", "Forbid", "Replace"]);
    let job = spec.get("jobTemplate").get("spec");
    job_spec(&job);
    job.optional("selector").inspect(|selector| selector.invalid("`selector` will be auto-generated"));
    if job.value["manualSelector"].flag() {
        job.get("manualSelector").complain("Unsupported value: true", "supported values: \"nil\", \"false\"");
    }
    spec.non_negative(&["successfulJobsHistoryLimit", "failedJobsHistoryLimit"]);
    if cron_job.value.name().len() > LONGEST_CRON_JOB_NAME {
        cron_job
            .get("metadata")
            .get("name")
            .invalid(&format!("must be no more than {LONGEST_CRON_JOB_NAME} characters"));
    }
}
