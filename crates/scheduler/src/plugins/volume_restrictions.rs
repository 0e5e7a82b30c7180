//! VolumeRestrictions: a ReadWriteOncePod claim serves one pod, and some disks serve one pod on each node.
//!
//! Upstream: `plugins/volumerestrictions/volume_restrictions.go`.

use std::rc::Rc;

use schedlab_api::{Object, Value};
use schedlab_explanation::why::{Obstacle, Reason};
use schedlab_message::message;

use crate::framework::{Objection, Plugin, PreFilter, Scope, State};
use crate::snapshot::NodeView;
use crate::storage::{AccessModes, Item, Mount};
use crate::{AssignedPod, Candidate, ClusterEvent, PodSpec, Point, Registration, Shape, Slot, Snapshot};

/// Its entry in the registry.
pub const PLUGIN: Registration = Registration {
    new: |_, _, _| Rc::new(VolumeRestrictions),
    without_pre_filter: Some("cannot read \"PreFilterVolumeRestrictions\" from cycleState"),
    judges_storage: true,
    ..Registration::new("VolumeRestrictions", &[Point::PreFilter, Point::Filter])
};

/// The kinds of disk that two pods on a node cannot both write to, with the fields that tell one disk from another.
pub(crate) const DISKS: [(&str, &[&str]); 4] = [
    ("gcePersistentDisk", &["pdName"]),
    ("awsElasticBlockStore", &["volumeID"]),
    ("iscsi", &["iqn"]),
    ("rbd", &["image", "pool"]),
];

struct VolumeRestrictions;

impl Plugin for VolumeRestrictions {
    fn pre_filter(&self, candidate: &Candidate, snapshot: &Snapshot) -> PreFilter {
        let pod = &candidate.shape;
        match pod.spec.named_claims().find(|name| snapshot.storage().claim(&pod.namespace, name).is_none()) {
            Some(name) => PreFilter::Refuse(format!("persistentvolumeclaim \"{name}\" not found")),
            None => PreFilter::AllNodes,
        }
    }

    fn prepare(&self, candidate: &Candidate, snapshot: &Snapshot) -> Option<Box<dyn State>> {
        let pod = &candidate.shape;
        if !pod.spec.has_storage() {
            return None;
        }
        let is_exclusive = |mount: &Mount| {
            let modes = mount.claim.as_ref().map(|claim| claim.modes).unwrap_or_default();
            !mount.is_ephemeral && modes.contains(AccessModes::READ_WRITE_ONCE_POD)
        };
        let mut exclusive = Mount::of(candidate, snapshot.storage());
        exclusive.retain(is_exclusive);
        let mut holders = Vec::new();
        for (index, mount) in exclusive.iter().enumerate() {
            let users = snapshot.users_of(&pod.namespace, &mount.claim_name);
            holders.extend(users.map(|(slot, user)| (index, slot, user.clone())));
        }
        if holders.is_empty() && !pod.spec.has_disks {
            exclusive.clear();
        }
        Some(Box::new(Restrictions { pod: pod.clone(), exclusive, holders }))
    }

    fn queueing_hint(&self, candidate: &Candidate, event: ClusterEvent, _: &Snapshot) -> bool {
        let pod = &candidate.shape;
        match event {
            ClusterEvent::Storage { old: None, new: Some(Item::Claim(claim)) } => candidate.uses(claim),
            ClusterEvent::Pod { old: Some(gone), new: None } if gone.namespace == pod.namespace => {
                pod.spec.named_claims().any(|claim| gone.names_claim(&pod.namespace, claim))
                    || shared_disk(&pod.spec, &gone.spec).is_some()
            }
            _ => event.may_be_new_node(),
        }
    }
}

/// The position and the name of the pod's first disk that it cannot share with the other pod.
fn shared_disk<'a>(pod: &'a PodSpec, other: &PodSpec) -> Option<(usize, &'a str)> {
    let clash = |own: &'a Value, theirs: &Value| {
        DISKS.iter().find_map(|&(source, identity)| {
            let (own, theirs) = (own.get(source)?, theirs.get(source)?);
            let is_same = identity.iter().all(|field| own[field] == theirs[field])
                && (source != "rbd"
                    || own["monitors"].items().iter().any(|each| theirs["monitors"].items().contains(each)));
            let both_read = source != "awsElasticBlockStore" && own["readOnly"].flag() && theirs["readOnly"].flag();
            (is_same && !both_read).then(|| own[identity[0]].text())
        })
    };
    let theirs = (pod.has_disks && other.has_disks).then(|| other.json["volumes"].items())?;
    let mut own = pod.json["volumes"].items().iter().enumerate();
    own.find_map(|(index, own)| Some((index, theirs.iter().find_map(|theirs| clash(own, theirs))?)))
}

#[derive(Clone)]
struct Restrictions {
    pod: Rc<Shape>,
    /// Its ReadWriteOncePod claims. Upstream skips the filter if none is in use and the pod has no disk.
    exclusive: Vec<Mount>,
    /// The pods that have them: a place in `exclusive`, the node and the pod.
    holders: Vec<(usize, Slot, AssignedPod)>,
}

impl Restrictions {
    /// The node's own pods are read from the view, since preemption tries the node without some of them.
    fn claims_in_use<'a>(&'a self, node: NodeView<'a>) -> impl Iterator<Item = (&'a Mount, &'a AssignedPod)> {
        self.exclusive.iter().enumerate().filter_map(move |(index, mount)| {
            let elsewhere = self.holders.iter().find(|(held, slot, _)| *held == index && *slot != node.slot);
            let here =
                || node.info.pods.iter().find(|pod| pod.shape.names_claim(&self.pod.namespace, &mount.claim_name));
            Some((mount, elsewhere.map(|(.., holder)| holder).or_else(here)?))
        })
    }

    fn disk_in_use<'a>(&'a self, node: NodeView<'a>) -> Option<((usize, &'a str), &'a AssignedPod)> {
        let others = self.pod.spec.has_disks.then_some(&node.info.pods)?;
        others.iter().find_map(|other| Some((shared_disk(&self.pod.spec, &other.shape.spec)?, other)))
    }
}

impl State for Restrictions {
    fn scope(&self) -> Scope {
        Scope::Pod
    }

    fn filter(&self, node: NodeView) -> Option<Objection> {
        if self.disk_in_use(node).is_some() {
            return Some(Objection::unschedulable("node(s) had no available disk"));
        }
        self.claims_in_use(node).next()?;
        Some(Objection::unschedulable(
            "node(s) unavailable due to PersistentVolumeClaim with ReadWriteOncePod access mode already in-use by another pod",
        ))
    }

    fn reasons(&self, node: NodeView, _: &Snapshot) -> Vec<Reason> {
        let reason = |text, field, holder: &AssignedPod| Reason {
            pod: Some(holder.key()),
            ..PLUGIN.objection(Obstacle::Taken, text, Some(field))
        };
        let disk = self.disk_in_use(node).map(|((index, disk), holder)| {
            reason(message!("filter-disk-taken", disk, pod = holder.name), format!("spec.volumes[{index}]"), holder)
        });
        let claims = self.claims_in_use(node).map(|(mount, holder)| {
            reason(message!("filter-claim-taken", claim = mount.claim_name, pod = holder.name), mount.field(), holder)
        });
        disk.into_iter().chain(claims).collect()
    }
}
