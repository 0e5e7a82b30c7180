//! DefaultPreemption: which pods of lower priority to remove, and from which node.

use std::cmp::Reverse;
use std::rc::Rc;

use schedlab_api::selector::Selector;

use crate::plan::Plan;
use crate::rejection::{Rejection, Tally};
use crate::{Candidate, NodeInfo, Resident, Slot, Snapshot, chance};

/// How many more disruptions a PodDisruptionBudget allows.
#[derive(Clone, Debug)]
pub struct DisruptionAllowance {
    pub namespace: Rc<str>,
    pub selector: Selector,
    pub allowed: i64,
}

/// What preemption can do for a pod that fits nowhere.
#[derive(Clone, Debug)]
pub enum Preemption {
    /// Nothing. Any nomination that the pod has is withdrawn.
    Impossible,
    /// Its earlier victims are still shutting down.
    Waiting,
    /// Remove these pods, and nominate their node.
    Evict(Slot, Vec<u64>),
}

struct Choice {
    slot: Slot,
    /// The most important first.
    victims: Vec<Resident>,
    budget_violations: usize,
}

/// Start times are stored in whole seconds, so pods that start within one are equals.
fn importance(pod: &Resident) -> (Reverse<i32>, i64) {
    (Reverse(pod.shape.spec.priority), pod.started.0.div_euclid(1000))
}

/// Returns what to do, and what the FailedScheduling message says of it.
pub(crate) fn attempt(
    plan: &mut Plan,
    candidate: &Candidate,
    rejected: &[(Slot, Rejection)],
    snapshot: &Snapshot,
    allowances: &dyn Fn() -> Vec<DisruptionAllowance>,
    cost: &mut u64,
) -> (Preemption, Option<String>) {
    let pod = &candidate.shape.spec;
    if !pod.may_preempt {
        return (Preemption::Impossible, Some("not eligible due to preemptionPolicy=Never.".to_owned()));
    }
    let hopeful: Vec<_> = rejected.iter().filter(|(_, why)| why.is_resolvable()).map(|(slot, _)| *slot).collect();
    let is_lower = |other: &Resident| other.shape.spec.priority < pod.priority;
    if let Some(slot) = candidate.nominated.filter(|slot| hopeful.contains(slot))
        && snapshot.node(slot).residents.iter().any(|other| other.is_preempted && is_lower(other))
    {
        return (Preemption::Waiting, Some("not eligible due to a terminating pod on the nominated node.".to_owned()));
    }
    let mut tally = Tally::default();
    tally.add(Rejection::Unhelpful, snapshot.order().len() - hopeful.len());
    // Like the search for feasible nodes, this one samples a large cluster, from a random place.
    let enough = (hopeful.len() / 10).max(100);
    let (tail, head) = hopeful.split_at((candidate.tie_key % hopeful.len().max(1) as u64) as usize);
    let (mut choices, mut budgets, mut found_harmless) = (Vec::new(), None, false);
    for &slot in head.iter().chain(tail) {
        let residents = &snapshot.node(slot).residents;
        *cost += residents.len() as u64 / 4;
        if !residents.iter().any(is_lower) {
            tally.add(Rejection::NoVictims, 1);
            continue;
        }
        *cost += 16 * residents.len() as u64;
        match choose_victims(plan, candidate, slot, snapshot, budgets.get_or_insert_with(allowances)) {
            Err(rejection) => tally.add(rejection, 1),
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
        (choice.budget_violations, priority, sum, choice.victims.len(), Reverse(started), luck)
    };
    match choices.into_iter().min_by_key(harm) {
        Some(best) => (Preemption::Evict(best.slot, best.victims.iter().map(|victim| victim.uid).collect()), None),
        None => (Preemption::Impossible, Some(tally.sentence(pod))),
    }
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
    let rejection = |plan: &mut Plan, trial: &NodeInfo| {
        plan.filter_nominees(candidate.uid, slot, trial, snapshot).or_else(|| plan.filter_trial(slot, trial))
    };
    let priority = candidate.shape.spec.priority;
    let mut lower: Vec<_> =
        trial.residents.iter().filter(|other| other.shape.spec.priority < priority).cloned().collect();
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
    if victims.is_empty() { Err(Rejection::NoVictims) } else { Ok(Choice { slot, victims, budget_violations }) }
}

/// For each pod, whether removing it after those before it would overdraw a budget.
fn protected(pods: &[Resident], budgets: &[DisruptionAllowance]) -> Vec<bool> {
    let mut protected = vec![false; pods.len()];
    for budget in budgets.iter().filter(|budget| !budget.selector.is_everything()) {
        let selects =
            |pod: &Resident| pod.shape.namespace == budget.namespace && budget.selector.matches(&pod.shape.labels);
        let selected = pods.iter().zip(&mut protected).filter(|(pod, _)| selects(pod));
        selected.skip(budget.allowed.max(0) as usize).for_each(|(_, protected)| *protected = true);
    }
    protected
}
