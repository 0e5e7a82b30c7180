//! Which of the selected objects pass an expectation's checks. While it waits, only what has changed is judged again.

use schedlab_api::Kind;
use schedlab_api::compact::{BTreeMap, BTreeSet};
use schedlab_cluster::{Bookmark, Cluster, Pod};
use schedlab_message::{Message, message};

use super::check::{Scene, Subject, is_stranded, key};
use super::describe::{describe, joined};
use super::{Check, Count, Expectation, Verdict};

const MAX_EXAMPLES: usize = 3;

/// Objects by `NAMESPACE/NAME`, which is the order in which the API server lists them.
type Keys = BTreeSet<String>;

#[derive(Clone, Default)]
pub(super) struct Tally {
    pub holds: bool,
    passing: Keys,
    failing: Keys,
    /// The pods that are Ready on a node that is cut off or gone. They are followed only for `--serving`.
    stranded: Keys,
    bookmark: Option<Bookmark>,
    /// That of kubectl's context, which another command may change meanwhile.
    namespace: String,
}

impl Tally {
    /// Catches up with the cluster. It must always be given the same expectation.
    pub fn update(&mut self, expectation: &Expectation, cluster: &Cluster) {
        let Some(kind) = expectation.kind_in(cluster) else { return *self = Tally::default() };
        let inspector = cluster.inspect();
        let mut earlier = std::mem::replace(&mut self.bookmark, inspector.bookmark());
        if self.namespace != cluster.context_namespace() {
            (self.namespace, earlier) = (cluster.context_namespace().to_owned(), None);
        }
        let nodes = inspector.changed_since(earlier, &Kind::NODE);
        // Several checks of a pod look at its node.
        let changed_pods = || {
            let mut pods = inspector.changed_since(earlier, &Kind::POD)?;
            pods.extend(nodes.as_ref()?.iter().flat_map(|node| cluster.pods_on(split(node).1)).map(key_of_pod));
            cluster.charge_read(pods.len());
            Some(pods)
        };
        let is_about_serving = expectation.checks.iter().any(|check| matches!(check, Check::Serving(_)));
        let has_other_losses = is_about_serving && kind != Kind::NODE && self.follow_stranded(changed_pods(), cluster);
        let changed = match () {
            () if kind == Kind::POD => changed_pods(),
            () if kind == Kind::EVENT || has_other_losses => None,
            () => inspector.changed_since(earlier, &kind),
        };
        let mut is_affected = nodes.is_none_or(|nodes| !nodes.is_empty());
        let subjects = match changed {
            Some(changed) => {
                for key in &changed {
                    is_affected |= self.passing.remove(key) | self.failing.remove(key);
                }
                changed.iter().filter_map(|key| expectation.find(&kind, split(key), cluster)).collect()
            }
            None => {
                (self.passing, self.failing, is_affected) = (Keys::new(), Keys::new(), true);
                expectation.select(&kind, cluster)
            }
        };
        cluster.charge_read(subjects.len() / 2);
        let scene = Scene::new(cluster, &self.stranded);
        for subject in &subjects {
            let passes = expectation.checks.iter().all(|check| check.passes(subject, &scene));
            if passes { &mut self.passing } else { &mut self.failing }.insert(subject.key());
        }
        if is_affected || !subjects.is_empty() {
            self.holds = self.judge(expectation, cluster);
        }
    }

    /// Says whether any workload may now have more or fewer stranded replicas.
    fn follow_stranded(&mut self, changed: Option<Keys>, cluster: &Cluster) -> bool {
        let Some(changed) = changed else {
            cluster.charge_read(cluster.pod_count() / 20);
            self.stranded.clear();
            self.stranded.extend(cluster.pods().filter(|pod| is_stranded(pod, cluster)).map(key_of_pod));
            return true;
        };
        let mut has_changed = false;
        for key in changed {
            has_changed |= if pod_at(&key, cluster).is_some_and(|pod| is_stranded(pod, cluster)) {
                self.stranded.insert(key);
                true
            } else {
                self.stranded.remove(&key)
            };
        }
        has_changed
    }

    pub fn has_stranded_pods(&self) -> bool {
        !self.stranded.is_empty()
    }

