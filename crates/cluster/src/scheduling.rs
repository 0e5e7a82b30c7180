//! Drives the scheduler: feeds it changes, takes pods from the queue, and carries out its decisions.

use std::rc::Rc;

use schedlab_api::{Labels, Selector, Time};
use schedlab_scheduler::chance::mix_text;
use schedlab_scheduler::{
    Candidate, Change, ClusterEvent, Decision, Failure, NodeSpec, Preemption, Scheduler, Shape, Slot, Snapshot,
};

use crate::agenda::{Uid, Work, tick_after};
use crate::controllers::disruption;
use crate::events::Message;
use crate::names::uid_text;
use crate::pod::{Binding, Cause};
use crate::queue::Queue;
use crate::selections::Watcher;
use crate::{Cluster, Log, Pod};

const SOURCE: &str = "default-scheduler";
/// How many changes can be undone to show a past attempt in full.
const CHANGES_KEPT: usize = 400_000;
/// Every 30 s, upstream retries the pods that have been parked for more than five minutes.
const RETRY_PERIOD: i64 = 30;
const LONGEST_PARKING: i64 = 300;

/// The little that is kept of a scheduling cycle. The rest is worked out again when someone asks.
#[derive(Debug)]
pub(crate) struct Attempt {
    pub at: Time,
    /// How many attempts the pod has had, this one included.
    pub number: u32,
    pub candidate: Candidate,
    /// How many changes the snapshot had had.
    pub position: u64,
    pub failure: Option<Rc<Failure>>,
    /// The pods that it preempted on its way to the nominated node.
    pub victims: Option<Rc<[Rc<str>]>>,
}

#[derive(Clone)]
pub(crate) struct Scheduling {
    scheduler: Scheduler,
    /// The inverse of each change to the snapshot.
    undo: Log<Change>,
    queue: Queue,
    pub is_running: bool,
    /// The siblings of the last pod, by its shape and owner. The next pod usually has the same.
    pub siblings: Option<((u64, Uid), Rc<Selector>)>,
}

impl Default for Scheduling {
    fn default() -> Self {
        Self {
            scheduler: Scheduler::default(),
            undo: Log::new(CHANGES_KEPT),
            queue: Queue::default(),
            is_running: true,
            siblings: None,
        }
    }
}

impl Scheduling {
    pub fn snapshot(&self) -> &Snapshot {
        self.scheduler.snapshot()
    }

    pub fn slot(&mut self, node: &Rc<str>) -> Slot {
        self.scheduler.slot(node)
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
}

impl Cluster {
    /// Stops or starts the scheduler. When it starts, it tries every waiting pod afresh.
    pub fn set_scheduler_running(&mut self, is_running: bool) {
        if std::mem::replace(&mut self.scheduling.is_running, is_running) != is_running {
            self.scheduling.queue = Queue::default();
            for pod in self.pods.listed().filter(|pod| pod.awaits_scheduling()) {
                self.scheduling.queue.push(pod);
            }
            self.next_version();
            self.agenda.soon(Work::StaticPods.everywhere());
            self.kick_scheduler();
        }
    }

    fn kick_scheduler(&mut self) {
        if self.scheduling.is_running && self.scheduling.queue.has_ready() {
            self.agenda.soon(Work::Schedule.everywhere());
        }
    }

    fn change_snapshot(&mut self, change: Change) {
        if let Some(inverse) = self.scheduling.scheduler.apply(change) {
            self.scheduling.undo.push(inverse);
            if self.scheduling.queue.parked_groups() > 0 {
                self.agenda.no_later_than(Work::RetryParkedPods.everywhere(), tick_after(self.now, RETRY_PERIOD));
            }
        }
    }

    fn wake_pods(&mut self, event: ClusterEvent, ceiling: i32) {
        let Scheduling { queue, scheduler, .. } = &mut self.scheduling;
        if queue.parked_groups() > 0 {
            self.work += queue.wake(event, ceiling, scheduler.snapshot(), self.now) as u64 / 50;
            self.kick_scheduler();
        }
    }

    pub(crate) fn show_scheduler_node(&mut self, name: &Rc<str>, new: Option<Rc<NodeSpec>>) {
        let slot = self.scheduling.slot(name);
        let old = self.scheduling.snapshot().node(slot).spec.clone();
        self.change_snapshot(Change::Node(slot, new.clone()));
        self.wake_pods(ClusterEvent::Node { old: old.as_deref(), new: new.as_deref() }, i32::MAX);
    }

