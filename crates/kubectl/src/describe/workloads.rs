//! Deployments, ReplicaSets, DaemonSets, StatefulSets, Jobs and CronJobs.

use schedlab_api::release::changes::kubectl as changes;
use schedlab_api::{Kind, Labels, Object, Selector, Value};
use schedlab_cluster::{Cluster, Phase, Query};

use super::page::Page;
use super::pod;
use crate::fields::{Fields, joined, or, plain};
use crate::print::table::{labels_text, selector_text};
use crate::print::{age, go_value, sort};
use crate::resource::{in_namespace, owned};
use crate::storage::class_of;

pub fn deployment(object: &Value, cluster: &Cluster, page: &mut Page) {
    let spec = object.at("spec");
    page.identity(object);
    page.created(object);
    page.labels_and_annotations(object);
    page.field(0, "Selector", &selector_text(spec));
    let [updated, total, available, unavailable] =
        ["updatedReplicas", "replicas", "availableReplicas", "unavailableReplicas"]
            .map(|field| object.at("status").int_at(field));
    let desired = spec.int_at("replicas");
    let counts = format!(
        "{desired} desired | {updated} updated | {total} total | {available} available | {unavailable} unavailable"
    );
    page.field(0, "Replicas", &counts);
    page.field(0, "StrategyType", spec.text_at("strategy.type"));
    page.value_or(0, "MinReadySeconds", spec.at("minReadySeconds"), "0");
    if let Some(rolling) = spec.at("strategy").get("rollingUpdate") {
        let (unavailable, surge) = (plain(rolling.at("maxUnavailable")), plain(rolling.at("maxSurge")));
        page.field(0, "RollingUpdateStrategy", &format!("{unavailable} max unavailable, {surge} max surge"));
    }
    pod::template(spec.at("template"), page);
    conditions(object, page);
    let replica_sets = sort::by_text(owned(&Kind::REPLICA_SET, object, cluster), &|set| {
        set.text_at("metadata.creationTimestamp").into()
    });
    let (new, old): (Vec<Value>, Vec<Value>) = replica_sets.into_iter().partition(|set| {
        let mut template = set.at("spec.template").clone();
        template.remove_key("metadata.labels", "pod-template-hash");
        template == *spec.at("template")
    });
    for (label, sets) in [("OldReplicaSets", old), ("NewReplicaSet", new)] {
        let summary = |set: &Value| {
            format!(
                "{} ({}/{} replicas created)",
                set.name(),
                set.int_at("status.replicas"),
                set.int_at("spec.replicas")
            )
        };
        page.field(0, label, or(&joined(&sets, ", ", &summary), "<none>"));
    }
}

fn conditions(object: &Value, page: &mut Page) {
    if !object.items_at("status.conditions").is_empty() {
        page.section(0, "Conditions", false);
        page.header(1, &["Type", "Status", "Reason"]);
    }
    for condition in object.items_at("status.conditions") {
        page.row(
            1,
            &[&format!("{} ", condition.text_at("type")), condition.text_at("status"), condition.text_at("reason")],
        );
    }
}

/// How many of the workload's own pods are in each phase.
fn pod_phases(object: &Value, cluster: &Cluster, page: &mut Page) {
    let labels = match object.text_at("kind") {
        "ReplicationController" => Selector::from_labels(&Labels::from_value(object.at("spec.selector"))),
        _ => Selector::from_value(object.at("spec.selector")),
    };
    let mut pods = cluster.select_pods(&Query { labels, ..in_namespace(object.namespace()) }).unwrap_or_default();
    pods.retain(|pod| pod.controller() == Some((object.text_at("kind"), object.name())));
    let [running, waiting, succeeded, failed] = [Phase::Running, Phase::Pending, Phase::Succeeded, Phase::Failed]
        .map(|phase| pods.iter().filter(|pod| pod.phase() == phase).count());
    page.field(
        0,
        "Pods Status",
        &format!("{running} Running / {waiting} Waiting / {succeeded} Succeeded / {failed} Failed"),
    );
}

fn heading(object: &Value, page: &mut Page) {
    page.identity(object);
    page.field(0, "Selector", &selector_text(object.at("spec")));
    page.labels_and_annotations(object);
    page.controlled_by(object);
}

pub fn replica_set(object: &Value, cluster: &Cluster, page: &mut Page) {
    heading(object, page);
    page.field(
        0,
        "Replicas",
        &format!("{} current / {} desired", object.int_at("status.replicas"), object.int_at("spec.replicas")),
    );
    pod_phases(object, cluster, page);
    pod::template(object.at("spec.template"), page);
    conditions(object, page);
}

pub fn daemon_set(object: &Value, cluster: &Cluster, page: &mut Page) {
    page.identity(object);
    page.field(0, "Selector", &selector_text(object.at("spec")));
    page.field(0, "Node-Selector", or(&labels_text(object, "spec.template.spec.nodeSelector"), "<none>"));
    page.labels_and_annotations(object);
    for (label, field) in [
        ("Desired Number of Nodes Scheduled", "desiredNumberScheduled"),
        ("Current Number of Nodes Scheduled", "currentNumberScheduled"),
        ("Number of Nodes Scheduled with Up-to-date Pods", "updatedNumberScheduled"),
        ("Number of Nodes Scheduled with Available Pods", "numberAvailable"),
        ("Number of Nodes Misscheduled", "numberMisscheduled"),
    ] {
        page.line(0, &format!("{label}: {}", object.at("status").int_at(field)));
    }
    pod_phases(object, cluster, page);
    pod::template(object.at("spec.template"), page);
}

