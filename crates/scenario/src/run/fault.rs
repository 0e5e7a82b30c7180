//! Whether a command failed. Its exit code does not tell: a pipe hides a failure, and a watch is meant to be cut short.

use super::Process;
use crate::script::{Program, Stage};

/// The exit code of a program that printed into a pipe whose reader had gone.
pub(super) const BROKEN_PIPE: i32 = 141;

/// kubectl's verbs that change what a selector selects, and succeed if that is nothing.
const CHANGING_VERBS: [&str; 9] =
    ["annotate", "cordon", "delete", "drain", "label", "rollout", "set", "taint", "uncordon"];

/// The way in which a command failed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// It ended with an error of its own.
    Exited,
    /// Its `lab expect` was not met.
    MissedGoal,
    /// A program before the last one in its pipeline did.
    InPipe,
    /// It ends in a `grep` that found nothing.
    NoMatch,
    /// `timeout` or the end of the run stopped it before it was done.
    Unfinished,
    /// It is to change what a selector selects, and that was nothing.
    NothingSelected,
}

/// Judges a pipeline that has ended, from the state in which it left its programs.
pub(super) fn of_pipeline(stages: &[Stage], processes: &[Process], exit_code: i32) -> Option<Fault> {
    let mut is_cut_short = false;
    for (index, (stage, process)) in stages.iter().zip(processes).enumerate() {
        let is_last = index + 1 == stages.len();
        match process {
            Process::Exited(0 | BROKEN_PIPE) => {}
            Process::Exited(1) if stage.program == Program::Grep && is_last => return Some(Fault::NoMatch),
            // As in `grep Pending | wc -l`, where nothing is a fine answer.
            Process::Exited(1) if stage.program == Program::Grep => {}
            Process::Exited(_) => return Some(if is_last { Fault::Exited } else { Fault::InPipe }),
            Process::Kubectl(_) if matches!(kubectl_verb(stage), Some("get" | "events")) => is_cut_short = true,
            Process::Filter(_) if is_cut_short && awaits_match(stage) => return Some(Fault::NoMatch),
            Process::Filter(_) if is_cut_short => {}
            // No program had a turn, as when a redirection fails.
            Process::Pending(_) if index == 0 => return Some(Fault::Exited),
            _ => return Some(Fault::Unfinished),
        }
    }
    (exit_code != 0 && !is_cut_short).then_some(Fault::Exited)
}

/// Whether kubectl, which has just started and printed this, was to change objects and its selector matched none.
pub(super) fn selects_nothing(stage: &Stage, process: &Process, stdout: &str) -> bool {
    let has_flag = |flags: &[&str]| stage.args.iter().any(|arg| flags.iter().any(|flag| arg.starts_with(flag)));
    matches!(process, Process::Exited(0))
        && (stdout.is_empty() || stdout.starts_with("No resources found"))
        && kubectl_verb(stage).is_some_and(|verb| CHANGING_VERBS.contains(&verb))
        && has_flag(&["-l", "--selector", "--field-selector"])
        && !has_flag(&["--ignore-not-found"])
}

fn kubectl_verb(stage: &Stage) -> Option<&str> {
    let mut args = stage.args.iter().filter(|_| stage.program == Program::Kubectl);
    loop {
        match args.next()?.as_str() {
            "-n" | "--namespace" | "--context" | "--kubeconfig" => _ = args.next(),
            flag if flag.starts_with('-') => {}
            verb => return Some(verb),
        }
    }
}

/// `grep -q` ends at its first match, so one that still runs has had none.
fn awaits_match(stage: &Stage) -> bool {
    let is_quiet =
        |arg: &String| arg == "--quiet" || arg.starts_with('-') && !arg.starts_with("--") && arg.contains('q');
    stage.program == Program::Grep && stage.args.iter().any(is_quiet)
}
