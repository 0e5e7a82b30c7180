//! Steps that build a cluster as it stands, with each pod in its place.

use std::rc::Rc;

use schedlab_api::compact::BTreeSet;
use schedlab_api::taint::UNSCHEDULABLE;
use schedlab_api::{Kind, Object, Value};
use schedlab_cluster::{Cluster, Inspected, Pod};
use schedlab_explanation::answer::Subject;
use schedlab_message::Argument;

use crate::sketch::{ADD_NODE, IMPORT, Step, remove};
use crate::surroundings::{Surroundings, workload_of};
use crate::tidy::Tidier;

/// The kinds besides nodes and pods that bear on scheduling, in the order in which a script would apply them.
static KINDS: [Kind; 22] = [
    Kind::NAMESPACE,
    Kind::PRIORITY_CLASS,
    Kind::RUNTIME_CLASS,
    Kind::STORAGE_CLASS,
    Kind::CSI_DRIVER,
    Kind::CSI_NODE,
    Kind::CSI_STORAGE_CAPACITY,
    Kind::PERSISTENT_VOLUME,
    Kind::LIMIT_RANGE,
    Kind::RESOURCE_QUOTA,
    Kind::PERSISTENT_VOLUME_CLAIM,
    Kind::SERVICE,
    Kind::POD_DISRUPTION_BUDGET,
    Kind::DAEMON_SET,
    Kind::STATEFUL_SET,
    Kind::DEPLOYMENT,
    Kind::REPLICA_SET,
    Kind::REPLICATION_CONTROLLER,
    Kind::CONTROLLER_REVISION,
    Kind::CRON_JOB,
    Kind::JOB,
    Kind::HORIZONTAL_POD_AUTOSCALER,
];

/// The steps for a part of a cluster, or for all of it.
pub(crate) fn snapshot(cluster: &Cluster, near: Option<&Surroundings>, tidier: &mut Tidier) -> Vec<Step> {
    let nodes = cluster.nodes().filter(|node| near.is_none_or(|near| near.has_node(node.name())));
    let mut steps = node_steps(cluster, &mut nodes.map(|node| node.name()), tidier);
    let pods: Vec<&Pod> = cluster.pods().filter(|pod| near.is_none_or(|near| near.has_pod(pod))).collect();
    let part = near.map(|near| Part::new(cluster, near, &pods));
    let standard = Cluster::of_release(0, cluster.release());
    let mut import = |owner: Subject, object: Value| {
        steps.push(Step { owner: Rc::new(owner), ..Step::reading(&IMPORT, object) });
    };
    for kind in &KINDS {
        for each in cluster.inspect().objects(kind, None) {
            let is_standard = standard
                .inspect()
                .object(kind, each.namespace(), each.name())
                .is_some_and(|it| it.body() == each.body());
            if !is_standard
                && part.as_ref().is_none_or(|part| part.has(each))
                && let Ok(mut object) = cluster.get(kind, each.namespace(), each.name())
            {
                part.iter().for_each(|part| part.scale(each, &mut object));
                import(top_owner(each), tidier.tidy(object));
            }
        }
    }
    for pod in &pods {
        let mut object = tidier.tidy(cluster.pod_object(pod));
        if let Some(gist) = real_refusal(cluster, pod) {
            object["status"]["conditions"][0]["message"] = gist.into();
        }
        import(workload_of(pod), object);
    }
    steps
}

/// The fixed phrases in which the real scheduler refused an imported pod, if only they keep it Pending.
fn real_refusal(cluster: &Cluster, pod: &Pod) -> Option<String> {
    pod.failure().filter(|failure| pod.node().is_none() && !failure.message.starts_with("0/"))?;
    match cluster.explain_uid(pod.uid())?.lead.first()?.text.argument("gist")? {
        Argument::Text(gist) => Some(gist.clone()),
        _ => None,
    }
}

