//! The Job controller: run pods, so many at a time, until enough have succeeded or too many have failed.
//!
//! Upstream: `pkg/controller/job/job_controller.go`.

mod backoff;
mod delay;
mod failure_policy;
mod holders;
mod indexes;
mod replicas;
mod restarts;
mod spec;
mod status;
mod success_policy;
mod sync;
#[cfg(test)]
mod tests;
mod tracking;

use std::rc::Rc;

use backoff::Backoff;
pub use delay::JobBackoff;
pub(crate) use delay::backoff_of;
use holders::Holders;
use schedlab_api::compact::{BTreeMap, BTreeSet};
use schedlab_api::{Kind, Time};
use spec::JobSpec;
use status::EmptyStatus;
pub(super) use status::{Outcome, outcome, start_time};
pub(crate) use status::{counts_pods, imported_status};
use sync::JobSync;
use tracking::is_tracked;
pub(crate) use tracking::tracked;

use super::Controller;
use super::missing::MissingPods;
use super::pod_control::{PodControl, Rules};
use super::retries::Delays;
use crate::Pod;
use crate::agenda::{Key, Uid, WorkQueue};
use crate::object::Stored;
use crate::store::{Change, Store};

const SOURCE: &str = "job-controller";
/// A change to a pod is acted on this much later, together with those that follow it.
const BATCH_SECONDS: i64 = 1;

static RULES: Rules = Rules {
    kinds: &[Kind::JOB],
    source: |_| SOURCE,
    seat: |job, pod| job.spec::<JobSpec>().index_of(pod).unwrap_or(0),
    may_adopt: |pod| !pod.is_terminating(),
    delays: Delays(1000, 60_000),
    ..Rules::USUAL
};

/// When a finished Job's `ttlSecondsAfterFinished` runs out.
pub(super) fn expiry(job: &Stored) -> Option<Time> {
    Some(outcome(job)?.1.plus_seconds(job.spec::<JobSpec>().ttl_seconds_after_finished?))
}

/// What is kept about an unfinished Job between its syncs.
#[derive(Clone, Default)]
struct Record {
    /// When the changes that have gathered are acted on.
    batch_end: Option<Time>,
    /// The end of its back-off or its deadline, which does not wait for the end of a batch.
    wake_up: Option<Time>,
    /// The pods that have the finalizer and are no longer active.
    ended: BTreeSet<Uid>,
    /// The unfinished pods whose restarts count against the `backoffLimit`.
    restarting: BTreeSet<Uid>,
    /// The adopted pods that have yet to get the finalizer.
    adopted: Vec<Uid>,
    is_indexed: bool,
    /// Empty unless the Job is Indexed.
    holders: Holders,
    backoff: Backoff,
}

/// Its keys are the uids of Jobs, and of pods that have the finalizer but no Job to count them.
#[derive(Clone)]
pub(super) struct JobController {
    pods: PodControl,
    records: BTreeMap<Uid, Record>,
}

impl Default for JobController {
    fn default() -> Self {
        Self { pods: PodControl::new(&RULES), records: BTreeMap::new() }
    }
}

impl Controller for JobController {
    fn pod_changed(&mut self, change: &Change<Pod>, store: &Store, queue: &mut WorkQueue) {
        self.pods.pod_changed(change, store, queue);
        if let Some(pod) = change.current().filter(|pod| is_orphan(pod, store)) {
            queue.add(pod.uid);
        }
        let aspect =
            |pod: &Pod| (pod.standing(), Rc::as_ptr(&pod.template.metadata), pod.containers.as_ref().map(Rc::as_ptr));
        if self.records.is_empty() || !change.alters(aspect) {
            return;
        }
        let batch_end = store.now.plus_seconds(BATCH_SECONDS);
        if let Some((pod, record)) = change.old().and_then(|pod| Some((pod, self.records.get_mut(&pod.owner_uid())?))) {
            queue.no_later_than(pod.owner_uid(), *record.batch_end.get_or_insert(batch_end));
            record.ended.remove(&pod.uid);
            record.restarting.remove(&pod.uid);
            if record.is_indexed {
                record.holders.remove(pod);
            }
        }
        let Some(pod) = change.current() else { return };
        let Some(record) = self.records.get_mut(&pod.owner_uid()) else { return };
        queue.no_later_than(pod.owner_uid(), *record.batch_end.get_or_insert(batch_end));
        if record.is_indexed {
            record.holders.add(pod);
        }
        if pod.containers.is_some() && !pod.is_finished() && pod.spec_json()["restartPolicy"] == "OnFailure" {
            record.restarting.insert(pod.uid);
        }
        if !pod.is_active() && is_tracked(pod) {
            record.ended.insert(pod.uid);
        } else if change.old().is_some_and(|old| old.owner.is_none()) && !is_tracked(pod) {
            record.adopted.push(pod.uid);
        }
    }

    fn object_changed(&mut self, change: &Change<Stored>, store: &Store, queue: &mut WorkQueue) {
        self.pods.object_changed(change, store, queue);
        let job = change.subject();
        if !job.is(&Kind::JOB) {
            return;
        }
        if change.new.is_none() || outcome(job).is_some() {
            if self.records.remove(&job.uid).is_some() {
                store.pods().owned_by(job.uid).filter(|pod| is_tracked(pod)).for_each(|pod| queue.add(pod.uid));
            }
        } else if !change.is_status_only() {
            let record = self.records.entry(job.uid).or_default();
            (record.batch_end, record.is_indexed) = (Some(store.now), job.spec::<JobSpec>().is_indexed);
        }
    }

    fn reconcile(&mut self, uid: Key, store: &mut Store, queue: &mut WorkQueue) {
        let Some(record) = self.records.get_mut(&uid) else {
            let is_orphan = store.pods().get(uid).is_some_and(|pod| is_orphan(pod, store));
            return tracking::release(is_orphan.then_some(uid), store);
        };
        let due = record.batch_end.map(|end| record.wake_up.map_or(end, |wake_up| wake_up.min(end)));
        if let Some(due) = due.filter(|due| *due > store.now) {
            return queue.no_later_than(uid, due);
        }
        if let Some(job) = store.objects().get(uid).filter(|job| job.spec::<JobSpec>().is_managed_elsewhere) {
            return store.set_status(&job.clone(), EmptyStatus);
        }
        let Some(job) = self.pods.begin_sync(uid, store) else { return };
        if !record.adopted.is_empty() {
            // The sync waits until the handlers have seen the finalizers, since some of these pods may have ended.
            tracking::track(std::mem::take(&mut record.adopted), store);
            return queue.add(uid);
        }
        record.batch_end = None;
        let spec: Rc<JobSpec> = job.spec();
        record.wake_up = JobSync::new(&job, &spec, record, &mut self.pods, store).run();
        queue.set_timer(uid, record.wake_up);
    }

    fn missing_pods(&self, store: &Store) -> Vec<MissingPods> {
        MissingPods::of(self.pods.retries(), store)
    }
}

/// Whether a pod has the finalizer, although no Job will count it.
fn is_orphan(pod: &Pod, store: &Store) -> bool {
    let is_unclaimed = || RULES.may_control(pod) && RULES.owner_of(pod, store).is_none_or(|job| outcome(job).is_some());
    is_tracked(pod) && (pod.owner.is_none() || is_unclaimed())
}
