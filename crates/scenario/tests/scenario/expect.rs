//! `lab expect`.

use schedlab_api::Time;
use schedlab_scenario::Expectation;

use crate::{assert_fails, last, play};

/// Two running `web` pods on `a1` and `a2`, a Pending pod, and a pod on `b1` whose eviction is due at 1:00.
const CLUSTER: &str = r#"lab add node a1 a2 --labels=zone=a
kubectl create deployment web --image=web --replicas=2
lab add node b1 --labels=zone=b --taints=spot=yes:NoExecute
kubectl run stuck --image=web --overrides='{"spec":{"nodeSelector":{"zone":"z"}}}'
kubectl run brief --image=web --overrides='{"spec":{"nodeName":"b1","tolerations":[{"operator":"Exists","effect":"NoExecute","tolerationSeconds":60}]}}'
kubectl cordon a2
sleep 5
"#;

fn read(words: &str) -> Result<Expectation, String> {
    Expectation::parse(&words.split_whitespace().map(str::to_owned).collect::<Vec<_>>())
}

#[test]
fn each_check_holds_when_it_is_true_and_only_then() {
    let cases = [
        ("pod stuck", "pod nobody"),
        ("pods stuck brief", "pods stuck nobody"),
        ("pod/nobody --gone", "pod/stuck --gone"),
        ("po -l app=web --state=Running", "pods --state=Running"),
        ("pods --state=Running,Pending", "pods -l app=nothing --state=Running"),
        ("pods -A --count=4", "pods -n kube-system --count=4"),
        ("pods --ready --count=3..", "pods --ready --count=4.."),
        ("pods --ready=false --count=..1", "pods --count=1..3"),
        ("pods -l app=web --on=a1,a2", "pods -l app=web --on=a1"),
        ("pods -l app=web --not-on=b1", "pods --not-on=b1"),
        ("pod brief --on-nodes=zone=b", "pod stuck --on-nodes=zone!=b"),
        ("pod brief --evicting", "pods -l app=web --evicting"),
        ("pods --per=zone --count=1..2", "pods -l app=web --per=zone --count=1..2"),
        ("pods -l app=web --on-nodes=zone=a --per=kubernetes.io/hostname --count=1", "pods --per=rack --count=0"),
        ("pod stuck --condition=PodScheduled=False", "pod stuck --condition=PodScheduled"),
        ("pod stuck --labels=run=stuck", "node a1 --labels=zone=b"),
        ("nodes --ready --count=3", "node a1 --ready=false"),
        ("node a2 --cordoned", "node a1 --cordoned"),
        ("node b1 --taint=spot", "node a1 --taint=spot"),
        ("node b1 --taint=spot=yes", "node b1 --taint=spot=no"),
        ("node b1 --taint=spot:NoExecute", "node b1 --taint=spot=yes:NoSchedule"),
        ("nodes -l zone=a --no-taint=spot", "nodes --no-taint=spot"),
        ("deploy web --ready --condition=Available", "deployment web --ready=false"),
        ("pdb --gone", "rs --gone"),
    ];
    let run = play(CLUSTER);
    for (true_one, false_one) in cases {
        for (words, holds) in [(true_one, true), (false_one, false)] {
            let expectation = read(words).unwrap();
            assert_eq!(
                expectation.check(run.cluster()).holds,
                holds,
                "{words}: {}",
                expectation.check(run.cluster()).found
            );
        }
    }
}

#[test]
fn a_workload_is_not_ready_until_its_rollout_is_over() {
    let rollout = format!("{CLUSTER}kubectl set image deployment/web web=new\nlab expect deployment web --ready");
    assert_fails(&rollout, "web wants 2 and has 3, 1 up to date and 2 ready");
    assert_eq!(last(&format!("{rollout} --within=1m")).exit_code, Some(0));
}

#[test]
fn within_waits_no_longer_than_it_must_and_for_ends_at_the_first_lapse() {
    let cases = [
        ("pod brief --gone --within=2m", 0, 61_000),
        ("pod brief --gone --within=56", 0, 61_000),
        ("pod brief --gone --within=55.999", 1, 60_999),
        ("pod brief --state=Running --for=30s", 0, 35_000),
        ("pod brief --state=Running --for=1m30s", 1, 60_000),
        ("pod brief --gone --within=2m --for=10s", 0, 71_000),
    ];
    for (words, exit_code, millis) in cases {
        let entry = last(&format!("{CLUSTER}lab expect {words}"));
        assert_eq!((entry.exit_code, entry.finished), (Some(exit_code), Some(Time(millis))), "{words}");
    }
}

#[test]
fn a_miss_says_what_was_found_and_is_counted_even_if_it_was_cut_short() {
    assert_fails(
        &format!("{CLUSTER}lab expect pods --state=Running"),
        "not met at 0:05: 3 of 4 pods pass; stuck is Pending",
    );
    let run = play("lab expect pod a --gone\ntimeout 1 lab expect pod a --within=5\nlab expect pod a");
    assert_eq!((run.missed_goals(), run.first_missed_goal()), (2, Some(1)));
}

