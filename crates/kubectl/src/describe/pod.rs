//! Pods, and the pod templates of workloads.

use schedlab_api::{Object, Selector, Toleration, Value};
use schedlab_cluster::Cluster;

use super::page::Page;
use super::{container, volumes};
use crate::fields::{Fields, condition, or};
use crate::print::{age, sort};

pub fn pod(pod: &Value, cluster: &Cluster, page: &mut Page) {
    let (spec, status) = (pod.at("spec"), pod.at("status"));
    page.identity(pod);
    page.present(
        0,
        spec,
        &[
            ("Priority", "priority"),
            ("Priority Class Name", "priorityClassName"),
            ("Runtime Class Name", "runtimeClassName"),
            ("Service Account", "serviceAccountName"),
        ],
    );
    match spec.text_at("nodeName") {
        "" => page.field(0, "Node", "<none>"),
        node => page.field(0, "Node", &format!("{node}/{}", status.text_at("hostIP"))),
    }
    page.date(0, "Start Time", status.at("startTime"));
    page.labels_and_annotations(pod);
    state(pod, cluster, page);
    page.controlled_by(pod);
    page.present(0, status, &[("NominatedNodeName", "nominatedNodeName")]);
    if !spec.at("resources").is_null() {
        page.section(0, "Resources", false);
        container::resources(1, spec, page);
    }
    container::all(0, spec, pod, page);
    conditions(pod, page);
    volumes::all(0, spec, page);
    page.field(0, "QoS Class", status.text_at("qosClass"));
    selectors_and_tolerations(0, spec, page);
    spread_constraints(0, spec, page);
}

fn state(pod: &Value, cluster: &Cluster, page: &mut Page) {
    let phase = pod.text_at("status.phase");
    match age::time(pod.at("metadata.deletionTimestamp")).filter(|_| !["Succeeded", "Failed"].contains(&phase)) {
        Some(end) => {
            // The timestamp is the end of the grace period, and kubectl counts from there.
            let lasts = match end.since(cluster.now()).as_secs() {
                0..=1 => age::human(cluster.now().since(end).as_secs()),
                _ => "<invalid>".into(),
            };
            page.field(0, "Status", &format!("Terminating (lasts {lasts})"));
            page.field(
                0,
                "Termination Grace Period",
                &format!("{}s", pod.int_at("metadata.deletionGracePeriodSeconds")),
            );
        }
        None => page.field(0, "Status", phase),
    }
    let fields = [
        ("Reason", "status.reason"),
        ("Message", "status.message"),
        ("SeccompProfile", "spec.securityContext.seccompProfile.type"),
    ];
    page.present(0, pod, &fields);
    let address = pod.text_at("status.podIP");
    page.field(0, "IP", address);
    page.section(0, "IPs", address.is_empty());
    page.present(1, pod, &[("IP", "status.podIP")]);
}

fn conditions(pod: &Value, page: &mut Page) {
    let gates = pod.items_at("spec.readinessGates").iter().map(|gate| gate.text_at("conditionType"));
    let conditions = pod.items_at("status.conditions").iter().map(|condition| condition.text_at("type"));
    for (label, kinds) in [("Readiness Gates", gates.collect::<Vec<_>>()), ("Conditions", conditions.collect())] {
        if !kinds.is_empty() {
            page.section(0, label, false);
            page.row(1, &["Type", "Status"]);
        }
        for kind in kinds {
            page.line(1, &format!("{kind} \t{} ", or(condition(pod, kind).text_at("status"), "<none>")));
        }
    }
}

pub fn template(template: &Value, page: &mut Page) {
    let spec = template.at("spec");
    page.section(0, "Pod Template", false);
    page.pairs(1, "Labels", template.at("metadata.labels"));
    if !template.entries_at("metadata.annotations").is_empty() {
        page.annotations(1, template);
    }
    page.present(1, spec, &[("Service Account", "serviceAccountName")]);
    container::all(1, spec, &Value::Null, page);
    volumes::all(1, spec, page);
    spread_constraints(1, spec, page);
    page.present(1, spec, &[("Priority Class Name", "priorityClassName")]);
    selectors_and_tolerations(1, spec, page);
}

fn selectors_and_tolerations(level: usize, spec: &Value, page: &mut Page) {
    page.pairs(level, "Node-Selectors", spec.at("nodeSelector"));
    let tolerations = sorted_by(spec.items_at("tolerations"), "key");
    let lines: Vec<String> =
        tolerations.into_iter().map(|toleration| Toleration::from_value(toleration).to_string()).collect();
    page.list(level, "Tolerations", &lines);
}

fn spread_constraints(level: usize, spec: &Value, page: &mut Page) {
    let line = |constraint: &Value| {
        let (key, action) = (constraint.text_at("topologyKey"), constraint.text_at("whenUnsatisfiable"));
        let line = format!("{key}:{action} when max skew {} is exceeded", constraint.int_at("maxSkew"));
        match constraint.at("labelSelector") {
            Value::Null => line,
            selector => format!("{line} for selector {}", or(&Selector::from_value(selector).to_string(), "<none>")),
        }
    };
    let lines: Vec<String> =
        sorted_by(spec.items_at("topologySpreadConstraints"), "topologyKey").into_iter().map(line).collect();
    if !lines.is_empty() {
        page.list(level, "Topology Spread Constraints", &lines);
    }
}

pub fn sorted_by<'v>(items: &'v [Value], field: &str) -> Vec<&'v Value> {
    sort::by_text(items.iter().collect(), &|item| item[field].text().into())
}
