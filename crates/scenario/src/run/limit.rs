//! A whole run, with an answer for scripts that would never end.

use std::fmt;

use schedlab_cluster::Budget;
use schedlab_message::sentences;

use super::{Cursor, Ending, Listener, Run};
use crate::script::{CommandKind, Script};

/// The work between two looks at the limit and the listener.
const SLICE: u64 = 50_000;

/// An amount of work that grows with the size of the cluster and of the script, and never with the time that passes,
/// since a loop turns any amount of time into work.
struct Allowance {
    base: u64,
    per_object: u64,
    per_command: u64,
    per_byte: u64,
}

/// For what commands do at once, and for what happens as time passes. They are apart so that a long script does not
/// pay for a loop.
const FOR_COMMANDS: Allowance = Allowance { base: 3_000_000, per_object: 400, per_command: 2_000, per_byte: 1 };
const FOR_TIME: Allowance = Allowance { base: 3_000_000, per_object: 150, per_command: 10, per_byte: 0 };

/// How much of the script has been played, and the most pods and nodes that there have been.
struct Size {
    objects: u64,
    commands: u64,
    /// Of the commands, and of the files that the run began with.
    bytes: u64,
}

impl Allowance {
    fn covers(&self, work: u64, size: &Size) -> bool {
        let for_script = self.per_command * size.commands + self.per_byte * size.bytes;
        work <= self.base + self.per_object * size.objects + for_script
    }
}

/// Why [`Run::finish`] gave up. It displays as what happened and what to do next.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Halt {
    /// The line of the command in progress.
    pub line: usize,
    pub cause: HaltCause,
    pub message: String,
}

/// The kinds of [`Halt`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HaltCause {
    Stuck,
    WorkLimit,
    Interrupted,
}

impl fmt::Display for Halt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}: {}", self.line, self.message)
    }
}

impl std::error::Error for Halt {}

impl Run {
    /// Plays the rest of the script, unless a command would wait for ever, the work limit is reached, or the listener
    /// wants to stop.
    pub fn finish(&mut self, script: &Script, listener: &mut dyn Listener) -> Result<(), Halt> {
        self.drive_within_limit(script, None, listener)
    }

    /// Plays up to `target`, unless the work limit is reached.
    pub fn reach(&mut self, script: &Script, target: Cursor) -> Result<(), Halt> {
        self.drive_within_limit(script, Some(target), &mut ())
    }

    fn drive_within_limit(
        &mut self,
        script: &Script,
        target: Option<Cursor>,
        listener: &mut dyn Listener,
    ) -> Result<(), Halt> {
        let (earlier_work, earlier_command_work) = (self.work(), self.command_work);
        let mut counted_commands = self.next_command;
        let mut size = Size { objects: 0, commands: 0, bytes: self.disk.total_bytes() as u64 };
        loop {
            match self.drive(script, target, &mut Budget::new(SLICE), listener) {
                Ok(Ending::Finished) => return Ok(()),
                Ok(Ending::Stuck) => return Err(self.halt(script, HaltCause::Stuck, self.describe_stuck())),
                Err(_) if listener.wants_to_stop() => {
                    return Err(self.halt(script, HaltCause::Interrupted, "interrupted".to_owned()));
                }
                Err(_) => {}
            }
            for command in script.commands().get(counted_commands..self.next_command).unwrap_or_default() {
                if !matches!(command.kind, CommandKind::Sleep(_)) {
                    size.commands += 1;
                    size.bytes += command.range.len() as u64;
                }
            }
            counted_commands = self.next_command;
            size.objects = size.objects.max(self.object_count() as u64);
            let command_work = self.command_work - earlier_command_work;
            if !FOR_COMMANDS.covers(command_work, &size) {
                return Err(self.work_limit(script, "Run fewer commands, or commands that handle less text"));
            }
            if !FOR_TIME.covers(self.work() - earlier_work - command_work, &size) {
                return Err(self.work_limit(script, self.advice_on_loop()));
            }
        }
    }

    fn halt(&self, script: &Script, cause: HaltCause, message: String) -> Halt {
        let in_progress = if self.sleep_is_announced { self.next_command } else { self.next_command.saturating_sub(1) };
        Halt { line: script.commands().get(in_progress).map_or(1, |command| command.line), cause, message }
    }

    fn describe_stuck(&self) -> String {
        let parts: Vec<_> = self.blocked().into_iter().map(|blocked| blocked.waiting_for).collect();
        let waiting = sentences(&parts);
        format!(
            "this command would wait for ever, since nothing more will happen in the cluster. {waiting} \
             Put `timeout SECONDS` before a command that may not finish, or `&` after it to go on meanwhile"
        )
    }

    fn work_limit(&self, script: &Script, advice: &str) -> Halt {
        let now = self.cluster.now().clock();
        self.halt(
            script,
            HaltCause::WorkLimit,
            format!("the work limit was reached at {now} on the simulated clock. {advice}"),
        )
    }

    fn advice_on_loop(&self) -> &'static str {
        if self.cluster.next_due().is_some() {
            "The cluster is still busy, and may never settle, as when a short tolerationSeconds has pods evicted again and \
             again, or a CronJob runs. Let less time pass, or break the loop"
        } else {
            "A waiting command retries again and again. Let less time pass, or put `timeout SECONDS` before it"
        }
    }
}
