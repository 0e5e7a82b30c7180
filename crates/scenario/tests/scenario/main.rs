//! Tests of the script language, which hand scripts to the interpreter and read what comes back.

mod causes;
mod caveats;
mod expect;
mod fit;
mod grammar;
mod growth;
mod images;
mod import;
mod import_answers;
mod import_round_trip;
mod import_stream;
mod lab;
mod limit;
mod mounting;
mod placement;
mod pressure;
mod privacy;
mod profiles;
mod quotas;
mod random;
mod recovery;
mod release;
mod release_behaviour;
mod revisions;
mod shell;
mod static_pods;
mod terminal;
mod text_tools;
mod tools;
mod tutorials;
mod waiting;
mod watching;
mod why;

use schedlab_scenario::{Entry, Files, Run, Script};

#[track_caller]
fn parse(text: &str) -> Script {
    Script::parse(text).unwrap_or_else(|error| panic!("{error} in:\n{text}"))
}

/// Plays a whole script, which must end.
#[track_caller]
fn play(text: &str) -> Run {
    let mut run = Run::new(0, Files::new());
    run.finish(&parse(text), &mut ()).unwrap_or_else(|halt| panic!("{halt} in:\n{text}"));
    run
}

/// The result of a script's last command.
#[track_caller]
fn last(text: &str) -> Entry {
    play(text).transcript().entries().next_back().unwrap().clone()
}

/// Asserts that the last command succeeds and prints exactly this.
#[track_caller]
fn assert_prints(text: &str, expected: &str) {
    let entry = last(text);
    assert_eq!((entry.stdout.as_str(), entry.stderr.as_str(), entry.exit_code), (expected, "", Some(0)), "{text}");
}

/// Asserts that the last command fails and that its error has this in it.
#[track_caller]
fn assert_fails(text: &str, expected: &str) {
    let entry = last(text);
    assert!(entry.exit_code != Some(0) && entry.stderr.contains(expected), "{text}\n{entry:#?}");
}

/// Every command with what it printed, for a failed assertion to show.
fn show(run: &Run) -> String {
    run.transcript().entries().map(|entry| format!("$ {}\n{}{}", entry.head, entry.stdout, entry.stderr)).collect()
}

/// Asserts that every command of a script succeeds, its `lab expect` commands included.
#[track_caller]
fn assert_succeeds(text: &str) {
    let run = play(text);
    assert!(run.transcript().entries().all(|entry| entry.exit_code == Some(0)), "{}", show(&run));
}
