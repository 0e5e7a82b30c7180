//! The rules about what a controller has got itself into, which only a live cluster shows.

use schedlab_advisor::{Finding, Remedy};
use schedlab_scenario::write_file_command;

use crate::{Case, case, daemon_set, lines, running, workload};

#[track_caller]
fn assert_cured_by_command(case: &Case, goal: &str) {
    let found: Vec<Finding> = case.live(&[]);
    let Remedy::Run(commands) = &found[0].fixes[0].remedy else { panic!("{found:#?}") };
    case.is_cured_after(&lines(commands), goal);
}

/// A StatefulSet that first asked for too much, and now asks for `memory`.
fn corrected(policy: &str, memory: &str) -> Case {
    let asking = |memory| {
        let containers =
            format!("containers:\n- {{name: main, image: app, resources: {{requests: {{memory: {memory}}}}}}}");
        workload("StatefulSet", "db", &format!("podManagementPolicy: {policy}"), &containers)
    };
    let setup = format!(
        "lab add node w1\n{}kubectl apply -f app.yaml\nsleep 5",
        write_file_command("app.yaml", &asking("512Gi"))
    );
    case("stateful-set-stuck", &setup, asking(memory))
}

#[test]
fn an_ordered_stateful_set_keeps_its_pending_pod_after_the_correction() {
    let case = corrected("OrderedReady", "512Mi");
    let found = case.live(&[&case.manifest]);
    assert!(found.len() == 1 && found[0].text.starts_with("`db-0` is Pending with an older template"), "{found:#?}");
    assert_eq!(case.manifest.lines().nth(found[0].place.unwrap().span.line - 1), Some("  template:"));
}

#[test]
fn a_parallel_or_uncorrected_stateful_set_is_not_stuck_on_an_old_template() {
    corrected("Parallel", "512Mi").is_quiet();
    corrected("OrderedReady", "512Gi").is_quiet();
}

#[test]
fn deleting_the_pending_pod_lets_the_new_template_in() {
    assert_cured_by_command(&corrected("OrderedReady", "512Mi"), &running("db", 1));
}

fn late_daemon(replicas: u32) -> Case {
    let setup =
        format!("lab add node w1 --capacity=pods=2\nkubectl create deployment web --image=app --replicas={replicas}");
    case("daemon-pod-starves", &setup, daemon_set("agent", ""))
}

#[test]
fn a_daemon_waits_on_a_full_node() {
    let found = late_daemon(2).live(&[]);
    assert!(found.len() == 1 && found[0].text.starts_with("Other pods have filled `w1`"), "{found:#?}");
}

#[test]
fn a_daemon_with_room_is_not_reported() {
    late_daemon(1).is_quiet();
}

#[test]
fn a_higher_priority_makes_room_for_the_daemon() {
    // The pod that is preempted has somewhere else to go.
    let full = late_daemon(2);
    let roomy = case(full.rule, &format!("{}lab add node w2", full.setup), full.manifest);
    assert_cured_by_command(&roomy, &running("agent", 2));
}