#[test]
fn an_expectation_that_could_be_misread_is_refused() {
    let cases = [
        ("", "say what"),
        ("web --ready", "not a kind"),
        ("pods app=web", "after -l"),
        ("node a --ready false", "--ready=false"),
        ("node a --state=Running", "does not apply to nodes"),
        ("job a --ready", "does not apply to jobs"),
        ("pods --on=zone=a", "--on-nodes"),
        ("pods --count=0..", "not a count"),
        ("pods --count=3..1", "not a count"),
        ("pods --per=zone", "needs --count"),
        ("pods --gone --on=a", "--count=0"),
        ("pods --within=soon", "not a length of time"),
        ("pods --stat=Running", "Did you mean `--state`?"),
    ];
    for (words, cause) in cases {
        let message = read(words).err().unwrap_or_default();
        assert!(message.contains(cause), "{words}: {message}");
    }
}

#[test]
fn serving_counts_a_pod_as_down_from_the_moment_that_its_node_is_cut_off() {
    let run = play(&format!("{CLUSTER}lab stop node a1"));
    let cases = [
        ("pods -l app=web --ready --count=2", true, "2 of 2 pods pass"),
        ("pods -l app=web --serving --count=1", true, "1 of 2 pods passes"),
        ("pods -l app=web --serving", false, "a1 is cut off"),
        ("pods -l app=web --serving=false --on=a1 --count=1", true, ""),
        ("deployment web --serving", false, "web has 1 ready pod on a node that is cut off"),
        ("rs --serving", false, "cut off"),
        ("nodes --serving --count=2", true, ""),
    ];
    for (words, holds, found) in cases {
        let verdict = read(words).unwrap().check(run.cluster());
        assert!(verdict.holds == holds && verdict.found.contains(found), "{words}: {verdict:?}");
    }
    let watched =
        play(&format!("{CLUSTER}lab expect deploy web --serving --for=1m &\nsleep 7\nlab stop node a1\nwait"));
    assert_eq!((watched.missed_goals(), watched.cluster().now()), (1, Time(12_000)));
    let replaced =
        last(&format!("{CLUSTER}kubectl uncordon a2\nlab stop node a1\nlab expect deploy web --serving --within=10m"));
    assert!(replaced.exit_code == Some(0) && replaced.finished > Some(Time(300_000)), "{replaced:?}");
    assert_fails(
        &format!("{CLUSTER}kubectl delete node a1\nlab expect pods -l app=web --serving"),
        "a1 no longer exists",
    );
}

#[test]
fn ready_warns_when_only_pods_on_a_cut_off_node_meet_it() {
    let warns = |then: &str| {
        let run = play(&format!("{CLUSTER}lab stop node a1\nlab expect {then}"));
        assert_eq!(run.missed_goals(), 0, "{then}");
        run.transcript().entries().any(|entry| entry.stderr.starts_with("warning: At 0:05, `--ready` was met only"))
    };
    assert!(warns("deployment web --ready") && warns("pods -l app=web --ready --count=2.."));
    assert!(warns("deployment web --ready --for=20s &\nsleep 5\nlab start node a1\nwait"));
    assert!(!warns("pods -l app=web --ready --count=1..") && !warns("node a1 --ready"));
}

#[test]
fn jsonpath_checks_any_field_and_shows_what_it_found() {
    let widget =
        r#"echo '{"apiVersion":"example.com/v1","kind":"Widget","metadata":{"name":"w"},"spec":{"size":"a=[b]"}}'"#;
    let run = play(&format!("{CLUSTER}{widget} | kubectl apply -f -"));
    let cases = [
        ("pod brief --jsonpath={.status.phase}=Running", true, "{.status.phase} of brief is `Running`"),
        ("pod stuck --jsonpath={.status.phase}=Running", false, "is `Pending`, and should be `Running`"),
        ("pod brief --jsonpath={.status.podIP}", true, ""),
        ("pod stuck --jsonpath={.status.podIP}", false, "stuck has no {.status.podIP}"),
        ("pod brief --jsonpath={.status.conditions[?(@.type==\"Ready\")].status}=True", true, ""),
        ("pod brief --jsonpath={.status.conditions[*].type}=Ready", false, "PodScheduled"),
        ("deploy web --jsonpath=status.readyReplicas=2 --jsonpath={.spec.selector}", true, "{\"matchLabels\""),
        ("nodes --jsonpath={.spec.unschedulable}='true' --count=1", true, ""),
        ("widgets.example.com w --jsonpath={.spec.size}=a=[b]", true, ""),
        ("gadgets.example.com --gone", false, "the cluster has no kind gadgets.example.com"),
    ];
    for (words, holds, found) in cases {
        let verdict = read(words).unwrap().check(run.cluster());
        assert!(verdict.holds == holds && verdict.found.contains(found), "{words}: {verdict:?}");
    }
    for written in ["{.a}=", "{.a}==1", "{.a}!=1", "{.a", "{.a}{.b}", "{.a[}"] {
        assert!(read(&format!("pods --jsonpath={written}")).is_err(), "{written}");
    }
}
