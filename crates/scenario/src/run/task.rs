//! A command of the script that has started and not ended: one pipeline, or a compound command.

use schedlab_api::Time;
use schedlab_cluster::Cluster;
use schedlab_message::message;

use super::job::{Job, Printed, World};
use super::shell::{Shell, Variables};
use super::{Blocked, Fault};

#[derive(Clone)]
pub(super) struct Task {
    pub command: usize,
    pub background: bool,
    pub started: Time,
    /// When `timeout` ends it.
    pub deadline: Option<Time>,
    pub work: Work,
}

#[derive(Clone)]
pub(super) enum Work {
    Pipeline(Job),
    Compound(Box<Shell>),
}

impl Task {
    /// Gives it a turn. Returns its exit code when it has ended.
    pub fn poll(&mut self, world: &mut World, printed: &mut Printed) -> Option<i32> {
        match &mut self.work {
            Work::Pipeline(job) => job.poll(world, printed),
            Work::Compound(shell) => shell.poll(world, printed),
        }
    }

    fn job(&self) -> Option<&Job> {
        match &self.work {
            Work::Pipeline(job) => Some(job),
            Work::Compound(shell) => shell.job(),
        }
    }

    fn shell(&self) -> Option<&Shell> {
        if let Work::Compound(shell) = &self.work { Some(shell) } else { None }
    }

    pub fn sleep_end(&self) -> Option<Time> {
        self.shell()?.sleep_end()
    }

    /// The variables that it will leave behind. One in the background has its own, as in bash.
    pub fn variables(&self) -> Option<&Variables> {
        self.shell().filter(|_| !self.background).map(|shell| &shell.variables)
    }

    /// Whether it has more to do in this instant, once the cluster has settled.
    pub fn is_ready(&self) -> bool {
        self.job().map_or(self.sleep_end().is_none(), Job::is_ready)
    }

    /// When it needs a turn even if the cluster is idle.
    pub fn wake_at(&self) -> Option<Time> {
        [self.job().and_then(Job::wake_at), self.sleep_end(), self.deadline].into_iter().flatten().min()
    }

    /// Whether time alone will move it on.
    pub fn has_deadline(&self) -> bool {
        self.deadline.is_some() || self.job().is_none_or(|job| job.deadline().is_some())
    }

    /// When the wait or the sleep that it is in ends at the latest. `None` if nothing sets a time.
    pub fn end_of_wait(&self) -> Option<Time> {
        [self.job().and_then(Job::deadline), self.sleep_end(), self.deadline].into_iter().flatten().min()
    }

    pub fn is_overdue(&self, now: Time) -> bool {
        self.deadline.is_some_and(|deadline| deadline <= now) && !self.is_ready()
    }

    pub fn missed_goals(&self) -> usize {
        match &self.work {
            Work::Pipeline(job) => job.missed_goals(),
            Work::Compound(shell) => shell.missed_goals(),
        }
    }

    /// How it failed, now that it has ended with this exit code.
    pub fn fault(&self, exit_code: i32) -> Option<Fault> {
        match &self.work {
            Work::Pipeline(job) => job.fault(exit_code),
            Work::Compound(shell) => shell.fault(exit_code),
        }
    }

    pub fn describe(&self, cluster: &Cluster) -> Blocked {
        let sleeping = self.sleep_end().map(|end| message!("shell-sleeping", time = end.clock()));
        let waiting_for = sleeping.or_else(|| self.job()?.waiting_for(cluster)).unwrap_or_default();
        let Task { command, background, started, .. } = *self;
        Blocked { command, background, started, waiting_for }
    }
}
