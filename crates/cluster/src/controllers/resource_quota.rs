//! The quota controller: writes each quota's usage into its status, and frees the share of what has gone.
//!
//! It acts after the controllers that make pods. So, as in a real cluster, their first attempt to replace a pod that has
//! only just gone finds its share still taken.
//!
//! Upstream: `pkg/controller/resourcequota/resource_quota_controller.go`.

use std::rc::Rc;

use schedlab_api::compact::BTreeSet;
use schedlab_api::{Kind, Quantity, Time, Value, json};

use super::Controller;
use crate::Pod;
use crate::agenda::{Key, Uid, WorkQueue, tick_after};
use crate::object::Stored;
use crate::quota::QuotaSpec;
use crate::store::{Change, Store};
use crate::typed::Status;

/// How often every quota is counted again, in seconds.
const RESYNC_PERIOD: i64 = 300;
/// The key for that count. The others are the uids of quotas.
const RESYNC: Key = 0;

#[derive(Debug)]
struct QuotaStatus {
    spec: Rc<QuotaSpec>,
    used: Vec<Quantity>,
}

impl Status for QuotaStatus {
    fn to_value(&self) -> Value {
        let mut status = json!({});
        for ((name, hard), used) in self.spec.hard.iter().zip(&self.used) {
            status["hard"][name] = hard.to_string().into();
            if is_measured(name) {
                status["used"][name] = used.to_string().into();
            }
        }
        status
    }
}

/// A name such as `limits.nvidia.com/gpu` is valid, but nothing counts against it.
fn is_measured(resource: &str) -> bool {
    !resource.contains('/')
        || resource.starts_with("count/")
        || resource.starts_with("requests.")
        || resource.contains("class.")
}

/// When a terminating pod stops counting: a second grace period after its own has ended.
fn expiry(pod: &Pod) -> Option<Time> {
    pod.deletion.as_ref().map(|deletion| deletion.at.plus_seconds(deletion.grace_seconds.saturating_mul(2)))
}

#[derive(Clone, Default)]
pub(super) struct ResourceQuotaController {
    /// The quotas that are new or have changed, and so must be counted from the start.
    uncounted: BTreeSet<Uid>,
    /// The terminating pods under quotas that still count, by their expiry.
    terminating: BTreeSet<(Time, Uid)>,
}

fn queue_quotas(namespace: &str, store: &Store, queue: &mut WorkQueue) {
    store.quota_totals.accounts(namespace).for_each(|(_, account)| queue.add(account.uid));
}

impl Controller for ResourceQuotaController {
    fn pod_changed(&mut self, change: &Change<Pod>, store: &Store, queue: &mut WorkQueue) {
        let pod = change.subject();
        if !store.quota_totals.has_accounts(pod.namespace()) {
            return;
        }
        if change.alters(expiry) {
            change.old().and_then(expiry).map(|expiry| self.terminating.remove(&(expiry, pod.uid)));
            change.current().into_iter().for_each(|pod| self.watch(pod, store, queue));
        }
        if change.alters(|pod| (pod.shape().id, pod.is_finished())) {
            queue_quotas(pod.namespace(), store, queue);
        }
        // Upstream counts a namespace again whenever something in it is freed, and then notices the expired pods.
        if change.current().is_none_or(|pod| pod.is_finished() || expiry(pod).is_some_and(|at| at <= store.now)) {
            queue.add(RESYNC);
        }
    }

    fn object_changed(&mut self, change: &Change<Stored>, store: &Store, queue: &mut WorkQueue) {
        if change.is_status_only() {
            return;
        }
        if let Some(quota) = change.current().filter(|object| object.is(&Kind::RESOURCE_QUOTA)) {
            self.uncounted.insert(quota.uid);
            queue.add(quota.uid);
        }
        queue_quotas(&change.subject().namespace, store, queue);
    }

    fn reconcile(&mut self, uid: Key, store: &mut Store, queue: &mut WorkQueue) {
        if uid == RESYNC {
            return self.write_off_expired(store, queue);
        }
        let is_uncounted = self.uncounted.remove(&uid);
        let Some(quota) = store.objects().get(uid).cloned() else { return };
        if is_uncounted {
            self.count(&quota, store, queue);
        }
        let Some((used, has_freed)) = store.quota_totals.settle(&quota) else { return };
        // Whoever was refused watches for this write.
        if is_uncounted || has_freed || quota.status::<QuotaStatus>().is_none_or(|status| status.used != used) {
            let status = Rc::new(QuotaStatus { spec: quota.spec(), used });
            store.edit_object(&quota, |quota| quota.status = Some(status));
        }
    }

    fn keeps_up_with_clients(&self) -> bool {
        true
    }
}

impl ResourceQuotaController {
    fn watch(&mut self, pod: &Pod, store: &Store, queue: &mut WorkQueue) {
        if let Some(expiry) = expiry(pod) {
            self.terminating.insert((expiry, pod.uid));
            queue.no_later_than(RESYNC, tick_after(expiry.max(store.now), RESYNC_PERIOD));
        }
    }

    fn count(&mut self, quota: &Stored, store: &mut Store, queue: &mut WorkQueue) {
        let pods: Vec<_> = store.pods().in_namespace(&quota.namespace).cloned().collect();
        let objects = store.objects().of_namespace(&quota.namespace);
        store.charge(10 * pods.len() + objects.len());
        store.quota_totals.open(quota, &pods, &objects);
        pods.iter().for_each(|pod| self.watch(pod, store, queue));
        queue.add(RESYNC);
    }

    fn write_off_expired(&mut self, store: &mut Store, queue: &mut WorkQueue) {
        while let Some(&(_, uid)) = self.terminating.first().filter(|(expiry, _)| *expiry <= store.now) {
            self.terminating.pop_first();
            if let Some(pod) = store.pods().get(uid).cloned() {
                store.quota_totals.write_off(&pod);
                queue_quotas(pod.namespace(), store, queue);
            }
        }
        queue.set_timer(RESYNC, self.terminating.first().map(|(expiry, _)| tick_after(*expiry, RESYNC_PERIOD)));
    }
}
