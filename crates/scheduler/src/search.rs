//! The search for feasible nodes, and the choice among them.

use std::rc::Rc;

use crate::plan::Plan;
use crate::{Candidate, Slot, Snapshot, chance};

/// How far a search goes.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Extent {
    /// As the scheduler's: to the nominated node if that fits, and else until enough nodes have passed.
    Enough,
    EveryNode,
}

/// The nodes that a cycle looked at.
#[derive(Clone, Default)]
pub(crate) struct Search {
    pub feasible: Vec<Slot>,
    pub totals: Vec<i32>,
    /// The nodes that were looked at are `stride` of these, from `start` on and round the end.
    nodes: Rc<[Slot]>,
    start: usize,
    pub stride: usize,
}

impl Search {
    pub fn filter(&mut self, plan: &mut Plan, candidate: &Candidate, snapshot: &Snapshot, extent: Extent) {
        self.feasible.clear();
        self.stride = 0;
        if let Some(slot) = candidate.nominated.filter(|slot| extent == Extent::Enough && snapshot.has_node(*slot))
            && plan.pre_filtered.refusal.is_none()
            && plan.keep_feasible(candidate.uid, &mut [slot], snapshot) == 1
        {
            return self.feasible.push(slot);
        }
        self.nodes = plan.pre_filtered.nodes.as_ref().unwrap_or_else(|| snapshot.order()).clone();
        let enough = match extent {
            Extent::Enough => candidate.profile.enough_nodes(self.nodes.len()),
            Extent::EveryNode => self.nodes.len(),
        };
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

    /// Totals the feasible nodes' scores, and returns the winner. A lone node wins without a score.
    pub fn rank(
        &mut self,
        plan: &mut Plan,
        candidate: &Candidate,
        snapshot: &Snapshot,
    ) -> Result<Option<Slot>, String> {
        self.totals.clear();
        if self.feasible.len() <= 1 {
            return Ok(self.feasible.first().copied());
        }
        plan.total(&self.feasible, snapshot, &mut self.totals)?;
        let best = self.totals.iter().copied().max().unwrap_or(0);
        let tied = self.feasible.iter().zip(&self.totals).filter(|(_, total)| **total == best).map(|(slot, _)| *slot);
        Ok(tied.max_by_key(|slot| chance::mix(candidate.tie_key, snapshot.tie_key(*slot))))
    }
}
