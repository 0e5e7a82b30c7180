//! TaintToleration: NoSchedule and NoExecute taints filter, and PreferNoSchedule taints lower the score.

use schedlab_api::taint::{Effect, NOT_READY, Taint, Toleration, TolerationOperator, UNREACHABLE};
use schedlab_protocol::why::Reason;

use super::{ClusterEvent, MAX_SCORE, Plugin, scale_to_best};
use crate::{NodeSpec, PodSpec};

fn untolerated<'a>(pod: &'a PodSpec, node: &'a NodeSpec) -> impl Iterator<Item = &'a Taint> {
    node.taints.iter().filter(|taint| pod.toleration_for(taint).is_none())
}

/// The taints that keep the pod off the node.
pub fn blocking<'a>(pod: &'a PodSpec, node: &'a NodeSpec) -> impl Iterator<Item = &'a Taint> {
    untolerated(pod, node).filter(|taint| taint.effect != Effect::PreferNoSchedule)
}

/// The taints that make the scheduler avoid the node.
pub fn discouraging<'a>(pod: &'a PodSpec, node: &'a NodeSpec) -> impl Iterator<Item = &'a Taint> {
    untolerated(pod, node).filter(|taint| taint.effect == Effect::PreferNoSchedule)
}

/// Turns counts of discouraging taints into scores.
pub(crate) fn normalize(counts: &mut [i32]) {
    scale_to_best(counts);
    for score in counts {
        *score = MAX_SCORE - *score;
    }
}

/// Says that a taint is not tolerated, and how the nearest toleration falls short.
pub fn reason(pod: &PodSpec, taint: &Taint) -> Reason {
    let nearest = pod.tolerations.iter().enumerate().find_map(|(index, each)| Some((index, near_miss(each, taint)?)));
    let (text, field) = match nearest {
        Some((index, miss)) => (format!("No toleration for `{taint}`: {miss}."), format!("spec.tolerations[{index}]")),
        None => (format!("No toleration for `{taint}`."), "spec.tolerations".to_owned()),
    };
    Reason { taint: Some(taint.to_string()), ..Plugin::TaintToleration.reason(text, Some(field)) }
}

fn near_miss(toleration: &Toleration, taint: &Taint) -> Option<String> {
    let Toleration { key, value, .. } = toleration;
    // Every pod is given tolerations for these two, so they say nothing of what its author meant.
    let is_automatic = [NOT_READY, UNREACHABLE].contains(&key.as_str()) && toleration.effect == Some(Effect::NoExecute);
    if is_automatic || (!key.is_empty() && !key.eq_ignore_ascii_case(&taint.key)) {
        None
    } else if !key.is_empty() && *key != taint.key {
        Some(format!("the pod tolerates the key `{key}`, and case matters"))
    } else if toleration.operator == TolerationOperator::Equal && *value != taint.value {
        Some(match value.as_str() {
            "" => format!("the pod tolerates `{key}` only with an empty value"),
            _ => format!("the pod tolerates `{key}={value}`, which is another value"),
        })
    } else {
        let subject = if key.is_empty() { "every key".to_owned() } else { format!("`{key}`") };
        toleration
            .effect
            .map(|effect| format!("the pod tolerates {subject} only with the effect `{}`", effect.as_str()))
    }
}

pub(super) fn could_relent(pod: &PodSpec, event: ClusterEvent) -> bool {
    let blocks = |node| blocking(pod, node).next().is_some();
    matches!(event, ClusterEvent::Node { old, new: Some(new) } if !blocks(new) && old.is_none_or(blocks))
}
