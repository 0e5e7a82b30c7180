//! Runs a cycle again and keeps everything: each node's every objection, and each plugin's score.

use std::cmp::Reverse;

use schedlab_api::compact::Sort;
use schedlab_api::taint::Effect;
use schedlab_explanation::why::{NodeVerdict, Outcome, Reason, Score, TaintVerdict};
use schedlab_message::{Message, message, names};

use crate::framework::MAX_SCORE;
use crate::plan::{Plan, Shelf};
use crate::plugins::taint_toleration;
use crate::search::{Extent, Search};
use crate::{Candidate, NodeSpec, PodSpec, Point, Slot, Snapshot, distance};

/// A cycle in full.
#[derive(Clone, Debug)]
pub struct Assessment {
    /// The winner first, then the feasible nodes by falling total, the blocked ones closest first, and the rest.
    pub nodes: Vec<NodeVerdict>,
}

impl Assessment {
    /// Repeats the cycle that the scheduler ran, or would run, on this snapshot.
    pub fn of_cycle(candidate: &Candidate, snapshot: &Snapshot) -> Self {
        Self::new(candidate, snapshot, Extent::Enough)
    }

    /// Looks at every node, however many there are.
    pub fn of_every_node(candidate: &Candidate, snapshot: &Snapshot) -> Self {
        Self::new(candidate, snapshot, Extent::EveryNode)
    }

    fn new(candidate: &Candidate, snapshot: &Snapshot, extent: Extent) -> Self {
        let pod = &candidate.shape.spec;
        let (mut plan, mut search) = (Plan::new(candidate, snapshot, &mut Shelf::default()), Search::default());
        search.filter(&mut plan, candidate, snapshot, extent);
        let mut verdicts = vec![NodeVerdict::default(); snapshot.slot_count()];
        let winner = search.rank(&mut plan, candidate, snapshot).unwrap_or_default();
        search.examined().for_each(|slot| verdicts[slot.index()].outcome = Outcome::Blocked);
        search.feasible.iter().for_each(|slot| verdicts[slot.index()].outcome = Outcome::Feasible);
        let ranked = &search.feasible[..search.totals.len()];
        ranked.iter().zip(&search.totals).for_each(|(slot, total)| verdicts[slot.index()].total = *total);
        for (member, scores) in plan.scores_by_plugin(ranked, snapshot) {
            for (slot, score) in ranked.iter().zip(scores) {
                let (score, max) = (score * member.weight, MAX_SCORE * member.weight.max(0));
                verdicts[slot.index()].scores.push(Score { plugin: member.registration.name.to_owned(), score, max });
            }
        }
        let worth_a_look = plan.pre_filtered.nodes.clone();
        let mut ranking = Vec::new();
        for (slot, node) in snapshot.specs() {
            let verdict = &mut verdicts[slot.index()];
            if verdict.outcome != Outcome::Feasible && worth_a_look.as_ref().is_some_and(|slots| !slots.contains(&slot))
            {
                verdict.outcome = Outcome::Blocked;
            }
            if verdict.outcome == Outcome::Blocked {
                verdict.reasons = reasons(&mut plan, candidate.uid, slot, snapshot);
            }
            verdict.node = node.name.to_string();
            verdict.taints = taint_verdicts(pod, node);
            verdict.headline = headline(verdict, candidate, node);
            let standing = (
                winner != Some(slot),
                verdict.outcome as u8,
                Reverse(verdict.total),
                distance::total(&verdict.reasons),
            );
            ranking.push((standing, &node.name, slot));
        }
        ranking.order();
        Self { nodes: ranking.iter().map(|(.., slot)| std::mem::take(&mut verdicts[slot.index()])).collect() }
    }
}

fn reasons(plan: &mut Plan, uid: u64, slot: Slot, snapshot: &Snapshot) -> Vec<Reason> {
    let (node, info) = (snapshot.view(slot), snapshot.node(slot));
    let mut reasons = Vec::<Reason>::new();
    // A cordon is also a taint, and saying it once is enough.
    let repeats = |reason: &Reason, known: &[Reason]| {
        reason.taint.is_some() && known.iter().any(|each| each.taint == reason.taint)
    };
    for reason in plan.reasons(node, snapshot) {
        if !repeats(&reason, &reasons) {
            reasons.push(reason);
        }
    }
    for mut reason in plan.reasons_with_nominated(uid, node, snapshot) {
        if !repeats(&reason, &reasons)
            && !reasons.iter().any(|known| known.plugin == reason.plugin && known.field == reason.field)
        {
            let others = info.nominated_pods.iter().filter(|nominee| nominee.uid != uid);
            let pods = names(others.map(|nominee| &nominee.name));
            reason.headline.get_or_insert_with(|| Box::new(reason.text.clone()));
            reason.text = message!("filter-counts-nominated", reason = reason.text, pods);
            reasons.push(reason);
        }
    }
    if let Some(refusal) = plan.pre_filtered.refusal.as_ref().filter(|_| reasons.is_empty()) {
        let text = message!("filter-no-node-examined", refusal);
        reasons.extend(plan.pre_filtered.objectors.iter().map(|plugin| plugin.reason(text.clone(), None)));
    }
    reasons
}

fn taint_verdicts(pod: &PodSpec, node: &NodeSpec) -> Vec<TaintVerdict> {
    let verdict = |taint| {
        let toleration = pod.toleration_for(taint);
        TaintVerdict {
            taint: taint.to_string(),
            tolerated_by: toleration.map(|(index, _)| format!("spec.tolerations[{index}]")),
            seconds: toleration.and_then(|(_, toleration)| toleration.seconds).map(|seconds| seconds as f64),
            is_soft: taint.effect == Effect::PreferNoSchedule,
        }
    };
    node.taints.iter().map(verdict).collect()
}

fn headline(verdict: &NodeVerdict, candidate: &Candidate, node: &NodeSpec) -> Message {
    let (pod, weighs_taints) = (&candidate.shape.spec, candidate.profile.runs(&taint_toleration::PLUGIN, Point::Score));
    if let Some(first) = verdict.reasons.first() {
        let reason = first.headline.as_deref().unwrap_or(&first.text);
        return match verdict.reasons.len() - 1 {
            0 => reason.clone(),
            count => message!("headline-and-more", reason, count),
        };
    }
    let evicting = node.taints.iter().filter(|taint| taint.effect == Effect::NoExecute);
    let stay = evicting.filter_map(|taint| pod.toleration_for(taint)?.1.seconds).min();
    if verdict.outcome == Outcome::NotExamined {
        message!("headline-not-examined")
    } else if let Some(taint) = taint_toleration::blocking(pod, node).next() {
        message!("headline-taints-not-filtered", key = taint.key)
    } else if let Some(seconds) = stay {
        message!("headline-tolerated-for", seconds = seconds.max(0))
    } else if let Some(taint) = taint_toleration::discouraging(pod, node).next() {
        if weighs_taints {
            message!("headline-avoided", key = taint.key)
        } else {
            message!("headline-taints-not-scored", key = taint.key)
        }
    } else if node.taints.is_empty() {
        message!("headline-fits")
    } else {
        message!("headline-all-tolerated")
    }
}
