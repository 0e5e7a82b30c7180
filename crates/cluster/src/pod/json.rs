//! A pod as the API serves it.

use schedlab_api::{Object, Time, Value, json};

use super::{Cause, Disruption, Phase, Pod, Role, qos_class};
use crate::object::write_server_fields;

fn condition(kind: &str, status: bool, since: Time) -> Value {
    json!({"type": kind, "status": if status { "True" } else { "False" }, "lastProbeTime": null, "lastTransitionTime": since.timestamp()})
}

fn explained(mut condition: Value, reason: &str, message: &str) -> Value {
    condition["reason"] = reason.into();
    condition["message"] = message.into();
    condition
}

impl Pod {
    /// The whole object.
    pub(crate) fn to_value(&self, now: Time) -> Value {
        let mut metadata = Value::clone(&self.template.metadata);
        metadata["name"] = self.name().into();
        metadata["namespace"] = self.namespace().into();
        metadata["generation"] = self.generation.into();
        write_server_fields(&mut metadata, self.uid, self.version, self.created);
        if !self.labels().is_empty() {
            metadata["labels"] = self.labels().to_value();
        }
        if let Some(owner) = &self.owner {
            owner.write_into(&mut metadata);
        }
        if let Some(deletion) = &self.deletion {
            metadata["deletionTimestamp"] = deletion.at.plus_seconds(deletion.grace_seconds).timestamp().into();
            metadata["deletionGracePeriodSeconds"] = deletion.grace_seconds.into();
        }
        let mut pod = json!({"apiVersion": "v1", "kind": "Pod"});
        (pod["metadata"], pod["spec"], pod["status"]) = (metadata, self.spec().to_json(), self.status(now));
        if let Some(node) = self.node() {
            pod["spec"]["nodeName"] = node.into();
        }
        pod
    }

    fn status(&self, now: Time) -> Value {
        let mut status = json!({"phase": self.phase.as_str(), "qosClass": qos_class(self.spec_json())});
        let mut set = |key: &str, value: Value| {
            if !value.is_null() && value != json!([]) {
                status[key] = value;
            }
        };
        set("conditions", self.conditions().into());
        set("nominatedNodeName", self.nominated_node().into());
        set("startTime", self.started.map(Time::timestamp).into());
        set("podIPs", self.ip().into_iter().map(|ip| json!({"ip": ip})).collect());
        set("podIP", self.ip().into());
        if let Some(refusal) = self.refusal.as_ref().filter(|_| self.is_finished()) {
            set("reason", refusal.reason.as_str().into());
            set("message", refusal.message.as_str().into());
        }
        if let Some(containers) = &self.containers {
            let (init, main) = containers.all.split_at(containers.all.partition_point(|each| each.role != Role::Main));
            set("containerStatuses", main.iter().map(|each| self.tracked_status(each, now)).collect());
            set("initContainerStatuses", init.iter().map(|each| self.tracked_status(each, now)).collect());
        } else if self.started.is_some() && !(self.was_rejected() && self.is_finished()) {
            let statuses = |list: &str| {
                let is_init = |container: &Value| list == "initContainers" && container["restartPolicy"] != "Always";
                self.spec_json()[list].items().iter().map(|each| self.container_status(each, is_init(each))).collect()
            };
            set("containerStatuses", statuses("containers"));
            set("initContainerStatuses", statuses("initContainers"));
        }
        status
    }

    fn container_status(&self, container: &Value, has_completed: bool) -> Value {
        let phase = if has_completed { Phase::Succeeded } else { self.phase };
        let state = match phase {
            Phase::Pending => json!({"waiting": {"reason": "ContainerCreating"}}),
            Phase::Running => json!({"running": {"startedAt": self.phase_since.timestamp()}}),
            Phase::Succeeded => json!({"terminated": {"exitCode": 0, "reason": "Completed"}}),
            Phase::Failed => json!({"terminated": {"exitCode": i64::from(self.stop_code()), "reason": "Error"}}),
        };
        json!({
            "name": container["name"], "image": container["image"], "imageID": "", "state": state, "lastState": {},
            "ready": phase == Phase::Running && !self.is_unhealthy, "started": phase == Phase::Running, "restartCount": 0,
        })
    }

    /// A condition that names the faulty containers, if there are any.
    fn readiness(&self, kind: &str, status: bool, since: Time) -> Value {
        let unready = self.tracked_containers().iter().filter(|each| each.role != Role::Init && !each.is_ready());
        let names: Vec<&str> = unready.map(|each| &*each.name).collect();
        if names.is_empty() || self.is_finished() {
            return condition(kind, status, since);
        }
        let message = format!("containers with unready status: [{}]", names.join(" "));
        explained(condition(kind, status, since), "ContainersNotReady", &message)
    }

    fn conditions(&self) -> Vec<Value> {
        let mut conditions = Vec::new();
        let unscheduled = || condition("PodScheduled", false, self.created);
        if let Some(failure) = self.failure() {
            let mut unschedulable = explained(unscheduled(), failure.reason(), &failure.message);
            if let Some(generation) = self.attempt.as_ref().and_then(|attempt| attempt.generation) {
                unschedulable["observedGeneration"] = generation.into();
            }
            conditions.push(unschedulable);
        } else if self.shows_gates() {
            conditions.push(explained(
                unscheduled(),
                "SchedulingGated",
                "Scheduling is blocked due to non-empty scheduling gates",
            ));
        } else if let Some(binding) =
            self.binding.as_ref().filter(|_| self.started.is_some() || self.template.node_name.is_none())
        {
            conditions.push(condition("PodScheduled", true, binding.at));
        }
        if let Some(started) = self.started.filter(|_| !self.was_rejected()) {
            let is_initialized = self.containers.as_ref().is_none_or(|containers| containers.is_initialized());
            conditions.push(condition("Initialized", is_initialized, started));
            let since = if self.containers.is_some() { self.ready_since } else { self.phase_since };
            conditions.push(self.readiness("ContainersReady", self.containers_are_ready(), since.max(started)));
            conditions.push(self.readiness("Ready", self.ready, self.ready_since.max(started)));
        }
        if let Some(Disruption { at, reason, message }) = self.disruption.as_deref() {
            conditions.push(explained(condition("DisruptionTarget", true, *at), reason, message));
        }
        conditions
    }
}

impl Cause {
    /// The DisruptionTarget condition, for the causes that set it.
    pub(crate) fn disruption(&self, at: Time) -> Option<Disruption> {
        let (reason, source, what) = match self {
            Self::Taint(_) => ("DeletionByTaintManager", "Taint manager", "deleting due to NoExecute taint"),
            Self::EvictionApi => ("EvictionByEvictionAPI", "Eviction API", "evicting"),
            Self::Preemption { scheduler, .. } => {
                ("PreemptionByScheduler", &**scheduler, "preempting to accommodate a higher priority pod")
            }
            Self::NodeDeleted => ("DeletionByPodGC", "PodGC", "node no longer exists"),
            _ => return None,
        };
        Some(Disruption { at, reason, message: format!("{source}: {what}") })
    }
}
