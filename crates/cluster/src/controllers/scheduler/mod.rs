//! Drives the scheduler: feeds it changes, and keeps its queue.
//!
//! Upstream: `pkg/scheduler/eventhandlers.go`.

mod assumed;
mod inputs;
mod queue;
mod schedule_one;
#[cfg(test)]
mod tests;

use std::rc::Rc;

pub(crate) use assumed::Assumed;
use assumed::AssumedPods;
pub(crate) use inputs::{siblings_of, storage_item};
use queue::Queue;
use schedlab_api::{Kind, Object, Release, Selector, Time};
use schedlab_scheduler::chance::mix_text;
use schedlab_scheduler::{
    BudgetUse, Candidate, Change as Edit, ClusterEvent, Failure, PluginSet, Profile, Scheduler, Slot, Snapshot,
};

use super::Controller;
use crate::admission::BindingLabels;
use crate::agenda::{Key, Uid, WorkQueue, tick_after};
use crate::machine::SchedulerProcess;
use crate::object::Stored;
use crate::store::{Change, Store};
use crate::{Log, Node, Pod};

// The controller's keys.
const RETRY_PARKED_PODS: Key = 0;
const SCHEDULE_ONE: Key = 1;
/// With a uid added: look at a pod that waits, or has waited, for its volumes.
const ATTEND_TO_POD: Key = 2;

/// How many changes can be undone to show a past attempt in full.
const CHANGES_KEPT: usize = 400_000;
/// Every 30 s, upstream retries the pods that have been parked for more than five minutes.
const RETRY_PERIOD: i64 = 30;
const LONGEST_PARKING: i64 = 300;

/// The little that is kept of a scheduling cycle. The rest is worked out again when someone asks.
#[derive(Clone, Debug)]
pub(crate) struct Attempt {
    pub at: Time,
    /// How many attempts the pod has had, this one included.
    pub number: u32,
    /// The pod's generation then, in the releases that report it.
    pub generation: Option<u32>,
    pub candidate: Candidate,
    /// How many changes the snapshot had had.
    pub position: u64,
    pub failure: Option<Rc<Failure>>,
    /// What it did on its way to the nominated node.
    pub preemption: Option<Rc<Preemption>>,
}

/// A preemption, as it was decided.
#[derive(Debug)]
pub(crate) struct Preemption {
    pub victims: Vec<Rc<str>>,
    pub budgets: Vec<BudgetUse>,
}

impl Attempt {
    /// When the periodic retry next takes up the pod that it parked.
    pub fn periodic_retry(&self, now: Time) -> Time {
        let cycle = (LONGEST_PARKING + RETRY_PERIOD) * 1000;
        let first = tick_after(self.at.plus_seconds(LONGEST_PARKING), RETRY_PERIOD);
        if now < first { first } else { Time(now.0.saturating_add((first.0 - now.0).rem_euclid(cycle))) }
    }
}

#[derive(Clone)]
pub(crate) struct SchedulerController {
    scheduler: Scheduler,
    /// How it was started, which decides the pods that it takes.
    process: SchedulerProcess,
    /// The inverse of each change to the snapshot.
    undo: Log<Edit>,
    pods: Queue,
    assumed: AssumedPods,
    /// The siblings of the last pod, by its shape and owner. The next pod usually has the same.
    siblings: Option<((u64, Uid), Rc<Selector>)>,
    binding_labels: BindingLabels,
}

impl SchedulerController {
    pub fn new(release: Release) -> Self {
        Self {
            scheduler: Scheduler::default(),
            process: SchedulerProcess::new(release),
            undo: Log::new(CHANGES_KEPT),
            pods: Queue::default(),
            assumed: AssumedPods::default(),
            siblings: None,
            binding_labels: BindingLabels::default(),
        }
    }
}

