//! Plays a lesson for its author, to see that each goal fails before its solution and passes after it.

use schedlab_cluster::Budget;
use schedlab_message::{Message, message};
use schedlab_protocol::Severity;
use schedlab_protocol::lesson::Remark;
use schedlab_scenario::{Ending, Files, Run, Script};

use crate::trial::{ALLOWANCE, attempt};
use crate::{Role, Step};

/// The work that all of a lesson's commands may do together. The page cannot interrupt a rehearsal.
const WHOLE_ALLOWANCE: u64 = 50 * ALLOWANCE;

/// A verdict on each goal, and a remark on whatever else goes wrong. It plays on the seed that the page uses.
pub fn rehearse(steps: &[Step]) -> Vec<Remark> {
    let (mut script, mut run) = (Script::default(), Run::new(0, Files::new()));
    let mut budget = Budget::new(WHOLE_ALLOWANCE);
    let mut before_solution = None;
    let mut remarks = Vec::new();
    let mut say = |line, severity, text| remarks.push(Remark { line, severity, text });
    for step in steps {
        match step.role {
            Role::Goal => {
                let (severity, text) = judge(&step.script, before_solution.take(), &run);
                say(step.line, severity, text);
            }
            Role::Check => {
                if let Err(found) = attempt(&step.script, &run) {
                    say(step.line, Severity::Error, message!("writing-check-missed", found));
                }
            }
            Role::Setup | Role::Run | Role::Solution => {
                if step.role == Role::Solution {
                    before_solution.get_or_insert_with(|| run.clone());
                }
                let first = script.commands().len();
                script.append(step.script.clone());
                let ending = run.run_to_end(&script, &mut budget);
                let has_failed = |code: Option<i32>| code.is_some_and(|code| code != 0);
                let failure =
                    run.transcript().entries().find(|entry| entry.command >= first && has_failed(entry.exit_code));
                if let Some(entry) = failure {
                    let line = script.commands().get(entry.command).map_or(step.line, |command| command.line);
                    say(line, Severity::Warning, message!("writing-command-fails", command = entry.head));
                }
                let halt = match ending {
                    Ok(Ending::Finished) => continue,
                    Ok(Ending::Stuck) => message!("writing-never-finishes"),
                    Err(_) => message!("writing-too-busy"),
                };
                say(step.line, Severity::Error, halt);
                return remarks;
            }
        }
    }
    if steps.iter().all(|step| step.role != Role::Goal) {
        say(1, Severity::Warning, message!("writing-no-goals"));
    }
    remarks
}

fn judge(test: &Script, before_solution: Option<Run>, after: &Run) -> (Severity, Message) {
    if attempt(test, before_solution.as_ref().unwrap_or(after)).is_ok() {
        return (Severity::Error, message!("writing-goal-met-already"));
    }
    match before_solution.map(|_| attempt(test, after)) {
        None => (Severity::Warning, message!("writing-goal-without-solution")),
        Some(Err(found)) => (Severity::Error, message!("writing-goal-missed", found)),
        Some(Ok(())) => (Severity::Info, message!("writing-goal-sound")),
    }
}
