//! What ails a workload's pods, the worst first, and the causes of each ailment.

use schedlab_api::taint::OUT_OF_SERVICE;
use schedlab_cluster::{Inspected, MissingPods, Node, Phase, Pod};
use schedlab_explanation::answer::Subject;
use schedlab_explanation::why::{NodeVerdict, Outcome, Reason};
use schedlab_message::{Message, message};

use crate::case::{Case, pod_subject};
use crate::diagnosis::{Diagnosis, Health};
use crate::kinds::node;
use crate::{departures, pending, refusal};

/// How long the scheduler may have a node in view for a pod before the wait counts as wrong.
const PATIENCE_SECONDS: i64 = 60;
/// How many ailments of one workload are followed to their cause.
const MOST_FOLLOWED: usize = 3;

/// In the order in which they are told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ailment {
    /// It is Terminating, and cannot end by itself.
    Lingering,
    Unscheduled,
    /// It has a node, and waits for a volume.
    Unmounted,
    /// A container crashes, cannot be pulled, or is never ready.
    Faulty,
    /// Its node is cut off or gone.
    Stranded,
    /// A taint's countdown is running.
    Doomed,
    /// It has no node yet, and one is being made ready for it.
    Landing,
    Starting,
    Stopping,
}

use Ailment::*;

impl Ailment {
    const ALL: [Ailment; 9] =
        [Lingering, Unscheduled, Unmounted, Faulty, Stranded, Doomed, Landing, Starting, Stopping];

    pub fn of(case: &Case, pod: &Pod) -> Option<Ailment> {
        let is_reachable = || case.cluster.node_of(pod).is_some_and(|node| node.is_connected());
        Some(match pod.node() {
            // A Job takes its own finalizer off within a second.
            _ if pod.is_finished()
                && case.inspector.deletion(pod).is_some_and(|(at, _)| at.plus_seconds(5) < case.now) =>
            {
                Lingering
            }
            _ if pod.is_finished() => return None,
            Some(_) if pod.is_terminating() && is_reachable() => Stopping,
            _ if pod.is_terminating() => Lingering,
            None if case.inspector.is_being_placed(pod) && case.now < pod.created().plus_seconds(PATIENCE_SECONDS) => {
                Landing
            }
            None => Unscheduled,
            Some(_) if !is_reachable() => Stranded,
            Some(_) if case.cluster.eviction(pod).is_some() => Doomed,
            Some(_) if pod.is_ready() => return None,
            Some(_) if pod.phase() == Phase::Running || pod.trouble(case.now).is_some() => Faulty,
            Some(_) if case.inspector.is_held_by_volume(pod) => Unmounted,
            Some(_) => Starting,
        })
    }

    pub fn health(self) -> Health {
        if matches!(self, Landing | Starting | Stopping) { Health::Underway } else { Health::Wrong }
    }
}

/// The pods of one workload that have one ailment.
pub(crate) struct Group<'a> {
    pub ailment: Ailment,
    /// The first of them.
    pub pod: &'a Pod,
    count: usize,
}

impl Group<'_> {
    fn sentence(&self, case: &Case) -> Message {
        let (count, pod, status) = (self.count, self.pod.name(), self.pod.status_text(case.now));
        match self.ailment {
            Lingering => message!("workload-pods-lingering", count, pod),
            Stranded => message!("workload-pods-stranded", count, pod),
            Doomed => message!("workload-pods-doomed", count, pod),
            Starting => message!("workload-pods-starting", count, pod),
            Faulty if status == "Running" => message!("workload-pods-unready", count, pod),
            _ => message!("workload-pods-in-status", count, pod, status),
        }
    }
}

/// All that keeps a workload's pods from serving.
pub(crate) struct Troubles<'c, 'a> {
    case: &'c Case<'a>,
    pub missing: Option<&'c MissingPods>,
    /// Why its pods are thrown out as fast as they are made.
    churn: Option<departures::Churn<'a>>,
    groups: Vec<Group<'a>>,
    /// Those that do the workload no harm.
    harmless: Vec<Group<'a>>,
}

