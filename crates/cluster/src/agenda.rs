//! What is due now, and what is due later.

use schedlab_api::Time;
use schedlab_api::compact::{BTreeMap, BTreeSet};

/// Identifies an object for as long as it exists. Never reused.
pub(crate) type Uid = u64;

/// What a controller reconciles: mostly an object's uid.
pub(crate) type Key = u64;

/// A controller, by its place in the registry, and one of its keys. Within one instant, tasks are done in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Task(pub usize, pub Key);

/// One controller's part of the agenda.
pub(crate) struct WorkQueue<'a> {
    agenda: &'a mut Agenda,
    controller: usize,
}

impl WorkQueue<'_> {
    /// Has a key reconciled in this instant.
    pub fn add(&mut self, key: Key) {
        self.agenda.ready.insert(Task(self.controller, key));
    }

    /// Sets, moves or clears the key's timer.
    pub fn set_timer(&mut self, key: Key, time: Option<Time>) {
        self.agenda.set(Task(self.controller, key), time);
    }

    /// Sets the key's timer, unless it already runs out sooner.
    pub fn no_later_than(&mut self, key: Key, time: Time) {
        if self.agenda.times.get(&Task(self.controller, key)).is_none_or(|current| time < *current) {
            self.set_timer(key, Some(time));
        }
    }
}

/// Tasks to do in this instant, and at most one timer for each task.
#[derive(Clone, Default)]
pub(crate) struct Agenda {
    ready: BTreeSet<Task>,
    timers: BTreeSet<(Time, Task)>,
    times: BTreeMap<Task, Time>,
}

impl Agenda {
    pub fn queue(&mut self, controller: usize) -> WorkQueue<'_> {
        WorkQueue { agenda: self, controller }
    }

    fn set(&mut self, task: Task, time: Option<Time>) {
        let previous = match time {
            Some(time) => self.times.insert(task, time),
            None => self.times.remove(&task),
        };
        if previous != time {
            previous.map(|previous| self.timers.remove(&(previous, task)));
            time.map(|time| self.timers.insert((time, task)));
        }
    }

    pub fn has_ready(&self) -> bool {
        !self.ready.is_empty()
    }

    pub fn next_timer(&self) -> Option<Time> {
        self.timers.first().map(|(time, _)| *time)
    }

    /// The next task that is due at `now`.
    pub fn pop(&mut self, now: Time) -> Option<Task> {
        while let Some(&(_, task)) = self.timers.first().filter(|(time, _)| *time <= now) {
            self.timers.pop_first();
            self.times.remove(&task);
            self.ready.insert(task);
        }
        self.ready.pop_first()
    }

    /// One controller's next task, among those that are ready.
    pub fn pop_of(&mut self, controller: usize) -> Option<Task> {
        let task = *self.ready.range(Task(controller, 0)..=Task(controller, Key::MAX)).next()?;
        self.ready.take(&task)
    }
}

/// The first tick after `time` of a loop that has run every `period` seconds since the scenario began.
pub(crate) fn tick_after(time: Time, period: i64) -> Time {
    Time(time.0.div_euclid(period * 1000).saturating_add(1).saturating_mul(period * 1000))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tasks_come_out_by_controller_and_then_by_key() {
        let mut agenda = Agenda::default();
        for (controller, key) in [(9, 0), (2, 42), (2, 7)] {
            agenda.queue(controller).add(key);
        }
        let order: Vec<_> = std::iter::from_fn(|| agenda.pop(Time::ZERO)).collect();
        assert_eq!(order, [Task(2, 7), Task(2, 42), Task(9, 0)]);
    }
}
