//! A workload's past templates: a Deployment's ReplicaSets, or the others' ControllerRevisions.

use schedlab_api::{Kind, Object, Value};
use schedlab_cluster::Cluster;

use crate::fields::Fields;
use crate::print::sort;
use crate::resource::{Target, owned};

pub const REVISION: &str = "deployment.kubernetes.io/revision";

pub struct Revision {
    pub number: i64,
    /// The ReplicaSet or ControllerRevision that records it.
    pub record: Target,
    pub template: Value,
}

/// The revisions that are still kept, oldest first.
pub fn of(workload: &Target, cluster: &Cluster) -> Vec<Revision> {
    let is_deployment = workload.kind == Kind::DEPLOYMENT;
    let kind = if is_deployment { Kind::REPLICA_SET } else { Kind::CONTROLLER_REVISION };
    let revision = |object: Value| {
        let (number, mut template) = match is_deployment {
            true => (object.annotation(REVISION)?.parse().ok()?, object.at("spec.template").clone()),
            false => (object.int_at("revision"), object.at("data.spec.template").clone()),
        };
        template.remove_key("", "$patch");
        Some(Revision { number, template, record: Target { kind: kind.clone(), object } })
    };
    let revisions = owned(&kind, &workload.object, cluster).into_iter().filter_map(revision).collect();
    sort::by_text(revisions, &|revision| format!("{:020}", revision.number))
}
