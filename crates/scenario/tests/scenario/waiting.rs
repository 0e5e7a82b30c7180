//! Time: sleeps, commands that wait, cursors and checkpoints.

use schedlab_api::Time;
use schedlab_cluster::Budget;
use schedlab_scenario::{Cursor, Entry, Files, HaltCause, Run, Script};

use crate::{last, parse, play, show};

/// A drain of `a` is blocked until the budget is deleted.
const GUARDED: &str = "lab add node a
kubectl create deployment web --image=web
kubectl create pdb web --selector=app=web --min-available=1
sleep 5
lab add node b
";

fn seek(run: &mut Run, script: &Script, millis: i64, step: u32) {
    assert!(run.run_to(script, Cursor { at: Time(millis), step }, &mut Budget::new(u64::MAX)).is_ok());
}

fn entries(run: &Run) -> Vec<Entry> {
    run.transcript().entries().cloned().collect()
}

#[test]
fn a_cursor_counts_the_commands_of_its_millisecond_and_may_pass_the_end() {
    let script = parse("echo a\necho b\nsleep 1.5\nsleep 0\necho c\n");
    let mut run = Run::new(0, Files::new());
    let stops =
        [((0, 0), 0, 0), ((0, 1), 1, 1), ((0, 9), 2, 2), ((1499, 9), 2, 0), ((1500, 0), 4, 0), ((9000, 9), 5, 0)];
    for ((millis, step), next_command, reached_step) in stops {
        seek(&mut run, &script, millis, step);
        assert_eq!((run.next_command(), run.cursor()), (next_command, Cursor { at: Time(millis), step: reached_step }));
    }
    assert_eq!(run.free_since(), Some(Time(1500)));
}

#[test]
fn a_checkpoint_in_a_sleep_stays_valid_when_that_sleep_is_split() {
    let mut run = Run::new(0, Files::new());
    seek(&mut run, &parse("echo a\nsleep 60\necho b"), 20_000, u32::MAX);
    let edited = "echo a\nsleep 20\necho new\nsleep 40\necho b";
    run.finish(&parse(edited), &mut ()).unwrap();
    assert_eq!(entries(&run), entries(&play(edited)));
}

#[test]
fn a_background_drain_finishes_once_the_budget_is_gone_and_wait_waits_for_it() {
    let script = parse(&format!("{GUARDED}kubectl drain a &\nsleep 12\nkubectl delete pdb web\nwait\n"));
    let mut run = Run::new(0, Files::new());
    seek(&mut run, &script, 10_000, u32::MAX);
    let blocked = run.blocked();
    assert!(blocked.len() == 1 && blocked[0].background && blocked[0].waiting_for.contains("web"), "{blocked:?}");
    run.finish(&script, &mut ()).unwrap();
    let (drain, wait) = (run.transcript().entry(5).unwrap(), run.transcript().entry(8).unwrap());
    assert!(drain.stdout.ends_with("node/a drained\n") && drain.finished > Some(Time(17_000)), "{}", show(&run));
    assert_eq!((wait.finished, wait.exit_code), (drain.finished, Some(0)));
}

#[test]
fn timeout_ends_a_command_with_124_and_leaves_a_quick_one_alone() {
    let drain = last(&format!("{GUARDED}timeout 7.25 kubectl drain a"));
    assert_eq!((drain.exit_code, drain.finished), (Some(124), Some(Time(12_250))));
    assert_eq!(last("timeout 5 echo a").finished, Some(Time::ZERO));
}

#[test]
fn a_command_that_only_retries_is_stuck_unless_it_has_a_timeout_of_its_own() {
    for (commands, line) in
        [("kubectl drain a", 6), ("kubectl drain a &\nwait", 7), ("kubectl get pods -w | grep x", 6)]
    {
        let halt = Run::new(0, Files::new()).finish(&parse(&format!("{GUARDED}{commands}")), &mut ()).unwrap_err();
        assert_eq!((halt.cause, halt.line), (HaltCause::Stuck, line));
    }
    assert_eq!(last(&format!("{GUARDED}kubectl drain a --timeout=10m")).exit_code, Some(1));
}

#[test]
fn a_watch_streams_through_pipes_and_into_files_as_time_passes() {
    let script =
        parse("lab add node a\nk get pods -w | grep -o Running &\nk get pods -w > log &\nk run web --image=web");
    let mut run = Run::new(0, Files::new());
    for (millis, printed) in [(1999, ""), (2000, "Running\n")] {
        seek(&mut run, &script, millis, u32::MAX);
        assert_eq!(run.transcript().entry(1).unwrap().stdout, printed);
        assert_eq!(run.files()["log"].contains("Running"), !printed.is_empty());
    }
}

#[test]
fn a_watch_ends_when_it_prints_into_a_head_that_has_had_enough() {
    let entry = last("lab add node a\nk run web --image=web\nk get pods -w | head -1");
    assert_eq!((entry.stdout.lines().count(), entry.exit_code, entry.finished), (1, Some(0), Some(Time(2000))));
}

#[test]
fn the_outcome_does_not_depend_on_budgets_stops_or_clones() {
    let text = format!(
        "{GUARDED}k get pods -w &\nk drain a &\nsleep 7\nk delete pdb web\nsleep 9\nk delete pods --all\nk get pods"
    );
    let (script, straight) = (parse(&text), play(&text));
    let mut sliced = Run::new(0, Files::new());
    for millis in (0..straight.cursor().at.0).step_by(333) {
        while sliced.run_to(&script, Cursor { at: Time(millis), step: 1 }, &mut Budget::new(3)).is_err() {
            sliced = sliced.clone();
        }
    }
    while sliced.run_to_end(&script, &mut Budget::new(1)).is_err() {}
    assert_eq!(entries(&sliced), entries(&straight));
}

#[test]
fn the_transcript_keeps_only_the_latest_commands_and_the_end_of_long_output() {
    let run = play(&"sleep 1\n".repeat(6000));
    assert!(run.transcript().entries().len() == 5000 && run.transcript().entry(999).is_none());
    let long = last(&format!("cat <<'EOF'\n{}last\nEOF", "é line\n".repeat(200_000))).stdout;
    assert!(
        long.len() < 1 << 20
            && long.starts_with("… (earlier output is not kept)\né line\n")
            && long.ends_with("last\n")
    );
}
