//! The controllers, one a file, and the watches that wake them.

mod claims;
mod conditions;
mod coverage;
mod cron_job;
mod daemon_set;
mod deployment;
pub(crate) mod disruption;
mod garbage_collector;
pub(crate) mod job;
mod job_indexes;
mod ledger;
pub(crate) mod node_lifecycle;
mod ownership;
pub(crate) mod pod_garbage_collector;
mod replica_set;
mod revisions;
mod scale_down;
mod stateful_set;
mod taint_eviction;
#[cfg(test)]
mod tests;

pub(crate) use claims::Claims;
pub(crate) use coverage::Coverages;
pub(crate) use daemon_set::add_daemon_tolerations;
pub(crate) use ledger::Ledgers;
pub(crate) use ownership::pod_from_template;
pub(crate) use revisions::HASH_LABEL;

use std::rc::Rc;
use std::time::Duration;

use schedlab_api::{Kind, Object};

use crate::agenda::{Uid, Work};
use crate::objects::{FOREIGN, Stored};
use crate::{Cluster, Pod};

/// How long it takes to get rid of a pod that has only just landed. Real components need a few round trips for it,
/// and without it a workload whose pods are thrown out on arrival would loop for ever within one instant.
pub(crate) const REACTION_TIME: Duration = Duration::from_millis(250);

/// The controllers that own pods directly.
pub(crate) const POD_OWNERS: [Work; 4] = [Work::ReplicaSet, Work::DaemonSet, Work::StatefulSet, Work::Job];

impl Cluster {
    pub(crate) fn sync_workload(&mut self, work: Work, uid: Uid) {
        let Some(object) = self.objects.get(uid).cloned() else { return };
        self.work += 3;
        let wake = match work {
            Work::CronJob => self.sync_cron_job(&object),
            Work::Deployment => self.sync_deployment(&object),
            Work::ReplicaSet => self.sync_replica_set(&object),
            Work::DaemonSet => self.sync_daemon_set(&object),
            Work::StatefulSet => self.sync_stateful_set(&object),
            Work::Job => self.sync_job(&object),
            _ => self.sync_budget(&object),
        };
        self.agenda.set(work.on(uid), wake.filter(|wake| *wake > self.now && self.objects.get(uid).is_some()));
    }

    /// Wakes the controller of an object, and the garbage collector if the object is on its way out.
    pub(crate) fn wake(&mut self, uid: Uid) {
        match self.objects.get(uid) {
            Some(object) => {
                object.controller().into_iter().for_each(|work| self.agenda.soon(work.on(uid)));
                if object.deletion.is_some() && !object.is(&Kind::NAMESPACE) {
                    self.agenda.soon(Work::Finalize.on(uid));
                }
            }
            None if uid == 0 || uid == FOREIGN => {}
            None => self.agenda.soon(Work::Finalize.on(uid)),
        }
    }

    /// Wakes one controller for all of its objects.
    pub(crate) fn wake_all(&mut self, work: Work) {
        self.objects.handled_by(work).for_each(|object| self.agenda.soon(work.on(object.uid)));
    }

    /// Tells the controllers of a change to a pod's owner, labels, phase or readiness.
    pub(crate) fn show_controllers(&mut self, old: Option<&Rc<Pod>>, new: Option<&Rc<Pod>>) {
        let is_same = old
            .zip(new)
            .is_some_and(|(old, new)| old.shape().id == new.shape().id && old.owner_uid() == new.owner_uid());
        old.into_iter().for_each(|pod| self.show_budgets(pod, false));
        new.into_iter().for_each(|pod| self.show_budgets(pod, true));
        for pod in old.filter(|_| !is_same).into_iter().chain(new) {
            match &pod.owner {
                Some(owner) if owner.is_node => self.agenda.soon(Work::StaticPods.everywhere()),
                _ => self.wake(pod.owner_uid()),
            }
        }
        if let Some(pod) = new.filter(|_| !is_same) {
            self.offer_pod(pod);
        }
        let Some(old) = old else { return };
        if let Some(owner) = self.objects.get(old.owner_uid()).cloned() {
            let still_counts = new.is_some_and(|new| new.is_active() && new.owner_uid() == owner.uid);
            if old.is_active() && !still_counts && new.is_none_or(|new| new.phase != crate::Phase::Succeeded) {
                self.pods.vacancies.insert((owner.uid, ownership::seat(&owner, old), old.uid), old.name.clone());
            }
            if owner.controller() == Some(Work::Job) {
                self.count_for_job(&owner, old, new.map(Rc::as_ref));
            }
        }
        if new.is_none() {
            self.show_namespace_controller(old.namespace());
        }
    }

