//! The rules about claims and their classes, and what volumes change in the others.

use schedlab_advisor::Remedy;
use schedlab_scenario::write_file_command;

use crate::{case, deployment, edited, failure_of, running};

const ZONES: &str = "lab add node a1 a2 --labels=topology.kubernetes.io/zone=a\nlab add node b1 --labels=topology.kubernetes.io/zone=b\n";
const MOUNT: &str = "volumes:\n- {name: data, persistentVolumeClaim: {claimName: data}}";
const IN_ZONE_A: &str = "nodeSelector: {topology.kubernetes.io/zone: a}";
const IN_ZONE_B: &str = "nodeSelector: {topology.kubernetes.io/zone: b}";

fn storage(binding: &str, mode: &str) -> String {
    format!(
        "---\napiVersion: storage.k8s.io/v1\nkind: StorageClass\nmetadata: {{name: disk}}\nprovisioner: disk.example\n\
         volumeBindingMode: {binding}\n---\napiVersion: v1\nkind: PersistentVolumeClaim\nmetadata: {{name: data}}\n\
         spec: {{storageClassName: disk, accessModes: [{mode}], resources: {{requests: {{storage: 1Gi}}}}}}\n"
    )
}

fn app(binding: &str, mode: &str, fields: &str) -> String {
    storage(binding, mode) + &deployment("db", 1, &format!("{MOUNT}\n{fields}"))
}

#[test]
fn an_immediate_class_puts_the_volume_where_the_pod_cannot_go() {
    let case = case("immediate-class-across-zones", ZONES, app("Immediate", "ReadWriteOnce", IN_ZONE_B));
    let found = case.drafted(&case.manifest);
    let Remedy::Edit { edits, .. } = &found[0].fixes[0].remedy else { panic!("{found:#?}") };
    case.assert_cure(&case.applying(&edited(&case.manifest, edits)), &running("db", 1));
    assert!(case.live(&[])[0].text.contains("got its volume in zone `a`"));
}

#[test]
fn a_class_that_waits_or_has_one_zone_is_fine() {
    case("immediate-class-across-zones", ZONES, app("WaitForFirstConsumer", "ReadWriteOnce", "")).is_quiet();
    case("immediate-class-across-zones", "lab add node w1 w2", app("Immediate", "ReadWriteOnce", "")).is_quiet();
}

#[test]
fn a_rolling_update_waits_for_the_volume_of_the_old_pod() {
    let goal = "kubectl set image deploy/db main=app:2\nkubectl rollout status deploy/db --timeout=60s";
    for mode in ["ReadWriteOnce", "ReadWriteOncePod"] {
        let case = case("read-write-once-rollout", ZONES, app("WaitForFirstConsumer", mode, IN_ZONE_A));
        case.fires("claimName: data", mode);
        case.is_cured_by("Use the `Recreate` strategy", goal);
    }
}

#[test]
fn a_volume_that_is_shared_or_has_one_node_lets_the_update_through() {
    case("read-write-once-rollout", ZONES, app("WaitForFirstConsumer", "ReadWriteMany", IN_ZONE_A)).is_quiet();
    case("read-write-once-rollout", ZONES, app("WaitForFirstConsumer", "ReadWriteOnce", IN_ZONE_B)).is_quiet();
}

#[test]
fn only_the_nodes_that_reach_a_shared_volume_count_as_room() {
    let claim = write_file_command("claim.yaml", &storage("Immediate", "ReadWriteMany"));
    let setup = format!("{ZONES}{claim}kubectl apply -f claim.yaml\nsleep 5");
    let port = "containers:\n- {name: main, image: app, ports: [{containerPort: 80, hostPort: 80}]}";
    let case = case("host-port-clash", &setup, deployment("db", 3, &format!("{MOUNT}\n{port}")));
    assert_eq!(case.drafted(&case.manifest).len(), 1);
    let two_run = "lab expect pods -l app=db --state=Running --count=2";
    assert_eq!(failure_of(&format!("{}{two_run}\n", case.applying(&case.manifest))), None);
}
