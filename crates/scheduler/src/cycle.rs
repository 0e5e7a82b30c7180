//! One scheduling cycle: find feasible nodes, rank them, and fall back on preemption.

use std::rc::Rc;

use schedlab_api::selector::Selector;

use crate::plan::Plan;
use crate::plugins::node_affinity;
use crate::rejection::{Rejection, Tally};
use crate::{
    Change, DisruptionAllowance, Failure, Plugin, PluginSet, Preemption, Shape, Slot, Snapshot, chance, preemption,
};

/// Finding out why a node failed takes as long as filtering this many.
const COST_OF_AN_OBJECTION: u64 = 4;

/// A pod that is up for scheduling. With the snapshot, it fixes the decision.
#[derive(Clone, Debug)]
pub struct Candidate {
    pub uid: u64,
    pub shape: Rc<Shape>,
    /// Selects the pods that share its controller and Services, which it is spread from by default.
    pub siblings: Rc<Selector>,
    pub nominated: Option<Slot>,
    /// Keys the choice between nodes with equal totals.
    pub tie_key: u64,
    /// Where in the order of nodes the search begins.
    pub start: u32,
}

/// The outcome of a cycle.
#[derive(Clone, Debug)]
pub enum Decision {
    Bind(Slot),
    Wait(Rc<Failure>, Preemption),
}

/// The nodes that a cycle looked at.
#[derive(Clone, Default)]
pub(crate) struct Search {
    pub feasible: Vec<Slot>,
    pub totals: Vec<i32>,
    /// The nodes that were looked at are `stride` of these, from `start` on and round the end.
    nodes: Rc<[Slot]>,
    start: usize,
    stride: usize,
    column: Vec<i32>,
    scratch: Vec<f64>,
}

/// Upstream stops looking once it has this many feasible nodes.
fn enough_nodes(nodes: usize) -> usize {
    let percentage = 50usize.saturating_sub(nodes / 125).max(5);
    (nodes * percentage / 100).max(100)
}

impl Search {
    /// Filters nodes until enough have passed, or all of them when `exhaustive`.
    pub fn filter(&mut self, plan: &mut Plan, candidate: &Candidate, snapshot: &Snapshot, exhaustive: bool) {
        self.feasible.clear();
        self.stride = 0;
        if let Some(slot) = candidate.nominated.filter(|_| !exhaustive)
            && plan.keep_feasible(candidate.uid, &mut [slot], snapshot) == 1
        {
            return self.feasible.push(slot);
        }
        let existing = |name| snapshot.find(name).filter(|&slot| snapshot.node(slot).spec.is_some());
        self.nodes = match node_affinity::named_nodes(&candidate.shape.spec) {
            Some(names) => names.into_iter().filter_map(existing).collect(),
            None => snapshot.order().clone(),
        };
        let enough = if exhaustive { self.nodes.len() } else { enough_nodes(self.nodes.len()) };
        self.start = candidate.start as usize % self.nodes.len().max(1);
        let (tail, head) = self.nodes.split_at(self.start);
        for mut rest in [head, tail] {
            // A batch is no larger than the number still wanted, so the search ends at the very node that is enough.
            while !rest.is_empty() && self.feasible.len() < enough {
                let found = self.feasible.len();
                let batch;
                (batch, rest) = rest.split_at(rest.len().min(enough - found));
                self.feasible.extend_from_slice(batch);
                let kept = plan.keep_feasible(candidate.uid, &mut self.feasible[found..], snapshot);
                self.feasible.truncate(found + kept);
                self.stride += batch.len();
            }
        }
    }

    /// The nodes that were looked at, in order.
    pub fn examined(&self) -> impl Iterator<Item = Slot> {
        self.nodes.iter().copied().cycle().skip(self.start).take(self.stride)
    }

    /// Totals the feasible nodes' scores, shows `record` each plugin's, and returns the winner.
    pub fn rank(
        &mut self,
        plan: &Plan,
        candidate: &Candidate,
        snapshot: &Snapshot,
        record: &mut dyn FnMut(Plugin, &[i32]),
    ) -> Option<Slot> {
        self.totals.clear();
        self.totals.resize(self.feasible.len(), 0);
        if self.feasible.len() <= 1 {
            return self.feasible.first().copied();
        }
        self.column.resize(self.feasible.len(), 0);
        for plugin in Plugin::SCORING {
            if plan.score(plugin, &self.feasible, &mut self.column, &mut self.scratch) {
                let weight = plugin.weight();
                self.totals.iter_mut().zip(&self.column).for_each(|(total, score)| *total += score * weight);
                record(plugin, &self.column);
            }
        }
        let best = self.totals.iter().copied().max()?;
        let tied = self.feasible.iter().zip(&self.totals).filter(|(_, total)| **total == best).map(|(slot, _)| *slot);
        tied.max_by_key(|slot| chance::mix(candidate.tie_key, snapshot.tie_key(*slot)))
    }
}

