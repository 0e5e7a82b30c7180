//! Holds an expectation against the cluster as it is now.

use std::cell::OnceCell;

use schedlab_api::compact::{BTreeMap, BTreeSet};
use schedlab_api::{Kind, Object, Taint, Value};
use schedlab_cluster::{Caveats, Cluster, Node, Pod, Query};

use super::parse::is_called;
use super::tally::{Tally, pod_at};
use super::{Check, Expectation, Verdict};

/// The work of copying a node's JSON.
const WORK_PER_NODE: usize = 25;

/// One selected object. Pods and nodes are read without turning them into JSON, as there may be very many.
pub(super) enum Subject<'a> {
    Pod(&'a Pod),
    Node(&'a Node),
    Other(Value),
}

/// The cluster, with what several checks would otherwise each work out.
pub(super) struct Scene<'a> {
    pub cluster: &'a Cluster,
    stranded_pods: &'a BTreeSet<String>,
    stranded_replicas: OnceCell<BTreeMap<String, usize>>,
}

impl<'a> Scene<'a> {
    pub fn new(cluster: &'a Cluster, stranded_pods: &'a BTreeSet<String>) -> Scene<'a> {
        Scene { cluster, stranded_pods, stranded_replicas: OnceCell::new() }
    }

    /// How many of the replicas that a workload's status counts as ready serve nobody.
    pub fn stranded_replicas(&self, workload: &Value) -> usize {
        let counts = self.stranded_replicas.get_or_init(|| self.count_stranded_replicas());
        counts.get(&[workload.namespace(), workload["kind"].text(), workload.name()].join("/")).copied().unwrap_or(0)
    }

    fn count_stranded_replicas(&self) -> BTreeMap<String, usize> {
        self.cluster.charge_read(self.stranded_pods.len());
        let mut counts = BTreeMap::new();
        for pod in self.stranded_pods.iter().filter_map(|key| pod_at(key, self.cluster)) {
            let top = (&*pod.workload().kind, &*pod.workload().name);
            for (kind, name) in pod.controller().filter(|own| *own != top).into_iter().chain([top]) {
                // These two count a pod until it is gone.
                if kind == Kind::STATEFUL_SET.name || kind == Kind::DAEMON_SET.name || !pod.is_terminating() {
                    *counts.entry([pod.namespace(), kind, name].join("/")).or_insert(0) += 1;
                }
            }
        }
        counts
    }
}

pub(super) fn key(namespace: &str, name: &str) -> String {
    [namespace, name].join("/")
}

/// Whether the API shows the pod Ready although its node is cut off or gone.
pub(super) fn is_stranded(pod: &Pod, cluster: &Cluster) -> bool {
    pod.is_ready() && !cluster.node_of(pod).is_some_and(Node::is_connected)
}

impl Expectation {
    /// Whether it is true now, and what is the case. `--within` and `--for` play no part.
    pub fn check(&self, cluster: &Cluster) -> Verdict {
        let mut tally = Tally::default();
        tally.update(self, cluster);
        tally.verdict(self, cluster)
    }

    /// The same with `--serving` for `--ready`, if it asks that of pods.
    pub(super) fn as_serving(&self) -> Option<Expectation> {
        let place = self.checks.iter().position(|check| matches!(check, Check::Ready(true)))?;
        let mut twin = (self.kind != Kind::NODE).then(|| self.clone())?;
        twin.checks[place] = Check::Serving(true);
        Some(twin)
    }

    pub(super) fn kind_in(&self, cluster: &Cluster) -> Option<Kind> {
        if self.is_custom {
            cluster.kinds().into_iter().find(|kind| is_called(kind, &self.kind.name))
        } else {
            Some(self.kind.clone())
        }
    }

