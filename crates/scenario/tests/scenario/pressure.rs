//! Node-pressure eviction.

use super::{assert_fails, assert_prints, assert_succeeds, last, play};

fn pod(name: &str, requests: &str, rest: &str) -> String {
    format!(
        "kubectl apply -f - <<'EOF'\napiVersion: v1\nkind: Pod\nmetadata: {{name: {name}, labels: {{app: x}}}}\n\
         spec: {{containers: [{{name: c, image: app, resources: {{{requests}}}}}], {rest}}}\nEOF\n"
    )
}

/// A pod of 1Gi that tolerates everything, and takes all of its node's memory.
fn hog() -> String {
    let hog = pod("hog", "requests: {memory: 1Gi}", "tolerations: [{operator: Exists}]");
    format!(
        "lab add node a\n{hog}kubectl create pdb x --selector=app=x --min-available=1\nsleep 5\n\
         lab set usage pod hog memory=16334Mi\nsleep 5\n"
    )
}

#[test]
fn an_eviction_ignores_tolerations_and_budgets_and_leaves_the_pod() {
    let fields = r#"{.status.phase} {.status.reason} {.status.conditions[?(@.type=="DisruptionTarget")].reason} {.status.message}"#;
    assert_prints(
        &format!("{}sleep 600\nkubectl get pod hog -o 'jsonpath={fields}'", hog()),
        "Failed Evicted TerminationByKubelet The node was low on resource: memory. Threshold quantity: 100Mi, \
         available: 50Mi. Container c was using 16334Mi, request is 1Gi, has larger consumption of memory. ",
    );
    let why = last(&format!("{}lab why hog", hog())).stdout;
    assert!(why.contains("low on memory") && why.contains("ignores tolerations and disruption budgets"), "{why}");
}

#[test]
fn the_condition_and_its_taint_last_five_minutes_longer() {
    let taints = "kubectl get node a -o jsonpath={.spec.taints[*].key}";
    assert_prints(&format!("{}sleep 299\n{taints}", hog()), "node.kubernetes.io/memory-pressure");
    assert_prints(&format!("{}sleep 300\n{taints}", hog()), "");
    assert_eq!(play(&format!("{}sleep 400", hog())).cluster().next_due(), None);
}

#[test]
fn victims_go_by_request_then_priority_then_excess_and_critical_pods_stay() {
    let pods = [
        ("within", ""),
        ("important", "priorityClassName: high"),
        ("small", ""),
        ("large", ""),
        ("critical", "priorityClassName: system-cluster-critical"),
    ];
    let run = play(&format!(
        "lab add node a\nkubectl create priorityclass high --value=10\n{}sleep 5\n\
         lab set usage pod important critical memory=4Gi\nlab set usage pod/small memory=2Gi\n\
         lab set usage pod large memory=3Gi\nlab set usage node a memory=16Gi\nsleep 600",
        pods.map(|(name, rest)| pod(name, "requests: {memory: 1Gi}", rest)).concat()
    ));
    let evicted = run.cluster().events().iter().filter(|event| event.reason == "Evicted");
    assert_eq!(evicted.map(|event| &*event.name).collect::<Vec<_>>(), ["large", "small", "important", "within"]);
    assert_eq!(run.cluster().node("a").unwrap().condition("MemoryPressure"), "True");
    assert_eq!(run.cluster().next_due(), None);
}

#[test]
fn admission_depends_on_the_condition() {
    let arrivals = [
        pod("best-effort", "", "nodeName: a"),
        pod("burstable", "requests: {cpu: 1}", "nodeName: a"),
        pod("tolerant", "", "nodeName: a, tolerations: [{operator: Exists}]"),
        pod("critical", "", "nodeName: a, priorityClassName: system-node-critical"),
    ];
    for (usage, evicted, running) in [
        ("memory=16Gi", "best-effort", "burstable tolerant critical"),
        ("ephemeral-storage=86Gi", "best-effort burstable tolerant", "critical"),
    ] {
        assert_succeeds(&format!(
            "lab add node a\nlab set usage node a {usage}\nsleep 10\nlab set usage node a memory=0,ephemeral-storage=0\n\
             {}sleep 30\nlab expect pods {evicted} --state=Evicted\nlab expect pods {running} --state=Running",
            arrivals.concat()
        ));
    }
}

#[test]
fn a_reported_condition_or_full_requests_evict_nothing() {
    assert_succeeds(&format!(
        "lab add node a\n{}lab set condition a MemoryPressure=True,DiskPressure=True\n{}sleep 600\n\
         lab expect pods --state=Running --count=2",
        pod("full", "requests: {memory: 16Gi}", ""),
        pod("late", "", "nodeName: a"),
    ));
}

#[test]
fn an_evicted_replica_is_replaced_elsewhere() {
    assert_succeeds(
        "lab add node a\nkubectl create deployment web --image=web\nsleep 5\nlab add node b\n\
         lab set usage pods -l app=web ephemeral-storage=90Gi\nsleep 20\n\
         kubectl get pods -o wide | grep 'Evicted.* a '\nkubectl get pods -o wide | grep 'Running.* b '",
    );
}

#[test]
fn limits_hold() {
    let limited = format!("lab add node a\n{}sleep 5\n", pod("p", "limits: {memory: 1Gi, ephemeral-storage: 1Gi}", ""));
    assert_fails(&format!("{limited}lab set usage pod p memory=2Gi"), "its limit of 1Gi");
    assert_prints(
        &format!(
            "{limited}lab set usage pod p ephemeral-storage=2Gi\nsleep 5\nkubectl get pod p -o jsonpath={{.status.message}}"
        ),
        "Pod ephemeral local storage usage exceeds the total limit of containers 1Gi. ",
    );
    assert_fails("lab set usage pod p cpu=1", "not for `cpu`");
    assert_fails("lab set usage p memory=1Gi", "a pod or a node");
    assert_fails("lab set usage pod p memory=1Gi", "not found");
}
