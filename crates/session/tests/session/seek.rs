use std::fs;

use schedlab_api::Time;
use schedlab_scenario::Cursor;
use schedlab_session::{Goal, Session};

use crate::{Dice, EVICTION_LOOP, after, assert_is_true_to_its_script, go, open, settle, shared_tests};

fn position(session: &Session) -> (f64, u32) {
    (session.run().cursor().at.seconds(), session.run().cursor().step)
}

/// A session far enough into an eviction loop to have many checkpoints.
fn long_run() -> Session {
    let session = open(&EVICTION_LOOP.replace("replicas: 2", "replicas: 20"), after(6000.0));
    assert!(session.run().work() > 60_000, "the scenario is too light to test checkpoints");
    session
}

#[test]
fn in_every_conformance_case_seeking_to_a_moment_equals_running_straight_to_it() {
    let folders = fs::read_dir(shared_tests("conformance")).unwrap().map(|entry| entry.unwrap().path());
    let files = folders
        .filter(|path| path.is_dir())
        .flat_map(|folder| fs::read_dir(folder).unwrap())
        .map(|entry| entry.unwrap().path());
    let mut scripts: Vec<_> =
        files.filter(|path| path.extension().is_some_and(|extension| extension == "sh")).collect();
    scripts.sort();
    assert!(scripts.len() > 50, "the conformance cases are missing");
    let mut dice = Dice(0);
    for path in scripts {
        let mut session = Session::new(fs::read_to_string(path).unwrap().into(), dice.below(3)).unwrap();
        session.seek(session.end_goal());
        // Slices of a few units stop the run in the middle of everything that can be stopped.
        while session.work(1 + dice.below(200)).is_err() {}
        assert_is_true_to_its_script(&session);
        let end = session.run().cursor().at.0 as u64;
        let at = Time(dice.below(end / 1000 + 2) as i64 * 1000);
        go(&mut session, Goal::Cursor(Cursor { at, step: dice.below(8) as u32 }));
        assert_is_true_to_its_script(&session);
    }
}

#[test]
fn a_seek_to_somewhere_already_seen_is_short_and_equals_running_straight() {
    let mut session = long_run();
    for seconds in [4000.0, 17.0, 5999.0, 2500.25] {
        session.seek(Goal::Cursor(after(seconds)));
        assert!(session.work(25_000).is_ok(), "at {seconds} s");
        assert_is_true_to_its_script(&session);
    }
}

#[test]
fn an_edit_at_the_end_of_a_long_run_replays_nothing() {
    let mut session = long_run();
    session.insert("kubectl cordon a").unwrap();
    assert!(session.work(2_000).is_ok());
    assert_is_true_to_its_script(&session);
}

#[test]
fn a_seek_that_would_never_end_can_be_cancelled_at_a_whole_moment() {
    let mut session = Session::new(EVICTION_LOOP.replace("Seconds: 30", "Seconds: 0").into(), 0).unwrap();
    session.seek(Goal::Cursor(after(30.0 * 365.0 * 86_400.0)));
    for _ in 0..3 {
        assert!(session.work(5_000).is_err());
    }
    session.cancel(5_000);
    assert!(session.work(1).is_ok());
    assert!(position(&session).0 > 10.0);
    assert_is_true_to_its_script(&session);
}

#[test]
fn cancelling_in_a_heavy_moment_goes_back_to_the_one_before() {
    let script = "lab add node a\nkubectl create deployment big --image=nginx --replicas=20000\n";
    let mut session = Session::new(script.into(), 0).unwrap();
    session.seek(session.end_goal());
    assert!(session.work(2_000).is_err());
    session.cancel(2_000);
    assert_eq!(position(&session), (0.0, 1));
    assert_is_true_to_its_script(&session);
}

#[test]
fn next_and_previous_event_visit_the_same_moments() {
    // The commands, the pods starting, the taint, the eviction, the old pods going, and the new ones starting.
    let moments =
        [(0.0, 0), (0.0, 1), (0.0, 2), (0.0, 3), (2.0, 0), (10.0, 1), (40.0, 0), (41.0, 0), (42.0, 0), (70.0, 0)];
    let mut session = open(EVICTION_LOOP, Cursor::default());
    for expected in &moments[1..] {
        go(&mut session, Goal::NextEvent);
        assert_eq!(position(&session), *expected);
    }
    for expected in moments.iter().rev().skip(1).chain([&moments[0]]) {
        go(&mut session, Goal::PreviousEvent);
        assert_eq!(position(&session), *expected);
    }
}

#[test]
fn next_event_stays_put_when_nothing_more_will_happen() {
    let mut session = open("lab add node a\nkubectl run web --image=nginx\nsleep 100\n", after(5.0));
    go(&mut session, Goal::NextEvent);
    assert_eq!(position(&session), (5.0, 0));
}

#[test]
fn the_end_of_a_script_is_where_its_last_command_ends_or_gets_stuck() {
    let cases = [
        ("", (0.0, 0)),
        ("lab add node a\nsleep 5\n", (5.0, 0)),
        ("lab add node a\nkubectl run web --image=nginx\nkubectl wait pod/web --for=condition=Ready\n", (2.0, 0)),
        ("sleep 3\nkubectl get pods -w\nsleep 9\n", (3.0, 1)),
        ("timeout 2h kubectl get pods -w\necho done\n", (7200.0, 1)),
    ];
    for (script, expected) in cases {
        let mut session = Session::new(script.into(), 0).unwrap();
        session.seek(session.end_goal());
        settle(&mut session);
        assert_eq!(position(&session), expected, "{script}");
    }
}

#[test]
fn a_cursor_beyond_any_date_is_brought_back() {
    let session = open("lab add node a\n", Cursor::end_of(Time(i64::MAX)));
    assert!(session.run().cursor().at.civil().year <= 9999);
}