    fn judge(&self, expectation: &Expectation, cluster: &Cluster) -> bool {
        match (&expectation.per, expectation.count) {
            (Some(label), Some(count)) => {
                let counts = self.domains(label, expectation, cluster);
                !counts.is_empty() && counts.values().all(|&pods| count.admits(pods))
            }
            (_, Some(count)) => count.admits(self.passing.len()),
            (_, None) => !self.passing.is_empty() && self.failing.is_empty() && self.missing(expectation).is_none(),
        }
    }

    /// The first of the expectation's names that no object has.
    fn missing<'a>(&self, expectation: &'a Expectation) -> Option<&'a String> {
        expectation.names.iter().find(|name| self.passing.iter().chain(&self.failing).all(|key| split(key).1 != *name))
    }

    /// Counts for each value of a node label. Nodes that the checks on placement rule out make no domain.
    fn domains<'a>(&self, label: &str, expectation: &Expectation, cluster: &'a Cluster) -> BTreeMap<&'a str, usize> {
        cluster.charge_read((cluster.node_count() + self.passing.len()) / 4);
        let mut counts = BTreeMap::new();
        for node in cluster.nodes() {
            if expectation.checks.iter().all(|check| check.admits_node(node.name(), cluster)) {
                counts.extend(node.labels().get(label).map(|domain| (domain, 0)));
            }
        }
        for key in self.passing.iter().filter(|_| expectation.kind == Kind::POD) {
            if let Some(domain) = pod_at(key, cluster).and_then(|pod| cluster.node(pod.node()?)?.labels().get(label)) {
                *counts.entry(domain).or_insert(0) += 1;
            }
        }
        counts
    }

    /// The verdict with its evidence, for a tally that is up to date.
    pub fn verdict(&self, expectation: &Expectation, cluster: &Cluster) -> Verdict {
        let found = match (expectation.kind_in(cluster), &expectation.per, expectation.count) {
            (None, ..) => message!("expect-unknown-kind", kind = expectation.kind.name),
            (_, Some(label), Some(count)) => self.describe_domains(label, count, expectation, cluster),
            (Some(kind), ..) => self.describe_objects(&kind, expectation, cluster),
        };
        Verdict { holds: self.holds, found }
    }

    fn describe_objects(&self, of: &Kind, expectation: &Expectation, cluster: &Cluster) -> Message {
        let (Tally { passing, failing, .. }, Expectation { names, checks, count, .. }) = (self, expectation);
        let (kinds, kind, total) = (&of.plural, of.name.to_lowercase(), passing.len() + failing.len());
        let mut found = match self.missing(expectation) {
            Some(name) if count.is_none() || names.len() == 1 => vec![message!("expect-missing", kind, name)],
            _ if total == 0 => vec![message!("expect-none-selected", kind)],
            _ if total == 1 => Vec::new(),
            _ if checks.is_empty() => vec![message!("expect-selected", count = total, kinds)],
            _ => vec![message!("expect-passing", count = passing.len(), total, kinds)],
        };
        if !self.holds || total == 1 {
            let are_too_many = count.is_some_and(|count| passing.len() > count.most as usize);
            let examples = if are_too_many || failing.is_empty() { passing } else { failing };
            let subjects =
                examples.iter().take(MAX_EXAMPLES).filter_map(|key| expectation.find(of, split(key), cluster));
            let scene = Scene::new(cluster, &self.stranded);
            found.extend(subjects.map(|subject: Subject| describe(&subject, checks, &scene)));
        }
        joined(found)
    }

    fn describe_domains(&self, label: &str, count: Count, expectation: &Expectation, cluster: &Cluster) -> Message {
        let counts = self.domains(label, expectation, cluster);
        if counts.is_empty() {
            return message!("expect-no-domain", label);
        }
        let telling = counts.iter().filter(|&(_, &pods)| self.holds || !count.admits(pods)).take(MAX_EXAMPLES);
        joined(telling.map(|(value, count)| message!("expect-domain", label, value, count)).collect())
    }
}

fn split(key: &str) -> (&str, &str) {
    key.split_once('/').unwrap_or_default()
}

fn key_of_pod(pod: &Pod) -> String {
    key(pod.namespace(), pod.name())
}

pub(super) fn pod_at<'a>(key: &str, cluster: &'a Cluster) -> Option<&'a Pod> {
    let (namespace, name) = split(key);
    cluster.pod(namespace, name)
}

impl Count {
    fn admits(self, count: usize) -> bool {
        (self.least as usize..=self.most as usize).contains(&count)
    }
}
