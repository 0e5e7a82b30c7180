//! What the operands and flags of `lab why` ask about.

use schedlab_api::compact::BTreeSet;
use schedlab_api::{ApiError, Kind, Object, Selector};
use schedlab_cluster::Cluster;
use schedlab_diagnosis as diagnosis;
use schedlab_explanation::answer::Subject;

use super::WHY;
use crate::lab::names_kind;
use crate::options::Options;
use crate::script::did_you_mean;

pub(super) enum Question {
    /// Things that were asked for by name. Each exists.
    Named(Vec<Subject>),
    /// Those of a kind, or with some labels.
    Selected(Vec<Subject>),
    Everything,
}

/// Where to look.
struct Scope<'a> {
    cluster: &'a Cluster,
    kinds: Vec<Kind>,
    /// `None` for every namespace.
    namespace: Option<&'a str>,
}

impl Question {
    pub fn read(options: &Options, cluster: &Cluster) -> Result<Question, String> {
        let namespace = options.value("namespace").unwrap_or(cluster.context_namespace());
        let namespace = Some(namespace).filter(|_| !options.is_on("all-namespaces"));
        if let Some(name) = namespace.filter(|_| options.operands.is_empty() && options.value("namespace").is_some()) {
            cluster.get(&Kind::NAMESPACE, "", name).map_err(|error| error.message)?;
        }
        let scope = Scope { cluster, kinds: diagnosis::kinds(cluster), namespace };
        let selector = options.value("selector").map(Selector::parse).transpose()?;
        let (kind, names) = match options.operands.split_first() {
            // A pod may have the name of a kind.
            Some((first, [])) if selector.is_none() && !scope.named(&Kind::POD, first).is_empty() => {
                (None, &options.operands[..])
            }
            Some((first, rest)) if scope.kind(first).is_some() => (scope.kind(first), rest),
            _ => (None, &options.operands[..]),
        };
        match (kind, names, selector) {
            (None, [], None) => Ok(Question::Everything),
            (None, [], Some(selector)) => Ok(Question::Selected(scope.labelled(&selector))),
            (Some(kind), [], selector) => {
                Ok(Question::Selected(scope.all(kind, &selector.unwrap_or_else(Selector::everything))))
            }
            (_, _, Some(_)) => Err(WHY.misused("give names or a selector, and not both")),
            (kind, names, None) => {
                let found: Result<Vec<_>, _> = names.iter().map(|name| scope.operand(kind, name)).collect();
                Ok(Question::Named(found?.concat()))
            }
        }
    }
}