    pub(crate) fn show_scheduler_namespace(&mut self, name: &Rc<str>, labels: Option<Labels>) {
        self.change_snapshot(Change::Namespace(name.clone(), labels.map(Rc::new)));
    }

    /// Keeps the snapshot and the queue in step with a pod.
    pub(crate) fn show_scheduler(&mut self, old: Option<&Pod>, new: Option<&Pod>) {
        let Some(uid) = new.or(old).map(Pod::uid) else { return };
        let resident = |pod: &Pod| Some((pod.residence()?, pod.shape().id, pod.is_terminating()));
        let (before, after) = (old.and_then(resident), new.and_then(resident));
        if before != after {
            if let Some((slot, ..)) = before {
                self.change_snapshot(Change::Remove(slot, uid));
            }
            if let Some(((slot, ..), pod)) = after.zip(new) {
                self.change_snapshot(Change::Add(slot, pod.as_resident()));
            }
            let (old, new) = (before.and(old).map(|pod| &**pod.shape()), after.and(new).map(|pod| &**pod.shape()));
            self.wake_pods(ClusterEvent::Pod { old, new }, i32::MAX);
        }
        let nominee =
            |pod: &Pod| Some((pod.nominated.as_ref().filter(|_| pod.awaits_scheduling())?.slot, pod.shape().id));
        let (before, after) = (old.and_then(nominee), new.and_then(nominee));
        if before != after {
            if let Some(((slot, _), pod)) = before.zip(old) {
                self.change_snapshot(Change::Withdraw(slot, uid));
                if new.and_then(Pod::residence) != Some(slot) {
                    // The nomination stood in the way only of pods that did not outrank it.
                    self.wake_pods(ClusterEvent::Pod { old: Some(pod.shape()), new: None }, pod.spec().priority);
                }
            }
            if let Some(((slot, _), pod)) = after.zip(new) {
                self.change_snapshot(Change::Nominate(slot, pod.as_resident()));
            }
        }
        let waiting = |pod: &Pod| pod.awaits_scheduling().then(|| pod.shape().id);
        match (old.and_then(waiting), new.and_then(waiting).zip(new)) {
            (before, Some((after, pod))) if before != Some(after) => {
                self.scheduling.queue.push(pod);
                self.kick_scheduler();
            }
            (Some(_), None) => self.scheduling.queue.forget(uid),
            _ => {}
        }
    }

    /// Retries the parked pods whose five minutes are up. One for which nothing has changed would only fail again.
    pub(crate) fn retry_parked_pods(&mut self) {
        let (cycle, mut next) = ((LONGEST_PARKING + RETRY_PERIOD) * 1000, None::<Time>);
        let parked: Vec<_> = self.scheduling.queue.parked().filter_map(|uid| self.pods.get(uid)).collect();
        self.work += parked.len() as u64 / 10;
        for pod in parked {
            let Some(attempt) = pod.attempt.as_ref().filter(|attempt| attempt.position != self.scheduling.undo.total())
            else {
                continue;
            };
            let first = tick_after(attempt.at.plus_seconds(LONGEST_PARKING), RETRY_PERIOD);
            let due = if self.now < first {
                first
            } else {
                Time(self.now.0.saturating_add((first.0 - self.now.0).rem_euclid(cycle)))
            };
            if due == self.now {
                self.scheduling.queue.push(pod);
            } else {
                next = Some(next.map_or(due, |next| next.min(due)));
            }
        }
        self.agenda.set(Work::RetryParkedPods.everywhere(), next);
        self.kick_scheduler();
    }

    /// Selects the pods that share a pod's Services and its controller, for the default spreading.
    pub(crate) fn siblings_of(&self, shape: &Shape, owner: Uid) -> Selector {
        let mut services = self.objects.selecting(Watcher::Service, shape);
        services.sort_unstable_by_key(|service| &service.name);
        let controller = self
            .objects
            .get(owner)
            .filter(|owner| matches!(owner.controller(), Some(Work::ReplicaSet | Work::StatefulSet)));
        services
            .into_iter()
            .chain(controller)
            .flat_map(|object| object.selector.requirements())
            .cloned()
            .fold(Selector::everything(), Selector::with)
    }

