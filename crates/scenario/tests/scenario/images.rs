//! Images that fail to pull, crash or never become ready.

use super::{assert_fails, assert_prints, assert_succeeds, last, play};

const CRASHING: &str = "lab add node a\nlab set image bad crash\nkubectl run web --image=bad\n";

/// READY, STATUS and RESTARTS of the only pod.
fn row(script: &str) -> String {
    let printed = last(&format!("{script}\nkubectl get pods --no-headers")).stdout;
    let words: Vec<_> = printed.split_whitespace().collect();
    words[1..words.len() - 1].join(" ")
}

fn apply(manifest: &str) -> String {
    format!("kubectl apply -f - <<'EOF'\n{manifest}\nEOF\n")
}

fn job(spec: &str, restart_policy: &str) -> String {
    let template = format!("{{spec: {{restartPolicy: {restart_policy}, containers: [{{name: c, image: bad}}]}}}}");
    let manifest =
        format!("apiVersion: batch/v1\nkind: Job\nmetadata: {{name: j}}\nspec: {{{spec}, template: {template}}}");
    format!("lab add node a\nlab set image bad crash --exit-code=42\n{}", apply(&manifest))
}

#[test]
fn a_crash_loop_backs_off_from_ten_seconds_to_five_minutes() {
    // It starts at 2, 3, 13, 33, 73, 153, 313 and 613.
    for (seconds, expected) in [
        (1, "0/1 ContainerCreating 0"),
        (2, "0/1 Error 0"),
        (8, "0/1 CrashLoopBackOff 1 (5s ago)"),
        (13, "0/1 Error 2 (10s ago)"),
        (612, "0/1 CrashLoopBackOff 6 (4m59s ago)"),
        (620, "0/1 CrashLoopBackOff 7 (7s ago)"),
    ] {
        assert_eq!(row(&format!("{CRASHING}sleep {seconds}")), expected);
    }
}

#[test]
fn a_week_of_crashes_takes_the_work_of_an_hour() {
    let [hour, week] = [3600, 604_800].map(|seconds| play(&format!("{CRASHING}sleep {seconds}")));
    assert_eq!(hour.cluster().work(), week.cluster().work());
    assert_eq!(week.cluster().next_due(), None);
    assert_eq!(week.cluster().pod("default", "web").unwrap().restarts(week.cluster().now()).0, 2020);
    let count = "sleep 604800\nkubectl get events --field-selector reason=BackOff -o jsonpath={.items[*].count}";
    assert_prints(&format!("{CRASHING}{count}"), "2021");
}

#[test]
fn describe_and_why_tell_of_the_crash() {
    let described = last(&format!("{CRASHING}sleep 20\nkubectl describe pod web")).stdout;
    let described = described.split_whitespace().collect::<Vec<_>>().join(" ");
    for part in [
        "State: Waiting Reason: CrashLoopBackOff Last State: Terminated Reason: Error Exit Code: 1",
        "Restart Count: 2",
        "Back-off restarting failed container web in pod web_default(",
    ] {
        assert!(described.contains(part), "{described}");
    }
    let why = last(&format!("{CRASHING}sleep 20\nlab why web")).stdout;
    assert!(why.contains("crash loop") && why.contains("0:33"), "{why}");
}

#[test]
fn a_waiting_command_sees_each_try() {
    assert_succeeds(&format!("{CRASHING}sleep 4000\nlab expect pod web --state=Error --within=300s"));
    let watched = last(&format!("{CRASHING}sleep 20\ntimeout 20 kubectl get pods -w --no-headers")).stdout;
    let states: Vec<_> = watched.lines().filter_map(|line| line.split_whitespace().nth(2)).collect();
    assert_eq!(states, ["CrashLoopBackOff", "Error", "CrashLoopBackOff"]);
}

#[test]
fn a_healthy_image_recovers_at_the_next_try() {
    let cured = format!("{CRASHING}sleep 40\nlab set image docker.io/library/bad:latest healthy\n");
    assert_eq!(row(&format!("{cured}sleep 32")), "0/1 CrashLoopBackOff 3 (39s ago)");
    assert_eq!(row(&format!("{cured}sleep 33")), "1/1 Running 4 (40s ago)");
    assert_eq!(row(&format!("{CRASHING}sleep 40\nkubectl set image pod/web web=good")), "1/1 Running 4 (7s ago)");
}

#[test]
fn a_running_container_crashes_or_turns_unready_but_needs_no_pull() {
    let running = "lab add node a\nkubectl run web --image=app\nsleep 60\n";
    assert_eq!(row(&format!("{running}lab set image app crash\nsleep 5")), "0/1 CrashLoopBackOff 1 (4s ago)");
    assert_eq!(row(&format!("{running}lab set image app never-ready")), "0/1 Running 0");
    assert_eq!(row(&format!("{running}lab set image app never-ready\nlab set image app healthy")), "1/1 Running 0");
    assert_eq!(row(&format!("{running}lab set image app pull-error\nsleep 5")), "1/1 Running 0");
    let changed = "lab set image new pull-error\nkubectl set image pod/web web=new";
    assert_eq!(row(&format!("{running}{changed}")), "0/1 ErrImagePull 0");
}

