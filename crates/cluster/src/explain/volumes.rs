//! A pod's volumes, and sentences on how they hold it back or tie it down.

use schedlab_explanation::why::Reason;
use schedlab_message::{Message, message};
use schedlab_scheduler::storage::{Mount, Standing};

use super::{Explainer, about_field};
use crate::Pod;
use crate::controllers::scheduler::Assumed;

/// One of a pod's volumes that comes from a claim.
#[derive(Clone, Debug, PartialEq)]
pub struct PodVolume {
    /// Its name in the pod.
    pub name: String,
    pub claim: String,
    pub standing: Standing,
    /// The PersistentVolume that the claim names.
    pub volume: Option<String>,
    pub class: Option<String>,
    /// Where it ties the pod, such as "zone `a`".
    pub place: Option<Message>,
    /// Why no node can take the pod, as a sentence.
    pub obstacle: Option<Message>,
    /// The claim names no class, and would take a default one.
    pub awaits_default_class: bool,
}

impl From<Mount> for PodVolume {
    fn from(mount: Mount) -> Self {
        let claim = mount.claim.as_deref();
        Self {
            name: mount.name.to_string(),
            claim: mount.claim_name.to_string(),
            standing: mount.standing,
            volume: claim.and_then(|claim| claim.volume.as_deref()).map(str::to_owned),
            class: claim.map(|claim| claim.class_name().to_owned()).filter(|name| !name.is_empty()),
            place: mount.volume.as_ref().and_then(|volume| volume.place()),
            obstacle: mount.obstacle(),
            awaits_default_class: mount.standing == Standing::Unbound
                && claim.is_some_and(|claim| claim.class.is_none() && claim.volume.is_none()),
        }
    }
}

impl Explainer<'_> {
    pub fn mounts(&self, pod: &Pod) -> Vec<Mount> {
        Mount::all(pod.shape(), pod.name(), pod.uid, self.scheduler.snapshot().storage())
    }

    /// Where each volume keeps the pod. The claims of a pod that is gone may have changed since.
    pub(super) fn ties(&self, pod: &Pod) -> impl Iterator<Item = Reason> {
        let mounts = self.store.pods().get(pod.uid).map(|pod| self.mounts(pod)).unwrap_or_default();
        let bound = mounts.into_iter().filter(|mount| mount.standing != Standing::Unbound);
        bound.filter_map(|mount| Some(about_field(mount.tie()?, &mount.field())))
    }

    /// What each claim of a pod that has a node in view waits for, and for how long.
    pub(super) fn awaited_volumes(&self, pod: &Pod, assumed: &Assumed) -> Vec<Reason> {
        let snapshot = self.scheduler.snapshot();
        let awaited = |mount: Mount| {
            let name = &mount.claim_name;
            let chosen = assumed.reservation.claims.iter().find(|(claim, _)| claim.name == *name);
            let text = match (chosen, &mount.class) {
                (Some((_, Some(volume))), _) if mount.standing != Standing::Bound => {
                    message!("mount-binding", claim = name, volume)
                }
                (Some(_), Some(class)) if mount.standing == Standing::WaitsForConsumer => {
                    let zone = snapshot.node(assumed.place.slot).spec.as_ref().map_or("", |node| node.zone().1);
                    let (claim, provisioner) = (name, &class.provisioner);
                    match zone {
                        "" => message!("mount-provisioning", claim, provisioner),
                        _ => message!("mount-provisioning-in-zone", claim, provisioner, zone),
                    }
                }
                _ => mount.tie()?,
            };
            Some(about_field(text, &mount.field()))
        };
        let limit = message!("mount-deadline", at = assumed.deadline().clock()).into();
        self.mounts(pod).into_iter().filter_map(awaited).chain([limit]).collect()
    }
}
