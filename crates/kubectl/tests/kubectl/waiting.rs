use schedlab_api::Time;
use schedlab_kubectl::Progress;

use crate::Terminal;

fn with_a_strict_budget() -> Terminal {
    Terminal::after(&[
        "cordon node02",
        "create deployment web --image=nginx",
        "create pdb web --selector=app=web --min-available=1",
        "uncordon node02",
    ])
}

#[test]
fn a_blocked_drain_names_the_budget_and_goes_on_once_it_is_relaxed() {
    let mut terminal = with_a_strict_budget();
    let waiter = terminal.waiter("drain node01");
    assert!(waiter.waiting_for(&terminal.cluster).contains("budget web needs 1 healthy and has 1"));
    assert_eq!((waiter.wake_at(), waiter.deadline()), (Some(Time(10_000)), None));
    terminal.output("delete pdb web");
    assert!(matches!(terminal.poll_for(10, waiter), Progress::Done(0)));
    assert!(terminal.stdout.ends_with("evicted\nnode/node01 drained\n"), "{}", terminal.stdout);
}

#[test]
fn a_cloned_waiter_ends_as_the_original_does_and_an_idle_poll_prints_nothing() {
    let lines = [
        "drain node01 --timeout=7s",
        "drain node01 --disable-eviction",
        "delete pods --all",
        "wait --for=delete deployment/web --timeout=3s",
    ];
    for line in lines {
        let mut terminal = with_a_strict_budget();
        let waiter = terminal.waiter(line);
        let (mut checkpoint, copy) = (terminal.clone(), waiter.clone());
        let Progress::Waiting(copy) = checkpoint.poll_for(0, copy) else { panic!("{line} ended at once") };
        assert_eq!((&checkpoint.stdout, &checkpoint.stderr), (&terminal.stdout, &terminal.stderr), "{line}");
        let (Progress::Done(code), Progress::Done(same)) =
            (terminal.poll_for(20, waiter), checkpoint.poll_for(20, copy))
        else {
            panic!("{line} did not end");
        };
        assert_eq!((code, terminal.stdout, terminal.stderr), (same, checkpoint.stdout, checkpoint.stderr), "{line}");
    }
}

#[test]
fn a_watch_prints_a_row_for_each_change_under_one_header() {
    let mut terminal = Terminal::after(&["run old --image=nginx"]);
    let waiter = terminal.waiter("get pods -w --output-watch-events");
    let mut printed = terminal.stdout.clone();
    terminal.output("run new --image=nginx");
    terminal.output("delete pod old --wait=false");
    terminal.stdout.clear();
    terminal.poll_for(5, waiter);
    printed += &terminal.stdout;
    let expected = "\
EVENT      NAME   READY   STATUS    RESTARTS   AGE
ADDED      old    1/1     Running   0          5s
ADDED      new    0/1     ContainerCreating   0          0s
MODIFIED   old    1/1     Terminating         0          5s
DELETED    old    0/1     Terminating         0          6s
MODIFIED   new    1/1     Running             0          2s
";
    assert_eq!(printed, expected);
}

#[test]
fn a_stuck_rollout_names_a_pending_pod() {
    let mut terminal = Terminal::after(&["cordon node01 node02", "create deployment web --image=nginx"]);
    let sentence = terminal.waiter("rollout status deployment/web").waiting_for(&terminal.cluster);
    assert!(sentence.contains("0 of 1 updated replicas are available. Pod web-"), "{sentence}");
}

#[test]
fn a_deletion_that_waits_for_a_lost_node_says_so() {
    let mut terminal = Terminal::after(&["cordon node02", "run web --image=nginx"]);
    terminal.cluster.stop_node("node01").unwrap();
    let waiter = terminal.waiter("delete pod web");
    let Progress::Waiting(waiter) = terminal.poll_for(60, waiter) else { panic!("the pod went") };
    assert_eq!(waiter.waiting_for(&terminal.cluster), "Waiting for pod/web to go, but its node node01 is not ready.");
}
