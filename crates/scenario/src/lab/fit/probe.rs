//! The workload that is scaled on the copy of the cluster: the one asked about, or a stand-in if that cannot be.

use schedlab_api::{ApiError, Kind, Object, Value, json};
use schedlab_cluster::{Budget, Cascade, Cluster, DeleteOptions, Pod, Query, WriteOptions};
use schedlab_message::{Message, message};

use super::Subject;

const STAND_IN: &str = "schedlab-fit";

/// The pods of one workload.
#[derive(Clone)]
pub(super) struct Group {
    kind: Kind,
    pub namespace: String,
    name: String,
}

impl Group {
    pub fn of(kind: &Kind, object: &Value) -> Group {
        Group { kind: kind.clone(), namespace: object.namespace().to_owned(), name: object.name().to_owned() }
    }

    pub fn has(&self, pod: &Pod) -> bool {
        let is_named = if self.kind == Kind::POD {
            pod.name() == self.name
        } else {
            self.is(&pod.workload().kind, &pod.workload().name)
                || pod.controller().is_some_and(|it| self.is(it.0, it.1))
        };
        is_named && pod.namespace() == self.namespace
    }

    fn is(&self, kind: &str, name: &str) -> bool {
        self.name == name && self.kind.name == kind
    }

    /// How many of its pods the API server has refused, and its words.
    pub fn refused(&self, cluster: &Cluster) -> Option<(usize, String)> {
        let own = cluster.missing_pods().into_iter().find(|missing| {
            *missing.namespace == self.namespace
                && [&*missing.workload, &missing.owner].iter().any(|owner| self.is(&owner.kind, &owner.name))
        })?;
        Some((own.count, own.refusal.to_string()))
    }

    pub fn scale(&self, pods: usize, cluster: &mut Cluster) -> Result<(), ApiError> {
        let mut object = cluster.get(&self.kind, &self.namespace, &self.name)?;
        object["spec"][if self.kind == Kind::JOB { "parallelism" } else { "replicas" }] = pods.into();
        cluster.update(&self.kind, object, WriteOptions::default()).map(|_| ())
    }
}

/// Readies the copy. Returns the workload to scale, and how many pods it asks for so far.
pub(super) fn prepare(
    copy: &mut Cluster,
    subject: &Subject,
    budget: &mut Budget,
    notes: &mut Vec<Message>,
) -> Result<(Group, usize), ApiError> {
    let Subject { kind, object } = subject;
    let query = Query { namespace: Some(object.namespace().to_owned()), ..Query::default() };
    clear_the_way(copy, &query)?;
    let template = if *kind == Kind::DEPLOYMENT {
        rolling_template(copy, object, &query)?.inspect(|_| notes.push(message!("fit-rollout")))
    } else if subject.has_replicas() {
        None
    } else {
        notes.extend((*kind == Kind::DAEMON_SET).then(|| message!("fit-daemon-set")));
        Some(own_template(copy, subject)?)
    };
    if let Some(template) = template {
        return Ok((add_stand_in(copy, object.namespace(), template)?, 0));
    }
    let group = Group::of(kind, object);
    if *kind == Kind::STATEFUL_SET {
        let is_held_up = copy.pods().any(|pod| group.has(pod) && !pod.is_ready());
        let is_ordered = object["spec"]["podManagementPolicy"] != "Parallel";
        notes.extend((is_ordered && is_held_up).then(|| message!("fit-ordered")));
        if is_ordered {
            make_parallel(copy, object, budget)?;
        }
    }
    Ok((group, object["spec"]["replicas"].int().max(0) as usize))
}

/// An autoscaler would scale the workload back, and a quota on the number of workloads would refuse a stand-in.
fn clear_the_way(copy: &mut Cluster, namespace: &Query) -> Result<(), ApiError> {
    let kind = Kind::HORIZONTAL_POD_AUTOSCALER;
    for autoscaler in copy.list(&kind, namespace)? {
        copy.delete(&kind, autoscaler.namespace(), autoscaler.name(), DeleteOptions::default())?;
    }
    for mut quota in copy.list(&Kind::RESOURCE_QUOTA, namespace)? {
        let Some(hard) = quota["spec"]["hard"].as_object_mut() else { continue };
        let before = hard.len();
        hard.retain(|name, _| name != "count/jobs.batch" && name != "count/statefulsets.apps");
        if hard.len() < before {
            copy.update(&Kind::RESOURCE_QUOTA, quota, WriteOptions::default())?;
        }
    }
    Ok(())
}

