//! The StatefulSet controller: one pod for each ordinal, and never two with the same name.

use std::collections::BTreeSet;
use std::ops::Range;
use std::rc::Rc;

use schedlab_api::{ApiError, Kind, Object, Time, json};

use super::ledger::{Ledger, Marks};
use super::ownership::Maker;
use super::replica_set::BURST;
use super::revisions::{HASH_LABEL, is_from, stands_for, template_of};
use crate::objects::Stored;
use crate::pod::{Cause, Pods};
use crate::{Cluster, Pod};

/// What can be true of an ordinal.
#[derive(Clone, Copy)]
enum Mark {
    /// It has a pod.
    Filled,
    /// It needs no more attention, and the next one does.
    EndsRun,
    Unhealthy,
    /// Its pod is outdated or unhealthy.
    Behind,
}

pub(super) type Findings = Marks<i64, { Mark::Behind as usize + 1 }>;

fn parse_ordinal(text: &str) -> Option<i64> {
    text.parse::<u32>().ok().map(i64::from)
}

pub(super) fn is_named_for(pod: &Pod, set: &Stored) -> bool {
    pod.name.strip_prefix(&*set.name).and_then(|rest| parse_ordinal(rest.strip_prefix('-')?)).is_some()
}

pub(super) fn file(ledger: &mut Ledger<i64, Findings>, pod: &Pod, is_there: bool) {
    if let Some(ordinal) = pod.name.rsplit('-').next().and_then(parse_ordinal) {
        ledger.file(ordinal, pod.uid, is_there);
        ledger.touch(ordinal - 1);
    }
}

/// What one sync does to one pod.
enum Step {
    Create(i64),
    Delete(Rc<Pod>, Cause),
}

/// A StatefulSet during one sync.
struct Members<'a> {
    set: &'a Rc<Stored>,
    wanted: Range<i64>,
    /// The revision that pods had before the update, and the one that they are moving to.
    current: Rc<Stored>,
    update: Rc<Stored>,
    is_ordered: bool,
    min_ready_seconds: i64,
    now: Time,
}

impl Members<'_> {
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

    /// Whether the controller can pass on to the next ordinal.
    fn is_settled(&self, pod: Option<&Rc<Pod>>) -> bool {
        pod.is_some_and(|pod| if self.is_ordered { self.is_healthy(pod) } else { !pod.is_finished() })
    }

    fn judge(&self, ledger: &mut Ledger<i64, Findings>, ordinal: i64, pods: &Pods) -> Option<Time> {
        let [pod, next] = [ordinal, ordinal + 1].map(|ordinal| ledger.pods_at(&ordinal, pods).pop());
        for (mark, is_so) in [
            (Mark::Filled, pod.is_some()),
            (Mark::EndsRun, self.is_settled(pod) && !self.is_settled(next)),
            (Mark::Unhealthy, pod.is_some_and(|pod| !self.is_healthy(pod))),
            (Mark::Behind, pod.is_some_and(|pod| !self.is_healthy(pod) || !is_from(pod, &self.update))),
        ] {
            ledger.findings.set(mark as usize, &ordinal, is_so);
        }
        let available_at = |pod: &Rc<Pod>| pod.available_at(self.min_ready_seconds).filter(|at| *at > self.now);
        pod.into_iter().chain(next).filter_map(available_at).min()
    }
}

/// Decides one sync's steps.
struct Planner<'a> {
    members: &'a Members<'a>,
    ledger: &'a Ledger<i64, Findings>,
    pods: &'a Pods,
    steps: Vec<Step>,
}

