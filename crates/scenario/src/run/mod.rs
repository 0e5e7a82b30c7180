//! The interpreter: plays a script on a cluster, up to any moment, in slices of any size.

mod activity;
mod calls;
mod drive;
mod fault;
mod job;
mod limit;
mod shell;
mod task;
mod transcript;
mod xargs;

use schedlab_api::{Release, Time};
use schedlab_cluster::{Budget, Cluster, OutOfBudget};
use schedlab_kubectl::Files;
use schedlab_message::{Message, message};

use crate::disk::Disk;
use crate::script::{Command, Script};
pub use calls::Call;
pub use drive::TIMED_OUT;
pub use fault::Fault;
pub(crate) use job::{Printed, Process, World};
pub use limit::{Halt, HaltCause, WorkLimit};
use shell::Variables;
use task::Task;
pub use transcript::{Entry, Finding, Stream, Transcript};

/// A moment in a run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cursor {
    pub at: Time,
    /// How many commands other than `sleep` have started in that millisecond.
    pub step: u32,
}

impl Cursor {
    /// The moment when everything at `at` has happened.
    pub fn end_of(at: Time) -> Cursor {
        Cursor { at, step: u32::MAX }
    }
}

/// Why a run to the end stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// The last command has finished. Background commands may still be waiting.
    Finished,
    /// The foreground command waits for something that will never happen.
    Stuck,
}

/// A command that is waiting.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Blocked {
    /// Its index in the script.
    pub command: usize,
    pub background: bool,
    pub started: Time,
    /// A sentence that says what for.
    pub waiting_for: Message,
}

