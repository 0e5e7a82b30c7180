//! How many replicas each of a Deployment's ReplicaSets should have next.

use std::rc::Rc;

use schedlab_api::{Object, Value};

use super::{DESIRED_REPLICAS, MAX_REPLICAS, Rollout, number};
use crate::Cluster;
use crate::objects::Stored;

/// Sets a ReplicaSet's size, and notes the Deployment's, by which a later change of scale is recognised.
pub(super) fn write_size(set: &mut Value, replicas: i64, rollout: &Rollout) {
    set["spec"]["replicas"] = replicas.into();
    set["metadata"]["annotations"][DESIRED_REPLICAS] = rollout.wanted().to_string().into();
    set["metadata"]["annotations"][MAX_REPLICAS] = (rollout.wanted() + rollout.max_surge()).to_string().into();
}

fn available(set: &Stored) -> i64 {
    set.status["availableReplicas"].int()
}

impl Cluster {
    /// Returns whether the size changed.
    fn resize(&mut self, rollout: &mut Rollout, set: &Rc<Stored>, replicas: i64) -> bool {
        let before = set.replicas();
        if before == replicas && number(set, DESIRED_REPLICAS) == Some(rollout.wanted()) {
            return false;
        }
        let resized = self.edit_body(set, &|body| write_size(body, replicas, rollout));
        rollout
            .old
            .iter_mut()
            .chain(&mut rollout.new)
            .filter(|each| each.uid == set.uid)
            .for_each(|each| *each = resized.clone());
        if before != replicas {
            let message = format!(
                "Scaled {} replica set {} from {before} to {replicas}",
                if replicas > before { "up" } else { "down" },
                set.name
            );
            self.report_on(&rollout.deployment, "ScalingReplicaSet", message.into());
        }
        before != replicas
    }

    /// Recreate: no new pod until every old one has gone.
    pub(super) fn recreate(&mut self, rollout: &mut Rollout) {
        for set in rollout.old.clone().iter().filter(|set| set.replicas() > 0) {
            self.resize(rollout, set, 0);
        }
        if rollout.old.iter().map(|set| self.pods.tally(set.uid)).all(|pods| pods.active + pods.stopping == 0) {
            match rollout.new.clone() {
                Some(set) => _ = self.resize(rollout, &set, rollout.wanted()),
                None => self.create_new_replica_set(rollout, rollout.wanted()),
            }
        }
    }

    /// RollingUpdate: grow the new set into the surge, or else shrink the old ones into the unavailability.
    pub(super) fn roll(&mut self, rollout: &mut Rollout) {
        let headroom = (rollout.wanted() + rollout.max_surge() - rollout.sum_of_specs()).max(0);
        let Some(new) = rollout.new.clone() else {
            return self.create_new_replica_set(rollout, headroom.min(rollout.wanted()));
        };
        let target = (new.replicas() + headroom).min(rollout.wanted());
        if target != new.replicas() {
            self.resize(rollout, &new, target);
            return;
        }
        let floor = rollout.wanted() - rollout.max_unavailable();
        // New pods that are not yet available do not count, or the rollout would outrun a broken template.
        let mut removable = rollout.sum_of_specs() - floor - (new.replicas() - available(&new));
        if removable <= 0 {
            return;
        }
        for set in rollout.old.clone() {
            let unhealthy = (set.replicas() - available(&set)).min(removable);
            if unhealthy > 0 {
                self.resize(rollout, &set, set.replicas() - unhealthy);
                removable -= unhealthy;
            }
        }
        let mut spare = rollout.sum_of("availableReplicas") - floor;
        for set in rollout.old.clone() {
            let cut = set.replicas().min(spare);
            if cut > 0 {
                self.resize(rollout, &set, set.replicas() - cut);
                spare -= cut;
            }
        }
    }

    /// A change of `replicas`, or a pause: no rolling, and every active set keeps its share.
    pub(super) fn scale_proportionally(&mut self, rollout: &mut Rollout) {
        let wanted = rollout.wanted();
        let active: Vec<_> = rollout.all().filter(|set| set.replicas() > 0).cloned().collect();
        if active.len() <= 1 {
            if let Some(set) = active.first().or(rollout.new.as_ref()).or(rollout.old.last()).cloned() {
                self.resize(rollout, &set, wanted);
            }
        } else if let Some(new) = rollout.new.clone().filter(|new| new.replicas() == wanted && available(new) == wanted)
        {
            for set in &active {
                self.resize(rollout, set, if set.uid == new.uid { wanted } else { 0 });
            }
        } else {
            for (set, size) in shares(rollout, active) {
                self.resize(rollout, &set, size);
            }
        }
    }
}

/// Spreads the difference over the sets by size. What rounding leaves over goes to the largest.
fn shares(rollout: &Rollout, mut sets: Vec<Rc<Stored>>) -> Vec<(Rc<Stored>, i64)> {
    let allowed = if rollout.wanted() > 0 { rollout.wanted() + rollout.max_surge() } else { 0 };
    let difference = allowed - rollout.sum_of_specs();
    // Among equals the newer set grows first, and the older shrinks first.
    sets.sort_unstable_by_key(|set| (-set.replicas(), -difference.signum() * set.uid as i64));
    let mut left = difference;
    let mut sizes = Vec::new();
    for set in sets {
        let then = number(&set, MAX_REPLICAS)
            .filter(|then| *then > 0)
            .unwrap_or(rollout.deployment.status["replicas"].int())
            .max(1);
        let ideal = (set.replicas() as f64 * allowed as f64 / then as f64).round() as i64 - set.replicas();
        let change = if left == 0 {
            0
        } else if difference > 0 {
            ideal.min(left)
        } else {
            ideal.max(left)
        };
        left -= change;
        sizes.push((set.clone(), (set.replicas() + change).max(0)));
    }
    if let Some((_, largest)) = sizes.first_mut() {
        *largest = (*largest + left).max(0);
    }
    sizes
}
