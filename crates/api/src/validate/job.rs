//! Jobs and CronJobs.

use super::place::Place;
use super::{failure_policy, metadata, pod, workload};
use crate::compact::BTreeSet;
use crate::cron::Schedule;
use crate::{Gate, Labels, Object, Selector, Value, names};

const MOST_INDEXED_PARALLELISM: i64 = 100_000;
const MOST_FAILED_INDEXES: i64 = 100_000;
/// Above this many completions, the list of failed indexes could outgrow the status, so tighter limits apply.
const MANY_COMPLETIONS: i64 = 100_000;
const MOST_WITH_MANY_COMPLETIONS: i64 = 10_000;
const LONGEST_MANAGED_BY: usize = 63;
const LONGEST_INDEX_LIST: usize = 64 * 1024;
const LONGEST_TIME_ZONE_PART: usize = 14;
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
    spec.optional("managedBy").inspect(managed_by);
    spec.optional_choice("completionMode", &["NonIndexed", "Indexed"]);
    let is_indexed = spec.value["completionMode"] == "Indexed";
    if is_indexed {
        indexed_limits(spec);
    } else {
        for field in ["backoffLimitPerIndex", "maxFailedIndexes"].iter().filter_map(|name| spec.optional(name)) {
            field.invalid("requires indexed completion mode");
        }
    }
    failure_policy::check(spec);
    match spec.optional("successPolicy") {
        Some(policy) if is_indexed => success_policy(&policy, spec.value["completions"].int()),
        Some(policy) => policy.invalid("requires indexed completion mode"),
        None => {}
    }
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

fn no_more_than(field: &Place, most: i64, condition: &str) {
    if field.is_set() && field.int() > most {
        field.invalid(&format!("must be less than or equal to {most}{condition}"));
    }
}

fn no_longer_than(field: &Place, most: usize) {
    if field.text().len() > most {
        field.complain("Too long", &format!("may not be more than {most} bytes"));
    }
}

fn managed_by(field: &Place) {
    let Some(field) = field.non_empty("") else { return };
    match field.text().split_once('/').filter(|(domain, path)| !domain.is_empty() && !path.is_empty()) {
        None => field.invalid("must be a domain-prefixed path (such as \"acme.io/foo\")"),
        Some((domain, path)) => {
            field.syntax_of(domain, names::dns_subdomain);
            if !path.chars().all(|letter| letter.is_ascii_alphanumeric() || "/-._~%!$&'()*+,;=:".contains(letter)) {
                let detail = r"Invalid path (regex used for validation is '[A-Za-z0-9/\-._~%!$&'()*+,;=:]+')";
                field.invalid_value(&path.into(), detail);
            }
        }
    }
    no_longer_than(field, LONGEST_MANAGED_BY);
}

fn indexed_limits(spec: &Place) {
    let (completions, parallelism) = (spec.get("completions"), spec.get("parallelism"));
    let most_failed = spec.get("maxFailedIndexes");
    if !completions.is_set() {
        completions.required("when completion mode is Indexed");
    }
    no_more_than(&parallelism, MOST_INDEXED_PARALLELISM, " when completion mode is Indexed");
    if completions.is_set() && most_failed.is_set() && most_failed.int() > completions.int() {
        most_failed.invalid("must be less than or equal to completions");
    }
    no_more_than(&most_failed, MOST_FAILED_INDEXES, "");
    if completions.int() > MANY_COMPLETIONS && spec.has("backoffLimitPerIndex") {
        if !most_failed.is_set() {
            most_failed.required(&format!("must be specified when completions is above {MANY_COMPLETIONS}"));
        }
        let condition = format!(" when completions are above {MANY_COMPLETIONS} and used with backoff limit per index");
        no_more_than(&parallelism, MOST_WITH_MANY_COMPLETIONS, &condition);
        no_more_than(&most_failed, MOST_WITH_MANY_COMPLETIONS, &condition);
    }
}

fn success_policy(policy: &Place, completions: i64) {
    let rules = policy.get("rules");
    if rules.count() == 0 {
        rules.required("at least one rules must be specified when the successPolicy is specified");
    }
    failure_policy::at_most(&rules, failure_policy::MOST_RULES);
    for rule in rules.items() {
        if !rule.has("succeededCount") && !rule.has("succeededIndexes") {
            rule.required("at least one of succeededCount or succeededIndexes must be specified");
        }
        let listed = rule.optional("succeededIndexes").map(|indexes| {
            no_longer_than(&indexes, LONGEST_INDEX_LIST);
            count_indexes(indexes.text(), completions)
                .inspect_err(|problem| indexes.invalid(&format!("error parsing succeededIndexes: {problem}")))
                .unwrap_or(0)
        });
        rule.non_negative(&["succeededCount"]);
        let count = rule.get("succeededCount");
        no_more_than(&count, completions, " (the number of specified completions)");
        if let Some(listed) = listed {
            no_more_than(&count, listed, " (the number of indexes in the specified succeededIndexes field)");
        }
    }
}

