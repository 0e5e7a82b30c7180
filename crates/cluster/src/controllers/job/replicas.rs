//! Brings a running Job's active pods to the number that it wants.

use std::cmp::Reverse;
use std::rc::Rc;

use schedlab_api::compact::{BTreeMap, BTreeSet, Sort};
use schedlab_api::{ApiError, Time};

use super::backoff::IndexFailures;
use super::indexes::{self, Indexes};
use super::sync::JobSync;
use super::tracking;
use crate::Pod;
use crate::controllers::pod_control::{BURST, PodControl};
use crate::pod::Cause;
use crate::typed::whole_second;

impl JobSync<'_> {
    /// Deletes or creates pods, never both. Returns the end of the back-off that keeps it from creating any.
    /// `last_failures` has the position in `ended` of each waiting index's last pod.
    pub(super) fn adjust_replicas(&mut self, last_failures: &BTreeMap<u64, usize>) -> Option<Time> {
        let (spec, now) = (self.spec, self.store.now);
        let (active, terminating) = {
            let pods = self.store.pods().tally(self.job.uid);
            (pods.active, pods.stopping)
        };
        let wanted = match spec.completions {
            _ if spec.is_suspended => 0,
            Some(completions) => (completions - self.status.succeeded).min(spec.parallelism).max(0),
            None if self.status.succeeded > 0 => active,
            None => spec.parallelism,
        };
        let surplus = self.surplus((active - wanted).max(0) as usize);
        // Without the finalizer, these pods will not count as failed.
        tracking::release(surplus.iter().map(|pod| pod.uid), self.store);
        surplus.iter().for_each(|pod| self.pods.delete(self.job, pod, Cause::Surplus, self.store));
        let missing = wanted - active - if spec.replaces_only_failed_pods { terminating } else { 0 };
        if missing <= 0 {
            self.pods.note_outcome(self.job, Ok(()), self.store);
        }
        if missing <= 0 || !surplus.is_empty() {
            return None;
        }
        if let Some(end) = self.backoff.end(now).filter(|_| spec.backoff_limit_per_index.is_none()) {
            return Some(end);
        }
        let count = missing.min(BURST.max(active));
        let outcome = if spec.is_indexed {
            let (mut due, mut ends) = (Vec::new(), Vec::new());
            for index in self.pending_indexes(count as usize) {
                let last = last_failures.get(&index).map(|position| &self.ended[*position]);
                let failures = last.map(IndexFailures::including).unwrap_or_default();
                match last.and_then(|last| failures.backoff(last.at).end(now)) {
                    Some(end) => ends.push(end),
                    None => due.push((index, failures)),
                }
            }
            if due.is_empty() {
                return ends.into_iter().min();
            }
            due.into_iter().try_for_each(|(index, failures)| self.create_for_index(index, failures))
        } else {
            self.create_alike(count)
        };
        if count < missing && outcome.is_ok() {
            self.record.batch_end = Some(now);
        }
        self.pods.report_outcome(self.job, outcome, self.store);
        None
    }

    /// The pods to delete: those with a stray index, and at least `count` in all.
    fn surplus(&self, count: usize) -> Vec<Rc<Pod>> {
        if count == 0 && !self.record.holders.active.has_strays(self.spec.index_count()) {
            return Vec::new();
        }
        let mut pods = self.store.pods().active(self.job.uid);
        self.store.charge(pods.len() / 4);
        // Those that have come furthest are first: upstream's `ActivePods`, in reverse.
        pods.order_by_cached_key(|pod| {
            let ready_since = pod.ready.then(|| Reverse(whole_second(pod.ready_since)));
            let age = Reverse(whole_second(pod.created));
            Reverse((pod.binding.is_some(), pod.phase, ready_since, age, self.spec.index_of(pod)))
        });
        let mut seen = BTreeSet::new();
        let is_sound =
            |pod: &Rc<Pod>| !self.spec.is_indexed || self.spec.index_of(pod).is_some_and(|index| seen.insert(index));
        let kept = pods.len() - count;
        let (sound, stray): (Vec<_>, Vec<_>) = pods.into_iter().partition(is_sound);
        stray.into_iter().chain(sound.into_iter().skip(kept)).collect()
    }

    /// The first indexes that are not settled, and that no pod holds.
    fn pending_indexes(&self, count: usize) -> Vec<u64> {
        let (holders, none) = (&self.record.holders, Indexes::default());
        let sets = [
            &self.status.completed_indexes,
            self.status.failed_indexes.as_ref().unwrap_or(&none),
            &holders.active.indexes,
            if self.spec.replaces_only_failed_pods { &holders.terminating.indexes } else { &none },
        ];
        Indexes::outside(sets, self.spec.index_count()).take(count).collect()
    }

    fn create_alike(&mut self, count: i64) -> Result<(), ApiError> {
        let template = tracking::tracked(&*self.pods.shared_template(self.job, self.store)?);
        (0..count).try_for_each(|_| self.pods.create(self.job, &template, None, self.store))
    }

    fn create_for_index(&mut self, index: u64, failures: IndexFailures) -> Result<(), ApiError> {
        let (job, spec) = (self.job, self.spec);
        let template = PodControl::admit(job, job.template(), self.store, &|pod| {
            indexes::assign(pod, &job.name, index);
            if spec.backoff_limit_per_index.is_some() {
                failures.write_into(pod);
            }
        })?;
        self.pods.create(job, &tracking::tracked(&template), None, self.store)
    }
}
