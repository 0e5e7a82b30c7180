//! Tries a goal on a copy of the cluster. Nothing here reads Markdown, so the engine's module links none of that.

use std::ops::Range;
use std::time::Duration;

use schedlab_cluster::Budget;
use schedlab_message::{Message, message};
use schedlab_protocol::{Goal, GoalState, GoalStatus, LessonRun};
use schedlab_scenario::{CommandKind, Cursor, Ending, Entry, Files, Finding, Run, Script};

/// The work that a trial may do, in a budget's units. The page tries the goal for every view, so this is small.
pub(crate) const ALLOWANCE: u64 = 100_000;

/// How far ahead the page looks to say that a goal is on its way.
const HORIZON: Duration = Duration::from_secs(60);

/// Plays `test` on a copy of the run's cluster. It passes if every command succeeds, and else says why one did not.
pub fn attempt(test: &Script, run: &Run) -> Result<(), Message> {
    let mut copy = run.branch();
    let ending = copy.run_to_end(test, &mut Budget::new(ALLOWANCE));
    let entries: Vec<&Entry> = copy.transcript().entries().collect();
    let failure = entries.iter().find(|entry| entry.exit_code.is_some_and(|code| code != 0));
    match (failure, ending) {
        (Some(failure), _) => {
            // The finding may name pods that exist only in the copy, so it says where they came from.
            let is_experiment =
                |entry: &&&Entry| entry.command < failure.command && !entry.head.starts_with("lab expect");
            let found = finding(failure);
            Err(match entries.iter().rfind(is_experiment) {
                Some(entry) => message!("goal-in-trial", command = entry.head, found),
                None => found,
            })
        }
        (None, Ok(Ending::Finished)) if copy.blocked().is_empty() => Ok(()),
        (None, Ok(_)) => Err(message!("goal-never-finishes")),
        (None, Err(_)) => Err(message!("goal-too-busy")),
    }
}

/// Why a command failed. The time that `lab expect` gives is left out, since it is the copy's and not the learner's.
fn finding(failure: &Entry) -> Message {
    match (&failure.finding, failure.stderr.trim().lines().last()) {
        (Some(Finding::Missed(found)), _) => found.clone(),
        (_, Some(complaint)) => Message::verbatim(complaint),
        (_, None) => message!("goal-command-fails", command = failure.head),
    }
}

/// How a goal stands for a learner who has come this far in `script`.
pub fn goal_status(goal: &Goal, script: &Script, run: &Run) -> GoalStatus {
    let (state, found) = match Script::parse(&goal.script) {
        Err(error) => (GoalState::Unmet, Some(message!("goal-unreadable", problem = error.to_string()))),
        Ok(_) if is_rewound(script, run) => (GoalState::Rewound, None),
        Ok(test) => match attempt(&test, run) {
            Ok(()) => (GoalState::Met, None),
            Err(_) if is_coming(&test, script, run) => (GoalState::Coming, None),
            Err(found) => (GoalState::Unmet, Some(found)),
        },
    };
    GoalStatus { number: goal.number, state, found }
}

/// What shows that a Run button's commands, which have these indexes in `run`, did not do what the lesson says.
pub fn departure(block: &LessonRun, commands: Range<usize>, run: &Run, seed: u64) -> Option<Message> {
    let has_failed = |entry: &&Entry| entry.exit_code.is_some_and(|code| code != 0);
    let mut failures = commands.clone().filter_map(|index| run.transcript().entry(index)).filter(has_failed).peekable();
    if failures.peek().is_some() {
        let script = Script::parse(&format!("{}\n{}", block.reference, block.commands)).ok()?;
        let mut reference = Run::new(seed, Files::new());
        // A reference that does not get as far excuses no failure.
        let _ = reference.run_to_end(&script, &mut Budget::new(10 * ALLOWANCE));
        let twin =
            |entry: &Entry| reference.transcript().entry(script.commands().len() - (commands.end - entry.command));
        if let Some(failure) = failures.find(|failure| twin(failure).filter(has_failed).is_none()) {
            return Some(message!("goal-command-failed", command = failure.head));
        }
    }
    // The checks describe the cluster after the commands have ended.
    run.free_since()?;
    block.checks.iter().find_map(|check| attempt(&Script::parse(check).ok()?, run).err())
}

fn is_rewound(script: &Script, run: &Run) -> bool {
    script.commands().iter().skip(run.next_command()).any(|command| !matches!(command.kind, CommandKind::Sleep(_)))
}

fn is_coming(test: &Script, script: &Script, run: &Run) -> bool {
    let (mut later, target) = (run.clone(), Cursor::end_of(run.cursor().at.plus(HORIZON)));
    run.next_due(script).is_some()
        && later.run_to(script, target, &mut Budget::new(ALLOWANCE)).is_ok()
        && attempt(test, &later).is_ok()
}
