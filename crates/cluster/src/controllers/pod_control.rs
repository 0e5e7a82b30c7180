//! What the controllers that own pods have in common: watching, creating and deleting them.
//!
//! Upstream: `RealPodControl` in `pkg/controller/controller_utils.go`.

use std::ops::RangeInclusive;
use std::rc::Rc;

use schedlab_api::compact::BTreeMap;
use schedlab_api::{ApiError, Kind, Release, Value};

use super::adoption::Adoption;
use super::retries::{Delays, Retries};
use crate::admission::{self, is_namespace_terminating};
use crate::agenda::{Uid, WorkQueue};
use crate::events::Message;
use crate::object::Stored;
use crate::pod::{Cause, Parent, Template};
use crate::store::{Change, Store};
use crate::table::Table;
use crate::{Phase, Pod, server};

/// How many pods one sync creates at least. It makes as many as exist already, so a huge set takes few passes.
pub(super) const BURST: i64 = 500;

/// How one controller differs from the others.
pub(super) struct Rules {
    pub kinds: &'static [Kind],
    /// The component that an owner's events come from.
    pub source: fn(&Stored) -> &'static str,
    /// What a pod has in common with the one that it replaces: its node, its name or its index.
    pub seat: fn(&Stored, &Pod) -> u64,
    /// Whether a pod that the selector matches can be this owner's.
    pub may_own: fn(&Stored, &Pod) -> bool,
    /// Whether an orphan is in a state to be adopted.
    pub may_adopt: fn(&Pod) -> bool,
    /// Whether a pod that the controller deletes as outdated or failed has a successor under the same owner.
    pub replaces_in_place: bool,
    pub created: fn(&Stored, &Pod, Release) -> Message,
    pub deleted: fn(&Stored, &Pod, Release) -> Message,
    pub delays: Delays,
}

impl Rules {
    /// The rules of a controller of interchangeable replicas, to build on.
    pub const USUAL: Self = Self {
        kinds: &[],
        source: |_| "",
        seat: |_, _| 0,
        may_own: |_, _| true,
        may_adopt: Pod::is_active,
        replaces_in_place: true,
        created: |_, pod, _| Message::Prefixed("Created pod: ", pod.name.clone()),
        deleted: |_, pod, _| Message::Prefixed("Deleted pod: ", pod.name.clone()),
        delays: Delays::USUAL,
    };

    pub fn handles(&self, object: &Stored) -> bool {
        self.kinds.iter().any(|kind| object.is(kind))
    }

    /// Whether the pod's reference names one of these kinds. It is cheaper than [`Self::owner_of`].
    #[inline]
    pub fn may_control(&self, pod: &Pod) -> bool {
        pod.owner.as_ref().is_some_and(|owner| self.kinds.iter().any(|kind| owner.is(kind)))
    }

    /// The pod's controller, if it exists and is of one of these kinds.
    pub fn owner_of<'a>(&self, pod: &Pod, store: &'a Store) -> Option<&'a Rc<Stored>> {
        self.may_control(pod).then(|| store.objects().get(pod.owner_uid()))?.filter(|owner| self.handles(owner))
    }
}

/// One controller's dealings with pods. The controller passes its events on to it, and its keys are its objects' uids.
#[derive(Clone)]
pub(super) struct PodControl {
    rules: &'static Rules,
    adoption: Adoption,
    retries: Retries,
    /// Pods that stopped counting as replicas and have no successor yet, by owner, seat and uid.
    vacancies: BTreeMap<(Uid, u64, Uid), Rc<str>>,
    /// Each owner's own template as admission left it, until it or anything that admission reads changes.
    templates: Table<Template>,
    /// What the pods of the owner that last created one refer to it by.
    parent: Option<(Uid, Parent)>,
}

impl PodControl {
    pub fn new(rules: &'static Rules) -> Self {
        let (adoption, retries) = (Adoption::default(), Retries::new(rules.delays));
        Self { rules, adoption, retries, vacancies: BTreeMap::new(), templates: Table::default(), parent: None }
    }

