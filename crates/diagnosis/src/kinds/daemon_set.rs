//! DaemonSets: the nodes that they skip, and the pods that they make for the wrong ones.

use schedlab_api::{Kind, Labels, Object, Taint, Toleration, json};
use schedlab_cluster::{Inspected, Node, Pod};
use schedlab_explanation::why::{Obstacle, Reason};
use schedlab_message::{message, names};
use schedlab_scheduler::PodSpec;
use schedlab_scheduler::plugins::{node_affinity, taint_toleration};

use crate::case::Case;
use crate::departures;
use crate::diagnosis::{Diagnosis, Health};
use crate::troubles::{Ailment, Troubles};

/// How many different taints are told of.
const MOST_TAINTS: usize = 4;

pub(super) fn examine<'a>(case: &Case<'a>, set: Inspected<'a>, found: &mut Diagnosis<'a>) {
    let (status, pods) = (set.status(), set.pods());
    found.pods = pods.clone();
    // A node that is lost needs no daemon.
    let troubles = Troubles::of(case, set, &pods, &[Ailment::Stranded, Ailment::Lingering]);
    let (subject, nodes) = (found.label(), case.cluster.node_count());
    let (wanted, ready) = (status["desiredNumberScheduled"].int(), status["numberReady"].int());
    let updated = status["updatedNumberScheduled"].int();
    let outdated = status["currentNumberScheduled"].int() - updated;
    match troubles.sentence() {
        Some(pods) => found.stands(troubles.health(), message!("daemonset-short", subject, ready, wanted, pods)),
        None if wanted == 0 => found.stands(Health::Held, message!("daemonset-nowhere", subject, nodes)),
        None => found.stands(Health::Well, message!("daemonset-well", subject, ready, nodes)),
    }
    troubles.report(found);
    if outdated > 0 && set.spec()["updateStrategy"]["type"] == "OnDelete" {
        found.worsen(Health::Held);
        found.cause(message!("daemonset-outdated", count = outdated));
        found.cause(message!("rollout-on-delete"));
        let patch = json!({"spec": {"updateStrategy": {"type": "RollingUpdate"}}});
        found.might_patch(message!("remedy-rolling-update"), patch);
    } else if outdated > 0 {
        found.worsen(Health::Underway);
        let is_stalled = troubles.health() == Health::Wrong || ready < wanted && troubles.health() == Health::Well;
        found.cause(message!("daemonset-updating", updated, wanted, is_stalled));
    }
    if let Some(pod) = troubles
        .pod_that_is(Ailment::Unscheduled)
        .filter(|pod| found.waiting_pod.is_some() && is_crowded_out(case, pod))
    {
        found.causes.insert(
            found.causes.len().min(1),
            message!("daemonset-no-reserved-room", priority = pod.spec().priority).into(),
        );
    }
    let class = set.spec()["template"]["spec"]["runtimeClassName"].as_str();
    let class = class.and_then(|name| case.inspector.object(&Kind::RUNTIME_CLASS, "", name));
    if case.is_thorough || class.is_some() {
        case.cluster.charge_read(nodes);
        let pod = set.daemon_pod();
        class.into_iter().for_each(|class| unread_class(case, set, &pod, class, found));
        skipped_nodes(case, &pod, found);
    }
    departures::report(case, set, &pods, found);
}

/// Whether the pod's own node would take it if it were empty.
fn is_crowded_out(case: &Case, pod: &Pod) -> bool {
    let is_held = |reason: &Reason| matches!(reason.obstacle, Obstacle::Resource { asked, allocatable, .. } if asked <= allocatable);
    let verdicts = case.inspector.verdicts_without(pod, &[]);
    verdicts.first().is_some_and(|closest| !closest.reasons.is_empty() && closest.reasons.iter().all(is_held))
}

fn is_selected(pod: &PodSpec, node: &Node) -> bool {
    let only = pod.json["nodeName"].text();
    (only.is_empty() || only == node.name()) && node_affinity::matches(pod, node.spec())
}

