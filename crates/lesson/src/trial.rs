//! Tries a goal on a copy of the cluster. Nothing here reads Markdown, so the engine's module links none of that.

use std::time::Duration;

use schedlab_cluster::Budget;
use schedlab_protocol::{Goal, GoalState, GoalStatus};
use schedlab_scenario::{Cursor, Ending, Run, Script};

/// The work that a trial may do, in a budget's units. The page tries the goal for every view, so this is small.
const ALLOWANCE: u64 = 100_000;

/// How far ahead the page looks to say that a goal is on its way.
const HORIZON: Duration = Duration::from_secs(60);

/// Plays `test` on a copy of the run's cluster. It passes if every command succeeds, and else says why one did not.
pub fn attempt(test: &Script, run: &Run) -> Result<(), String> {
    let mut copy = run.branch();
    let ending = copy.run_to_end(test, &mut Budget::new(ALLOWANCE));
    let failure = copy.transcript().entries().find(|entry| entry.exit_code.is_some_and(|code| code != 0));
    match (failure, ending) {
        (Some(entry), _) => Err(match entry.stderr.trim().lines().last() {
            Some(complaint) => without_verdict(complaint).to_owned(),
            None => format!("`{}` fails", entry.head),
        }),
        (None, Ok(Ending::Finished)) if copy.blocked().is_empty() => Ok(()),
        (None, Ok(_)) => Err("a command in the check never finishes".to_owned()),
        (None, Err(_)) => Err("the cluster is too large or too busy for the check to finish".to_owned()),
    }
}

/// What `lab expect` found, without the time, which is the copy's and not the learner's.
fn without_verdict(complaint: &str) -> &str {
    let found = complaint.strip_prefix("expectation not met at ").and_then(|rest| rest.split_once(": "));
    found.map_or(complaint, |(_, found)| found)
}

/// How a goal stands for a learner who has come this far in `script`.
pub fn goal_status(goal: &Goal, script: &Script, run: &Run) -> GoalStatus {
    let (state, found) = match Script::parse(&goal.script) {
        Err(error) => (GoalState::Unmet, format!("the lesson's check cannot be read: {error}")),
        Ok(_) if run.next_command() < script.commands().len() => (GoalState::Rewound, String::new()),
        Ok(test) => match attempt(&test, run) {
            Ok(()) => (GoalState::Met, String::new()),
            Err(found) if is_coming(&test, script, run) => (GoalState::Coming, found),
            Err(found) => (GoalState::Unmet, found),
        },
    };
    GoalStatus { number: goal.number, state, found }
}

fn is_coming(test: &Script, script: &Script, run: &Run) -> bool {
    let (mut later, target) = (run.clone(), Cursor::end_of(run.cursor().at.plus(HORIZON)));
    run.next_due(script).is_some()
        && later.run_to(script, target, &mut Budget::new(ALLOWANCE)).is_ok()
        && attempt(test, &later).is_ok()
}
