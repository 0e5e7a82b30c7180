//! Takes in a dump of another cluster as it stands: pods stay where they are, and nothing is admitted again.

use std::collections::BTreeMap;
use std::rc::Rc;

use schedlab_api::limits::MAX_NODES;
use schedlab_api::{ApiError, Kind, Object, Time, Value, json};

use crate::agenda::{Uid, Work};
use crate::kubelet::{HEALTHY, register, report_node};
use crate::names::{hash_edit, uid_text};
use crate::objects::{FOREIGN, Owner, Stored};
use crate::pod::{Cause, Deletion, Template};
use crate::server::prepare;
use crate::{Cluster, Node, Phase, WriteOptions};

/// Owners and nodes come before what refers to them. Kinds that are not listed go in the gap.
const ORDER: [&str; 7] = ["Namespace", "Node", "", "CronJob", "Deployment", "*", "Pod"];
/// A node that the dump shows as Unknown has been silent for at least the grace period.
const SILENCE_SECONDS: i64 = 55;

fn stage(object: &Value) -> &str {
    match object["kind"].text() {
        kind if ORDER.contains(&kind) => kind,
        _ if object["spec"]["template"].is_object() => "*",
        _ => "",
    }
}

/// What the dump says of an object besides its spec.
struct Past {
    status: Value,
    created: Time,
    is_terminating: bool,
}

impl Cluster {
    /// Stores objects with their status, and links owners by kind and name. Returns what could not be taken in.
    pub fn import(&mut self, mut objects: Vec<Value>) -> Vec<String> {
        let (mut problems, mut last_templates) = (Vec::new(), BTreeMap::new());
        let first_new = self.next_uid();
        for turn in ORDER {
            for object in objects.iter_mut().filter(|object| object.is_object() && stage(object) == turn) {
                let label = format!("{} {}", object["kind"].text(), object.name());
                if let Err(error) = self.import_one(object.take(), &mut last_templates) {
                    problems.push(format!("{label}: {}", error.message));
                }
            }
        }
        self.adopt_revisions(first_new);
        problems
    }

    fn import_one(
        &mut self,
        mut object: Value,
        last_templates: &mut BTreeMap<Uid, Rc<Template>>,
    ) -> Result<(), ApiError> {
        self.work += 40;
        let unknown =
            || ApiError::new(schedlab_api::StatusReason::BadRequest, "Kubernetes 1.34 has no such kind".to_owned());
        let kind = self.kind_of(object["apiVersion"].text(), object["kind"].text()).ok_or_else(unknown)?;
        let past = Past {
            status: if kind == Kind::NODE { Value::Null } else { object["status"].take() },
            created: self.past_time(&object["metadata"]["creationTimestamp"]),
            is_terminating: object["metadata"]["deletionTimestamp"].is_string(),
        };
        let mut object = prepare(&kind, object, false)?;
        let (namespace, name) = (object.namespace().to_owned(), object.name().to_owned());
        if self.exists(&kind, &namespace, &name) {
            let is_standard = [Kind::NAMESPACE, Kind::PRIORITY_CLASS, Kind::SERVICE].contains(&kind);
            return if is_standard {
                self.update(&kind, object, WriteOptions::default()).map(drop)
            } else {
                Err(ApiError::already_exists(&kind, &name))
            };
        }
        if kind.namespaced && !self.exists(&Kind::NAMESPACE, "", &namespace) {
            self.create(
                &Kind::NAMESPACE,
                json!({"apiVersion": "v1", "kind": "Namespace", "metadata": {"name": namespace}}),
                WriteOptions::default(),
            )?;
        }
        let owner = Owner::take_from(&mut object["metadata"]).map(|owner| self.link(&owner, &namespace));
        if kind == Kind::NODE {
            return self.import_node(object, past.created);
        } else if kind == Kind::POD {
            return self.import_pod(object, owner, &past, last_templates);
        }
        let (uid, template_hash) = (self.next_uid(), hash_edit(0, &Value::Null, &object["spec"]["template"]));
        self.put_object(Stored { owner, created: past.created, template_hash, ..self.new_object(&kind, uid, object) });
        Ok(())
    }

    fn past_time(&self, timestamp: &Value) -> Time {
        Time::from_timestamp(timestamp.text()).map_or(self.now, |time| time.min(self.now))
    }

