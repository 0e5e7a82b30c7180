//! Plays commands on a copy of a cluster, an instant at a time, and follows what becomes of its workloads.

use std::rc::Rc;

use schedlab_api::Time;
use schedlab_cluster::{Budget, Cluster, OutOfBudget};
use schedlab_scenario::{Cursor, Run, Script, TIMED_OUT};

use crate::watch::{Census, Course, Watch};

/// A cluster that has got nowhere in this many seconds is stuck. No back-off of Kubernetes is longer.
const PATIENCE: i64 = 20 * 60;
/// Or in this much work, which only a fast loop of many pods takes.
const PATIENCE_IN_WORK: u64 = 3_000_000;
/// Once all is well, what is unrelated, such as CronJobs, is followed for only this many seconds and this much work.
const AFTERMATH: (i64, u64) = (60, 10_000);
/// The history is read after at most this much work, long before it forgets anything.
const SLICE: u64 = 50_000;

pub(crate) struct Player {
    /// Shared only once the playing is over, which spares a copy.
    run: Rc<Run>,
    script: Script,
    pub watch: Watch,
    /// The instant that is being played.
    target: Time,
    /// The latest progress, and the work that had been done by then.
    progress: (Time, u64),
}

impl Player {
    pub fn new(run: &Run, census: Rc<Census>) -> Player {
        let run = Rc::new(run.branch());
        let now = run.cluster().now();
        let watch = Watch::new(run.cluster(), census);
        Player { script: Script::default(), watch, target: now, progress: (now, run.work()), run }
    }

    pub fn cluster(&self) -> &Cluster {
        self.run.cluster()
    }

    pub fn parts(&mut self) -> (&Cluster, &mut Watch) {
        (self.run.cluster(), &mut self.watch)
    }

    pub fn run(&self) -> &Rc<Run> {
        &self.run
    }

    /// Adds commands, which start in this instant. The wait for progress starts afresh.
    pub fn start(&mut self, commands: &str) {
        // The text is made of quoted words, so it parses.
        self.script.append(Script::parse(commands).unwrap_or_default());
        self.watch.forget_loops();
        self.progress = (self.target, self.run.work());
    }

    /// Plays the current instant to its end. Calling it again then costs nothing.
    pub fn play(&mut self, budget: &mut Budget) -> Result<(), OutOfBudget> {
        loop {
            let granted = budget.remaining().min(SLICE);
            let mut slice = Budget::new(granted);
            let outcome = Rc::make_mut(&mut self.run).run_to(&self.script, Cursor::end_of(self.target), &mut slice);
            budget.spend(granted - slice.remaining());
            self.watch.read(self.run.cluster());
            if outcome.is_ok() {
                break;
            } else if budget.remaining() == 0 {
                return Err(OutOfBudget);
            }
        }
        if self.watch.last_progress() > self.progress.0 {
            self.progress = (self.watch.last_progress(), self.run.work());
        }
        Ok(())
    }

    /// Whether a command has yet to finish.
    pub fn is_waiting(&self) -> bool {
        self.run.free_since().is_none() || self.run.next_command() < self.script.commands().len()
    }

    /// Whether the latest command ended with an error.
    pub fn has_failed(&self) -> bool {
        self.run.transcript().entries().next_back().is_some_and(|entry| entry.exit_code != Some(0))
    }

    /// When the command started, or a workload last got anywhere.
    pub fn last_progress(&self) -> Time {
        self.progress.0
    }

    /// The next instant to play, or `None` if the cluster is at rest or stuck. `countdown` gives the end of a timer
    /// that is worth waiting for, and is asked only when patience has run out.
    pub fn next_instant(&self, countdown: &dyn Fn(&Cluster) -> Option<Time>) -> Option<Time> {
        let due = self.run.next_due(&self.script);
        let limit = self.progress.0.plus_seconds(PATIENCE.saturating_add(self.watch.census().slowest_seconds));
        if self.run.work() - self.progress.1 > PATIENCE_IN_WORK {
            None
        } else if due.is_some_and(|due| due <= limit || countdown(self.cluster()).is_some_and(|end| due <= end)) {
            due
        } else {
            Some(limit).filter(|limit| self.is_waiting() && self.target < *limit)
        }
    }

    /// Whether only routine has happened for a while, no workload is short, and no new pod waits.
    pub fn is_calm(&self) -> bool {
        let (since, work) = self.progress;
        self.target >= since.plus_seconds(AFTERMATH.0)
            && self.run.work() - work > AFTERMATH.1
            && !self.is_waiting()
            && self.watch.waiting.values().all(|(key, _)| key.is_batch())
            && !self.watch.courses.values().any(Course::is_short)
    }

    pub fn move_to(&mut self, instant: Time) {
        self.target = instant;
    }

    /// Ends the waiting command, as `timeout` would.
    pub fn give_up(&mut self) {
        Rc::make_mut(&mut self.run).interrupt(&self.script, TIMED_OUT, &mut ());
    }
}
