//! Static pods from files.

use super::{assert_fails, assert_prints, assert_succeeds, last};

fn add(container: &str) -> String {
    format!(
        "lab add static-pod a -f - <<'EOF'\napiVersion: v1\nkind: Pod\nmetadata: {{name: web}}\n\
         spec: {{containers: [{{name: c, {container}}}]}}\nEOF\n"
    )
}

fn running() -> String {
    format!("lab add node a --taints=k=v:NoExecute\nlab stop scheduler\n{}sleep 10\n", add("image: v1"))
}

#[test]
fn it_needs_no_scheduler_and_outlasts_its_mirror() {
    let fields =
        "kubectl get pod web-a -o 'jsonpath={.status.phase} {.status.startTime} {.metadata.ownerReferences[0].kind}'";
    for disturbance in ["", "kubectl delete pod web-a", "kubectl drain a", "lab set usage node a memory=16Gi\nsleep 60"]
    {
        assert_prints(&format!("{}{disturbance}\n{fields}", running()), "Running 2025-01-01T00:00:00Z Node");
    }
    assert!(last(&format!("{}lab why web-a", running())).stdout.contains("mirror of a static pod"));
}

#[test]
fn a_changed_file_replaces_it_and_a_removed_one_stops_it() {
    let image = "sleep 5\nkubectl get pods -o jsonpath={.items[*].spec.containers[0].image}";
    assert_prints(&format!("{}{}{image}", running(), add("image: v2")), "v2");
    assert_prints(&format!("{}lab remove static-pod a web\n{image}", running()), "");
    let cut_off = format!("{}lab stop node a\nlab remove static-pod a web-a\n", running());
    assert_prints(&format!("{cut_off}{image}"), "v1");
    assert_prints(&format!("{cut_off}lab start node a\n{image}"), "");
}

#[test]
fn a_faulty_file_is_refused() {
    assert_fails(&add("image: v1"), "not found");
    assert_fails(&format!("lab add node a\n{}", add("image: ''")), "Required value");
    assert_fails("lab add node a\necho 'kind: Service' | lab add static-pod a -f -", "one v1 Pod");
    assert_fails("lab add node a\nlab remove static-pod a web", "no file");
    let referring = format!("lab add node a\n{}", add("image: v1, envFrom: [{configMapRef: {name: m}}]"));
    assert_fails(&referring, "static pods may not reference configmaps");
    assert_succeeds(&format!("lab use kubernetes 1.33\n{referring}"));
}
