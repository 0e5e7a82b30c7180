//! What the controllers keep between syncs must equal what they would find by looking at everything.

use schedlab_api::{Kind, Time, Value, json};
use schedlab_scheduler::chance::mix;
use schedlab_scheduler::{PREFERRED, REQUIRED};

use super::coverage::CROWDED;
use super::disruption::DisruptionController;
use crate::store::Tally;
use crate::{Budget, Cascade, Cluster, DeleteOptions, Query, WriteOptions};

const NODES: u64 = 5;
const KINDS: [Kind; 3] = [Kind::DEPLOYMENT, Kind::DAEMON_SET, Kind::STATEFUL_SET];

pub(super) fn put(cluster: &mut Cluster, kind: &Kind, name: &str, mut object: Value) {
    (object["apiVersion"], object["kind"]) = (kind.api_version().into(), (*kind.name).into());
    object["metadata"]["name"] = name.into();
    if kind.namespaced {
        object["metadata"]["namespace"] = "default".into();
    }
    let write = if cluster.get(kind, "default", name).is_ok() { Cluster::update } else { Cluster::create };
    write(cluster, kind, object, WriteOptions::default()).unwrap();
}

/// One change, chosen by `key`.
fn disturb(cluster: &mut Cluster, key: u64) {
    let roll = |salt: u64, sides: u64| mix(key, salt) % sides;
    let (app, node) = (roll(1, 6), format!("node{}", roll(2, NODES)));
    let (kind, name, labels) = (&KINDS[app as usize % 3], format!("app{app}"), json!({"app": format!("app{app}")}));
    let pods: Vec<_> = cluster.pods().filter(|pod| !pod.name().starts_with("idle")).collect();
    let pod = pods.get(roll(3, pods.len() as u64 + 1) as usize).map(|pod| cluster.pod_object(pod));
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
            let either = json!({"matchExpressions": [{"key": "app", "operator": "In", "values": [name, "app0"]}]});
            let selector = [json!({}), json!({"matchLabels": labels}), either, Value::Null][roll(4, 4) as usize].take();
            let (name, spec) = (format!("budget{}", roll(5, 3)), json!({"selector": selector, "minAvailable": 1}));
            if roll(6, 5) == 0 {
                _ = cluster.delete(&Kind::POD_DISRUPTION_BUDGET, "default", &name, DeleteOptions::default());
            } else {
                put(cluster, &Kind::POD_DISRUPTION_BUDGET, &name, json!({"spec": spec}));
            }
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
    // Every third has a crowded namespace, with budgets from the start.
    if seed % 3 == 2 {
        let pod = json!({"spec": {"schedulerName": "none", "containers": [{"name": "app", "image": "app"}]}});
        (0..CROWDED).for_each(|index| put(&mut cluster, &Kind::POD, &format!("idle{index}"), pod.clone()));
        for name in ["budget0", "budget1"] {
            put(&mut cluster, &Kind::POD_DISRUPTION_BUDGET, name, json!({"spec": {"selector": {}}}));
        }
    }
    (0..NODES).for_each(|node| put(&mut cluster, &Kind::NODE, &format!("node{node}"), json!({})));
    for step in 0..80 {
        let key = mix(seed, step);
        disturb(&mut cluster, key);
        let until = Time(cluster.now().0 + [0, 1000, 3000, 8000, 40_000][key as usize % 5]);
        while cluster.advance(until, &mut Budget::new(1)).is_err() {
            between(&mut cluster);
        }
    }
    cluster
}

#[test]
fn forgetting_the_caches_changes_nothing() {
    for seed in 0..12 {
        let [kept, forgotten] = [|_: &mut Cluster| {}, |cluster: &mut Cluster| cluster.parts().1.forget_caches()]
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
            let (store, control_plane) = cluster.parts();
            for owner in store.objects().all().map(|object| object.uid).chain([0]) {
                let mut tally = Tally::default();
                store.pods().owned_by(owner).for_each(|pod| tally.add(pod, 1));
                assert_eq!(*store.pods().tally(owner), tally);
            }
            for pod in store.pods().all().filter(|pod| pod.owner.is_some()) {
                assert_eq!(store.pods().named("default", &pod.name).map(|found| found.uid), Some(pod.uid));
            }
            assert_eq!(store.pods().of_namespace("default").count(), store.pods().len());
            for object in store.objects().all() {
                let found = store.objects().named(&object.kind, &object.namespace, &object.name);
                assert_eq!(found.map(|found| found.uid), Some(object.uid));
            }
            let here = store.objects().all().filter(|object| *object.namespace == *"default").map(|object| object.uid);
            assert!(here.eq(store.objects().of_namespace("default").iter().map(|object| object.uid)));
            for budget in store.objects().of_kind(&Kind::POD_DISRUPTION_BUDGET) {
                let pods: Vec<_> = store.pods().all().filter(|pod| budget.selects(pod.shape())).collect();
                let healthy = pods.iter().filter(|pod| pod.ready && !pod.is_terminating()).count() as i64;
                assert_eq!(control_plane.get::<DisruptionController>().counts(budget), (pods.len(), healthy));
            }
        });
    }
}

