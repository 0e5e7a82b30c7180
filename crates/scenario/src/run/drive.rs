//! The main loop: settle the instant, start the next command, or let time pass.

use std::time::Duration;

use schedlab_api::Time;
use schedlab_cluster::{Budget, OutOfBudget};

use super::job::{Job, Printed, World};
use super::shell::Shell;
use super::task::{Task, Work};
use super::{Cursor, Ending, Event, Fault, Foreground, Listener, Run, Stream};
use crate::script::{Command, CommandKind, Script};

/// Work units, about a microsecond each, for what the cluster's own count leaves out.
const WORK_PER_COMMAND: u64 = 1;
const WORK_PER_POLL: u64 = 20;
const BYTES_PER_WORK_UNIT: usize = 100;

/// Waiting commands that keep reacting to one another get this many turns in one instant.
const MAX_ROUNDS: u8 = 8;

/// Longer than any command waits between retries: one that has got nowhere in this long never will.
const QUIET_PERIOD: Duration = Duration::from_secs(15);

/// The exit code of a command that `timeout` ended.
pub const TIMED_OUT: i32 = 124;

/// How far the waiting commands have got with this instant.
#[derive(Clone, Copy, Default)]
pub(super) struct Polling {
    next_job: usize,
    round: u8,
    /// Whether a command changed the cluster in this round, which the ones before it have not seen.
    changed: bool,
}

impl Run {
    /// The next time at which anything happens: a timer in the cluster, a retry or timeout, the end of a `sleep`,
    /// or now if a command is ready to start.
    pub fn next_due(&self, script: &Script) -> Option<Time> {
        let is_ready = self.free_since().is_some() && self.next_command < script.commands().len();
        earliest(self.next_instant(), self.sleep_end(script).or(is_ready.then(|| self.cluster.now())))
    }

    /// Ends the foreground command with this exit code, as Ctrl-C does. A `sleep` or a `wait` counts as one.
    pub fn interrupt(&mut self, script: &Script, exit_code: i32, listener: &mut dyn Listener) {
        match (self.foreground, script.commands().get(self.next_command)) {
            (Foreground::Job, _) => self.end_job(self.jobs.len() - 1, exit_code, listener),
            (Foreground::AllJobs { .. }, _) => self.end_foreground(exit_code, listener),
            (Foreground::Free { since }, Some(sleep)) if self.sleep_is_announced => {
                self.end_sleep(sleep, since, exit_code, listener);
            }
            (Foreground::Free { .. }, _) => {}
        }
    }

    /// Ends every command that is still waiting, with this exit code and a line on its standard error.
    pub fn abandon(&mut self, script: &Script, exit_code: i32, note: &str, listener: &mut dyn Listener) {
        for command in self.jobs.iter().map(|job| job.command).collect::<Vec<_>>() {
            self.emit(Event::Printed { command, stream: Stream::Stderr, text: note }, listener);
        }
        self.interrupt(script, exit_code, listener);
        while let Some(last) = self.jobs.len().checked_sub(1) {
            self.end_job(last, exit_code, listener);
        }
    }

    pub(super) fn drive(
        &mut self,
        script: &Script,
        target: Option<Cursor>,
        budget: &mut Budget,
        listener: &mut dyn Listener,
    ) -> Result<Ending, OutOfBudget> {
        loop {
            let work_before = self.work();
            let settled = self.settle(budget, listener);
            self.count_command_work(work_before);
            settled?;
            let now = self.cluster.now();
            if target.is_some_and(|target| target.at < now) {
                return Ok(Ending::Finished);
            }
            let sleep_end = self.sleep_end(script);
            match (self.foreground, script.commands().get(self.next_command)) {
                (Foreground::AllJobs { .. }, _) if self.jobs.is_empty() => {
                    self.end_foreground(0, listener);
                    continue;
                }
                (Foreground::Free { since }, Some(sleep)) if sleep_end.is_some() => {
                    if !std::mem::replace(&mut self.sleep_is_announced, true) {
                        listener.hear(Event::Started { command: self.next_command, source: sleep, at: since });
                    }
                    if sleep_end <= Some(now) {
                        self.end_sleep(sleep, since, 0, listener);
                        self.spend(WORK_PER_COMMAND, budget);
                        continue;
                    }
                }
                (Foreground::Free { .. }, Some(command)) if target.is_none_or(|target| self.cursor() < target) => {
                    let work_before = self.work();
                    self.start(command, budget, listener);
                    self.count_command_work(work_before);
                    continue;
                }
                (Foreground::Free { .. }, None) if target.is_none() => return Ok(Ending::Finished),
                _ => {}
            }
            match earliest(sleep_end, target.map(|target| target.at)) {
                Some(stop) if stop <= now => return Ok(Ending::Finished),
                Some(stop) => self.pass_time(stop, budget)?,
                None => match self.next_instant().filter(|&instant| instant > now && !self.is_hopeless()) {
                    Some(instant) => self.pass_time(instant, budget)?,
                    None => return Ok(Ending::Stuck),
                },
            }
        }
    }

