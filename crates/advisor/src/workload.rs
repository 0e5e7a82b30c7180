//! Something that makes pods, or a pod that nothing makes.

use std::rc::Rc;

use schedlab_api::{Kind, Labels, Object, Selector, Toleration, Value};
use schedlab_cluster::{Cluster, Pod};
use schedlab_scheduler::{HostPort, NodeSpec, PodSpec, Shape};

use crate::change::at;
use crate::claims::ClaimUse;
use crate::subject::{Standing, Subject};

/// The label that every pod of a Job has.
pub(crate) const JOB_NAME: &str = "batch.kubernetes.io/job-name";
/// How many items of a list the rules look at, since some compare each with every other.
pub(crate) const MOST_ITEMS: usize = 64;

/// The kinds that make pods.
pub(crate) const MAKERS: [Kind; 7] = [
    Kind::DEPLOYMENT,
    Kind::STATEFUL_SET,
    Kind::DAEMON_SET,
    Kind::CRON_JOB,
    Kind::JOB,
    Kind::REPLICA_SET,
    Kind::REPLICATION_CONTROLLER,
];

/// How a workload decides how many pods to have.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Manner {
    /// It keeps `replicas` of them running.
    Replicated,
    /// It has one on every node that suits it.
    Daemon,
    /// Its pods run to completion.
    Batch,
    /// It is one pod.
    Single,
}

pub(crate) struct Workload<'a> {
    pub subject: Subject<'a>,
    /// Its next pod, as admission would leave it.
    pub shape: Rc<Shape>,
    /// The pods that it has now.
    pub pods: Vec<&'a Pod>,
    pub manner: Manner,
    pub claims: Vec<ClaimUse>,
    /// Its scheduler runs, and refuses the nodes that the advice takes it to refuse.
    has_usual_scheduler: bool,
}

impl<'a> Workload<'a> {
    pub fn new(subject: Subject<'a>, pods: Vec<&'a Pod>, cluster: &Cluster) -> Option<Self> {
        let manner = match &*subject.kind.name {
            "Pod" => Manner::Single,
            "DaemonSet" => Manner::Daemon,
            "Job" | "CronJob" => Manner::Batch,
            _ => Manner::Replicated,
        };
        let mut shape = match pods.first() {
            Some(pod) if manner == Manner::Single && subject.standing == Standing::Live => pod.shape().clone(),
            _ => admitted(&subject, cluster)?,
        };
        if let Some(shape) = Rc::get_mut(&mut shape).filter(|_| manner == Manner::Batch) {
            ["job-name", JOB_NAME].iter().for_each(|key| shape.labels.insert(key, subject.object.name()));
        }
        let has_usual_scheduler = cluster.profile_for(&shape.spec).is_some_and(|profile| profile.has_default_filters());
        let workload = Self { has_usual_scheduler, subject, shape, pods, manner, claims: Vec::new() };
        Some(Self { claims: ClaimUse::all(&workload, cluster), ..workload })
    }

    /// Whether its pods could use their volumes on a node.
    pub fn reaches(&self, node: &NodeSpec) -> bool {
        self.claims.iter().all(|claim| claim.serves(&node.labels))
    }

    pub fn spec(&self) -> &PodSpec {
        &self.shape.spec
    }

    /// The pointer to a field of its pod spec, such as `tolerations/0`.
    pub fn pointer(&self, field: &str) -> String {
        format!("{}/spec/{field}", self.subject.kind.template_pointer().unwrap_or_default())
    }

    /// The pointer for a path in a Pod as the scheduler gives it, such as `spec.containers[0]`.
    pub fn pointer_for(&self, path: &str) -> String {
        self.pointer(&path.trim_start_matches("spec.").replace(['.', '['], "/").replace(']', ""))
    }

    /// The pointer to the field that asks for a host port.
    pub fn port_pointer(&self, port: &HostPort) -> String {
        let field = if self.spec().json["hostNetwork"].flag() { "containerPort" } else { "hostPort" };
        self.pointer_for(&format!("{}.{field}", port.field))
    }

    /// The value at a pointer, without what admission adds to its pods.
    pub fn at(&self, pointer: &str) -> &Value {
        at(&self.subject.object, pointer)
    }

    /// The tolerations that it asks for itself, each with its pointer.
    pub fn own_tolerations(&self) -> impl Iterator<Item = (String, &Toleration)> {
        let list = self.pointer("tolerations");
        let own = self.spec().tolerations.iter().take(self.at(&list).items().len().min(MOST_ITEMS));
        own.enumerate().map(move |(index, toleration)| (format!("{list}/{index}"), toleration))
    }

    /// How many pods it wants at once. A DaemonSet's number depends on the nodes.
    pub fn replicas(&self) -> i64 {
        let spec = &self.subject.object["spec"];
        match self.manner {
            Manner::Replicated => spec["replicas"].int(),
            Manner::Batch => {
                let job = spec.get("jobTemplate").map_or(spec, |template| &template["spec"]);
                job["parallelism"].as_i64().unwrap_or(1).min(job["completions"].as_i64().unwrap_or(i64::MAX))
            }
            Manner::Daemon | Manner::Single => 1,
        }
    }

    /// The node that its pods are sent to without the scheduler.
    pub fn node_name(&self) -> Option<&str> {
        self.spec().json["nodeName"].as_str().filter(|name| !name.is_empty())
    }

    /// Whether a scheduler with the default filters will have to find a node for a pod of it.
    pub fn needs_scheduling(&self) -> bool {
        let is_over = self.subject.standing == Standing::Live
            && match self.manner {
                Manner::Single => self.pods.iter().all(|pod| pod.node().is_some()),
                _ => self
                    .at("/status/conditions")
                    .items()
                    .iter()
                    .any(|each| matches!(each["type"].text(), "Complete" | "Failed")),
            };
        !is_over && self.node_name().is_none() && self.has_usual_scheduler
    }

    /// What its pods look like: the next one, and those that it has. Runs of one shape are given once.
    pub fn shapes(&self) -> impl Iterator<Item = &Shape> {
        // A draft replaces the pods that exist.
        let pods = if self.subject.standing == Standing::Live { &self.pods[..] } else { &[] };
        let existing = pods.chunk_by(|one, other| Rc::ptr_eq(one.shape(), other.shape())).map(|run| &**run[0].shape());
        [&*self.shape].into_iter().chain(existing)
    }

    /// The labels that it gives its pods itself.
    pub fn own_labels(&self) -> Labels {
        self.at(self.subject.kind.template_pointer().unwrap_or_default()).labels()
    }
}

/// A class that the cluster lacks is probably defined elsewhere, so the pod is judged without it.
fn admitted(subject: &Subject, cluster: &Cluster) -> Option<Rc<Shape>> {
    cluster.pod_shape(&subject.kind, &subject.object).ok().or_else(|| {
        let mut object = subject.object.clone();
        let spec = object.pointer_mut(&format!("{}/spec", subject.kind.template_pointer()?))?.as_object_mut()?;
        for field in ["priorityClassName", "priority", "preemptionPolicy", "runtimeClassName", "overhead"] {
            spec.remove(field);
        }
        cluster.pod_shape(&subject.kind, &object).ok()
    })
}

/// Whether a selector asks about a label that only a controller writes, and so cannot be judged on a template.
pub(crate) fn asks_for_generated_label(selector: &Selector) -> bool {
    let endings = ["-hash", "controller-uid", "/pod-name", "/pod-index", "job-completion-index"];
    selector.requirements().iter().any(|requirement| endings.iter().any(|ending| requirement.key.ends_with(ending)))
}
