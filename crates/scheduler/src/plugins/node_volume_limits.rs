//! NodeVolumeLimits: a node attaches no more volumes of a driver than its CSINode allows.
//!
//! Upstream: `plugins/nodevolumelimits/csi.go`.

use std::rc::Rc;

use schedlab_api::Object;
use schedlab_explanation::why::{Obstacle, Reason};
use schedlab_message::message;

use crate::framework::{Objection, Plugin, Scope, State};
use crate::snapshot::NodeView;
use crate::storage::{Catalog, CsiNode, InTree, Item, Mount};
use crate::{Candidate, ClusterEvent, Point, Registration, Shape, Snapshot};

/// Its entry in the registry.
pub const PLUGIN: Registration = Registration {
    new: |_, _, _| Rc::new(NodeVolumeLimits),
    judges_storage: true,
    ..Registration::new("NodeVolumeLimits", &[Point::PreFilter, Point::Filter])
};

struct NodeVolumeLimits;

impl Plugin for NodeVolumeLimits {
    fn prepare(&self, candidate: &Candidate, snapshot: &Snapshot) -> Option<Box<dyn State>> {
        let catalog = snapshot.storage();
        let wanted = candidate.shape.spec.has_storage().then(|| disks(&candidate.shape, &candidate.name, catalog))?;
        let is_demanding = |disk: &&Disk| catalog.driver(&disk.driver).is_some_and(|driver| driver.must_be_installed);
        let required = wanted.iter().filter(is_demanding).cloned().collect();
        Some(Box::new(Limits { wanted, required }))
    }

    fn queueing_hint(&self, candidate: &Candidate, event: ClusterEvent, _: &Snapshot) -> bool {
        match event {
            ClusterEvent::Pod { old: Some(gone), new: None } => gone.spec.has_storage(),
            ClusterEvent::Storage { old, new } => match (old, new) {
                (None, Some(Item::CsiNode(_))) => true,
                (Some(Item::CsiNode(old)), Some(Item::CsiNode(new))) => {
                    new.drivers.iter().any(|(driver, limit)| limit.unwrap_or(0) > old.limit(driver).unwrap_or(0))
                }
                (None, Some(Item::Claim(claim))) => candidate.uses(claim),
                (Some(Item::Attachment(_)), None) => {
                    candidate.shape.spec.has_disks || candidate.shape.spec.named_claims().next().is_some()
                }
                _ => false,
            },
            _ => false,
        }
    }
}

/// A volume that takes one of a driver's places on a node.
#[derive(Clone)]
struct Disk {
    driver: Rc<str>,
    /// Its handle, or else the claim that it will be made for.
    handle: Rc<str>,
    /// It counts only on a node that has handed this plugin's volumes to the driver.
    in_tree: Option<&'static InTree>,
    /// Its position in the pod's `volumes`.
    index: usize,
    claim: Option<Rc<str>>,
}

impl Disk {
    fn counts_on(&self, node: Option<&CsiNode>) -> bool {
        self.in_tree.is_none_or(|plugin| node.is_some_and(|node| node.has_migrated(plugin)))
    }
}

fn disks(pod: &Shape, name: &str, catalog: &Catalog) -> Vec<Disk> {
    let claimed = |Mount { index, claim_name, volume, class, .. }| {
        let (driver, handle, in_tree) = match volume {
            Some(volume) => match (&volume.csi, &volume.in_tree) {
                (Some((driver, handle)), _) => (driver.clone(), handle.clone(), None),
                (None, Some((plugin, handle))) => (plugin.driver.into(), handle.clone(), Some(*plugin)),
                (None, None) => return None,
            },
            None => {
                let provisioner = class?.provisioner.clone();
                let in_tree = InTree::named(&provisioner);
                let handle = format!("claim {}/{claim_name}", pod.namespace).into();
                (in_tree.map_or(provisioner, |plugin| plugin.driver.into()), handle, in_tree)
            }
        };
        Some(Disk { driver, handle, in_tree, index, claim: Some(claim_name) })
    };
    let inline = |(index, volume)| {
        let (plugin, handle) = InTree::of(volume)?;
        Some(Disk { driver: plugin.driver.into(), handle: handle.into(), in_tree: Some(plugin), index, claim: None })
    };
    let volumes = if pod.spec.has_disks { pod.spec.json["volumes"].items() } else { &[] };
    let mounts = Mount::all(pod, name, 0, catalog);
    mounts.into_iter().filter_map(claimed).chain(volumes.iter().enumerate().filter_map(inline)).collect()
}

