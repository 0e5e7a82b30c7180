//! NodeAffinity: `nodeSelector` and required node affinity filter, and preferred terms score.

use schedlab_api::selector::{Operator, Requirement};
use schedlab_protocol::why::Reason;

use super::{ClusterEvent, Plugin};
use crate::pod::REQUIRED;
use crate::{NodeSpec, NodeTerm, PodSpec};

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
    !(term.expressions.is_empty() && term.fields.is_empty()) && unmet(term, node).next().is_none()
}

fn unselected<'a>(pod: &'a PodSpec, node: &'a NodeSpec) -> impl Iterator<Item = (&'a str, &'a str)> {
    pod.node_selector.iter().filter(|(key, value)| node.labels.get(key) != Some(value))
}

/// The required terms, if the node meets none of them.
fn failed_terms<'a>(pod: &'a PodSpec, node: &NodeSpec) -> Option<&'a [NodeTerm]> {
    pod.required_node_terms.as_deref().filter(|terms| !terms.iter().any(|term| term_matches(term, node)))
}

/// Whether the node satisfies both `nodeSelector` and required node affinity.
pub fn matches(pod: &PodSpec, node: &NodeSpec) -> bool {
    unselected(pod, node).next().is_none() && failed_terms(pod, node).is_none()
}

/// Whether the pod asks anything of a node's labels, as a requirement or as a preference.
pub(crate) fn applies(pod: &PodSpec) -> bool {
    !pod.node_selector.is_empty() || pod.required_node_terms.is_some() || !pod.preferred_node_terms.is_empty()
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

/// The sum of the weights of the preferences that the node meets.
pub(crate) fn preference(pod: &PodSpec, node: &NodeSpec) -> i32 {
    let met = pod.preferred_node_terms.iter().filter(|(_, term)| term_matches(term, node));
    met.fold(0, |sum, (weight, _)| sum.saturating_add(*weight))
}

/// Every way in which the node falls short.
pub fn reasons(pod: &PodSpec, node: &NodeSpec) -> Vec<Reason> {
    let about = |text, field, label: Option<&str>| Reason {
        label: label.map(str::to_owned),
        ..Plugin::NodeAffinity.reason(text, Some(field))
    };
    let has = |key: &str| match node.labels.get(key) {
        Some(value) => format!("the node has `{key}={value}`"),
        None => format!("the node has no `{key}` label"),
    };
    let mut reasons: Vec<_> = unselected(pod, node)
        .map(|(key, value)| {
            let text = format!("`nodeSelector` asks for `{key}={value}`, and {}.", has(key));
            about(text, "spec.nodeSelector".to_owned(), Some(key))
        })
        .collect();
    let terms = failed_terms(pod, node).unwrap_or_default();
    for (number, term) in terms.iter().enumerate() {
        let field = format!("spec.affinity.nodeAffinity.{REQUIRED}.nodeSelectorTerms[{number}]");
        let subject = match terms.len() {
            1 => "Node affinity".to_owned(),
            count => format!("Node affinity's alternative {} of {count}", number + 1),
        };
        if unmet(term, node).next().is_none() {
            reasons.push(about(format!("{subject} is an empty term, which matches no node."), field.clone(), None));
        }
        for (list, index, requirement, _) in unmet(term, node) {
            let label = (list == "matchExpressions").then_some(requirement.key.as_str());
            let found = label.map_or_else(|| format!("the node is named `{}`", node.name), has);
            let text = format!("{subject} asks for `{requirement}`, and {found}.");
            reasons.push(about(text, format!("{field}.{list}[{index}]"), label));
        }
    }
    reasons
}

pub(super) fn could_relent(pod: &PodSpec, event: ClusterEvent) -> bool {
    matches!(event, ClusterEvent::Node { old: Some(old), new: Some(new) } if matches(pod, new) && !matches(pod, old))
}
