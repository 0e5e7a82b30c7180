//! Moving the cursor, a slice of work at a time.

use std::time::Duration;

use schedlab_api::Time;
use schedlab_cluster::OutOfBudget;
use schedlab_scenario::{Command, CommandKind, Cursor, Run, Script};

use crate::checkpoints::{Allowance, Checkpoints};

/// How long a command without a `timeout` may block before a seek takes it to be stuck for good.
const PATIENCE: Duration = Duration::from_secs(3600);

/// How many timers may go off with nothing to show before the search for the next event gives up.
const MAX_QUIET_TIMERS: u32 = 1000;

/// The latest time that a cursor can have, which keeps every date in a four-digit year.
const END_OF_TIME: Time = Time(2000 * 366 * 86_400_000);

/// Where to take the cursor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// This moment, which may lie past the script's end.
    Cursor(Cursor),
    /// The next moment at which a command starts or something visible happens. If there is none, the cursor stays.
    NextEvent,
    /// The last such moment before the cursor, or the very beginning.
    PreviousEvent,
    /// Just after the command with this index has started, or has ended if it is a `sleep`.
    Start(usize),
    /// The moment when the command with this index no longer holds the script up.
    Finish(usize),
}

/// A move of the cursor that is under way: go to `stop`, then decide where to go next.
///
/// A seek that waits for a command which is stuck ends where it began to wait.
pub(crate) struct Seek {
    stop: Cursor,
    goal: Goal,
    progress: Progress,
}

enum Progress {
    /// The stop is the moment that the goal counts from.
    Starting,
    /// The stop is one of the moments that are tried in turn. The seek falls back on `origin`.
    Searching { origin: Cursor, tries: u32 },
    /// The stop is the end.
    Arriving,
}

impl Seek {
    pub(crate) fn new(from: Cursor, goal: Goal) -> Seek {
        let (stop, progress) = match goal {
            Goal::Cursor(target) => (target, Progress::Arriving),
            _ => (from, Progress::Starting),
        };
        Seek { stop: Cursor { at: stop.at.clamp(Time::ZERO, END_OF_TIME), ..stop }, goal, progress }
    }

    /// The moment that the run is on its way to.
    pub(crate) fn stop(&self) -> Cursor {
        self.stop
    }

    /// About when the seek will end, if that can be told from where `run` is.
    pub(crate) fn destination(&self, run: &Run, script: &Script) -> Option<Time> {
        match (&self.progress, self.goal) {
            (Progress::Arriving, _) => Some(self.stop.at),
            (_, Goal::Start(last) | Goal::Finish(last)) => Some(time_after(run, script, last + 1).max(self.stop.at)),
            _ => None,
        }
    }

    pub(crate) fn work(
        &mut self,
        run: &mut Run,
        script: &Script,
        checkpoints: &mut Checkpoints,
        allowance: &mut Allowance,
    ) -> Result<(), OutOfBudget> {
        loop {
            checkpoints.run_to(run, script, self.stop, allowance)?;
            if matches!(self.progress, Progress::Arriving) {
                return Ok(());
            }
            match self.goal {
                Goal::Cursor(_) => self.progress = Progress::Arriving,
                Goal::NextEvent => self.towards_next_event(run, script),
                Goal::PreviousEvent => self.towards_previous_event(run, script),
                Goal::Start(command) => self.towards_command(run, script, checkpoints, command, false),
                Goal::Finish(command) => self.towards_command(run, script, checkpoints, command, true),
            }
            if allowance.is_spent() {
                return Err(OutOfBudget);
            }
        }
    }

    fn arrive_at(&mut self, stop: Cursor) {
        (self.stop, self.progress) = (stop, Progress::Arriving);
    }

    fn try_next(&mut self, stop: Cursor, origin: Cursor, tries: u32) {
        (self.stop, self.progress) = (stop, Progress::Searching { origin, tries });
    }

    fn towards_next_event(&mut self, run: &Run, script: &Script) {
        let here = run.cursor();
        let (origin, tries) = match self.progress {
            Progress::Searching { .. } if latest_event(run, script) == Some(here.at) => return self.arrive_at(here),
            Progress::Searching { origin, tries } => (origin, tries + 1),
            _ => (here, 0),
        };
        if run.free_since().is_some() && is_step(script, run.next_command()) {
            return self.arrive_at(after_next_command(here));
        }
        match run.next_due(script) {
            Some(due) if tries < MAX_QUIET_TIMERS && due <= END_OF_TIME => {
                self.try_next(Cursor { at: due, step: 1 }, origin, tries);
            }
            _ => self.arrive_at(origin),
        }
    }

