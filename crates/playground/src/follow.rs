//! Keeps the selection on a workload when a change to the script renames its pods.

use std::rc::Rc;

use schedlab_cluster::{Cluster, Workload};
use schedlab_protocol::PodName;

use crate::convert::pod_name;

/// The selected pod, known by what does not depend on its name.
pub(crate) struct Followed {
    pod: PodName,
    workload: Rc<Workload>,
    /// How many pods its workload had made before it.
    ordinal: usize,
}

impl Followed {
    pub(crate) fn of(cluster: &Cluster, pod: &PodName) -> Option<Followed> {
        let mut history = cluster.history().iter().rev();
        let change = history.find(|change| *change.name == pod.name && *change.namespace == pod.namespace)?;
        let ordinal = pods_of(cluster, &pod.namespace, &change.workload).iter().position(|name| *name == pod.name)?;
        Some(Followed { pod: pod.clone(), workload: Rc::clone(&change.workload), ordinal })
    }

    /// The pod that stands for it, if this cluster has never had it.
    pub(crate) fn successor(&self, cluster: &Cluster) -> Option<PodName> {
        let names = pods_of(cluster, &self.pod.namespace, &self.workload);
        let name = names.get(self.ordinal).or(names.last()).filter(|_| !names.contains(&self.pod.name.as_str()))?;
        Some(pod_name(&self.pod.namespace, name))
    }
}

/// The names of the pods that a workload has had, oldest first.
fn pods_of<'a>(cluster: &'a Cluster, namespace: &str, workload: &Workload) -> Vec<&'a str> {
    let changes =
        cluster.history().iter().filter(|change| *change.workload == *workload && *change.namespace == *namespace);
    let mut latest = 0;
    let first_changes = changes.filter(|change| {
        let is_first = change.uid > latest;
        latest = latest.max(change.uid);
        is_first
    });
    first_changes.map(|change| &*change.name).collect()
}
