//! Commands that wait, as state machines that can be cloned into a checkpoint.

use schedlab_api::time::Time;
use schedlab_cluster::Cluster;
use schedlab_message::Message;

use crate::failure::Failure;
use crate::session::Session;
use crate::{Io, Progress};

/// What a verb returns: the rest of its work, if it must wait.
pub type Outcome = Result<Option<Box<dyn Task>>, Failure>;

/// Whether a task has more to do.
#[derive(PartialEq)]
pub enum Step {
    Waiting,
    Done,
}

/// The part of a command that needs time to pass.
pub trait Task: CloneTask {
    /// Does what can be done now. It must be harmless to call this when nothing has changed.
    fn poll(&mut self, session: &mut Session) -> Result<Step, Failure>;
    /// When to poll even if the cluster is idle.
    fn wake_at(&self) -> Option<Time> {
        self.deadline()
    }
    /// When the command's own `--timeout` ends.
    fn deadline(&self) -> Option<Time>;
    fn waiting_for(&self, cluster: &Cluster) -> Message;
}

/// Lets a boxed task be cloned.
pub trait CloneTask {
    fn clone_task(&self) -> Box<dyn Task>;
}

impl<T: Task + Clone + 'static> CloneTask for T {
    fn clone_task(&self) -> Box<dyn Task> {
        Box::new(self.clone())
    }
}

/// Takes a task's next step, and keeps the task if it has more to do.
pub fn proceed(mut task: Box<dyn Task>, session: &mut Session) -> Outcome {
    Ok((task.poll(session)? == Step::Waiting).then_some(task))
}

/// A command that is waiting for something to happen in the cluster.
pub struct Waiter {
    task: Box<dyn Task>,
    /// Whether an earlier part of the command failed, which decides the exit code.
    failed: bool,
}

impl Clone for Waiter {
    fn clone(&self) -> Self {
        Waiter { task: self.task.clone_task(), failed: self.failed }
    }
}

impl Waiter {
    /// Goes on with the command. Call it after every settled instant; it does nothing when nothing has changed.
    pub fn poll(self, cluster: &mut Cluster, io: &mut Io) -> Progress {
        let mut session = Session::new(cluster, io);
        let outcome = proceed(self.task, &mut session);
        conclude(outcome, session, self.failed)
    }

    /// The command's own next retry or timeout, at which it must be polled even if the cluster is idle.
    pub fn wake_at(&self) -> Option<Time> {
        self.task.wake_at()
    }

    /// When the command's own `--timeout` ends. Without one, it may wait for ever.
    pub fn deadline(&self) -> Option<Time> {
        self.task.deadline()
    }

    /// A sentence that says what holds the command up.
    pub fn waiting_for(&self, cluster: &Cluster) -> Message {
        self.task.waiting_for(cluster)
    }
}

/// Prints a session's failures, and turns its outcome into an exit code or a waiter.
pub(crate) fn conclude(outcome: Outcome, mut session: Session, failed_before: bool) -> Progress {
    let task = session.attempt(outcome).flatten();
    let failed = session.finish() || failed_before;
    match task {
        Some(task) => Progress::Waiting(Waiter { task, failed }),
        None => Progress::Done(failed.into()),
    }
}
