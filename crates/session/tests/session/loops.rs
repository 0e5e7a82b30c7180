//! Seeking and editing in the middle of a compound command.

use schedlab_api::Value;
use schedlab_scenario::Run;
use schedlab_session::Goal;

use crate::{Dice, after, assert_is_true_to_its_script, everything, go, open, run_straight, settle};

const LINES: [&str; 7] = [
    "for i in 1 2 3; do k run p$n$i --image=x; sleep 2; done",
    "i=a; sleep 1.5; i=b; k label node a l$n=$i; sleep 1;",
    "k run q$n --image=x && k wait pod q$n --for=condition=Ready && i=ready && k delete pod q$n",
    "for j in x y\ndo\n  for i in 1 2; do\n    cat >> log <<EOF\n$j$i\nEOF\n    sleep 1\n  done\ndone",
    "i=$(sleep 2; k get pods -o name | wc -l)",
    "i=0; while [ $i -lt 2 ]; do sleep 1; i=$((i + 1)); done",
    "sleep 1",
];

/// The cluster and the files.
fn world(run: &Run) -> [Value; 4] {
    let all = everything(run);
    ["objects", "events", "timers", "files"].map(|key| all[key].clone())
}

#[test]
fn a_command_typed_in_a_loop_keeps_the_past_the_future_and_the_variables_and_can_be_undone() {
    for seed in 0..16 {
        let mut dice = Dice(seed);
        let lines = (0..3).map(|n| format!("n={n}\n{}\necho $i >> log\n", LINES[dice.below(7) as usize]));
        let script = format!("lab add node a\n{}", lines.collect::<String>());
        let cursor = after(dice.below(16) as f64 / 2.0);
        let mut session = open(&script, after(30.0));
        go(&mut session, Goal::Cursor(cursor));
        assert_is_true_to_its_script(&session);
        let (seen, mut aside) = (session.run().clone(), session.run().branch());
        aside.finish(&schedlab_scenario::Script::parse("echo $i $j").unwrap(), &mut ()).unwrap();

        let typed = session.insert("echo $i $j").unwrap();
        settle(&mut session);
        let text = session.text().to_string();
        assert_is_true_to_its_script(&session);
        assert_eq!(world(session.run()), world(&seen), "{text}");
        let printed = |run: &Run, command| run.transcript().entry(command).unwrap().stdout.clone();
        assert_eq!(printed(session.run(), typed.start), printed(&aside, 0), "{text}");
        assert_eq!(
            world(&run_straight(&text, 0, after(30.0))),
            world(&run_straight(&script, 0, after(30.0))),
            "{text}"
        );

        session.set_script(script.as_str().into()).unwrap();
        go(&mut session, Goal::Cursor(cursor));
        assert_eq!(everything(session.run()), everything(&seen), "{script}");

        session.look_ahead(after(30.0).at, 200_000);
        let until = session.text_until_cursor();
        assert_eq!(world(&run_straight(&until, 0, cursor)), world(&seen), "{until}");
        session.interrupt().unwrap();
        settle(&mut session);
        assert_is_true_to_its_script(&session);
        assert_eq!(session.run().files(), seen.files(), "{}", session.text());
    }
}

#[test]
fn a_loop_goes_to_the_background_or_gets_a_timeout_as_a_whole() {
    let script = "for i in 1 2; do sleep 5; done\n";
    let mut session = open(script, after(7.0));
    session.insert("echo a").unwrap();
    assert_eq!(&**session.text(), "for i in 1 2; do sleep 5; done &\nsleep 7\ni=2\necho a\n");
    settle(&mut session);
    session.interrupt().unwrap();
    assert!(session.text().starts_with("timeout 7 { for i in 1 2; do sleep 5; done ; } &\n"), "{}", session.text());
}

#[test]
fn time_passes_through_the_sleeps_of_a_typed_line() {
    let mut session = open("", after(0.0));
    session.insert("for i in 1 2; do sleep 2h; done").unwrap();
    settle(&mut session);
    assert_eq!((session.run().cursor().at.seconds(), session.run().blocked().len()), (14_400.0, 0));
}
