//! What is wrong with the workloads of a cluster that has had time to settle.

use schedlab_api::{Kind, Object, Value};
use schedlab_cluster::{Cluster, Phase, Pod, Query, Workload};

/// A younger pod that is not ready is only starting, as a CronJob's may be at any moment.
const STARTING_SECONDS: i64 = 60;

/// Something that is wrong with some of a workload's pods.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trouble {
    pub namespace: String,
    pub workload: Workload,
    pub kind: TroubleKind,
    /// How many pods.
    pub count: i64,
}

/// The ways in which pods can be in trouble.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TroubleKind {
    /// They have no node.
    Pending,
    /// They have a node, and are not ready.
    Unready,
    /// The API server refuses to create them.
    Missing,
    /// They have an older template, and the rollout does not get to them.
    Outdated,
    /// A pod that nothing makes again was evicted or preempted.
    Lost,
}

impl Trouble {
    fn is_about(&self, namespace: &str, workload: &Workload) -> bool {
        self.workload == *workload && self.namespace == namespace
    }
}

/// The pods that have no controller, which are gone for good if they go.
pub(super) fn bare_pods(cluster: &Cluster) -> Vec<Pod> {
    cluster.pods().filter(|pod| pod.is_active() && pod.workload().kind == "Pod").cloned().collect()
}

pub(super) fn is_lost(cluster: &Cluster, pod: &Pod) -> bool {
    cluster.pod(pod.namespace(), pod.name()).is_none_or(|now| now.is_terminating() || now.phase() == Phase::Failed)
}

pub(super) fn all(cluster: &Cluster, bare_pods: &[Pod]) -> Vec<Trouble> {
    let mut troubles: Vec<Trouble> = Vec::new();
    let mut add = |namespace: &str, workload: &Workload, kind, count| {
        // Pods are mostly made in runs, so the search from the end is short.
        match troubles.iter_mut().rev().find(|each| each.kind == kind && each.is_about(namespace, workload)) {
            // A CronJob adds a pod at each turn, so a count would only say how long the copy has run.
            Some(_) if workload.kind == "CronJob" => {}
            Some(trouble) => trouble.count += count,
            None => troubles.push(Trouble { namespace: namespace.to_owned(), workload: workload.clone(), kind, count }),
        }
    };
    for pod in cluster.pods().filter(|pod| pod.is_active() && !pod.is_ready()) {
        if pod.node().is_none() {
            add(pod.namespace(), pod.workload(), TroubleKind::Pending, 1);
        } else if pod.created().plus_seconds(STARTING_SECONDS) <= cluster.now() {
            add(pod.namespace(), pod.workload(), TroubleKind::Unready, 1);
        }
    }
    for missing in cluster.missing_pods() {
        add(&missing.namespace, &missing.workload, TroubleKind::Missing, missing.count as i64);
    }
    for kind in [Kind::DEPLOYMENT, Kind::STATEFUL_SET, Kind::DAEMON_SET] {
        for object in cluster.list(&kind, &Query::default()).unwrap_or_default() {
            let count = outdated(&kind, &object);
            if count > 0 {
                let workload = Workload { kind: kind.name.to_string(), name: object.name().to_owned() };
                add(object.namespace(), &workload, TroubleKind::Outdated, count);
            }
        }
    }
    for pod in bare_pods.iter().filter(|pod| is_lost(cluster, pod)) {
        add(pod.namespace(), pod.workload(), TroubleKind::Lost, 1);
    }
    troubles
}

/// How many pods a rollout has yet to replace. Those that the user holds back do not count.
fn outdated(kind: &Kind, object: &Value) -> i64 {
    let (spec, status) = (&object["spec"], &object["status"]);
    if spec["paused"].flag() || spec["updateStrategy"]["type"] == "OnDelete" {
        0
    } else if *kind == Kind::DAEMON_SET {
        status["currentNumberScheduled"].int() - status["updatedNumberScheduled"].int()
    } else {
        let held_back = spec["updateStrategy"]["rollingUpdate"]["partition"].int();
        status["replicas"].int() - status["updatedReplicas"].int() - held_back
    }
}

/// The troubles that `before` does not have, or has for fewer pods.
pub(super) fn worse(after: &[Trouble], before: &[Trouble]) -> Vec<Trouble> {
    use TroubleKind::{Lost, Missing, Outdated, Pending, Unready};
    let is_worse = |trouble: &&Trouble| {
        let count = |troubles: &[Trouble], kinds: &[TroubleKind]| -> i64 {
            let own = troubles.iter().filter(|each| each.is_about(&trouble.namespace, &trouble.workload));
            own.filter(|each| kinds.contains(&each.kind)).map(|each| each.count).sum()
        };
        match trouble.kind {
            // A pod that gets a node at last, and then shows that its image is broken, is no worse off.
            Unready => count(after, &[Pending, Missing, Unready]) > count(before, &[Pending, Missing, Unready]),
            Lost => count(before, &[Lost]) == 0,
            Pending | Missing | Outdated => trouble.count > count(before, &[trouble.kind]),
        }
    };
    after.iter().filter(is_worse).cloned().collect()
}