/// `lab add node` where that can say it all. A node with a fault is imported.
pub(crate) fn node_steps(cluster: &Cluster, names: &mut dyn Iterator<Item = &str>, tidier: &mut Tidier) -> Vec<Step> {
    let (mut added, mut cordons, mut imported) = (Vec::new(), Vec::new(), Vec::new());
    for node in names.filter_map(|name| cluster.get(&Kind::NODE, "", name).ok()) {
        let mut node = tidier.tidy(node);
        if node["status"]["conditions"].is_array() {
            imported.push(Step::reading(&IMPORT, node));
            continue;
        }
        if remove(&mut node, "/spec", "unschedulable").is_some_and(|is_cordoned| is_cordoned.flag()) {
            cordons.push(Step::command(&["kubectl", "cordon", node.name()]));
            drop_taints(&mut node, UNSCHEDULABLE);
        }
        node["metadata"]
            .as_object_mut()
            .into_iter()
            .for_each(|it| it.retain(|key, _| key == "name" || key == "labels"));
        added.push(Step::reading(&ADD_NODE, node));
    }
    [added, cordons, imported].concat()
}

/// Drops the taints whose keys start so.
pub(crate) fn drop_taints(node: &mut Value, start: &str) {
    if let Some(taints) = node.pointer_mut("/spec/taints").and_then(Value::as_array_mut) {
        taints.retain(|taint| !taint["key"].text().starts_with(start));
    }
}

fn top_owner(object: Inspected) -> Subject {
    let top = object.controller().unwrap_or(object);
    Subject::new(&top.kind().name, top.namespace(), top.name())
}

/// Some pods, and what they refer to.
struct Part<'a> {
    near: &'a Surroundings,
    pods: &'a [&'a Pod],
    subjects: BTreeSet<Subject>,
}

impl<'a> Part<'a> {
    fn new(cluster: &Cluster, near: &'a Surroundings, pods: &'a [&'a Pod]) -> Part<'a> {
        let mut subjects = near.subjects.clone();
        for pod in pods {
            subjects.insert(workload_of(pod));
            subjects.extend(cluster.volumes_of(pod).iter().map(|it| Subject::new("pvc", pod.namespace(), &it.claim)));
        }
        Part { near, pods, subjects }
    }

    fn has(&self, object: Inspected) -> bool {
        let has_namespace = |namespace: &str| self.subjects.iter().any(|it| it.namespace == namespace);
        let claim = &object.body()["spec"]["claimRef"];
        match &*object.kind().name {
            _ if self.subjects.contains(&top_owner(object)) => true,
            "Namespace" => has_namespace(object.name()),
            "CSINode" => self.near.has_node(object.name()),
            "Service" | "PodDisruptionBudget" => {
                self.pods.iter().any(|pod| pod.namespace() == object.namespace() && object.selects(pod))
            }
            "PersistentVolumeClaim" => self.subjects.contains(&Subject::new("pvc", object.namespace(), object.name())),
            "PersistentVolume" if claim.is_object() => {
                self.subjects.contains(&Subject::new("pvc", claim["namespace"].text(), claim["name"].text()))
            }
            "LimitRange" | "ResourceQuota" | "HorizontalPodAutoscaler" => has_namespace(object.namespace()),
            kind => kind != "ControllerRevision" && object.kind().template_pointer().is_none(),
        }
    }

    /// Keeps a neighbour's controller from making the pods that were left out again.
    fn scale(&self, each: Inspected, object: &mut Value) {
        let sets = match &*each.kind().name {
            _ if self.near.subjects.contains(&top_owner(each)) => return,
            "Deployment" => each.owned(&Kind::REPLICA_SET),
            "ReplicaSet" | "ReplicationController" => vec![each],
            _ => return,
        };
        let kept = sets.iter().flat_map(|set| set.pods()).filter(|pod| pod.is_active() && self.near.has_pod(pod));
        object["spec"]["replicas"] = kept.count().into();
    }
}