/// The newest template of a Deployment that has pods of several. Scaling it would add some of each, and a surge.
fn rolling_template(cluster: &Cluster, deployment: &Value, namespace: &Query) -> Result<Option<Value>, ApiError> {
    let mut sets = cluster.list(&Kind::REPLICA_SET, namespace)?;
    sets.retain(|set| set["metadata"]["ownerReferences"].items().iter().any(|it| it["uid"] == deployment.uid()));
    let revision = |set: &&Value| set.annotation("deployment.kubernetes.io/revision")?.parse::<u64>().ok();
    let Some(newest) = sets.iter().max_by_key(revision) else { return Ok(None) };
    let is_rolling = sets.iter().any(|set| set.name() != newest.name() && set["spec"]["replicas"].int() > 0);
    Ok(is_rolling.then(|| newest["spec"]["template"].clone()))
}

/// The template of a pod, or of a workload without `replicas`.
fn own_template(cluster: &Cluster, Subject { kind, object }: &Subject) -> Result<Value, ApiError> {
    let own = kind.template_pointer().and_then(|pointer| object.pointer(pointer)).unwrap_or(object);
    let mut template = json!({"metadata": {"labels": own["metadata"]["labels"]}, "spec": own["spec"]});
    if *kind == Kind::DAEMON_SET {
        template["spec"]["tolerations"] = cluster.pod_shape(kind, object)?.spec.json["tolerations"].clone();
    } else if *kind == Kind::POD {
        forget_admission(&mut template["spec"]);
    }
    Ok(template)
}

/// Takes out of a pod's spec what its binding and admission put there, and what may not be given twice.
fn forget_admission(spec: &mut Value) {
    fn drop_merged_keys(value: &mut Value) {
        let merged =
            Vec::from_iter(value["labelSelector"]["matchExpressions"].items().iter().map(|it| it["key"].clone()));
        match value {
            Value::Array(items) => items.iter_mut().for_each(drop_merged_keys),
            Value::Object(fields) => {
                for (name, field) in fields {
                    match field.as_array_mut().filter(|_| name == "matchLabelKeys" || name == "mismatchLabelKeys") {
                        Some(keys) => keys.retain(|key| !merged.contains(key)),
                        None => drop_merged_keys(field),
                    }
                }
            }
            _ => {}
        }
    }
    let Some(fields) = spec.as_object_mut() else { return };
    fields.retain(|name, _| !["nodeName", "priority", "overhead", "ephemeralContainers"].contains(&name.as_str()));
    drop_merged_keys(spec);
}

/// A Job stands in, since it makes any number of pods at once and adds no rule of its own to their placement.
fn add_stand_in(copy: &mut Cluster, namespace: &str, mut template: Value) -> Result<Group, ApiError> {
    let mut name = STAND_IN.to_owned();
    while copy.get(&Kind::JOB, namespace, &name).is_ok() {
        name.push('x');
    }
    template["metadata"]["labels"][STAND_IN] = name.as_str().into();
    template["spec"]["restartPolicy"] = "Never".into();
    let job = json!({
        "apiVersion": "batch/v1", "kind": "Job", "metadata": {"namespace": namespace, "name": name},
        "spec": {
            "parallelism": 0, "backoffLimit": i32::MAX, "template": template,
            "manualSelector": true, "selector": {"matchLabels": {STAND_IN: name}},
        },
    });
    Ok(Group::of(&Kind::JOB, &copy.create(&Kind::JOB, job, WriteOptions::default())?.object))
}

/// An ordered set takes time for each pod, in which the cluster would change. The policy is immutable, so the set is made
/// again around its pods.
fn make_parallel(copy: &mut Cluster, set: &Value, budget: &mut Budget) -> Result<(), ApiError> {
    let (kind, namespace, name) = (&Kind::STATEFUL_SET, set.namespace(), set.name());
    copy.delete(kind, namespace, name, DeleteOptions { cascade: Cascade::Orphan, ..DeleteOptions::default() })?;
    // The search notices if the budget is spent.
    let _ = copy.advance(copy.now(), budget);
    let mut twin = json!({
        "apiVersion": set["apiVersion"], "kind": set["kind"],
        "metadata": {"namespace": namespace, "name": name}, "spec": set["spec"],
    });
    twin["spec"]["podManagementPolicy"] = "Parallel".into();
    twin["spec"]["updateStrategy"] = json!({"type": "OnDelete"});
    copy.create(kind, twin, WriteOptions::default()).map(|_| ())
}
