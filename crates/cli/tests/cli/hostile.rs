//! Input that is meant to exhaust time or memory gets an answer.

use crate::{Sandbox, run_script};

fn apply(yaml: &str) -> String {
    format!("kubectl apply -f - <<'EOF'\n{yaml}\nEOF\n")
}

fn pod_with(spec: &str) -> String {
    apply(&format!("{{apiVersion: v1, kind: Pod, metadata: {{name: web}}, spec: {spec}}}"))
}

/// A Deployment whose pods are evicted the moment that they land.
fn eviction_loop() -> String {
    let deployment = "{apiVersion: apps/v1, kind: Deployment, metadata: {name: web}, spec: {selector: {matchLabels: {app: web}}, \
                      template: {metadata: {labels: {app: web}}, spec: {containers: [{name: web, image: web}], \
                      tolerations: [{key: spot, operator: Exists, effect: NoExecute, tolerationSeconds: 0}]}}}}";
    format!("lab add node a --taints=spot:NoExecute\n{}", apply(deployment))
}

#[test]
fn an_alias_bomb_is_refused() {
    let levels = (1..30).map(|level| format!("a{level}: &a{level} [{}]\n", format!("*a{}, ", level - 1).repeat(9)));
    run_script(&apply(&format!("a0: &a0 [x]\n{}", levels.collect::<String>()))).assert(0, "alias");
}

#[test]
fn brackets_that_nest_too_deeply_are_refused() {
    run_script(&apply(&"[".repeat(200_000))).assert(0, "100");
    run_script(&format!("echo a | grep -E '{}'", "(".repeat(5000))).assert(0, "more than 100 deep");
    run_script(&"(".repeat(200_000)).assert(2, "line 1, column 1");
}

#[test]
fn a_long_flow_list_is_read() {
    let args = "abcdefghi, ".repeat(100_000);
    run_script(
        &pod_with(&format!("{{containers: [{{name: web, image: web, args: [{args}]}}]}}")).replace("apply", "create"),
    )
    .assert(0, "pod/web created");
}

#[test]
fn two_billion_replicas_meet_the_limit_on_pods() {
    run_script("kubectl create deployment web --image=web --replicas=2000000000\n").assert(1, "at most 300000 pods");
}

#[test]
fn an_eviction_loop_under_a_long_sleep_meets_the_work_limit() {
    let output = run_script(&(eviction_loop() + "sleep 946080000\n"));
    output.assert(1, "line 5: the work limit was reached");
    output.assert(1, "`deployment/web` is in a loop: its pods are evicted by the taint `spot:NoExecute`");
}

#[test]
fn every_command_with_a_work_limit_takes_the_flag_that_raises_it() {
    let file = format!("cat > a <<EOF\n{}\nEOF\n", "x".repeat(500_000));
    let script = format!("lab add node a\n{file}for i in $(seq 14000); do echo >> a; done\n");
    let sandbox = Sandbox::new().with("test.sh", script);
    let calls = ["run", "shell", "figure --still", "run --seeds=1", "lint", "drill", "link"];
    let call = |words: &str| sandbox.call(&Vec::from_iter(words.split(' ').chain(["test.sh"])));
    for words in &calls[..3] {
        let stderr = call(words).stderr;
        assert!(stderr.contains("run schedlab with --work-limit=10"), "{words}: {stderr}");
    }
    for words in calls {
        let raised = call(&format!("{words} --work-limit=2"));
        assert!(raised.status == 0 && !raised.stderr.contains("work limit"), "{words}: {}", raised.stderr);
    }
    sandbox.call(&["run", "--work-limit=0", "test.sh"]).assert(2, "a whole number from 1");
}

#[test]
fn an_eviction_loop_under_many_short_sleeps_meets_the_work_limit() {
    run_script(&(eviction_loop() + &"sleep 60\n".repeat(50_000))).assert(1, "the work limit was reached");
}

#[test]
fn thirty_idle_years_pass() {
    run_script("lab add node a\nkubectl run web --image=web\nsleep 946080000\nkubectl get pods\n").assert(0, "30y");
}

#[test]
fn seconds_that_overflow_are_refused_or_never_arrive() {
    for seconds in ["1e400", "99999999999999999999", "inf", "9223372036854775807d"] {
        run_script(&format!("sleep {seconds}\n")).assert(2, "more than 1000 years");
    }
    run_script(&"sleep 300000d\n".repeat(2)).assert(2, "line 2, column 1: the script sleeps for more than 1000 years");
    let tolerating = |seconds: &str| {
        let toleration = format!("{{operator: Exists, effect: NoExecute, tolerationSeconds: {seconds}}}");
        let pod = pod_with(&format!("{{containers: [{{name: web, image: web}}], tolerations: [{toleration}]}}"));
        run_script(&format!("lab add node a --taints=spot:NoExecute\n{pod}sleep 9\nlab why web\n"))
    };
    tolerating("9223372036854775807").assert(0, "pod/web created");
    tolerating("9223372036854775808").assert(0, "tolerationSeconds");
}

#[test]
fn quantities_that_overflow_fit_no_node() {
    for amount in ["9223372036854775807", "1e400", "99999999Ei"] {
        let container = |name| format!("{{name: {name}, image: web, resources: {{requests: {{cpu: '{amount}'}}}}}}");
        let pod = pod_with(&format!("{{containers: [{}, {}]}}", container("one"), container("two")));
        run_script(&format!("lab add node a\n{pod}lab expect pods --on=a --count=0\n")).assert(0, "expectation met");
    }
}

#[test]
fn a_pattern_that_would_backtrack_for_ever_is_answered() {
    run_script(&format!("echo {} | grep -cE '^(a*)*(a|aa)+b'", "a".repeat(5000))).assert(0, "\n0\n");
    run_script("echo a | grep -E '((a{999}){999}){999}'").assert(0, "which is the limit");
}

#[test]
fn a_file_that_doubles_itself_meets_a_limit() {
    let script = format!("cat > a <<EOF\n{}\nEOF\ncat {} > b\n", "x".repeat(1 << 20), "a ".repeat(200));
    run_script(&script).assert(0, "larger than 128 MiB");
}

#[test]
fn a_file_over_the_limit_is_refused() {
    let sandbox = Sandbox::new().with("test.sh", "");
    std::fs::File::create(sandbox.path("huge.yaml")).unwrap().set_len(129 << 20).unwrap();
    sandbox.call(&["run", "-f", "huge.yaml", "test.sh"]).assert(2, "larger than 128 MiB");
}
