//! One scheduling cycle: find feasible nodes, rank them, and fall back on PostFilter.

use std::rc::Rc;

use schedlab_api::Selector;

use crate::diagnosis::Diagnosis;
use crate::plan::{Plan, Shelf};
use crate::search::{Extent, Search};
use crate::storage::{Claim, Reservation};
use crate::tenants::Tenants;
use crate::{Budgets, Change, Failure, Nomination, PluginSet, Point, Profile, Shape, Slot, Snapshot};

/// Finding out why a node failed takes as long as filtering this many.
const COST_OF_AN_OBJECTION: u64 = 4;

/// A pod that is up for scheduling. With the snapshot, it fixes the decision.
#[derive(Clone, Debug)]
pub struct Candidate {
    pub uid: u64,
    /// The claims of its ephemeral volumes are named after it.
    pub name: Rc<str>,
    pub shape: Rc<Shape>,
    pub profile: Rc<Profile>,
    /// Selects the pods that share its controller and Services, which it is spread from by default.
    pub siblings: Rc<Selector>,
    pub nominated: Option<Slot>,
    /// Keys the choice between nodes with equal totals.
    pub tie_key: u64,
    /// Where in the order of nodes the search begins.
    pub start: u32,
}

impl Candidate {
    /// The names of its claims.
    pub fn claims(&self) -> impl Iterator<Item = Rc<str>> {
        self.shape.spec.claims.iter().map(|source| source.claim_of(&self.name))
    }

    pub(crate) fn uses(&self, claim: &Claim) -> bool {
        claim.namespace == self.shape.namespace && self.claims().any(|name| name == claim.name)
    }

    /// The volumes that must be bound or made before it is bound to the node that was chosen.
    pub fn reserve(&self, slot: Slot, snapshot: &Snapshot) -> Option<Reservation> {
        let node = (!self.shape.spec.claims.is_empty()).then(|| snapshot.node(slot).spec.as_ref())??;
        self.profile.at(Point::PreBind).find_map(|(_, member)| member.plugin.reserve(self, node, snapshot))
    }
}

/// The outcome of a cycle.
#[derive(Clone, Debug)]
pub enum Decision {
    Bind(Slot),
    Wait(Rc<Failure>, Nomination),
}

/// What outlasts a plan. A copy of the scheduler starts without it, so that a checkpoint stays small.
#[derive(Default)]
struct Caches {
    shelf: Shelf,
    tenants: Tenants,
}

impl Clone for Caches {
    fn clone(&self) -> Self {
        Self::default()
    }
}

/// The snapshot, and the work that successive cycles share.
#[derive(Clone, Default)]
pub struct Scheduler {
    snapshot: Snapshot,
    plan: Option<Box<Plan>>,
    /// The plan's failure, for as long as nothing changes: the next replica would fail in the same way.
    last_failure: Option<Rc<Failure>>,
    caches: Caches,
    search: Search,
    next_start: u32,
    nodes_examined: u64,
}

impl Scheduler {
    /// The scheduler's view of the cluster.
    pub fn snapshot(&self) -> &Snapshot {
        &self.snapshot
    }

    /// Makes a change and returns its inverse, or `None` if there was nothing to change.
    pub fn apply(&mut self, change: Change) -> Option<Change> {
        let slots = self.snapshot.slot_count();
        let added = if let Change::Add(slot, pod) = &change { Some((*slot, pod.clone())) } else { None };
        let inverse = self.snapshot.apply(change)?;
        self.last_failure = None;
        let moved = match &inverse {
            _ if self.snapshot.slot_count() != slots => None,
            Change::Node(..) => None,
            Change::Namespace(..) => {
                self.retire_plan();
                return Some(inverse);
            }
            Change::Nominate(..) | Change::Withdraw(..) | Change::Store(_) | Change::Discard(_) => {
                return Some(inverse);
            }
            Change::Remove(..) => added.as_ref().map(|(slot, pod)| (*slot, pod, 1)),
            Change::Add(slot, removed) => Some((*slot, removed, -1)),
        };
        match moved {
            Some((slot, pod, sign)) => {
                self.plan.iter_mut().for_each(|plan| plan.observe(slot, pod, sign, &self.snapshot));
                self.caches.shelf.outdate(slot);
                self.caches.tenants.outdate(slot);
            }
            None => (self.plan, self.caches.shelf) = (None, Shelf::default()),
        }
        Some(inverse)
    }

