//! NodeAffinity: `nodeSelector` and required node affinity filter, and preferred terms score.
//! A profile's `addedAffinity` applies to every pod, on top of the pod's own.
//!
//! Upstream: `plugins/nodeaffinity/node_affinity.go`.

use std::rc::Rc;

use schedlab_api::{FieldError, Operator, Release, Requirement, Value};
use schedlab_explanation::why::{NodeVerdict, Obstacle, Reason};
use schedlab_message::{Message, message, names};

use crate::batch::scale_to_best;
use crate::framework::{Objection, Plugin, PreFilter, State};
use crate::snapshot::NodeView;
use crate::{Candidate, ClusterEvent, NodeSpec, NodeTerm, PREFERRED, PodSpec, Point, REQUIRED, Registration, Snapshot};

/// Its entry in the registry.
pub const PLUGIN: Registration = Registration {
    weight: 2,
    new,
    ..Registration::new("NodeAffinity", &[Point::PreFilter, Point::Filter, Point::PreScore, Point::Score])
};

/// The profile's `addedAffinity`.
#[derive(Clone)]
struct NodeAffinity {
    required: Option<Rc<[NodeTerm]>>,
    preferred: Rc<[(i32, NodeTerm)]>,
}

fn new(args: &Value, _: Release, errors: &mut Vec<FieldError>) -> Rc<dyn Plugin> {
    let (required, preferred) =
        (NodeTerm::required(&args["addedAffinity"]), NodeTerm::preferred(&args["addedAffinity"]));
    for (index, term) in required.iter().flatten().enumerate() {
        errors.extend(term.errors_at(format!("addedAffinity.{REQUIRED}.nodeSelectorTerms[{index}]")));
    }
    errors.extend(preference_errors(&preferred, &format!("addedAffinity.{PREFERRED}")));
    Rc::new(NodeAffinity { required: required.map(Rc::from), preferred: preferred.into() })
}

fn preference_errors(terms: &[(i32, NodeTerm)], path: &str) -> Vec<FieldError> {
    let weighted = terms.iter().enumerate().filter(|(_, (weight, term))| *weight != 0 && !term.errors.is_empty());
    weighted.flat_map(|(index, (_, term))| term.errors_at(format!("{path}[{index}]"))).collect()
}

impl NodeAffinity {
    fn forbids(&self, node: &NodeSpec) -> bool {
        failed_terms(self.required.as_deref(), node).is_some()
    }
}

impl Plugin for NodeAffinity {
    fn pre_filter(&self, candidate: &Candidate, snapshot: &Snapshot) -> PreFilter {
        match named_nodes(&candidate.shape.spec) {
            None => PreFilter::AllNodes,
            Some(names) if names.is_empty() => PreFilter::Refuse("pod affinity terms conflict".to_owned()),
            Some(names) => PreFilter::Only(names.into_iter().filter_map(|name| snapshot.find(name)).collect()),
        }
    }

    fn prepare(&self, candidate: &Candidate, _: &Snapshot) -> Option<Box<dyn State>> {
        let pod = &candidate.shape.spec;
        let filters = !pod.node_selector.is_empty() || pod.required_node_terms.is_some() || self.required.is_some();
        let scores = !pod.preferred_node_terms.is_empty() || !self.preferred.is_empty();
        (filters || scores).then(|| Box::new(Terms { pod: pod.clone(), added: self.clone(), scores }) as _)
    }

    fn pre_score(&self, pod: &PodSpec) -> Result<(), String> {
        let errors: Vec<_> =
            preference_errors(&pod.preferred_node_terms, "").iter().map(FieldError::to_string).collect();
        match &errors[..] {
            [] => Ok(()),
            [only] => Err(only.clone()),
            several => Err(format!("[{}]", several.join(", "))),
        }
    }