#[derive(Clone)]
struct Limits {
    wanted: Vec<Disk>,
    /// Those whose driver must be on the node.
    required: Vec<Disk>,
}

/// A driver that would have too many volumes on a node.
struct Excess<'a> {
    disk: &'a Disk,
    limit: i64,
    used: usize,
    added: usize,
}

fn csi_node<'a>(node: NodeView<'a>) -> Option<&'a CsiNode> {
    node.storage.csi_node(&node.spec()?.name).map(Rc::as_ref)
}

impl Limits {
    /// The place in `required` of the first disk whose driver the node lacks.
    fn missing_driver(&self, node: Option<&CsiNode>) -> Option<usize> {
        let has = |driver: &str| node.is_some_and(|node| node.drivers.iter().any(|(name, _)| name == driver));
        self.required.iter().position(|disk| disk.counts_on(node) && !has(&disk.driver))
    }

    fn excess(&self, view: NodeView, node: &CsiNode) -> Option<Excess<'_>> {
        self.wanted.iter().find_map(|disk| {
            let limit = node.limit(&disk.driver)?;
            let add = |handles: &mut Vec<Rc<str>>, handle: &Rc<str>| {
                if !handles.contains(handle) {
                    handles.push(handle.clone());
                }
            };
            let is_alike = |other: &&Disk| other.driver == disk.driver && other.counts_on(Some(node));
            let (mut used, mut added) = (Vec::new(), Vec::new());
            for pod in view.info.pods.iter().filter(|pod| pod.shape.spec.has_storage()) {
                let disks = disks(&pod.shape, &pod.name, view.storage);
                disks.iter().filter(is_alike).for_each(|other| add(&mut used, &other.handle));
            }
            // A volume that is still attached for a pod that has gone counts twice if this pod wants it, as upstream.
            let new = self.wanted.iter().filter(is_alike).filter(|own| !used.contains(&own.handle));
            new.for_each(|own| add(&mut added, &own.handle));
            for attachment in view.storage.attachments(&node.name).filter(|each| each.driver == disk.driver) {
                let csi = view.storage.volume(&attachment.volume).and_then(|volume| volume.csi.as_ref());
                csi.iter().for_each(|(_, handle)| add(&mut used, handle));
            }
            let (used, added) = (used.len(), added.len());
            (added > 0 && (used + added) as i64 > limit).then_some(Excess { disk, limit, used, added })
        })
    }
}

impl State for Limits {
    fn scope(&self) -> Scope {
        Scope::Pod
    }

    fn filter(&self, view: NodeView) -> Option<Objection> {
        let node = csi_node(view);
        if let Some(place) = self.missing_driver(node) {
            return Some(Objection { details: place as u32 + 1, ..Objection::unschedulable("") });
        }
        self.excess(view, node?).map(|_| Objection::unschedulable("node(s) exceed max volume count"))
    }

    fn phrases(&self, objection: Objection) -> Vec<String> {
        vec![match objection.details.checked_sub(1) {
            Some(place) => format!("{} CSI driver is not installed on the node", self.required[place as usize].driver),
            None => objection.phrase.to_owned(),
        }]
    }

    fn reasons(&self, view: NodeView, _: &Snapshot) -> Vec<Reason> {
        let reason = |disk: &Disk, text| PLUGIN.reason(text, Some(format!("spec.volumes[{}]", disk.index)));
        let node = csi_node(view);
        let missing = self.missing_driver(node).map(|place| {
            let disk @ Disk { driver, claim, .. } = &self.required[place];
            let text = match claim {
                Some(claim) => message!("filter-claim-driver-missing", claim, driver),
                None => message!("filter-disk-driver-missing", driver),
            };
            Reason { obstacle: Obstacle::Label, ..reason(disk, text) }
        });
        let excess = node.and_then(|node| self.excess(view, node)).map(|Excess { disk, limit, used, added }| {
            let text = match &disk.claim {
                Some(claim) => message!("filter-claim-attach-limit", claim, driver = disk.driver, limit, used, added),
                None => message!("filter-disk-attach-limit", driver = disk.driver, limit, used, added),
            };
            reason(disk, text)
        });
        missing.into_iter().chain(excess).collect()
    }
}
