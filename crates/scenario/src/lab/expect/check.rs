//! Holds an expectation against the cluster as it is now.

use std::cell::OnceCell;
use std::collections::BTreeMap;

use schedlab_api::{Kind, Object, Taint, Value};
use schedlab_cluster::{Caveats, Cluster, Node, Pod, Query};
use schedlab_message::message;

use super::describe::{describe, joined};
use super::parse::is_called;
use super::{Check, Count, Expectation, Verdict};

const MAX_EXAMPLES: usize = 3;

/// One selected object. Pods and nodes are read without turning them into JSON, as there may be very many.
pub(super) enum Subject<'a> {
    Pod(&'a Pod),
    Node(&'a Node),
    Other(Value),
}

/// The cluster, with what several checks would otherwise each work out.
pub(super) struct Scene<'a> {
    pub cluster: &'a Cluster,
    stranded: OnceCell<Vec<&'a Pod>>,
}

impl Scene<'_> {
    /// How many of the replicas that a workload's status counts as ready serve nobody.
    pub fn stranded_replicas(&self, workload: &Value) -> usize {
        let stranded =
            self.stranded.get_or_init(|| self.cluster.pods().filter(|pod| is_stranded(pod, self.cluster)).collect());
        self.cluster.charge_read(stranded.len() / 20);
        let owner = (workload["kind"].text(), workload.name());
        // These two count a pod until it is gone.
        let counts_terminating = owner.0 == Kind::STATEFUL_SET.name || owner.0 == Kind::DAEMON_SET.name;
        let is_counted = |pod: &&&Pod| {
            (pod.controller() == Some(owner) || (&*pod.workload().kind, &*pod.workload().name) == owner)
                && pod.namespace() == workload.namespace()
                && (counts_terminating || !pod.is_terminating())
        };
        stranded.iter().filter(is_counted).count()
    }
}

/// Whether the API shows the pod Ready although its node is cut off or gone.
pub(super) fn is_stranded(pod: &Pod, cluster: &Cluster) -> bool {
    pod.is_ready() && !cluster.node_of(pod).is_some_and(Node::is_connected)
}

impl Expectation {
    /// Whether it is true now, and what is the case. `--within` and `--for` play no part.
    pub fn check(&self, cluster: &Cluster) -> Verdict {
        let Some(kind) = self.kind_in(cluster) else {
            return Verdict { holds: false, found: message!("expect-unknown-kind", kind = self.kind.name) };
        };
        let (subjects, scene) = (self.select(&kind, cluster), Scene { cluster, stranded: OnceCell::new() });
        let passes = |subject: &&Subject| self.checks.iter().all(|check| check.passes(subject, &scene));
        let (passing, failing): (Vec<&Subject>, Vec<&Subject>) = subjects.iter().partition(passes);
        if let (Some(label), Some(count)) = (&self.per, self.count) {
            return self.check_domains(label, count, &passing, cluster);
        }
        let missing = self.names.iter().find(|name| subjects.iter().all(|subject| subject.name() != *name));
        let holds = match self.count {
            Some(count) => count.admits(passing.len()),
            None => !passing.is_empty() && failing.is_empty() && missing.is_none(),
        };
        let (kinds, kind, total) = (&kind.plural, kind.name.to_lowercase(), subjects.len());
        let mut found = match missing {
            Some(name) if self.count.is_none() || self.names.len() == 1 => vec![message!("expect-missing", kind, name)],
            _ if total == 0 => vec![message!("expect-none-selected", kind)],
            _ if total == 1 => Vec::new(),
            _ if self.checks.is_empty() => vec![message!("expect-selected", count = total, kinds)],
            _ => vec![message!("expect-passing", count = passing.len(), total, kinds)],
        };
        let are_too_many = self.count.is_some_and(|count| passing.len() > count.most as usize);
        if !holds || subjects.len() == 1 {
            let examples = if are_too_many || failing.is_empty() { &passing } else { &failing };
            found.extend(examples.iter().take(MAX_EXAMPLES).map(|subject| describe(subject, &self.checks, &scene)));
        }
        Verdict { holds, found: joined(found) }
    }

    /// The same with `--serving` for `--ready`, if it asks that of pods.
    pub(super) fn as_serving(&self) -> Option<Expectation> {
        let place = self.checks.iter().position(|check| matches!(check, Check::Ready(true)))?;
        let mut twin = (self.kind != Kind::NODE).then(|| self.clone())?;
        twin.checks[place] = Check::Serving(true);
        Some(twin)
    }

    fn kind_in(&self, cluster: &Cluster) -> Option<Kind> {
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

    fn select<'a>(&self, kind: &Kind, cluster: &'a Cluster) -> Vec<Subject<'a>> {
        let namespace = self.namespace.as_deref().unwrap_or(cluster.context_namespace());
        let namespace = (!self.is_everywhere && kind.namespaced).then(|| namespace.to_owned());
        let query = Query { namespace, labels: self.selector.clone(), ..Query::default() };
        let mut subjects: Vec<Subject> = if self.kind == Kind::POD {
            cluster.select_pods(&query).unwrap_or_default().into_iter().map(Subject::Pod).collect()
        } else if self.kind == Kind::NODE {
            cluster.nodes().filter(|node| self.selector.matches(node.labels())).map(Subject::Node).collect()
        } else {
            cluster.list(kind, &query).unwrap_or_default().into_iter().map(Subject::Other).collect()
        };
        subjects.retain(|subject| self.names.is_empty() || self.names.iter().any(|name| name == subject.name()));
        subjects
    }

    /// Counts for each value of a node label. Nodes that the checks on placement rule out make no domain.
    fn check_domains(&self, label: &str, count: Count, passing: &[&Subject], cluster: &Cluster) -> Verdict {
        let mut counts = BTreeMap::new();
        for node in
            cluster.nodes().filter(|node| self.checks.iter().all(|check| check.admits_node(node.name(), cluster)))
        {
            counts.extend(node.labels().get(label).map(|domain| (domain, 0)));
        }
        for subject in passing {
            let Subject::Pod(pod) = subject else { continue };
            if let Some(domain) = pod.node().and_then(|name| cluster.node(name)?.labels().get(label)) {
                *counts.entry(domain).or_insert(0) += 1;
            }
        }
        if counts.is_empty() {
            return Verdict { holds: false, found: message!("expect-no-domain", label) };
        }
        let holds = counts.values().all(|&pods| count.admits(pods));
        let telling = counts.iter().filter(|&(_, &pods)| holds || !count.admits(pods)).take(MAX_EXAMPLES);
        let parts = telling.map(|(value, count)| message!("expect-domain", label, value, count));
        Verdict { holds, found: joined(parts.collect()) }
    }
}

impl Check {
    fn passes(&self, subject: &Subject, scene: &Scene) -> bool {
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

    fn admits_node(&self, name: &str, cluster: &Cluster) -> bool {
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

    pub fn to_value(&self, cluster: &Cluster) -> Value {
        match self {
            Subject::Pod(pod) => cluster.pod_object(pod),
            Subject::Node(node) => node.object().clone(),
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

impl Count {
    fn admits(self, count: usize) -> bool {
        (self.least as usize..=self.most as usize).contains(&count)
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
