//! A whole run, with an answer for scripts that would never end.

use std::fmt;

use schedlab_api::Time;
use schedlab_cluster::Budget;
use schedlab_message::sentences;

use super::activity::{Activity, Busy};
use super::job::object_count;
use super::task::Task;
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

/// What happens as time passes may take this much more, unless it is seen to repeat for longer than that would last.
const FOR_WORK_THAT_ENDS: u64 = 30_000_000;

/// The work between two judgements of whether a run that is past [`FOR_TIME`] will end.
const BETWEEN_JUDGEMENTS: u64 = 2_000_000;

/// How many times the usual work a run may do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WorkLimit(u32);

impl Default for WorkLimit {
    fn default() -> WorkLimit {
        WorkLimit(1)
    }
}

impl WorkLimit {
    const MAX: u32 = 1_000_000;

    /// Reads a factor.
    pub fn parse(text: &str) -> Result<WorkLimit, String> {
        let factor = text.parse().ok().filter(|factor| (1..=WorkLimit::MAX).contains(factor));
        factor.map(WorkLimit).ok_or_else(|| format!("the work limit is a whole number from 1 to {}", WorkLimit::MAX))
    }

    fn times(self, work: u64) -> u64 {
        work.saturating_mul(self.0.into())
    }
}

impl fmt::Display for WorkLimit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// How much of the script has been played, and the most pods and nodes that there have been.
struct Size {
    objects: u64,
    commands: u64,
    /// Of the commands, and of the files that the run began with.
    bytes: u64,
}

impl Allowance {
    fn for_size(&self, size: &Size) -> u64 {
        let for_script = self.per_command * size.commands + self.per_byte * size.bytes;
        self.base + self.per_object * size.objects + for_script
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
    /// With a higher limit that is worth trying.
    WorkLimit(WorkLimit),
    Interrupted,
}

impl fmt::Display for Halt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}: {}", self.line, self.message)
    }
}

impl std::error::Error for Halt {}

/// A run that has used much of its work, and what it has done since.
struct Observation {
    since: Time,
    time_work: u64,
    /// The part of the work as time passed that was the waiting commands' own.
    waiting_work: u64,
    activity: Activity,
    next_judgement: u64,
}

impl Run {
    /// The same run, with another limit for [`Run::finish`] and [`Run::reach`].
    pub fn with_work_limit(self, work_limit: WorkLimit) -> Run {
        Run { work_limit, ..self }
    }

    /// Its limit.
    pub fn work_limit(&self) -> WorkLimit {
        self.work_limit
    }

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
        let (mut observation, limit) = (None, self.work_limit);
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
            size.objects = size.objects.max(object_count(&self.cluster) as u64);
            let command_work = self.command_work - earlier_command_work;
            if command_work > limit.times(FOR_COMMANDS.for_size(&size)) {
                return Err(self.out_of_work(script, "Run fewer commands, or commands that handle less text", None));
            }
            let (time_work, usual) = (self.work() - earlier_work - command_work, FOR_TIME.for_size(&size));
            if observation.is_none() && time_work < usual / 4 {
                continue;
            }
            let seen = observation.get_or_insert_with(|| Observation {
                since: self.cluster.now(),
                time_work,
                waiting_work: self.waiting_work,
                activity: Activity::new(&self.cluster, time_work),
                next_judgement: 0,
            });
            seen.activity.follow(&self.cluster, time_work);
            let most = usual + FOR_WORK_THAT_ENDS;
            if time_work > limit.times(usual).max(seen.next_judgement).min(limit.times(most)) {
                seen.next_judgement = time_work + BETWEEN_JUDGEMENTS;
                self.judge(script, target, seen, time_work, most)?;
            }
        }
    }

    /// Lets a run that is past its usual work go on, if it may end within the `most` that the default limit allows.
    fn judge(
        &self,
        script: &Script,
        target: Option<Cursor>,
        seen: &Observation,
        time_work: u64,
        most: u64,
    ) -> Result<(), Halt> {
        let (now, busy, observed_work) =
            (self.cluster.now(), seen.activity.busy(&self.cluster), time_work - seen.time_work);
        let is_due_to_commands = 2 * (self.waiting_work - seen.waiting_work) > observed_work;
        let mut needed = None;
        if busy.is_endless {
            let rate = observed_work as f64 / now.since(seen.since).as_secs_f64().max(0.001);
            let end = target.map(|target| target.at).or_else(|| self.expected_end(script));
            needed = Some(end.map_or(f64::INFINITY, |end| time_work as f64 + rate * end.since(now).as_secs_f64()));
        }
        if needed.unwrap_or(time_work as f64) <= self.work_limit.times(most) as f64 {
            return Ok(());
        }
        let advice = self.advice(script, busy, is_due_to_commands);
        Err(self.out_of_work(script, &advice, needed.map(|needed| needed / most as f64)))
    }

    /// When the script's sleeps and the wait in progress will be over. `None` if that wait has no end in sight.
    fn expected_end(&self, script: &Script) -> Option<Time> {
        let end_of = |task: &Task| match &script.commands().get(task.command)?.kind {
            CommandKind::Compound(compound) if compound.is_open_ended() => task.deadline,
            _ => task.end_of_wait().or(task.is_ready().then(|| self.cluster.now())),
        };
        let mut end = self.free_since().unwrap_or(self.cluster.now());
        let awaits_all = self.free_since().is_none() && self.jobs.iter().all(|task| task.background);
        for task in self.jobs.iter().filter(|task| awaits_all || !task.background) {
            end = end.max(end_of(task)?);
        }
        for command in script.commands().iter().skip(self.next_command) {
            if let CommandKind::Sleep(length) = command.kind {
                end = end.plus(length);
            }
        }
        Some(end)
    }

    fn advice(&self, script: &Script, busy: Busy, is_due_to_commands: bool) -> String {
        let waiting = self.jobs.last().and_then(|task| script.commands().get(task.command));
        match (busy.looping, waiting.filter(|_| is_due_to_commands), self.cluster.events().iter().next_back()) {
            (Some(looping), ..) => format!("{looping}. Break the loop, or let less time pass"),
            (_, Some(command), _) => format!(
                "Most of the work is done by commands that wait or repeat, such as the one on line {}. Let less time \
                 pass, or put `timeout SECONDS` before it",
                command.line
            ),
            _ if !busy.workloads.is_empty() => {
                format!("The cluster is still busy with the pods of {}. Let less time pass", busy.workloads)
            }
            (.., Some(event)) => format!(
                "The cluster is still busy, although no pod changes. Its latest event is {} for `{}/{}`. Let less time pass",
                event.reason,
                event.kind.to_ascii_lowercase(),
                event.name
            ),
            _ => "The cluster is still busy, although no pod changes. Let less time pass".to_owned(),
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

    /// `needed` is how many times the default limit the whole run is likely to take, if that is known.
    fn out_of_work(&self, script: &Script, advice: &str, needed: Option<f64>) -> Halt {
        let (now, present) = (self.cluster.now().clock(), self.work_limit.0);
        // The estimate gets a quarter to spare.
        let factor = needed.filter(|it| it.is_finite()).map_or(present * 10, |it| (it * 1.25).ceil() as u32);
        let higher = WorkLimit(factor.max(present + 1).min(WorkLimit::MAX));
        let message = format!("the work limit was reached at {now} on the simulated clock. {advice}");
        self.halt(script, HaltCause::WorkLimit(higher), message)
    }
}
