//! What an operator expects of each kind of workload.

use schedlab_api::json;
use schedlab_drill::{Baseline, ZONE_LABEL};

use crate::{baseline, brief, outcome, tolerating, two_nodes, workload};

const SOLO: &str = "kubectl create deployment solo --image=solo\n";

#[track_caller]
fn check(baseline: &Baseline, fault: &str, rows: &[&str]) {
    assert_eq!(outcome(baseline, fault).rows.iter().map(brief).collect::<Vec<_>>(), rows);
}

fn codes(baseline: &Baseline, fault: &str) -> Vec<String> {
    outcome(baseline, fault).rows.iter().flat_map(|row| &row.cause).map(|it| it.code().to_owned()).collect()
}

fn has_note(baseline: &Baseline, code: &str) -> bool {
    baseline.notes(ZONE_LABEL).iter().any(|note| note.code() == code)
}

#[test]
fn a_pod_is_down_from_the_moment_that_its_node_dies() {
    let baseline = baseline(&two_nodes(SOLO));
    check(&baseline, "lose node/a1", &["deployment/solo outage 0 352 352"]);
    check(&baseline, "lose node/b1", &[]);
    check(&baseline, "drain node/a1", &["deployment/solo outage 0 2 2"]);
    let loss = outcome(&baseline, "lose node/a1");
    assert_eq!((&*loss.script, loss.rows[0].hurts_at), ("lab stop node a1\nsleep 352\n", 70_000));
}

#[test]
fn daemon_sets_and_static_pods_go_with_their_node() {
    let agent = workload("DaemonSet", "agent", 0, "100m", json!({}));
    let baseline = baseline(&format!("lab add node cp --control-plane --static-pods\nlab add node a b\n{agent}"));
    for fault in baseline.faults(ZONE_LABEL) {
        check(&baseline, &fault.to_string(), &[]);
    }
    assert!(has_note(&baseline, "drill-control-plane") && has_note(&baseline, "drill-label-unused"));
}

#[test]
fn a_bare_pod_is_lost_for_good_and_makes_a_drain_refuse() {
    let baseline = baseline(&two_nodes(&format!("{SOLO}kubectl run bare --image=bare")));
    check(&baseline, "lose node/a1", &["deployment/solo outage 0 352 352", "pod/bare stuck 0 never never"]);
    check(&baseline, "drain node/a1", &["pod/bare blocks 1 0 never"]);
}

#[test]
fn a_long_toleration_is_waited_for_beside_a_cron_job() {
    let cron = "kubectl create cronjob tick --image=tick --schedule='5/10 * * * *'\n";
    let (slow, never) = (tolerating(Some(7200)), tolerating(None));
    let workloads = workload("Deployment", "slow", 1, "1", slow) + &workload("Deployment", "never", 1, "1", never);
    let rows = ["deployment/never stuck 0 never never", "deployment/slow outage 0 7252 7252"];
    check(&baseline(&two_nodes(&(workloads + cron))), "lose node/a1", &rows);
}

#[test]
fn a_budget_that_only_slows_a_drain_does_not_block_it_however_slow() {
    let web = "kubectl create deployment web --image=web --replicas=3\n\
        kubectl patch deployment web -p '{\"spec\":{\"template\":{\"metadata\":{\"annotations\":{\"schedlab/startup-seconds\":\"1500\"}}}}}'\n\
        kubectl create pdb web --selector=app=web --max-unavailable=1\nsleep 2h";
    check(&baseline(&two_nodes(web)), "drain node/a1", &["deployment/web degraded 2 0 4500"]);
}

#[test]
fn an_upgrade_goes_on_past_a_blocked_node_and_keeps_a_cordon() {
    let script = two_nodes(&format!("{SOLO}kubectl create pdb solo --selector=app=solo --min-available=1"));
    let upgrade = outcome(&baseline(&(script + "kubectl cordon b1\n")), "upgrade");
    assert_eq!(brief(&upgrade.rows[0]), "deployment/solo blocks 1 0 never");
    let flags = "--ignore-daemonsets --delete-emptydir-data";
    let script = format!("timeout 1200 kubectl drain a1 {flags}\nkubectl uncordon a1\nkubectl drain b1 {flags}\n");
    assert_eq!(upgrade.script, script);
}

#[test]
fn two_budgets_on_one_pod_block_a_drain() {
    let budget = |name| format!("kubectl create pdb {name} --selector=app=solo --max-unavailable=1\n");
    let baseline = baseline(&two_nodes(&format!("{SOLO}{}{}", budget("one"), budget("two"))));
    assert_eq!(codes(&baseline, "drain node/a1"), ["drill-several-budgets"]);
}

#[test]
fn a_workload_on_another_node_can_be_preempted() {
    let urgent = workload("Deployment", "urgent", 1, "3", json!({"priorityClassName": "high"}));
    let script = two_nodes(&format!("kubectl create priorityclass high --value=9\n{urgent}"));
    let baseline = baseline(&(script + &workload("Deployment", "humble", 1, "3", json!({}))));
    assert_eq!(brief(&outcome(&baseline, "lose node/a1").rows[0]), "deployment/humble stuck 0 never never");
    assert_eq!(codes(&baseline, "lose node/a1")[0], "drill-preempted");
}

#[test]
fn nothing_is_evicted_when_every_node_is_lost() {
    let baseline = baseline(&format!("lab add node a1\n{SOLO}"));
    check(&baseline, "lose node/a1", &["deployment/solo stuck 0 never never"]);
    assert_eq!(codes(&baseline, "lose node/a1"), ["drill-all-on-lost-node", "drill-every-node-down"]);
}

#[test]
fn a_workload_that_was_short_is_judged_against_what_it_had() {
    let baseline = baseline(&format!("lab add node a b\n{}", workload("Deployment", "big", 3, "3", json!({}))));
    let row = &outcome(&baseline, "lose node/a").rows[0];
    assert_eq!((row.ready_before, row.lowest_ready, row.cause[1].code()), (2, 1, "drill-was-short"));
    assert!(has_note(&baseline, "drill-already-short"));
}

#[test]
fn loops_end_and_are_not_blamed_on_a_fault() {
    let tolerations = json!([{"key": "loop", "operator": "Exists", "effect": "NoExecute", "tolerationSeconds": 100}]);
    let pod = json!({"tolerations": tolerations, "nodeSelector": {"kubernetes.io/hostname": "c1"}});
    let script =
        two_nodes(SOLO) + "lab add node c1 --taints=loop:NoExecute\n" + &workload("Deployment", "loop", 1, "1", pod);
    let baseline = baseline(&script);
    check(&baseline, "lose node/a1", &["deployment/solo outage 0 352 352"]);
    assert!(has_note(&baseline, "drill-restless"));
}

#[test]
fn a_job_starts_its_pod_again_and_one_that_finishes_is_not_short() {
    let baseline = baseline(&two_nodes("kubectl create job long --image=job -- sleep 600"));
    check(&baseline, "lose node/b1", &[]);
    let row = brief(&outcome(&baseline, "lose node/a1").rows[0]);
    assert!(row.starts_with("job/long outage 0 3"), "{row}");
}

#[test]
fn a_node_that_is_down_already_is_left_out() {
    let baseline = baseline(&(two_nodes(SOLO) + "lab stop node a1\n"));
    let faults: Vec<String> = baseline.faults(ZONE_LABEL).iter().map(ToString::to_string).collect();
    assert_eq!(faults, ["lose node/b1", "lose topology.kubernetes.io/zone=b", "drain node/b1", "upgrade"]);
    assert!(has_note(&baseline, "drill-already-down"));
}
