//! What the scheduler keeps between cycles, and for Why, must give what it would find by looking afresh.

use schedlab_api::{Kind, json};
use schedlab_explanation::why::Outcome;
use schedlab_scheduler::chance::mix;
use schedlab_scheduler::{PREFERRED, REQUIRED};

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

fn decisions(cluster: Cluster) -> Vec<String> {
    let events = cluster.events().iter().filter(|event| event.source() == "default-scheduler");
    events.map(|event| format!("{:?} {} {}", event.at, event.name, event.message())).collect()
}

#[test]
fn dropping_the_plan_changes_nothing_for_pods_with_volumes() {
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

/// A small workload of one of a few sizes, which most often differs from others in one thing. Or else a change to a
/// budget or a node.
fn add_small_workload(cluster: &mut Cluster, nodes: u64, key: u64) {
    let roll = |salt: u64, sides: u64| mix(key, salt) % sides;
    let (name, team) = (format!("app{key}"), json!({"matchLabels": {"team": format!("t{}", roll(1, 3))}}));
    match roll(0, 12) {
        0 => return put_node(cluster, roll(2, nodes), key),
        1..4 => {
            let spec = json!({"selector": team, "maxUnavailable": roll(3, 4)});
            return put(cluster, &Kind::POD_DISRUPTION_BUDGET, &format!("budget{}", roll(2, 3)), json!({"spec": spec}));
        }
        _ => {}
    }
    let in_zone =
        json!({"matchExpressions": [{"key": "zone", "operator": "In", "values": [format!("z{}", roll(2, 2))]}]});
    let mut pod = match roll(3, 10) {
        0 => json!({"tolerations": [{"key": "t", "operator": "Exists"}]}),
        1 => json!({"tolerations": [{"operator": "Exists"}]}),
        2 => json!({"nodeSelector": {"zone": format!("z{}", roll(2, 2))}}),
        3 => json!({"affinity": {"nodeAffinity": {REQUIRED: {"nodeSelectorTerms": [in_zone]}}}}),
        4 => json!({"affinity": {"nodeAffinity": {PREFERRED: [{"weight": 20, "preference": in_zone}]}}}),
        5 => json!({"affinity": {"podAntiAffinity": {REQUIRED: [{"topologyKey": "host", "labelSelector": team}]}}}),
        _ => json!({}),
    };
    let requests = json!({"cpu": (["400m", "1100m"][roll(4, 2) as usize]), "memory": "1Gi"});
    let ports = (roll(5, 10) == 0).then(|| json!([{"containerPort": 80, "hostPort": 80}]));
    let image = format!("app:{}", roll(6, 8));
    pod["containers"] = json!([{"name": "app", "image": image, "ports": ports, "resources": {"requests": requests}}]);
    pod["priorityClassName"] = format!("class{}", roll(7, 3)).into();
    pod["terminationGracePeriodSeconds"] = 2.into();
    let labels = json!({"app": name, "team": format!("t{}", roll(8, 3))});
    let template = json!({"metadata": {"labels": labels}, "spec": pod});
    let spec = json!({"replicas": 1 + roll(9, 3), "selector": {"matchLabels": labels}, "template": template});
    put(cluster, &Kind::DEPLOYMENT, &name, json!({"spec": spec}));
}

fn put_node(cluster: &mut Cluster, node: u64, key: u64) {
    let (name, effect) = (format!("node{node}"), ["NoSchedule", "PreferNoSchedule"].get(mix(key, 20) as usize % 10));
    let taints = effect.map(|effect| json!([{"key": "t", "effect": effect}]));
    let images = json!([{"names": [format!("app:{}", mix(key, 21) % 2)], "sizeBytes": 900_000_000}]);
    let object = json!({
        "metadata": {"labels": {"zone": format!("z{}", node % 3), "host": name}},
        "spec": {"taints": taints, "unschedulable": mix(key, 22).is_multiple_of(10)},
        "status": {"capacity": {"cpu": 3}, "images": images},
    });
    put(cluster, &Kind::NODE, &name, object);
}

#[test]
fn what_one_workload_leaves_for_the_next_changes_nothing() {
    let play = |seed, nodes, between: fn(&mut Cluster)| {
        let mut cluster = Cluster::new(seed);
        (0..nodes).for_each(|node| put_node(&mut cluster, node, mix(seed, 1000 + node)));
        for class in 0..3 {
            put(&mut cluster, &Kind::PRIORITY_CLASS, &format!("class{class}"), json!({"value": class}));
        }
        for step in 0..60 {
            add_small_workload(&mut cluster, nodes, mix(seed, step));
            let until = cluster.now().plus_seconds(step as i64 % 3);
            while cluster.advance(until, &mut Budget::new(1)).is_err() {
                between(&mut cluster);
            }
        }
        decisions(cluster)
    };
    // The small clusters fill up, so their pods preempt. In the large one, a cycle looks at only some of the nodes.
    for (seed, nodes) in (0..6).map(|seed| (seed, 10)).chain([(6, 150)]) {
        let kept = play(seed, nodes, |_| {});
        let preemptions = kept.iter().filter(|decision| decision.contains("Preempted by")).count();
        assert!(kept.len() > 60 && (nodes > 100 || preemptions > 3), "seed {seed} did too little");
        assert_eq!(kept, play(seed, nodes, |cluster| cluster.parts().1.forget_caches()), "seed {seed}");
    }
}
