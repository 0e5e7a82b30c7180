//! Runs the controllers: delivers the store's changes to them, and does their tasks as the clock reaches each.

use std::any::Any;
use std::rc::Rc;

use schedlab_api::{Release, Time};

use crate::agenda::{Agenda, Task};
use crate::controllers::{Controller, WatchedPods, registry};
use crate::store::{Notice, Store};
use crate::{Budget, OutOfBudget};

const HAS_CLAIMS: usize = 1;
const IS_ENDING: usize = 2;
const EVERYONE: usize = 4;

/// For a pod, the sum of [`HAS_CLAIMS`] and [`IS_ENDING`] as they apply.
fn audience(notice: &Notice) -> usize {
    let Notice::Pod(change) = notice else { return EVERYONE };
    let is_ending = change.current().is_none_or(|pod| !pod.is_active());
    usize::from(change.subject().template.has_claims) * HAS_CLAIMS + usize::from(is_ending) * IS_ENDING
}

#[derive(Clone)]
pub(crate) struct ControlPlane {
    controllers: Vec<Box<dyn Controller>>,
    /// The controllers that hear of a change, by [`audience`].
    watchers: Rc<[Vec<usize>; EVERYONE + 1]>,
    agenda: Agenda,
    /// Empty between deliveries. It is kept for its capacity.
    notices: Vec<Notice>,
}

impl ControlPlane {
    pub fn new(release: Release) -> Self {
        let controllers = registry(release);
        let watchers = Rc::new(std::array::from_fn(|audience| {
            let hears = |index: &usize| match controllers[*index].watched_pods() {
                _ if audience == EVERYONE => true,
                WatchedPods::All => true,
                WatchedPods::WithClaims => audience & HAS_CLAIMS != 0,
                WatchedPods::Ending => audience & IS_ENDING != 0,
                WatchedPods::None => false,
            };
            (0..controllers.len()).filter(hears).collect()
        }));
        Self { controllers, watchers, agenda: Agenda::default(), notices: Vec::new() }
    }

    fn position<C: Controller>(&self) -> (usize, &C) {
        let mut all = self.controllers.iter().enumerate();
        all.find_map(|(index, each)| Some((index, (&**each as &dyn Any).downcast_ref()?)))
            .expect("every controller is in the registry")
    }

    /// One controller, to ask what it knows.
    pub fn get<C: Controller>(&self) -> &C {
        self.position().1
    }

    pub fn controllers(&self) -> impl Iterator<Item = &dyn Controller> {
        self.controllers.iter().map(|controller| &**controller)
    }

    /// When something is next due: `now` if the cluster has not settled, and `None` if it is idle for ever.
    pub fn next_due(&self, now: Time) -> Option<Time> {
        if self.agenda.has_ready() { Some(now) } else { self.agenda.next_timer().map(|time| time.max(now)) }
    }

    /// Does everything that is due up to and including `until`. The outcome does not depend on the budget.
    pub fn advance(&mut self, store: &mut Store, until: Time, budget: &mut Budget) -> Result<(), OutOfBudget> {
        let until = until.max(store.now);
        while let Some(due) = self.next_due(store.now).filter(|due| *due <= until) {
            if budget.remaining() == 0 {
                return Err(OutOfBudget);
            }
            store.now = due;
            let before = store.work();
            if let Some(task) = self.agenda.pop(due) {
                self.perform(task, store);
            }
            budget.spend(store.work() - before);
        }
        store.now = until;
        Ok(())
    }

    /// Delivers what a client's request changed, and lets the controllers that keep up with clients act on it.
    pub fn follow_request(&mut self, store: &mut Store) {
        self.deliver(store);
        for index in 0..self.controllers.len() {
            while self.controllers[index].keeps_up_with_clients()
                && let Some(task) = self.agenda.pop_of(index)
            {
                self.perform(task, store);
            }
        }
    }

    /// Does one controller's next task ahead of its turn, and says whether it had one.
    pub fn step<C: Controller>(&mut self, store: &mut Store) -> bool {
        let Some(task) = self.agenda.pop_of(self.position::<C>().0) else { return false };
        self.perform(task, store);
        self.follow_request(store);
        true
    }

    fn perform(&mut self, Task(index, key): Task, store: &mut Store) {
        store.charge(1);
        self.controllers[index].reconcile(key, store, &mut self.agenda.queue(index));
        self.deliver(store);
    }

    fn deliver(&mut self, store: &mut Store) {
        store.exchange_notices(&mut self.notices);
        for notice in self.notices.drain(..) {
            let watchers = &self.watchers[audience(&notice)];
            for &index in watchers.iter() {
                let (controller, queue) = (&mut self.controllers[index], &mut self.agenda.queue(index));
                match &notice {
                    Notice::Pod(change) => controller.pod_changed(change, store, queue),
                    Notice::Node(change) => controller.node_changed(change, store, queue),
                    Notice::Object(change) => controller.object_changed(change, store, queue),
                    Notice::Images => controller.images_changed(store, queue),
                    Notice::Scheduler => controller.scheduler_changed(store, queue),
                }
            }
        }
    }

    #[cfg(test)]
    pub fn forget_caches(&mut self) {
        self.controllers.iter_mut().for_each(|controller| controller.forget_caches());
    }
}