impl Controller for SchedulerController {
    /// Keeps the snapshot and the queue in step with a pod.
    fn pod_changed(&mut self, change: &Change<Pod>, store: &Store, queue: &mut WorkQueue) {
        let (old, new, uid) = (change.old(), change.current(), change.subject().uid);
        if self.assumed.get(uid).is_some() && new.is_none_or(|pod| pod.binding.is_some() || !pod.is_active()) {
            self.release(uid, new.and_then(Pod::residence), store, queue);
        }
        let assigned = |pod: &Pod| Some((pod.residence()?, pod.shape().id, pod.is_terminating()));
        let (before, after) = (old.and_then(assigned), new.and_then(assigned));
        if before != after {
            if let Some((slot, ..)) = before {
                self.edit_snapshot(Edit::Remove(slot, uid), store, queue);
            }
            if let Some(((slot, ..), pod)) = after.zip(new) {
                self.edit_snapshot(Edit::Add(slot, pod.as_assigned()), store, queue);
            }
            let (old, new) = (before.and(old).map(|pod| &**pod.shape()), after.and(new).map(|pod| &**pod.shape()));
            self.wake_pods(ClusterEvent::Pod { old, new }, i32::MAX, store, queue);
        }
        let nominee = |pod: &Pod| Some((self.nominated_slot(pod)?, pod.shape().id));
        let (before, after) = (old.and_then(nominee), new.and_then(nominee));
        if before != after {
            if let Some(((slot, _), pod)) = before.zip(old) {
                self.edit_snapshot(Edit::Withdraw(slot, uid), store, queue);
                if new.and_then(Pod::residence) != Some(slot) {
                    // The nomination stood in the way only of pods that did not outrank it.
                    let event = ClusterEvent::Pod { old: Some(pod.shape()), new: None };
                    self.wake_pods(event, pod.spec().priority, store, queue);
                }
            }
            if let Some(((slot, _), pod)) = after.zip(new) {
                self.edit_snapshot(Edit::Nominate(slot, pod.as_assigned()), store, queue);
            }
        }
        let waiting = |pod: &Pod| self.profile_awaited_by(pod).map(|_| pod.shape().id);
        match (old.and_then(waiting), new.and_then(waiting).zip(new)) {
            (before, Some((after, pod))) if before != Some(after) => {
                let stays_parked = old.is_some_and(|old| self.keeps_parked(old, pod, store, queue));
                if !stays_parked {
                    self.pods.push(pod);
                    self.go_on(store, queue);
                }
            }
            (Some(_), None) => self.pods.forget(uid),
            _ => {}
        }
    }

    fn node_changed(&mut self, change: &Change<Node>, store: &Store, queue: &mut WorkQueue) {
        if change.alters(Node::spec) {
            self.edit_snapshot(
                Edit::Node(change.subject().slot, change.current().map(Node::shared_spec)),
                store,
                queue,
            );
            let event = ClusterEvent::Node { old: change.old().map(Node::spec), new: change.current().map(Node::spec) };
            self.wake_pods(event, i32::MAX, store, queue);
            self.assumed.notice(&change.subject().spec().name, store.now, queue);
        }
    }

    fn object_changed(&mut self, change: &Change<Stored>, store: &Store, queue: &mut WorkQueue) {
        let object = change.subject();
        let controller = object.owner.as_ref().map(|owner| owner.uid);
        if change.is_of(&Kind::NAMESPACE) {
            let labels = change.current().map(|namespace| Rc::new(namespace.body().labels()));
            self.edit_snapshot(Edit::Namespace(change.subject().name.clone(), labels), store, queue);
        } else if change.is_of(&Kind::POD_DISRUPTION_BUDGET) {
            if change.is_status_only() || !change.alters(|budget| &budget.selector) {
                self.scheduler.allow_disruptions(object.uid, inputs::disruptions_allowed(object));
            } else {
                self.scheduler.forget_budgets();
            }
        } else if let Some(item) = storage_item(&object.kind, &|| object.to_value(), controller) {
            let old = self.snapshot().storage().version_of(&item).cloned();
            let new = change.current().map(|_| &item);
            if old.as_ref() != new {
                let edit = if new.is_some() { Edit::Store } else { Edit::Discard };
                self.edit_snapshot(edit(item.clone()), store, queue);
                self.wake_pods(ClusterEvent::Storage { old: old.as_ref(), new }, i32::MAX, store, queue);
                self.assumed.notice(item.name(), store.now, queue);
            }
        } else if !change.is_status_only() && change.alters(|object| &object.selector) {
            self.siblings = None;
        }
    }

    /// A scheduler that starts tries every waiting pod afresh.
    fn scheduler_changed(&mut self, store: &Store, queue: &mut WorkQueue) {
        self.scheduler.restart();
        let unbound = || store.pods().listed().filter(|pod| pod.binding.is_none());
        let nominated_before: Vec<_> = unbound().map(|pod| self.nominated_slot(pod)).collect();
        self.assumed.uids().into_iter().for_each(|uid| self.release(uid, None, store, queue));
        (self.pods, self.process) = (Queue::default(), store.scheduler().clone());
        for (pod, before) in unbound().zip(nominated_before) {
            match (before, self.nominated_slot(pod)) {
                (Some(slot), None) => self.edit_snapshot(Edit::Withdraw(slot, pod.uid), store, queue),
                (None, Some(slot)) => self.edit_snapshot(Edit::Nominate(slot, pod.as_assigned()), store, queue),
                _ => {}
            }
            if self.profile_awaited_by(pod).is_some() {
                self.pods.push(pod);
            }
        }
        self.go_on(store, queue);
    }

    fn reconcile(&mut self, key: Key, store: &mut Store, queue: &mut WorkQueue) {
        if key == RETRY_PARKED_PODS {
            queue.set_timer(key, self.retry_parked_pods(store));
        } else if let Some(uid) = key.checked_sub(ATTEND_TO_POD) {
            self.attend_to(uid, store, queue);
        } else if store.scheduler().is_running {
            self.schedule_one(store, queue);
        }
        self.go_on(store, queue);
    }

