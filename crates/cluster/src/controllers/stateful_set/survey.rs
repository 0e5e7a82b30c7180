//! How each ordinal of a StatefulSet stands, and what is to be done about it.
//!
//! Upstream: `pkg/controller/statefulset/stateful_set_control.go`.

use std::rc::Rc;

use schedlab_api::compact::BTreeSet;
use schedlab_api::release::changes::control_plane::{BROKEN_PODS_UPDATE_AT_ONCE, PARALLEL_UPDATE_AWAITS_AVAILABILITY};
use schedlab_api::{Gate, Time};

use super::NAME_LABEL;
use super::spec::{StatefulSetSpec, Strategy};
use crate::Pod;
use crate::controllers::cache::{Cache, Marks};
use crate::controllers::revisions::has_label;
use crate::pod::Cause;
use crate::store::Store;

/// What can be true of an ordinal.
#[derive(Clone, Copy)]
enum Mark {
    /// It has a pod.
    Filled,
    /// Its pod is not terminating.
    Staying,
    /// It needs no more attention, and the next one does.
    EndsRun,
    Unhealthy,
    /// Its pod is outdated and unhealthy, and is not terminating.
    Broken,
    /// Its pod is outdated or unhealthy.
    Behind,
}

pub(super) type Findings = Marks<i64, { Mark::Behind as usize + 1 }>;
pub(super) type Ordinals = Cache<i64, Findings>;

fn marked(ordinals: &Ordinals, mark: Mark) -> &BTreeSet<i64> {
    &ordinals.findings.0[mark as usize]
}

/// What a wanted ordinal needs.
pub(super) enum Need {
    Pod,
    /// Its pod has finished.
    Removal(Rc<Pod>),
    /// Its pod has lost the label with its name.
    Identity(Rc<Pod>),
    Patience,
}

/// A StatefulSet during one sync.
pub(super) struct Survey<'a> {
    pub store: &'a Store,
    pub spec: &'a StatefulSetSpec,
    /// The name of the revision that pods are moving to.
    pub update: &'a str,
}