impl<'c, 'a> Troubles<'c, 'a> {
    /// Of pods with the same ailment, the first stands for all.
    pub fn of(case: &'c Case<'a>, object: Inspected<'a>, pods: &[&'a Pod], harmless: &[Ailment]) -> Self {
        case.cluster.charge_read(5 + pods.len() / 4);
        let mut found: [Option<Group>; Ailment::ALL.len()] = Default::default();
        for &pod in pods {
            if let Some(ailment) = Ailment::of(case, pod) {
                found[ailment as usize].get_or_insert(Group { ailment, pod, count: 0 }).count += 1;
            }
        }
        if let Some(waiting) = found[Unscheduled as usize].take_if(|group| fits_once_others_stop(case, group.pod, pods))
        {
            found[Landing as usize] = Some(Group { ailment: Landing, ..waiting });
        }
        let (harmless, groups) = found.into_iter().flatten().partition(|group| harmless.contains(&group.ailment));
        let churn = departures::churn(case, object, pods);
        Troubles { case, missing: case.missing(object), churn, groups, harmless }
    }

    pub fn health(&self) -> Health {
        match self.groups.first() {
            _ if self.missing.is_some() || self.churn.is_some() => Health::Wrong,
            Some(group) => group.ailment.health(),
            None => Health::Well,
        }
    }

    /// The group that the answer leads with.
    pub fn worst(&self) -> Option<&Group<'a>> {
        self.groups.first().filter(|_| self.missing.is_none() && self.churn.is_none())
    }

    /// The pod that the answer leads with, if it has this ailment.
    pub fn pod_that_is(&self, ailment: Ailment) -> Option<&'a Pod> {
        self.worst().filter(|group| group.ailment == ailment).map(|group| group.pod)
    }

    /// The worst of it, in a sentence.
    pub fn sentence(&self) -> Option<Message> {
        match (self.missing, &self.churn) {
            (Some(missing), _) => Some(message!("workload-pods-refused", count = missing.count)),
            (_, Some(_)) => Some(message!("workload-pods-churn")),
            _ => self.groups.first().map(|group| group.sentence(self.case)),
        }
    }

    /// Follows the worst into the causes, and the others into the details.
    pub fn report(&self, found: &mut Diagnosis<'a>) {
        let case = self.case;
        found.worsen(self.health());
        self.missing.into_iter().for_each(|missing| refusal::report(case, missing, found));
        self.churn.iter().for_each(|churn| churn.report(case, found));
        for (position, group) in self.groups.iter().take(MOST_FOLLOWED).enumerate() {
            if position == 0 && self.worst().is_some() {
                follow(case, group.ailment, group.pod, found);
            } else if group.ailment.health() == Health::Wrong && self.churn.is_none() {
                aside(case, group, found);
            }
        }
        for group in self.harmless.iter().filter(|group| case.is_thorough && group.ailment.health() == Health::Wrong) {
            let candidates = found.candidates.len();
            aside(case, group, found);
            found.candidates.truncate(candidates);
        }
    }
}

/// Whether a Pending pod waits only for the workload's own pods to finish stopping, as in any tight rollout.
fn fits_once_others_stop(case: &Case, pod: &Pod, others: &[&Pod]) -> bool {
    let stopping: Vec<&Pod> =
        others.iter().copied().filter(|other| Ailment::of(case, other) == Some(Stopping)).collect();
    let is_open = |verdict: &NodeVerdict| verdict.outcome == Outcome::Feasible;
    !stopping.is_empty()
        && pod.failure().is_some()
        && case.inspector.verdicts_without(pod, &stopping).iter().any(is_open)
}

/// Tells of an ailment in the details.
fn aside<'a>(case: &Case<'a>, group: &Group<'a>, found: &mut Diagnosis<'a>) {
    let (causes, waiting_pod) = (found.causes.len(), found.waiting_pod.take());
    found.detail(group.sentence(case));
    let details = found.details.len();
    follow(case, group.ailment, group.pod, found);
    found.details.splice(details..details, found.causes.split_off(causes));
    found.waiting_pod = waiting_pod;
}

