//! A row's cause: what the trial saw, and what Why says at the telling moment.

use schedlab_api::{Kind, Object, Selector, Time, Value};
use schedlab_cluster::{self as cluster, Cause, Cluster, Pod, Query, Workload};
use schedlab_explanation::answer::{Answer, Subject, TriedFix};
use schedlab_explanation::drill::Fault;
use schedlab_message::{Message, message, names};

use crate::Baseline;
use crate::trial::Purpose;
use crate::watch::{Course, Key, Low, is_static};

/// A workload's pod that held up a drain for ever.
pub(crate) struct Hold {
    pub node: String,
    /// From when the drain got no further.
    pub at: Time,
    pub cause: Vec<Message>,
    pub suggestions: Vec<TriedFix>,
}

impl Hold {
    pub fn new(cluster: &Cluster, pod: &Pod, at: Time, purpose: &Purpose) -> Hold {
        let node = pod.node().unwrap_or_default();
        let mut hold = Hold { node: node.to_owned(), at, cause: Vec::new(), suggestions: Vec::new() };
        if let Purpose::Suggest(workloads) = purpose
            && workloads.contains(&Key::of(pod).subject())
        {
            let budgets =
                budgets_of(cluster, pod).into_iter().map(|it| Subject::new("pdb", pod.namespace(), it.name()));
            let subjects = budgets.chain([Key::of(pod).subject()]);
            hold.suggestions = subjects.flat_map(|it| schedlab_diagnosis::candidate_fixes(cluster, &it)).collect();
        }
        if *purpose != Purpose::Explain {
            return hold;
        }
        let name = pod.name();
        match budgets_of(cluster, pod).as_slice() {
            _ if is_refused(cluster, pod) => hold.cause.push(message!("drill-drain-refuses", pod = name, node)),
            _ if pod.is_terminating() => {
                hold.cause.push(message!("drill-pod-never-goes", pod = name, node));
                hold.cause.extend(from_why(cluster, &Subject::new("pod", pod.namespace(), name)));
            }
            [budget] => {
                let (status, subject) = (&budget["status"], Subject::new("pdb", pod.namespace(), budget.name()));
                let (needed, healthy) = (status["desiredHealthy"].int(), status["currentHealthy"].int());
                hold.cause.push(message!("drill-budget-refuses", budget = budget.name(), node, needed, healthy));
                // A budget that lacks healthy pods is not the cause itself.
                let is_short = healthy < status["expectedPods"].int();
                hold.cause.extend(if is_short {
                    of_missing_pods(cluster, &Key::of(pod))
                } else {
                    from_why(cluster, &subject)
                });
            }
            [] => hold.cause.extend(from_why(cluster, &Subject::new("node", "", node))),
            several => {
                let budgets = names(several.iter().map(Object::name));
                hold.cause.push(message!("drill-several-budgets", pod = name, budgets));
            }
        }
        hold
    }
}

/// The pods that keep a drain from finishing, among those that it `found` on the node.
pub(crate) fn holders<'a>(cluster: &'a Cluster, node: &str, found: &[u64]) -> Vec<&'a Pod> {
    let left = cluster.pods_on(node).filter(|pod| found.contains(&pod.uid()) && !is_static(pod));
    // One refusal spares every pod on the node.
    let (refused, others): (Vec<&Pod>, Vec<&Pod>) = left.partition(|pod| is_refused(cluster, pod));
    let is_evicted = |pod: &&Pod| pod.is_finished() || pod.controller().is_none_or(|(kind, _)| kind != "DaemonSet");
    if refused.is_empty() { others.into_iter().filter(is_evicted).collect() } else { refused }
}

/// Whether a drain needs `--force` for it.
fn is_refused(cluster: &Cluster, pod: &Pod) -> bool {
    !pod.is_finished()
        && pod.controller().is_none_or(|(kind, name)| {
            kind == "DaemonSet" && cluster.get(&Kind::DAEMON_SET, pod.namespace(), name).is_err()
        })
}

/// The disruption budgets that cover a pod.
pub(crate) fn budgets_of(cluster: &Cluster, pod: &Pod) -> Vec<Value> {
    let query = Query { namespace: Some(pod.namespace().to_owned()), ..Query::default() };
    let mut budgets = cluster.list(&Kind::POD_DISRUPTION_BUDGET, &query).unwrap_or_default();
    budgets.retain(|budget| Selector::from_value(&budget["spec"]["selector"]).matches(pod.labels()));
    budgets
}

fn pods_of<'a>(cluster: &'a Cluster, namespace: &str, is_it: &dyn Fn(&Workload) -> bool) -> Vec<&'a Pod> {
    let query = Query { namespace: Some(namespace.to_owned()), ..Query::default() };
    let mut pods = cluster.select_pods(&query).unwrap_or_default();
    pods.retain(|pod| is_it(pod.workload()));
    pods
}

/// The newest of a workload's pods that count as replicas.
pub(crate) fn pod_of<'a>(cluster: &'a Cluster, namespace: &str, kind: &str, name: &str) -> Option<&'a Pod> {
    let pods = pods_of(cluster, namespace, &|workload| workload.name == name && workload.kind == kind);
    pods.into_iter().filter(|pod| pod.is_active()).max_by_key(|pod| pod.uid())
}