    fn count_command_work(&mut self, work_before: u64) {
        if self.cursor().step > 0 {
            self.command_work += self.work() - work_before;
        }
    }

    /// Lets the cluster and the waiting commands finish with the current instant.
    fn settle(&mut self, budget: &mut Budget, listener: &mut dyn Listener) -> Result<(), OutOfBudget> {
        loop {
            self.cluster.advance(self.cluster.now(), budget)?;
            if budget.remaining() == 0 {
                return Err(OutOfBudget);
            }
            let Some(polling) = self.polling else { return Ok(()) };
            self.polling = if polling.next_job < self.jobs.len() {
                let version = self.cluster.version();
                let still_waits = self.poll(polling.next_job, budget, listener);
                let changed = polling.changed || self.cluster.version() != version;
                Some(Polling { next_job: polling.next_job + usize::from(still_waits), changed, ..polling })
            } else if self.jobs.iter().any(Task::is_ready) {
                Some(Polling::default())
            } else if polling.changed && polling.round < MAX_ROUNDS {
                Some(Polling { round: polling.round + 1, ..Polling::default() })
            } else {
                self.cluster.inspect().restart_journal(!self.jobs.is_empty());
                None
            };
        }
    }

    /// Moves on to `stop`, or to the first instant before it that a waiting command must see.
    fn pass_time(&mut self, stop: Time, budget: &mut Budget) -> Result<(), OutOfBudget> {
        let next = || earliest(self.next_instant(), self.cluster.next_status_change());
        let reads_before = self.cluster.read_work();
        let instant = if self.jobs.is_empty() { None } else { next().filter(|&instant| instant <= stop) };
        // Time must pass whatever is left of the budget, or a small one would never get past this point.
        let reads = self.cluster.read_work() - reads_before;
        (self.shell_work, self.waiting_work) = (self.shell_work + reads, self.waiting_work + reads);
        if let Some(instant) = instant {
            self.polling = Some(Polling::default());
            if self.cluster.next_due() == Some(instant) {
                self.last_activity = instant;
            }
        }
        self.cluster.advance(instant.unwrap_or(stop), budget)
    }

    fn next_instant(&self) -> Option<Time> {
        let soonest = self.cluster.now().plus(Duration::from_millis(1));
        let wake_up = self.jobs.iter().filter_map(Task::wake_at).min().map(|time| time.max(soonest));
        earliest(self.cluster.next_due(), wake_up)
    }

    fn sleep_end(&self, script: &Script) -> Option<Time> {
        match script.commands().get(self.next_command)?.kind {
            CommandKind::Sleep(duration) => Some(self.free_since()?.plus(duration)),
            _ => None,
        }
    }

    /// Whether only retries are left, in a cluster that will never change.
    fn is_hopeless(&self) -> bool {
        self.cluster.next_due().is_none()
            && !self.jobs.iter().any(Task::has_deadline)
            && self.cluster.now().since(self.last_activity) >= QUIET_PERIOD
    }

    fn start(&mut self, source: &Command, budget: &mut Budget, listener: &mut dyn Listener) {
        let (command, cursor) = (self.next_command, self.cursor());
        self.next_command += 1;
        self.sleep_is_announced = false;
        self.last_start = Cursor { step: cursor.step.saturating_add(1), ..cursor };
        self.last_activity = cursor.at;
        self.emit(Event::Started { command, source, at: cursor.at }, listener);
        match &source.kind {
            CommandKind::Sleep(_) => self.end_foreground(0, listener),
            CommandKind::Wait => self.foreground = Foreground::AllJobs { since: cursor.at },
            CommandKind::WriteFile { name, text } => {
                let written = self.disk.write(name, text.clone());
                if let Err(message) = &written {
                    let text = &format!("cat: {message}\n");
                    self.emit(Event::Printed { command, stream: Stream::Stderr, text }, listener);
                    listener.hear_fault(command, Fault::Exited);
                }
                let text = &self.disk.take_warning();
                if !text.is_empty() {
                    self.emit(Event::Printed { command, stream: Stream::Stderr, text }, listener);
                }
                self.end_foreground(written.is_err().into(), listener);
            }
            CommandKind::Pipeline(pipeline) => {
                self.start_task(source, Work::Pipeline(Job::new(pipeline.clone(), None)), budget, listener);
            }
            CommandKind::Compound(compound) => {
                let shell = Shell::new(compound.code.clone(), self.variables.clone(), self.status);
                self.start_task(source, Work::Compound(Box::new(shell)), budget, listener);
            }
        }
        self.spend(WORK_PER_COMMAND, budget);
    }

