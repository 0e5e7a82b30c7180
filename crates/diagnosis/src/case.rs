//! What the answers to one question share.

use std::cell::{Cell, OnceCell};

use schedlab_api::Time;
use schedlab_cluster::{Cluster, Inspected, Inspector, MissingPods, Pod};
use schedlab_explanation::answer::Subject;
use schedlab_explanation::why::Explanation;

use crate::departures::Departures;

/// How many verdicts on nodes one question may cost. Past that, a pod is described by its status alone.
const VERDICTS: usize = 5_000;
/// However large the cluster, this many pods are explained.
const LEAST_EXPLAINED: usize = 20;

pub(crate) struct Case<'a> {
    pub cluster: &'a Cluster,
    pub inspector: Inspector<'a>,
    pub now: Time,
    /// Whether to say all that there is to say about what is well. A survey asks only what is wrong.
    pub is_thorough: bool,
    pub explanations_left: Cell<usize>,
    missing: OnceCell<Vec<MissingPods>>,
    departures: OnceCell<Departures<'a>>,
}

impl<'a> Case<'a> {
    pub fn thorough(cluster: &'a Cluster) -> Self {
        Case { is_thorough: true, ..Case::survey(cluster) }
    }

    pub fn survey(cluster: &'a Cluster) -> Self {
        Case {
            cluster,
            inspector: cluster.inspect(),
            now: cluster.now(),
            is_thorough: false,
            explanations_left: Cell::new(LEAST_EXPLAINED.max(VERDICTS / cluster.node_count().max(50))),
            missing: OnceCell::new(),
            departures: OnceCell::new(),
        }
    }

    /// A case that only tells well from wrong, and explains no pod.
    pub fn glance(cluster: &'a Cluster) -> Self {
        Case { explanations_left: Cell::new(0), ..Case::survey(cluster) }
    }

    pub fn explain(&self, pod: &Pod) -> Option<Explanation> {
        self.explanations_left.set(self.explanations_left.get().checked_sub(1)?);
        self.cluster.explain_uid(pod.uid())
    }

    /// The pods that the API server refused to an object, or to one that it controls.
    pub fn missing(&self, object: Inspected) -> Option<&MissingPods> {
        let all = self.missing.get_or_init(|| self.cluster.missing_pods());
        self.cluster.charge_read(all.len() / 100);
        // The newest ReplicaSet is the one that a rollout waits for.
        all.iter().rev().find(|missing| {
            let is_it =
                |each: &schedlab_cluster::Workload| each.name == object.name() && each.kind == object.kind().name;
            *missing.namespace == *object.namespace() && (is_it(&missing.workload) || is_it(&missing.owner))
        })
    }

    pub fn departures(&self) -> &Departures<'a> {
        self.departures.get_or_init(|| Departures::of(self))
    }
}

pub(crate) fn subject_of(object: Inspected) -> Subject {
    Subject::new(&object.kind().name, object.namespace(), object.name())
}

pub(crate) fn pod_subject(pod: &Pod) -> Subject {
    Subject::new("pod", pod.namespace(), pod.name())
}

/// What the user wrote to get a pod: its workload, or the pod itself.
pub(crate) fn workload_of(pod: &Pod) -> Subject {
    match pod.workload() {
        workload if workload.kind == "Node" => pod_subject(pod),
        workload => Subject::new(&workload.kind, pod.namespace(), &workload.name),
    }
}

pub(crate) fn is_controlled_by(pod: &Pod, kind: &str) -> bool {
    pod.controller().is_some_and(|(own, _)| own == kind)
}
