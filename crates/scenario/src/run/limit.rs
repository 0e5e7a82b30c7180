//! A whole run, with an answer for scripts that would never end.

use std::fmt;

use schedlab_cluster::Budget;

use super::{Cursor, Ending, Listener, Run};
use crate::script::{CommandKind, Script};

/// The work between two looks at the limit and the listener.
const SLICE: u64 = 50_000;

/// The limit grows with the size of the cluster and of the script, and never with the time that passes, since a loop
/// turns any amount of time into work.
const BASE_ALLOWANCE: u64 = 3_000_000;
const ALLOWANCE_PER_OBJECT: u64 = 400;
const ALLOWANCE_PER_COMMAND: u64 = 200;
const ALLOWANCE_PER_SCRIPT_BYTE: u64 = 1;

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
        let mut limit = self.work() + BASE_ALLOWANCE;
        let (mut counted_commands, mut most_objects) = (self.next_command, 0);
        loop {
            match self.drive(script, target, &mut Budget::new(SLICE), listener) {
                Ok(Ending::Finished) => return Ok(()),
                Ok(Ending::Stuck) => return Err(self.halt(script, HaltCause::Stuck)),
                Err(_) if listener.wants_to_stop() => return Err(self.halt(script, HaltCause::Interrupted)),
                Err(_) => {}
            }
            for command in script.commands().get(counted_commands..self.next_command).unwrap_or_default() {
                if !matches!(command.kind, CommandKind::Sleep(_)) {
                    limit += ALLOWANCE_PER_COMMAND + command.range.len() as u64 * ALLOWANCE_PER_SCRIPT_BYTE;
                }
            }
            counted_commands = self.next_command;
            most_objects = most_objects.max(self.object_count() as u64);
            if self.work() > limit + most_objects * ALLOWANCE_PER_OBJECT {
                return Err(self.halt(script, HaltCause::WorkLimit));
            }
        }
    }

    fn halt(&self, script: &Script, cause: HaltCause) -> Halt {
        let message = match cause {
            HaltCause::Stuck => self.describe_stuck(),
            HaltCause::WorkLimit => self.describe_work_limit(),
            HaltCause::Interrupted => "interrupted".to_owned(),
        };
        let in_progress = if self.sleep_is_announced { self.next_command } else { self.next_command.saturating_sub(1) };
        Halt { line: script.commands().get(in_progress).map_or(1, |command| command.line), cause, message }
    }

    fn describe_stuck(&self) -> String {
        let waiting = self.blocked().into_iter().map(|blocked| blocked.waiting_for).collect::<Vec<_>>().join(" ");
        format!(
            "this command would wait for ever, since nothing more will happen in the cluster. {waiting} \
             Put `timeout SECONDS` before a command that may not finish, or `&` after it to go on meanwhile"
        )
    }

    fn describe_work_limit(&self) -> String {
        let advice = if self.cluster.next_due().is_some() {
            "The cluster has not settled: pods that are evicted and replaced again and again, as with a short \
             tolerationSeconds, are the usual cause. Let less time pass, or break the loop"
        } else {
            "Run fewer commands, or commands that print less"
        };
        format!("the work limit was reached at {} on the simulated clock. {advice}", self.cluster.now().clock())
    }
}
