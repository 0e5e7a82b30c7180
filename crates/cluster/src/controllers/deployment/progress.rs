//! A Deployment's status: its counts, and the conditions that say whether it is available and getting on.

use schedlab_api::{Object, Time, Value, json};

use super::Rollout;
use crate::Cluster;
use crate::controllers::conditions::Conditions;

const PROGRESSING: &str = "Progressing";
const COMPLETE: &str = "NewReplicaSetAvailable";
const PAUSED: &str = "DeploymentPaused";
const TIMED_OUT: &str = "ProgressDeadlineExceeded";

fn has_progressed(before: &Value, after: &Value) -> bool {
    let outdated = |status: &Value| status["replicas"].int() - status["updatedReplicas"].int();
    ["updatedReplicas", "readyReplicas", "availableReplicas"]
        .iter()
        .any(|count| after[count].int() > before[count].int())
        || outdated(after) < outdated(before)
}

fn update(
    conditions: &mut Conditions,
    (kind, status, reason): (&str, &str, &str),
    message: &dyn Fn() -> String,
    now: Time,
) {
    if let Some(condition) = conditions.set(kind, status, reason, message, now) {
        condition["lastUpdateTime"] = now.timestamp().into();
    }
}

impl Cluster {
    /// Writes the status, and returns the progress deadline if one is running.
    pub(super) fn report_progress(&mut self, rollout: &Rollout) -> Option<Time> {
        let (deployment, now, wanted) = (&rollout.deployment, self.now, rollout.wanted());
        let (replicas, available) = (rollout.sum_of("replicas"), rollout.sum_of("availableReplicas"));
        let updated = rollout.new.as_ref().map_or(0, |set| set.status["replicas"].int());
        let mut status = json!({
            "observedGeneration": deployment.generation, "replicas": replicas, "updatedReplicas": updated,
            "readyReplicas": rollout.sum_of("readyReplicas"), "availableReplicas": available,
            "unavailableReplicas": (rollout.sum_of_specs() - available).max(0),
        });
        let mut conditions = Conditions::of(&deployment.status);
        let availability = match available >= wanted - rollout.max_unavailable() {
            true => ("True", "MinimumReplicasAvailable", "Deployment has minimum availability."),
            false => ("False", "MinimumReplicasUnavailable", "Deployment does not have minimum availability."),
        };
        update(&mut conditions, ("Available", availability.0, availability.1), &|| availability.2.to_owned(), now);
        let is_complete = [replicas, updated, available] == [wanted; 3] && rollout.new.is_some();
        let deadline = judge_progress(&mut conditions, rollout, &status, is_complete, now);
        match rollout.all().flat_map(|set| set.status["conditions"].items()).next() {
            Some(failure) => update(
                &mut conditions,
                ("ReplicaFailure", "True", "FailedCreate"),
                &|| failure["message"].text().to_owned(),
                now,
            ),
            None => conditions.remove("ReplicaFailure"),
        }
        status["conditions"] = conditions.into_value();
        self.set_status(deployment, status, &[]);
        if is_complete || rollout.is_paused() {
            self.prune_history(rollout);
        }
        deadline
    }
}

fn judge_progress(
    conditions: &mut Conditions,
    rollout: &Rollout,
    status: &Value,
    is_complete: bool,
    now: Time,
) -> Option<Time> {
    let deployment = &rollout.deployment;
    let subject = || match &rollout.new {
        Some(set) => format!("ReplicaSet \"{}\"", set.name),
        None => format!("Deployment \"{}\"", deployment.name),
    };
    let reason = conditions.get(PROGRESSING)["reason"].text().to_owned();
    if rollout.is_paused() {
        if reason != TIMED_OUT {
            update(conditions, (PROGRESSING, "Unknown", PAUSED), &|| "Deployment is paused".to_owned(), now);
        }
        return None;
    }
    if rollout.has_created_new {
        conditions.remove(PROGRESSING);
        update(
            conditions,
            (PROGRESSING, "True", "NewReplicaSetCreated"),
            &|| format!("Created new {}", subject().replace("ReplicaSet", "replica set")),
            now,
        );
    } else if reason == PAUSED {
        update(conditions, (PROGRESSING, "Unknown", "DeploymentResumed"), &|| "Deployment is resumed".to_owned(), now);
    } else if reason == COMPLETE && status["replicas"] == status["updatedReplicas"] {
        // A finished rollout stays finished, however many of its pods are lost later.
        return None;
    }
    if is_complete {
        update(
            conditions,
            (PROGRESSING, "True", COMPLETE),
            &|| format!("{} has successfully progressed.", subject()),
            now,
        );
    } else if has_progressed(&deployment.status, status) {
        update(
            conditions,
            (PROGRESSING, "True", "ReplicaSetUpdated"),
            &|| format!("{} is progressing.", subject()),
            now,
        );
        conditions.get_mut(PROGRESSING)?["lastUpdateTime"] = now.timestamp().into();
    }
    let condition = conditions.get(PROGRESSING);
    if matches!(condition["reason"].text(), COMPLETE | TIMED_OUT) {
        return None;
    }
    // The controller looks again a second after the deadline.
    let allowed =
        deployment.spec()["progressDeadlineSeconds"].as_i64().filter(|seconds| *seconds != i64::from(i32::MAX))?;
    let deadline = Time::from_timestamp(condition["lastUpdateTime"].text())?.plus_seconds(allowed + 1);
    if deadline <= now {
        update(
            conditions,
            (PROGRESSING, "False", TIMED_OUT),
            &|| format!("{} has timed out progressing.", subject()),
            now,
        );
    }
    Some(deadline)
}