    pub fn retries(&self) -> &Retries {
        &self.retries
    }

    /// Queues the owners whose counts the change affects, and those that may adopt or release the pod.
    pub fn pod_changed(&mut self, change: &Change<Pod>, store: &Store, queue: &mut WorkQueue) {
        let rules = self.rules;
        if change.current().is_none_or(Pod::is_finished) {
            self.retries.arm(store.now, queue);
        }
        if !change.sides().any(|pod| pod.owner.is_none() || rules.may_control(pod)) || !change.alters(Pod::standing) {
            return;
        }
        let has_moved = change.alters(|pod| (pod.shape().id, pod.owner_uid()));
        for pod in change.old().filter(|_| has_moved).into_iter().chain(change.current()) {
            if rules.may_control(pod) {
                queue.add(pod.owner_uid());
            }
        }
        if let Some(pod) = change.current().filter(|_| has_moved) {
            self.adoption.offer(rules, pod, store, queue);
        }
        if let Some((old, new)) = change.old().zip(change.current())
            && self.leaves_vacancy(old, new)
            && let Some(owner) = rules.owner_of(old, store)
        {
            self.vacancies.insert((owner.uid, (rules.seat)(owner, old), old.uid), old.name.clone());
        }
    }

    fn leaves_vacancy(&self, old: &Pod, new: &Pod) -> bool {
        let is_unwanted = new.deletion.as_ref().is_some_and(|deletion| match deletion.cause {
            Cause::Outdated | Cause::Failed => !self.rules.replaces_in_place,
            ref cause => matches!(cause, Cause::Surplus | Cause::Misplaced | Cause::JobStopped),
        });
        let still_counts = new.is_active() && new.owner_uid() == old.owner_uid();
        old.is_active() && !still_counts && !is_unwanted && new.phase != Phase::Succeeded
    }

    /// Queues an owner when it changes in more than its status, or when an object that it owns does.
    pub fn object_changed(&mut self, change: &Change<Stored>, store: &Store, queue: &mut WorkQueue) {
        let object = change.subject();
        if object.sways_admission {
            self.templates = Table::default();
            self.retries.arm(store.now, queue);
        }
        for owner in change.sides().filter_map(|object| object.owner.as_ref()) {
            if self.rules.kinds.iter().any(|kind| owner.is(kind)) {
                queue.add(owner.uid);
            }
        }
        if !self.rules.handles(object) || change.is_status_only() {
            return;
        }
        self.parent = None;
        if change.alters(Stored::template) {
            self.templates.remove(object.uid);
        }
        if change.new.is_none() {
            self.adoption.take(object.uid);
            self.retries.forget(object.uid);
            self.forget_vacancies(object);
            return queue.set_timer(object.uid, None);
        } else if change.alters(|object| &object.selector) {
            self.adoption.offer_every_pod(object.uid);
        }
        queue.add(object.uid);
    }

    /// Something has changed that could lift a refusal.
    pub fn retry_refused(&mut self, store: &Store, queue: &mut WorkQueue) {
        self.retries.arm(store.now, queue);
    }

    /// The object to sync, once it has adopted and released what it should. `None` if it is gone, or if it has just
    /// done so: then it is queued again, after the handlers have seen those changes.
    pub fn begin_sync(&mut self, uid: Uid, store: &mut Store) -> Option<Rc<Stored>> {
        let owner = store.objects().get(uid).filter(|object| self.rules.handles(object))?.clone();
        store.charge(3);
        (!self.adoption.review(self.rules, &owner, store)).then_some(owner)
    }

    /// The owner's own template, admitted once for all of its pods.
    pub fn shared_template(&mut self, owner: &Stored, store: &mut Store) -> Result<Rc<Template>, ApiError> {
        if let Some(template) = self.templates.get(owner.uid) {
            return Ok(template.clone());
        }
        let template = Self::admit(owner, owner.template(), store, &|_| {})?;
        if !admission::reads_node(&template, store.release) {
            self.templates.set(owner.uid, Some(template.clone()));
        }
        Ok(template)
    }