pub fn stateful_set(object: &Value, cluster: &Cluster, page: &mut Page) {
    let spec = object.at("spec");
    page.identity(object);
    page.created(object);
    page.field(0, "Selector", &selector_text(spec));
    page.labels_and_annotations(object);
    let has_policies = page.has(changes::DESCRIBE_STATEFUL_SET_POLICIES);
    if has_policies {
        page.present(0, spec, &[("Service Name", "serviceName"), ("Pod Management Policy", "podManagementPolicy")]);
    }
    page.field(
        0,
        "Replicas",
        &format!("{} desired | {} total", spec.int_at("replicas"), object.int_at("status.replicas")),
    );
    page.field(0, "Update Strategy", spec.text_at("updateStrategy.type"));
    page.present(
        1,
        spec.at("updateStrategy.rollingUpdate"),
        &[("Partition", "partition"), ("MaxUnavailable", "maxUnavailable")],
    );
    if let Some(policy) = spec.get("persistentVolumeClaimRetentionPolicy").filter(|_| has_policies) {
        page.section(0, "Persistent Volume Claim Retention Policy", false);
        page.present(1, policy, &[("WhenDeleted", "whenDeleted"), ("WhenScaled", "whenScaled")]);
    }
    pod_phases(object, cluster, page);
    pod::template(spec.at("template"), page);
    page.section(0, "Volume Claims", spec.items_at("volumeClaimTemplates").is_empty());
    for claim in spec.items_at("volumeClaimTemplates") {
        page.field(1, "Name", claim.name());
        page.field(1, "StorageClass", class_of(claim));
        page.pairs(1, "Labels", claim.at("metadata.labels"));
        page.pairs(1, "Annotations", claim.at("metadata.annotations"));
        page.value_or(1, "Capacity", claim.at("spec.resources.requests.storage"), "<default>");
        page.field(1, "Access Modes", &go_value(claim.at("spec.accessModes")));
    }
}

fn active_deadline(spec: &Value, page: &mut Page) {
    if let Some(seconds) = spec.get("activeDeadlineSeconds") {
        page.field(0, "Active Deadline Seconds", &format!("{seconds}s"));
    }
}

pub fn job(object: &Value, _: &Cluster, page: &mut Page) {
    let (spec, status) = (object.at("spec"), object.at("status"));
    heading(object, page);
    page.present(0, spec, &[("Parallelism", "parallelism")]);
    page.value_or(0, "Completions", spec.at("completions"), "<unset>");
    let settings = [
        ("Completion Mode", "completionMode"),
        ("Suspend", "suspend"),
        ("Backoff Limit", "backoffLimit"),
        ("TTL Seconds After Finished", "ttlSecondsAfterFinished"),
    ];
    page.present(0, spec, &settings);
    page.date(0, "Start Time", status.at("startTime"));
    page.date(0, "Completed At", status.at("completionTime"));
    if let (Some(start), Some(end)) = (age::time(status.at("startTime")), age::time(status.at("completionTime"))) {
        page.field(0, "Duration", &age::human(end.since(start).as_secs()));
    }
    active_deadline(spec, page);
    let [active, ready, succeeded, failed] =
        ["active", "ready", "succeeded", "failed"].map(|field| status.int_at(field));
    page.field(
        0,
        "Pods Statuses",
        &format!("{active} Active ({ready} Ready) / {succeeded} Succeeded / {failed} Failed"),
    );
    if spec.text_at("completionMode") == "Indexed" {
        page.value_or(0, "Completed Indexes", status.at("completedIndexes"), "<none>");
    }
    pod::template(spec.at("template"), page);
}

pub fn cron_job(object: &Value, _: &Cluster, page: &mut Page) {
    let (spec, job) = (object.at("spec"), object.at("spec.jobTemplate.spec"));
    page.identity(object);
    page.labels_and_annotations(object);
    page.present(0, spec, &[("Schedule", "schedule"), ("Concurrency Policy", "concurrencyPolicy")]);
    page.field(0, "Suspend", if spec.at("suspend").flag() { "True" } else { "False" });
    if page.has(changes::DESCRIBE_TIME_ZONE) {
        page.value_or(0, "Time Zone", spec.at("timeZone"), "<unset>");
    }
    page.value_or(0, "Successful Job History Limit", spec.at("successfulJobsHistoryLimit"), "<unset>");
    page.value_or(0, "Failed Job History Limit", spec.at("failedJobsHistoryLimit"), "<unset>");
    let deadline = spec.get("startingDeadlineSeconds").map_or("<unset>".into(), |seconds| format!("{seconds}s"));
    page.field(0, "Starting Deadline Seconds", &deadline);
    page.field(0, "Selector", &selector_text(job).replace("<none>", "<unset>"));
    page.value_or(0, "Parallelism", job.at("parallelism"), "<unset>");
    page.value_or(0, "Completions", job.at("completions"), "<unset>");
    active_deadline(job, page);
    pod::template(job.at("template"), page);
    let last = object.at("status").get("lastScheduleTime").map_or("<unset>".into(), age::long_date);
    page.field(0, "Last Schedule Time", &last);
    page.field(
        0,
        "Active Jobs",
        or(&joined(object.items_at("status.active"), ", ", &|job| job.text_at("name").into()), "<none>"),
    );
}
