//! The parts of a node that the scheduler reads.

use std::rc::Rc;

use schedlab_api::Value;
use schedlab_api::compact::Sort;
use schedlab_api::labels::Labels;
use schedlab_api::object::Object;
use schedlab_api::taint::Taint;

use crate::Resources;

/// A typed view of a Node.
#[derive(Debug, PartialEq)]
pub struct NodeSpec {
    pub name: Rc<str>,
    pub labels: Labels,
    pub taints: Vec<Taint>,
    pub is_cordoned: bool,
    pub allocatable: Resources,
    pub max_pods: i64,
    /// Sizes by image name, sorted.
    pub(crate) images: Vec<(String, i64)>,
    /// Orders nodes by age, which is the order that the scheduler visits them in.
    pub(crate) ordinal: u64,
}

impl NodeSpec {
    /// Reads a Node. Older nodes have smaller ordinals.
    pub fn new(node: &Value, ordinal: u64) -> Self {
        let allocatable = Resources::from_value(&node["status"]["allocatable"]);
        let mut images: Vec<_> = (node["status"]["images"].items().iter())
            .flat_map(|image| {
                image["names"].items().iter().map(|name| (name.text().to_owned(), image["sizeBytes"].int()))
            })
            .collect();
        images.order();
        Self {
            name: node.name().into(),
            labels: node.labels(),
            taints: node["spec"]["taints"].items().iter().filter_map(Taint::from_value).collect(),
            is_cordoned: node["spec"]["unschedulable"].flag(),
            max_pods: allocatable.get("pods"),
            allocatable,
            images,
            ordinal,
        }
    }

    /// The region and the zone, each empty when the node has no such label.
    pub fn zone(&self) -> (&str, &str) {
        let label = |old, new| self.labels.get(old).or_else(|| self.labels.get(new)).unwrap_or_default();
        (
            label("failure-domain.beta.kubernetes.io/region", "topology.kubernetes.io/region"),
            label("failure-domain.beta.kubernetes.io/zone", "topology.kubernetes.io/zone"),
        )
    }

    /// Whether it has neither a taint nor a cordon.
    pub(crate) fn is_open(&self) -> bool {
        self.taints.is_empty() && !self.is_cordoned
    }

    pub(crate) fn image_size(&self, image: &str) -> Option<i64> {
        let index = self.images.binary_search_by(|(name, _)| name.as_str().cmp(image)).ok()?;
        Some(self.images[index].1)
    }
}
