//! Holds an expectation against the cluster as it is now.

use std::collections::BTreeMap;

use schedlab_api::{Kind, Object, Taint, Value};
use schedlab_cluster::{Caveats, Cluster, Node, Pod, Query};

use super::{Check, Count, Expectation, Verdict};

const MAX_EXAMPLES: usize = 3;

/// One selected object. Pods and nodes are read without turning them into JSON, as there may be very many.
enum Subject<'a> {
    Pod(&'a Pod),
    Node(&'a Node),
    Other(Value),
}

impl Expectation {
    /// Whether it is true now, and what is the case. `--within` and `--for` play no part.
    pub fn check(&self, cluster: &Cluster) -> Verdict {
        let subjects = self.select(cluster);
        let passes = |subject: &&Subject| self.checks.iter().all(|check| check.passes(subject, cluster));
        let (passing, failing): (Vec<&Subject>, Vec<&Subject>) = subjects.iter().partition(passes);
        if let (Some(label), Some(count)) = (&self.per, self.count) {
            return self.check_domains(label, count, &passing, cluster);
        }
        let missing = self.names.iter().find(|name| subjects.iter().all(|subject| subject.name() != *name));
        let holds = match self.count {
            Some(count) => count.admits(passing.len()),
            None => !passing.is_empty() && failing.is_empty() && missing.is_none(),
        };
        let kind = self.kind.name.to_lowercase();
        let mut found = match missing {
            Some(name) if self.count.is_none() || self.names.len() == 1 => vec![format!("there is no {kind} {name}")],
            _ if subjects.is_empty() => vec![format!("no {kind} is selected")],
            _ if subjects.len() == 1 => Vec::new(),
            _ if self.checks.is_empty() => vec![format!("{} {} are selected", subjects.len(), self.kind.plural)],
            _ => vec![format!("{} of {} {} pass", passing.len(), subjects.len(), self.kind.plural)],
        };
        let are_too_many = self.count.is_some_and(|count| passing.len() > count.most as usize);
        if !holds || subjects.len() == 1 {
            let examples = if are_too_many || failing.is_empty() { &passing } else { &failing };
            found.extend(examples.iter().take(MAX_EXAMPLES).map(|subject| self.describe(subject, cluster)));
        }
        Verdict { holds, found: found.join("; ") }
    }

    /// What bears on the verdict and is not simulated.
    pub(super) fn caveats(&self, cluster: &Cluster) -> Vec<String> {
        let (subjects, mut caveats) = (self.select(cluster), Caveats::default());
        for subject in &subjects {
            match subject {
                Subject::Pod(pod) => cluster.add_pod_caveats(pod, &mut caveats),
                Subject::Other(object) => cluster.add_caveats(&self.kind, object, &mut caveats),
                Subject::Node(_) => {}
            }
        }
        if subjects.is_empty() && self.kind.template_pointer().is_some() {
            let namespace = self.namespace.as_deref().unwrap_or(cluster.context_namespace());
            cluster.add_absence_caveats((!self.is_everywhere).then_some(namespace), &mut caveats);
        }
        caveats.into_sentences()
    }

    fn select<'a>(&self, cluster: &'a Cluster) -> Vec<Subject<'a>> {
        let namespace = self.namespace.as_deref().unwrap_or(cluster.context_namespace());
        let namespace = (!self.is_everywhere).then(|| namespace.to_owned());
        let query = Query { namespace, labels: self.selector.clone(), ..Query::default() };
        let mut subjects: Vec<Subject> = if self.kind == Kind::POD {
            cluster.select_pods(&query).unwrap_or_default().into_iter().map(Subject::Pod).collect()
        } else if self.kind == Kind::NODE {
            cluster.nodes().filter(|node| self.selector.matches(node.labels())).map(Subject::Node).collect()
        } else {
            cluster.list(&self.kind, &query).unwrap_or_default().into_iter().map(Subject::Other).collect()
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
            return Verdict { holds: false, found: format!("no node has the label {label}") };
        }
        let holds = counts.values().all(|&pods| count.admits(pods));
        let telling = counts.iter().filter(|&(_, &pods)| holds || !count.admits(pods)).take(MAX_EXAMPLES);
        let parts: Vec<String> = telling.map(|(domain, pods)| format!("{label}={domain} has {pods}")).collect();
        Verdict { holds, found: parts.join("; ") }
    }

    /// The facts about one object that the checks look at.
    fn describe(&self, subject: &Subject, cluster: &Cluster) -> String {
        let mut text = match subject {
            Subject::Pod(pod) => {
                let place = pod.node().map(|node| format!(" on {node}")).unwrap_or_default();
                let readiness =
                    if pod.status_text(cluster.now()) == "Running" && !pod.is_ready() { ", not ready" } else { "" };
                let due =
                    cluster.eviction(pod).map(|eviction| format!(", due for eviction at {}", eviction.due.clock()));
                format!(
                    "{} is {}{place}{readiness}{}",
                    pod.name(),
                    pod.status_text(cluster.now()),
                    due.unwrap_or_default()
                )
            }
            Subject::Node(node) => {
                let taints: Vec<String> = node.taints().iter().map(Taint::to_string).collect();
                let taints = if taints.is_empty() { "no taint".to_owned() } else { taints.join(", ") };
                let state = if node.is_ready() { "Ready" } else { "NotReady" };
                format!(
                    "{} is {state}{}, with {taints}",
                    node.name(),
                    if node.is_cordoned() { ", cordoned" } else { "" }
                )
            }
            Subject::Other(object) if self.checks.iter().any(|check| matches!(check, Check::Ready(_))) => {
                let Replicas { wanted, existing, updated, ready } = Replicas::of(object);
                format!("{} wants {wanted} and has {existing}, {updated} up to date and {ready} ready", object.name())
            }
            Subject::Other(object) => format!("{} exists", object.name()),
        };
        for check in &self.checks {
            match check {
                Check::Labels(_) => text.push_str(&format!(", labelled [{}]", subject.to_value(cluster).labels())),
                Check::Condition { kind, .. } => {
                    text.push_str(&format!(
                        ", {kind}={}",
                        subject.condition(kind, cluster).as_deref().unwrap_or("<none>")
                    ));
                }
                _ => {}
            }
        }
        text
    }
}

impl Check {
    fn passes(&self, subject: &Subject, cluster: &Cluster) -> bool {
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
    fn name(&self) -> &str {
        match self {
            Subject::Pod(pod) => pod.name(),
            Subject::Node(node) => node.name(),
            Subject::Other(object) => object.name(),
        }
    }

    fn to_value(&self, cluster: &Cluster) -> Value {
        match self {
            Subject::Pod(pod) => cluster.pod_object(pod),
            Subject::Node(node) => node.object().clone(),
            Subject::Other(object) => object.clone(),
        }
    }

    fn condition(&self, kind: &str, cluster: &Cluster) -> Option<String> {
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
struct Replicas {
    wanted: i64,
    existing: i64,
    updated: i64,
    ready: i64,
}

impl Replicas {
    fn of(workload: &Value) -> Replicas {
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
