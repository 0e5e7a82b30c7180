use schedlab_api::Time;
use schedlab_scenario::Cursor;
use schedlab_session::{Goal, Session};

use crate::{Dice, EVICTION_LOOP, after, assert_is_true_to_its_script, open, settle};

const WATCH: &str = "kubectl get pods -w";

/// Makes an edit at `cursor`, and checks the script that results and the time that the cursor comes to.
#[track_caller]
fn check(script: &str, cursor: Cursor, edit: impl FnOnce(&mut Session), expected: &str, seconds: f64) -> Session {
    let mut session = open(script, cursor);
    edit(&mut session);
    settle(&mut session);
    assert_eq!(&**session.text(), expected);
    assert_eq!(session.run().cursor().at.seconds(), seconds);
    assert_is_true_to_its_script(&session);
    session
}

fn typing(commands: &str) -> impl FnOnce(&mut Session) {
    move |session| assert!(!session.insert(commands).unwrap().is_empty())
}

fn interrupting(session: &mut Session) {
    session.interrupt().unwrap();
}

#[test]
fn a_command_past_the_end_gets_a_sleep_with_a_fraction_if_need_be() {
    check("", after(0.0), typing("echo a"), "echo a\n", 0.0);
    check("echo a", after(2.25), typing("echo b"), "echo a\nsleep 2.25\necho b\n", 2.25);
    check("sleep 2\n# the end", after(3.0), typing("echo b"), "sleep 2\n# the end\nsleep 1\necho b\n", 3.0);
}

#[test]
fn a_command_in_the_past_splits_the_sleep_and_keeps_the_future_and_the_comments() {
    let script = "echo a\n# wait\nsleep 1m # long\necho z\n";
    check(script, after(20.0), typing("echo b"), "echo a\nsleep 20\necho b\n# wait\nsleep 40 # long\necho z\n", 20.0);
    check(script, after(0.0), typing("echo b"), "echo a\necho b\n# wait\nsleep 1m # long\necho z\n", 0.0);
    check("sleep 9\n", after(4.0), typing("echo b"), "sleep 4\necho b\nsleep 5\n", 4.0);
}

#[test]
fn a_command_goes_between_others_of_the_same_instant() {
    let cursor = Cursor { at: Time::ZERO, step: 1 };
    let session = check("echo a\necho z\n", cursor, typing("echo b"), "echo a\necho b\necho z\n", 0.0);
    assert_eq!(session.run().cursor().step, 2);
}

#[test]
fn time_passes_through_pasted_sleeps_and_waits_but_not_through_a_command_that_is_stuck() {
    let paste =
        "lab add node a\nkubectl run p --image=nginx\nkubectl wait pod/p --for=condition=Ready\nsleep 3\necho z\n";
    check("", after(0.0), typing(paste), paste, 5.0);
    let stuck = format!("sleep 1\n{WATCH}\necho z\n");
    check("", after(0.0), typing(&stuck), &stuck, 1.0);
}

#[test]
fn going_on_while_a_command_is_blocked_puts_it_in_the_background() {
    check(
        &format!("{WATCH} # look"),
        after(4.0),
        typing("echo b"),
        &format!("{WATCH} & # look\nsleep 4\necho b\n"),
        4.0,
    );
    check(WATCH, after(0.0), typing("echo b"), &format!("{WATCH} &\necho b\n"), 0.0);
}

#[test]
fn commands_after_a_blocked_one_keep_their_times_or_else_still_wait_for_it() {
    let cases = [
        (format!("timeout 10 {WATCH}\necho z\n"), format!("timeout 10 {WATCH} &\nsleep 4\necho b\nsleep 6\necho z\n")),
        (format!("{WATCH}\necho z\n"), format!("{WATCH} &\nsleep 4\necho b\nwait\necho z\n")),
        (format!("{WATCH} &\nwait\n"), format!("{WATCH} &\nsleep 4\necho b\nwait\n")),
    ];
    for (script, expected) in cases {
        check(&script, after(4.0), typing("echo b"), &expected, 4.0);
    }
}

#[test]
fn interrupting_a_command_gives_it_a_timeout() {
    let cases = [
        (format!("{WATCH}\n"), 2.5, format!("timeout 2.5 {WATCH}\n"), 2.5),
        (format!("{WATCH}\n"), 0.0, format!("timeout 0.001 {WATCH}\n"), 0.001),
        (format!("{WATCH} &\nsleep 9\n"), 3.0, format!("timeout 3 {WATCH} &\nsleep 9\n"), 3.0),
        (format!("timeout  10 {WATCH}\necho z\n"), 4.0, format!("timeout 4 {WATCH}\nsleep 6\necho z\n"), 4.0),
        ("echo a\n".to_owned(), 1.0, "echo a\n".to_owned(), 1.0),
    ];
    for (script, at, expected, seconds) in cases {
        let session = check(&script, after(at), interrupting, &expected, seconds);
        assert!(session.run().blocked().is_empty(), "{script}");
    }
    check(&format!("{WATCH} &\nwait\n"), after(3.0), interrupting, &format!("{WATCH} &\nsleep 3\n"), 3.0);
}

