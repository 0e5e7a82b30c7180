//! What the scheduler keeps between cycles, and for Why, must hold for pods with volumes too.

use schedlab_api::{Kind, json};
use schedlab_explanation::why::Outcome;
use schedlab_scheduler::chance::mix;

use crate::controllers::tests::put;
use crate::{Budget, Cluster, DeleteOptions};

const NODES: u64 = 5;
const CLASSES: [&str; 3] = ["waiting", "immediate", "local"];

/// Claims, volumes and pods with every kind of storage rule.
fn store_things(cluster: &mut Cluster, key: u64) {
    let roll = |salt: u64, sides: u64| mix(key, salt) % sides;
    let (class, mode) = (CLASSES[roll(1, 3) as usize], ["ReadWriteOnce", "ReadWriteOncePod"][roll(2, 3) as usize / 2]);
    let claim = json!({"spec": {"storageClassName": class, "accessModes": [mode], "resources": {"requests": {"storage": "1Gi"}}}});
    let (name, claim_name) = (format!("app{key}"), format!("claim{}", roll(3, 3)));
    let labels = json!({"app": name});
    let mut pod = json!({"containers": [{"name": "app", "image": "app", "resources": {"requests": {"cpu": "300m"}}}]});
    let mut spec = json!({"replicas": 2 + roll(4, 3), "selector": {"matchLabels": labels}});
    let mut kind = Kind::DEPLOYMENT;
    match roll(0, 8) {
        0 => {
            let pod =
                cluster.pods().nth(roll(5, cluster.pod_count() as u64 + 1) as usize).map(|pod| pod.name().to_owned());
            _ = cluster.delete(&Kind::POD, "default", &pod.unwrap_or_default(), DeleteOptions::default());
            return;
        }
        1 => {
            let host = json!({"key": "kubernetes.io/hostname", "operator": "In", "values": [format!("node{}", roll(5, NODES))]});
            let spec = json!({
                "storageClassName": "local", "accessModes": [mode], "capacity": {"storage": "2Gi"}, "local": {"path": "/disk"},
                "nodeAffinity": {"required": {"nodeSelectorTerms": [{"matchExpressions": [host]}]}},
            });
            return put(cluster, &Kind::PERSISTENT_VOLUME, &name, json!({"spec": spec}));
        }
        2 | 3 if cluster.get(&Kind::PERSISTENT_VOLUME_CLAIM, "default", &claim_name).is_err() => {
            return put(cluster, &Kind::PERSISTENT_VOLUME_CLAIM, &claim_name, claim);
        }
        2..5 => pod["volumes"] = json!([{"name": "data", "persistentVolumeClaim": {"claimName": claim_name}}]),
        5 => pod["volumes"] = json!([{"name": "data", "ephemeral": {"volumeClaimTemplate": claim}}]),
        _ => {
            (kind, spec["podManagementPolicy"]) = (Kind::STATEFUL_SET, "Parallel".into());
            spec["volumeClaimTemplates"] = json!([{"metadata": {"name": "data"}, "spec": claim["spec"]}]);
        }
    }
    if roll(6, 4) == 0 {
        pod["priorityClassName"] = "system-cluster-critical".into();
    }
    spec["template"] = json!({"metadata": {"labels": labels}, "spec": pod});
    put(cluster, &kind, &name, json!({"spec": spec}));
}

fn play_with_volumes(seed: u64, between: fn(&mut Cluster)) -> Cluster {
    let mut cluster = Cluster::new(seed);
    for node in 0..NODES {
        let (name, zone) = (format!("node{node}"), format!("z{}", node % 3));
        let labels = json!({"topology.kubernetes.io/zone": zone, "kubernetes.io/hostname": name});
        put(&mut cluster, &Kind::NODE, &name, json!({"metadata": {"labels": labels}}));
        let driver = json!({"name": "disk.example", "nodeID": name, "allocatable": {"count": 2 + node}});
        put(&mut cluster, &Kind::CSI_NODE, &name, json!({"spec": {"drivers": [driver]}}));
    }
    for name in CLASSES {
        let provisioner = if name == "local" { "kubernetes.io/no-provisioner" } else { "disk.example" };
        let mode = if name == "immediate" { "Immediate" } else { "WaitForFirstConsumer" };
        put(&mut cluster, &Kind::STORAGE_CLASS, name, json!({"provisioner": provisioner, "volumeBindingMode": mode}));
    }
    for step in 0..25 {
        store_things(&mut cluster, mix(seed, step));
        let until = cluster.now().plus_seconds(1 + step as i64 % 3);
        while cluster.advance(until, &mut Budget::new(1)).is_err() {
            between(&mut cluster);
        }
    }
    cluster
}

#[test]
fn dropping_the_plan_changes_nothing_for_pods_with_volumes() {
    let decisions = |cluster: Cluster| {
        let events = cluster.events().iter().filter(|event| event.source() == "default-scheduler");
        events.map(|event| format!("{:?} {} {}", event.at, event.name, event.message())).collect::<Vec<_>>()
    };
    for seed in 0..8 {
        let kept = decisions(play_with_volumes(seed, |_| {}));
        assert!(kept.len() > 30, "seed {seed} did too little");
        assert_eq!(
            kept,
            decisions(play_with_volumes(seed, |cluster| cluster.parts().1.forget_caches())),
            "seed {seed}"
        );
    }
}

#[test]
fn a_past_attempt_replays_with_the_storage_that_it_saw() {
    for seed in 0..8 {
        let cluster = play_with_volumes(seed, |_| {});
        for pod in cluster.pods() {
            let Some(attempt) = cluster.explain_uid(pod.uid).unwrap().attempt else { continue };
            let winner = Some(&attempt.nodes[0]).filter(|node| node.outcome == Outcome::Feasible);
            assert_eq!(winner.is_none(), attempt.message.is_some(), "seed {seed}, {}", pod.name());
            assert!(pod.node().is_none_or(|node| winner.unwrap().node == node), "seed {seed}, {}", pod.name());
        }
    }
}
