//! What would hold up a drain, and nodes that have failed.

use schedlab_api::json;

use crate::{ask, play, requesting, workload};

#[test]
fn the_command_that_it_gives_has_every_flag_that_the_drain_needs() {
    let cache = workload("Deployment", "cache", json!({}), json!({"volumes": [{"name": "tmp", "emptyDir": {}}]}));
    let agent = workload("DaemonSet", "agent", json!({}), json!({}));
    let script = format!("lab add node w1\nkubectl run bare --image=bare\n{cache}{agent}sleep 5\nlab add node w2\n");
    let command = "kubectl drain w1 --force --delete-emptydir-data --ignore-daemonsets";
    ask(&script, "node/w1")
        .leads(&["drain-needs-flags", "drain-needs-force", "drain-needs-empty-dir"])
        .says("drain-needs-flags", &[("command", command)])
        .says("drain-brief-outage", &[("workload", "deployment/cache")]);
    assert_eq!(play(&(script + command)).transcript().entries().next_back().unwrap().exit_code, Some(0));
}

#[test]
fn a_budget_that_allows_one_eviction_still_blocks_when_the_replacement_fits_nowhere() {
    let web = workload("Deployment", "web", json!({"replicas": 2}), requesting("1"));
    let script = format!(
        "lab add node w1\nlab add node w2 --capacity=cpu=500m\n{web}kubectl create pdb web --selector=app=web --max-unavailable=1\nsleep 5\n"
    );
    ask(&script, "node/w1")
        .leads(&["drain-blocked", "drain-budget-runs-out", "drain-fits-nowhere"])
        .says("drain-fits-nowhere", &[("workload", "deployment/web"), ("node", "w2")]);
    ask(&format!("{script}lab add node w3"), "node/w1").leads(&["drain-clear"]).says("drain-clear", &[("count", "2")]);
}

#[test]
fn a_pod_that_tolerates_everything_comes_back() {
    let web = workload("Deployment", "web", json!({}), json!({"tolerations": [{"operator": "Exists"}]}));
    ask(&format!("lab add node w1\n{web}sleep 5"), "node/w1")
        .leads(&["drain-harms", "drain-comes-back"])
        .says("drain-comes-back", &[("is_pinned", "no")]);
}

#[test]
fn a_lost_node_says_when_its_pods_go() {
    let script = "lab add node w1\nkubectl create deployment web --image=web --replicas=2\nsleep 5\nlab stop node w1\nsleep 100\n";
    ask(script, "node/w1").leads(&["machine-silent", "machine-every-node-down"]).is_wrong(true);
    ask(&format!("{script}lab add node w2 w3\nsleep 60"), "node/w1")
        .says("machine-evictions-due", &[("count", "2")])
        .says("drain-node-cannot-confirm", &[]);
}
