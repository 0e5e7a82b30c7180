//! A first guess at the part of a large cluster that an answer depends on.

use schedlab_api::compact::BTreeSet;
use schedlab_api::{Effect, Kind};
use schedlab_cluster::{Cluster, Node, Pod};
use schedlab_drill::ZONE_LABEL;
use schedlab_explanation::answer::Subject;
use schedlab_explanation::drill::Fault;

use crate::gist::{deciding_verdicts, explanation_behind, objections};
use crate::sketch::{Sketch, Step};

/// How many of the nodes that hold the subject's pods are taken.
const MOST_HOMES: usize = 12;
/// How many nodes are added as room for replacements.
const SPARE_NODES: usize = 9;

#[derive(Clone, Default)]
pub(crate) struct Surroundings {
    /// The objects that the answer is about. They keep their replicas.
    pub subjects: BTreeSet<Subject>,
    /// These come with their pods.
    pub nodes: BTreeSet<String>,
    /// These come empty.
    pub spare_nodes: BTreeSet<String>,
}

impl Surroundings {
    /// What the answer in `cluster` points to.
    pub fn of_answer(cluster: &Cluster, sketch: &Sketch) -> Surroundings {
        let (subject, mut near) = (&sketch.question.subject, Surroundings::default());
        near.subjects.extend([subject.clone(), sketch.owner.clone()]);
        if let Some(Fault::LoseNode(node) | Fault::Drain(node)) = &sketch.question.fault {
            near.nodes.insert(node.clone());
        }
        let Some(answer) = schedlab_diagnosis::why(cluster, subject) else { return near };
        let mut pods: Vec<&Pod> = match &*subject.kind {
            "node" => cluster.pods_on(&subject.name).collect(),
            "pvc" => cluster.inspect().pods_using(&subject.namespace, &subject.name),
            "pdb" => {
                let budget = cluster.inspect().object(&Kind::POD_DISRUPTION_BUDGET, &subject.namespace, &subject.name);
                budget.map(|budget| budget.selected()).unwrap_or_default()
            }
            _ => Vec::new(),
        };
        near.nodes.extend((subject.kind == "node").then(|| subject.name.clone()));
        if let Some(explanation) = explanation_behind(cluster, &answer) {
            near.nodes.extend(explanation.attempt.iter().flat_map(|attempt| attempt.node.clone()));
            let mut seen = BTreeSet::new();
            for (index, verdict) in deciding_verdicts(&explanation).iter().enumerate() {
                let known = seen.len();
                seen.extend(objections(verdict));
                // With only one node, the answer would read differently.
                if index < 2 || seen.len() > known {
                    near.nodes.insert(verdict.node.clone());
                    let others = verdict.reasons.iter().filter_map(|reason| reason.pod.as_ref()?.split_once('/'));
                    pods.extend(others.filter_map(|(namespace, name)| cluster.pod(namespace, name)));
                }
            }
        }
        pods.extend(cluster.pod(&subject.namespace, &subject.name).filter(|_| subject.kind == "pod"));
        near.nodes.extend(pods.iter().filter_map(|pod| pod.node()).take(MOST_HOMES).map(str::to_owned));
        near.subjects.extend(pods.into_iter().map(workload_of));
        near
    }

    /// Adds what matters in the cluster from which a snapshot is taken, before the `later` steps.
    pub fn within(mut self, cluster: &Cluster, sketch: &Sketch, later: &[Step]) -> Surroundings {
        let named = later.iter().flat_map(|step| &*step.words).map(|word| word.trim_start_matches("node/"));
        self.nodes.extend(named.filter(|name| cluster.node(name).is_some()).take(MOST_HOMES).map(str::to_owned));
        let is_its_own = |pod: &&Pod| pod.workload().name == sketch.owner.name && workload_of(pod) == sketch.owner;
        let homes = cluster.pods().filter(is_its_own).filter_map(Pod::node);
        self.nodes.extend(homes.take(MOST_HOMES).map(str::to_owned));
        let is_open = |node: &&Node| node.taints().iter().all(|taint| taint.effect == Effect::PreferNoSchedule);
        let mut open: Vec<&Node> =
            cluster.nodes().filter(is_open).filter(|it| !self.nodes.contains(it.name())).collect();
        // The zones take turns.
        let mut zones = Vec::new();
        while self.spare_nodes.len() < SPARE_NODES && !open.is_empty() {
            let next = open.iter().position(|node| !zones.contains(&node.labels().get(ZONE_LABEL)));
            if next.is_none() {
                zones.clear();
            }
            let node = open.remove(next.unwrap_or(0));
            zones.push(node.labels().get(ZONE_LABEL));
            self.spare_nodes.insert(node.name().to_owned());
        }
        self
    }

    pub fn has_node(&self, name: &str) -> bool {
        self.nodes.contains(name) || self.spare_nodes.contains(name)
    }

    pub fn has_pod(&self, pod: &Pod) -> bool {
        pod.node().map_or_else(|| self.subjects.contains(&workload_of(pod)), |node| self.nodes.contains(node))
    }
}

/// What the user wrote to get a pod: its workload, or the pod itself.
pub(crate) fn workload_of(pod: &Pod) -> Subject {
    match pod.workload() {
        workload if workload.kind == "Node" => Subject::new("pod", pod.namespace(), pod.name()),
        workload => Subject::new(&workload.kind, pod.namespace(), &workload.name),
    }
}
