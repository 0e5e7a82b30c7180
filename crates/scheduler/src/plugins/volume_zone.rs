//! VolumeZone: a node must be in the zone and the region that the labels of the pod's volumes name.
//!
//! Upstream: `plugins/volumezone/volume_zone.go`.

use std::rc::Rc;

use schedlab_api::{Labels, Requirement};
use schedlab_explanation::why::{Obstacle, Reason};
use schedlab_message::message;

use crate::framework::{Objection, Plugin, PreFilter, Scope, State};
use crate::snapshot::NodeView;
use crate::storage::{Item, Mount, ZONE_LABELS, node_in_words, places_in_words};
use crate::{Candidate, ClusterEvent, Point, Registration, Snapshot};

/// Its entry in the registry.
pub const PLUGIN: Registration = Registration {
    new: |_, _, _| Rc::new(VolumeZone),
    judges_storage: true,
    ..Registration::new("VolumeZone", &[Point::PreFilter, Point::Filter])
};

struct VolumeZone;

/// Upstream does not look at ephemeral volumes.
fn mounts(candidate: &Candidate, snapshot: &Snapshot) -> impl Iterator<Item = Mount> {
    Mount::of(candidate, snapshot.storage()).into_iter().filter(|mount| !mount.is_ephemeral)
}

/// Upstream's words, if it cannot tell where the claim's volume is or will be.
fn refusal(mount: Mount) -> Option<String> {
    let missing = |resource: &str, name: &str| Some(format!("{resource} \"{name}\" not found"));
    let Some(claim) = &mount.claim else { return missing("persistentvolumeclaim", &mount.claim_name) };
    match (&claim.volume, claim.class_name(), &mount.class) {
        (Some(name), ..) => missing("persistentvolume", name).filter(|_| mount.volume.is_none()),
        (None, "", _) => Some("PersistentVolumeClaim had no pv name and storageClass name".to_owned()),
        (None, name, None) => missing("storageclass.storage.k8s.io", name),
        (None, _, Some(class)) => (!class.waits_for_consumer).then(|| "PersistentVolume had no name".to_owned()),
    }
}

impl Plugin for VolumeZone {
    fn pre_filter(&self, candidate: &Candidate, snapshot: &Snapshot) -> PreFilter {
        mounts(candidate, snapshot).find_map(refusal).map_or(PreFilter::AllNodes, PreFilter::Refuse)
    }

    fn prepare(&self, candidate: &Candidate, snapshot: &Snapshot) -> Option<Box<dyn State>> {
        let zoned = |mount: Mount| Some((mount.volume.as_ref()?.zones(), mount));
        (!candidate.shape.spec.claims.is_empty())
            .then(|| Box::new(Zones(mounts(candidate, snapshot).filter_map(zoned).collect())) as _)
    }

    fn queueing_hint(&self, candidate: &Candidate, event: ClusterEvent, _: &Snapshot) -> bool {
        let ClusterEvent::Storage { old, new: Some(new) } = event else { return event.may_be_new_or_relabelled_node() };
        match (old, new) {
            (_, Item::Claim(claim)) => candidate.uses(claim),
            (None, Item::Class(class)) => class.waits_for_consumer,
            (None, Item::Volume(_)) => true,
            (Some(Item::Volume(old)), Item::Volume(new)) => old.zones() != new.zones(),
            _ => false,
        }
    }
}

#[derive(Clone)]
struct Zones(Vec<(Vec<Requirement>, Mount)>);

/// The first of a volume's zones and regions that the node is not in, with the node's label that says so. A node with
/// none of these labels is in all of them.
pub(crate) fn unmet<'a>(zones: &'a [Requirement], node: &Labels) -> Option<(&'a Requirement, &'a str)> {
    let key = |zone: &'a Requirement| match ZONE_LABELS.iter().position(|key| *key == zone.key) {
        Some(old @ 2..) if node.get(&zone.key).is_none() => ZONE_LABELS[old - 2],
        _ => &zone.key,
    };
    let unmet = zones.iter().map(|zone| (zone, key(zone))).find(|(zone, key)| !zone.admits(node.get(key)));
    unmet.filter(|_| ZONE_LABELS.iter().any(|key| node.get(key).is_some()))
}

impl State for Zones {
    fn scope(&self) -> Scope {
        Scope::Pod
    }

    fn filter(&self, node: NodeView) -> Option<Objection> {
        self.0.iter().find_map(|(zones, _)| unmet(zones, &node.spec()?.labels))?;
        Some(Objection::unresolvable("node(s) had no available volume zone"))
    }

    fn reasons(&self, node: NodeView, _: &Snapshot) -> Vec<Reason> {
        let reason = |(zones, mount): &(Vec<Requirement>, Mount)| {
            let labels = &node.spec()?.labels;
            let (zone, key) = unmet(zones, labels)?;
            let place = places_in_words([std::slice::from_ref(zone)].into_iter());
            let (claim, volume, node) = (&mount.claim_name, &mount.volume.as_ref()?.name, node_in_words(key, labels));
            let text = message!("filter-volume-zone", claim, place, volume, node);
            let reason = PLUGIN.objection(Obstacle::VolumeElsewhere, text, Some(mount.field()));
            Some(Reason { label: Some(key.to_owned()), ..reason })
        };
        self.0.iter().filter_map(reason).collect()
    }
}
