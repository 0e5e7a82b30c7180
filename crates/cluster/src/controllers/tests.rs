//! What the controllers keep between syncs must equal what they would find by looking at everything.

use schedlab_api::{Kind, Time, Value, json};
use schedlab_scheduler::chance::mix;

use super::Ledgers;
use crate::agenda::Work;
use crate::pod::Tally;
use crate::{Budget, Cascade, Cluster, DeleteOptions, Pod, Query, WriteOptions};

const NODES: u64 = 5;
const KINDS: [Kind; 3] = [Kind::DEPLOYMENT, Kind::DAEMON_SET, Kind::STATEFUL_SET];

fn put(cluster: &mut Cluster, kind: &Kind, name: &str, mut object: Value) {
    (object["apiVersion"], object["kind"]) = (kind.api_version().into(), (*kind.name).into());
    object["metadata"]["name"] = name.into();
    if kind.namespaced {
        object["metadata"]["namespace"] = "default".into();
    }
    let write = if cluster.exists(kind, "default", name) { Cluster::update } else { Cluster::create };
    write(cluster, kind, object, WriteOptions::default()).unwrap();
}

/// One change, chosen by `key`.
fn disturb(cluster: &mut Cluster, key: u64) {
    let roll = |salt: u64, sides: u64| mix(key, salt) % sides;
    let (app, node) = (roll(1, 6), format!("node{}", roll(2, NODES)));
    let (kind, name, labels) = (&KINDS[app as usize % 3], format!("app{app}"), json!({"app": format!("app{app}")}));
    let pod = cluster.pods().nth(roll(3, cluster.pod_count() as u64 + 1) as usize).map(Pod::to_value);
    match (roll(0, 14), pod) {
        (0..4, _) => {
            let pods = json!({"containers": [{"name": "app", "image": format!("app:{}", roll(4, 2))}]});
            let mut spec = json!({
                "selector": {"matchLabels": labels}, "template": {"metadata": {"labels": labels}, "spec": pods},
                "replicas": roll(5, 9), "minReadySeconds": roll(6, 4) / 3 * 6,
                "podManagementPolicy": if app == 2 { "Parallel" } else { "OrderedReady" },
            });
            if *kind != Kind::STATEFUL_SET {
                let strategy = json!({"rollingUpdate": {"maxSurge": app / 3, "maxUnavailable": 1 - app / 3}});
                spec[if *kind == Kind::DEPLOYMENT { "strategy" } else { "updateStrategy" }] = strategy;
            }
            put(cluster, kind, &name, json!({"spec": spec}));
        }
        (4, _) => {
            let selector = if roll(4, 3) == 0 { json!({}) } else { json!({"matchLabels": labels}) };
            put(
                cluster,
                &Kind::POD_DISRUPTION_BUDGET,
                "budget",
                json!({"spec": {"selector": selector, "minAvailable": 1}}),
            );
        }
        (5, _) => {
            _ = cluster.delete(
                kind,
                "default",
                &name,
                DeleteOptions { cascade: Cascade::Orphan, ..DeleteOptions::default() },
            )
        }
        (6, _) => _ = if roll(4, 3) == 0 { cluster.stop_node(&node) } else { cluster.start_node(&node) },
        (7, _) => _ = cluster.delete(&Kind::NODE, "", &node, DeleteOptions::default()),
        (8, Some(pod)) => {
            _ = cluster.delete(
                &Kind::POD,
                "default",
                pod["metadata"]["name"].as_str().unwrap(),
                DeleteOptions::default(),
            )
        }
        (9, Some(mut pod)) => {
            pod["metadata"]["labels"]["app"] = name.into();
            cluster.update(&Kind::POD, pod, WriteOptions::default()).unwrap();
        }
        (10 | 11, _) => {
            let sets = cluster.list(&Kind::REPLICA_SET, &Query::default()).unwrap();
            let Some(mut set) = sets.get(roll(4, 3) as usize).cloned() else { return };
            set["spec"]["replicas"] = roll(5, 6).into();
            // Without its label a set is released by its Deployment, and with it the set is adopted again.
            let own = set["spec"]["selector"]["matchLabels"]["app"].clone();
            set["metadata"]["labels"]["app"] = if roll(6, 2) == 0 { own } else { "other".into() };
            cluster.update(&Kind::REPLICA_SET, set, WriteOptions::default()).unwrap();
        }
        _ => {
            let taints = ["NoSchedule", "NoExecute"]
                .get(roll(4, 6) as usize)
                .map(|effect| json!([{"key": "t", "effect": effect}]));
            put(cluster, &Kind::NODE, &node, json!({"spec": {"taints": taints}}));
        }
    }
}

/// Plays a seed, calling `between` before each of the cluster's tasks.
fn play(seed: u64, between: fn(&mut Cluster)) -> Cluster {
    let mut cluster = Cluster::new(seed);
    (0..NODES).for_each(|node| put(&mut cluster, &Kind::NODE, &format!("node{node}"), json!({})));
    for step in 0..80 {
        let key = mix(seed, step);
        disturb(&mut cluster, key);
        let until = Time(cluster.now.0 + [0, 1000, 3000, 8000, 40_000][key as usize % 5]);
        while cluster.advance(until, &mut Budget::new(1)).is_err() {
            between(&mut cluster);
        }
    }
    cluster
}

#[test]
fn forgetting_the_ledgers_changes_nothing() {
    for seed in 0..12 {
        let [kept, forgotten] = [|_: &mut Cluster| {}, |cluster: &mut Cluster| cluster.ledgers = Ledgers::default()]
            .map(|between| play(seed, between));
        assert!(kept.history().total() > 50, "seed {seed} did too little");
        for kind in KINDS.iter().chain(&[Kind::POD, Kind::EVENT]) {
            assert_eq!(
                kept.list(kind, &Query::default()).unwrap(),
                forgotten.list(kind, &Query::default()).unwrap(),
                "seed {seed}"
            );
        }
    }
}

#[test]
fn running_counts_equal_a_recount() {
    for seed in 0..6 {
        play(seed, |cluster| {
            for owner in cluster.objects.all().map(|object| object.uid).chain([0]) {
                let mut tally = Tally::default();
                cluster.pods.owned_by(owner).for_each(|pod| tally.add(pod, 1));
                assert_eq!(*cluster.pods.tally(owner), tally);
            }
            for budget in cluster.objects.handled_by(Work::DisruptionBudget) {
                let pods: Vec<_> = cluster.pods().filter(|pod| budget.selects(pod.shape())).collect();
                let healthy = pods.iter().filter(|pod| pod.ready && !pod.is_terminating()).count() as i64;
                let coverage = cluster.coverages.of(budget.uid);
                assert_eq!((coverage.len(), coverage.healthy), (pods.len(), healthy));
            }
        });
    }
}
