//! A pod that has no node: the cluster's own explanation, and what might open the closest node to it.

use schedlab_api::{Object, Taint, Toleration, TolerationOperator, json};
use schedlab_cluster::Pod;
use schedlab_explanation::answer::Subject;
use schedlab_explanation::why::{Explanation, NodeVerdict};
use schedlab_message::{Message, message};
use schedlab_scheduler::plugins::taint_toleration;
use schedlab_scheduler::resources::quantity;
use schedlab_scheduler::storage::Standing;

use crate::case::Case;
use crate::diagnosis::Diagnosis;

/// How many of the closest nodes are searched for a cure.
const NODES_CONSIDERED: usize = 3;

pub(crate) fn report(case: &Case, pod: &Pod, explanation: Option<Explanation>, found: &mut Diagnosis) {
    let Some(explanation) = explanation else {
        found.causes.extend(pod.failure().map(|failure| {
            message!("workload-scheduler-says", answer = Message::verbatim(failure.message.clone())).into()
        }));
        return;
    };
    found.waiting_pod = Some(pod.name().to_owned());
    // The first of several lines says only that the pod is Pending, which the workload's own line has said.
    let lead = &explanation.lead;
    found.causes.extend(lead.iter().skip(lead.len().min(3).saturating_sub(2)).take(2).cloned());
    found.details.extend(explanation.summary.iter().skip(1).cloned());
    for volume in case.cluster.volumes_of(pod) {
        if !matches!(volume.standing, Standing::Bound | Standing::Missing) {
            found.relate(Subject::new("pvc", pod.namespace(), &volume.claim));
        }
    }
    for verdict in explanation.now.iter().take(NODES_CONSIDERED) {
        might_open(case, pod, verdict, found);
    }
}

/// The resources that a node has too little of for a pod, each with what is free.
pub(crate) fn shortages<'p>(case: &Case, pod: &'p Pod, node: &str) -> Vec<(&'p str, i64)> {
    let usage = case.cluster.usage(node);
    let free = |resource: &str| usage.allocatable.get(resource) - usage.requested.get(resource);
    let short = pod.spec().requests.iter().filter(|(resource, wanted)| *wanted > 0.max(free(resource)));
    short.map(|(resource, _)| (resource, free(resource))).collect()
}

fn might_open(case: &Case, pod: &Pod, verdict: &NodeVerdict, found: &mut Diagnosis) {
    let Some(node) = case.cluster.node(&verdict.node) else { return };
    let (name, template) = (node.name(), found.object.and_then(|it| it.body().pointer(it.kind().template_pointer()?)));
    if node.is_cordoned() {
        found.might(message!("remedy-uncordon", node = name), "", &["uncordon", name]);
    }
    let Some(spec) = template.map(|template| &template["spec"]) else { return };
    let taints: Vec<&Taint> = taint_toleration::blocking(pod.spec(), node.spec()).collect();
    if let [taint] = taints[..]
        && is_for_users(taint)
    {
        let operator = if taint.value.is_empty() { TolerationOperator::Exists } else { TolerationOperator::Equal };
        let (key, value) = (taint.key.clone(), taint.value.clone());
        let added = Toleration { key, operator, value, effect: Some(taint.effect), seconds: None };
        let all = [spec["tolerations"].items(), &[added.to_value()]].concat();
        found.might_patch_pods(message!("remedy-tolerate", taint = taint.to_string()), json!({"tolerations": all}));
    }
    if let ([(resource @ ("cpu" | "memory"), free @ 1..)], [_], []) =
        (&shortages(case, pod, name)[..], spec["containers"].items(), &taints[..])
        && found.object.is_some_and(|object| object.spec()["template"].is_object() && object.kind().name != "Job")
        // Less than half of what was asked for is no longer the same workload, unless nobody asked.
        && (free * 2 >= pod.spec().requests.get(resource) || spec["containers"][0]["resources"]["requests"][*resource].is_null())
    {
        let amount = quantity(resource, *free).to_string();
        let flag = format!("--requests={resource}={amount}");
        found.might_run(message!("remedy-request-less", resource, amount), &["set", "resources"], &[&flag]);
    }
}

/// Whether a taint is one that a user's workload may be meant to tolerate.
fn is_for_users(taint: &Taint) -> bool {
    !taint.key.split('/').next().is_some_and(|domain| domain.ends_with("kubernetes.io"))
}
