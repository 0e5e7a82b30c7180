//! What must hold for any Job, however its pods are disturbed.

use std::collections::BTreeSet;

use schedlab_api::{Kind, Object, Value, json};
use schedlab_scheduler::chance::mix;

use super::indexes::index_of;
use crate::{Budget, Cluster, DeleteOptions, WriteOptions};

fn cluster_with_job(seed: u64, mut spec: Value) -> Cluster {
    let mut cluster = Cluster::new(seed);
    cluster.create(&Kind::NODE, json!({"metadata": {"name": "node"}}), WriteOptions::default()).unwrap();
    spec["template"] = json!({"spec": {"restartPolicy": "Never", "containers": [{"name": "c", "image": "c"}]}});
    cluster.create(&Kind::JOB, json!({"metadata": {"name": "job"}, "spec": spec}), WriteOptions::default()).unwrap();
    cluster
}

fn wait(cluster: &mut Cluster, seconds: i64) {
    cluster.advance(cluster.now().plus_seconds(seconds), &mut Budget::new(10_000_000)).unwrap();
}

fn job(cluster: &Cluster) -> Value {
    cluster.get(&Kind::JOB, "default", "job").unwrap()
}

fn disturb(cluster: &mut Cluster, key: u64) {
    let (roll, mut job) = (|salt: u64, sides: u64| mix(key, salt) % sides, job(cluster));
    let pod = cluster.pods().filter(|pod| pod.is_active()).nth(roll(1, 4) as usize).map(|pod| cluster.pod_object(pod));
    match (roll(0, 6), pod) {
        (0 | 1, Some(pod)) => {
            let options = DeleteOptions { grace_seconds: (roll(2, 2) == 0).then_some(0), ..DeleteOptions::default() };
            cluster.delete(&Kind::POD, "default", pod.name(), options).unwrap();
        }
        (2, Some(mut pod)) => {
            pod["metadata"]["annotations"]["batch.kubernetes.io/job-completion-index"] = roll(2, 50).to_string().into();
            cluster.update(&Kind::POD, pod, WriteOptions::default()).unwrap();
        }
        (3 | 4, _) => {
            job["spec"]["parallelism"] = (1 + roll(2, 6)).into();
            job["spec"]["suspend"] = (roll(3, 4) == 0).into();
            cluster.update(&Kind::JOB, job, WriteOptions::default()).unwrap();
        }
        _ => {}
    }
}

#[test]
fn a_disturbed_indexed_job_keeps_one_pod_to_an_index_and_completes() {
    for seed in 0..12 {
        let mut spec = json!({"completionMode": "Indexed", "completions": 40, "parallelism": 4, "backoffLimit": 99});
        spec["podReplacementPolicy"] = ["Failed", "TerminatingOrFailed"][seed as usize % 2].into();
        spec["backoffLimitPerIndex"] = (seed % 3 == 0).then_some(99).into();
        let mut cluster = cluster_with_job(seed, spec);
        for step in 0..30 {
            disturb(&mut cluster, mix(seed, step));
            wait(&mut cluster, 2 + step as i64 % 7);
            let mut seen = BTreeSet::new();
            let mut indexes = cluster.pods().filter(|pod| pod.is_active()).map(|pod| index_of(pod).unwrap());
            assert!(indexes.all(|index| index < 40 && seen.insert(index)), "seed {seed}, step {step}");
        }
        let mut resumed = job(&cluster);
        resumed["spec"]["suspend"] = false.into();
        cluster.update(&Kind::JOB, resumed, WriteOptions::default()).unwrap();
        wait(&mut cluster, 10_000);
        let status = &job(&cluster)["status"];
        assert_eq!(status["completedIndexes"], "0-39", "seed {seed}");
        assert!(status["completionTime"].is_string(), "seed {seed}");
        assert!(cluster.pods().all(|pod| !pod.is_terminating() && !pod.template.has_finalizers), "seed {seed}");
    }
}