/// Nodes and Deployments with every kind of rule that the scheduler's plan keeps counts or verdicts for.
fn crowd(cluster: &mut Cluster, nodes: u64, key: u64) {
    let roll = |salt: u64, sides: u64| mix(key, salt) % sides;
    let (name, labels) = (format!("app{}", roll(1, 5)), json!({"app": format!("app{}", roll(1, 5))}));
    if roll(0, 4) == 0 {
        let pod = cluster.pods().nth(roll(2, cluster.pod_count() as u64 + 1) as usize).map(|pod| pod.name().to_owned());
        _ = cluster.delete(&Kind::POD, "default", &pod.unwrap_or_default(), DeleteOptions::default());
        return;
    }
    let topology = ["zone", "kubernetes.io/hostname"][roll(2, 2) as usize];
    let selector = json!({"matchLabels": {"app": format!("app{}", roll(if roll(3, 2) == 0 { 1 } else { 4 }, 5))}});
    let term = json!({"topologyKey": topology, "labelSelector": selector});
    let side = ["podAffinity", "podAntiAffinity"][roll(5, 2) as usize];
    let action = ["DoNotSchedule", "ScheduleAnyway"][roll(5, 2) as usize];
    let zone_a = json!({"matchExpressions": [{"key": "zone", "operator": "In", "values": ["z0"]}]});
    let mut pod = match roll(6, 6) {
        0 => json!({"affinity": {side: {REQUIRED: [term]}}}),
        1 => json!({"affinity": {side: {PREFERRED: [{"weight": 50, "podAffinityTerm": term}]}}}),
        2 => json!({"affinity": {"nodeAffinity": {PREFERRED: [{"weight": 20, "preference": zone_a}]}}}),
        3 => {
            json!({"topologySpreadConstraints": [{"maxSkew": 1, "topologyKey": topology, "labelSelector": selector, "whenUnsatisfiable": action}]})
        }
        4 => json!({"priorityClassName": "system-cluster-critical"}),
        _ => json!({"tolerations": [{"operator": "Exists"}]}),
    };
    let ports = (roll(7, 6) == 0).then(|| json!([{"containerPort": 80, "hostPort": 80}]));
    let requests = json!({"cpu": format!("{}m", 300 + roll(8, 2500)), "memory": format!("{}Mi", roll(9, 6000))});
    pod["containers"] = json!([{"name": "app", "image": "app", "ports": ports, "resources": {"requests": requests}}]);
    let template = json!({"metadata": {"labels": labels}, "spec": pod});
    let spec = json!({"replicas": roll(10, nodes + 4), "selector": {"matchLabels": labels}, "template": template});
    put(cluster, &Kind::DEPLOYMENT, &name, json!({"spec": spec}));
}

#[test]
fn dropping_the_schedulers_plan_before_every_cycle_changes_nothing() {
    let play = |seed, nodes, between: fn(&mut Cluster)| {
        let mut cluster = Cluster::new(seed);
        for node in 0..nodes {
            let effect = ["NoSchedule", "PreferNoSchedule"].get(mix(seed, node) as usize % 8);
            let object = json!({
                "metadata": {"labels": {"zone": format!("z{}", node % 3)}},
                "spec": {"taints": effect.map(|effect| json!([{"key": "t", "effect": effect}]))},
                "status": {"capacity": {"cpu": 2 + node % 4}},
            });
            put(&mut cluster, &Kind::NODE, &format!("node{node}"), object);
        }
        for step in 0..if nodes > 100 { 7 } else { 25 } {
            crowd(&mut cluster, nodes, mix(seed, 1000 + step));
            let until = cluster.now().plus_seconds(3);
            while cluster.advance(until, &mut Budget::new(1)).is_err() {
                between(&mut cluster);
            }
        }
        let events = cluster.events().iter().filter(|event| event.source() == "default-scheduler");
        events.map(|event| format!("{:?} {} {}", event.at, event.name, event.message())).collect::<Vec<_>>()
    };
    // Above 100 nodes, a cycle looks at only some of them.
    for (seed, nodes) in (0..12).map(|seed| (seed, 7)).chain((12..15).map(|seed| (seed, 130))) {
        let kept = play(seed, nodes, |_| {});
        assert!(kept.len() > 30, "seed {seed} did too little");
        assert_eq!(kept, play(seed, nodes, |cluster| cluster.parts().1.forget_caches()), "seed {seed}");
    }
}