#[test]
fn a_pull_error_keeps_the_pod_pending() {
    let script = CRASHING.replace("crash", "pull-error");
    assert_eq!(row(&format!("{script}sleep 2")), "0/1 ErrImagePull 0");
    assert_eq!(row(&format!("{script}sleep 100")), "0/1 ImagePullBackOff 0");
    assert_prints(&format!("{script}sleep 100\nkubectl get pod web -o jsonpath={{.status.phase}}"), "Pending");
    assert_eq!(row(&format!("{script}sleep 5\nlab set image bad healthy\nsleep 7")), "1/1 Running 0");
}

#[test]
fn an_init_container_holds_the_others_back() {
    for (fault, policy, expected) in [
        ("crash", "Always", "0/1 Init:CrashLoopBackOff 1 (5s ago)"),
        ("crash", "Never", "0/1 Init:Error 0"),
        ("pull-error", "Never", "0/1 Init:ImagePullBackOff 0"),
        ("never-ready", "Always", "1/1 Running 0"),
    ] {
        let pod = apply(&format!(
            "apiVersion: v1\nkind: Pod\nmetadata: {{name: p}}\nspec: {{restartPolicy: {policy}, \
             initContainers: [{{name: i, image: bad}}], containers: [{{name: c, image: good}}]}}"
        ));
        assert_eq!(row(&format!("lab add node a\nlab set image bad {fault}\n{pod}sleep 8")), expected);
    }
}

#[test]
fn a_node_that_is_cut_off_reports_no_restarts() {
    let silent = format!("{CRASHING}sleep 20\nlab stop node a\nsleep 60\n");
    assert_eq!(row(&silent), "0/1 CrashLoopBackOff 2 (67s ago)");
    assert_eq!(row(&format!("{silent}lab start node a")), "0/1 CrashLoopBackOff 4 (7s ago)");
}

#[test]
fn a_bad_rollout_stalls_and_a_budget_sees_unhealthy_pods() {
    let web = "lab add node a\nkubectl create deployment web --image=v1 --replicas=4\n\
               kubectl create pdb web --selector=app=web --min-available=3\nsleep 10\n";
    for fault in ["crash", "pull-error", "never-ready"] {
        let stalled = format!("{web}lab set image v2 {fault}\nkubectl set image deployment/web '*=v2'\n");
        assert_fails(&format!("{stalled}kubectl rollout status deployment/web"), "exceeded its progress deadline");
        let budget = "kubectl get pdb web -o jsonpath={.status.currentHealthy},{.status.disruptionsAllowed}";
        assert_prints(&format!("{stalled}sleep 60\n{budget}"), "3,0");
        assert_succeeds(&format!("{stalled}sleep 60\nlab set image v2 healthy\nkubectl rollout status deployment/web"));
    }
}

#[test]
fn a_job_counts_failed_pods_or_restarts_and_sees_the_exit_code() {
    let outcome = "kubectl get job j -o 'jsonpath={.status.failed} {.status.conditions[-1:].reason}'";
    let policy = "podFailurePolicy: {rules: [{action: FailJob, onExitCodes: {operator: In, values: [42]}}]}";
    assert_prints(&format!("{}sleep 600\n{outcome}", job("backoffLimit: 2", "Never")), "3 BackoffLimitExceeded");
    assert_prints(&format!("{}sleep 600\n{outcome}", job(policy, "Never")), "1 PodFailurePolicy");
    let restarting = job("backoffLimit: 3", "OnFailure");
    assert_succeeds(&format!("{restarting}sleep 32\nlab expect pods --state=CrashLoopBackOff"));
    assert_prints(&format!("{restarting}sleep 40\n{outcome}"), "1 BackoffLimitExceeded");
    let cured = "sleep 5\nlab set image bad healthy\nkubectl wait job/j --for=condition=Complete";
    assert_succeeds(&format!("{restarting}{cured}"));
}

#[test]
fn slips_are_refused() {
    assert_fails("lab set image nginx crush", "Did you mean `crash`?");
    assert_fails("lab set image nginx", "usage: lab set image");
    assert_fails("lab set image nginx crash --exit-code=0", "from 1 to 255");
    assert_fails("lab set image nginx healthy --exit-code=1", "goes with crash");
}

#[test]
fn an_imported_crash_loop_goes_on_and_a_replacement_shares_it() {
    let imported = "lab add node a\nlab import - <<'EOF'\napiVersion: v1\nkind: Pod\nmetadata: {name: web, namespace: default}\n\
        spec: {nodeName: a, containers: [{name: web, image: app}]}\nstatus: {phase: Running, containerStatuses: [{name: web, \
        restartCount: 9, state: {waiting: {reason: CrashLoopBackOff}}, lastState: {terminated: {exitCode: 3}}}]}\nEOF\n";
    assert_eq!(row(&format!("{imported}sleep 10")), "0/1 CrashLoopBackOff 9 (10s ago)");
    assert_eq!(row(&format!("{imported}lab set image app healthy\nsleep 300")), "1/1 Running 10 (5m ago)");
    assert_succeeds(&format!(
        "{imported}kubectl delete pod web\nkubectl run web --image=app\nkubectl run other --image=app\nsleep 8\n\
         lab expect pod web --state=CrashLoopBackOff\nlab expect pod other --ready"
    ));
}
