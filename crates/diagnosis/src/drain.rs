//! What would hold up a node's drain, found by draining it on a copy of the cluster.

use schedlab_api::{Kind, Object};
use schedlab_cluster::{Budget, Cluster, DeleteOptions, Node, Pod, WriteOptions};
use schedlab_explanation::answer::Subject;
use schedlab_explanation::why::Reason;
use schedlab_message::{Message, message, names};

use crate::case::{Case, is_controlled_by, workload_of};
use crate::departures::names_node;
use crate::diagnosis::{Diagnosis, Health};
use crate::kinds;
use crate::troubles::Ailment;

/// kubectl tries a refused eviction again after this long.
const RETRY_SECONDS: i64 = 5;
/// A drain that gets no pod out for this long is stuck.
const STUCK_SECONDS: i64 = 600;
/// How long the replacements get to find a node.
const SETTLE_SECONDS: i64 = 30;
const WORK: u64 = 1_000_000;
/// How many budgets, and how many workloads, are told of one by one.
const MOST_TOLD: usize = 5;

/// Whether a drain evicts the pod.
pub(crate) fn is_evicted(pod: &Pod) -> bool {
    !is_controlled_by(pod, "DaemonSet") && !is_controlled_by(pod, "Node")
}

/// A copy of the cluster after a drain with every flag that it needs.
struct Rehearsal {
    cluster: Cluster,
    /// The uids of the pods that did not go.
    left: Vec<u64>,
    seconds: i64,
}

impl Rehearsal {
    /// `None` if it takes more work than a question may.
    fn of(original: &Cluster, node: &Node) -> Option<Rehearsal> {
        let (mut cluster, mut budget) = (original.clone(), Budget::new(WORK));
        let outcome = Self::drain(&mut cluster, node, &mut budget);
        original.charge_read((WORK - budget.remaining()) as usize + original.pod_count() / 10);
        outcome.map(|(left, seconds)| Rehearsal { cluster, left, seconds })
    }

    fn drain(cluster: &mut Cluster, node: &Node, budget: &mut Budget) -> Option<(Vec<u64>, i64)> {
        let (start, name, mut object) = (cluster.now(), node.name(), node.object().clone());
        object["spec"]["unschedulable"] = true.into();
        cluster.update(&Kind::NODE, object, WriteOptions::default()).ok()?;
        let mut left: Vec<u64> = cluster.pods_on(name).filter(|pod| is_evicted(pod)).map(Pod::uid).collect();
        let mut last_progress = start;
        while !left.is_empty() && cluster.now() < last_progress.plus_seconds(STUCK_SECONDS) {
            let staying = cluster.pods_on(name).filter(|pod| left.contains(&pod.uid()) && !pod.is_terminating());
            let staying: Vec<_> = staying.map(|pod| (pod.namespace().to_owned(), pod.name().to_owned())).collect();
            budget.spend(5 * staying.len() as u64);
            for (namespace, pod) in staying {
                // A refusal shows in the pod's being left.
                let _ = cluster.evict(&namespace, &pod, DeleteOptions::default());
            }
            cluster.advance(cluster.now().plus_seconds(RETRY_SECONDS), budget).ok()?;
            let before = left.len();
            left = cluster.pods_on(name).map(Pod::uid).filter(|uid| left.contains(uid)).collect();
            if left.len() < before {
                last_progress = cluster.now();
            }
        }
        let seconds = last_progress.since(start).as_secs() as i64;
        cluster.advance(cluster.now().plus_seconds(SETTLE_SECONDS), budget).ok()?;
        Some((left, seconds))
    }
}

pub(crate) fn report<'a>(case: &Case<'a>, node: &Node, found: &mut Diagnosis<'a>) {
    let (name, pods) = (node.name(), found.pods.clone());
    let evicted: Vec<&Pod> = pods.iter().copied().filter(|pod| is_evicted(pod)).collect();
    let (mut lines, mut health) = (Diagnosis::new(found.subject.clone()), Health::Held);
    let mut refusals = Diagnosis::new(found.subject.clone());
    let command = flags(name, &pods, &mut refusals);
    let state = match Rehearsal::of(case.cluster, node) {
        None => message!("drain-too-large", node = name),
        Some(rehearsal) => {
            let after = Case::thorough(&rehearsal.cluster);
            let left: Vec<&Pod> =
                rehearsal.cluster.pods_on(name).filter(|pod| rehearsal.left.contains(&pod.uid())).collect();
            blockers(case, &after, &left, &mut lines);
            let harmed = aftermath(case, &after, name, &evicted, &mut lines);
            let (count, seconds) = (evicted.len(), rehearsal.seconds);
            if !left.is_empty() {
                message!(
                    "drain-blocked",
                    node = name,
                    count = left.len(),
                    pods = names(left.iter().map(|pod| pod.name()))
                )
            } else if harmed > 0 {
                message!("drain-harms", node = name, count = harmed)
            } else {
                health = Health::Well;
                match refusals.causes.is_empty() {
                    true => message!("drain-clear", node = name, count, seconds),
                    false => message!("drain-needs-flags", node = name, count, seconds, command),
                }
            }
        }
    };
    lines.causes.append(&mut refusals.causes);
    lines.details.append(&mut refusals.details);
    if found.health == Health::Wrong {
        found.detail(state);
        found.details.append(&mut lines.causes);
    } else {
        found.stands(health, state);
        found.causes.append(&mut lines.causes);
        (found.candidates, found.advised) = (lines.candidates, lines.advised);
    }
    found.details.append(&mut lines.details);
    lines.related.into_iter().for_each(|other| found.relate(other));
}

