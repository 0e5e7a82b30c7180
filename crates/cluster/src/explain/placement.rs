//! Sentences on why a pod is on its node, and why it stays there.

use schedlab_api::Kind;
use schedlab_api::taint::{Effect, Taint, UNSCHEDULABLE};
use schedlab_explanation::why::{Attempt, Explanation, NodeVerdict, Outcome, Reason};
use schedlab_message::{message, names};
use schedlab_scheduler::Profile;
use schedlab_scheduler::plugins::{node_affinity, taint_toleration};

use super::{Explainer, about_field, about_pod, preemption};
use crate::Pod;
use crate::pod::Binding;

/// Names a profile, unless it is the one that runs when none has been set.
pub(super) fn by_profile(profile: &Profile) -> Option<Reason> {
    (!profile.is_built_in()).then(|| message!("placed-by-profile", profile = profile.name()).into())
}

fn choice(placed: &Pod, binding: &Binding, profile: &Profile, attempt: &Attempt) -> Reason {
    let (pod, node, at) = (placed.name(), &binding.node, binding.at.clock());
    let count = |outcome| attempt.nodes.iter().filter(|node| node.outcome == outcome).count();
    let was_nominated = placed.attempt.as_ref().and_then(|attempt| attempt.candidate.nominated) == Some(binding.slot);
    Reason::from(match &attempt.nodes[..] {
        [] => message!("placed-long-ago", pod, node, at),
        [winner, ..] if !attempt.tied_with.is_empty() => {
            message!("placed-tie", pod, node, at, others = names(&attempt.tied_with), points = winner.total)
        }
        [winner, next, ..] if next.outcome == Outcome::Feasible => {
            let (points, runner_up) = (winner.total - next.total, &next.node);
            let Reason { text: advantage, field, .. } =
                profile.advantage(placed.spec(), winner, next).unwrap_or_default();
            let text = message!("placed-ahead", pod, node, at, points, runner_up, advantage);
            return Reason { field, ..text.into() };
        }
        _ if was_nominated && count(Outcome::Blocked) == 0 => message!("placed-nominated", pod, node, at),
        [_] => message!("placed-only-node", pod, node, at),
        _ if !profile.scores() => message!("placed-first-fit", pod, node, at),
        nodes => message!("placed-only-fit", pod, node, at, count = nodes.len() - count(Outcome::NotExamined)),
    })
}

/// Says that the pod does not move, where its author may expect it to. A node that is only a little emptier than at the
/// time is no such case, since each new pod makes one so.
fn no_rebalancing(pod: &Pod, profile: &Profile, here: &NodeVerdict, explanation: &Explanation) -> Option<Reason> {
    let best = explanation.now.first().filter(|best| best.outcome == Outcome::Feasible && best.total > here.total)?;
    let advantage = profile.advantage(pod.spec(), best, here)?;
    let was_passed_over = |attempt: &Attempt| {
        attempt.nodes.is_empty()
            || attempt.nodes.iter().any(|then| then.node == best.node && then.outcome != Outcome::Blocked)
    };
    let is_new_choice = explanation.attempt.as_ref().is_some_and(|attempt| !was_passed_over(attempt));
    // An advantage has a field when it comes from a wish in the pod's own spec.
    (is_new_choice || advantage.field.is_some()).then(|| Reason {
        field: advantage.field,
        ..message!("placed-not-rebalanced", node = best.node, advantage = advantage.text).into()
    })
}

