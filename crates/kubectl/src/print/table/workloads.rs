//! The columns of pods and of what makes them.

use schedlab_api::release::changes::kubectl as changes;
use schedlab_api::{Kind, Object, Selector, Time, Value};
use schedlab_cluster::Pod;

use super::{Cells, Table, labels_text};
use crate::fields::{Fields, condition, controller, joined, or};
use crate::print::age;

pub fn cells(kind: &Kind) -> Option<Cells> {
    Some(match (&*kind.group, &*kind.name) {
        ("", "Pod") => gone_pod,
        ("apps", "Deployment") => deployment,
        ("apps", "ReplicaSet") | ("", "ReplicationController") => replica_set,
        ("apps", "DaemonSet") => daemon_set,
        ("apps", "StatefulSet") => stateful_set,
        ("apps", "ControllerRevision") => controller_revision,
        ("batch", "Job") => job,
        ("batch", "CronJob") => cron_job,
        _ => return None,
    })
}

/// What a pod's row shows.
struct PodRow<'a> {
    ready: (usize, usize),
    status: &'a str,
    restarts: (i64, Option<Time>),
    created: Time,
    address: Option<String>,
    nominated_node: &'a str,
    node: &'a str,
    spec: &'a Value,
}

pub fn pod(pod: &Pod, now: Time, table: &mut Table) {
    let row = PodRow {
        ready: pod.ready_containers(),
        status: pod.status_text(now),
        restarts: pod.restarts(now),
        created: pod.created(),
        address: table.wide.then(|| pod.ip()).flatten(),
        nominated_node: pod.nominated_node().unwrap_or_default(),
        node: pod.node().unwrap_or_default(),
        spec: pod.spec_json(),
    };
    row.add(now, table);
}

/// The last row of a pod that a watch has seen go.
fn gone_pod(object: &Value, now: Time, table: &mut Table) {
    let row = PodRow {
        ready: (0, object.items_at("spec.containers").len()),
        status: "Terminating",
        restarts: (
            object.items_at("status.containerStatuses").iter().map(|each| each.int_at("restartCount")).sum(),
            None,
        ),
        created: age::time(object.at("metadata.creationTimestamp")).unwrap_or(now),
        address: object.at("status.podIP").as_str().map(String::from),
        nominated_node: "",
        node: object.text_at("spec.nodeName"),
        spec: object.at("spec"),
    };
    row.add(now, table);
}

impl PodRow<'_> {
    fn add(self, now: Time, table: &mut Table) {
        table.cell("READY", &format!("{}/{}", self.ready.0, self.ready.1));
        table.cell("STATUS", self.status);
        let restarts = match self.restarts {
            (count @ 1.., Some(last)) => format!("{count} ({} ago)", age::human(now.since(last).as_secs())),
            (count, _) => count.to_string(),
        };
        table.cell("RESTARTS", &restarts);
        table.cell("AGE", &age::human(now.since(self.created).as_secs()));
        if table.wide {
            table.optional("IP", &self.address.unwrap_or_default());
            table.optional("NODE", self.node);
            table.optional("NOMINATED NODE", self.nominated_node);
            // Nothing in the simulation sets the condition of a readiness gate.
            let gates = self.spec.items_at("readinessGates").len();
            table.optional("READINESS GATES", &if gates == 0 { String::new() } else { format!("0/{gates}") });
        }
    }
}

/// A workload's selector as `app=web,tier in (a,b)`, or `<none>`.
pub fn selector_text(spec: &Value) -> String {
    let selector = spec.at("selector");
    let is_plain_labels = selector.entries_at("").iter().any(|(_, value)| value.is_string());
    let text = match selector {
        Value::Null => String::new(),
        _ if is_plain_labels => labels_text(spec, "selector"),
        _ => Selector::from_value(selector).to_string(),
    };
    or(&text, "<none>").into()
}

fn containers(spec: &Value, table: &mut Table) {
    if table.wide {
        let containers = spec.items_at("template.spec.containers");
        table.cell("CONTAINERS", &joined(containers, ",", &|container| container.text_at("name").into()));
        table.cell("IMAGES", &joined(containers, ",", &|container| container.text_at("image").into()));
    }
}

fn containers_and_selector(spec: &Value, table: &mut Table) {
    containers(spec, table);
    if table.wide {
        table.cell("SELECTOR", &selector_text(spec));
    }
}

