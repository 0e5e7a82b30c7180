//! A pod's volumes, images and use of memory.

use schedlab_api::{Object, Quantity};
use schedlab_cluster::scheduler::storage::Standing;
use schedlab_cluster::{Cluster, ImageFault, Phase, Pod, PodVolume, Pressure};
use schedlab_message::{Message, message, sentences};
use schedlab_protocol::{ImageBehaviour, MemoryUse, PodDetails, VolumeRow};

use crate::convert::labels;
use crate::default_class;

pub(super) fn details(cluster: &Cluster, pod: &Pod) -> PodDetails {
    PodDetails {
        volumes: cluster.volumes_of(pod).iter().map(volume_row).collect(),
        offers: default_class::offers(cluster, pod),
        images: images(cluster, pod),
        memory: (pod.is_active() && pod.phase() == Phase::Running).then(|| memory(cluster, pod)),
    }
}

/// For a pod's chip, such as "2 volumes, tied to zone `a`".
pub(super) fn volume_summary(cluster: &Cluster, pod: &Pod) -> Option<Message> {
    let volumes = cluster.volumes_of(pod);
    let mut words = vec![match volumes.len() {
        0 => return None,
        count => message!("chip-volumes", count),
    }];
    for tie in volumes.iter().filter_map(tie) {
        if !words.contains(&tie) {
            words.push(tie);
        }
    }
    Some(labels(words))
}

fn tie(volume: &PodVolume) -> Option<Message> {
    let place = volume.place.as_ref().filter(|_| volume.standing != Standing::Unbound)?;
    Some(message!("panel-volume-tied", place))
}

fn volume_row(volume: &PodVolume) -> VolumeRow {
    let standing = match volume.standing {
        Standing::Missing => message!("panel-claim-missing"),
        Standing::Lost => message!("panel-claim-lost"),
        Standing::Terminating => message!("panel-claim-terminating"),
        Standing::Foreign => message!("panel-claim-foreign"),
        Standing::Unbound => message!("panel-claim-pending"),
        Standing::WaitsForConsumer => message!("panel-claim-waits"),
        Standing::Bound => message!("panel-claim-bound"),
    };
    let mut words = vec![standing];
    words.extend(volume.class.as_ref().map(|class| message!("panel-claim-class", class)));
    words.extend(volume.awaits_default_class.then(|| message!("panel-claim-no-class")));
    let is_free = volume.standing == Standing::Bound && volume.obstacle.is_none();
    words.extend(tie(volume).or_else(|| is_free.then(|| message!("panel-volume-free"))));
    VolumeRow { claim: volume.claim.clone(), text: labels(words), is_obstacle: volume.obstacle.is_some() }
}

fn images(cluster: &Cluster, pod: &Pod) -> Vec<(String, ImageBehaviour)> {
    let containers = ["containers", "initContainers"].into_iter().flat_map(|list| pod.spec_json()[list].items());
    let mut images: Vec<(String, ImageBehaviour)> = Vec::new();
    for image in containers.map(|container| container["image"].text()) {
        let behaviour = match cluster.image_fault(image, pod) {
            None => ImageBehaviour::Healthy,
            Some(ImageFault::PullError) => ImageBehaviour::PullError,
            Some(ImageFault::Crash(_)) => ImageBehaviour::Crash,
            Some(ImageFault::NeverReady) => ImageBehaviour::NeverReady,
        };
        if images.iter().all(|(known, _)| known != image) {
            images.push((image.to_owned(), behaviour));
        }
    }
    images
}

fn memory(cluster: &Cluster, pod: &Pod) -> MemoryUse {
    let (bytes, node) = (Quantity::from_bytes, pod.node().unwrap_or_default());
    let request = Some(pod.spec().requests.memory).filter(|request| *request != 0);
    let [request, limit] = [request, pod.memory_ceiling()].map(|amount| Some(bytes(amount?).to_string()));
    let asks = match (request, limit) {
        (Some(request), Some(limit)) => message!("form-memory-request-and-limit", request, limit),
        (Some(request), None) => message!("form-memory-request", request),
        (None, Some(limit)) => message!("form-memory-limit", limit),
        (None, None) => message!("form-memory-unbounded"),
    };
    let others = cluster.pods_on(node).filter(|other| other.uid() != pod.uid());
    let taken = others.fold(0, |sum: i64, other| sum.saturating_add(other.use_of(Pressure::Memory)));
    let [allocatable, taken] = [cluster.usage(node).allocatable.memory, taken].map(|amount| bytes(amount).to_string());
    let bounds = sentences(&[message!("form-memory-format"), asks, message!("form-memory-room", allocatable, taken)]);
    MemoryUse { amount: bytes(pod.use_of(Pressure::Memory)).to_string(), bounds }
}
