//! How the claims that wait for a pod would get their volumes on one node.
//!
//! Upstream: `FindPodVolumes` in `plugins/volumebinding/binder.go`.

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
    pub fn in_words(self, mount: &Mount, node: &NodeSpec, catalog: &Catalog) -> Option<String> {
        let (claim, class, labels) = (mount.claim.as_ref()?, mount.class.as_ref()?, &node.labels);
        let (name, size) = (&class.name, claim.request);
        let fault = match self {
            Self::Elsewhere => format!("is having its volume made for `{}`", claim.selected_node.as_ref()?),
            Self::Provisioner => {
                let nearest = catalog
                    .free_volumes(name, labels)
                    .next()
                    .map(|volume| format!(" `{}` {}.", volume.name, shortcoming(claim, volume)));
                return Some(format!(
                    "The claim `{}` finds no free volume of {size} on this node, and the class `{name}` makes none.{}",
                    claim.name,
                    nearest.unwrap_or_default()
                ));
            }
            Self::Topology => {
                let unmet = class.topologies.iter().flatten().find(|each| !each.admits(labels.get(&each.key)));
                let here = unmet.map(|each| format!(", and {}", node_in_words(&each.key, labels))).unwrap_or_default();
                let places = places_in_words(class.topologies.iter().map(Vec::as_slice));
                format!("has the class `{name}`, which makes volumes only for {places}{here}")
            }
            Self::Room => {
                let largest = catalog.capacities(name, labels).filter_map(|room| room.largest).max();
                let room = largest.map_or_else(|| "no room".to_owned(), |largest| format!("room for {largest}"));
                format!("needs {size}, and the class `{name}` reports {room} on this node")
            }
        };
        Some(format!("The claim `{}` {fault}.", claim.name))
    }
}

fn shortcoming(claim: &Claim, volume: &Volume) -> String {
    match mismatch(claim, volume) {
        Some(Mismatch::TooSmall) => format!("has only {}", volume.capacity),
        Some(Mismatch::VolumeMode) => "has another `volumeMode`".to_owned(),
        Some(Mismatch::AttributesClass) => "has another `volumeAttributesClassName`".to_owned(),
        Some(Mismatch::AccessModes) => "lacks one of its access modes".to_owned(),
        Some(Mismatch::Selector) => "does not match its selector".to_owned(),
        Some(Mismatch::Taken | Mismatch::Class) => "is not available".to_owned(),
        None => {
            "would suit, but another of the pod's claims takes it, or another volume is kept for this one".to_owned()
        }
    }
}
