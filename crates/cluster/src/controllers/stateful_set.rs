//! The StatefulSet controller: one pod for each ordinal, and never two with the same name.

use std::collections::BTreeMap;
use std::ops::Range;
use std::rc::Rc;

use schedlab_api::{ApiError, Kind, Object, Time, json};

use super::ownership::{Maker, Readiness};
use super::replica_set::BURST;
use super::revisions::{HASH_LABEL, is_from, template_of};
use crate::objects::Stored;
use crate::pod::Cause;
use crate::{Cluster, Pod};

fn ordinal(set: &Stored, pod: &Pod) -> Option<i64> {
    pod.name.strip_prefix(&*set.name)?.strip_prefix('-')?.parse::<u32>().ok().map(i64::from)
}

/// A StatefulSet during one sync.
struct Members<'a> {
    set: &'a Rc<Stored>,
    pods: BTreeMap<i64, Rc<Pod>>,
    wanted: Range<i64>,
    /// The revision that pods had before the update, and the one that they are moving to.
    current: Rc<Stored>,
    update: Rc<Stored>,
    min_ready_seconds: i64,
    now: Time,
}

impl Members<'_> {
    fn is_ordered(&self) -> bool {
        self.set.spec()["podManagementPolicy"] != "Parallel"
    }

    fn rolls(&self) -> bool {
        self.set.spec()["updateStrategy"]["type"] == "RollingUpdate"
    }

    /// Ordinals below this keep the current revision.
    fn partition(&self) -> i64 {
        self.wanted.start + self.set.spec()["updateStrategy"]["rollingUpdate"]["partition"].int()
    }

    fn is_healthy(&self, pod: &Pod) -> bool {
        pod.is_active() && pod.available_at(self.min_ready_seconds).is_some_and(|at| at <= self.now)
    }
}

impl Cluster {
    pub(super) fn sync_stateful_set(&mut self, set: &Rc<Stored>) -> Option<Time> {
        if set.deletion.is_some() {
            return None;
        }
        let (update, pods) =
            (self.current_revision(set, None), self.claim_pods(set, &|pod| ordinal(set, pod).is_some()));
        self.work += pods.len() as u64 / 6;
        let current =
            self.objects.named(&Kind::CONTROLLER_REVISION, &set.namespace, set.status["currentRevision"].text());
        let start = set.spec()["ordinals"]["start"].int();
        let mut members = Members {
            set,
            pods: pods.iter().filter_map(|pod| Some((ordinal(set, pod)?, pod.clone()))).collect(),
            wanted: start..start + set.replicas(),
            current: current.unwrap_or(&update).clone(),
            update,
            min_ready_seconds: set.spec()["minReadySeconds"].int(),
            now: self.now,
        };
        match self.fill_ordinals(&members) {
            Ok(true) if self.remove_condemned(&members) && members.rolls() => self.update_one(&members),
            outcome => self.report_failed_create(set, &outcome.map(drop)),
        }
        let count = |revision: &Stored| {
            pods.iter().filter(|pod| !pod.is_terminating() && is_from(pod, revision)).count() as i64
        };
        let readiness = Readiness::of(pods.iter(), set, self.now);
        if [count(&members.update), readiness.ready, pods.len() as i64] == [set.replicas(); 3] && members.rolls() {
            members.current = members.update.clone();
        }
        let status = json!({
            "observedGeneration": set.generation, "replicas": pods.len(), "readyReplicas": readiness.ready,
            "availableReplicas": readiness.available, "collisionCount": 0,
            "currentRevision": *members.current.name, "currentReplicas": count(&members.current),
            "updateRevision": *members.update.name, "updatedReplicas": count(&members.update),
        });
        self.set_status(set, status, &["replicas", "availableReplicas", "collisionCount"]);
        self.prune_revisions(set, &[&members.current, &members.update], &pods);
        readiness.next
    }

    /// Creates the missing pods. In order, it stops at the first pod that is not healthy. Returns whether to go on.
    fn fill_ordinals(&mut self, members: &Members) -> Result<bool, ApiError> {
        let (mut burst, mut has_acted) = (BURST.max(members.pods.len() as i64), false);
        for ordinal in members.wanted.clone() {
            match members.pods.get(&ordinal) {
                Some(pod) if members.is_healthy(pod) => continue,
                Some(pod) if pod.is_finished() => self.dismiss(members.set, pod, Cause::Failed),
                Some(_) => {}
                None => {
                    self.create_member(members, ordinal)?;
                    (burst, has_acted) = (burst - 1, true);
                }
            }
            if members.is_ordered() || burst == 0 {
                return Ok(false);
            }
        }
        Ok(!has_acted)
    }

    fn create_member(&mut self, members: &Members, ordinal: i64) -> Result<(), ApiError> {
        let set = members.set;
        let revision =
            if members.rolls() && ordinal < members.partition() { &members.current } else { &members.update };
        let name = format!("{}-{ordinal}", set.name);
        let template = self.admit_template(set, template_of(revision), &|pod| {
            let labels = &mut pod["metadata"]["labels"];
            labels[HASH_LABEL] = (*revision.name).into();
            labels["statefulset.kubernetes.io/pod-name"] = name.as_str().into();
            labels["apps.kubernetes.io/pod-index"] = ordinal.to_string().into();
            pod["spec"]["hostname"] = name.as_str().into();
            if let Some(service) = set.spec()["serviceName"].as_str().filter(|service| !service.is_empty()) {
                pod["spec"]["subdomain"] = service.into();
            }
        })?;
        Maker::new(set).make(self, template, Some(&name), &|gone| *gone.name == name)
    }

    /// Deletes the pods outside the wanted ordinals, highest first. Returns whether to go on.
    fn remove_condemned(&mut self, members: &Members) -> bool {
        let first_unhealthy = members.pods.values().find(|pod| !members.is_healthy(pod)).map(|pod| pod.uid);
        for (_, pod) in members.pods.iter().rev().filter(|(ordinal, _)| !members.wanted.contains(ordinal)) {
            if !members.is_ordered() || members.is_healthy(pod) || first_unhealthy == Some(pod.uid) {
                self.dismiss(members.set, pod, Cause::Surplus);
            }
            if members.is_ordered() {
                return false;
            }
        }
        true
    }

    /// Deletes the highest outdated pod, once every pod above it is updated and healthy.
    fn update_one(&mut self, members: &Members) {
        let pods = members
            .pods
            .iter()
            .rev()
            .filter(|(ordinal, _)| (members.partition()..members.wanted.end).contains(ordinal));
        let first = pods.map(|(_, pod)| pod).find(|pod| !is_from(pod, &members.update) || !members.is_healthy(pod));
        if let Some(pod) = first.filter(|pod| !is_from(pod, &members.update)) {
            self.dismiss(members.set, pod, Cause::Outdated);
        }
    }
}
