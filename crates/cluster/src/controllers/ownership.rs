//! What the controllers that own pods have in common: creating and deleting them.

use std::rc::Rc;

use schedlab_api::{ApiError, Kind, Object, Value, defaults, json};
use schedlab_scheduler::chance::mix_text;

use super::{daemon_set, job};
use crate::agenda::Work;
use crate::events::Message;
use crate::objects::{Owner, Stored};
use crate::pod::{Cause, Template};
use crate::{Cluster, Pod, Workload};

/// What a pod has in common with the one that it replaces: its node, its name or its index.
pub(super) fn seat(owner: &Stored, pod: &Pod) -> u64 {
    match owner.controller() {
        Some(Work::DaemonSet) => mix_text(0, &daemon_set::place(pod)),
        Some(Work::StatefulSet) => mix_text(0, &pod.name),
        Some(Work::Job) if owner.spec()["completionMode"] == "Indexed" => job::index_of(pod).unwrap_or(u64::MAX),
        _ => 0,
    }
}

/// Makes pods for one owner.
pub(super) struct Maker<'a> {
    object: &'a Rc<Stored>,
    owner: Rc<Owner>,
    workload: Rc<Workload>,
}

impl<'a> Maker<'a> {
    pub fn new(object: &'a Rc<Stored>) -> Self {
        Self { object, owner: object.as_owner(), workload: object.workload() }
    }

    /// Creates a pod, with a generated name unless it is given one. It fills the oldest vacancy in its seat.
    pub fn make(&self, cluster: &mut Cluster, template: Rc<Template>, name: Option<&str>) -> Result<(), ApiError> {
        let (namespace, prefix) = (&self.object.namespace, template.metadata["generateName"].text());
        cluster.check_room_for_pod(name.unwrap_or(prefix))?;
        let is_taken = |cluster: &Cluster, name: &str| cluster.pod(namespace, name).is_some();
        let name = match name {
            Some(name) if is_taken(cluster, name) => return Err(ApiError::already_exists(&Kind::POD, name)),
            Some(name) => name.to_owned(),
            None => cluster.generate_name(namespace, prefix, is_taken),
        };
        let mut pod = cluster.new_pod(&name, template, Some(self.owner.clone()), self.workload.clone());
        let seat = seat(self.object, &pod);
        pod.replaces = cluster.pods.fill_vacancy(self.object.uid, seat..=seat);
        let message = match self.object.controller() {
            Some(Work::StatefulSet) => {
                format!("create Pod {name} in StatefulSet {} successful", self.object.name).into()
            }
            _ => Message::Prefixed("Created pod: ", pod.name.clone()),
        };
        cluster.report_on(self.object, "SuccessfulCreate", message);
        cluster.add_pod(pod);
        Ok(())
    }
}

impl Cluster {
    /// Reports an event from the controller of an object.
    pub(super) fn report_on(&mut self, object: &Stored, reason: &'static str, message: Message) {
        let source = match object.controller() {
            Some(Work::CronJob) => "cronjob-controller",
            Some(Work::Deployment) => "deployment-controller",
            Some(Work::ReplicaSet) if object.is(&Kind::REPLICATION_CONTROLLER) => "replication-controller",
            Some(Work::ReplicaSet) => "replicaset-controller",
            Some(Work::DaemonSet) => "daemonset-controller",
            Some(Work::StatefulSet) => "statefulset-controller",
            Some(Work::Job) => "job-controller",
            _ => "controllermanager",
        };
        self.report(object.into(), source, reason, message);
    }

    /// Passes a pod template through defaulting and admission, as each pod made from it would be.
    pub(super) fn admit_template(
        &mut self,
        object: &Stored,
        template: &Value,
        customize: &dyn Fn(&mut Value),
    ) -> Result<Rc<Template>, ApiError> {
        let mut pod = pod_from_template(template, &object.namespace, &object.name);
        customize(&mut pod);
        defaults::apply(&Kind::POD, &mut pod);
        self.check_namespace(&Kind::POD, &object.namespace, pod["metadata"]["generateName"].text())?;
        self.admit_pod(&mut pod)?;
        self.work += 20;
        let sibling = self.pods.owned_by(object.uid).next_back().map(|sibling| sibling.template.clone());
        Ok(Rc::new(self.new_template(pod, sibling.as_deref())))
    }

    /// The object's own template, admitted once for all of its pods.
    pub(super) fn shared_template(&mut self, object: &Rc<Stored>) -> Result<Rc<Template>, ApiError> {
        if let Some(template) = self.objects.get(object.uid).and_then(|current| current.admitted.clone()) {
            return self.check_namespace(&Kind::POD, &object.namespace, &object.name).map(|()| template);
        }
        let template = self.admit_template(object, object.template(), &|_| {})?;
        if let Some(current) = self.objects.get(object.uid) {
            self.objects.insert(Rc::new(Stored { admitted: Some(template.clone()), ..Stored::clone(current) }));
        }
        Ok(template)
    }

    /// Reports why a pod could not be made.
    pub(super) fn report_failed_create(&mut self, object: &Stored, outcome: &Result<(), ApiError>) {
        if let Some(error) = failure_to_create(outcome) {
            self.report_on(object, "FailedCreate", format!("Error creating: {}", error.message).into());
        }
    }

    /// Deletes one of an owner's pods, unless it is on its way out already.
    pub(super) fn dismiss(&mut self, object: &Stored, pod: &Pod, cause: Cause) {
        if pod.is_terminating() {
            return;
        }
        let message = match object.controller() {
            Some(Work::StatefulSet) => {
                format!("delete Pod {} in StatefulSet {} successful", pod.name, object.name).into()
            }
            _ => Message::Prefixed("Deleted pod: ", pod.name.clone()),
        };
        self.report_on(object, "SuccessfulDelete", message);
        let leaves_vacancy =
            matches!(cause, Cause::Outdated | Cause::Failed) && object.controller() != Some(Work::ReplicaSet);
        self.delete_pod(pod.uid, None, cause);
        if !leaves_vacancy {
            self.pods.vacancies.remove(&(object.uid, seat(object, pod), pod.uid));
        }
    }
}

/// Why a pod could not be made. A namespace that is being deleted is no failure of its controllers.
pub(super) fn failure_to_create(outcome: &Result<(), ApiError>) -> Option<&ApiError> {
    outcome.as_ref().err().filter(|error| !error.message.ends_with("being terminated"))
}

/// The Pod that a controller would ask for, before it has a name.
pub(crate) fn pod_from_template(template: &Value, namespace: &str, owner_name: &str) -> Value {
    let mut metadata = json!({"generateName": format!("{owner_name}-"), "namespace": namespace});
    for (field, value) in template["metadata"]
        .entries()
        .filter(|(field, _)| matches!(field.as_str(), "labels" | "annotations" | "finalizers"))
    {
        metadata[field] = value.clone();
    }
    let mut pod = json!({"apiVersion": "v1", "kind": "Pod"});
    (pod["metadata"], pod["spec"]) = (metadata, template["spec"].clone());
    pod
}
