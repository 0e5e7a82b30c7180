//! How the claims that wait for a pod would get their volumes on one node.
//!
//! Upstream: `FindPodVolumes` in `plugins/volumebinding/binder.go`.

use schedlab_message::{Message, message};

use crate::NodeSpec;
use crate::storage::{
    Capacity, Catalog, Claim, Class, Mismatch, Mount, Volume, mismatch, node_in_words, places_in_words,
};

pub(super) enum Supply<'a> {
    Existing(&'a Volume),
    /// The class makes one, from this room if its driver reports any.
    New(Option<&'a Capacity>),
    Lacking(Lack),
}

/// Why a claim can get no volume on a node.
#[derive(Clone, Copy)]
pub(super) enum Lack {
    /// Its volume is being made for another node.
    Elsewhere,
    Provisioner,
    Topology,
    Room,
}

/// The claims get existing volumes in their order, and none gets the same as another.
pub(super) fn supplies<'a>(
    waiting: &'a [Mount],
    node: &NodeSpec,
    catalog: &'a Catalog,
) -> Vec<(&'a Mount, Supply<'a>)> {
    let (mut taken, mut supplies) = (Vec::new(), Vec::new());
    for mount in waiting {
        let Some((claim, class)) = mount.claim.as_ref().zip(mount.class.as_ref()) else { continue };
        match &claim.selected_node {
            Some(selected) if *selected != node.name => return vec![(mount, Supply::Lacking(Lack::Elsewhere))],
            Some(_) => supplies.push((mount, new_volume(claim, class, node, catalog))),
            None => {
                let volume = catalog.volume_for(claim, &node.labels, &taken);
                taken.extend(volume);
                supplies
                    .push((mount, volume.map_or_else(|| new_volume(claim, class, node, catalog), Supply::Existing)));
            }
        }
    }
    supplies
}

fn new_volume<'a>(claim: &Claim, class: &Class, node: &NodeSpec, catalog: &'a Catalog) -> Supply<'a> {
    if !class.provisions() {
        Supply::Lacking(Lack::Provisioner)
    } else if !class.allows(&node.labels) {
        Supply::Lacking(Lack::Topology)
    } else if catalog.driver(&class.provisioner).is_some_and(|driver| driver.reports_capacity) {
        let room = catalog.capacities(&class.name, &node.labels).find(|room| room.largest >= Some(claim.request));
        room.map_or(Supply::Lacking(Lack::Room), |room| Supply::New(Some(room)))
    } else {
        Supply::New(None)
    }
}

impl Lack {
    pub fn in_words(self, mount: &Mount, node: &NodeSpec, catalog: &Catalog) -> Option<Message> {
        let (wanted, maker, labels) = (mount.claim.as_ref()?, mount.class.as_ref()?, &node.labels);
        let (claim, class, size) = (&wanted.name, &maker.name, wanted.request.to_string());
        Some(match self {
            Self::Elsewhere => message!("filter-volume-made-elsewhere", claim, node = wanted.selected_node.as_ref()?),
            Self::Provisioner => match catalog.free_volumes(class, labels).next() {
                Some(volume) => {
                    message!("filter-no-suitable-volume", claim, size, class, nearest = shortcoming(wanted, volume))
                }
                None => message!("filter-no-free-volume", claim, size, class),
            },
            Self::Topology => {
                let places = places_in_words(maker.topologies.iter().map(Vec::as_slice));
                match maker.topologies.iter().flatten().find(|each| !each.admits(labels.get(&each.key))) {
                    Some(unmet) => {
                        message!(
                            "filter-class-topology",
                            claim,
                            class,
                            places,
                            node = node_in_words(&unmet.key, labels)
                        )
                    }
                    None => message!("filter-class-topology-empty", claim, class),
                }
            }
            Self::Room => match catalog.capacities(class, labels).filter_map(|room| room.largest).max() {
                Some(room) => message!("filter-class-little-room", claim, size, class, room = room.to_string()),
                None => message!("filter-class-no-room", claim, size, class),
            },
        })
    }
}

fn shortcoming(claim: &Claim, free: &Volume) -> Message {
    let volume = &free.name;
    match mismatch(claim, free) {
        Some(Mismatch::TooSmall) => message!("storage-volume-too-small", volume, size = free.capacity.to_string()),
        Some(Mismatch::VolumeMode) => message!("storage-volume-differs", volume, field = "volumeMode"),
        Some(Mismatch::AttributesClass) => {
            message!("storage-volume-differs", volume, field = "volumeAttributesClassName")
        }
        Some(Mismatch::AccessModes) => message!("storage-volume-lacks-mode", volume),
        Some(Mismatch::Selector) => message!("storage-volume-not-selected", volume),
        Some(Mismatch::Taken | Mismatch::Class) => message!("storage-volume-not-available", volume),
        None => message!("storage-volume-spoken-for", volume),
    }
}