impl<'a> Planner<'a> {
    fn pod(&self, ordinal: i64) -> Option<&'a Rc<Pod>> {
        self.ledger.pods_at(&ordinal, self.pods).pop()
    }

    fn marked(&self, mark: Mark) -> &'a BTreeSet<i64> {
        &self.ledger.findings.0[mark as usize]
    }

    fn plan(mut self) -> Vec<Step> {
        if self.fill_ordinals() && self.remove_condemned() && self.members.rolls() {
            self.update_one();
        }
        self.steps
    }

    /// The first wanted ordinal, from this one on, that is not settled.
    fn next_unsettled(&self, from: i64) -> Option<i64> {
        let ordinal = match self.members.is_settled(self.pod(from)) {
            true => self.marked(Mark::EndsRun).range(from..).next()? + 1,
            false => from,
        };
        (ordinal < self.members.wanted.end).then_some(ordinal)
    }

    /// Creates the missing pods. In order, it stops at the first pod that is not healthy. Returns whether to go on.
    fn fill_ordinals(&mut self) -> bool {
        let (burst, mut created) = (BURST.max(self.marked(Mark::Filled).len() as i64), 0);
        let mut from = self.members.wanted.start;
        while let Some(ordinal) = self.next_unsettled(from) {
            match self.pod(ordinal) {
                Some(pod) if pod.is_finished() => self.steps.push(Step::Delete(pod.clone(), Cause::Failed)),
                Some(_) => {}
                None => {
                    self.steps.push(Step::Create(ordinal));
                    created += 1;
                }
            }
            if self.members.is_ordered || created == burst {
                return false;
            }
            from = ordinal + 1;
        }
        created == 0
    }

    /// Deletes the pods outside the wanted ordinals, highest first. Returns whether to go on.
    fn remove_condemned(&mut self) -> bool {
        let (members, filled) = (self.members, self.marked(Mark::Filled));
        for ordinal in filled.range(..members.wanted.start).chain(filled.range(members.wanted.end..)).rev() {
            let Some(pod) = self.pod(*ordinal) else { continue };
            if !members.is_ordered || members.is_healthy(pod) || self.marked(Mark::Unhealthy).first() == Some(ordinal) {
                self.steps.push(Step::Delete(pod.clone(), Cause::Surplus));
            }
            if members.is_ordered {
                return false;
            }
        }
        true
    }

    /// Deletes the highest outdated pod, once every pod above it is updated and healthy.
    fn update_one(&mut self) {
        let highest = self.marked(Mark::Behind).range(..self.members.wanted.end).next_back();
        let pod =
            highest.filter(|ordinal| **ordinal >= self.members.partition()).and_then(|ordinal| self.pod(*ordinal));
        if let Some(pod) = pod.filter(|pod| !is_from(pod, &self.members.update)) {
            self.steps.push(Step::Delete(pod.clone(), Cause::Outdated));
        }
    }
}

impl Cluster {
    pub(super) fn sync_stateful_set(&mut self, set: &Rc<Stored>) -> Option<Time> {
        if set.deletion.is_some() {
            return None;
        }
        let update = self.current_revision(set, None);
        self.claim_pods(set);
        let current =
            self.objects.named(&Kind::CONTROLLER_REVISION, &set.namespace, set.status["currentRevision"].text());
        let start = set.spec()["ordinals"]["start"].int();
        let mut members = Members {
            set,
            wanted: start..start + set.replicas().max(0),
            current: current.unwrap_or(&update).clone(),
            update,
            is_ordered: set.spec()["podManagementPolicy"] != "Parallel",
            min_ready_seconds: set.min_ready_seconds(),
            now: self.now,
        };
        let (replicas, availability, labels) = {
            let pods = self.pods.tally(set.uid);
            (pods.all, pods.availability(|pods| pods.all, members.min_ready_seconds, self.now), pods.revisions())
        };
        let outcome = self.plan_steps(&members).into_iter().try_for_each(|step| match step {
            Step::Create(ordinal) => self.create_member(&members, ordinal),
            Step::Delete(pod, cause) => {
                self.dismiss(set, &pod, cause);
                Ok(())
            }
        });
        self.report_failed_create(set, &outcome);
        let count = |revision: &Stored| -> i64 {
            labels.iter().filter(|(label, _)| stands_for(label, revision)).map(|(_, pods)| pods.staying).sum()
        };
        if [count(&members.update), availability.ready, replicas] == [set.replicas(); 3] && members.rolls() {
            members.current = members.update.clone();
        }
        let status = json!({
            "observedGeneration": set.generation, "replicas": replicas, "readyReplicas": availability.ready,
            "availableReplicas": availability.available, "collisionCount": 0,
            "currentRevision": *members.current.name, "currentReplicas": count(&members.current),
            "updateRevision": *members.update.name, "updatedReplicas": count(&members.update),
        });
        self.set_status(set, status, &["replicas", "availableReplicas", "collisionCount"]);
        self.prune_revisions(set, &[&members.current, &members.update], &labels);
        availability.next
    }

    fn plan_steps(&mut self, members: &Members) -> Vec<Step> {
        let (uid, pods) = (members.set.uid, &self.pods);
        let basis = [members.update.uid, members.min_ready_seconds as u64, members.is_ordered.into()];
        let mut ledger = Ledger::open(&mut self.ledgers.stateful_sets, uid, basis, &|ledger| {
            pods.owned_by(uid).for_each(|pod| file(ledger, pod, true));
        });
        self.work += 5 + ledger.review(self.now, &mut |ledger, ordinal| members.judge(ledger, *ordinal, pods));
        let steps = Planner { members, ledger: &ledger, pods, steps: Vec::new() }.plan();
        self.work += steps.len() as u64 / 8;
        self.ledgers.stateful_sets.insert(uid, Rc::new(ledger));
        steps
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
        Maker::new(set).make(self, template, Some(&name))
    }
}