    pub(crate) fn candidate(&self, pod: &Pod) -> Candidate {
        let siblings = match &self.scheduling.siblings {
            Some((key, siblings)) if *key == (pod.shape().id, pod.owner_uid()) => siblings.clone(),
            _ => Rc::new(self.siblings_of(pod.shape(), pod.owner_uid())),
        };
        Candidate {
            uid: pod.uid,
            shape: pod.shape().clone(),
            siblings,
            nominated: pod.nominated.as_ref().map(|binding| binding.slot),
            tie_key: mix_text(mix_text(self.seed, pod.namespace()), pod.name()),
            start: self.scheduling.scheduler.next_start(),
        }
    }

    /// Runs one scheduling cycle, if a pod is ready for it.
    pub(crate) fn schedule_next(&mut self) {
        let next = self.scheduling.is_running.then(|| self.scheduling.queue.pop()).flatten();
        let Some(mut pod) = next.and_then(|uid| self.draft_pod(uid)) else { return };
        let candidate = self.candidate(&pod);
        self.scheduling.siblings = Some(((pod.shape().id, pod.owner_uid()), candidate.siblings.clone()));
        let decision = self.scheduling.scheduler.decide(&candidate, &|| disruption::allowances(&self.objects));
        self.work += self.scheduling.scheduler.take_cost() / 60;
        let mut attempt = Attempt {
            at: self.now,
            number: pod.attempt.as_ref().map_or(0, |earlier| earlier.number).saturating_add(1),
            candidate,
            position: self.scheduling.undo.total(),
            failure: None,
            victims: pod.attempt.as_ref().and_then(|earlier| earlier.victims.clone()),
        };
        match decision {
            Decision::Bind(slot) => {
                (pod.attempt, pod.binding) = (Some(Rc::new(attempt)), self.binding_at(slot));
                if let Some(binding) = &pod.binding {
                    self.report((&pod).into(), SOURCE, "Scheduled", Message::Assigned(binding.node.clone()));
                }
                self.land(&mut pod, false);
                self.put_pod(pod);
            }
            Decision::Wait(failure, preemption) => {
                self.report((&pod).into(), SOURCE, "FailedScheduling", Message::Failure(failure.clone()));
                self.scheduling.queue.park(&pod, failure.plugins, attempt.number, self.now);
                match &preemption {
                    Preemption::Impossible => (pod.nominated, attempt.victims) = (None, None),
                    Preemption::Waiting => {}
                    Preemption::Evict(slot, victims) => {
                        pod.nominated = self.binding_at(*slot);
                        attempt.victims =
                            Some(victims.iter().filter_map(|uid| Some(self.pods.get(*uid)?.name.clone())).collect());
                    }
                }
                attempt.failure = Some(failure);
                pod.attempt = Some(Rc::new(attempt));
                let pod = self.put_pod(pod);
                if let Preemption::Evict(slot, victims) = preemption {
                    self.preempt(&pod, slot, &victims);
                }
            }
        }
        self.kick_scheduler();
    }

    fn binding_at(&self, slot: Slot) -> Option<Binding> {
        Some(Binding { slot, node: self.scheduling.snapshot().node(slot).spec.as_ref()?.name.clone(), at: self.now })
    }

    fn preempt(&mut self, pod: &Pod, slot: Slot, victims: &[Uid]) {
        let priority = pod.spec().priority;
        let message =
            format!("Preempted by pod {} on node {}", uid_text(pod.uid), pod.nominated_node().unwrap_or_default());
        for &uid in victims {
            if let Some(victim) = self.pods.get(uid).filter(|victim| !victim.is_terminating()).cloned() {
                self.report((&*victim).into(), SOURCE, "Preempted", message.as_str().into());
                self.delete_pod(uid, None, Cause::Preemption { by: pod.name.clone(), priority });
            }
        }
        // Pods of lower priority that were promised this node may no longer fit it.
        let outranked =
            self.scheduling.snapshot().node(slot).nominees.iter().filter(|other| other.shape.spec.priority < priority);
        for mut other in outranked.filter_map(|other| self.draft_pod(other.uid)).collect::<Vec<_>>() {
            other.nominated = None;
            self.scheduling.queue.push(&other);
            self.put_pod(other);
        }
    }
}
