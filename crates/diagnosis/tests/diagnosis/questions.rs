//! Questions that people have asked in public, each a script that ends in the question and its right answer.

use crate::{Asked, ask};

#[track_caller]
fn asked(script: &str) -> Asked {
    let (before, rest) = script.split_once("\nlab why ").unwrap();
    let about = rest.lines().next().unwrap();
    ask(before, &if about.contains('/') { about.to_owned() } else { format!("pod/{about}") })
}

#[test]
fn the_closest_node_is_the_one_that_could_work() {
    let asked = asked(include_str!("questions/closest-node-is-the-one-that-could-work.sh"));
    asked.leads(&["pending-none-fits", "pending-closest"]).says("pending-closest", &[("node", "gpu")]);
    assert!(asked.answer.fixes[0].commands[0].concat().contains("tolerations"));
}

#[test]
fn a_daemon_set_ignores_its_runtime_class() {
    asked(include_str!("questions/daemonset-ignores-its-runtime-class.sh"))
        .leads(&["daemonset-short", "daemonset-class-selector", "daemonset-class-tolerations"])
        .says("daemonset-class-selector", &[("class", "boxed"), ("nodes", "`plain`"), ("selector", "`sandbox=yes`")])
        .says("daemonset-class-tolerations", &[("nodes", "`boxed2`")])
        .offers(&["remedy-copy-class"]);
}

#[test]
fn ignored_evictions_still_delay_a_job() {
    asked(include_str!("questions/ignored-evictions-still-delay-the-job.sh"))
        .leads(&["job-backing-off", "job-delay", "job-ignored-failures-delay"])
        .says("job-backing-off", &[("time", "0:48")])
        .says("job-delay", &[("count", "3")])
        .offers(&[]);
}

#[test]
fn a_limit_alone_becomes_the_request() {
    asked(include_str!("questions/limit-alone-becomes-the-request.sh"))
        .leads(&["workload-short", "pending-closest", "origin-limit"])
        .says("origin-limit", &[("amount", "1 CPU")])
        .offers(&["remedy-request-less"]);
}

#[test]
fn preemption_breaks_the_budget() {
    let script = include_str!("questions/preemption-breaks-the-budget.sh");
    let asked = asked(script);
    assert_eq!(asked.answer.lead[2].text.code(), "preemption-budget-overridden");
    ask(&asked.script, "statefulset/quorum").says("preemption-budget-overridden", &[("budget", "quorum")]);
    ask(&asked.script, "pdb/quorum").says("pdb-overridden-by-preemption", &[("pod", "quorum-0"), ("by", "rush")]);
}

#[test]
fn a_rollout_waits_for_its_own_gpu() {
    asked(include_str!("questions/rollout-waits-for-its-own-gpu.sh"))
        .leads(&["rollout-stalled", "rollout-old-replica-holds", "rollout-rounds-to-zero"])
        .says("rollout-old-replica-holds", &[("amount", "1 of `nvidia.com/gpu`"), ("node", "g1")])
        .says("rollout-rounds-to-zero", &[("percent", "25%"), ("replicas", "1")])
        .offers(&["remedy-old-first", "remedy-recreate"]);
}

#[test]
fn a_startup_taint_is_not_for_tolerating() {
    let asked = asked(include_str!("questions/startup-taint-is-never-lifted.sh"));
    asked.leads(&["workload-short", "pending-closest"]).offers(&[]);
    assert!(asked.answer.lead[2].text.contains("cloud controller manager"), "{:?}", asked.answer.lead);
}

#[test]
fn a_bare_pod_whose_toleration_nearly_matches_is_given_another() {
    let script = r#"lab add node a --taints=gpu=a100:NoSchedule
        kubectl run p --image=x --overrides='{"spec":{"tolerations":[{"key":"gpu","value":"A100"}]}}'"#;
    ask(script, "pod/p").offers(&["remedy-tolerate"]);
}
