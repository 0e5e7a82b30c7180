//! The way from a pod to its claims, and from a claim to its volume.

use std::rc::Rc;

use schedlab_api::{Kind, Object, Value};
use schedlab_scheduler::chance::mix_text;

use super::ClaimPhase;
use crate::Pod;
use crate::object::Stored;
use crate::store::Store;

/// An entry of a pod's `spec.volumes` that stands for a claim.
pub(crate) struct ClaimUse<'a> {
    pub index: usize,
    pub entry: &'a Value,
    /// The claim's name.
    pub name: Rc<str>,
}

impl ClaimUse<'_> {
    pub fn is_ephemeral(&self) -> bool {
        self.entry["ephemeral"].is_object()
    }

    pub fn claim<'s>(&self, pod: &Pod, store: &'s Store) -> Option<&'s Rc<Stored>> {
        store.objects().named(&Kind::PERSISTENT_VOLUME_CLAIM, pod.namespace(), &self.name)
    }
}

/// The claims that a pod mounts, whether they exist or not.
pub(crate) fn claims_of(pod: &Pod) -> impl Iterator<Item = ClaimUse<'_>> {
    pod.spec().claims.iter().map(|source| ClaimUse {
        index: source.index,
        entry: &pod.spec_json()["volumes"][source.index],
        name: source.claim_of(pod.name()),
    })
}

/// Stands for a claim's name in an index.
pub(crate) fn claim_key(namespace: &str, name: &str) -> u64 {
    mix_text(mix_text(0, namespace), name)
}

/// The volume of a claim that is bound.
pub(crate) fn volume_of<'a>(claim: &Stored, store: &'a Store) -> Option<&'a Rc<Stored>> {
    let volume = store.objects().named(&Kind::PERSISTENT_VOLUME, "", claim.body()["spec"]["volumeName"].text());
    volume.filter(|_| ClaimPhase::of(claim) == ClaimPhase::Bound)
}
