//! Takes a pod from the queue, and carries out the scheduler's decision on it.
//!
//! Upstream: `pkg/scheduler/schedule_one.go`.

use std::rc::Rc;

use schedlab_api::release::changes::control_plane::{CONDITIONS_OBSERVE_GENERATION, FAILURE_ENDS_NOMINATION};
use schedlab_api::{Gate, Release, Time};
use schedlab_scheduler::{BudgetUse, Configuration, Decision, Failure, Nomination, Profile, Slot};

use super::{Attempt, Preemption, SchedulerController, inputs};
use crate::Pod;
use crate::agenda::{Uid, WorkQueue};
use crate::events::{Message, Source};
use crate::import::RealRefusal;
use crate::names::uid_text;
use crate::pod::{Binding, Cause};
use crate::server::delete_pod;
use crate::store::Store;

impl SchedulerController {
    /// Runs one scheduling cycle, if a pod is ready for it.
    pub(super) fn schedule_one(&mut self, store: &mut Store, queue: &mut WorkQueue) {
        let Some(mut pod) = self.pods.pop().and_then(|uid| store.pods().draft(uid)) else { return };
        let Some(profile) = self.process.profile_for(pod.spec()).cloned() else { return };
        let candidate = self.candidate(&pod, profile, store);
        self.siblings = Some(((pod.shape().id, pod.owner_uid()), candidate.siblings.clone()));
        let mut decision = self.scheduler.decide(&candidate, &|shape| inputs::allowances(shape, store));
        if pod.spec().is_gated && matches!(decision, Decision::Bind(_)) {
            decision = Decision::Wait(Rc::new(binding_refused(&pod, store)), Nomination::Clear);
        }
        let decision = RealRefusal::overrule(&mut pod, decision, store);
        store.charge(self.scheduler.take_cost() as usize / 60);
        let attempt = Attempt {
            at: store.now,
            number: pod.attempt.as_ref().map_or(0, |earlier| earlier.number).saturating_add(1),
            generation: store.release.has(CONDITIONS_OBSERVE_GENERATION).then_some(pod.generation),
            candidate,
            position: self.undo.total(),
            failure: None,
            preemption: pod.attempt.as_ref().and_then(|earlier| earlier.preemption.clone()),
        };
        match decision {
            Decision::Bind(slot) => match attempt.candidate.reserve(slot, self.snapshot()) {
                Some(reservation) => self.assume(pod, attempt, slot, reservation, store, queue),
                None => self.bind(pod, attempt, slot, store),
            },
            Decision::Wait(failure, nomination) => self.fail(pod, attempt, failure, nomination, store),
        }
    }

    pub(super) fn bind(&mut self, mut pod: Pod, attempt: Attempt, slot: Slot, store: &mut Store) {
        let source = Source::Scheduler(attempt.candidate.profile.clone());
        pod.attempt = Some(Rc::new(attempt));
        pod.bind(binding_at(slot, store), store.release);
        self.binding_labels.apply(&mut pod, store);
        if let Some(binding) = &pod.binding {
            store.report((&pod).into(), source, "Scheduled", Message::Assigned(binding.node.clone()));
        }
        store.put_pod(pod);
    }

    /// When the back-off after a failed attempt ends.
    pub(super) fn backoff_end(&self, attempt: &Attempt, now: Time) -> Time {
        let Configuration { initial_backoff_seconds: first, max_backoff_seconds: longest, .. } =
            *self.process.configuration;
        now.plus_seconds(first.saturating_mul(1 << (attempt.number - 1).min(32)).min(longest))
    }

    pub(super) fn fail(
        &mut self,
        mut pod: Pod,
        mut attempt: Attempt,
        failure: Rc<Failure>,
        nomination: Nomination,
        store: &mut Store,
    ) {
        let profile = attempt.candidate.profile.clone();
        store.warn(
            (&pod).into(),
            Source::Scheduler(profile.clone()),
            "FailedScheduling",
            Message::Failure(failure.clone()),
        );
        self.pods.park(&pod, &attempt.candidate, failure.plugins, self.backoff_end(&attempt, store.now));
        match &nomination {
            Nomination::Clear if spares_nomination(&failure, store.release) => {}
            Nomination::Clear => (pod.nominated, attempt.preemption) = (None, None),
            Nomination::Keep => {}
            Nomination::Preempt(slot, victims, budgets) => {
                pod.nominated = binding_at(*slot, store);
                let names = victims.iter().filter_map(|uid| Some(store.pods().get(*uid)?.name.clone()));
                attempt.preemption = Some(Rc::new(Preemption { victims: names.collect(), budgets: budgets.clone() }));
            }
        }
        attempt.failure = Some(failure);
        pod.attempt = Some(Rc::new(attempt));
        let pod = store.put_pod(pod);
        if let Nomination::Preempt(slot, victims, budgets) = nomination {
            self.preempt(&pod, &profile, slot, &victims, &budgets, store);
        }
    }

    fn preempt(
        &mut self,
        pod: &Pod,
        profile: &Rc<Profile>,
        slot: Slot,
        victims: &[Uid],
        budgets: &[BudgetUse],
        store: &mut Store,
    ) {
        let priority = pod.spec().priority;
        let message =
            format!("Preempted by pod {} on node {}", uid_text(pod.uid), pod.nominated_node().unwrap_or_default());
        for &uid in victims {
            if let Some(victim) = store.pods().get(uid).filter(|victim| !victim.is_terminating()).cloned() {
                store.report(
                    (&*victim).into(),
                    Source::Scheduler(profile.clone()),
                    "Preempted",
                    message.as_str().into(),
                );
                let budgets = budgets.iter().filter(|budget| budget.victims.contains(&uid)).cloned().collect();
                let cause =
                    Cause::Preemption { by: pod.name.clone(), priority, scheduler: profile.name().into(), budgets };
                delete_pod(store, uid, None, cause);
            }
        }
        // Pods of lower priority that were promised this node may no longer fit it.
        let outranked =
            self.snapshot().node(slot).nominated_pods.iter().filter(|other| other.shape.spec.priority < priority);
        for mut other in outranked.filter_map(|other| store.pods().draft(other.uid)).collect::<Vec<_>>() {
            other.nominated = None;
            self.pods.push(&other);
            store.put_pod(other);
        }
    }
}

/// With its gate on, one release keeps the nomination after a cycle that never reached PostFilter.
fn spares_nomination(failure: &Failure, release: Release) -> bool {
    (failure.is_error || failure.nodes == 0)
        && release.is_on(Gate::NominatedNodeNameForExpectation)
        && !release.has(FAILURE_ENDS_NOMINATION)
}

pub(super) fn binding_at(slot: Slot, store: &Store) -> Option<Binding> {
    Some(Binding { slot, node: store.nodes().at(slot)?.spec().name.clone(), at: store.now })
}

/// A profile without SchedulingGates finds a node for a gated pod, and the API server refuses to bind it.
fn binding_refused(pod: &Pod, store: &Store) -> Failure {
    let name = pod.name();
    let refusal = format!(
        "Operation cannot be fulfilled on pods/binding \"{name}\": pod {name} has non-empty .spec.schedulingGates"
    );
    Failure::error(store.nodes().len(), format!("running Bind plugin \"DefaultBinder\": {refusal}"))
}
