//! The `lab` verbs, other than `expect` and `import`.

use serde_json::{Value, json};

use crate::{assert_fails, assert_prints, assert_succeeds, last, play};

#[test]
fn a_node_gets_its_labels_taints_and_capacity_on_top_of_the_defaults() {
    let add = "lab add node a --control-plane --labels=disk=ssd,edge --taints=gpu=a100:NoSchedule --capacity cpu=8,x.io/gpu=2";
    let node: Value = serde_json::from_str(&last(&format!("{add}\nkubectl get node a -o json")).stdout).unwrap();
    let labels = &node["metadata"]["labels"];
    assert_eq!([&labels["disk"], &labels["edge"], &labels["kubernetes.io/hostname"]], ["ssd", "", "a"]);
    let taints = json!([
        {"key": "node-role.kubernetes.io/control-plane", "effect": "NoSchedule"},
        {"key": "gpu", "value": "a100", "effect": "NoSchedule"},
    ]);
    assert_eq!(node["spec"]["taints"], taints);
    let capacity = json!({"cpu": "8", "memory": "16Gi", "ephemeral-storage": "100Gi", "pods": "110", "x.io/gpu": "2"});
    assert_eq!(node["status"]["allocatable"], capacity);
}

#[test]
fn the_schedulers_static_pod_goes_while_it_is_stopped() {
    assert_succeeds(
        "lab add node cp --control-plane --static-pods
         lab expect pods -n kube-system --state=Running --count=4 --within=5
         lab stop scheduler
         lab expect pods -n kube-system --count=3 --within=5
         lab add node a
         kubectl run web --image=web
         lab expect pod web --state=Pending --for=1m
         lab start scheduler
         lab expect pod web --on=a",
    );
}

#[test]
fn a_zone_is_cut_off_and_reconnected_by_its_label() {
    assert_succeeds(
        "lab add node a1 a2 --labels=zone=a
         lab add node b1 --labels=zone=b
         lab stop nodes -l zone=a
         lab expect nodes -l zone=a --ready=false --count=2 --within=1m
         lab expect node b1 --ready
         lab start node -l zone=a
         lab expect nodes --ready --within=10",
    );
}

#[test]
fn conditions_and_capacity_change_what_fits() {
    assert_succeeds(
        "lab add node a --capacity=pods=0
         kubectl run web --image=web
         lab set condition a DiskPressure=True
         lab set capacity node/a pods=1
         lab expect node a --condition=DiskPressure --taint=node.kubernetes.io/disk-pressure
         lab expect pod web --state=Pending --for=20
         lab set condition a DiskPressure=False
         lab expect pod web --on=a --within=20",
    );
}

#[test]
fn a_mistake_says_what_is_wrong_and_changes_nothing() {
    let cases = [
        ("lab add node", "usage: lab add node NAME"),
        ("lab add node fine Not_Fine", "Not_Fine"),
        ("lab add node fine worker", "already exists"),
        ("lab add node fine --taint=a:NoSchedule", "Did you mean `--taints`?"),
        ("lab add node fine --taints=a:Never", "Never"),
        ("lab add node fine --labels='a b=c'", "a b"),
        ("lab add node fine --capacity=cpus=2", "Did you mean `cpu`?"),
        ("lab add node fine --capacity=cpu=-1", "not an amount"),
        ("lab add node fine --static-pods", "needs --control-plane"),
        ("lab stop node worker wroker", "Did you mean `worker`?"),
        ("lab stop node -l zone=z", "no node matches"),
        ("lab stop node", "name the nodes"),
        ("lab set condition worker Ready=False,DiskPresure=True", "Did you mean `DiskPressure`?"),
        ("lab set condition worker Ready=false", "Did you mean `False`?"),
        ("lab set capacity worker", "say what to set"),
        ("lab why nobody", "pods \"nobody\" not found"),
        ("lab import missing.yaml", "No such file"),
    ];
    for (command, cause) in cases {
        assert_fails(&format!("lab add node worker\n{command}"), cause);
        let run = play(&format!("lab add node worker\n{command}\nsleep 90"));
        assert_eq!(run.cluster().nodes().map(|node| node.is_ready()).collect::<Vec<_>>(), [true], "{command}");
    }
}

#[test]
fn why_gives_every_nodes_verdict_as_text_and_as_json() {
    let script = "lab add node big --capacity=cpu=32\nlab add node small\nlab add node gpu --taints=gpu=a100:NoSchedule
                  kubectl run web --image=web\nkubectl cordon small\n";
    let text = last(&format!("{script}lab why pod/web")).stdout;
    for part in
        ["When it was scheduled, at 0:00:", "chosen", "gpu=a100", "TaintToleration 300", "If it were scheduled now:"]
    {
        assert!(text.contains(part), "{part} is not in:\n{text}");
    }
    let why: Value = serde_json::from_str(&last(&format!("{script}lab why web -o json")).stdout).unwrap();
    assert_eq!((&why["feasible"], &why["scores"]["big"]["TaintToleration"]), (&json!(["big", "small"]), &json!(300)));
    assert_eq!(why["attempt"]["nodes"][2]["outcome"], "blocked");
}

#[test]
fn help_lists_the_verbs_and_describes_each() {
    assert!(last("lab").stdout.contains("lab set capacity"));
    assert_prints("lab start scheduler --help", "lab start scheduler\n\nStart the scheduler again.\n");
    assert!(last("lab help expect").stdout.contains("--within"));
    assert_eq!(play("lab expect --help").missed_goals(), 0);
}