    fn link(&self, owner: &Owner, namespace: &str) -> Rc<Owner> {
        let kind = self.kind_of(owner.reference["apiVersion"].text(), owner.kind());
        kind.and_then(|kind| self.objects.named(&kind, namespace, owner.name()))
            .map(|found| found.as_owner())
            .unwrap_or_else(|| {
                let mut reference = owner.reference.clone();
                reference["uid"] = uid_text(FOREIGN).into();
                Owner::new(reference)
            })
    }

    fn import_node(&mut self, mut object: Value, created: Time) -> Result<(), ApiError> {
        if self.nodes.len() >= MAX_NODES {
            return Err(self.exceed(&Kind::NODE, object.name(), MAX_NODES, "nodes"));
        }
        register(&mut object);
        let mut node = Node::new(self.next_uid(), object, self.now);
        node.created = created;
        if node.condition("Ready") == "Unknown" {
            let silent_since = self.now.plus_seconds(-SILENCE_SECONDS);
            (node.kubelet.connected, node.kubelet.cut_off) = (silent_since, Some(silent_since));
        } else {
            let reported = node.object["status"]["conditions"]
                .items()
                .iter()
                .map(|each| (each["type"].text(), each["status"].text()));
            let unusual = reported.filter(|condition| !HEALTHY.contains(condition));
            node.kubelet.conditions = unusual.map(|(kind, status)| (kind.to_owned(), status.to_owned())).collect();
            report_node(&mut node, self.now);
        }
        self.put_node(node);
        Ok(())
    }

    fn import_pod(
        &mut self,
        object: Value,
        owner: Option<Rc<Owner>>,
        past: &Past,
        last_templates: &mut BTreeMap<Uid, Rc<Template>>,
    ) -> Result<(), ApiError> {
        let (name, owner_uid) = (object.name().to_owned(), owner.as_ref().map_or(0, |owner| owner.uid));
        self.check_room_for_pod(&name)?;
        let phases = [Phase::Running, Phase::Succeeded, Phase::Failed];
        let phase = phases.into_iter().find(|phase| past.status["phase"] == phase.as_str()).unwrap_or(Phase::Pending);
        // The dump does not say how long its work takes, so an imported pod runs until something stops it.
        let template = Rc::new(Template {
            run_seconds: None,
            ..self.new_template(object, last_templates.get(&owner_uid).map(Rc::as_ref))
        });
        last_templates.insert(owner_uid, template.clone());
        let workload = self.workload_of(&name, owner.as_deref());
        let mut pod = self.new_pod(&name, template, owner, workload);
        (pod.created, pod.was_imported_bound) = (past.created, pod.binding.is_some());
        if let Some(binding) = &mut pod.binding {
            let started = if phase == Phase::Pending { self.now } else { self.past_time(&past.status["startTime"]) };
            (binding.at, pod.started) = (started.min(past.created), Some(started));
            let is_ready = past.status["conditions"]
                .items()
                .iter()
                .any(|each| each["type"] == "Ready" && each["status"] == "True");
            pod.is_unhealthy =
                phase == Phase::Running && !is_ready && self.node(&binding.node).is_some_and(Node::is_ready);
            pod.set_phase(phase, started);
            pod.ready &= is_ready;
            if past.is_terminating {
                let grace_seconds = pod.template.grace_seconds;
                pod.deletion = Some(Rc::new(Deletion {
                    at: self.now,
                    grace_seconds,
                    cause: Cause::User,
                    noticed: None,
                    gone: None,
                }));
            }
        } else if phase > Phase::Running {
            pod.set_phase(phase, self.now);
        }
        self.add_pod(pod);
        Ok(())
    }

    /// A dump has no ControllerRevisions. Taking the newest pod's as the current one keeps the pods from being rolled.
    fn adopt_revisions(&mut self, first_new: Uid) {
        let sets = [Work::DaemonSet, Work::StatefulSet].into_iter().flat_map(|work| self.objects.handled_by(work));
        for set in sets.filter(|set| set.uid > first_new).cloned().collect::<Vec<_>>() {
            let newest = self.pods.owned_by(set.uid).max_by_key(|pod| pod.created).cloned();
            let label = newest.as_ref().and_then(|pod| pod.labels().get("controller-revision-hash"));
            self.current_revision(&set, label.and_then(|label| label.rsplit('-').next()));
        }
    }
}