fn from_why(cluster: &Cluster, subject: &Subject) -> Vec<Message> {
    causes_in(schedlab_diagnosis::why(cluster, subject))
}

fn causes_in(answer: Option<Answer>) -> Vec<Message> {
    let lead = answer.map(|answer| answer.lead).unwrap_or_default();
    // The first line says how it is, which the row shows already.
    let skipped = usize::from(lead.len() > 1);
    lead.into_iter().skip(skipped).map(|reason| reason.text).collect()
}

/// Why a workload is short now, after a sentence that says which pod that is about.
pub(crate) fn of_missing_pods(cluster: &Cluster, key: &Key) -> Vec<Message> {
    let (pods, subject) = (pods_of(cluster, &key.namespace, &|workload| *workload == *key.workload), key.subject());
    if pods.iter().any(|pod| pod.is_active() && pod.failure().is_some()) {
        // A survey follows that pod as far, and spares the explanations of the pods that were lost.
        let answer = schedlab_diagnosis::survey(cluster, &[subject]).pop();
        return [vec![message!("drill-no-node-for-pod")], causes_in(answer)].concat();
    }
    let is_stranded = |pod: &&Pod| pod.is_terminating() && cluster.node_of(pod).is_some_and(|it| !it.is_connected());
    let stranded = pods.iter().copied().find(is_stranded).filter(|_| keeps_pod_names(&key.workload.kind));
    let opening = stranded.map(|pod| message!("drill-pod-stranded", pod = pod.name()));
    opening.into_iter().chain(from_why(cluster, &subject)).collect()
}

/// Whether a workload of this kind replaces a pod only once it is gone, as a StatefulSet and an operator do.
pub(crate) fn keeps_pod_names(kind: &str) -> bool {
    !["Deployment", "ReplicaSet", "ReplicationController", "DaemonSet", "Job", "CronJob", "Pod"].contains(&kind)
}

/// How a workload came to its lowest.
pub(crate) fn of_shortage(baseline: &Baseline, fault: &Fault, key: &Key, course: &Course) -> Vec<Message> {
    let Some(Low { serving, wanted, loss: Some(loss), .. }) = &course.low else { return Vec::new() };
    let (count, lost, is_group) = (*wanted, wanted - serving, matches!(fault, Fault::LoseGroup { .. }));
    let has_budget = || {
        let pod = pod_of(baseline.cluster(), &key.namespace, &key.workload.kind, &key.workload.name);
        pod.is_some_and(|pod| !budgets_of(baseline.cluster(), pod).is_empty())
    };
    let mut sentences = vec![match &loss.cause {
        _ if loss.has_node_died && *serving == 0 && is_group => message!("drill-all-in-lost-group", count),
        _ if loss.has_node_died && *serving == 0 => message!("drill-all-on-lost-node", count),
        _ if loss.has_node_died && is_group => message!("drill-some-in-lost-group", lost, count),
        _ if loss.has_node_died => message!("drill-some-on-lost-node", lost, count),
        Some(Cause::Preemption { by, .. }) => message!("drill-preempted", node = loss.node, by),
        Some(Cause::EvictionApi) if *serving > 0 => message!("drill-some-evicted", lost, count),
        Some(Cause::EvictionApi) if count == 1 => message!("drill-only-pod-evicted"),
        Some(Cause::EvictionApi) => message!("drill-all-evicted", count, budgeted = has_budget()),
        _ => message!("drill-pod-lost", node = loss.node),
    }];
    let before = baseline.census.workloads.get(key).filter(|before| before.serving < before.pods && !key.is_batch());
    sentences.extend(before.map(|before| message!("drill-was-short", count = before.pods - before.serving)));
    sentences
}

/// Why it took as long as it did to return. `delay` is what Why said while a new pod was held up.
pub(crate) fn of_return(course: &Course, delay: Vec<Message>) -> Vec<Message> {
    let has_node_died = course.low.as_ref().and_then(|low| low.loss.as_ref()).is_some_and(|loss| loss.has_node_died);
    let toleration = course.tolerated.filter(|_| has_node_died);
    let mut sentences = Vec::from_iter(toleration.map(|seconds| message!("drill-toleration", seconds)));
    if !delay.is_empty() {
        sentences.push(message!("drill-replacement-waits"));
        sentences.extend(delay);
    }
    sentences
}

/// Why a workload that lost a pod on `node` is still short at the end.
pub(crate) fn of_no_return(cluster: &Cluster, key: &Key, node: &str) -> Vec<Message> {
    match cluster.node_health(node).and_then(|health| health.hold) {
        _ if key.is("Pod") => vec![message!("drill-bare-pod")],
        Some(cluster::Hold::EveryNodeDown) => vec![message!("drill-every-node-down")],
        Some(cluster::Hold::ZoneMostlyDown) => vec![message!("drill-zone-mostly-down")],
        None => of_missing_pods(cluster, key),
    }
}