impl Explainer<'_> {
    /// Says why the pod is where it is, and whether the rules that put it there still hold.
    pub(super) fn placement(&self, pod: &Pod, binding: &Binding, explanation: &Explanation) -> Vec<Reason> {
        let (name, node) = (pod.name(), &binding.node);
        let profile = pod.attempt.as_ref().map(|attempt| &*attempt.candidate.profile);
        let scheduled = explanation.attempt.as_ref().filter(|attempt| attempt.node.is_some()).zip(profile);
        let mut sentences = vec![match scheduled {
            Some((attempt, profile)) => choice(pod, binding, profile, attempt),
            _ if pod.was_imported_bound => message!("placed-before-import", pod = name, node).into(),
            _ if pod.template.node_name.is_some() => {
                about_field(message!("placed-by-name", pod = name, node), "spec.nodeName")
            }
            _ => message!("placed-by-binding", pod = name, node, at = binding.at.clock()).into(),
        }];
        if let Some(preemption) = pod.attempt.as_ref().and_then(|attempt| attempt.preemption.as_ref()) {
            sentences.push(message!("placed-preempted", victims = names(&preemption.victims)).into());
            sentences.extend(preemption::budgets(&preemption.budgets));
            sentences.extend(self.priority_origin(pod));
        }
        sentences.extend(scheduled.into_iter().flat_map(|(attempt, _)| self.past_cordon(pod, attempt)).flatten());
        sentences.extend(self.ties(pod));
        if pod.is_active() && self.evictions.timer(pod).is_none() && pod.refusal.is_none() {
            sentences.extend(self.staying(pod, node, explanation));
        }
        sentences.extend(scheduled.and_then(|(_, profile)| by_profile(profile)));
        sentences.extend(pod.replaces.as_ref().map(|(_, predecessor)| match *predecessor == pod.name {
            true => message!("placed-replaces-namesake", pod = predecessor).into(),
            false => about_pod(message!("placed-replaces", pod = predecessor), pod.namespace(), predecessor),
        }));
        sentences
    }

    /// Says how the scheduler came to place the pod on a node that was cordoned then.
    fn past_cordon(&self, pod: &Pod, attempt: &Attempt) -> Option<Vec<Reason>> {
        let cordon = Taint { key: UNSCHEDULABLE.to_owned(), value: String::new(), effect: Effect::NoSchedule };
        let (winner, taint) = (attempt.nodes.first()?, cordon.to_string());
        let field = winner.taints.iter().find(|each| each.taint == taint)?.tolerated_by.as_ref()?;
        let (index, toleration) = pod.spec().toleration_for(&cordon)?;
        let text = message!("placed-past-cordon", node = winner.node, keyless = toleration.key.is_empty());
        let reason = Reason { taint: Some(taint), ..about_field(text, field) };
        Some([reason].into_iter().chain(self.toleration_origin(pod, index)).collect())
    }

    /// Why a pod stays on a node that it would not get now, or that it does not prefer.
    fn staying(&self, pod: &Pod, node: &str, explanation: &Explanation) -> Option<Reason> {
        let Some(here) = explanation.now.iter().find(|verdict| verdict.node == node) else {
            return Some(message!("placed-node-missing", node).into());
        };
        if let Some(reason) = here.reasons.first() {
            return Some(Reason { text: message!("placed-rule-ignored", reason = reason.text), ..reason.clone() });
        }
        let is_daemon = pod.owner.as_ref().is_some_and(|owner| owner.is(&Kind::DAEMON_SET));
        if is_daemon || pod.is_mirror() || (pod.template.node_name.is_some() && !pod.was_imported_bound) {
            return None;
        }
        let (spec, host) = (pod.spec(), self.store.node_of(pod)?.spec());
        no_rebalancing(pod, &self.profile_for(spec), here, explanation).or_else(|| {
            let terms = &spec.preferred_node_terms;
            if !terms.is_empty() && !terms.iter().any(|(_, term)| node_affinity::term_matches(term, host)) {
                return Some(about_field(message!("placed-preference-unmet", node), "spec.affinity.nodeAffinity"));
            }
            let taint = taint_toleration::discouraging(spec, host).next()?.to_string();
            Some(Reason { taint: Some(taint.clone()), ..message!("placed-despite-soft-taint", node, taint).into() })
        })
    }
}