    fn start_task(&mut self, source: &Command, work: Work, budget: &mut Budget, listener: &mut dyn Listener) {
        let (started, background) = (self.cluster.now(), source.background);
        self.foreground = if background { Foreground::Free { since: started } } else { Foreground::Job };
        self.status = 0;
        let deadline = source.timeout.map(|limit| started.plus(limit));
        self.jobs.push(Task { command: self.next_command - 1, background, started, deadline, work });
        self.poll(self.jobs.len() - 1, budget, listener);
        self.polling = Some(Polling::default());
    }

    /// Gives one job its turn, and says whether it still waits.
    fn poll(&mut self, index: usize, budget: &mut Budget, listener: &mut dyn Listener) -> bool {
        let Some(job) = self.jobs.get_mut(index) else { return false };
        let (mut printed, reads_before) = (Printed::default(), self.cluster.read_work());
        let exit_code = job.poll(
            &mut World {
                cluster: &mut self.cluster,
                disk: &mut self.disk,
                calls: self.calls.as_mut(),
                is_first_command: self.next_command <= 1 && !self.is_branch,
            },
            &mut printed,
        );
        let exit_code = exit_code.or(job.is_overdue(self.cluster.now()).then_some(TIMED_OUT));
        let command = job.command;
        if job.is_ready() {
            self.last_activity = self.cluster.now();
        }
        for (stream, text) in printed.in_order() {
            self.emit(Event::Printed { command, stream, text }, listener);
        }
        self.transcript.record_finding(command, printed.finding);
        let handled = printed.bytes_handled / BYTES_PER_WORK_UNIT;
        // `lab use` begins a new cluster, whose count starts again.
        let reads = self.cluster.read_work().saturating_sub(reads_before);
        self.spend(WORK_PER_POLL + handled as u64 + reads, budget);
        if let Some(exit_code) = exit_code {
            self.end_job(index, exit_code, listener);
        }
        exit_code.is_none()
    }

    fn end_job(&mut self, index: usize, exit_code: i32, listener: &mut dyn Listener) {
        let job = self.jobs.remove(index);
        self.missed_goals += job.missed_goals();
        self.first_missed_goal = self.first_missed_goal.or((self.missed_goals > 0).then_some(job.command));
        if let Some(fault) = job.fault(exit_code) {
            listener.hear_fault(job.command, fault);
        }
        if let Some(variables) = job.variables() {
            self.variables = variables.clone();
            if job.started < self.cluster.now() {
                self.transcript.record_variables(job.command, variables);
            }
        }
        if job.background {
            self.emit(Event::Finished { command: job.command, exit_code, at: self.cluster.now() }, listener);
        } else {
            self.end_foreground(exit_code, listener);
        }
    }

    fn end_sleep(&mut self, source: &Command, since: Time, exit_code: i32, listener: &mut dyn Listener) {
        self.transcript.record(&Event::Started { command: self.next_command, source, at: since });
        self.next_command += 1;
        self.sleep_is_announced = false;
        self.end_foreground(exit_code, listener);
    }

    fn end_foreground(&mut self, exit_code: i32, listener: &mut dyn Listener) {
        let at = self.cluster.now();
        (self.foreground, self.status) = (Foreground::Free { since: at }, exit_code);
        self.emit(Event::Finished { command: self.next_command - 1, exit_code, at }, listener);
    }

    fn emit(&mut self, event: Event<'_>, listener: &mut dyn Listener) {
        self.transcript.record(&event);
        listener.hear(event);
    }

    fn spend(&mut self, units: u64, budget: &mut Budget) {
        self.shell_work += units;
        self.waiting_work += if self.cursor().step == 0 { units } else { 0 };
        budget.spend(units);
    }
}

fn earliest(one: Option<Time>, other: Option<Time>) -> Option<Time> {
    one.into_iter().chain(other).min()
}
