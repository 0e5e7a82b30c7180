//! Which existing volume a claim gets.
//!
//! Upstream: `component-helpers/storage/volume/pv_helpers.go`.

use schedlab_api::Labels;

use super::{Claim, Volume};

/// Who looks for a volume.
#[derive(Clone, Copy)]
pub enum Binder<'a> {
    /// The volume controller, for a claim that binds at once.
    Immediate,
    /// The volume controller, for a claim that waits for its first consumer. It takes only a volume kept for the claim.
    Delayed,
    /// The scheduler, for a node with these labels.
    Scheduler(&'a Labels),
}

/// Why a volume does not suit a claim.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mismatch {
    /// It belongs to another claim, is being deleted, or is not `Available`.
    Taken,
    TooSmall,
    VolumeMode,
    AttributesClass,
    AccessModes,
    Selector,
    Class,
}

/// The first reason why a volume does not suit a claim, wherever it is. Less is asked of one that is kept for the claim.
pub fn mismatch(claim: &Claim, volume: &Volume) -> Option<Mismatch> {
    let is_open = !volume.is_for(claim);
    let is_unselected = || claim.selector.as_ref().is_some_and(|selector| !selector.matches(&volume.labels));
    Some(match () {
        () if volume.is_terminating || is_open && (volume.claim.is_some() || !volume.is_available) => Mismatch::Taken,
        () if is_open && *volume.class != *claim.class_name() => Mismatch::Class,
        () if volume.capacity < claim.request => Mismatch::TooSmall,
        () if volume.is_block != claim.is_block => Mismatch::VolumeMode,
        () if volume.attributes_class != claim.attributes_class => Mismatch::AttributesClass,
        () if is_open && is_unselected() => Mismatch::Selector,
        () if is_open && !volume.modes.contains(claim.modes) => Mismatch::AccessModes,
        () => return None,
    })
}

/// The volume that is kept for the claim, or else the smallest that suits it, and the first of equals. The controller
/// looks at the volumes with the fewest access modes first.
pub fn best_match<'a>(
    claim: &Claim,
    volumes: impl IntoIterator<Item = &'a Volume>,
    binder: Binder,
) -> Option<&'a Volume> {
    let suitable = volumes.into_iter().filter(|volume| mismatch(claim, volume).is_none());
    match binder {
        Binder::Scheduler(node) => suitable
            .filter(|volume| volume.is_for(claim) || volume.is_reachable_from(node))
            .min_by_key(|volume| (!volume.is_for(claim), volume.capacity))
            .filter(|volume| volume.is_reachable_from(node)),
        Binder::Immediate | Binder::Delayed => suitable
            .filter(|volume| volume.modes.contains(claim.modes))
            .filter(|volume| matches!(binder, Binder::Immediate) || volume.is_for(claim))
            .min_by_key(|volume| (volume.modes.names().count(), !volume.is_for(claim), volume.capacity)),
    }
}
