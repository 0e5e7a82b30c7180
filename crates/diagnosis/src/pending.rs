//! A pod that has no node: the cluster's own explanation, and what might open the closest node to it.

use schedlab_api::taint::CONTROL_PLANE;
use schedlab_api::{Object, Toleration, TolerationOperator, Value, json};
use schedlab_cluster::Pod;
use schedlab_explanation::answer::Subject;
use schedlab_explanation::why::{Explanation, NodeVerdict, Obstacle, Reason};
use schedlab_message::{Message, message};
use schedlab_scheduler::plugins::taint_toleration;
use schedlab_scheduler::resources::{in_words, quantity};
use schedlab_scheduler::storage::Standing;

use crate::case::Case;
use crate::diagnosis::Diagnosis;

/// How many of the closest nodes are searched for a cure.
const NODES_CONSIDERED: usize = 3;
const ASIDES: [&str; 3] = ["pending-retry", "preemption-cannot-help", "preemption-no-lower-priority"];

pub(crate) fn report(case: &Case, pod: &Pod, explanation: Option<Explanation>, found: &mut Diagnosis) {
    let Some(explanation) = explanation else {
        found.causes.extend(pod.failure().map(|failure| {
            message!("workload-scheduler-says", answer = Message::verbatim(failure.message.clone())).into()
        }));
        return;
    };
    found.waiting_pod = Some(pod.name().to_owned());
    // Before a blockage comes a line that says only that the pod is Pending, as the workload's own line has.
    let mut sentences = explanation.summary[usize::from(explanation.blockage.is_some())..].to_vec();
    if let Some((first, blockage)) = sentences.first_mut().zip(explanation.blockage.as_ref())
        && ["pending-only-node", "pending-own-node"].contains(&explanation.summary[0].text.code())
    {
        first.text = message!("workload-objection-of", node = blockage.node, reason = first.text);
    }
    // What the scheduler will not do leaves its place in the lead to what the workload's controller does.
    let is_cause = |reason: &&Reason| !ASIDES.iter().any(|code| reason.text.code().starts_with(code));
    let details = sentences.split_off(sentences.iter().take(2).take_while(is_cause).count());
    found.causes.extend(sentences);
    found.details.extend(details);
    for reason in explanation.now.iter().take(NODES_CONSIDERED).flat_map(|verdict| &verdict.reasons) {
        if let Obstacle::Taint { key, is_temporary: true, .. } = &reason.obstacle {
            found.temporary_taints.push(key.clone());
        }
    }
    for volume in case.cluster.volumes_of(pod) {
        if !matches!(volume.standing, Standing::Bound | Standing::Missing) {
            found.relate(Subject::new("pvc", pod.namespace(), &volume.claim));
        }
    }
    for verdict in explanation.now.iter().take(NODES_CONSIDERED) {
        might_open(case, pod, verdict, found);
    }
}

/// Notes the one change that would open a node, if one would.
fn might_open(case: &Case, pod: &Pod, verdict: &NodeVerdict, found: &mut Diagnosis) {
    let Some(node) = case.cluster.node(&verdict.node) else { return };
    if node.is_cordoned() {
        return found.might(message!("remedy-uncordon", node = node.name()), "", &["uncordon", node.name()]);
    }
    let [reason] = &verdict.reasons[..] else { return };
    match &reason.obstacle {
        // The advice corrects a near miss in a template, but a pod's tolerations can only be added to. An ordinary
        // workload does not belong on the control plane.
        Obstacle::Taint { key, is_temporary: false, is_near_miss, .. }
            if key != CONTROL_PLANE && (!is_near_miss || pod.controller().is_none()) =>
        {
            let Some(taint) = taint_toleration::blocking(pod.spec(), node.spec()).next() else { return };
            let operator = if taint.value.is_empty() { TolerationOperator::Exists } else { TolerationOperator::Equal };
            let (key, value) = (taint.key.clone(), taint.value.clone());
            let added = Toleration { key, operator, value, effect: Some(taint.effect), seconds: None };
            let title = message!("remedy-tolerate", taint = taint.to_string());
            let with_it =
                |spec: &Value| json!({"tolerations": ([spec["tolerations"].items(), &[added.to_value()]].concat())});
            if let Some(spec) = found.changeable_pod_spec() {
                found.might_patch_pods(title, with_it(spec));
            } else if *is_near_miss && found.subject.kind == "pod" {
                found.might_patch(title, json!({"spec": with_it(&pod.spec().json)}));
            }
        }
        Obstacle::Resource { name: resource, asked, free: free @ 1.., .. }
            if resource == "cpu" || resource == "memory" =>
        {
            let Some([container]) = found.changeable_pod_spec().map(|spec| spec["containers"].items()) else { return };
            // With less than half of what it asked for it is no longer the same workload, unless nobody asked.
            if *free >= asked / 2 || container["resources"]["requests"][resource].is_null() {
                let flag = format!("--requests={resource}={}", quantity(resource, *free));
                let title = message!("remedy-request-less", amount = in_words(resource, *free));
                found.might_run(title, &["set", "resources"], &[&flag]);
            }
        }
        _ => {}
    }
}