    /// Notes how many disruptions a budget now allows.
    pub fn allow_disruptions(&mut self, budget: u64, allowed: i64) {
        self.caches.tenants.allow(budget, allowed);
    }

    /// Notes that a budget has come or gone, or has a new selector.
    pub fn forget_budgets(&mut self) {
        self.caches.tenants = Tenants::default();
    }

    fn retire_plan(&mut self) {
        self.last_failure = None;
        if let Some(plan) = self.plan.take() {
            plan.retire(&mut self.caches.shelf);
        }
    }

    /// Forgets where the last search ended, as a new process would.
    pub fn restart(&mut self) {
        self.next_start = 0;
    }

    /// Drops what it keeps only for speed.
    pub fn forget_plan(&mut self) {
        (self.plan, self.last_failure, self.caches) = (None, None, Caches::default());
    }

    /// Where the next search should begin, so that sampling reaches every node in turn.
    pub fn next_start(&self) -> u32 {
        self.next_start
    }

    /// How many nodes and shapes have been looked at since the last call.
    pub fn take_cost(&mut self) -> u64 {
        std::mem::take(&mut self.nodes_examined)
    }

    /// Decides where a pod goes. `budgets` is called only if preemption needs them.
    pub fn decide(&mut self, candidate: &Candidate, budgets: Budgets) -> Decision {
        let nodes = self.snapshot.node_count();
        if nodes == 0 {
            let message = "no nodes available to schedule pods".to_owned();
            let failure = Failure { nodes, message, plugins: PluginSet::default(), is_error: false };
            return Decision::Wait(Rc::new(failure), Nomination::Clear);
        }
        if !self.plan.as_ref().is_some_and(|plan| plan.serves(candidate, &self.snapshot)) {
            self.retire_plan();
        }
        let snapshot = &self.snapshot;
        if let Some(plan) = self.plan.as_mut().filter(|_| candidate.shape.spec.has_storage()) {
            plan.turn_to(candidate, snapshot);
            self.last_failure = None;
        }
        let plan = self.plan.get_or_insert_with(|| {
            let plan = Box::new(Plan::new(candidate, snapshot, &mut self.caches.shelf));
            self.nodes_examined += plan.cost as u64;
            plan
        });
        let advance = |stride: usize| ((candidate.start as usize + stride) % nodes) as u32;
        if let (Some(failure), None) = (&self.last_failure, candidate.nominated) {
            self.next_start = advance(self.search.stride);
            return Decision::Wait(failure.clone(), Nomination::Clear);
        }
        self.search.filter(plan, candidate, snapshot, Extent::Enough);
        self.nodes_examined += self.search.stride as u64;
        self.next_start = advance(self.search.stride);
        self.last_failure = None;
        match self.search.rank(plan, candidate, snapshot) {
            Ok(Some(slot)) => return Decision::Bind(slot),
            Err(error) => return Decision::Wait(Rc::new(Failure::error(nodes, error)), Nomination::Clear),
            Ok(None) => {}
        }
        let objection = |slot| Some((slot, plan.rejection(candidate.uid, snapshot.view(slot), snapshot)?));
        let rejected: &Vec<_> = &self.search.examined().filter_map(objection).collect();
        self.nodes_examined += COST_OF_AN_OBJECTION * rejected.len() as u64;
        let (cost, tenants) = (&mut self.nodes_examined, &mut self.caches.tenants);
        let (failure, nomination) =
            Diagnosis { plan, candidate, snapshot, rejected, budgets, tenants, cost }.conclude();
        let failure = Rc::new(failure);
        if candidate.nominated.is_none() && !matches!(nomination, Nomination::Preempt(..)) {
            self.last_failure = Some(failure.clone());
        }
        Decision::Wait(failure, nomination)
    }
}