    fn queueing_hint(&self, candidate: &Candidate, event: ClusterEvent, _: &Snapshot) -> bool {
        // Upstream does not ask whether the node met `addedAffinity` before, so it misses the change that makes it do so.
        let opens = |old, new| {
            !self.forbids(new) && matches(&candidate.shape.spec, new) && !matches(&candidate.shape.spec, old)
        };
        event.may_be_new_node()
            || matches!(event, ClusterEvent::Node { old: Some(old), new: Some(new) } if opens(old, new))
    }

    fn advantage(&self, pod: &PodSpec, _: &NodeVerdict) -> Option<Reason> {
        let text = match (pod.preferred_node_terms.is_empty(), self.preferred.is_empty()) {
            (_, true) => message!("score-node-affinity"),
            (true, false) => message!("score-added-affinity"),
            (false, false) => message!("score-both-affinities"),
        };
        let field = (!pod.preferred_node_terms.is_empty()).then(|| "spec.affinity.nodeAffinity".to_owned());
        Some(PLUGIN.reason(text, field))
    }
}

#[derive(Clone)]
struct Terms {
    pod: Rc<PodSpec>,
    added: NodeAffinity,
    scores: bool,
}

impl State for Terms {
    fn holds_for(&self, pod: &PodSpec) -> bool {
        self.pod.node_selector == pod.node_selector
            && self.pod.required_node_terms == pod.required_node_terms
            && self.pod.preferred_node_terms == pod.preferred_node_terms
    }

    fn reads_pods(&self) -> bool {
        false
    }

    fn filter(&self, node: NodeView) -> Option<Objection> {
        let node = node.spec()?;
        if self.added.forbids(node) {
            return Some(Objection::unresolvable("node(s) didn't match scheduler-enforced node affinity"));
        }
        (!matches(&self.pod, node))
            .then_some(Objection::unresolvable("node(s) didn't match Pod's node affinity/selector"))
    }

    fn reasons(&self, node: NodeView, _: &Snapshot) -> Vec<Reason> {
        let Some(node) = node.spec() else { return Vec::new() };
        let enforced = term_reasons(true, self.added.required.as_deref(), node);
        let field = || Some("spec.schedulerName".to_owned());
        enforced.into_iter().map(|reason| Reason { field: field(), ..reason }).chain(reasons(&self.pod, node)).collect()
    }

    fn scores(&self) -> bool {
        self.scores
    }

    /// The sum of the weights of the preferences that the node meets.
    fn score(&self, node: NodeView) -> i32 {
        let preferences = self.pod.preferred_node_terms.iter().chain(&*self.added.preferred);
        let met = preferences.filter(|(_, term)| node.spec().is_some_and(|node| term_matches(term, node)));
        met.fold(0, |sum: i32, (weight, _)| sum.saturating_add(*weight)).max(0)
    }

    fn normalizer(&self) -> Option<fn(&mut [i32])> {
        Some(scale_to_best)
    }
}

/// A requirement that a node does not meet: its list in the term, its index there, and what the node has.
type Unmet<'a> = (&'static str, usize, &'a Requirement, Option<&'a str>);

fn unmet<'a>(term: &'a NodeTerm, node: &'a NodeSpec) -> impl Iterator<Item = Unmet<'a>> {
    let labels = term
        .expressions
        .iter()
        .enumerate()
        .map(|(index, each)| ("matchExpressions", index, each, node.labels.get(&each.key)));
    let fields = term.fields.iter().enumerate().map(|(index, each)| ("matchFields", index, each, Some(&*node.name)));
    labels.chain(fields).filter(|(_, _, requirement, value)| !requirement.admits(*value))
}

/// Whether one term holds for a node.
pub fn term_matches(term: &NodeTerm, node: &NodeSpec) -> bool {
    !(term.expressions.is_empty() && term.fields.is_empty())
        && term.errors.is_empty()
        && unmet(term, node).next().is_none()
}

fn unselected<'a>(pod: &'a PodSpec, node: &'a NodeSpec) -> impl Iterator<Item = (&'a str, &'a str)> {
    pod.node_selector.iter().filter(|(key, value)| node.labels.get(key) != Some(value))
}

