//! Tries a goal on a copy of the cluster. Nothing here reads Markdown, so the engine's module links none of that.

use std::ops::Range;
use std::time::Duration;

use schedlab_cluster::Budget;
use schedlab_protocol::{Goal, GoalState, GoalStatus, LessonRun};
use schedlab_scenario::{CommandKind, Cursor, Ending, Entry, Files, Run, Script};

/// The work that a trial may do, in a budget's units. The page tries the goal for every view, so this is small.
const ALLOWANCE: u64 = 100_000;

/// How far ahead the page looks to say that a goal is on its way.
const HORIZON: Duration = Duration::from_secs(60);

/// Plays `test` on a copy of the run's cluster. It passes if every command succeeds, and else says why one did not.
pub fn attempt(test: &Script, run: &Run) -> Result<(), String> {
    let mut copy = run.branch();
    let ending = copy.run_to_end(test, &mut Budget::new(ALLOWANCE));
    let entries: Vec<&Entry> = copy.transcript().entries().collect();
    let failure = entries.iter().find(|entry| entry.exit_code.is_some_and(|code| code != 0));
    match (failure, ending) {
        (Some(failure), _) => {
            // The finding may name pods that exist only in the copy, so it says where they came from.
            let is_experiment =
                |entry: &&&Entry| entry.command < failure.command && !entry.head.starts_with("lab expect");
            let experiment =
                entries.iter().rfind(is_experiment).map(|entry| format!("in a trial of `{}`: ", entry.head));
            Err(experiment.unwrap_or_default() + &finding(failure))
        }
        (None, Ok(Ending::Finished)) if copy.blocked().is_empty() => Ok(()),
        (None, Ok(_)) => Err("a command in the check never finishes".to_owned()),
        (None, Err(_)) => Err("the cluster is too large or too busy for the check to finish".to_owned()),
    }
}

/// Why a command failed. The time that `lab expect` gives is left out, since it is the copy's and not the learner's.
fn finding(failure: &Entry) -> String {
    let Some(complaint) = failure.stderr.trim().lines().last() else { return format!("`{}` fails", failure.head) };
    let found = complaint.strip_prefix("expectation not met at ").and_then(|rest| rest.split_once(": "));
    found.map_or(complaint, |(_, found)| found).to_owned()
}

/// How a goal stands for a learner who has come this far in `script`.
pub fn goal_status(goal: &Goal, script: &Script, run: &Run) -> GoalStatus {
    let (state, found) = match Script::parse(&goal.script) {
        Err(error) => (GoalState::Unmet, format!("the lesson's check cannot be read: {error}")),
        Ok(_) if is_rewound(script, run) => (GoalState::Rewound, String::new()),
        Ok(test) => match attempt(&test, run) {
            Ok(()) => (GoalState::Met, String::new()),
            Err(_) if is_coming(&test, script, run) => (GoalState::Coming, String::new()),
            Err(found) => (GoalState::Unmet, found),
        },
    };
    GoalStatus { number: goal.number, state, found }
}

/// What shows that a Run button's commands, which have these indexes in `run`, did not do what the lesson says.
pub fn departure(block: &LessonRun, commands: Range<usize>, run: &Run, seed: u64) -> Option<String> {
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
            return Some(format!("`{}` failed", failure.head));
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
