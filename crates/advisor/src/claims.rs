//! The claims that a workload's pods use, whether they exist or are made from a template.

use std::rc::Rc;

use schedlab_api::compact::Sort;
use schedlab_api::{Kind, Labels, Object, Value};
use schedlab_cluster::Cluster;
use schedlab_scheduler::NodeSpec;
use schedlab_scheduler::storage::{Claim, Class, Volume};

use crate::workload::{MOST_ITEMS, Workload};

const ZONE: &str = "topology.kubernetes.io/zone";

pub(crate) struct ClaimUse {
    /// Where the workload asks for it.
    pub pointer: String,
    pub claim: Rc<Claim>,
    /// Each pod gets one of its own, made from the claim spec below `pointer`.
    pub is_template: bool,
    pub class: Option<Rc<Class>>,
    pub volume: Option<Rc<Volume>>,
}

impl ClaimUse {
    pub fn all(workload: &Workload, cluster: &Cluster) -> Vec<Self> {
        let catalog = cluster.snapshot().storage();
        let from_template = |pointer: String, name: &str| {
            let claim = Claim { name: name.into(), ..Claim::new(workload.at(&pointer)) };
            let class = claim.class.as_deref().or_else(|| cluster.default_storage_class());
            let class = class.and_then(|name| catalog.class(name)).cloned();
            Self { pointer, claim: Rc::new(claim), is_template: true, class, volume: None }
        };
        let templates = workload.at("/spec/volumeClaimTemplates").items();
        let own = templates.iter().enumerate().take(MOST_ITEMS);
        let own = own.map(|(index, each)| from_template(format!("/spec/volumeClaimTemplates/{index}"), each.name()));
        let sources = workload.spec().claims.iter().take(MOST_ITEMS);
        let others =
            sources.filter(|source| templates.iter().all(|each| *each.name() != *source.name)).filter_map(|source| {
                let pointer = workload.pointer(&format!("volumes/{}", source.index));
                let Some(name) = &source.claim else {
                    return Some(from_template(pointer + "/ephemeral/volumeClaimTemplate", &source.name));
                };
                let claim = catalog.claim(&workload.shape.namespace, name)?.clone();
                let volume = claim.bound_volume().and_then(|name| catalog.volume(name)).cloned();
                let (pointer, class) =
                    (pointer + "/persistentVolumeClaim/claimName", catalog.class(claim.class_name()).cloned());
                Some(Self { pointer, claim, is_template: false, class, volume })
            });
        own.chain(others).collect()
    }

    /// Whether a pod on a node with these labels could use it. A class that makes volumes keeps them to its topologies.
    pub fn serves(&self, node: &Labels) -> bool {
        match &self.volume {
            Some(volume) => volume.serves(node),
            None => self.class.as_ref().is_none_or(|class| !class.provisions() || class.allows(node)),
        }
    }
}

/// The label by which a class's driver pins a new volume. It is empty if the driver pins none.
pub(crate) fn topology_key(class: &Class, cluster: &Cluster) -> String {
    let object = cluster.get(&Kind::STORAGE_CLASS, "", &class.name).unwrap_or(Value::Null);
    object.annotation("schedlab/topology-key").unwrap_or(ZONE).to_owned()
}

/// The nodes' values of a label, sorted, with repeats.
pub(crate) fn domains_of<'a>(nodes: &[&'a NodeSpec], key: &str) -> Vec<&'a str> {
    let mut domains: Vec<_> = nodes.iter().filter_map(|node| node.labels.get(key)).collect();
    domains.order();
    domains
}
