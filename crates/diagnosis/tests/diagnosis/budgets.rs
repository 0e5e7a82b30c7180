//! Disruption budgets.

use schedlab_api::json;

use crate::{ask, workload};

fn guarded(flags: &str) -> String {
    format!(
        "lab add node w1 w2\nkubectl create deployment web --image=web --replicas=3\nkubectl create pdb web {flags}\nsleep 5\n"
    )
}

#[test]
fn a_budget_says_what_it_allows() {
    ask(&guarded("--selector=app=web --min-available=1"), "pdb/web")
        .says("pdb-allows", &[("allowed", "2")])
        .is_wrong(false);
    ask(&guarded("--selector=app=wbe --min-available=1"), "pdb/web")
        .says("pdb-selects-nothing", &[("selector", "app=wbe")]);
    ask(&guarded("--selector=app=web --min-available=3"), "pdb/web")
        .leads(&["pdb-never-allows"])
        .offers(&["remedy-allow-one", "remedy-scale"]);
    ask(&guarded("--selector=app=web --min-available=80%"), "pdb/web").leads(&["pdb-never-allows", "pdb-rounds-up"]);
}

#[test]
fn a_budget_that_is_used_up_points_to_the_pod_that_is_not_ready() {
    let script = "lab set image web crash\n".to_owned() + &guarded("--selector=app=web --max-unavailable=1");
    ask(&script, "pdb/web")
        .leads(&["pdb-used-up", "workload-short", "kubelet-crash-loop"])
        .says("pdb-guards-unready", &[]);
    ask(&script, "node/w1").leads(&["drain-blocked", "pdb-used-up"]).offers(&["remedy-evict-unready"]);
}

#[test]
fn budgets_that_overlap_or_cannot_count_refuse_everything() {
    let script = guarded("--selector=app=web --max-unavailable=1");
    let twice = format!("{script}kubectl create pdb again --selector=app=web --min-available=1\nsleep 1");
    ask(&twice, "pdb/web").leads(&["pdb-overlaps", "pdb-overlap-effect"]);
    ask(&twice, "node/w1").leads(&["drain-blocked", "pdb-overlaps"]).offers(&["remedy-delete-budget"]);
    let job = workload("Job", "web", json!({}), json!({"containers": [{"command": ["sleep", "900"]}]}));
    ask(&format!("{script}{job}sleep 5"), "pdb/web").leads(&["pdb-cannot-count", "pdb-owner-has-no-scale"]);
}
