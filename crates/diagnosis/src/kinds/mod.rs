//! The kinds that can be asked about, one a file.

mod budget;
mod claim;
mod cron_job;
mod daemon_set;
mod deployment;
mod job;
pub(crate) mod node;
mod pod;
mod replica_set;
mod stateful_set;

use schedlab_api::Kind;
use schedlab_cluster::{Cluster, Inspected};
use schedlab_explanation::answer::Subject;
use schedlab_message::message;

use crate::case::{Case, pod_subject, subject_of};
use crate::diagnosis::{Diagnosis, Health};

type Examine = for<'a> fn(&Case<'a>, Inspected<'a>, &mut Diagnosis<'a>);

/// In the order in which a survey tells of them.
static STORED: [(Kind, Examine); 9] = [
    (Kind::DEPLOYMENT, deployment::examine),
    (Kind::STATEFUL_SET, stateful_set::examine),
    (Kind::DAEMON_SET, daemon_set::examine),
    (Kind::REPLICA_SET, replica_set::examine),
    (Kind::REPLICATION_CONTROLLER, replica_set::examine),
    (Kind::CRON_JOB, cron_job::examine),
    (Kind::JOB, job::examine),
    (Kind::PERSISTENT_VOLUME_CLAIM, claim::examine),
    (Kind::POD_DISRUPTION_BUDGET, budget::examine),
];

fn custom(cluster: &Cluster) -> Vec<Kind> {
    cluster.kinds().into_iter().filter(|kind| !Kind::builtins().contains(kind)).collect()
}

pub(crate) fn all(cluster: &Cluster) -> Vec<Kind> {
    let stored = STORED.iter().map(|(kind, _)| kind.clone());
    let (workloads, others): (Vec<Kind>, Vec<Kind>) = stored.partition(|kind| kind.template_pointer().is_some());
    [vec![Kind::POD], workloads, custom(cluster), others, vec![Kind::NODE]].concat()
}

/// The object that a subject names, unless it is a pod or a node.
pub(crate) fn find<'a>(case: &Case<'a>, subject: &Subject) -> Option<Inspected<'a>> {
    let of_kind = |kind: &Kind| {
        let is_meant = Subject::new(&kind.name, "", "").kind == subject.kind;
        is_meant.then(|| case.inspector.object(kind, &subject.namespace, &subject.name))?
    };
    STORED.iter().find_map(|(kind, _)| of_kind(kind)).or_else(|| custom(case.cluster).iter().find_map(of_kind))
}

pub(crate) fn diagnose<'a>(case: &Case<'a>, subject: &Subject) -> Option<Diagnosis<'a>> {
    case.cluster.charge_read(5);
    match subject.kind.as_str() {
        "pod" => pod::diagnose(case, &subject.namespace, &subject.name),
        "node" => Some(node::diagnose(case, case.cluster.node(&subject.name)?)),
        _ => Some(examine(case, find(case, subject)?)),
    }
}

pub(crate) fn examine<'a>(case: &Case<'a>, object: Inspected<'a>) -> Diagnosis<'a> {
    let mut found = Diagnosis::of(object);
    match STORED.iter().find(|(kind, _)| kind == object.kind()) {
        _ if object.is_terminating() && *object.kind() != Kind::PERSISTENT_VOLUME_CLAIM => {
            let finalizers = object.body()["metadata"]["finalizers"].as_array().into_iter().flatten();
            let finalizers = schedlab_message::names(finalizers.filter_map(|each| each.as_str()));
            found.stands(Health::Held, message!("workload-deleted", subject = found.label(), finalizers));
        }
        Some((_, examine)) => examine(case, object, &mut found),
        None => replica_set::examine_custom(case, object, &mut found),
    }
    object.controller().into_iter().for_each(|owner| found.relate(subject_of(owner)));
    found
}

/// Everything that stands for itself: not the ReplicaSet of a Deployment, nor the pod of either.
pub(crate) fn subjects(case: &Case, namespace: Option<&str>) -> Vec<Subject> {
    let mut subjects: Vec<Subject> = case.cluster.nodes().map(|node| Subject::new("node", "", node.name())).collect();
    let custom = custom(case.cluster);
    for kind in STORED.iter().map(|(kind, _)| kind).chain(&custom) {
        let is_told_by_owner = |object: &Inspected| {
            let owner = object.controller().map(|owner| &*owner.kind().name);
            matches!((&*kind.name, owner), ("ReplicaSet", Some("Deployment")) | ("Job", Some("CronJob")))
        };
        let objects = case.inspector.objects(kind, namespace).into_iter();
        subjects.extend(objects.filter(|object| !is_told_by_owner(object)).map(subject_of));
    }
    case.cluster.charge_read(case.cluster.pod_count() / 10);
    let pods = case.cluster.pods().filter(|pod| namespace.is_none_or(|wanted| wanted == pod.namespace()));
    let has_teller = |pod| case.inspector.controller_of(pod).is_some();
    subjects.extend(pods.filter(|pod| !has_teller(pod)).map(pod_subject));
    subjects
}
