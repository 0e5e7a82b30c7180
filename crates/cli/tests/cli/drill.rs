//! `schedlab drill`.

use serde_json::{Value, json};

use crate::{Output, Sandbox};

const SOLO: &str = "\
lab add node a1 --labels=topology.kubernetes.io/zone=a,rack=r1
kubectl create deployment solo --image=nginx
sleep 10
lab add node b1 b2 --labels=topology.kubernetes.io/zone=b
";

fn drill(script: &str, options: &[&str]) -> Output {
    Sandbox::new().with("test.sh", script).call(&[&["drill", "test.sh"], options].concat())
}

fn faults(output: &Output) -> Vec<Value> {
    output.json_lines().iter().map(|line| line["fault"].clone()).collect()
}

#[test]
fn json_has_a_line_for_each_fault_and_each_workload_that_it_touches() {
    let output = drill(SOLO, &["--json"]);
    output.assert(1, "No autoscaler is assumed");
    assert!(output.stdout.starts_with(
        r#"{"fault":"lose node/a1","namespace":"default","workload":"deployment/solo","verdict":"outage","lowestReady":0,"downSeconds":352,"recoveredSeconds":352,"cause":"It has only one"#
    ));
    assert_eq!(faults(&output), ["lose node/a1", "lose topology.kubernetes.io/zone=a", "drain node/a1", "upgrade"]);
    assert_eq!(
        output.json_lines()[0]["fix"]["commands"],
        json!(["kubectl scale deployment/solo --replicas=2 -n default"])
    );
    assert!(!output.stderr.contains('\r'), "progress is for a terminal");
}

#[test]
fn the_table_leads_with_the_worst_and_merges_nodes() {
    let script = "lab add node a b c\nkubectl create deployment web --image=nginx --replicas=3\n\
        kubectl create pdb web --selector=app=web --min-available=3\n";
    let output = drill(script, &[]);
    let rows = output.stdout.lines().filter(|line| line.contains("  deployment/web  "));
    let rows: Vec<String> = rows.map(|line| line.split_whitespace().collect::<Vec<_>>().join(" ")).collect();
    assert_eq!(
        rows,
        [
            "blocks drain node/a or b or c deployment/web 3 of 3 - never",
            "blocks upgrade deployment/web 3 of 3 - never",
            "degraded lose node/a or b or c deployment/web 2 of 3 - 352 s",
        ]
    );
    output.assert(1, "Fix: Change the budget `web`");
}

#[test]
fn the_threshold_decides_the_exit_status() {
    let sturdy = "lab add node a b c\nkubectl create deployment web --image=nginx --replicas=2\n\
        kubectl create pdb web --selector=app=web --max-unavailable=1\n";
    drill(sturdy, &[]).assert(0, "degraded");
    drill(sturdy, &["--fail-on=degraded"]).assert(1, "the worst verdict is degraded");
    drill(SOLO, &["--fail-on=blocks"]).assert(0, "outage");
}

#[test]
fn by_names_the_label_whose_values_are_lost() {
    let output = drill(SOLO, &["--json", "--by=rack"]);
    assert_eq!(faults(&output)[1], "lose rack=r1");
    output.assert(1, "The nodes `b1` and `b2` have no label `rack`");
    drill(SOLO, &["--by=room"]).assert(2, "no node has the label room");
    drill(SOLO, &["--by=a b"]).assert(2, "not the key of a label");
}

#[test]
fn seeds_give_the_worst_and_a_seed_that_shows_it() {
    let script = "lab add node a b\nkubectl create deployment solo --image=nginx\n";
    let lines = drill(script, &["--json", "--seeds=8"]).json_lines();
    let losses: Vec<&Value> = lines.iter().filter(|line| line["fault"].as_str().unwrap().starts_with("lose")).collect();
    assert_eq!(losses.iter().map(|line| line["seedsShowing"].as_u64().unwrap()).sum::<u64>(), 8);
    assert_eq!(losses.len(), 2);
    for line in losses {
        let alone = drill(script, &["--json", &format!("--seed={}", line["seed"])]).json_lines();
        assert_eq!((&alone[0]["fault"], &alone[0]["fix"]), (&line["fault"], &line["fix"]));
    }
}

#[test]
fn a_dump_is_drilled_like_the_cluster_that_it_came_from() {
    for format in ["yaml", "json"] {
        let script = format!("{SOLO}kubectl get nodes,deploy,rs,pods -A -o {format}\n");
        let printed = Sandbox::new().with("test.sh", script).call(&["run", "--json", "test.sh"]).json_lines();
        let sandbox = Sandbox::new().with("dump", printed.last().unwrap()["stdout"].as_str().unwrap());
        assert_eq!(faults(&sandbox.call(&["drill", "--json", "dump"])), faults(&drill(SOLO, &["--json"])));
        sandbox.with("pod.yaml", crate::POD).call(&["drill", "-f", "pod.yaml", "dump"]).assert(1, "pod/web");
    }
}

#[test]
fn what_cannot_be_drilled_says_so() {
    drill("", &[]).assert(2, "no running nodes");
    drill("lab add node a\n", &[]).assert(0, "no workloads");
    drill("if true\n", &[]).assert(2, "line 1");
    let failing = "lab add node a\nkubectl get pod missing\n";
    drill(failing, &[]).assert(0, "warning: test.sh: line 2");
    drill(failing, &["--strict"]).assert(1, "error: test.sh: line 2");
    Sandbox::new().with("pod.yaml", crate::POD).call(&["drill", "pod.yaml"]).assert(2, "not a dump of a cluster");
}