    /// What bears on the verdict and is not simulated.
    pub(super) fn caveats(&self, cluster: &Cluster) -> Vec<schedlab_message::Message> {
        let Some(kind) = self.kind_in(cluster) else { return Vec::new() };
        let (subjects, mut caveats) = (self.select(&kind, cluster), Caveats::default());
        for subject in &subjects {
            match subject {
                Subject::Pod(pod) => cluster.add_pod_caveats(pod, &mut caveats),
                Subject::Other(object) => cluster.add_caveats(&kind, object, &mut caveats),
                Subject::Node(_) => {}
            }
        }
        if subjects.is_empty() && self.kind.template_pointer().is_some() {
            let namespace = self.namespace.as_deref().unwrap_or(cluster.context_namespace());
            cluster.add_absence_caveats((!self.is_everywhere).then_some(namespace), &mut caveats);
        }
        caveats.into_sentences()
    }

    /// The only namespace that it looks in, if there is one.
    fn namespace_of<'a>(&'a self, kind: &Kind, cluster: &'a Cluster) -> Option<&'a str> {
        (!self.is_everywhere && kind.namespaced)
            .then(|| self.namespace.as_deref().unwrap_or(cluster.context_namespace()))
    }

    fn has_name(&self, name: &str) -> bool {
        self.names.is_empty() || self.names.iter().any(|own| own == name)
    }

    /// Every object that it selects.
    pub(super) fn select<'a>(&self, kind: &Kind, cluster: &'a Cluster) -> Vec<Subject<'a>> {
        let namespace = self.namespace_of(kind, cluster);
        if let ([name], false) = (self.names.as_slice(), self.is_everywhere) {
            return Vec::from_iter(self.find(kind, (namespace.unwrap_or_default(), name), cluster));
        }
        let query =
            Query { namespace: namespace.map(str::to_owned), labels: self.selector.clone(), ..Query::default() };
        let mut subjects: Vec<Subject> = if self.kind == Kind::POD {
            cluster.select_pods(&query).unwrap_or_default().into_iter().map(Subject::Pod).collect()
        } else if self.kind == Kind::NODE {
            cluster.nodes().filter(|node| self.selector.matches(node.labels())).map(Subject::Node).collect()
        } else {
            cluster.list(kind, &query).unwrap_or_default().into_iter().map(Subject::Other).collect()
        };
        subjects.retain(|subject| self.has_name(subject.name()));
        subjects
    }

    /// One object, if it exists and is selected.
    pub(super) fn find<'a>(
        &self,
        kind: &Kind,
        (namespace, name): (&str, &str),
        cluster: &'a Cluster,
    ) -> Option<Subject<'a>> {
        if !self.has_name(name) || self.namespace_of(kind, cluster).is_some_and(|own| own != namespace) {
            None
        } else if self.kind == Kind::POD {
            cluster.pod(namespace, name).filter(|pod| self.selector.matches(pod.labels())).map(Subject::Pod)
        } else if self.kind == Kind::NODE {
            cluster.node(name).filter(|node| self.selector.matches(node.labels())).map(Subject::Node)
        } else {
            let object = cluster.get(kind, namespace, name).ok();
            object.filter(|object| self.selector.matches(&object.labels())).map(Subject::Other)
        }
    }
}

