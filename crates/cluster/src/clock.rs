//! The event clock: time jumps from one due task to the next, under a budget of work.

use schedlab_api::Time;

use crate::Cluster;
use crate::agenda::{Task, Work};

/// How much work an advance may do. A unit is about a microsecond natively, and the same on every machine.
#[derive(Clone, Debug)]
pub struct Budget(u64);

impl Budget {
    /// A budget of so many units.
    pub fn new(units: u64) -> Self {
        Self(units)
    }

    /// The units that are left.
    pub fn remaining(&self) -> u64 {
        self.0
    }

    /// Takes units off, down to zero.
    pub fn spend(&mut self, units: u64) {
        self.0 = self.0.saturating_sub(units);
    }
}

/// The budget ran out first. Advancing again carries on from where it stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OutOfBudget;

impl Cluster {
    /// The simulated time.
    pub fn now(&self) -> Time {
        self.now
    }

    /// When something is next due: now if the cluster has not settled, and `None` if it is idle for ever.
    pub fn next_due(&self) -> Option<Time> {
        if self.agenda.has_ready() { Some(self.now) } else { self.agenda.next_timer().map(|time| time.max(self.now)) }
    }

    /// The units of work done so far.
    pub fn work(&self) -> u64 {
        self.work
    }

    /// The units spent on answering reads. They are apart from [`Self::work`], since looking changes nothing.
    pub fn read_work(&self) -> u64 {
        self.read_work.get()
    }

    /// Adds to [`Self::read_work`].
    pub fn charge_read(&self, units: usize) {
        self.read_work.set(self.read_work.get() + units as u64);
    }

    /// Does everything that is due up to and including `until`. The outcome does not depend on the budget.
    pub fn advance(&mut self, until: Time, budget: &mut Budget) -> Result<(), OutOfBudget> {
        let until = until.max(self.now);
        while let Some(due) = self.next_due().filter(|due| *due <= until) {
            if budget.remaining() == 0 {
                return Err(OutOfBudget);
            }
            self.now = due;
            let before = self.work;
            if let Some(task) = self.agenda.pop(due) {
                self.perform(task);
            }
            budget.spend(self.work - before);
        }
        self.now = until;
        Ok(())
    }

    fn perform(&mut self, Task(work, uid): Task) {
        self.work += 1;
        match work {
            Work::MonitorNodes => self.monitor_nodes(),
            Work::TaintFailedNodes => self.taint_failed_nodes(),
            Work::Kubelet => self.sync_kubelet(uid),
            Work::StaticPods => self.sync_static_pods(),
            Work::EvictForTaint => self.evict_for_taint(uid),
            Work::CollectPods => self.collect_pods(),
            Work::Finalize => self.finalize(uid),
            Work::RetryParkedPods => self.retry_parked_pods(),
            Work::Schedule => self.schedule_next(),
            _ => self.sync_workload(work, uid),
        }
    }
}
