//! The workloads view: each workload with its count of ready pods.

use std::collections::BTreeMap;

use schedlab_api::Kind;
use schedlab_cluster::{Cluster, Pod};
use schedlab_protocol::{Slice, Window, WorkloadRow};

use super::card::Painter;
use crate::convert::{count, object_title, slice};

const MAX_CHIPS: usize = 12;

const KINDS: [Kind; 7] = [
    Kind::DEPLOYMENT,
    Kind::STATEFUL_SET,
    Kind::DAEMON_SET,
    Kind::REPLICA_SET,
    Kind::REPLICATION_CONTROLLER,
    Kind::JOB,
    Kind::CRON_JOB,
];

/// The workloads that no other one owns, by namespace, name and kind, with the pods that each asks for if it says.
pub(super) struct Workloads(Vec<([String; 3], Option<i64>)>);

impl Workloads {
    pub(super) fn of(cluster: &Cluster) -> Workloads {
        let mut workloads = Vec::new();
        for kind in KINDS {
            for object in cluster.inspect().objects(&kind, None).into_iter().filter(|object| !object.is_controlled()) {
                let wanted = object.spec()["replicas"].as_i64();
                let wanted = wanted.or_else(|| object.status()["desiredNumberScheduled"].as_i64());
                workloads.push(([object.namespace(), object.name(), &kind.name].map(str::to_owned), wanted));
            }
        }
        Workloads(workloads)
    }

    pub(super) fn rows(&self, window: Window, painter: &mut Painter) -> Slice<WorkloadRow> {
        let mut all: BTreeMap<[&str; 3], (Option<i64>, Vec<&Pod>)> = BTreeMap::new();
        for (key, wanted) in &self.0 {
            all.insert(key.each_ref().map(String::as_str), (*wanted, Vec::new()));
        }
        for pod in painter.cluster.pods() {
            all.entry([pod.namespace(), &pod.workload().name, &pod.workload().kind]).or_default().1.push(pod);
        }
        let search = painter.search;
        let found: Vec<_> = (all.iter())
            .filter(|([namespace, name, kind], (_, pods))| {
                search.finds(namespace)
                    || search.finds(&object_title(kind, name))
                    || pods.iter().any(|pod| search.finds_pod(pod))
            })
            .collect();
        slice(&found, window, |([namespace, name, kind], (wanted, pods))| {
            let is_ready = |pod: &&&Pod| pod.is_ready() && pod.is_active();
            let unready_first = pods.iter().filter(|pod| !is_ready(pod)).chain(pods.iter().filter(is_ready));
            let active = || pods.iter().filter(|pod| pod.is_active()).count();
            WorkloadRow {
                namespace: (*namespace).to_owned(),
                title: object_title(kind, name),
                ready: count(pods.iter().filter(is_ready).count()),
                wanted: count(wanted.and_then(|wanted| wanted.try_into().ok()).unwrap_or_else(active)),
                pods: unready_first.take(MAX_CHIPS).map(|pod| painter.chip(pod)).collect(),
                pod_count: count(pods.len()),
            }
        })
    }
}