fn ready_of_desired(object: &Value, table: &mut Table) {
    table.cell("READY", &format!("{}/{}", object.int_at("status.readyReplicas"), object.int_at("spec.replicas")));
}

fn deployment(object: &Value, now: Time, table: &mut Table) {
    ready_of_desired(object, table);
    table.number("UP-TO-DATE", object.at("status.updatedReplicas"));
    table.number("AVAILABLE", object.at("status.availableReplicas"));
    table.age(object, now);
    containers_and_selector(object.at("spec"), table);
}

fn replica_set(object: &Value, now: Time, table: &mut Table) {
    table.number("DESIRED", object.at("spec.replicas"));
    table.number("CURRENT", object.at("status.replicas"));
    table.number("READY", object.at("status.readyReplicas"));
    table.age(object, now);
    containers_and_selector(object.at("spec"), table);
}

fn daemon_set(object: &Value, now: Time, table: &mut Table) {
    table.number("DESIRED", object.at("status.desiredNumberScheduled"));
    table.number("CURRENT", object.at("status.currentNumberScheduled"));
    table.number("READY", object.at("status.numberReady"));
    table.number("UP-TO-DATE", object.at("status.updatedNumberScheduled"));
    table.number("AVAILABLE", object.at("status.numberAvailable"));
    table.optional("NODE SELECTOR", &labels_text(object, "spec.template.spec.nodeSelector"));
    table.age(object, now);
    containers_and_selector(object.at("spec"), table);
}

fn stateful_set(object: &Value, now: Time, table: &mut Table) {
    ready_of_desired(object, table);
    table.age(object, now);
    containers(object.at("spec"), table);
}

fn controller_revision(object: &Value, now: Time, table: &mut Table) {
    let owner = controller(object);
    let kind = Kind::builtin(owner.text_at("apiVersion"), owner.text_at("kind"));
    let owner = kind.map(|kind| format!("{}/{}", kind.qualified_name(), owner.text_at("name")));
    table.optional("CONTROLLER", &owner.unwrap_or_default());
    table.number("REVISION", object.at("revision"));
    table.age(object, now);
}

fn job(object: &Value, now: Time, table: &mut Table) {
    let holds = |kind: &&str| condition(object, kind).text_at("status") == "True";
    let is_terminating = !object.at("metadata.deletionTimestamp").is_null();
    let status = (["Complete", "Failed"].into_iter().find(holds)).or(is_terminating.then_some("Terminating")).or([
        "Suspended",
        "FailureTarget",
        "SuccessCriteriaMet",
    ]
    .into_iter()
    .filter(|kind| *kind != "SuccessCriteriaMet" || table.release.has(changes::JOB_SUCCESS_CRITERIA_STATUS))
    .find(holds));
    table.cell("STATUS", status.unwrap_or("Running"));
    let succeeded = object.int_at("status.succeeded");
    let completions = match (object.at("spec.completions").as_i64(), object.int_at("spec.parallelism")) {
        (None, parallelism @ 2..) => format!("{succeeded}/1 of {parallelism}"),
        (completions, _) => format!("{succeeded}/{}", completions.unwrap_or(1)),
    };
    table.cell("COMPLETIONS", &completions);
    let end = age::time(object.at("status.completionTime")).unwrap_or(now);
    let duration = age::time(object.at("status.startTime")).map(|start| age::human(end.since(start).as_secs()));
    table.cell("DURATION", &duration.unwrap_or_default());
    table.age(object, now);
    containers_and_selector(object.at("spec"), table);
}

fn cron_job(object: &Value, now: Time, table: &mut Table) {
    table.cell("SCHEDULE", object.text_at("spec.schedule"));
    table.optional("TIMEZONE", object.text_at("spec.timeZone"));
    table.cell("SUSPEND", if object.at("spec.suspend").flag() { "True" } else { "False" });
    table.cell("ACTIVE", &object.items_at("status.active").len().to_string());
    let last = object.at("status.lastScheduleTime");
    table.cell("LAST SCHEDULE", &if last.is_null() { "<none>".into() } else { age::since(last, now) });
    table.age(object, now);
    containers_and_selector(object.at("spec.jobTemplate.spec"), table);
}