/// The snapshot, and the work that successive cycles share.
#[derive(Clone, Default)]
pub struct Scheduler {
    snapshot: Snapshot,
    plan: Option<Box<Plan>>,
    /// The plan's failure, for as long as nothing changes: the next replica would fail in the same way.
    last_failure: Option<Rc<Failure>>,
    search: Search,
    next_start: u32,
    nodes_examined: u64,
}

impl Scheduler {
    /// The scheduler's view of the cluster.
    pub fn snapshot(&self) -> &Snapshot {
        &self.snapshot
    }

    /// The slot for a node name, which need not be a node's yet.
    pub fn slot(&mut self, name: &Rc<str>) -> Slot {
        self.snapshot.find(name).unwrap_or_else(|| {
            self.plan = None;
            self.snapshot.reserve(name)
        })
    }

    /// Makes a change and returns its inverse, or `None` if there was nothing to change.
    pub fn apply(&mut self, change: Change) -> Option<Change> {
        self.last_failure = None;
        match (&change, &mut self.plan) {
            (Change::Add(slot, resident), Some(plan)) => plan.observe(*slot, resident, 1, &self.snapshot),
            (Change::Node(..) | Change::Namespace(..), _) => self.plan = None,
            _ => {}
        }
        let inverse = self.snapshot.apply(change)?;
        if let (Change::Add(slot, resident), Some(plan)) = (&inverse, &mut self.plan) {
            plan.observe(*slot, resident, -1, &self.snapshot);
        }
        Some(inverse)
    }

    /// Where the next search should begin, so that sampling reaches every node in turn.
    pub fn next_start(&self) -> u32 {
        self.next_start
    }

    /// How many nodes and shapes have been looked at since the last call.
    pub fn take_cost(&mut self) -> u64 {
        std::mem::take(&mut self.nodes_examined)
    }

    /// Decides where a pod goes. `allowances` is called only if preemption needs the disruption budgets.
    pub fn decide(&mut self, candidate: &Candidate, allowances: &dyn Fn() -> Vec<DisruptionAllowance>) -> Decision {
        let (snapshot, pod) = (&self.snapshot, &candidate.shape.spec);
        let nodes = snapshot.node_count();
        let fail = |message, plugins| Rc::new(Failure { nodes, message, plugins });
        if nodes == 0 {
            let failure = fail("no nodes available to schedule pods".to_owned(), PluginSet::default());
            return Decision::Wait(failure, Preemption::Impossible);
        }
        if node_affinity::named_nodes(pod).is_some_and(|names| names.is_empty()) {
            // The stray "not found" is upstream's: a later plugin fails on state that was never written.
            let message = format!("0/{nodes} nodes are available: pod affinity terms conflict. not found");
            return Decision::Wait(fail(message, PluginSet::from_iter([Plugin::NodeAffinity])), Preemption::Impossible);
        }
        if !self.plan.as_mut().is_some_and(|plan| plan.take_over(candidate, snapshot)) {
            (self.plan, self.last_failure) = (None, None);
        }
        let plan = self.plan.get_or_insert_with(|| {
            let plan = Box::new(Plan::new(candidate, snapshot));
            self.nodes_examined += plan.cost as u64;
            plan
        });
        if let (Some(failure), None) = (&self.last_failure, candidate.nominated) {
            return Decision::Wait(failure.clone(), Preemption::Impossible);
        }
        self.search.filter(plan, candidate, snapshot, false);
        self.nodes_examined += self.search.stride as u64;
        self.next_start = ((candidate.start as usize + self.search.stride) % nodes) as u32;
        if let Some(slot) = self.search.rank(plan, candidate, snapshot, &mut |_, _| {}) {
            return Decision::Bind(slot);
        }
        let objection = |slot| Some((slot, plan.rejection(candidate.uid, slot, snapshot)?));
        let rejected: Vec<_> = self.search.examined().filter_map(objection).collect();
        self.nodes_examined += COST_OF_AN_OBJECTION * rejected.len() as u64;
        let mut tally = Tally::default();
        rejected.iter().for_each(|(_, rejection)| tally.add(*rejection, 1));
        tally.add(Rejection::NotNamed, nodes - rejected.len());
        let (preemption, remark) =
            preemption::attempt(plan, candidate, &rejected, snapshot, allowances, &mut self.nodes_examined);
        let remark =
            remark.map(|remark| format!(" no new claims to deallocate, preemption: {remark}")).unwrap_or_default();
        let failure = fail(tally.sentence(pod) + &remark, tally.plugins());
        if candidate.nominated.is_none() && matches!(preemption, Preemption::Impossible) {
            self.last_failure = Some(failure.clone());
        }
        Decision::Wait(failure, preemption)
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_sample_shrinks_as_a_share_but_never_below_100_nodes() {
        assert_eq!([100, 200, 500, 5000, 10_000].map(super::enough_nodes), [100, 100, 230, 500, 500]);
    }
}