/// Adds why a pod has its ailment.
pub(crate) fn follow<'a>(case: &Case<'a>, ailment: Ailment, pod: &'a Pod, found: &mut Diagnosis<'a>) {
    if matches!(ailment, Starting | Stopping) {
        return;
    }
    found.relate(pod_subject(pod));
    // A lost zone strands pods by the hundred, and a survey needs no more than their timers.
    let explanation = if ailment == Stranded && !case.is_thorough { None } else { case.explain(pod) };
    if matches!(ailment, Unscheduled | Landing) {
        return pending::report(case, pod, explanation, found);
    }
    let summary = explanation.map_or_else(Vec::new, |explanation| explanation.summary);
    let having = |codes: &[&str]| -> Vec<Reason> {
        summary.iter().filter(|reason| codes.iter().any(|code| reason.text.code().starts_with(code))).cloned().collect()
    };
    let node = pod.node().unwrap_or_default();
    match ailment {
        Stranded => {
            found.cause(node::silence(case, node));
            match case.cluster.eviction(pod) {
                Some(timer) if summary.is_empty() => {
                    found.cause(message!("workload-pod-eviction-due", pod = pod.name(), time = timer.due.clock()))
                }
                Some(_) => found.causes.extend(having(&["fate-timer"])),
                None => found.cause(stranded_outlook(case, pod)),
            }
        }
        Lingering => found.causes.extend(having(&["fate-waits-for-", "fate-stop-unconfirmed"])),
        Unmounted => found.causes.extend(having(&["mount-"])),
        Faulty => found.causes.extend(having(&["kubelet-"])),
        _ => found.causes.extend(having(&["fate-", "origin-"])),
    }
    if ailment == Faulty && found.object.is_some_and(Inspected::has_earlier_revision) {
        found.might_run(message!("remedy-undo"), &["rollout", "undo"], &[]);
    }
    if ailment == Lingering && case.inspector.has_finalizers(pod) {
        let arguments = ["patch", "pod", pod.name(), "--type=merge", "-p", r#"{"metadata":{"finalizers":null}}"#];
        found.might(message!("remedy-drop-finalizers", pod = pod.name()), pod.namespace(), &arguments);
    }
    if ailment == Doomed {
        found.relate(Subject::new("node", "", node));
    }
    if matches!(ailment, Lingering | Stranded) {
        might_give_up(case, node, found);
    } else if ailment == Unmounted {
        for volume in case.cluster.volumes_of(pod) {
            found.relate(Subject::new("pvc", pod.namespace(), &volume.claim));
        }
        let lost = case.cluster.nodes().filter(|node| !node.is_connected());
        lost.take(MOST_FOLLOWED).for_each(|node| might_give_up(case, node.name(), found));
    }
}

/// What will become of a pod on a silent node, before any countdown runs.
fn stranded_outlook(case: &Case, pod: &Pod) -> Message {
    let Some(node) = case.cluster.node_of(pod) else { return message!("workload-pod-collected", pod = pod.name()) };
    let taint = node::unreachable_taint();
    let tainted_at = node::tainted_at(case, node.name());
    let seconds = pod.spec().toleration_for(&taint).map_or(Some(0), |(_, toleration)| toleration.seconds);
    match (seconds, tainted_at) {
        (None, _) => message!("workload-pod-never-evicted", pod = pod.name()),
        (Some(seconds), Some(at)) => {
            let (seconds, time) = (seconds.max(0), at.plus_seconds(seconds.max(0)).clock());
            message!("workload-pod-evicted-later", pod = pod.name(), time, tainted = at.clock(), seconds)
        }
        (Some(_), None) => {
            node::hold(case, node.name()).unwrap_or_else(|| message!("workload-pod-awaits-taint", pod = pod.name()))
        }
    }
}

/// Notes the taint that makes Kubernetes stop waiting for a node.
pub(crate) fn might_give_up(case: &Case, node: &str, found: &mut Diagnosis) {
    let is_awaited =
        |node: &Node| !node.is_connected() && node.taints().iter().all(|taint| taint.key != OUT_OF_SERVICE);
    if case.cluster.node(node).is_some_and(is_awaited) {
        found.relate(Subject::new("node", "", node));
        let taint = format!("{OUT_OF_SERVICE}=nodeshutdown:NoExecute");
        found.might(message!("remedy-out-of-service", node), "", &["taint", "node", node, &taint]);
    }
}

/// How many of the pods are ready and staying.
pub(crate) fn ready_count(pods: &[&Pod]) -> i64 {
    pods.iter().filter(|pod| pod.is_ready() && pod.is_active()).count() as i64
}