impl Scope<'_> {
    fn kind(&self, word: &str) -> Option<&Kind> {
        self.kinds.iter().find(|kind| names_kind(word, kind) || word == kind.qualified_plural())
    }

    fn all(&self, kind: &Kind, selector: &Selector) -> Vec<Subject> {
        let subject = |namespace: &str, name: &str| Subject::new(&kind.name, namespace, name);
        let subjects: Vec<Subject> = if *kind == Kind::POD {
            self.cluster.charge_read(self.cluster.pod_count() / 10);
            let pods = self.cluster.pods().filter(|pod| self.namespace.is_none_or(|wanted| wanted == pod.namespace()));
            pods.filter(|pod| selector.matches(pod.labels())).map(|pod| subject(pod.namespace(), pod.name())).collect()
        } else if *kind == Kind::NODE {
            self.cluster
                .nodes()
                .filter(|node| selector.matches(node.labels()))
                .map(|node| subject("", node.name()))
                .collect()
        } else {
            let objects = self.cluster.inspect().objects(kind, self.namespace).into_iter();
            let matching =
                objects.filter(|object| selector.is_everything() || selector.matches(&object.body().labels()));
            matching.map(|object| subject(object.namespace(), object.name())).collect()
        };
        self.cluster.charge_read(subjects.len());
        subjects
    }

    /// The workloads that have the labels, or whose pods have them.
    fn labelled(&self, selector: &Selector) -> Vec<Subject> {
        let inspector = self.cluster.inspect();
        let mut found = BTreeSet::new();
        for kind in self.kinds.iter().filter(|kind| kind.template_pointer().is_some()) {
            for subject in self.all(kind, selector) {
                let Subject { namespace, name, .. } = &subject;
                let own = match self.cluster.pod(namespace, name).filter(|_| *kind == Kind::POD) {
                    Some(pod) => inspector.controller_of(pod),
                    None => inspector.object(kind, namespace, name),
                };
                let top = own.map(|object| object.controller().unwrap_or(object));
                found.insert(top.map_or(subject, |top| Subject::new(&top.kind().name, top.namespace(), top.name())));
            }
        }
        found.into_iter().collect()
    }

    /// Those of this kind and name. A pod may be one that is gone.
    fn named(&self, kind: &Kind, name: &str) -> Vec<Subject> {
        let Some(namespace) = self.namespace else {
            return self
                .all(kind, &Selector::everything())
                .into_iter()
                .filter(|subject| subject.name == name)
                .collect();
        };
        let (cluster, inspector) = (self.cluster, self.cluster.inspect());
        let exists = match &*kind.name {
            "Pod" => {
                cluster.pod(namespace, name).is_some()
                    || inspector.departed().any(|pod| pod.name() == name && pod.namespace() == namespace)
            }
            "Node" => cluster.node(name).is_some(),
            _ => inspector.object(kind, namespace, name).is_some(),
        };
        exists.then(|| Subject::new(&kind.name, namespace, name)).into_iter().collect()
    }

    /// A bare name is a pod's, or else that of the first kind that has it.
    fn operand(&self, kind: Option<&Kind>, operand: &str) -> Result<Vec<Subject>, String> {
        let (kind, name) = match operand.split_once('/') {
            Some((word, name)) => (Some(self.kind(word).ok_or_else(|| self.unknown_kind(word))?), name),
            None => (kind, operand),
        };
        let kinds = kind.map_or(&self.kinds[..], std::slice::from_ref);
        let found = kinds.iter().map(|kind| self.named(kind, name)).find(|found| !found.is_empty());
        found.ok_or_else(|| {
            match self
                .cluster
                .kinds()
                .iter()
                .any(|other| kind.is_none() && names_kind(name, other) && self.kind(name).is_none())
            {
                true => self.unknown_kind(name),
                false => format!("{}.{}", ApiError::not_found(&kinds[0], name).message, self.suggestion(kinds, name)),
            }
        })
    }

    fn unknown_kind(&self, word: &str) -> String {
        let known: Vec<String> = self.kinds.iter().map(|kind| Subject::new(&kind.name, "", "").kind).collect();
        let known: Vec<&str> = known.iter().map(String::as_str).collect();
        format!("`lab why` cannot explain a `{word}`.{} Supported: {}", did_you_mean(word, &known), known.join(", "))
    }

    fn suggestion(&self, kinds: &[Kind], name: &str) -> String {
        let everywhere = Scope { cluster: self.cluster, kinds: Vec::new(), namespace: None };
        if let Some(elsewhere) = kinds.iter().find_map(|kind| everywhere.named(kind, name).pop()) {
            return format!(" Did you mean `-n {}`?", elsewhere.namespace);
        } else if let Some(other) = self.kinds.iter().find_map(|kind| self.named(kind, name).pop()) {
            return format!(" Did you mean `{other}`?");
        }
        let subjects: Vec<Subject> = kinds.iter().flat_map(|kind| self.all(kind, &Selector::everything())).collect();
        let names: Vec<&str> = subjects.iter().map(|subject| subject.name.as_str()).collect();
        match names.iter().find(|longer| longer.starts_with(name)) {
            Some(longer) => did_you_mean(longer, &[longer]),
            None => did_you_mean(name, &names),
        }
    }
}

/// The operands that could follow `rest`. `as_kubectl_get` completes as `kubectl get` would after the given words.
pub(in crate::lab) fn completions(
    rest: &[String],
    prefix: &str,
    cluster: &Cluster,
    as_kubectl_get: &dyn Fn(&[&str]) -> Vec<String>,
) -> Vec<String> {
    let scope = Scope { cluster, kinds: diagnosis::kinds(cluster), namespace: None };
    match rest.last().map(String::as_str) {
        Some("-o" | "--output") => return vec!["json".to_owned()],
        _ if rest.first().is_some_and(|first| scope.kind(first).is_some()) => return as_kubectl_get(&[]),
        Some("-n" | "--namespace" | "-l" | "--selector") => return as_kubectl_get(&["pods"]),
        _ => {}
    }
    let options = Options::parse(rest, WHY.flags).unwrap_or_default();
    let scope = Scope { namespace: Some(options.value("namespace").unwrap_or(cluster.context_namespace())), ..scope };
    if let Some((word, kind)) = prefix.split_once('/').and_then(|(word, _)| Some((word, scope.kind(word)?))) {
        return scope
            .all(kind, &Selector::everything())
            .iter()
            .map(|subject| format!("{word}/{}", subject.name))
            .collect();
    }
    // Pods alone until something is typed, since all the rest would bury them.
    let kinds = scope.kinds.iter().filter(|kind| **kind == Kind::POD || !prefix.is_empty());
    let subjects = kinds.flat_map(|kind| scope.all(kind, &Selector::everything()));
    subjects.map(|subject| if subject.kind == "pod" { subject.name } else { subject.to_string() }).collect()
}