/// How many indexes a list such as `0,2-4` names. They must rise, and stay below `completions`.
fn count_indexes(list: &str, completions: i64) -> Result<i64, String> {
    let index = |text: &str| match text.parse::<i64>() {
        Ok(index) if index < completions => Ok(index),
        Ok(_) => Err(format!("too large index: {text:?}")),
        Err(_) => Err(format!("cannot convert string to integer for index: {text:?}")),
    };
    let rising = |previous: i64, current: i64| {
        (previous < current)
            .then_some(current)
            .ok_or_else(|| format!("non-increasing order, previous: {previous}, current: {current}"))
    };
    let (mut count, mut previous) = (0, -1);
    for run in list.split(',').filter(|_| !list.is_empty()) {
        let (first, last) = match run.split('-').collect::<Vec<_>>()[..] {
            [only] => index(only).map(|only| (only, only))?,
            [first, last] => index(first).and_then(|first| Ok((first, rising(first, index(last)?)?)))?,
            _ => {
                return Err(format!(
                    "the fragment {run:?} violates the requirement that an index interval can have at most two parts \
                     separated by '-'"
                ));
            }
        };
        count += last - rising(previous, first)? + 1;
        previous = last;
    }
    Ok(count)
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
    } else if completions.is_set()
        && *completions.value != old["completions"]
        && *completions.value != spec.value["parallelism"]
    {
        completions.invalid("can only be modified in tandem with spec.parallelism");
    }
    spec.get("selector").immutable(&old["selector"]);
    template_update(&spec.get("template"), old_job);
    for name in ["completionMode", "podFailurePolicy", "backoffLimitPerIndex", "managedBy", "successPolicy"] {
        spec.get(name).immutable(&old[name]);
    }
}

/// A suspended Job may be steered to other nodes before it first runs. Two gates allow more, whenever it is at rest.
fn template_update(template: &Place, old_job: &Value) {
    let (release, old, status) = (template.release, &old_job["spec"]["template"], &old_job["status"]);
    let is_suspended = old_job["spec"]["suspend"].flag();
    let has_never_run = is_suspended && status["startTime"].is_null();
    let says_suspended = |condition: &Value| condition["type"] == "Suspended" && condition["status"] == "True";
    let has_stopped = is_suspended && status["conditions"].items().iter().any(says_suspended);
    let is_at_rest = (has_never_run || has_stopped) && status["active"].int() == 0;
    let can_steer =
        if release.is_on(Gate::MutableSchedulingDirectivesForSuspendedJobs) { is_at_rest } else { has_never_run };
    let fixed_spec =
        |template: &Value| if can_steer { without_scheduling_directives(template) } else { template["spec"].clone() };
    if is_at_rest && release.is_on(Gate::MutablePodResourcesForSuspendedJobs) {
        if without_container_resources(fixed_spec(template.value)) != without_container_resources(fixed_spec(old)) {
            template.get("spec").immutable(&old["spec"]);
        }
    } else if !can_steer || fixed_spec(template.value) != fixed_spec(old) {
        template.immutable(old);
    }
}

fn without_container_resources(mut spec: Value) -> Value {
    for list in ["containers", "initContainers"] {
        let containers = spec.get_mut(list).and_then(Value::as_array_mut).into_iter().flatten();
        containers.for_each(|container| super::pod_update::remove(container, "resources"));
    }
    spec
}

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
    spec.optional("timeZone").inspect(time_zone);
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

/// Checks the form of the name only, since there is no database of time zones to look it up in.
fn time_zone(zone: &Place) {
    let is_well_formed = |part: &str| {
        (1..=LONGEST_TIME_ZONE_PART).contains(&part.len())
            && !matches!(part, "." | "..")
            && !part.starts_with('-')
            && part.chars().all(|letter| letter.is_ascii_alphanumeric() || ".-_+".contains(letter))
    };
    if zone.text().is_empty() {
        zone.invalid("timeZone must be nil or non-empty string");
    } else if !zone.text().split('/').all(is_well_formed) {
        zone.invalid(&format!("unknown time zone {}", zone.text()));
    } else if zone.text().eq_ignore_ascii_case("Local") {
        zone.invalid("timeZone must be an explicit time zone as defined in https://www.iana.org/time-zones");
    }
}
