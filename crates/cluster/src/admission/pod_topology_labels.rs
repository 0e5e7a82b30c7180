//! PodTopologyLabels: a pod gains the zone and region labels of its node, when it is created there or scheduled there.
//!
//! Upstream: `plugin/pkg/admission/podtopologylabels/admission.go`.

use std::rc::Rc;

use schedlab_api::compact::BTreeMap;
use schedlab_api::release::changes::control_plane::WELL_KNOWN_TOPOLOGY_LABELS;
use schedlab_api::{ApiError, Gate, Kind, Object, Release, Value};
use schedlab_scheduler::Shape;

use super::{Admission, Request};
use crate::agenda::Uid;
use crate::pod::Template;
use crate::store::Store;
use crate::{Node, Pod};

const OWNERS_REMEMBERED: usize = 1000;

pub(super) struct PodTopologyLabels;

impl Admission for PodTopologyLabels {
    fn mutate(&self, request: Request, object: &mut Value, store: &Store) -> Result<(), ApiError> {
        if request.creates(&Kind::POD)
            && let Some(node) = store.nodes().get(object["spec"]["nodeName"].text())
        {
            for (key, value) in copied(node, store.release) {
                object["metadata"]["labels"][key] = value.into();
            }
        }
        Ok(())
    }
}

/// Whether the admission of a template depends on its node's labels, which may change before the next pod.
pub(crate) fn reads_node(template: &Template, release: Release) -> bool {
    template.node_name.is_some() && release.is_on(Gate::PodTopologyLabelsAdmission)
}

fn keys(release: Release) -> &'static [&'static str] {
    if !release.is_on(Gate::PodTopologyLabelsAdmission) {
        &[]
    } else if release.has(WELL_KNOWN_TOPOLOGY_LABELS) {
        &["topology.kubernetes.io/zone", "topology.kubernetes.io/region"]
    } else {
        &["topology.k8s.io/zone", "topology.k8s.io/region"]
    }
}

fn copied(node: &Node, release: Release) -> impl Iterator<Item = (&'static str, &str)> {
    keys(release).iter().filter_map(|key| Some((*key, node.labels().get(key)?)))
}

/// The same step for the scheduler's Bindings. It remembers each owner's latest template with its labelled copies, so
/// that the replicas in one zone share a shape.
#[derive(Clone, Default)]
pub(crate) struct BindingLabels(BTreeMap<Uid, Copies>);

#[derive(Clone)]
struct Copies {
    original: Rc<Template>,
    labelled: Vec<Rc<Template>>,
}

impl BindingLabels {
    /// Labels a pod that has just been given its node.
    pub fn apply(&mut self, pod: &mut Pod, store: &mut Store) {
        let (release, original) = (store.release, pod.template.clone());
        let is_new = |(key, value)| original.shape.labels.get(key) != Some(value);
        let Some(node) = store.node_of(pod).filter(|node| copied(node, release).any(is_new)).cloned() else { return };
        if self.0.len() > OWNERS_REMEMBERED {
            self.0.pop_first();
        }
        let none = || Copies { original: original.clone(), labelled: Vec::new() };
        let copies = self.0.entry(pod.owner_uid()).or_insert_with(none);
        if !Rc::ptr_eq(&copies.original, &original) {
            *copies = none();
        }
        let wanted = |key| node.labels().get(key).or(original.shape.labels.get(key));
        let suits = |copy: &&Rc<Template>| keys(release).iter().all(|key| copy.shape.labels.get(key) == wanted(key));
        pod.template = copies.labelled.iter().find(suits).cloned().unwrap_or_else(|| {
            let Shape { namespace, labels, spec, .. } = &*original.shape;
            let mut labels = labels.clone();
            copied(&node, release).for_each(|(key, value)| labels.insert(key, value));
            let shape = Shape { id: store.next_uid(), namespace: namespace.clone(), labels, spec: spec.clone() };
            let copy = Rc::new(Template { shape: Rc::new(shape), ..Template::clone(&original) });
            copies.labelled.push(copy.clone());
            copy
        });
    }
}