    #[cfg(test)]
    fn forget_caches(&mut self) {
        self.siblings = None;
        self.scheduler.forget_plan();
    }
}

impl SchedulerController {
    pub fn snapshot(&self) -> &Snapshot {
        self.scheduler.snapshot()
    }

    /// The snapshot that an attempt saw, unless too much has changed since.
    pub fn snapshot_of(&self, attempt: &Attempt) -> Option<Snapshot> {
        if attempt.position < self.undo.forgotten() {
            return None;
        }
        let mut snapshot = self.snapshot().clone();
        for change in self.undo.iter().rev().take((self.undo.total() - attempt.position) as usize) {
            snapshot.apply(change.clone());
        }
        Some(snapshot)
    }

    /// The profile that is to place a pod, if it waits for one.
    fn profile_awaited_by(&self, pod: &Pod) -> Option<&Rc<Profile>> {
        let spec =
            (pod.binding.is_none() && pod.is_active() && self.assumed.get(pod.uid).is_none()).then(|| pod.spec())?;
        self.process.profile_for(spec).filter(|profile| profile.enqueues(spec))
    }

    fn nominated_slot(&self, pod: &Pod) -> Option<Slot> {
        pod.nominated.as_ref().filter(|_| self.profile_awaited_by(pod).is_some()).map(|binding| binding.slot)
    }

    pub fn candidate(&self, pod: &Pod, profile: Rc<Profile>, store: &Store) -> Candidate {
        let siblings = match &self.siblings {
            Some((key, siblings)) if *key == (pod.shape().id, pod.owner_uid()) => siblings.clone(),
            _ => Rc::new(siblings_of(pod.shape(), pod.owner_uid(), store)),
        };
        Candidate {
            uid: pod.uid,
            name: pod.name.clone(),
            shape: pod.shape().clone(),
            profile,
            siblings,
            nominated: pod.nominated.as_ref().map(|binding| binding.slot),
            tie_key: mix_text(mix_text(store.seed, pod.namespace()), pod.name()),
            start: self.scheduler.next_start(),
        }
    }

    fn go_on(&self, store: &Store, queue: &mut WorkQueue) {
        if store.scheduler().is_running && self.pods.has_ready() {
            queue.add(SCHEDULE_ONE);
        }
    }

    fn edit_snapshot(&mut self, edit: Edit, store: &Store, queue: &mut WorkQueue) {
        if let Some(inverse) = self.scheduler.apply(edit) {
            self.undo.push(inverse);
            if self.pods.parked_groups() > 0 {
                queue.no_later_than(RETRY_PARKED_PODS, tick_after(store.now, RETRY_PERIOD));
            }
        }
    }

    /// Leaves a relabelled pod to the periodic retry, in a release whose hints overlook that change.
    fn keeps_parked(&mut self, old: &Pod, pod: &Pod, store: &Store, queue: &mut WorkQueue) -> bool {
        let is_overlooked = |plugins: &PluginSet| plugins.overlooks_relabelling(store.release);
        let plugins = self.pods.objectors(pod.uid).filter(is_overlooked).filter(|_| old.generation == pod.generation);
        let Some((plugins, attempt)) = plugins.zip(pod.attempt.as_ref()) else { return false };
        let candidate = Candidate { shape: pod.shape().clone(), ..attempt.candidate.clone() };
        self.pods.park(pod, &candidate, plugins, store.now);
        queue.no_later_than(RETRY_PARKED_PODS, tick_after(store.now, RETRY_PERIOD));
        true
    }

    /// Readies the parked pods, of a priority up to `ceiling`, that the event might help.
    fn wake_pods(&mut self, event: ClusterEvent, ceiling: i32, store: &Store, queue: &mut WorkQueue) {
        if self.pods.parked_groups() > 0 {
            store.charge(self.pods.wake(event, ceiling, self.scheduler.snapshot(), store.now) / 50);
            self.go_on(store, queue);
        }
    }

    /// Retries the parked pods whose five minutes are up, and returns when the next one's are. One for which nothing has
    /// changed would only fail again.
    fn retry_parked_pods(&mut self, store: &Store) -> Option<Time> {
        let (now, mut next) = (store.now, None::<Time>);
        let parked: Vec<_> = self.pods.parked().filter_map(|uid| store.pods().get(uid)).collect();
        store.charge(parked.len() / 10);
        for pod in parked {
            let is_outdated = |attempt: &&Rc<Attempt>| {
                attempt.position != self.undo.total() || attempt.candidate.shape.id != pod.shape().id
            };
            let Some(attempt) = pod.attempt.as_ref().filter(is_outdated) else {
                continue;
            };
            let due = attempt.periodic_retry(now);
            if due == now {
                self.pods.push(pod);
            } else {
                next = Some(next.map_or(due, |next| next.min(due)));
            }
        }
        next
    }
}