#[test]
fn a_mistyped_command_changes_nothing_and_is_placed_in_what_was_typed() {
    let mut session = open(EVICTION_LOOP, after(5.0));
    let error = session.insert("echo a\n  kubeclt get pods").unwrap_err();
    assert_eq!((error.line, error.column), (2, 3));
    assert!(session.set_script("echo 'open".into()).is_err());
    assert_eq!(&**session.text(), EVICTION_LOOP);
    assert!(session.work(1).is_ok());
    assert_eq!(session.run().cursor().at, Time(5_000));
}

#[test]
fn a_file_is_rewritten_where_it_was_last_written() {
    let write = |text: &str| format!("cat > f <<'EOF'\n{text}\nEOF\nsleep 5\n");
    let script = write("one") + &write("two") + &write("three");
    let rewrite = |session: &mut Session| assert!(session.rewrite_file("f", "new").unwrap().is_some());
    let session = check(&script, after(7.0), rewrite, &script.replace("two", "new"), 7.0);
    assert_eq!(&*session.run().files()["f"], "new\n");
    check(&script, Cursor::default(), rewrite, &script.replace("one", "new"), 0.0);

    let session =
        check("echo old > f\ncat f\n", after(0.0), rewrite, "echo old > f\ncat > f <<'EOF'\nnew\nEOF\ncat f\n", 0.0);
    assert_eq!(session.run().transcript().entry(2).unwrap().stdout, "new\n");
    assert_eq!(open(&script, after(7.0)).rewrite_file("other", "new"), Ok(None));
}

#[test]
fn only_later_commands_that_an_edit_broke_are_flagged_and_discarded() {
    let script = "lab add node a b\nsleep 10\nkubectl cordon a\nkubectl cordon typo\nkubectl cordon b\n";
    let mut session = open(script, after(5.0));
    assert_eq!(session.future().broken_commands(0).count(), 0);
    for command in ["kubectl delete node a", "echo and another edit"] {
        session.insert(command).unwrap();
        settle(&mut session);
        session.look_ahead(Time(60_000), 100_000);
        let broken: Vec<&str> = session.future().broken_commands(0).map(|entry| &*entry.head).collect();
        assert_eq!(broken, ["kubectl cordon a"]);
    }
    session.discard_broken().unwrap();
    assert!(session.text().ends_with("edit\nsleep 5\nkubectl cordon typo\nkubectl cordon b\n"));
}

#[test]
fn discarding_the_future_keeps_the_cursor() {
    check("echo a\nsleep 9\necho z\n", after(4.0), |session| session.discard_future().unwrap(), "echo a\n", 4.0);
}

#[test]
fn after_any_series_of_edits_and_seeks_the_session_shows_what_its_script_gives() {
    let commands = [
        "kubectl scale deployment api --replicas=12",
        "kubectl taint node a maintenance-",
        "kubectl taint node a maintenance:NoExecute",
        "kubectl delete pods -l app=api",
        "kubectl drain a",
        "kubectl uncordon a",
        "kubectl rollout restart deployment api\nkubectl rollout status deployment api",
        "lab add node b",
        "lab stop node a",
        "lab start node a\nsleep 7",
        WATCH,
        "wait",
    ];
    for seed in 0..12 {
        let mut dice = Dice(seed);
        let mut session = open(&EVICTION_LOOP.replace("replicas: 2", "replicas: 8"), after(0.0));
        let mut revisions = vec![session.text().clone()];
        for _ in 0..14 {
            match dice.below(10) {
                0 => session.interrupt().unwrap(),
                1 => session.release_future().unwrap(),
                2 => session.set_script(revisions[dice.below(revisions.len() as u64) as usize].clone()).unwrap(),
                3 => session.seek(Goal::PreviousEvent),
                4..=6 => session.seek(Goal::Cursor(after(dice.below(600) as f64 / 4.0))),
                _ => typing(commands[dice.below(commands.len() as u64) as usize])(&mut session),
            }
            settle(&mut session);
            session.look_ahead(Time(200_000), dice.below(20_000));
            revisions.push(session.text().clone());
            assert_is_true_to_its_script(&session);
        }
    }
}

#[test]
fn the_release_stays_the_first_command() {
    let script = "lab use kubernetes 1.36\necho z\n";
    check(script, Cursor::default(), typing("echo a"), "lab use kubernetes 1.36\necho a\necho z\n", 0.0);
    check(script, Cursor::default(), |session| session.discard_future().unwrap(), "lab use kubernetes 1.36\n", 0.0);
    check("", after(0.0), typing("lab use kubernetes 1.36"), "lab use kubernetes 1.36\n", 0.0);
    for (script, cursor) in [(script, Cursor::default()), ("echo a\n", after(0.0)), ("", after(1.0))] {
        let error = open(script, cursor).insert("lab use kubernetes 1.35").unwrap_err();
        assert_eq!((error.line, error.message.contains("first command")), (1, true));
    }
}
