//! What is due now, and what is due later.

use std::collections::{BTreeMap, BTreeSet};

use schedlab_api::Time;

/// Identifies an object for as long as it exists. Never reused.
pub(crate) type Uid = u64;

/// A kind of work. Within one instant, work is done in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Work {
    MonitorNodes,
    TaintFailedNodes,
    Kubelet,
    StaticPods,
    EvictForTaint,
    CollectPods,
    Finalize,
    CronJob,
    Deployment,
    ReplicaSet,
    DaemonSet,
    StatefulSet,
    Job,
    DisruptionBudget,
    RetryParkedPods,
    Schedule,
}

/// Work on one object, or on the whole cluster.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Task(pub Work, pub Uid);

impl Work {
    pub fn on(self, uid: Uid) -> Task {
        Task(self, uid)
    }

    pub fn everywhere(self) -> Task {
        self.on(0)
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
    pub fn soon(&mut self, task: Task) {
        self.ready.insert(task);
    }

    /// Sets, moves or clears the task's timer.
    pub fn set(&mut self, task: Task, time: Option<Time>) {
        let previous = match time {
            Some(time) => self.times.insert(task, time),
            None => self.times.remove(&task),
        };
        if previous != time {
            previous.map(|previous| self.timers.remove(&(previous, task)));
            time.map(|time| self.timers.insert((time, task)));
        }
    }

    /// Sets the task's timer, unless it already runs out sooner.
    pub fn no_later_than(&mut self, task: Task, time: Time) {
        if self.times.get(&task).is_none_or(|current| time < *current) {
            self.set(task, Some(time));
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
}

/// The first tick after `time` of a loop that has run every `period` seconds since the scenario began.
pub(crate) fn tick_after(time: Time, period: i64) -> Time {
    Time(time.0.div_euclid(period * 1000).saturating_add(1).saturating_mul(period * 1000))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tasks_keep_their_kind_and_object_and_come_out_by_kind_first() {
        let mut agenda = Agenda::default();
        for task in [Work::Schedule.everywhere(), Work::Kubelet.on(42), Work::Kubelet.on(7)] {
            agenda.soon(task);
        }
        let order: Vec<_> = std::iter::from_fn(|| agenda.pop(Time::ZERO)).collect();
        assert_eq!(order, [Task(Work::Kubelet, 7), Task(Work::Kubelet, 42), Task(Work::Schedule, 0)]);
    }
}
