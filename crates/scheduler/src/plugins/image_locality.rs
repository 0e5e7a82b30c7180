//! ImageLocality: favours nodes that already hold the pod's images, the more so when many nodes do.
//!
//! Upstream: `plugins/imagelocality/image_locality.go`.

use std::rc::Rc;

use schedlab_api::release::changes::control_plane::{IMAGE_VOLUMES_SCORE, IMAGE_VOLUMES_WEIGH_AS_CONTAINERS};
use schedlab_api::{Object, Release};
use schedlab_explanation::why::{NodeVerdict, Reason};
use schedlab_message::message;

use crate::framework::{MAX_SCORE, Plugin, State};
use crate::pod::with_tag;
use crate::snapshot::NodeView;
use crate::{Candidate, PodSpec, Point, Registration, Snapshot};

pub(super) const PLUGIN: Registration = Registration {
    weight: 1,
    new: |_, release, _| Rc::new(ImageLocality(release)),
    ..Registration::new("ImageLocality", &[Point::Score])
};

const MEBIBYTE: i64 = 1024 * 1024;
/// Fewer bytes than this score nothing.
const FLOOR: i64 = 23 * MEBIBYTE;
/// This many bytes a container score everything.
const CEILING: i64 = 1000 * MEBIBYTE;

struct ImageLocality(Release);

impl Plugin for ImageLocality {
    fn prepare(&self, candidate: &Candidate, snapshot: &Snapshot) -> Option<Box<dyn State>> {
        let pod = snapshot.lists_images().then_some(&candidate.shape.spec)?;
        let volumes = pod.json["volumes"].items().iter().filter(|_| self.0.has(IMAGE_VOLUMES_SCORE));
        let mounted = volumes.filter_map(|volume| volume["image"]["reference"].as_str()).map(with_tag);
        let with_share = |image: String| {
            let share = snapshot.holders_of(&image) as f64 / snapshot.node_count() as f64;
            (image, share)
        };
        let shares: Vec<_> = pod.images.iter().cloned().chain(mounted).map(with_share).collect();
        let counted = if self.0.has(IMAGE_VOLUMES_WEIGH_AS_CONTAINERS) { shares.len() } else { pod.images.len() };
        let ceiling = CEILING * counted.max(1) as i64;
        shares.iter().any(|(_, share)| *share > 0.0).then(|| Box::new(Images { shares, ceiling }) as _)
    }

    fn advantage(&self, _: &PodSpec, _: &NodeVerdict) -> Option<Reason> {
        Some(PLUGIN.reason(message!("score-image"), None))
    }
}

#[derive(Clone)]
struct Images {
    /// Each of the pod's images, with the share of nodes that hold it.
    shares: Vec<(String, f64)>,
    /// This many bytes score everything.
    ceiling: i64,
}

impl State for Images {
    fn scores(&self) -> bool {
        true
    }

    fn score(&self, node: NodeView) -> i32 {
        let (images, ceiling) = (self.shares.iter(), self.ceiling);
        let held = images.filter_map(|(image, share)| Some((node.spec()?.image_size(image)? as f64 * share) as i64));
        let bytes = held.fold(0, i64::saturating_add).clamp(FLOOR, ceiling);
        (i64::from(MAX_SCORE) * (bytes - FLOOR) / (ceiling - FLOOR)) as i32
    }
}