    fn towards_previous_event(&mut self, run: &Run, script: &Script) {
        let here = run.cursor();
        let latest = latest_event(run, script);
        let is_starting = matches!(self.progress, Progress::Starting);
        if is_starting && (here.step > 1 || latest == Some(here.at)) {
            // What happened before this moment may have left the bounded logs, so look from there.
            let stop = if here.step > 1 { moment_before(here) } else { moment_before(Cursor { step: 0, ..here }) };
            return self.try_next(stop, here, 0);
        }
        match latest {
            Some(at) if at < here.at => self.arrive_at(Cursor::end_of(at)),
            Some(_) => self.arrive_at(here),
            None => self.arrive_at(Cursor::default()),
        }
    }

    fn towards_command(&mut self, run: &Run, script: &Script, checkpoints: &Checkpoints, command: usize, finish: bool) {
        let here = run.cursor();
        let next = run.next_command();
        let is_free = run.free_since().is_some();
        if next > command && (is_free || !finish || next - command > 1) {
            return self.arrive_at(here);
        }
        let shortcut = checkpoints.latest(&|checkpoint| checkpoint.next_command() <= command);
        if shortcut.next_command() > next && shortcut.cursor() > here {
            return self.try_next(shortcut.cursor(), shortcut.cursor(), 0);
        }
        if let Some(since) = run.free_since() {
            return match script.commands().get(next).map(|command| &command.kind) {
                Some(CommandKind::Sleep(length)) => {
                    let end = Cursor { at: since.plus(*length), step: 0 };
                    self.try_next(end, end, 0);
                }
                Some(_) => self.try_next(after_next_command(here), after_next_command(here), 0),
                None => self.arrive_at(here),
            };
        }
        let blocked = next.checked_sub(1).and_then(|blocked| script.commands().get(blocked));
        if let Some(at) = run.sleeping_until().filter(|_| blocked.is_some_and(sleeps_for_a_while)) {
            return self.try_next(Cursor { at, step: 0 }, Cursor { at, step: 0 }, 0);
        }
        let origin = match self.progress {
            Progress::Searching { origin, .. } => origin,
            _ => here,
        };
        let timeout = blocked.and_then(|blocked| blocked.timeout);
        match run.next_due(script) {
            Some(due) if due > here.at && due <= origin.at.plus(timeout.unwrap_or(PATIENCE)) => {
                self.try_next(Cursor { at: due, step: 0 }, origin, 0);
            }
            _ => self.arrive_at(origin),
        }
    }
}

/// When the first `commands` of the script will be over, supposing that none that has yet to end blocks any longer.
pub(crate) fn time_after(run: &Run, script: &Script, commands: usize) -> Time {
    let latest_start = || run.transcript().entries().next_back().map_or(Time::ZERO, |entry| entry.started);
    let sleeps = script.commands().iter().take(commands).skip(run.next_command()).map(|command| match command.kind {
        CommandKind::Sleep(length) => length,
        _ => Duration::ZERO,
    });
    run.free_since().or(run.sleeping_until()).unwrap_or_else(latest_start).plus(sleeps.sum())
}

/// Whether a command in the foreground has sleeps in it that are sure to come to an end.
pub(crate) fn sleeps_for_a_while(command: &Command) -> bool {
    !command.background && matches!(&command.kind, CommandKind::Compound(compound) if compound.sleeps_for_a_while())
}

/// Whether there is a command with this index, and it counts in a cursor's step, as all do but `sleep`.
pub fn is_step(script: &Script, command: usize) -> bool {
    script.commands().get(command).is_some_and(|command| !matches!(command.kind, CommandKind::Sleep(_)))
}

fn after_next_command(cursor: Cursor) -> Cursor {
    Cursor { step: cursor.step.saturating_add(1), ..cursor }
}

/// The cursor one step earlier. The very beginning has nothing before it, and stays.
pub(crate) fn moment_before(cursor: Cursor) -> Cursor {
    match cursor.step.checked_sub(1) {
        Some(step) => Cursor { step, ..cursor },
        None if cursor.at > Time::ZERO => Cursor::end_of(Time(cursor.at.0 - 1)),
        None => cursor,
    }
}

/// When a command last started or ended, or the cluster last had an event or changed a pod or a taint.
fn latest_event(run: &Run, script: &Script) -> Option<Time> {
    let commands = run.transcript().entries().filter(|entry| is_step(script, entry.command));
    let by_commands = commands.map(|entry| entry.finished.unwrap_or(entry.started)).max();
    let cluster = run.cluster();
    let by_events = cluster.events().iter().next_back().map(|event| event.at);
    let by_pods = cluster.history().iter().next_back().map(|change| change.at);
    let by_taints = cluster.taint_changes().iter().next_back().map(|change| change.at);
    by_commands.max(by_events).max(by_pods).max(by_taints)
}
