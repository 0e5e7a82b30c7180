//! Numbers the workloads, for the page to colour their pods by.

use schedlab_api::compact::BTreeMap;
use schedlab_cluster::{Cluster, Workload};

/// Each workload's number, which it keeps as the cursor moves.
#[derive(Default)]
pub(super) struct Owners(BTreeMap<String, usize>);

impl Owners {
    /// Numbers go by first appearance in the cluster, not on screen, so that a link shows its sender's colours.
    pub(super) fn number(&mut self, cluster: &Cluster, namespace: &str, workload: &Workload) -> usize {
        let wanted = key(namespace, workload);
        if !self.0.contains_key(&wanted) {
            let past = cluster.history().iter().map(|change| (&*change.namespace, &*change.workload));
            let mut previous = None;
            for owner in past.chain(cluster.pods().map(|pod| (pod.namespace(), pod.workload()))) {
                if previous.replace(owner) != Some(owner) {
                    let next = self.0.len();
                    self.0.entry(key(owner.0, owner.1)).or_insert(next);
                }
            }
        }
        self.0.get(&wanted).copied().unwrap_or(0)
    }
}

fn key(namespace: &str, workload: &Workload) -> String {
    [namespace, &workload.kind, &workload.name].join("/")
}
