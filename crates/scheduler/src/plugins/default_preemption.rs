//! DefaultPreemption: which pods of lower priority to remove, and from which node.
//!
//! Upstream: `plugins/defaultpreemption/default_preemption.go` and `framework/preemption/preemption.go`.

use std::cmp::Reverse;
use std::rc::Rc;

use schedlab_api::release::changes::control_plane::PREEMPTION_REMARK;
use schedlab_api::{FieldError, Release, Value};

use crate::diagnosis::{Diagnosis, PostFilter, Rejection, Tally};
use crate::framework::{Code, Plugin};
use crate::plan::{Plan, Trial};
use crate::tenants::Tenant;
use crate::{AssignedPod, BudgetUse, Budgets, Nomination, Point, Registration, Slot, chance};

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

/// What a choice costs apart from budgets, the weightiest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Harm {
    /// That of the most important victim.
    priority: i32,
    sum_of_priorities: i64,
    victims: usize,
    second_started: Reverse<i64>,
    luck: u64,
}

struct Choice {
    slot: Slot,
    /// Places among the node's pods, the most important first.
    victims: Vec<usize>,
    budget_violations: usize,
    harm: Harm,
}

impl Plugin for DefaultPreemption {
    fn post_filter(&self, diagnosis: &mut Diagnosis) -> PostFilter {
        let Diagnosis { candidate, snapshot, rejected, budgets, .. } = *diagnosis;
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
        let (mut choices, mut found_harmless) = (Vec::new(), false);
        let (mut tally, mut without_victims, mut protected) = (Tally::default(), 0, Vec::new());
        for &slot in head.iter().chain(tail) {
            *diagnosis.cost += 1;
            if snapshot.node(slot).lowest_priority.is_none_or(|lowest| lowest >= pod.priority) {
                without_victims += 1;
                continue;
            }
            match choose_victims(diagnosis, slot, &mut protected) {
                Err(rejection) => tally.add(rejection),
                Ok(None) => without_victims += 1,
                Ok(Some(choice)) => {
                    found_harmless |= choice.budget_violations == 0;
                    choices.push(choice);
                }
            }
            if found_harmless && choices.len() >= enough {
                break;
            }
        }
        if let Some(best) = choices.iter().min_by_key(|choice| (choice.budget_violations, choice.harm)) {
            let victims_of = |choice: &Choice| -> Vec<_> {
                choice.victims.iter().map(|&place| &snapshot.node(choice.slot).pods[place]).collect()
            };
            // A budget bore on the choice if it covers a pod that could have gone here, or one that would have gone
            // elsewhere if there were no budgets.
            let rival = choices.iter().filter(|choice| choice.budget_violations > best.budget_violations);
            let rival = rival.min_by_key(|choice| choice.harm).filter(|rival| rival.harm < best.harm);
            let mut at_risk = rival.map(victims_of).unwrap_or_default();
            at_risk.extend(snapshot.node(best.slot).pods.iter().filter(|other| is_lower(other)));
            let victims: Vec<_> = victims_of(best).iter().map(|victim| victim.uid).collect();
            let uses = budget_uses(budgets, &at_risk, &victims);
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
        give_up(Nomination::Clear, &tally.sentence(nodes, diagnosis.plan))
    }
}

/// What the victims take from each budget that covers a pod at risk, the oldest budget first. One that was leaving
/// anyway takes nothing.
fn budget_uses(budgets: Budgets, at_risk: &[&AssignedPod], victims: &[u64]) -> Vec<BudgetUse> {
    let mut uses = Vec::<(u64, BudgetUse)>::new();
    for pod in at_risk.iter().filter(|pod| !pod.is_terminating) {
        for budget in budgets(&pod.shape) {
            let place = uses.binary_search_by_key(&budget.uid, |(uid, _)| *uid).unwrap_or_else(|place| {
                let unused = BudgetUse { name: budget.name, allowed: budget.allowed, victims: Vec::new() };
                uses.insert(place, (budget.uid, unused));
                place
            });
            uses[place].1.victims.push(pod.uid);
        }
    }
    let taken = |(_, covering): (u64, BudgetUse)| BudgetUse {
        victims: victims.iter().copied().filter(|victim| covering.victims.contains(victim)).collect(),
        ..covering
    };
    uses.into_iter().map(taken).collect()
}

/// Takes every pod of lower priority off the node, then puts back as many as still leave room. `None` if that is all of
/// them. `protected` is only lent for its capacity.
fn choose_victims(
    diagnosis: &mut Diagnosis,
    slot: Slot,
    protected: &mut Vec<bool>,
) -> Result<Option<Choice>, Rejection> {
    let Diagnosis { ref mut plan, candidate, snapshot, budgets, ref mut tenants, ref mut cost, .. } = *diagnosis;
    let lower = tenants.below(candidate.shape.spec.priority, slot, snapshot, budgets, protected);
    **cost += 4 * lower.len() as u64;
    let node = snapshot.view(slot);
    let count = |plan: &mut Plan, tenant: &Tenant, sign| {
        if plan.counts(tenant.shape) {
            plan.count(node, &node.info.pods[tenant.place], sign, snapshot);
        }
    };
    let shift = |plan: &mut Plan, trial: &mut Trial, tenant: &Tenant, sign| {
        trial.shift(&node.info.pods[tenant.place], tenant.load, sign);
        count(plan, tenant, sign);
    };
    let mut trial = plan.trial(node);
    lower.iter().rev().for_each(|tenant| shift(plan, &mut trial, tenant, -1));
    if let Some(rejection) = plan.rejection(candidate.uid, trial.view(), snapshot) {
        lower.iter().for_each(|tenant| count(plan, tenant, 1));
        return Err(rejection);
    }
    let (mut victims, mut budget_violations) = (Vec::with_capacity(lower.len()), 0);
    // Pods that a budget protects get the first chance to stay.
    for turn in [true, false] {
        for (rank, tenant) in lower.iter().enumerate().filter(|(rank, _)| protected[*rank] == turn) {
            shift(plan, &mut trial, tenant, 1);
            if plan.rejection(candidate.uid, trial.view(), snapshot).is_some() {
                shift(plan, &mut trial, tenant, -1);
                victims.push(rank);
                budget_violations += usize::from(turn);
            }
        }
    }
    victims.sort_unstable();
    victims.iter().for_each(|&rank| count(plan, &lower[rank], 1));
    let Some(worst) = victims.first().map(|&rank| &lower[rank]) else { return Ok(None) };
    let harm = Harm {
        priority: worst.priority,
        // The offset makes every victim add to the sum, even one of negative priority.
        sum_of_priorities: victims.iter().map(|&rank| i64::from(lower[rank].priority) + (1 << 31)).sum(),
        victims: victims.len(),
        second_started: Reverse(worst.second_started),
        luck: chance::mix(candidate.tie_key, snapshot.tie_key(slot)),
    };
    victims.iter_mut().for_each(|victim| *victim = lower[*victim].place);
    Ok(Some(Choice { slot, victims, budget_violations, harm }))
}
