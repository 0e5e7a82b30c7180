//! A pod's volumes, and sentences on how they hold it back or tie it down.

use schedlab_explanation::why::{NodeVerdict, Reason};
use schedlab_scheduler::plugins::{volume_binding, volume_zone};
use schedlab_scheduler::storage::{Mount, Standing};

use super::placement::about_field;
use super::{Explainer, say};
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
    pub place: Option<String>,
    /// Why no node can take the pod, as a sentence.
    pub obstacle: Option<String>,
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

/// Whether the objection is that a bound volume is somewhere else.
pub(super) fn is_out_of_reach(reason: &Reason) -> bool {
    let is_from = |plugin: &str| reason.plugin.as_deref() == Some(plugin);
    reason.label.is_some() && (is_from(volume_binding::PLUGIN.name) || is_from(volume_zone::PLUGIN.name))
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

    /// Those of a node's objections that hold for every node, because a claim cannot be used.
    pub(super) fn obstacles(&self, pod: &Pod, verdict: &NodeVerdict) -> Vec<Reason> {
        let texts: Vec<_> = self.mounts(pod).iter().filter_map(Mount::obstacle).collect();
        verdict.reasons.iter().filter(|reason| texts.iter().any(|text| reason.text == **text)).cloned().collect()
    }

    /// What each claim of a pod that has a node in view waits for, and for how long.
    pub(super) fn awaited_volumes(&self, pod: &Pod, assumed: &Assumed) -> Vec<Reason> {
        let snapshot = self.scheduler.snapshot();
        let awaited = |mount: Mount| {
            let name = &mount.claim_name;
            let chosen = assumed.reservation.claims.iter().find(|(claim, _)| claim.name == *name);
            let text = match (chosen, &mount.class) {
                (Some((_, Some(volume))), _) if mount.standing != Standing::Bound => {
                    format!("The claim `{name}` is being bound to the volume `{volume}`.")
                }
                (Some(_), Some(class)) if mount.standing == Standing::WaitsForConsumer => {
                    let zone = snapshot.node(assumed.place.slot).spec.as_ref().map_or("", |node| node.zone().1);
                    let place = if zone.is_empty() { String::new() } else { format!(", which is in zone `{zone}`") };
                    format!(
                        "The claim `{name}` waits for `{}` to make a volume for that node{place}.",
                        class.provisioner
                    )
                }
                _ => mount.tie()?,
            };
            Some(about_field(text, &mount.field()))
        };
        let limit =
            say(format!("If they are not ready by {}, the scheduler starts again.", assumed.deadline().clock()));
        self.mounts(pod).into_iter().filter_map(awaited).chain([limit]).collect()
    }
}
