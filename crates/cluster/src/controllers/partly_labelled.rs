//! The replicas that match their ReplicaSet's selector but lack a label of its template.
//!
//! Upstream: `calculateStatus` in `pkg/controller/replicaset/replica_set_utils.go`.

use schedlab_api::Object;

use super::pod_control::Rules;
use crate::Pod;
use crate::object::Stored;
use crate::pairs::Pairs;
use crate::store::{Change, Store};

/// Sets, each paired with those of its active pods.
#[derive(Clone, Default)]
pub(super) struct PartlyLabelled(Pairs);

impl PartlyLabelled {
    pub fn count(&self, set: &Stored) -> i64 {
        self.0.with(set.uid).count() as i64
    }

    pub fn pod_changed(&mut self, rules: &Rules, change: &Change<Pod>, store: &Store) {
        if change.alters(|pod| (pod.owner_uid(), pod.shape().id, pod.is_active())) {
            change.old().map(|pod| self.0.remove((pod.owner_uid(), pod.uid)));
            if let Some((pod, set)) = change.current().and_then(|pod| Some((pod, rules.owner_of(pod, store)?))) {
                self.judge(set, pod);
            }
        }
    }

    pub fn object_changed(&mut self, rules: &Rules, change: &Change<Stored>, store: &Store) {
        if let Some(set) = change.current().filter(|set| rules.handles(set) && !change.is_status_only())
            && change.alters(|set| &set.template()["metadata"]["labels"])
        {
            store.pods().owned_by(set.uid).for_each(|pod| self.judge(set, pod));
        }
    }

    fn judge(&mut self, set: &Stored, pod: &Pod) {
        let mut wanted = set.template()["metadata"]["labels"].entries();
        if pod.is_active() && wanted.any(|(key, value)| pod.labels().get(key) != value.as_str()) {
            self.0.insert((set.uid, pod.uid));
        } else {
            self.0.remove((set.uid, pod.uid));
        }
    }
}
