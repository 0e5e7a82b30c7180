//! Passes over many nodes at once.

use crate::Slot;
use crate::framework::MAX_SCORE;

/// Moves the nodes that pass to the front, in order, and returns how many they are.
#[inline]
pub(crate) fn keep(slots: &mut [Slot], mut passes: impl FnMut(Slot) -> bool) -> usize {
    let mut kept = 0;
    for index in 0..slots.len() {
        // Writing every node spares the processor a branch that it could not predict.
        let slot = slots[index];
        slots[kept] = slot;
        kept += usize::from(passes(slot));
    }
    kept
}

/// Scales raw scores so that the greatest becomes [`MAX_SCORE`]. Zeros stay zeros.
pub(crate) fn scale_to_best(scores: &mut [i32]) {
    let best = scores.iter().copied().max().unwrap_or(0);
    if best > 0 {
        rescale(scores, (0, best), |score| (i64::from(MAX_SCORE) * i64::from(score) / i64::from(best)) as i32);
    }
}

/// Maps scores that lie between two bounds. Hundreds of nodes share a few values, so each is worked out once.
#[inline]
pub(crate) fn rescale(scores: &mut [i32], (least, most): (i32, i32), scale: impl Fn(i32) -> i32) {
    let mut known = [0; 128];
    if least.abs_diff(most) as usize >= known.len().min(scores.len()) {
        return scores.iter_mut().for_each(|score| *score = scale(*score));
    }
    known.iter_mut().zip(least..=most).for_each(|(scaled, score)| *scaled = scale(score));
    for score in scores {
        *score = known[score.wrapping_sub(least) as usize % known.len()];
    }
}
