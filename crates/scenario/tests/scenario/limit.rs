//! The work limit lets work that ends end, and says what keeps the rest busy.

use schedlab_scenario::{Files, HaltCause, Run};

use crate::{parse, play};

const CRON_JOBS: &str = "lab add node a b c
for i in $(seq 20); do kubectl create cronjob c$i --image=job --schedule='*/5 * * * *' -- sleep 10; done
";

#[track_caller]
fn stopped(text: &str) -> String {
    let halt = Run::new(0, Files::new()).finish(&parse(text), &mut ()).unwrap_err();
    assert!(matches!(halt.cause, HaltCause::WorkLimit(_)), "{halt}");
    halt.message
}

#[test]
fn twenty_cron_jobs_run_for_a_week() {
    assert_eq!(play(&format!("{CRON_JOBS}sleep 7d")).cursor().at.seconds(), 604_800.0);
}

#[test]
fn cron_jobs_that_would_run_for_years_are_named_and_are_no_loop() {
    let message = stopped(&format!("{CRON_JOBS}sleep 3650d"));
    assert!(message.contains("busy with the pods of `cronjob/c") && message.contains("and 17 more"), "{message}");
    assert!(!message.contains("loop"), "{message}");
}

#[test]
fn a_command_that_repeats_for_ever_is_named() {
    let message = stopped("lab add node a\nwhile true; do seq 2000 > a; sleep 1; done");
    assert!(message.contains("such as the one on line 2") && !message.contains("loop"), "{message}");
}

#[test]
fn the_search_for_fixes_is_work() {
    let setup = "lab add node a\nfor i in $(seq 60); do kubectl create deployment d$i --image=web; done
        kubectl set resources deployment d1 --requests=cpu=999\nkubectl run web --image=web\nsleep 700\n";
    let cluster = play(setup).cluster().clone();
    let subject = schedlab_explanation::answer::Subject::new("deployment", "default", "d1");
    let before = cluster.read_work();
    assert!(!schedlab_diagnosis::candidate_fixes(&cluster, &subject).is_empty());
    assert!(cluster.read_work() - before > 60 * 60);
}
