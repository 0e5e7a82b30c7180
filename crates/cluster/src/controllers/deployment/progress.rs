//! A Deployment's status: its counts, and the conditions that say whether it is available and getting on.
//!
//! Upstream: `progress.go` and `sync.go` in `pkg/controller/deployment`.

use schedlab_api::Time;

use super::rollout::{Rollout, status_of};
use super::spec::Counts;
use crate::object::Stored;
use crate::typed::whole_second;

const PROGRESSING: &str = "Progressing";
const REPLICA_FAILURE: &str = "ReplicaFailure";
const COMPLETE: &str = "NewReplicaSetAvailable";
const PAUSED: &str = "DeploymentPaused";
const TIMED_OUT: &str = "ProgressDeadlineExceeded";

fn has_progressed(before: Counts, after: Counts) -> bool {
    after.updated > before.updated
        || after.ready > before.ready
        || after.available > before.available
        || after.replicas - after.updated < before.replicas - before.updated
}

impl Rollout {
    fn set_condition(&mut self, state: (&'static str, &'static str, &'static str), message: &dyn Fn() -> String) {
        if let Some(condition) = self.status.conditions.set(state, message, self.now) {
            condition.updated = Some(whole_second(self.now));
        }
    }

    /// A Deployment without a progress deadline has no such condition.
    fn set_progressing(&mut self, status: &'static str, reason: &'static str, message: &dyn Fn() -> String) {
        if self.spec.progress_deadline_seconds.is_some() {
            self.set_condition((PROGRESSING, status, reason), message);
        }
    }

    fn progress_reason(&self) -> Option<&'static str> {
        self.status.conditions.get(PROGRESSING).map(|condition| condition.reason)
    }

    /// Notes a pause or its end. Either starts the deadline afresh, unless it has passed.
    pub fn note_pause(&mut self) {
        match self.progress_reason() {
            Some(TIMED_OUT) => {}
            _ if self.spec.paused => self.set_progressing("Unknown", PAUSED, &|| "Deployment is paused".into()),
            Some(PAUSED) => self.set_progressing("Unknown", "DeploymentResumed", &|| "Deployment is resumed".into()),
            _ => {}
        }
    }

    pub fn note_created(&mut self, set: &Stored) {
        self.set_progressing("True", "NewReplicaSetCreated", &|| format!("Created new replica set \"{}\"", set.name));
    }

    pub fn note_refused(&mut self, message: &str) {
        self.set_progressing("False", "ReplicaSetCreateError", &|| message.to_owned());
    }

    pub fn note_found(&mut self, set: &Stored) {
        if self.progress_reason().is_none() {
            self.set_progressing("True", "FoundNewReplicaSet", &|| format!("Found new replica set \"{}\"", set.name));
        }
    }

    /// Brings the counts and the Available condition up to date.
    pub fn count(&mut self) {
        let updated = self.new.as_ref().map_or(0, |set| status_of(set).replicas);
        let mut counts = Counts { updated, terminating: self.counts_terminating.then_some(0), ..Counts::default() };
        for status in self.all().map(|set| status_of(set)) {
            counts.replicas += status.replicas;
            counts.ready += status.ready_replicas;
            counts.available += status.available_replicas;
            counts.terminating = counts.terminating.map(|sum| sum + status.terminating_replicas.unwrap_or(0));
        }
        counts.unavailable = (self.total_size() - counts.available).max(0);
        (self.status.counts, self.status.observed_generation) = (counts, self.deployment.generation);
        let (status, reason, verb) = match counts.available >= self.spec.min_available() {
            true => ("True", "MinimumReplicasAvailable", "has"),
            false => ("False", "MinimumReplicasUnavailable", "does not have"),
        };
        self.set_condition(("Available", status, reason), &|| format!("Deployment {verb} minimum availability."));
    }

    pub fn is_complete(&self) -> bool {
        let Counts { replicas, updated, available, .. } = self.status.counts;
        [replicas, updated, available] == [self.spec.replicas; 3]
    }

    /// [`Self::count`], and the other conditions too. Returns when to look at the deadline, if one is running.
    pub fn report_progress(&mut self) -> Option<Time> {
        let before = self.status.counts;
        self.count();
        let deadline = self.judge_progress(before);
        let mut sets = self.new.iter().chain(&self.old);
        match sets.find_map(|set| status_of(set).conditions.get(REPLICA_FAILURE).cloned()) {
            Some(failure) => {
                let (state, message) =
                    ((REPLICA_FAILURE, failure.status, failure.reason), || failure.message.to_string());
                if let Some(condition) = self.status.conditions.set(state, &message, failure.since) {
                    condition.updated = Some(failure.since);
                }
            }
            None => self.status.conditions.remove(REPLICA_FAILURE),
        }
        deadline
    }

    fn judge_progress(&mut self, before: Counts) -> Option<Time> {
        let Some(allowed) = self.spec.progress_deadline_seconds else {
            self.status.conditions.remove(PROGRESSING);
            return None;
        };
        let counts = self.status.counts;
        // A finished rollout stays finished, however many of its pods are lost later.
        if self.progress_reason() == Some(COMPLETE) && counts.replicas == counts.updated {
            return None;
        }
        let subject = self.new.clone().unwrap_or_else(|| self.deployment.clone());
        let say = |what: &str| format!("{} \"{}\" {what}.", subject.kind.name, subject.name);
        if self.is_complete() {
            self.set_progressing("True", COMPLETE, &|| say("has successfully progressed"));
        } else if has_progressed(before, counts) {
            // Each step writes the condition anew, with the current set's name and the time.
            let last = self.status.conditions.get(PROGRESSING).filter(|last| last.status == "True");
            let since = last.map_or(whole_second(self.now), |last| last.since);
            self.status.conditions.remove(PROGRESSING);
            self.set_progressing("True", "ReplicaSetUpdated", &|| say("is progressing"));
            self.status.conditions.get_mut(PROGRESSING)?.since = since;
        }
        let running =
            self.status.conditions.get(PROGRESSING).filter(|last| !matches!(last.reason, COMPLETE | TIMED_OUT));
        let deadline = running?.updated?.plus_seconds(allowed);
        if deadline < self.now {
            self.set_progressing("False", TIMED_OUT, &|| say("has timed out progressing"));
            return None;
        }
        // The controller looks again a second after the deadline.
        Some(deadline.plus_seconds(1))
    }
}
