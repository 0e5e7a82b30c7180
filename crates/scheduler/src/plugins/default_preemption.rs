//! DefaultPreemption: which pods of lower priority to remove, and from which node.
//!
//! Upstream: `plugins/defaultpreemption/default_preemption.go` and `framework/preemption/preemption.go`.

use std::cmp::Reverse;
use std::rc::Rc;

use schedlab_api::release::changes::control_plane::PREEMPTION_REMARK;
use schedlab_api::{FieldError, Release, Value};

use crate::allocation::Allocation;
use crate::diagnosis::{Diagnosis, PostFilter, Rejection, Tally};
use crate::framework::{Code, Plugin};
use crate::plan::Plan;
use crate::snapshot::NodeView;
use crate::{
    AssignedPod, BudgetUse, Candidate, DisruptionAllowance, NodeInfo, Nomination, Point, Registration, Slot, Snapshot,
    chance,
};

pub(super) const PLUGIN: Registration =
    Registration { new, ..Registration::new("DefaultPreemption", &[Point::PreEnqueue, Point::PostFilter]) };

/// It stops looking once it has this share of the nodes as choices, and at least this many.
struct DefaultPreemption {
    percentage: usize,
    at_least: usize,
}

fn new(args: &Value, _: Release, errors: &mut Vec<FieldError>) -> Rc<dyn Plugin> {
    const SHARE: &str = "minCandidateNodesPercentage";
    const COUNT: &str = "minCandidateNodesAbsolute";
    let (percentage, at_least) = (args[SHARE].as_i64().unwrap_or(10), args[COUNT].as_i64().unwrap_or(100));
    let mut refuse = |field, why: &str| errors.push(FieldError::invalid(field, &args[field], why));
    if !(0..=100).contains(&percentage) {
        refuse(SHARE, "not in valid range [0, 100]");
    }
    if at_least < 0 {
        refuse(COUNT, "not in valid range [0, inf)");
    }
    if (percentage, at_least) == (0, 0) {
        refuse(SHARE, &format!("cannot be zero at the same time as {COUNT}"));
        refuse(COUNT, &format!("cannot be zero at the same time as {SHARE}"));
    }
    Rc::new(DefaultPreemption { percentage: percentage as usize, at_least: at_least as usize })
}

struct Choice {
    slot: Slot,
    /// The most important first.
    victims: Vec<AssignedPod>,
    budget_violations: usize,
}

/// Start times are stored in whole seconds, so pods that start within one are equals.
fn importance(pod: &AssignedPod) -> (Reverse<i32>, i64) {
    (Reverse(pod.shape.spec.priority), pod.started.0.div_euclid(1000))
}

impl Plugin for DefaultPreemption {
    fn post_filter(&self, diagnosis: &mut Diagnosis) -> PostFilter {
        let Diagnosis { plan, candidate, snapshot, rejected, allowances, cost } = diagnosis;
        let give_up = |nomination, why: &str| PostFilter {
            nomination,
            remark: Some(format!("preemption: {why}")),
            is_final: false,
        };
        let pod = &candidate.shape.spec;
        if !pod.may_preempt {
            return give_up(Nomination::Keep, "not eligible due to preemptionPolicy=Never.");
        }
        let is_resolvable = |(_, why): &&(Slot, Rejection)| why.objection.code == Code::Unschedulable;
        let hopeful: Vec<_> = rejected.iter().filter(is_resolvable).map(|(slot, _)| *slot).collect();
        let is_lower = |other: &AssignedPod| other.shape.spec.priority < pod.priority;
        if let Some(slot) = candidate.nominated.filter(|slot| hopeful.contains(slot))
            && snapshot.node(slot).pods.iter().any(|other| other.is_preempted && is_lower(other))
        {
            return give_up(Nomination::Keep, "not eligible due to a terminating pod on the nominated node.");
        }
        // Like the search for feasible nodes, this one samples a large cluster, from a random place.
        let enough = (hopeful.len() * self.percentage / 100).max(self.at_least);
        let (tail, head) = hopeful.split_at((candidate.tie_key % hopeful.len().max(1) as u64) as usize);
        let (mut choices, mut budgets, mut found_harmless) = (Vec::new(), None, false);
        let (mut tally, mut without_victims) = (Tally::default(), 0);
        for &slot in head.iter().chain(tail) {
            let pods = &snapshot.node(slot).pods;
            **cost += pods.len() as u64 / 4;
            if !pods.iter().any(is_lower) {
                without_victims += 1;
                continue;
            }
            **cost += 16 * pods.len() as u64;
            match choose_victims(plan, candidate, slot, snapshot, budgets.get_or_insert_with(*allowances)) {
                Err(rejection) => tally.add(rejection),
                Ok(choice) if choice.victims.is_empty() => without_victims += 1,
                Ok(choice) => {
                    found_harmless |= choice.budget_violations == 0;
                    choices.push(choice);
                }
            }
            if found_harmless && choices.len() >= enough {
                break;
            }
        }
        let harm = |choice: &Choice| {
            let worst = choice.victims.first().map(importance).map(|(Reverse(priority), started)| (priority, started));
            let (priority, started) = worst.unwrap_or_default();
            // The offset makes every victim add to the sum, even one of negative priority.
            let sum: i64 = choice.victims.iter().map(|victim| i64::from(victim.shape.spec.priority) + (1 << 31)).sum();
            let luck = chance::mix(candidate.tie_key, snapshot.tie_key(choice.slot));
            (choice.budget_violations, (priority, sum, choice.victims.len(), Reverse(started), luck))
        };
        if let Some(best) = choices.iter().min_by_key(|choice| harm(choice)) {
            // A budget bore on the choice if it covers a pod that could have gone here, or one that would have gone
            // elsewhere if there were no budgets.
            let rival = choices.iter().filter(|choice| choice.budget_violations > best.budget_violations);
            let rival = rival.min_by_key(|choice| harm(choice).1).filter(|rival| harm(rival).1 < harm(best).1);
            let at_risk = snapshot.node(best.slot).pods.iter().filter(|other| is_lower(other));
            let at_risk: Vec<_> = at_risk.chain(rival.into_iter().flat_map(|rival| &rival.victims)).collect();
            let uses = budget_uses(budgets.as_deref().unwrap_or_default(), &at_risk, &best.victims);
            let victims = best.victims.iter().map(|victim| victim.uid).collect();
            let node =
                snapshot.node(best.slot).spec.as_ref().filter(|_| candidate.profile.release.has(PREEMPTION_REMARK));
            let remark = node.map(|node| {
                let (name, count) = (&node.name, best.victims.len());
                format!("preemption: found a potential placement for pod on node {name}, preempting {count} victims")
            });
            return PostFilter { nomination: Nomination::Preempt(best.slot, victims, uses), remark, is_final: true };
        }
        let nodes = snapshot.node_count();
        tally.add_phrase("No preemption victims found for incoming pod".to_owned(), without_victims);
        tally.add_phrase("Preemption is not helpful for scheduling".to_owned(), nodes - hopeful.len());
        give_up(Nomination::Clear, &tally.sentence(nodes, plan))
    }
}