    /// Admits one pod of a template. `customize` gives it what is its own, which may include `metadata.name`.
    pub fn admit(
        owner: &Stored,
        template: &Value,
        store: &mut Store,
        customize: &dyn Fn(&mut Value),
    ) -> Result<Rc<Template>, ApiError> {
        let mut pod = server::pod_from_template(template, &owner.namespace, &owner.name);
        customize(&mut pod);
        let sibling = store.pods().newest_first(owner.uid).next().map(|sibling| sibling.template.clone());
        server::admit_template(store, pod, sibling.as_deref())
    }

    /// Creates a pod, with a generated name unless it is given one. It fills the oldest vacancy in its seat.
    pub fn create(
        &mut self,
        owner: &Stored,
        template: &Rc<Template>,
        name: Option<&str>,
        store: &mut Store,
    ) -> Result<(), ApiError> {
        self.parent.take_if(|(uid, _)| *uid != owner.uid);
        let describe = || (owner.uid, Parent { owner: Some(owner.as_owner()), workload: owner.workload() });
        let mut pod = server::create_pod(store, template, name, self.parent.get_or_insert_with(describe).1.clone())?;
        let seat = (self.rules.seat)(owner, &pod);
        pod.replaces = self.fill_vacancy(owner.uid, seat..=seat);
        store.report(
            owner.into(),
            (self.rules.source)(owner),
            "SuccessfulCreate",
            (self.rules.created)(owner, &pod, store.release),
        );
        store.put_pod(pod);
        Ok(())
    }

    /// Notes how a sync's creations went, and returns the refusal that counts as the controller's failure, if any.
    /// The owner is then retried. A namespace that is being deleted is no failure of its controllers.
    pub fn note_outcome(&mut self, owner: &Stored, outcome: Result<(), ApiError>, store: &Store) -> Option<ApiError> {
        let failure = outcome.err().filter(|error| !is_namespace_terminating(error));
        if let Some(error) = &failure {
            self.retries.refused(owner.uid, &error.message, store.now)
        } else {
            self.retries.forget(owner.uid)
        }
        failure
    }

    /// [`Self::note_outcome`], with the usual FailedCreate event.
    pub fn report_outcome(
        &mut self,
        owner: &Stored,
        outcome: Result<(), ApiError>,
        store: &mut Store,
    ) -> Option<ApiError> {
        self.note_outcome(owner, outcome, store).inspect(|error| {
            let message = format!("Error creating: {}", error.message).into();
            store.warn(owner.into(), (self.rules.source)(owner), "FailedCreate", message);
        })
    }

    /// Deletes one of an owner's pods, unless it is on its way out already.
    pub fn delete(&self, owner: &Stored, pod: &Pod, cause: Cause, store: &mut Store) {
        if !pod.is_terminating() {
            let message = (self.rules.deleted)(owner, pod, store.release);
            store.report(owner.into(), (self.rules.source)(owner), "SuccessfulDelete", message);
            server::delete_pod(store, pod.uid, None, cause);
        }
    }

    /// The owner wants no more pods, so those that it lost will have no successors.
    pub fn forget_vacancies(&mut self, owner: &Stored) {
        while self.fill_vacancy(owner.uid, 0..=u64::MAX).is_some() {}
    }

    /// Takes the owner's first vacancy in one of these seats, and returns the uid and name of the pod that left it.
    fn fill_vacancy(&mut self, owner: Uid, seats: RangeInclusive<u64>) -> Option<(Uid, Rc<str>)> {
        let (&key, _) = self.vacancies.range((owner, *seats.start(), 0)..=(owner, *seats.end(), Uid::MAX)).next()?;
        Some((key.2, self.vacancies.remove(&key)?))
    }
}
