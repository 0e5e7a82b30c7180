//! A fix that is offered works when it is added to the script.

use schedlab_api::json;
use schedlab_drill::{Fix, FixSearch, Verdict, ZONE_LABEL};
use schedlab_scenario::command_line;

use crate::{baseline, in_slices, outcome, two_nodes, workload};

/// The fix of a fault's first row, once it has been seen to give the verdict that it claims.
#[track_caller]
fn fix(script: &str, fault: &str) -> Option<Fix> {
    let start = baseline(script);
    let before = outcome(&start, fault);
    let mut search = FixSearch::new(&start, &before, &[0]);
    let fix = in_slices(500, |budget| search.advance(budget)).remove(0)?;
    if !fix.is_after_fault {
        let commands: String = fix.commands.iter().map(|words| command_line(words) + "\n").collect();
        let after = outcome(&baseline(&format!("{script}{commands}")), fault);
        let row = after.rows.iter().find(|row| row.workload == before.rows[0].workload);
        assert_eq!(row.map(|row| row.verdict), fix.verdict);
    }
    Some(fix)
}

#[track_caller]
fn check(script: &str, fault: &str, code: &str, verdict: Verdict) {
    let fix = fix(script, fault).expect("a fix");
    assert_eq!((fix.title.code(), fix.verdict), (code, Some(verdict)), "{}", fix.title);
}

#[test]
fn one_replica_gets_a_second() {
    let script = two_nodes(&workload("Deployment", "solo", 1, "1", json!({})));
    check(&script, "lose node/a1", "drill-fix-replicas", Verdict::Degraded);
}

#[test]
fn replicas_on_one_node_get_a_spread_for_a_loss_and_a_budget_for_a_drain() {
    let script = two_nodes(&workload("Deployment", "web", 2, "1", json!({})));
    check(&script, "lose node/a1", "drill-fix-spread", Verdict::Degraded);
    check(&script, "drain node/a1", "drill-fix-new-budget", Verdict::Degraded);
}

#[test]
fn a_budget_that_allows_nothing_is_loosened() {
    let web = workload("Deployment", "web", 2, "1", json!({}));
    let script = two_nodes(&(web + "kubectl create pdb web --selector=app=web --min-available=2"));
    check(&script, "drain node/a1", "drill-fix-budget", Verdict::Degraded);
}

#[test]
fn a_full_cluster_gets_one_more_node_like_the_lost_one() {
    let pod = json!({"nodeSelector": {"pool": "gpu"}, "tolerations": [{"key": "gpu", "operator": "Exists"}]});
    let nodes = "lab add node a b --labels=pool=gpu --taints=gpu=yes:NoSchedule --capacity=cpu=8\n";
    let script = format!("{nodes}{}sleep 10\n", workload("Deployment", "big", 2, "7", pod));
    check(&script, "lose node/a", "drill-fix-nodes", Verdict::Degraded);
}

#[test]
fn a_hard_spread_learns_to_leave_out_a_dead_zone() {
    let selector = json!({"matchLabels": {"app": "web"}});
    let spread = json!([{"labelSelector": selector, "topologyKey": ZONE_LABEL, "maxSkew": 1, "whenUnsatisfiable": "DoNotSchedule"}]);
    let script = two_nodes("") + &workload("Deployment", "web", 2, "1", json!({"topologySpreadConstraints": spread}));
    check(&(script + "sleep 10\n"), "lose topology.kubernetes.io/zone=a", "drill-fix-honor-taints", Verdict::Degraded);
}

#[test]
fn a_stateful_set_is_freed_after_the_loss() {
    let script = two_nodes(&workload("StatefulSet", "db", 1, "1", json!({})));
    check(&script, "lose node/a1", "drill-fix-out-of-service", Verdict::Outage);
}

#[test]
fn a_stateful_set_with_nowhere_to_go_also_needs_a_node() {
    let script = format!("lab add node a b\n{}sleep 10\n", workload("StatefulSet", "db", 2, "3", json!({})));
    let fix = fix(&script, "lose node/a").unwrap();
    let verbs: Vec<&str> = fix.commands.iter().map(|words| &*words[1]).collect();
    assert_eq!((verbs, fix.is_after_fault, fix.verdict), (vec!["taint", "add"], true, Some(Verdict::Degraded)));
}

#[test]
fn a_fix_that_pushes_another_workload_out_is_not_offered() {
    let urgent = workload("Deployment", "a-urgent", 1, "3", json!({"priorityClassName": "high"}));
    let script = two_nodes(&format!("kubectl create priorityclass high --value=9\n{urgent}"))
        + &workload("Deployment", "humble", 1, "3", json!({}));
    assert_eq!(fix(&(script + "sleep 10\n"), "lose node/a1"), None);
}