impl<'a> Survey<'a> {
    fn pod(&self, ordinals: &Ordinals, ordinal: i64) -> Option<&'a Rc<Pod>> {
        ordinals.pods_at(&ordinal, self.store.pods()).pop()
    }

    fn is_healthy(&self, pod: &Pod) -> bool {
        match self.store.release.has(PARALLEL_UPDATE_AWAITS_AVAILABILITY) {
            true => self.is_available(pod),
            false => pod.is_active() && pod.ready,
        }
    }

    fn is_available(&self, pod: &Pod) -> bool {
        pod.is_active() && pod.available_at(self.spec.min_ready_seconds).is_some_and(|at| at <= self.store.now)
    }

    fn awaits_update(&self, pod: &Pod) -> bool {
        !pod.is_terminating() && !has_label(pod, self.update)
    }

    /// `None` if the controller can pass on to the next ordinal.
    fn need(&self, pod: Option<&Rc<Pod>>) -> Option<Need> {
        let Some(pod) = pod else { return Some(Need::Pod) };
        if pod.is_finished() && !pod.is_terminating() {
            Some(Need::Removal(pod.clone()))
        } else if self.spec.is_ordered && !self.is_available(pod) {
            Some(Need::Patience)
        } else {
            (!pod.is_finished() && pod.labels().get(NAME_LABEL) != Some(&pod.name)).then(|| Need::Identity(pod.clone()))
        }
    }

    /// Brings the findings about an ordinal up to date, and says when they run out.
    pub fn judge(&self, ordinals: &mut Ordinals, ordinal: i64) -> Option<Time> {
        let [pod, next] = [ordinal, ordinal + 1].map(|ordinal| self.pod(ordinals, ordinal));
        for (mark, is_so) in [
            (Mark::Filled, pod.is_some()),
            (Mark::Staying, pod.is_some_and(|pod| !pod.is_terminating())),
            (Mark::EndsRun, self.need(pod).is_none() && self.need(next).is_some()),
            (Mark::Unhealthy, pod.is_some_and(|pod| !self.is_healthy(pod))),
            (Mark::Broken, pod.is_some_and(|pod| self.awaits_update(pod) && !self.is_healthy(pod))),
            (Mark::Behind, pod.is_some_and(|pod| !self.is_healthy(pod) || !has_label(pod, self.update))),
        ] {
            ordinals.findings.set(mark as usize, &ordinal, is_so);
        }
        let times = pod.into_iter().chain(next).filter_map(|pod| pod.available_at(self.spec.min_ready_seconds));
        times.filter(|at| *at > self.store.now).min()
    }

    /// The wanted ordinals that need something, lowest first.
    pub fn needs(&self, ordinals: &Ordinals) -> impl Iterator<Item = (i64, Need)> {
        let mut next = self.spec.ordinals.start;
        std::iter::from_fn(move || {
            if self.need(self.pod(ordinals, next)).is_none() {
                next = marked(ordinals, Mark::EndsRun).range(next..).next()? + 1;
            }
            let ordinal = Some(next).filter(|next| *next < self.spec.ordinals.end)?;
            next += 1;
            Some((ordinal, self.need(self.pod(ordinals, ordinal))?))
        })
    }

    /// The pods to delete when no wanted ordinal needs anything: those outside the range, then the next outdated ones.
    pub fn deletions(&self, ordinals: &Ordinals) -> Vec<(Rc<Pod>, Cause)> {
        let wanted = &self.spec.ordinals;
        let condemned = |mark| {
            let marked = marked(ordinals, mark);
            marked.range(..wanted.start).chain(marked.range(wanted.end..)).rev()
        };
        let surplus = |ordinal: &i64| Some((self.pod(ordinals, *ordinal)?.clone(), Cause::Surplus));
        if self.spec.is_ordered
            && let Some(highest) = condemned(Mark::Filled).next()
        {
            let may_go = self.pod(ordinals, *highest).is_some_and(|pod| self.is_available(pod))
                || marked(ordinals, Mark::Unhealthy).first() == Some(highest);
            return surplus(highest).filter(|_| may_go).into_iter().collect();
        }
        let outdated = match self.store.release.is_on(Gate::MaxUnavailableStatefulSet) {
            true => self.outdated_within_limit(ordinals),
            false => Vec::from_iter(self.next_outdated(ordinals)),
        };
        let outdated = outdated.into_iter().map(|pod| (pod.clone(), Cause::Outdated));
        condemned(Mark::Staying).filter_map(surplus).chain(outdated).collect()
    }

    /// The highest outdated pods, as many as `maxUnavailable` leaves room for.
    fn outdated_within_limit(&self, ordinals: &Ordinals) -> Vec<&'a Rc<Pod>> {
        let Strategy::RollingUpdate { partition } = self.spec.strategy else { return Vec::new() };
        let (wanted, limit) = (&self.spec.ordinals, self.spec.max_unavailable as usize);
        let unavailable = marked(ordinals, Mark::Unhealthy).range(wanted.clone()).take(limit).count();
        let lowest = wanted.end.min(wanted.start + partition.unwrap_or(0));
        let pods = |mark| {
            marked(ordinals, mark).range(lowest..wanted.end).rev().filter_map(|ordinal| self.pod(ordinals, *ordinal))
        };
        // Replacing a pod that is unavailable already uses none of the limit.
        if self.store.release.has(BROKEN_PODS_UPDATE_AT_ONCE) && pods(Mark::Broken).next().is_some() {
            return pods(Mark::Broken).collect();
        }
        pods(Mark::Behind).filter(|pod| self.awaits_update(pod)).take(limit - unavailable).collect()
    }

    /// The highest outdated pod, once every pod above it is updated and healthy.
    fn next_outdated(&self, ordinals: &Ordinals) -> Option<&'a Rc<Pod>> {
        let Strategy::RollingUpdate { partition } = self.spec.strategy else { return None };
        let highest = *marked(ordinals, Mark::Behind).range(..self.spec.ordinals.end).next_back()?;
        let is_held_back = highest < self.spec.ordinals.start + partition.unwrap_or(0);
        self.pod(ordinals, highest).filter(|pod| !is_held_back && !has_label(pod, self.update))
    }
}
