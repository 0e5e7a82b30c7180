//! Questions about imported clusters.

use schedlab_explanation::drill::Fault;
use schedlab_protocol::question::{Search, Size};
use schedlab_scenario::write_file_command;

use crate::{assert_links, search, shrunk};

const CLOUD: &str = include_str!("../../../scenario/tests/scenario/dumps/cloud-cluster.yaml");
const NODE: &str = "gke-acme-prod-europe-west4-default-pool-3f9a1c2e";
const PRIVATE: &str =
    "acme gke google europe analytics clickstream payments gateway prometheus monitoring spot highmem";

fn cloud(later: &str) -> String {
    write_file_command("dump.yaml", CLOUD) + "lab import dump.yaml\n" + later
}

#[test]
fn a_pending_pod_keeps_its_closest_node_and_loses_the_import() {
    let shrunk = shrunk(&cloud(""), "analytics/pod/clickstream", None);
    assert_links(&shrunk, &["is Pending: none of the", "No toleration for"], PRIVATE);
    assert_eq!((shrunk.before.nodes, shrunk.after.workloads), (9, 1));
    let script = &shrunk.with_own_names.script;
    assert!(script.contains("gke-spot=true:NoSchedule") && !script.contains("lab import"), "{script}");
    assert!(!script.contains("gke-boot-disk") && script.lines().count() < 40, "{script}");
}

#[test]
fn a_blocked_drain_opens_with_the_fault_played() {
    let fault = Fault::Drain(format!("{NODE}-b1vn"));
    let shrunk = shrunk(&cloud(""), "payments/deployment/payments-gateway-api", Some(fault));
    assert_links(&shrunk, &[], PRIVATE);
    let link = shrunk.link(true).unwrap();
    assert!(link.answer[0].contains("it needs 4 healthy pods and has 4"), "{:?}", link.answer);
    assert!(link.script.contains("kubectl drain node-"), "{}", link.script);
    assert!(shrunk.after.nodes <= 2 && shrunk.after.workloads == 1, "{:?}", shrunk.after);
}

#[test]
fn what_happened_after_an_import_is_kept() {
    let script = cloud(&format!("lab stop node {NODE}-r8hs\nsleep 400\n"));
    let shrunk = shrunk(&script, "monitoring/pod/prometheus-0", None);
    assert_links(&shrunk, &["was evicted from", "It stays Terminating"], PRIVATE);
    assert_eq!(shrunk.after, Size { nodes: 2, workloads: 1 });
}

#[test]
fn a_fault_that_leaves_a_workload_alone_has_no_link() {
    let found = search(&cloud(""), "monitoring/statefulset/prometheus", Some(Fault::LoseNode(format!("{NODE}-x7k2"))));
    assert!(matches!(&found, Search::Failed(problem) if problem.code() == "question-no-row"), "{found:?}");
}