/// Something that a command did. `command` is its index in the script.
pub enum Event<'a> {
    Started { command: usize, source: &'a Command, at: Time },
    Printed { command: usize, stream: Stream, text: &'a str },
    Finished { command: usize, exit_code: i32, at: Time },
}

/// Follows a run as it goes. Unlike the transcript, it gets all the output however long that is.
pub trait Listener {
    /// Called for each event, in order.
    fn hear(&mut self, event: Event<'_>);

    /// Called just before the end of a command that has failed.
    fn hear_fault(&mut self, _command: usize, _fault: Fault) {}

    /// Whether [`Run::finish`] should give up.
    fn wants_to_stop(&self) -> bool {
        false
    }
}

/// The listener for callers that need only the transcript.
impl Listener for () {
    fn hear(&mut self, _: Event<'_>) {}
}

/// What keeps the next command from starting.
#[derive(Clone, Copy, PartialEq)]
enum Foreground {
    /// Nothing has since this time, unless the next command is a `sleep`, which counts from then.
    Free { since: Time },
    /// The last job.
    Job,
    /// A `wait`.
    AllJobs { since: Time },
}

/// A script being played. A clone is a cheap checkpoint.
///
/// A checkpoint is valid for any script that has the same commands before [`Run::next_command`], provided that the
/// next one could not have been passed by now. A `sleep` is consumed only when it is over, so the one in progress can
/// be split, and one can be added to a script whose end the run has passed.
#[derive(Clone)]
pub struct Run {
    cluster: Cluster,
    disk: Disk,
    transcript: Transcript,
    calls: Option<Vec<Call>>,
    /// The commands that are waiting, oldest first.
    jobs: Vec<Task>,
    variables: Variables,
    /// `$?`
    status: i32,
    next_command: usize,
    /// Its cluster comes from another run.
    is_branch: bool,
    foreground: Foreground,
    /// Whether the listener has heard that the `sleep` in progress started.
    sleep_is_announced: bool,
    /// The cursor just after the latest command started.
    last_start: Cursor,
    /// When the cluster last did something.
    last_activity: Time,
    polling: Option<drive::Polling>,
    missed_goals: usize,
    first_missed_goal: Option<usize>,
    /// Work done outside the cluster, in the cluster's units.
    shell_work: u64,
    /// The part of all the work that was done in the instants when commands started.
    command_work: u64,
    /// The part of the rest that was done outside the cluster.
    waiting_work: u64,
    work_limit: WorkLimit,
}

impl Run {
    /// A run at time zero on an empty cluster.
    pub fn new(seed: u64, files: Files) -> Run {
        Run::starting_from(Cluster::new(seed), Disk::new(files))
    }

    /// The same, on another release than the default, unless the script names its own.
    pub fn of_release(seed: u64, release: Release, files: Files) -> Run {
        Run::starting_from(Cluster::of_release(seed, release), Disk::new(files))
    }

    /// A run at the start of another script, on a copy of this cluster, these files and these variables.
    pub fn branch(&self) -> Run {
        Run {
            is_branch: true,
            work_limit: self.work_limit,
            variables: self.variables_now().clone(),
            ..Run::starting_from(self.cluster.clone(), self.disk.clone())
        }
    }

    fn starting_from(cluster: Cluster, disk: Disk) -> Run {
        let now = cluster.now();
        Run {
            cluster,
            disk,
            transcript: Transcript::default(),
            calls: None,
            jobs: Vec::new(),
            variables: Variables::default(),
            status: 0,
            next_command: 0,
            is_branch: false,
            foreground: Foreground::Free { since: now },
            sleep_is_announced: false,
            last_start: Cursor::default(),
            last_activity: now,
            polling: None,
            missed_goals: 0,
            first_missed_goal: None,
            shell_work: 0,
            command_work: 0,
            waiting_work: 0,
            work_limit: WorkLimit::default(),
        }
    }

    /// Plays forward to `target`, which may lie past the script's end. A target in the past moves nothing.
    ///
    /// When the budget runs out, call it again with a new one: the outcome never depends on the slicing.
    pub fn run_to(&mut self, script: &Script, target: Cursor, budget: &mut Budget) -> Result<(), OutOfBudget> {
        self.drive(script, Some(target), budget, &mut ()).map(|_| ())
    }

    /// Plays until the last command has finished or one is stuck. Resumable, like [`Run::run_to`].
    pub fn run_to_end(&mut self, script: &Script, budget: &mut Budget) -> Result<Ending, OutOfBudget> {
        self.drive(script, None, budget, &mut ())
    }

    /// Where the run is.
    pub fn cursor(&self) -> Cursor {
        self.last_start.max(Cursor { at: self.cluster.now(), step: 0 })
    }

    /// The index of the first command that has not started, or of the `sleep` in progress.
    pub fn next_command(&self) -> usize {
        self.next_command
    }

    /// When the last foreground command finished, or `None` while one is waiting. A command that is inserted at
    /// [`Run::next_command`] needs a `sleep` from this time until now before it.
    pub fn free_since(&self) -> Option<Time> {
        match self.foreground {
            Foreground::Free { since } => Some(since),
            Foreground::Job | Foreground::AllJobs { .. } => None,
        }
    }

    /// When the foreground command goes on or is ended, if it is at a `sleep` inside a compound command.
    pub fn sleeping_until(&self) -> Option<Time> {
        let task = self.jobs.last().filter(|task| !task.background)?;
        task.sleep_end().and(task.wake_at())
    }

    fn variables_now(&self) -> &Variables {
        self.jobs.last().and_then(Task::variables).unwrap_or(&self.variables)
    }

    /// A line that sets the variables which the blocked command has set so far. An `&` after it would lose them.
    pub fn assignments_so_far(&self) -> String {
        self.variables_now().changes_since(&self.variables)
    }

    /// The same for those that it has yet to set, given its entry in a run that has seen it end.
    pub fn assignments_to_come(&self, ended: &Entry) -> String {
        ended.variables.as_ref().map(|last| last.changes_since(self.variables_now())).unwrap_or_default()
    }

    /// The cluster as it is now.
    pub fn cluster(&self) -> &Cluster {
        &self.cluster
    }

    /// The scenario's files as they are now.
    pub fn files(&self) -> &Files {
        self.disk.files()
    }

    /// What the most recent commands printed.
    pub fn transcript(&self) -> &Transcript {
        &self.transcript
    }

    /// How many `lab expect` commands have ended without their expectation being met.
    pub fn missed_goals(&self) -> usize {
        self.missed_goals
    }

    /// The index of the first command that missed its goal.
    pub fn first_missed_goal(&self) -> Option<usize> {
        self.first_missed_goal
    }

    /// The work done so far by the cluster and the commands, in the units of a [`Budget`].
    pub fn work(&self) -> u64 {
        self.cluster.work().saturating_add(self.shell_work)
    }

    /// The commands that are waiting. One in the foreground comes last.
    pub fn blocked(&self) -> Vec<Blocked> {
        let mut blocked: Vec<Blocked> = self.jobs.iter().map(|job| job.describe(&self.cluster)).collect();
        if let Foreground::AllJobs { since } = self.foreground {
            let waiting_for = message!("waiting-background");
            blocked.push(Blocked { command: self.next_command - 1, background: false, started: since, waiting_for });
        }
        blocked
    }
}
