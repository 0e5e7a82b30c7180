//! A pod's volumes, images and use of memory.

use schedlab_api::{Object, Quantity};
use schedlab_cluster::scheduler::storage::Standing;
use schedlab_cluster::{Cluster, ImageFault, Phase, Pod, PodVolume, Pressure};
use schedlab_protocol::{ImageBehaviour, MemoryUse, PodDetails, VolumeRow};

use crate::default_class;

pub(super) fn details(cluster: &Cluster, pod: &Pod) -> PodDetails {
    PodDetails {
        volumes: cluster.volumes_of(pod).iter().map(volume_row).collect(),
        offers: default_class::offers(cluster, pod),
        images: images(cluster, pod),
        memory: (pod.is_active() && pod.phase() == Phase::Running).then(|| memory(cluster, pod)),
    }
}

/// Plain text for a pod's chip, such as "2 volumes, only in zone a".
pub(super) fn volume_summary(cluster: &Cluster, pod: &Pod) -> Option<String> {
    let volumes = cluster.volumes_of(pod);
    let mut words = vec![match volumes.len() {
        0 => return None,
        1 => "1 volume".to_owned(),
        many => format!("{many} volumes"),
    }];
    for tie in volumes.iter().filter_map(tie).map(|tie| tie.replace('`', "")) {
        if !words.contains(&tie) {
            words.push(tie);
        }
    }
    Some(words.join(", "))
}

fn tie(volume: &PodVolume) -> Option<String> {
    let place = volume.place.as_ref().filter(|_| volume.standing != Standing::Unbound)?;
    Some(format!("only {} {place}", if place.starts_with("no") { "on" } else { "in" }))
}

fn volume_row(volume: &PodVolume) -> VolumeRow {
    let standing = match volume.standing {
        Standing::Missing => "Does not exist",
        Standing::Lost => "Lost",
        Standing::Terminating => "Terminating",
        Standing::Foreign => "Not made for this pod",
        Standing::Unbound => "Pending",
        Standing::WaitsForConsumer => "Waits for the pod's node",
        Standing::Bound => "Bound",
    };
    let mut words = vec![standing.to_owned()];
    words.extend(volume.class.as_ref().map(|class| format!("class `{class}`")));
    words.extend(volume.awaits_default_class.then(|| "no class".to_owned()));
    let is_free = volume.standing == Standing::Bound && volume.obstacle.is_none();
    words.extend(tie(volume).or_else(|| is_free.then(|| "not tied to a place".to_owned())));
    VolumeRow { claim: volume.claim.clone(), text: words.join(", "), is_obstacle: volume.obstacle.is_some() }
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
    let request = match pod.spec().requests.memory {
        0 => "no memory".to_owned(),
        request => bytes(request).to_string(),
    };
    let limit = pod.memory_ceiling().map_or("no limit".to_owned(), |limit| format!("a limit of {}", bytes(limit)));
    let others = cluster.pods_on(node).filter(|other| other.uid() != pod.uid());
    let taken = others.fold(0, |sum: i64, other| sum.saturating_add(other.use_of(Pressure::Memory)));
    let bounds = format!(
        "Write it as 512Mi or 3Gi. The pod requests {request}, and has {limit}. Its node has {} for pods, and the \
         others use {}. A kubelet that runs short evicts pods within 10 s.",
        bytes(cluster.usage(node).allocatable.memory),
        bytes(taken)
    );
    MemoryUse { amount: bytes(pod.use_of(Pressure::Memory)).to_string(), bounds }
}
