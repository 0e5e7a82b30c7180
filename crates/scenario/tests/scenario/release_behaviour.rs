//! What the scheduler and the controllers do in the releases, and with the gates, that no recording covers.

use crate::{assert_fails, assert_prints, last};

const MESSAGE: &str = r#"-o jsonpath='{.status.conditions[?(@.type=="PodScheduled")].message}'"#;

fn on(release: &str, script: &str) -> String {
    format!("lab use kubernetes {release}\n{script}")
}

/// A command that makes a pod with these fields in its spec.
fn pod(name: &str, spec: &str) -> String {
    format!("kubectl run {name} --image=nginx --overrides='{{\"spec\": {{{spec}}}}}'\n")
}

fn cpus(count: u32) -> String {
    format!(r#""containers": [{{"name": "app", "image": "nginx", "resources": {{"requests": {{"cpu": {count}}}}}}}]"#)
}

fn stateful_set(spec: &str, pod_spec: &str) -> String {
    format!(
        "kubectl apply -f - <<'EOF'\napiVersion: apps/v1\nkind: StatefulSet\nmetadata: {{name: db}}\n\
         spec: {{{spec}, selector: {{matchLabels: {{app: db}}}}, template: {{metadata: {{labels: {{app: db}}}}, \
         spec: {{containers: [{{name: app, image: nginx}}], {pod_spec}}}}}}}\nEOF\n"
    )
}

#[test]
fn failed_scheduling_drops_the_remark_on_claims_and_gains_one_on_victims() {
    let start =
        format!("lab add node n1\nkubectl create priorityclass high --value=9\n{}sleep 5\n", pod("low", &cpus(3)));
    let equal = format!("{start}{}kubectl get pod equal {MESSAGE}", pod("equal", &cpus(3)));
    let lack = "0/1 nodes are available: 1 Insufficient cpu.";
    let none = "preemption: 0/1 nodes are available: 1 No preemption victims found for incoming pod.";
    assert_prints(&on("1.36", &equal), &format!("{lack} no new claims to deallocate, {none}"));
    assert_prints(&on("1.37", &equal), &format!("{lack} {none}"));
    let high = pod("high", &format!(r#""priorityClassName": "high", {}"#, cpus(3)));
    let events = format!("{start}{high}sleep 5\nkubectl get events");
    let found = format!("{lack} preemption: found a potential placement for pod on node n1, preempting 1 victims\n");
    assert!(last(&on("1.37", &events)).stdout.contains(&found));
    assert!(last(&on("1.36", &events)).stdout.contains(&format!("{lack}\n")));
}

#[test]
fn a_pod_is_retried_when_one_of_its_two_terms_is_met() {
    let term = |key| {
        format!(
            r#"{{"topologyKey": "kubernetes.io/hostname", "labelSelector": {{"matchLabels": {{"run": "{key}"}}}}}}"#
        )
    };
    let terms = format!(r#""requiredDuringSchedulingIgnoredDuringExecution": [{}, {}]"#, term("a"), term("b"));
    let shy = pod("shy", &format!(r#""affinity": {{"podAntiAffinity": {{{terms}}}}}"#));
    let after = |seconds| {
        format!(
            "lab add node n1\nkubectl run a --image=nginx\nsleep 3\n{shy}sleep 3\nkubectl delete pod a\n\
             sleep {seconds}\nkubectl get pod shy -o jsonpath='{{.spec.nodeName}}'"
        )
    };
    for (release, node) in [("1.33", ""), ("1.34", "n1"), ("1.35", ""), ("1.36", ""), ("1.37", "n1")] {
        assert_prints(&on(release, &after(10)), node);
        assert_prints(&on(release, &after(340)), "n1");
    }
}

#[test]
fn a_relabelled_pod_waits_for_the_periodic_retry_in_older_releases() {
    let term = r#"{"topologyKey": "kubernetes.io/hostname", "labelSelector": {"matchLabels": {"run": "web"}}}"#;
    let loner = pod(
        "loner",
        &format!(
            r#""affinity": {{"podAntiAffinity": {{"requiredDuringSchedulingIgnoredDuringExecution": [{term}]}}}}"#
        ),
    );
    let after = |seconds| {
        format!(
            "lab add node n1\n{loner}sleep 3\nkubectl run web --image=nginx\nsleep 3\nkubectl label pod web run-\n\
             sleep {seconds}\nkubectl get pod web -o jsonpath='{{.spec.nodeName}}'"
        )
    };
    assert_prints(&on("1.35", &after(10)), "");
    assert_prints(&on("1.35", &after(340)), "n1");
    assert_prints(&on("1.36", &after(10)), "n1");
}

#[test]
fn on_delete_completes_an_update() {
    let script = format!(
        "lab add node n1\n{}sleep 5\nkubectl set image statefulset/db app=nginx:2\nsleep 1\nkubectl delete pod db-0\n\
         sleep 9\nkubectl get statefulset db -o jsonpath='{{.status.currentReplicas}}'",
        stateful_set("replicas: 1, updateStrategy: {type: OnDelete}", "")
    );
    assert_prints(&on("1.36", &script), "");
    assert_prints(&on("1.37", &script), "1");
}

#[test]
fn broken_pods_do_not_block_a_parallel_update() {
    let script = format!(
        "lab add node n1\n{}sleep 5\n{}sleep 20\nkubectl get statefulset db -o jsonpath='{{.status.readyReplicas}}'",
        stateful_set("replicas: 3, podManagementPolicy: Parallel", "nodeSelector: {disk: none}"),
        stateful_set("replicas: 3, podManagementPolicy: Parallel", ""),
    );
    assert_prints(&on("1.36 --feature-gates=MaxUnavailableStatefulSet=true", &script), "");
    assert_prints(&on("1.37", &script), "3");
}

#[test]
fn a_replica_that_names_its_node_gets_the_zone_that_the_node_has_then() {
    let script = format!(
        "lab add node n1 --labels=topology.kubernetes.io/zone=a\n{}sleep 5\n\
         kubectl label node n1 topology.kubernetes.io/zone=b --overwrite\nkubectl scale statefulset db --replicas=2\n\
         sleep 5\nkubectl get pods -l topology.kubernetes.io/zone=b -o name",
        stateful_set("replicas: 1", "nodeName: n1")
    );
    assert_prints(&on("1.35", &script), "pod/db-1\n");
    assert_eq!(last(&on("1.35 --feature-gates=PodTopologyLabelsAdmission=false", &script)).stdout, "");
}

#[test]
fn a_configuration_may_name_only_the_plugins_of_its_release() {
    let script = "lab set scheduler -f - <<'EOF'\napiVersion: kubescheduler.config.k8s.io/v1\n\
                  kind: KubeSchedulerConfiguration\nprofiles: [{plugins: {filter: {enabled: [{name: NodeDeclaredFeatures}]}}}]\nEOF";
    assert_fails(&on("1.34", script), "it came with Kubernetes 1.35");
    assert_eq!(last(&on("1.36", script)).exit_code, Some(0));
}
