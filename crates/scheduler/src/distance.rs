//! How large a change it takes to lift an objection. The closest node is the one with the smallest sum.

use schedlab_explanation::why::{Obstacle, Reason};

use crate::KnownTaint;

/// The size of the change, in no unit. Within a step, a node that is short of less is closer.
pub fn distance(reason: &Reason) -> u32 {
    const STEP: u32 = 100;
    let steps = match &reason.obstacle {
        // It holds for every node alike.
        Obstacle::Claim { .. } => 0,
        // A toleration that nearly matches shows where the pod was meant to go.
        Obstacle::Taint { is_near_miss: true, .. } => 1,
        Obstacle::Taint { key, .. } => match KnownTaint::of(key) {
            Some(known) if known.is_from_start_up() => 2,
            Some(KnownTaint::Gpu) | None => 4,
            Some(KnownTaint::Cordon | KnownTaint::Pressure) => 6,
            // The node is dead, leaving or reserved. It is the closest only if the others cannot suit the pod.
            Some(_) => 12,
        },
        Obstacle::Resource { allocatable: 0, .. } => 24,
        Obstacle::Resource { asked, free, allocatable, .. } => {
            let (steps, has) = if asked > allocatable { (10, allocatable) } else { (3, free) };
            let missing = 1.0 - *has as f64 / *asked as f64;
            return steps * STEP + (missing * f64::from(STEP - 1)) as u32;
        }
        Obstacle::AntiAffinity | Obstacle::Taken | Obstacle::Skew { .. } | Obstacle::Other => 3,
        Obstacle::Affinity => 8,
        // The pod's author ruled the node out.
        Obstacle::Label => 17,
        Obstacle::VolumeElsewhere => 1000,
        Obstacle::OtherNode => 10_000,
    };
    steps * STEP
}

/// The sum for a node. A key that it has with two effects counts once.
pub(crate) fn total(reasons: &[Reason]) -> u32 {
    fn key(reason: &Reason) -> Option<&str> {
        if let Obstacle::Taint { key, .. } = &reason.obstacle { Some(key) } else { None }
    }
    let repeats = |index: usize| {
        key(&reasons[index]).is_some_and(|own| reasons[..index].iter().any(|earlier| key(earlier) == Some(own)))
    };
    (0..reasons.len())
        .filter(|index| !repeats(*index))
        .fold(0, |sum, index| sum.saturating_add(distance(&reasons[index])))
}
