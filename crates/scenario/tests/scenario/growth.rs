//! Scenarios of many small steps take work in step with their size.

use schedlab_api::{Value, json};

use crate::{assert_prints, play};

fn workload(kind: &str, mut spec: Value) -> String {
    let labels = json!({"app": "app"});
    spec["selector"] = json!({"matchLabels": labels});
    spec["template"] =
        json!({"metadata": {"labels": labels}, "spec": {"containers": [{"name": "app", "image": "app"}]}});
    let object = json!({"apiVersion": "apps/v1", "kind": kind, "metadata": {"name": "app"}, "spec": spec});
    format!("kubectl create -f - <<'EOF'\n{object}\nEOF\nsleep 9999\n")
}

fn nodes(count: usize) -> String {
    (0..count).map(|node| format!(" node{node}")).collect()
}

#[test]
fn four_times_the_pods_and_nodes_take_about_four_times_the_work() {
    let scripts = |size: usize| {
        let rollout = |kind, spec| format!("{}kubectl rollout restart {kind}\n", workload(kind, spec));
        let careful = json!({"replicas": size, "strategy": {"rollingUpdate": {"maxSurge": 1, "maxUnavailable": 0}}});
        [
            rollout("DaemonSet", json!({})),
            rollout("StatefulSet", json!({"replicas": size})),
            "kubectl create pdb app --selector=app=app --min-available=1\n".to_owned()
                + &rollout("Deployment", careful),
            format!("{}lab stop node{}\n", workload("DaemonSet", json!({})), nodes(size / 2)),
        ]
        .map(|steps| format!("lab add node{}\n{steps}sleep 9999\n", nodes(size)))
    };
    for (small, large) in scripts(100).iter().zip(&scripts(400)) {
        let [less, more] = [small, large].map(|script| play(script).cluster().work());
        assert!(more < 5 * less, "{less} and then {more} for:\n{small}");
    }
}

#[test]
fn pods_that_share_a_spec_keep_their_own_host_name_and_node() {
    let cluster = format!("lab add node{}\n", nodes(3));
    assert_prints(
        &format!(
            "{cluster}{}kubectl label pod app-1 seen=yes\nkubectl get pods -o jsonpath='{{..hostname}}'",
            workload("StatefulSet", json!({"replicas": 3}))
        ),
        "app-0 app-1 app-2",
    );
    assert_prints(
        &format!(
            "{cluster}{}kubectl get pods --sort-by=.spec.nodeName -o jsonpath='{{..matchFields[0].values[0]}}'",
            workload("DaemonSet", json!({}))
        ),
        "node0 node1 node2",
    );
}
