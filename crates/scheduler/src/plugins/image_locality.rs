//! ImageLocality: favours nodes that already hold the pod's images, the more so when many nodes do.
//!
//! Upstream: `plugins/imagelocality/image_locality.go`.

use std::rc::Rc;

use schedlab_protocol::why::{NodeVerdict, Reason};

use crate::framework::{MAX_SCORE, Plugin, State};
use crate::snapshot::NodeView;
use crate::{Candidate, PodSpec, Point, Registration, Snapshot};

pub(super) const PLUGIN: Registration = Registration {
    weight: 1,
    new: |_, _| Rc::new(ImageLocality),
    ..Registration::new("ImageLocality", &[Point::Score])
};

const MEBIBYTE: i64 = 1024 * 1024;
/// Fewer bytes than this score nothing.
const FLOOR: i64 = 23 * MEBIBYTE;
/// This many bytes a container score everything.
const CEILING: i64 = 1000 * MEBIBYTE;

struct ImageLocality;

impl Plugin for ImageLocality {
    fn prepare(&self, candidate: &Candidate, snapshot: &Snapshot) -> Option<Box<dyn State>> {
        let pod = snapshot.lists_images().then(|| candidate.shape.spec.clone())?;
        let holders = |image: &String| snapshot.specs().filter(|(_, node)| node.image_size(image).is_some()).count();
        let shares: Vec<_> =
            pod.images.iter().map(|image| holders(image) as f64 / snapshot.node_count() as f64).collect();
        shares.iter().any(|share| *share > 0.0).then(|| Box::new(Images { pod, shares }) as _)
    }

    fn advantage(&self, _: &PodSpec, _: &NodeVerdict) -> Option<Reason> {
        Some(PLUGIN.reason("that node already had its image".to_owned(), None))
    }
}

#[derive(Clone)]
struct Images {
    pod: Rc<PodSpec>,
    /// For each of the pod's images, the share of nodes that hold it.
    shares: Vec<f64>,
}

impl State for Images {
    fn scores(&self) -> bool {
        true
    }

    fn score(&self, node: NodeView) -> i32 {
        let images = self.pod.images.iter().zip(&self.shares);
        let held = images.filter_map(|(image, share)| Some((node.spec()?.image_size(image)? as f64 * share) as i64));
        let ceiling = CEILING * self.shares.len() as i64;
        let bytes = held.fold(0, i64::saturating_add).clamp(FLOOR, ceiling);
        (i64::from(MAX_SCORE) * (bytes - FLOOR) / (ceiling - FLOOR)) as i32
    }
}
