//! What the pods of one workload share.

use std::rc::Rc;

use schedlab_api::{Labels, Object, Quantity, Value};
use schedlab_scheduler::{PodSpec, Shape};

use crate::store::Store;

/// The label that says which revision of a DaemonSet or a StatefulSet a pod is from.
pub(crate) const REVISION_LABEL: &str = "controller-revision-hash";

// The stand-in kubelet's timing, in seconds.
const STARTUP: i64 = 2;
const SHUTDOWN: i64 = 1;
const RUN: i64 = 10;

/// An admitted pod, less its name, node and status.
#[derive(Clone, Debug)]
pub(crate) struct Template {
    pub shape: Rc<Shape>,
    /// The rest of `metadata`: annotations, finalizers and so on.
    pub metadata: Rc<Value>,
    /// `spec.nodeName` as written.
    pub node_name: Option<Rc<str>>,
    /// Its `controller-revision-hash` label.
    pub revision: Option<Rc<str>>,
    pub has_finalizers: bool,
    /// Whether any of its volumes stands for a claim.
    pub has_claims: bool,
    pub grace_seconds: i64,
    pub startup_seconds: i64,
    pub shutdown_seconds: i64,
    /// How long it runs before it succeeds. `None` for ever.
    pub run_seconds: Option<i64>,
    /// Containers and sidecars.
    pub containers: usize,
}

/// `status.qosClass` for a pod's spec.
pub(crate) fn qos_class(spec: &Value) -> &'static str {
    let containers: Vec<_> = match spec["resources"].entries().next() {
        Some(_) => vec![spec],
        None => spec["containers"].items().iter().chain(spec["initContainers"].items()).collect(),
    };
    let amounts = containers.iter().flat_map(|container| {
        let amount = |side: &str, name: &str| {
            Quantity::from_value(&container["resources"][side][name]).map_or(0, Quantity::milli)
        };
        ["cpu", "memory"].map(|name| (amount("requests", name), amount("limits", name)))
    });
    if amounts.clone().all(|amount| amount == (0, 0)) {
        "BestEffort"
    } else if amounts.clone().all(|(request, limit)| limit > 0 && request == limit) {
        "Guaranteed"
    } else {
        "Burstable"
    }
}

impl Template {
    /// Splits an admitted Pod. Whatever is the same in `like` is shared with it.
    pub fn new(store: &mut Store, mut pod: Value, like: Option<&Template>) -> Template {
        store.charge(10);
        let (namespace, labels): (Rc<str>, Labels) = (pod.namespace().into(), pod.labels());
        let seconds = |name, default: i64| {
            pod.annotation(name).and_then(|text| text.trim().parse().ok()).unwrap_or(default).max(0)
        };
        let startup_seconds = seconds("schedlab/startup-seconds", STARTUP);
        let shutdown_seconds = seconds("schedlab/shutdown-seconds", SHUTDOWN);
        let (mut metadata, mut spec) = (pod["metadata"].take(), pod["spec"].take());
        if let Some(metadata) = metadata.as_object_mut() {
            metadata.retain(|key, _| !matches!(key.as_str(), "name" | "namespace" | "labels"));
        }
        let node_name = spec.as_object_mut().and_then(|spec| spec.remove("nodeName"));
        let spec = match like {
            Some(like) if like.shape.spec.is(&spec) => like.shape.spec.clone(),
            Some(like) => Rc::new(PodSpec::new(spec).seen_by(store.release).sharing_with(&like.shape.spec)),
            None => Rc::new(PodSpec::new(spec).seen_by(store.release)),
        };
        let shape = match like.map(|like| &like.shape) {
            Some(shape) if Rc::ptr_eq(&shape.spec, &spec) && shape.labels == labels && shape.namespace == namespace => {
                shape.clone()
            }
            _ => Rc::new(Shape { id: store.next_uid(), namespace, labels, spec }),
        };
        let spec = &shape.spec.json;
        let init = spec["initContainers"].items();
        let is_sidecar = |container: &&Value| container["restartPolicy"] == "Always";
        Template {
            revision: shape.labels.get(REVISION_LABEL).map(Rc::from),
            has_finalizers: !metadata["finalizers"].items().is_empty(),
            has_claims: !shape.spec.claims.is_empty(),
            grace_seconds: spec["terminationGracePeriodSeconds"].as_i64().unwrap_or(30),
            metadata: like
                .filter(|like| *like.metadata == metadata)
                .map_or_else(|| Rc::new(metadata), |like| like.metadata.clone()),
            node_name: node_name.as_ref().map(Value::text).filter(|name| !name.is_empty()).map(Rc::from),
            startup_seconds,
            shutdown_seconds,
            run_seconds: (spec["restartPolicy"] != "Always").then(|| sleep_in(&spec["containers"][0]).unwrap_or(RUN)),
            containers: spec["containers"].items().len() + init.iter().filter(is_sidecar).count(),
            shape,
        }
    }

    /// What [`Self::new`] gives for the same daemon on another node. `None` if this is the node, or if there is none.
    pub fn pinned_to(&self, node: &str, store: &mut Store) -> Option<Template> {
        store.charge(2);
        let spec = Rc::new(self.shape.spec.pinned_to(node)?);
        let (namespace, labels) = (self.shape.namespace.clone(), self.shape.labels.clone());
        Some(Template { shape: Rc::new(Shape { id: store.next_uid(), namespace, labels, spec }), ..self.clone() })
    }
}

/// The N of the first `sleep N` in a container's command line.
fn sleep_in(container: &Value) -> Option<i64> {
    let words: Vec<_> = container["command"].items().iter().chain(container["args"].items()).map(Value::text).collect();
    let line = words.join(" ");
    line.match_indices("sleep ").find_map(|(start, word)| {
        let inside_word = line[..start].ends_with(|before: char| before.is_alphanumeric() || before == '_');
        let digits = line[start + word.len()..].split(|each: char| !each.is_ascii_digit()).next()?;
        (!inside_word && !digits.is_empty()).then(|| digits.parse().unwrap_or(i64::MAX))
    })
}
