//! Runs a cycle again and keeps everything: each node's every objection, and each plugin's score.

use std::cmp::Reverse;

use schedlab_api::taint::{Effect, UNSCHEDULABLE};
use schedlab_protocol::why::{NodeVerdict, Outcome, Reason, Score, TaintVerdict};

use crate::cycle::Search;
use crate::plan::Plan;
use crate::plugins::{MAX_SCORE, node_affinity, node_ports, node_resources_fit, node_unschedulable, taint_toleration};
use crate::{Candidate, NodeInfo, NodeSpec, Plugin, PodSpec, Slot, Snapshot};

/// A cycle in full.
#[derive(Clone, Debug)]
pub struct Assessment {
    /// The winner first, then the feasible nodes by falling total, the blocked ones closest first, and the rest.
    pub nodes: Vec<NodeVerdict>,
}

impl Assessment {
    /// Repeats the cycle that the scheduler ran, or would run, on this snapshot.
    pub fn of_cycle(candidate: &Candidate, snapshot: &Snapshot) -> Self {
        Self::new(candidate, snapshot, false)
    }

    /// Looks at every node, however many there are.
    pub fn of_every_node(candidate: &Candidate, snapshot: &Snapshot) -> Self {
        Self::new(candidate, snapshot, true)
    }

    fn new(candidate: &Candidate, snapshot: &Snapshot, exhaustive: bool) -> Self {
        let pod = &candidate.shape.spec;
        let (mut plan, mut search) = (Plan::new(candidate, snapshot), Search::default());
        search.filter(&mut plan, candidate, snapshot, exhaustive);
        let mut verdicts = vec![NodeVerdict::default(); snapshot.slot_count()];
        let feasible = search.feasible.clone();
        let winner = search.rank(&plan, candidate, snapshot, &mut |plugin, scores| {
            for (slot, score) in feasible.iter().zip(scores) {
                let (score, max) = (score * plugin.weight(), MAX_SCORE * plugin.weight());
                verdicts[slot.index()].scores.push(Score { plugin: plugin.name().to_owned(), score, max });
            }
        });
        search.examined().for_each(|slot| verdicts[slot.index()].outcome = Outcome::Blocked);
        for (slot, total) in feasible.iter().zip(&search.totals) {
            verdicts[slot.index()].outcome = Outcome::Feasible;
            verdicts[slot.index()].total = *total;
        }
        let named = node_affinity::named_nodes(pod);
        let mut ranking = Vec::new();
        for (slot, node) in snapshot.specs() {
            let verdict = &mut verdicts[slot.index()];
            if named.as_ref().is_some_and(|names| !names.contains(&&*node.name)) {
                verdict.outcome = Outcome::Blocked;
            }
            if verdict.outcome == Outcome::Blocked {
                verdict.reasons = reasons(&mut plan, candidate.uid, slot, node, snapshot);
            }
            verdict.node = node.name.to_string();
            verdict.taints = taint_verdicts(pod, node);
            verdict.headline = headline(verdict, pod, node);
            let standing = (winner != Some(slot), verdict.outcome as u8, Reverse(verdict.total), distance(verdict));
            ranking.push((standing, &node.name, slot));
        }
        ranking.sort_unstable();
        Self { nodes: ranking.iter().map(|(.., slot)| std::mem::take(&mut verdicts[slot.index()])).collect() }
    }
}

/// How far a node is from taking the pod. A toleration that nearly matches shows where the pod was meant to go.
fn distance(verdict: &NodeVerdict) -> usize {
    let weigh = |reason: &Reason| match (&reason.taint, reason.field.as_deref()) {
        (Some(_), Some("spec.tolerations")) => 4,
        (Some(_), Some(_)) => 1,
        _ if reason.plugin.as_deref() == Some(Plugin::NodeAffinity.name()) => 5,
        _ => 2,
    };
    verdict.reasons.iter().map(weigh).sum()
}

fn reasons(plan: &mut Plan, uid: u64, slot: Slot, node: &NodeSpec, snapshot: &Snapshot) -> Vec<Reason> {
    let objections = |plan: &Plan, info: &NodeInfo| {
        let pod = &plan.pod.spec;
        let is_cordoned = node_unschedulable::blocks(pod, node);
        let taints = taint_toleration::blocking(pod, node).filter(|taint| !(is_cordoned && taint.key == UNSCHEDULABLE));
        let mut reasons: Vec<_> = is_cordoned.then(node_unschedulable::reason).into_iter().collect();
        reasons.extend(taints.map(|taint| taint_toleration::reason(pod, taint)));
        reasons.extend(node_affinity::reasons(pod, node));
        reasons.extend(node_ports::clashes(pod, info).map(node_ports::reason));
        reasons.extend(node_resources_fit::lacks(pod, node, info).map(|lack| node_resources_fit::reason(pod, lack)));
        reasons.extend(plan.spread.reasons(slot));
        reasons.extend(plan.affinities.reasons(&plan.pod, slot, &info.residents, snapshot));
        reasons
    };
    let info = snapshot.node(slot);
    let mut reasons = objections(plan, info);
    for mut reason in plan.with_nominees(uid, (slot, info), snapshot, objections).unwrap_or_default() {
        if !reasons.iter().any(|known| known.plugin == reason.plugin && known.field == reason.field) {
            let others = info.nominees.iter().filter(|nominee| nominee.uid != uid);
            let names: Vec<_> = others.map(|nominee| format!("`{}`", nominee.name)).collect();
            reason.text += &format!(" That counts {}, nominated for this node.", list_in_words(&names));
            reasons.push(reason);
        }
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
        }
    };
    node.taints.iter().map(verdict).collect()
}

fn headline(verdict: &NodeVerdict, pod: &PodSpec, node: &NodeSpec) -> String {
    if let Some(first) = verdict.reasons.first() {
        let sentence = first.text.split_once(". ").map_or(&*first.text, |(sentence, _)| sentence).trim_end_matches('.');
        return match verdict.reasons.len() {
            1 => sentence.to_owned(),
            count => format!("{sentence} (and {} more)", count - 1),
        };
    }
    let evicting = node.taints.iter().filter(|taint| taint.effect == Effect::NoExecute);
    let stay = evicting.filter_map(|taint| pod.toleration_for(taint)?.1.seconds).min();
    if verdict.outcome == Outcome::NotExamined {
        "Not examined".to_owned()
    } else if let Some(seconds) = stay {
        format!("Tolerated for {} s", seconds.max(0))
    } else if let Some(taint) = taint_toleration::discouraging(pod, node).next() {
        format!("Allowed, but avoided: `{}` is not tolerated", taint.key)
    } else if node.taints.is_empty() {
        "Fits".to_owned()
    } else {
        "Fits: every taint is tolerated".to_owned()
    }
}

/// "a", "a and b", "a, b and c".
pub fn list_in_words(items: &[String]) -> String {
    match items {
        [] => String::new(),
        [only] => only.clone(),
        [most @ .., last] => format!("{} and {last}", most.join(", ")),
    }
}