    /// Tells the controllers and the scheduler of a change to a stored object.
    pub(crate) fn object_changed(&mut self, old: Option<&Stored>, new: Option<&Stored>) {
        let Some(object) = new.or(old) else { return };
        for owner in [old, new].into_iter().flatten().filter_map(|object| object.owner.as_ref()) {
            self.wake(owner.uid);
        }
        let is_status_only = old.zip(new).is_some_and(|(old, new)| {
            Rc::ptr_eq(&old.body, &new.body) && old.deletion == new.deletion && old.owner == new.owner
        });
        if is_status_only {
            return;
        }
        self.wake(object.uid);
        self.claims.object_changed(old, new);
        self.ledgers.object_changed(old, new);
        if let (None, Some(work)) = (new, object.controller()) {
            self.agenda.set(work.on(object.uid), None);
            self.pods.forget_vacancies(object.uid);
            self.show_namespace_controller(&object.namespace);
        }
        match object.controller() {
            Some(Work::Deployment | Work::StatefulSet) => self.wake_budgets_of(object.uid),
            Some(Work::ReplicaSet) if object.owner.is_none() => {
                self.wake_budgets_of(object.uid);
                self.wake_all(Work::Deployment);
            }
            Some(Work::DisruptionBudget) => self.budget_changed(old, new),
            Some(_) => {}
            None => self.setting_changed(object, new.is_some()),
        }
    }

    fn setting_changed(&mut self, object: &Stored, exists: bool) {
        if object.is(&Kind::NAMESPACE) {
            self.show_scheduler_namespace(&object.name, exists.then(|| object.body.labels()));
        } else if object.is(&Kind::SERVICE) {
            self.scheduling.siblings = None;
        } else if [Kind::PRIORITY_CLASS, Kind::RUNTIME_CLASS, Kind::LIMIT_RANGE].iter().any(|kind| object.is(kind)) {
            self.readmit_templates();
        } else if object.is(&Kind::CUSTOM_RESOURCE_DEFINITION) {
            let (spec, names) = (object.spec(), &object.spec()["names"]);
            let api_version = format!("{}/{}", spec["group"].text(), spec["versions"][0]["name"].text());
            let kind = Kind::custom(&api_version, names["kind"].text());
            self.remember_kind(Kind {
                plural: names["plural"].text().to_owned().into(),
                namespaced: spec["scope"] != "Cluster",
                ..kind
            });
        } else if Kind::builtin(&object.kind.api_version(), &object.kind.name).is_none() {
            self.remember_kind((*object.kind).clone());
        }
    }

    fn remember_kind(&mut self, kind: Kind) {
        if !self.custom_kinds.iter().any(|known| known.group == kind.group && known.name == kind.name) {
            self.custom_kinds.push(kind);
        }
    }

    /// Admission has changed: pods made from now on may differ, and those that it refused may get through.
    fn readmit_templates(&mut self) {
        let admitted: Vec<_> = self.objects.all().filter(|object| object.admitted.is_some()).cloned().collect();
        for object in admitted {
            self.objects.insert(Rc::new(Stored { admitted: None, ..Stored::clone(&object) }));
        }
        POD_OWNERS.into_iter().for_each(|work| self.wake_all(work));
    }
}
