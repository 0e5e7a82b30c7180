//! ImageLocality: favours nodes that already hold the pod's images, the more so when many nodes do.

use super::MAX_SCORE;
use crate::{NodeSpec, PodSpec, Snapshot};

const MEBIBYTE: i64 = 1024 * 1024;
/// Fewer bytes than this score nothing.
const FLOOR: i64 = 23 * MEBIBYTE;
/// This many bytes a container score everything.
const CEILING: i64 = 1000 * MEBIBYTE;

/// For each of the pod's images, the share of nodes that hold it. Empty when no node holds any.
#[derive(Clone)]
pub(crate) struct Images(Vec<f64>);

impl Images {
    pub fn new(pod: &PodSpec, snapshot: &Snapshot) -> Self {
        let holders = |image: &String| snapshot.specs().filter(|(_, node)| node.image_size(image).is_some()).count();
        let listed = snapshot.lists_images().then_some(&pod.images).into_iter().flatten();
        let shares: Vec<_> = listed.map(|image| holders(image) as f64 / snapshot.order().len() as f64).collect();
        Self(if shares.iter().any(|share| *share > 0.0) { shares } else { Vec::new() })
    }

    pub fn apply(&self) -> bool {
        !self.0.is_empty()
    }

    pub fn score(&self, pod: &PodSpec, node: &NodeSpec) -> i32 {
        if !self.apply() {
            return 0;
        }
        let held = pod
            .images
            .iter()
            .zip(&self.0)
            .filter_map(|(image, share)| Some((node.image_size(image)? as f64 * share) as i64));
        let ceiling = CEILING * pod.images.len() as i64;
        let bytes = held.fold(0, i64::saturating_add).clamp(FLOOR, ceiling);
        (i64::from(MAX_SCORE) * (bytes - FLOOR) / (ceiling - FLOOR)) as i32
    }
}
