//! `schedlab lint`.

use serde_json::json;

use crate::{POD, Sandbox};

const PICKY: &str = "\
apiVersion: v1
kind: Pod
metadata: {name: picky}
spec:
  containers: [{name: main, image: app}]
  tolerations:
  - key: GPU
";
const NODE: &str =
    "apiVersion: v1\nkind: Node\nmetadata: {name: n1}\nspec: {taints: [{key: gpu, effect: NoSchedule}]}\n";
const CLUSTER: &str = "lab add node n1 --taints=gpu:NoSchedule\n";

#[test]
fn rules_that_need_nodes_wait_for_node_manifests_or_a_script() {
    let sandbox = Sandbox::new().with("app/picky.yaml", PICKY).with("node.yaml", NODE).with("cluster.sh", CLUSTER);
    sandbox.call(&["lint", "app"]).assert(0, "found 0 errors and 0 warnings");
    for cluster in ["node.yaml", "cluster.sh"] {
        sandbox.call(&["lint", "app", cluster]).assert(1, "app/picky.yaml:7:5: error[toleration-near-miss] pod/picky");
    }
}

#[test]
fn a_warning_does_not_fail_and_a_refusal_does() {
    let sandbox = Sandbox::new()
        .with("old.yaml", PICKY.replace("GPU", "node-role.kubernetes.io/master"))
        .with("fine.yaml", POD)
        .with("typo.yaml", POD.replace("containers", "contaners"));
    sandbox.call(&["lint", "old.yaml"]).assert(0, "warning[old-master-key]");
    sandbox.call(&["lint", "--strict", "old.yaml"]).assert(1, "found 0 errors and 1 warning");
    sandbox.call(&["lint", "--strict", "fine.yaml"]).assert(0, "0 warnings");
    sandbox.call(&["lint", "typo.yaml"]).assert(1, "typo.yaml:4:8: error[unknown-field]");
}

#[test]
fn json_has_one_object_for_each_finding_however_often_its_file_is_named_or_applied() {
    let sandbox =
        Sandbox::new().with("picky.yaml", PICKY).with("test.sh", format!("{CLUSTER}kubectl apply -f picky.yaml"));
    let mut lines = sandbox.call(&["lint", "--json", "picky.yaml", ".", "test.sh"]).json_lines();
    assert!(lines[0]["message"].take().as_str().unwrap().contains("case matters"));
    let expected = json!({
        "rule": "toleration-near-miss", "code": "advice-near-miss", "severity": "error", "message": null, "object": "pod/picky", "namespace": "default",
        "file": "picky.yaml", "line": 7, "column": 5, "fixes": [{"title": "Match `gpu:NoSchedule`", "command": null}],
    });
    assert_eq!(lines, [expected]);
}

#[test]
fn a_scripts_own_objects_are_found_at_their_line_or_without_one() {
    let script = format!(
        "{CLUSTER}kubectl apply \\\n  -f - <<'EOF'\n{PICKY}EOF\nkubectl create deployment big --image=app\n\
         kubectl patch deployment big -p '{{\"spec\":{{\"template\":{{\"spec\":{{\"tolerations\":[{{\"key\":\"Gpu\"}}]}}}}}}}}'\n"
    );
    let output = Sandbox::new().with("test.sh", script).call(&["lint", "test.sh"]);
    output.assert(1, "test.sh:10:5: error[toleration-near-miss] pod/picky");
    output.assert(1, "error[toleration-near-miss] deployment/big");
    output.assert(1, "\n    kubectl patch deployment/big --type=json -p '[");
}

#[test]
fn a_missing_file_or_a_second_script_is_a_bad_call() {
    let sandbox = Sandbox::new().with("a.sh", "").with("b.sh", "");
    sandbox.call(&["lint", "gone.yaml"]).assert(2, "gone.yaml");
    sandbox.call(&["lint", "a.sh", "b.sh"]).assert(2, "more than one script");
}