/// What the victims take from each budget that covers a pod at risk. One that was leaving anyway takes nothing.
fn budget_uses(budgets: &[DisruptionAllowance], at_risk: &[&AssignedPod], victims: &[AssignedPod]) -> Vec<BudgetUse> {
    let used = |budget: &DisruptionAllowance| {
        let covers = |pod: &AssignedPod| {
            !pod.is_terminating && pod.shape.namespace == budget.namespace && budget.selector.matches(&pod.shape.labels)
        };
        at_risk.iter().any(|pod| covers(pod)).then(|| BudgetUse {
            name: budget.name.clone(),
            allowed: budget.allowed,
            victims: victims.iter().filter(|victim| covers(victim)).map(|victim| victim.uid).collect(),
        })
    };
    budgets.iter().filter_map(used).collect()
}

/// Takes every pod of lower priority off the node, then puts back as many as still leave room.
fn choose_victims(
    plan: &mut Plan,
    candidate: &Candidate,
    slot: Slot,
    snapshot: &Snapshot,
    budgets: &[DisruptionAllowance],
) -> Result<Choice, Rejection> {
    let mut trial = snapshot.node(slot).clone();
    let rejection = |plan: &mut Plan, info: &NodeInfo| {
        plan.rejection(
            candidate.uid,
            NodeView { allocation: &Allocation::of(info), info, ..snapshot.view(slot) },
            snapshot,
        )
    };
    let priority = candidate.shape.spec.priority;
    let mut lower: Vec<_> = trial.pods.iter().filter(|other| other.shape.spec.priority < priority).cloned().collect();
    for other in lower.iter().rev() {
        trial.remove(other.uid);
        plan.observe(slot, other, -1, snapshot);
    }
    if let Some(rejection) = rejection(plan, &trial) {
        lower.iter().for_each(|other| plan.observe(slot, other, 1, snapshot));
        return Err(rejection);
    }
    lower.sort_unstable_by_key(|other| (importance(other), other.uid));
    let protected = protected(&lower, budgets);
    let mut is_victim = vec![false; lower.len()];
    // Pods that a budget protects get the first chance to stay.
    for turn in [true, false] {
        for (index, other) in lower.iter().enumerate().filter(|(index, _)| protected[*index] == turn) {
            trial.add(other.clone());
            plan.observe(slot, other, 1, snapshot);
            if rejection(plan, &trial).is_some() {
                trial.remove(other.uid);
                plan.observe(slot, other, -1, snapshot);
                is_victim[index] = true;
            }
        }
    }
    let budget_violations =
        is_victim.iter().zip(&protected).filter(|(victim, protected)| **victim && **protected).count();
    let victims: Vec<_> =
        lower.into_iter().zip(is_victim).filter_map(|(other, is_victim)| is_victim.then_some(other)).collect();
    victims.iter().for_each(|victim| plan.observe(slot, victim, 1, snapshot));
    Ok(Choice { slot, victims, budget_violations })
}

/// For each pod, whether removing it after those before it would overdraw a budget. Upstream sees no budget
/// with an empty selector, and no pod without labels.
fn protected(pods: &[AssignedPod], budgets: &[DisruptionAllowance]) -> Vec<bool> {
    let mut protected = vec![false; pods.len()];
    for budget in budgets.iter().filter(|budget| !budget.selector.is_everything()) {
        let selects = |pod: &AssignedPod| {
            pod.shape.namespace == budget.namespace
                && !pod.shape.labels.is_empty()
                && budget.selector.matches(&pod.shape.labels)
        };
        let selected = pods.iter().zip(&mut protected).filter(|(pod, _)| selects(pod));
        selected.skip(budget.allowed.max(0) as usize).for_each(|(_, protected)| *protected = true);
    }
    protected
}
