//! TaintToleration: NoSchedule and NoExecute taints filter, and PreferNoSchedule taints lower the score.
//!
//! Upstream: `plugins/tainttoleration/taint_toleration.go`.

use std::cell::RefCell;
use std::rc::Rc;

use schedlab_api::release::changes::control_plane::FAILURE_NAMES_TAINT;
use schedlab_api::taint::{self, Effect, NOT_READY, Taint, Toleration, TolerationOperator, UNREACHABLE};
use schedlab_explanation::why::{NodeVerdict, Obstacle, Reason};
use schedlab_message::{Message, message, names};

use crate::batch::scale_to_best;
use crate::framework::{MAX_SCORE, Objection, Plugin, State};
use crate::snapshot::NodeView;
use crate::{Candidate, ClusterEvent, KnownTaint, NodeSpec, PodSpec, Point, Registration, Snapshot};

/// Its entry in the registry.
pub const PLUGIN: Registration = Registration {
    weight: 3,
    new: |_, _, _| Rc::new(TaintToleration),
    without_pre_score: Some("failed to read \"PreScoreTaintToleration\" from cycleState: not found"),
    ..Registration::new("TaintToleration", &[Point::Filter, Point::PreScore, Point::Score])
};

struct TaintToleration;

impl Plugin for TaintToleration {
    fn prepare(&self, candidate: &Candidate, snapshot: &Snapshot) -> Option<Box<dyn State>> {
        let named = candidate.profile.release.has(FAILURE_NAMES_TAINT).then(RefCell::default);
        Some(Box::new(Taints { pod: candidate.shape.spec.clone(), has_work: snapshot.has_restricted_nodes(), named }))
    }

    fn queueing_hint(&self, candidate: &Candidate, event: ClusterEvent, _: &Snapshot) -> bool {
        let blocks = |node| blocking(&candidate.shape.spec, node).next().is_some();
        matches!(event, ClusterEvent::Node { old, new: Some(new) } if !blocks(new) && old.is_none_or(blocks))
    }

    fn advantage(&self, _: &PodSpec, runner_up: &NodeVerdict) -> Option<Reason> {
        let avoided = runner_up.taints.iter().filter(|each| each.tolerated_by.is_none() && each.is_soft);
        let text = message!("score-taints", taints = names(avoided.map(|each| &each.taint)), node = runner_up.node);
        Some(PLUGIN.reason(text, Some("spec.tolerations".to_owned())))
    }
}

#[derive(Clone)]
struct Taints {
    pod: Rc<PodSpec>,
    /// Whether any node may have a taint.
    has_work: bool,
    /// The taints that it has objected to, if FailedScheduling names them. An objection's details are a place here.
    named: Option<RefCell<Vec<Taint>>>,
}

impl State for Taints {
    fn holds_for(&self, pod: &PodSpec) -> bool {
        !self.has_work || self.pod.tolerations == pod.tolerations
    }

    fn filters(&self) -> bool {
        self.has_work
    }

    fn reads_pods(&self) -> bool {
        false
    }

    fn filter(&self, node: NodeView) -> Option<Objection> {
        let taint = blocking(&self.pod, node.restricted()?).next()?;
        let place = self.named.as_ref().map_or(0, |named| {
            let mut named = named.borrow_mut();
            named.iter().position(|known| known == taint).unwrap_or_else(|| {
                named.push(taint.clone());
                named.len() - 1
            })
        });
        Some(Objection { details: place as u32, ..Objection::unresolvable("node(s) had untolerated taint(s)") })
    }

    fn phrases(&self, objection: Objection) -> Vec<String> {
        let Some(named) = &self.named else { return vec![objection.phrase.to_owned()] };
        let Taint { key, value, .. } = &named.borrow()[objection.details as usize];
        vec![format!("node(s) had untolerated taint {{{key}: {value}}}")]
    }

    fn reasons(&self, node: NodeView, _: &Snapshot) -> Vec<Reason> {
        node.spec()
            .into_iter()
            .flat_map(|node| blocking(&self.pod, node))
            .map(|taint| reason(&self.pod, taint))
            .collect()
    }

    fn scores(&self) -> bool {
        true
    }

    #[inline]
    fn score(&self, node: NodeView) -> i32 {
        self.has_work
            .then(|| node.restricted())
            .flatten()
            .map_or(0, |node| discouraging(&self.pod, node).count() as i32)
    }

    fn normalizer(&self) -> Option<fn(&mut [i32])> {
        Some(normalize)
    }
}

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
fn normalize(counts: &mut [i32]) {
    scale_to_best(counts);
    for score in counts {
        *score = MAX_SCORE - *score;
    }
}

/// Says that a taint is not tolerated, and how the nearest toleration falls short.
pub fn reason(pod: &PodSpec, taint: &Taint) -> Reason {
    let nearest = pod.tolerations.iter().enumerate().find_map(|(index, each)| Some((index, near_miss(each, taint)?)));
    let obstacle = Obstacle::Taint {
        key: taint.key.clone(),
        evicts: taint.effect == Effect::NoExecute,
        // A toleration with no key was not written for this taint.
        is_near_miss: nearest.as_ref().is_some_and(|(index, _)| !pod.tolerations[*index].key.is_empty()),
        is_temporary: KnownTaint::of(&taint.key).is_some_and(KnownTaint::is_temporary),
    };
    let (text, field) = match nearest {
        Some((index, miss)) => (miss, format!("spec.tolerations[{index}]")),
        None => (message!("filter-taint", taint = taint.to_string()), "spec.tolerations".to_owned()),
    };
    Reason { taint: Some(taint.to_string()), ..PLUGIN.objection(obstacle, text, Some(field)) }
}

fn near_miss(toleration: &Toleration, unmet: &Taint) -> Option<Message> {
    let Toleration { key, value, .. } = toleration;
    // Every pod is given tolerations for these two, so they say nothing of what its author meant.
    let is_automatic = [NOT_READY, UNREACHABLE].contains(&key.as_str()) && toleration.effect == Some(Effect::NoExecute);
    if is_automatic || (!key.is_empty() && !key.eq_ignore_ascii_case(&unmet.key)) {
        return None;
    }
    let taint = unmet.to_string();
    Some(if !key.is_empty() && *key != unmet.key {
        message!("filter-taint-key-case", taint, key)
    } else if toleration.operator == TolerationOperator::Equal && *value != unmet.value {
        match value.as_str() {
            "" => message!("filter-taint-empty-value", taint, key),
            _ => message!("filter-taint-other-value", taint, key, value),
        }
    } else if toleration.operator.side().is_some() && !toleration.accepts_value(&unmet.value) {
        let above = toleration.operator == TolerationOperator::Gt;
        match taint::number(&unmet.value) {
            Some(_) => message!("filter-taint-out-of-range", taint, key, value, above),
            None => message!("filter-taint-no-number", taint, key, value, above),
        }
    } else if key.is_empty() {
        message!("filter-taint-any-key-other-effect", taint, effect = toleration.effect?.as_str())
    } else {
        message!("filter-taint-other-effect", taint, key, effect = toleration.effect?.as_str())
    })
}