/// The required terms, if the node meets none of them.
fn failed_terms<'a>(terms: Option<&'a [NodeTerm]>, node: &NodeSpec) -> Option<&'a [NodeTerm]> {
    terms.filter(|terms| !terms.iter().any(|term| term_matches(term, node)))
}

/// Whether the node satisfies both `nodeSelector` and required node affinity.
pub fn matches(pod: &PodSpec, node: &NodeSpec) -> bool {
    unselected(pod, node).next().is_none() && failed_terms(pod.required_node_terms.as_deref(), node).is_none()
}

/// The only nodes worth looking at, when every term names its node.
pub fn named_nodes(pod: &PodSpec) -> Option<Vec<&str>> {
    let mut names = Vec::new();
    for term in pod.required_node_terms.as_deref().filter(|terms| !terms.is_empty())? {
        let naming = || term.fields.iter().filter(|field| field.operator == Operator::In);
        for name in &naming().next()?.values {
            if naming().all(|field| field.values.contains(name)) && !names.contains(&name.as_str()) {
                names.push(name);
            }
        }
    }
    Some(names)
}

fn about(text: Message, field: String, label: Option<&str>) -> Reason {
    Reason { label: label.map(str::to_owned), ..PLUGIN.objection(Obstacle::Label, text, Some(field)) }
}

/// Every way in which the node falls short of what the pod itself asks.
pub fn reasons(pod: &PodSpec, node: &NodeSpec) -> Vec<Reason> {
    let selector = unselected(pod, node).map(|(key, value)| {
        let text = match node.labels.get(key) {
            Some(found) => message!("filter-selector-other-value", key, value, found),
            None => message!("filter-selector-no-label", key, value),
        };
        about(text, "spec.nodeSelector".to_owned(), Some(key))
    });
    selector.chain(term_reasons(false, pod.required_node_terms.as_deref(), node)).collect()
}

/// `added` is whether the terms are the profile's `addedAffinity`.
fn term_reasons(added: bool, terms: Option<&[NodeTerm]>, node: &NodeSpec) -> Vec<Reason> {
    let Some(terms) = failed_terms(terms, node) else { return Vec::new() };
    let list_field = format!("spec.affinity.nodeAffinity.{REQUIRED}.nodeSelectorTerms");
    if terms.is_empty() {
        return vec![about(message!("filter-affinity-no-terms", added), list_field, None)];
    }
    let mut reasons = Vec::new();
    for (number, term) in terms.iter().enumerate() {
        let field = format!("{list_field}[{number}]");
        let about = |reason: Message, field, label| match terms.len() {
            1 => about(reason, field, label),
            count => about(message!("filter-affinity-alternative", number = number + 1, count, reason), field, label),
        };
        if unmet(term, node).next().is_none() {
            let text = match term.errors.is_empty() {
                true => message!("filter-affinity-empty-term", added),
                false => message!("filter-affinity-faulty-term", added),
            };
            reasons.push(about(text, field.clone(), None));
        }
        for (list, index, requirement, found) in unmet(term, node) {
            let (key, rule) = (requirement.key.as_str(), requirement.to_string());
            let label = (list == "matchExpressions").then_some(key);
            let text = match (label, found) {
                (None, _) if !added && requirement.operator == Operator::In => {
                    message!("filter-affinity-names-other", nodes = names(&requirement.values))
                }
                (None, _) => message!("filter-affinity-other-name", added, rule, node = node.name),
                (_, Some(found)) => message!("filter-affinity-other-value", added, rule, key, found),
                (_, None) => message!("filter-affinity-no-label", added, rule, key),
            };
            let obstacle = if label.is_some() { Obstacle::Label } else { Obstacle::OtherNode };
            reasons.push(Reason { obstacle, ..about(text, format!("{field}.{list}[{index}]"), label) });
        }
    }
    reasons
}