impl Check {
    pub(super) fn passes(&self, subject: &Subject, scene: &Scene) -> bool {
        let cluster = scene.cluster;
        match (self, subject) {
            (Check::State(states), Subject::Pod(pod)) => {
                states.iter().any(|state| state == pod.status_text(cluster.now()))
            }
            (Check::On { .. } | Check::OnNodes(_), Subject::Pod(pod)) => {
                self.admits_node(pod.node().unwrap_or(""), cluster)
            }
            (Check::Evicting(wanted), Subject::Pod(pod)) => cluster.eviction(pod).is_some() == *wanted,
            (Check::Ready(wanted), Subject::Pod(pod)) => (pod.is_ready() && !pod.is_terminating()) == *wanted,
            (Check::Ready(wanted), Subject::Node(node)) => node.is_ready() == *wanted,
            (Check::Ready(wanted), Subject::Other(object)) => Replicas::of(object).are_ready() == *wanted,
            (Check::Serving(wanted), _) => {
                let is_in_reach = || match subject {
                    Subject::Pod(pod) => !is_stranded(pod, cluster),
                    Subject::Node(node) => node.is_connected(),
                    Subject::Other(object) => scene.stranded_replicas(object) == 0,
                };
                (Check::Ready(true).passes(subject, scene) && is_in_reach()) == *wanted
            }
            (Check::Field(field), _) => field.passes(&subject.to_value(cluster)),
            (Check::Cordoned(wanted), Subject::Node(node)) => node.is_cordoned() == *wanted,
            (Check::Taint { key, value, effect, wanted }, Subject::Node(node)) => {
                let is_meant = |taint: &Taint| {
                    taint.key == *key
                        && value.as_ref().is_none_or(|value| *value == taint.value)
                        && effect.is_none_or(|effect| effect == taint.effect)
                };
                node.taints().iter().any(is_meant) == *wanted
            }
            (Check::Labels(selector), Subject::Pod(pod)) => selector.matches(pod.labels()),
            (Check::Labels(selector), _) => selector.matches(&subject.to_value(cluster).labels()),
            (Check::Condition { kind, status }, _) => {
                subject.condition(kind, cluster).is_some_and(|is| is.eq_ignore_ascii_case(status))
            }
            // Parsing refuses a check that does not suit the kind.
            _ => false,
        }
    }

    pub(super) fn admits_node(&self, name: &str, cluster: &Cluster) -> bool {
        match self {
            Check::On { nodes, wanted } => nodes.iter().any(|node| node == name) == *wanted,
            Check::OnNodes(selector) => cluster.node(name).is_some_and(|node| selector.matches(node.labels())),
            _ => true,
        }
    }
}

impl Subject<'_> {
    pub fn name(&self) -> &str {
        match self {
            Subject::Pod(pod) => pod.name(),
            Subject::Node(node) => node.name(),
            Subject::Other(object) => object.name(),
        }
    }

    pub fn key(&self) -> String {
        let namespace = match self {
            Subject::Pod(pod) => pod.namespace(),
            Subject::Node(_) => "",
            Subject::Other(object) => object.namespace(),
        };
        key(namespace, self.name())
    }

    pub fn to_value(&self, cluster: &Cluster) -> Value {
        match self {
            Subject::Pod(pod) => cluster.pod_object(pod),
            Subject::Node(node) => {
                cluster.charge_read(WORK_PER_NODE);
                node.object().clone()
            }
            Subject::Other(object) => object.clone(),
        }
    }

    pub fn condition(&self, kind: &str, cluster: &Cluster) -> Option<String> {
        let object = self.to_value(cluster);
        let conditions = object["status"]["conditions"].items();
        let condition = conditions.iter().find(|condition| condition["type"].text().eq_ignore_ascii_case(kind))?;
        Some(condition["status"].text().to_owned())
    }
}

/// A workload's pods, by its own status.
pub(super) struct Replicas {
    pub wanted: i64,
    pub existing: i64,
    pub updated: i64,
    pub ready: i64,
}

impl Replicas {
    pub fn of(workload: &Value) -> Replicas {
        let status = |field: &str| workload["status"][field].int();
        let kind = workload["kind"].text();
        if kind == Kind::DAEMON_SET.name {
            let [wanted, existing, updated, ready] =
                ["desiredNumberScheduled", "currentNumberScheduled", "updatedNumberScheduled", "numberReady"]
                    .map(status);
            return Replicas { wanted, existing, updated, ready };
        }
        let rolls_out = kind == Kind::DEPLOYMENT.name || kind == Kind::STATEFUL_SET.name;
        Replicas {
            wanted: workload["spec"]["replicas"].int(),
            existing: status("replicas"),
            updated: status(if rolls_out { "updatedReplicas" } else { "replicas" }),
            ready: status("readyReplicas"),
        }
    }

    fn are_ready(&self) -> bool {
        [self.existing, self.updated, self.ready] == [self.wanted; 3]
    }
}
