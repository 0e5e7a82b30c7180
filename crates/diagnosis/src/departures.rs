//! The pods that a workload lost against its will, and the loops in which it keeps losing them.

use schedlab_api::Time;
use schedlab_api::compact::BTreeMap;
use schedlab_cluster::{Cause, Inspected, Phase, Pod};
use schedlab_explanation::answer::Subject;
use schedlab_message::message;

use crate::case::{Case, pod_subject};
use crate::diagnosis::Diagnosis;

/// How far back a loss is worth telling. It is as long as an event lasts.
const MEMORY_SECONDS: i64 = 3600;
/// A loop whose last turn is older than this has ended.
const LOOP_SECONDS: i64 = 15;
/// How many pods a kubelet must have refused for that to be a loop.
const LEAST_REFUSALS: usize = 3;

/// The pods that were taken from their workloads, the latest first, by namespace and the workload's name.
pub(crate) struct Departures<'a>(BTreeMap<(&'a str, &'a str), Vec<&'a Pod>>);

impl<'a> Departures<'a> {
    pub fn of(case: &Case<'a>) -> Self {
        let (mut all, oldest) = (BTreeMap::<_, Vec<_>>::new(), case.now.plus_seconds(-MEMORY_SECONDS));
        let mut seen = 0;
        for pod in case.inspector.departed().inspect(|_| seen += 1) {
            if loss(case, pod).is_some_and(|at| at >= oldest) {
                all.entry((pod.namespace(), pod.workload().name.as_str())).or_default().push(pod);
            }
        }
        case.cluster.charge_read(seen / 20);
        Departures(all)
    }

    /// Those of an object, or of the objects that it controls.
    pub fn from(&self, object: Inspected<'a>) -> Vec<&'a Pod> {
        let top = object.controller().unwrap_or(object);
        let pods = self.0.get(&(object.namespace(), top.name())).into_iter().flatten().copied();
        let own = (&*object.kind().name, object.name());
        pods.filter(|pod| (&*pod.workload().kind, &*pod.workload().name) == own || pod.controller() == Some(own))
            .collect()
    }

    pub fn in_namespace(&self, namespace: &'a str) -> impl Iterator<Item = &'a Pod> {
        let workloads = self.0.range((namespace, "")..).take_while(move |((each, _), _)| *each == namespace);
        workloads.flat_map(|(_, pods)| pods.iter().copied())
    }
}

/// When a pod was taken from its workload, if it was.
pub(crate) fn loss(case: &Case, pod: &Pod) -> Option<Time> {
    match case.inspector.deletion(pod) {
        _ if case.inspector.was_refused(pod) => Some(case.inspector.phase_since(pod)),
        Some((at, Cause::Taint(_) | Cause::Preemption { .. } | Cause::EvictionApi)) => Some(at),
        Some((at, Cause::NodeDeleted | Cause::OutOfService | Cause::Misplaced)) => Some(at),
        _ => None,
    }
}

/// Pods that are thrown out, made again and sent back.
pub(crate) struct Churn<'a> {
    count: usize,
    latest: &'a Pod,
}

pub(crate) fn churn<'a>(case: &Case<'a>, object: Inspected<'a>, pods: &[&'a Pod]) -> Option<Churn<'a>> {
    let met_on_landing = |pod: &Pod, started: Time| case.inspector.landed_at(pod) == Some(started);
    let was_thrown_out = |pod: &&Pod| match case.inspector.deletion(pod) {
        Some((_, Cause::Taint(eviction))) => met_on_landing(pod, eviction.started),
        _ => case.inspector.was_refused(pod),
    };
    let lost: Vec<&Pod> =
        pods.iter().rev().copied().chain(case.departures().from(object)).filter(was_thrown_out).collect();
    let latest = *lost.first()?;
    let is_next = |pod: &&Pod| case.cluster.eviction(pod).is_some_and(|timer| met_on_landing(pod, timer.started));
    let is_recent = loss(case, latest).is_some_and(|at| case.now <= at.plus_seconds(LOOP_SECONDS));
    let has_recovered = pods.iter().any(|pod| pod.uid() > latest.uid() && pod.is_ready());
    let goes_on = pods.iter().any(is_next) || (is_recent && !has_recovered && lost.len() >= LEAST_REFUSALS);
    goes_on.then_some(Churn { count: lost.len(), latest })
}

impl Churn<'_> {
    pub fn report(&self, case: &Case, found: &mut Diagnosis) {
        let (pod, count) = (self.latest, self.count);
        let (node, is_pinned) = (pod.node().unwrap_or_default(), found.object.is_some_and(names_node));
        // A kubelet may have refused it for the taint already, a moment before the eviction.
        let eviction = match case.inspector.deletion(pod) {
            Some((_, Cause::Taint(eviction))) => Some(&**eviction),
            _ => case.cluster.eviction(pod),
        };
        match eviction {
            Some(eviction) => {
                let taint = eviction.taint.to_string();
                found.cause(match eviction.toleration {
                    Some((_, seconds)) => message!("workload-loop-timed", count, node, taint, seconds = seconds.max(0)),
                    None => message!("workload-loop-untolerated", count, node, taint),
                });
                if !is_pinned {
                    found.cause(message!("workload-loop-returns"));
                }
            }
            _ => {
                found.causes.extend(case.explain(pod).and_then(|explanation| explanation.summary.into_iter().next()));
                found.detail(message!("workload-loop-refused", count));
            }
        }
        if is_pinned {
            found.cause(message!("workload-loop-node-name", node));
            found.might_patch_pods(message!("remedy-drop-node-name"), schedlab_api::json!({"nodeName": null}));
        }
        found.relate(Subject::new("node", "", node));
    }
}

/// Whether a workload's template sets `nodeName`.
pub(crate) fn names_node(object: Inspected) -> bool {
    object.spec()["template"]["spec"]["nodeName"].as_str().is_some_and(|name| !name.is_empty())
}

/// Tells of the pod that a workload lost last, and of the failed ones that it leaves lying.
pub(crate) fn report<'a>(case: &Case<'a>, object: Inspected<'a>, pods: &[&'a Pod], found: &mut Diagnosis) {
    if !case.is_thorough {
        return;
    }
    let lost = pods.iter().copied().chain(case.departures().from(object));
    if let Some((_, pod)) = lost.filter_map(|pod| Some((loss(case, pod)?, pod))).max_by_key(|(at, _)| *at) {
        let mut summary = case.explain(pod).map_or_else(Vec::new, |explanation| explanation.summary).into_iter();
        found.details.extend(summary.next());
        found.details.extend(summary.filter(|reason| reason.text.code().starts_with("preemption-budget-overridden")));
        found.relate(pod_subject(pod));
    }
    let count = pods.iter().filter(|pod| pod.phase() == Phase::Failed).count();
    if count > 0 && object.kind().name != "Job" {
        found.detail(message!("workload-failed-pods-remain", count));
    }
}
