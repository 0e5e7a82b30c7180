//! The rules about resources and host ports.

use crate::{Case, case, daemon_set, deployment, running};

fn asking(setup: &str, resources: &str) -> Case {
    let containers = format!("containers:\n- name: main\n  image: app\n  resources: {{{resources}}}");
    case("requests-fit-no-node", setup, deployment("web", 1, &containers))
}

const GPU_CLUSTER: &str = "lab add node w1\nlab add node gpu-1 --taints=gpu:NoSchedule --capacity=nvidia.com/gpu=2";

#[test]
fn a_request_beyond_every_node_is_set_against_the_largest() {
    asking("lab add node w1", "requests: {memory: 512Gi}")
        .fires("memory: 512Gi", "512Gi of memory, and the largest node has 16Gi");
    asking(GPU_CLUSTER, "limits: {nvidia.com/gpu: 1}").fires("nvidia.com/gpu: 1", "`gpu-1` has enough, but its taint");
    let lopsided = "lab add node fast --capacity=cpu=16\nlab add node big --capacity=memory=64Gi";
    asking(lopsided, "requests: {cpu: 8, memory: 32Gi}").fires("cpu: 8", "together with the rest");
}

#[test]
fn a_request_that_fits_an_empty_node_is_not_reported() {
    let full = "lab add node w1\nkubectl create deployment other --image=app\nkubectl set resources deployment other --requests=cpu=3";
    asking(full, "requests: {cpu: 4}").is_quiet();
    asking("", "requests: {cpu: 400}").is_quiet();
}

#[test]
fn the_missing_unit_or_toleration_places_the_pod() {
    asking("lab add node w1", "requests: {cpu: 500}").is_cured_by("Change to `500m`", &running("web", 1));
    asking(GPU_CLUSTER, "limits: {nvidia.com/gpu: 1}").is_cured_by("Tolerate `gpu:NoSchedule`", &running("web", 1));
}

fn listening(port: &str) -> String {
    format!("containers:\n- name: main\n  image: app\n  ports:\n  - {{containerPort: 80, {port}}}")
}

fn ports(manifest: String) -> Case {
    case("host-port-clash", "lab add node w1 w2", manifest)
}

#[test]
fn a_host_port_clashes_between_replicas_and_between_workloads() {
    ports(deployment("web", 3, &listening("hostPort: 80")))
        .fires("hostPort: 80", "only 2 nodes. 1 of 3 pods will stay Pending");
    let on_host = format!("hostNetwork: true\n{}", listening("name: http"));
    let drafts = ports(daemon_set("agent", &listening("hostPort: 80")) + &deployment("web", 1, &on_host));
    assert!(drafts.drafted(&drafts.manifest)[0].text.contains("`daemonset/agent` takes it too"));
    let setup = format!(
        "lab add node w1 w2\nkubectl apply -f - <<'EOF'\n{}EOF",
        daemon_set("agent", &listening("hostPort: 80"))
    );
    case("host-port-clash", &setup, deployment("web", 1, &on_host)).fires("containerPort: 80", "which leaves 0 nodes");
}

#[test]
fn host_ports_do_not_clash_with_enough_nodes_or_across_protocols() {
    ports(deployment("one", 1, &listening("hostPort: 80")) + &deployment("two", 1, &listening("hostPort: 80")))
        .is_quiet();
    ports(
        daemon_set("tcp", &listening("hostPort: 80")) + &daemon_set("udp", &listening("hostPort: 80, protocol: UDP")),
    )
    .is_quiet();
}

#[test]
fn a_replica_for_each_node_leaves_nothing_pending() {
    ports(deployment("web", 3, &listening("hostPort: 80"))).is_cured_by("Run 2 replicas", &running("web", 2));
}