fn skipped_nodes(case: &Case, pod: &PodSpec, found: &mut Diagnosis) {
    let (selected, others): (Vec<&Node>, Vec<&Node>) = case.cluster.nodes().partition(|node| is_selected(pod, node));
    let mut tainted: Vec<(&Taint, Vec<&str>)> = Vec::new();
    for node in selected.into_iter().filter(|node| node.is_connected()) {
        let Some(taint) = taint_toleration::blocking(pod, node.spec()).next() else { continue };
        let has_daemon = case.cluster.pods_on(node.name()).any(|pod| crate::case::workload_of(pod) == found.subject);
        match tainted.iter().position(|(each, _)| *each == taint) {
            _ if has_daemon => {}
            Some(position) => tainted[position].1.push(node.name()),
            None if tainted.len() < MOST_TAINTS => tainted.push((taint, vec![node.name()])),
            None => {}
        }
    }
    let mut lines = Vec::new();
    for (taint, nodes) in tainted {
        let text =
            message!("daemonset-skips-tainted", count = nodes.len(), nodes = names(nodes), taint = taint.to_string());
        lines.push(Reason {
            taint: Some(taint.to_string()),
            field: Some("spec.tolerations".to_owned()),
            ..text.into()
        });
    }
    if let Some(first) = others.first() {
        let nodes = names(others.iter().map(|node| node.name()));
        let objection = node_affinity::reasons(pod, first.spec()).into_iter().next();
        let objection =
            objection.unwrap_or_else(|| message!("daemonset-node-name", node = pod.json["nodeName"].text()).into());
        let text = message!(
            "daemonset-skips-unselected",
            count = others.len(),
            nodes,
            first = first.name(),
            reason = objection.text
        );
        lines.push(Reason { text, ..objection });
    }
    (if found.health == Health::Wrong { &mut found.details } else { &mut found.causes }).extend(lines);
}

/// Admission adds a RuntimeClass's selector and tolerations to each pod, after the controller has picked its node.
fn unread_class(case: &Case, set: Inspected, pod: &PodSpec, class: Inspected, found: &mut Diagnosis) {
    let scheduling = &class.body()["scheduling"];
    let selector = Labels::from_value(&scheduling["nodeSelector"]);
    let tolerations: Vec<Toleration> = scheduling["tolerations"].items().iter().map(Toleration::from_value).collect();
    let (mut unsuited, mut left_out) = (Vec::new(), Vec::new());
    for node in case.cluster.nodes().filter(|node| is_selected(pod, node)) {
        let suits = selector.iter().all(|(key, value)| node.labels().get(key) == Some(value));
        let taints: Vec<&Taint> = taint_toleration::blocking(pod, node.spec()).collect();
        let class_tolerates = taints.iter().all(|taint| tolerations.iter().any(|each| each.tolerates(taint)));
        match (suits, taints.is_empty()) {
            (false, true) => unsuited.push(node.name()),
            (true, false) if class_tolerates => left_out.push(node.name()),
            _ => {}
        }
    }
    let (class, mut lines) = (class.name(), Vec::new());
    if !unsuited.is_empty() {
        let selector = names(selector.iter().map(|(key, value)| format!("{key}={value}")));
        lines.push(message!(
            "daemonset-class-selector",
            count = unsuited.len(),
            nodes = names(unsuited),
            class,
            selector
        ));
    }
    if !left_out.is_empty() {
        lines.push(message!("daemonset-class-tolerations", count = left_out.len(), nodes = names(left_out), class));
    }
    if !lines.is_empty() {
        found.worsen(Health::Wrong);
        // The pod's own explanation says the same of the selector.
        found.causes.retain(|cause| !cause.text.code().starts_with("origin-"));
        found.causes.splice(0..0, lines.into_iter().map(Reason::from));
        let all = [set.spec()["template"]["spec"]["tolerations"].items(), scheduling["tolerations"].items()].concat();
        let mut spec = json!({"nodeSelector": selector.to_value(), "tolerations": all});
        spec.as_object_mut()
            .into_iter()
            .for_each(|spec| spec.retain(|_, value| *value != json!({}) && *value != json!([])));
        found.might_patch_pods(message!("remedy-copy-class", class), spec);
    }
}