/// Says what keeps the pods that are left.
fn blockers(case: &Case, after: &Case, left: &[&Pod], found: &mut Diagnosis) {
    let mut told: Vec<Subject> = Vec::new();
    for pod in left.iter().filter(|pod| !pod.is_terminating()) {
        let Some(&budget) = after.inspector.budgets_of(pod).first() else { continue };
        let subject = crate::case::subject_of(budget);
        if told.len() == MOST_TOLD || told.contains(&subject) {
            continue;
        }
        let Some(mut now) = kinds::diagnose(case, &subject) else { continue };
        found.inherit(&mut now);
        if now.health == Health::Well {
            // It allows the first eviction, and the replacement never makes up for it.
            found.cause(message!("drain-budget-runs-out", budget = subject.to_string(), pod = pod.name()));
        } else {
            found.causes.push(now.state);
            found
                .causes
                .extend(now.causes.into_iter().filter(|cause| cause.text.code() != "pdb-blocks-drains").take(2));
        }
        told.push(subject);
    }
    if let Some(pod) = left.iter().find(|pod| pod.is_terminating()) {
        found.cause(match after.cluster.node_of(pod).is_some_and(Node::is_connected) {
            false => message!("drain-node-cannot-confirm"),
            true if after.inspector.has_finalizers(pod) => message!("drain-finalizers", pod = pod.name()),
            true => message!("drain-slow-stop", pod = pod.name()),
        });
    }
}

/// Says which workloads the drain would harm, and counts them.
fn aftermath(case: &Case, after: &Case, node: &str, evicted: &[&Pod], found: &mut Diagnosis) -> usize {
    let (mut seen, mut harmed) = (Vec::new(), 0);
    let glance = Case::glance(after.cluster);
    for old in evicted {
        let subject = workload_of(old);
        if subject.kind == "pod" || seen.contains(&subject) {
            continue;
        }
        seen.push(subject.clone());
        let Some(then) = kinds::diagnose(&glance, &subject) else { continue };
        let is_new =
            |pod: &&&Pod| case.cluster.pod(pod.namespace(), pod.name()).is_none_or(|was| was.uid() != pod.uid());
        let new = || then.pods.iter().filter(is_new).filter(|pod| pod.is_active());
        let workload = subject.to_string();
        let harm = if let Some(pod) =
            new().find(|pod| pod.node() == Some(node) && after.cluster.node_of(pod).is_some_and(Node::is_connected))
        {
            message!(
                "drain-comes-back",
                workload,
                is_pinned = after.inspector.controller_of(pod).is_some_and(names_node)
            )
        } else if let Some(pod) = new().find(|pod| Ailment::of(after, pod) == Some(Ailment::Unscheduled)) {
            fits_nowhere(after, pod, node, &workload, harmed < MOST_TOLD)
        } else if let Some(missing) = then.object.and_then(|object| after.missing(object)) {
            message!("drain-replacement-refused", workload, answer = Message::verbatim(&*missing.refusal))
        } else if then.state.text.code() == "job-failed" {
            message!("drain-fails-job", workload)
        } else {
            let is_elsewhere = |pod: &&Pod| pod.is_ready() && pod.is_active() && pod.node() != Some(node);
            let now = kinds::diagnose(&Case::glance(case.cluster), &subject).filter(|_| old.is_ready());
            if now.is_some_and(|now| !now.pods.iter().any(is_elsewhere)) && found.details.len() < MOST_TOLD {
                found.detail(message!("drain-brief-outage", workload));
            }
            continue;
        };
        harmed += 1;
        if harmed <= MOST_TOLD {
            found.cause(harm);
            found.advised.push(subject.clone());
            found.relate(subject);
        }
    }
    harmed
}

fn fits_nowhere(after: &Case, pod: &Pod, drained: &str, workload: &str, is_told: bool) -> Message {
    let verdicts = if is_told { after.inspector.verdicts_without(pod, &[]) } else { Vec::new() };
    let closest = verdicts.into_iter().find(|verdict| verdict.node != drained);
    match closest.and_then(|verdict| Some((verdict.node, verdict.reasons.into_iter().next()?))) {
        Some((node, Reason { text, .. })) => message!("drain-fits-nowhere", workload, node, reason = text),
        None => message!("drain-no-other-node", workload),
    }
}

/// Says which pods make kubectl refuse to begin, and gives the command that it would not refuse.
fn flags(node: &str, pods: &[&Pod], found: &mut Diagnosis) -> String {
    let having = |test: &dyn Fn(&Pod) -> bool| -> Vec<&str> {
        pods.iter().filter(|pod| test(pod)).map(|pod| pod.name()).collect()
    };
    let has_empty_dir =
        |pod: &Pod| pod.spec_json()["volumes"].items().iter().any(|volume| !volume["emptyDir"].is_null());
    let mut command = format!("kubectl drain {node}");
    if let bare @ [_, ..] = &having(&|pod| pod.controller().is_none())[..] {
        found.cause(message!("drain-needs-force", count = bare.len(), pods = names(bare)));
        command += " --force";
    }
    if let local @ [_, ..] = &having(&|pod| is_evicted(pod) && has_empty_dir(pod))[..] {
        found.cause(message!("drain-needs-empty-dir", count = local.len(), pods = names(local)));
        command += " --delete-emptydir-data";
    }
    if let daemons @ [_, ..] = &having(&|pod| is_controlled_by(pod, "DaemonSet"))[..] {
        found.cause(message!("drain-needs-ignore-daemonsets", count = daemons.len()));
        command += " --ignore-daemonsets";
    }
    if let mirrors @ [_, ..] = &having(&|pod| is_controlled_by(pod, "Node"))[..] {
        found.detail(message!("drain-static-pods", count = mirrors.len(), pods = names(mirrors)));
    }
    command
}
