//! Nodes with the same verdict, said once.

use schedlab_message::message;

use crate::why::{NodeVerdict, Obstacle, Reason};

/// Nodes that fail in the same ways, though perhaps by other amounts, or that fit with the same scores.
#[derive(Clone, Debug, PartialEq)]
pub struct NodeGroup<'a> {
    /// In the order in which they came. Never empty.
    pub nodes: Vec<&'a NodeVerdict>,
    /// What blocks them. Where their details differ, the sentence gives the first node as an example.
    pub reasons: Vec<Reason>,
}

/// Groups verdicts, in the order of each group's first node.
pub fn groups(verdicts: &[NodeVerdict]) -> Vec<NodeGroup<'_>> {
    let mut groups = Vec::<NodeGroup>::new();
    for verdict in verdicts {
        // Verdicts come sorted, so the right group is mostly the last.
        match groups.iter_mut().rev().find(|group| is_same_verdict(group.nodes[0], verdict)) {
            Some(group) => group.nodes.push(verdict),
            None => groups.push(NodeGroup { nodes: vec![verdict], reasons: verdict.reasons.clone() }),
        }
    }
    for NodeGroup { nodes, reasons } in &mut groups {
        for (index, reason) in reasons.iter_mut().enumerate() {
            if nodes.iter().any(|other| other.reasons[index].text != reason.text) {
                reason.text = message!("group-example", node = nodes[0].node, reason = reason.text);
            }
        }
    }
    groups
}

fn is_same_verdict(one: &NodeVerdict, other: &NodeVerdict) -> bool {
    (one.outcome, one.total, one.reasons.len()) == (other.outcome, other.total, other.reasons.len())
        && one.scores == other.scores
        && (!one.reasons.is_empty() || one.headline == other.headline)
        && one.reasons.iter().zip(&other.reasons).all(|(one, other)| is_same_reason(one, other))
}

fn is_same_reason(one: &Reason, other: &Reason) -> bool {
    let is_same_resource = match (&one.obstacle, &other.obstacle) {
        (Obstacle::Resource { name: one, .. }, Obstacle::Resource { name: other, .. }) => one == other,
        _ => true,
    };
    is_same_resource
        && one.text.code() == other.text.code()
        && (&one.field, &one.taint, &one.label) == (&other.field, &other.taint, &other.label)
}
