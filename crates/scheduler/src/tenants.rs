//! The pods that a preemption may take off each node, with their disruption budgets.
//!
//! One preemption tries a hundred nodes or more and changes one, so all this is kept for the next.

use std::cmp::Reverse;
use std::rc::Rc;

use schedlab_api::compact::BTreeMap;

use crate::allocation::Load;
use crate::{AssignedPod, Shape, Slot, Snapshot};

/// How many more disruptions a PodDisruptionBudget allows.
#[derive(Clone, Debug)]
pub struct DisruptionAllowance {
    /// Older budgets have smaller ones.
    pub uid: u64,
    pub name: Rc<str>,
    pub has_empty_selector: bool,
    pub allowed: i64,
}

/// Finds the budgets that select the pods of a shape.
pub type Budgets<'a> = &'a dyn Fn(&Shape) -> Vec<DisruptionAllowance>;

/// What a trial reads of one pod.
#[derive(Clone, Copy)]
pub(crate) struct Tenant {
    /// Its place among the node's pods.
    pub place: usize,
    pub shape: u64,
    pub priority: i32,
    /// Start times are stored in whole seconds, so pods that start within one are equals.
    pub second_started: i64,
    pub load: Load,
}

/// A node's pods below some priority.
#[derive(Default)]
struct Lineup {
    /// `None` once the node's pods have changed. The budgets of its shapes still hold then.
    below: Option<i32>,
    /// The most important first.
    tenants: Vec<Tenant>,
    /// Places in [`Tenants::allowed`], each with a place in `tenants` that the budget covers. Sorted.
    cover: Vec<(u64, u64)>,
}

/// It must be told of each change to a node's pods or to an allowance, and emptied when a budget selects other pods.
#[derive(Default)]
pub(crate) struct Tenants {
    /// By slot.
    lineups: Vec<Lineup>,
    /// For the uid of each budget that has been met, its place in `allowed`.
    places: BTreeMap<u64, u64>,
    allowed: Vec<i64>,
}

impl Tenants {
    /// The node's pods have changed.
    pub fn outdate(&mut self, slot: Slot) {
        if let Some(lineup) = self.lineups.get_mut(slot.index()) {
            lineup.below = None;
        }
    }

    pub fn allow(&mut self, budget: u64, allowed: i64) {
        if let Some(place) = self.places.get(&budget) {
            self.allowed[*place as usize] = allowed;
        }
    }

    /// The node's pods below a priority, the most important first. It writes to `protected`, for each, whether removing
    /// it after those before it would overdraw a budget.
    pub fn below(
        &mut self,
        priority: i32,
        slot: Slot,
        snapshot: &Snapshot,
        budgets: Budgets,
        protected: &mut Vec<bool>,
    ) -> &[Tenant] {
        self.lineups.resize_with(snapshot.slot_count(), Lineup::default);
        if self.lineups[slot.index()].below != Some(priority) {
            let former = std::mem::take(&mut self.lineups[slot.index()]);
            self.lineups[slot.index()] = self.line_up(&snapshot.node(slot).pods, priority, &former, budgets);
        }
        let lineup = &self.lineups[slot.index()];
        protected.clear();
        protected.resize(lineup.tenants.len(), false);
        for covered in lineup.cover.chunk_by(|one, next| one.0 == next.0) {
            let allowed = usize::try_from(self.allowed[covered[0].0 as usize].max(0)).unwrap_or(usize::MAX);
            covered.iter().skip(allowed).for_each(|(_, tenant)| protected[*tenant as usize] = true);
        }
        &lineup.tenants
    }

    fn line_up(&mut self, pods: &[AssignedPod], below: i32, former: &Lineup, budgets: Budgets) -> Lineup {
        let tenant = |(place, pod): (usize, &AssignedPod)| Tenant {
            place,
            shape: pod.shape.id,
            priority: pod.shape.spec.priority,
            second_started: pod.started.0.div_euclid(1000),
            load: Load::of(&pod.shape.spec),
        };
        let mut tenants: Vec<_> = pods.iter().enumerate().map(tenant).filter(|each| each.priority < below).collect();
        tenants.sort_unstable_by_key(|each| (Reverse(each.priority), each.second_started, pods[each.place].uid));
        let mut cover = Vec::new();
        for (rank, shape) in (0..).zip(tenants.iter().map(|each| &pods[each.place].shape)) {
            if let Some(known) = former.tenants.iter().position(|tenant| tenant.shape == shape.id) {
                let covering = former.cover.iter().filter(|(_, tenant)| *tenant == known as u64);
                cover.extend(covering.map(|(place, _)| (*place, rank)));
                continue;
            }
            // Upstream sees no budget with an empty selector, and no pod without labels.
            for budget in budgets(shape).iter().filter(|budget| !budget.has_empty_selector && !shape.labels.is_empty())
            {
                let place = *self.places.entry(budget.uid).or_insert(self.allowed.len() as u64);
                if place == self.allowed.len() as u64 {
                    self.allowed.push(budget.allowed);
                }
                cover.push((place, rank));
            }
        }
        cover.sort_unstable();
        Lineup { below: Some(below), tenants, cover }
    }
}
