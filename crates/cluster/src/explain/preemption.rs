//! Sentences on how a preemption treated the budgets, and on why a pod preempts nothing.

use schedlab_explanation::why::{Blockage, Blocker, Obstacle, Reason};
use schedlab_message::message;
use schedlab_scheduler::{BudgetUse, Point, Profile};

use super::{Explainer, about_field};
use crate::Pod;

/// The budgets that were overridden, then those that were respected.
pub(super) fn budgets(uses: &[BudgetUse]) -> Vec<Reason> {
    let sentence = |used: &BudgetUse| {
        let (budget, allowed, taken) = (&used.name, used.allowed.max(0), used.victims.len());
        Reason::from(match taken {
            _ if used.is_overridden() => message!("preemption-budget-overridden", budget, allowed, taken),
            0 => message!("preemption-budget-spared", budget, allowed),
            _ => message!("preemption-budget-respected", budget, allowed, taken),
        })
    };
    let those = |overridden| uses.iter().filter(move |used| used.is_overridden() == overridden);
    those(true).chain(those(false)).map(sentence).collect()
}

/// Whether taking pods off the node might lift the objection.
fn is_about_other_pods(blocker: &Blocker) -> bool {
    match blocker.reason.obstacle {
        Obstacle::Resource { asked, allocatable, .. } => asked <= allocatable,
        Obstacle::AntiAffinity | Obstacle::Taken | Obstacle::Skew { .. } | Obstacle::Other => true,
        _ => false,
    }
}

impl Explainer<'_> {
    /// Why preemption did not open the closest node. Nothing is said where nobody would expect it to.
    pub(super) fn no_preemption(&self, pod: &Pod, profile: &Profile, blockage: &Blockage) -> Vec<Reason> {
        let (snapshot, node, priority) = (self.scheduler.snapshot(), &blockage.node, pod.spec().priority);
        let Some(slot) = snapshot.find(node).filter(|_| pod.failure().is_some()) else { return Vec::new() };
        let outranks_some = snapshot.node(slot).pods.iter().any(|other| other.shape.spec.priority < priority);
        let reason = if !blockage.blockers.iter().all(is_about_other_pods) {
            if !outranks_some {
                return Vec::new();
            }
            message!("preemption-cannot-help", node).into()
        } else if !outranks_some {
            message!("preemption-no-lower-priority", node, priority).into()
        } else if !pod.spec().may_preempt {
            about_field(message!("preemption-policy-never"), "spec.priorityClassName")
        } else if profile.plugins_at(Point::PostFilter).iter().all(|(name, _)| *name != "DefaultPreemption") {
            message!("preemption-disabled").into()
        } else {
            message!("preemption-not-enough", node, priority).into()
        };
        [reason].into_iter().chain(self.priority_origin(pod)).collect()
    }
}
