//! How many replicas each of a Deployment's ReplicaSets should have next.
//!
//! Upstream: `rolling.go`, `recreate.go` and `sync.go` in `pkg/controller/deployment`.

use std::rc::Rc;

use schedlab_api::Value;
use schedlab_api::compact::Sort;

use super::DeploymentSpec;
use super::replica_sets::number;
use super::rollout::{Rollout, SOURCE, replicas_of, status_of};
use crate::object::Stored;
use crate::store::Store;

pub(super) const DESIRED_REPLICAS: &str = "deployment.kubernetes.io/desired-replicas";
pub(super) const MAX_REPLICAS: &str = "deployment.kubernetes.io/max-replicas";

/// Sets a ReplicaSet's size, and notes the Deployment's, by which a later change of scale is recognised.
pub(super) fn write_size(set: &mut Value, replicas: i64, spec: &DeploymentSpec) {
    set["spec"]["replicas"] = replicas.into();
    set["metadata"]["annotations"][DESIRED_REPLICAS] = spec.replicas.to_string().into();
    set["metadata"]["annotations"][MAX_REPLICAS] = spec.max_replicas().to_string().into();
}

fn available(set: &Stored) -> i64 {
    status_of(set).available_replicas
}

impl Rollout {
    /// Whether `replicas` has changed since an active set was last sized.
    pub fn is_scaling(&self) -> bool {
        let is_stale = |set: &Stored| number(set, DESIRED_REPLICAS).is_some_and(|then| then != self.spec.replicas);
        self.all().any(|set| replicas_of(set) > 0 && is_stale(set))
    }

    /// A set that has this size already is left alone, its annotations too.
    fn resize(&mut self, set: &Rc<Stored>, replicas: i64, store: &mut Store) {
        let before = replicas_of(set);
        if before != replicas {
            self.write_size(set, replicas, store);
            let direction = if replicas > before { "up" } else { "down" };
            let message = format!("Scaled {direction} replica set {} from {before} to {replicas}", set.name);
            store.report((&*self.deployment).into(), SOURCE, "ScalingReplicaSet", message.into());
        }
    }

    fn write_size(&mut self, set: &Rc<Stored>, replicas: i64, store: &mut Store) {
        let written = store.edit_body(set, &|body| write_size(body, replicas, &self.spec));
        if let Some(kept) = self.old.iter_mut().chain(&mut self.new).find(|each| each.uid == set.uid) {
            *kept = written;
        }
    }

    fn empty_old_sets(&mut self, store: &mut Store) {
        self.old.clone().iter().for_each(|set| self.resize(set, 0, store));
    }

    /// Recreate: no new pod until every old one has stopped.
    pub fn recreate(&mut self, store: &mut Store) {
        self.empty_old_sets(store);
        if self.old.iter().map(|set| store.pods().tally(set.uid)).all(|pods| pods.active + pods.stopping == 0) {
            match self.new.clone() {
                Some(set) => self.resize(&set, self.spec.replicas, store),
                None => self.create_new_set(self.spec.replicas, store),
            }
        }
    }

    /// RollingUpdate: grow the new set into the surge, or else shrink the old ones into the unavailability.
    pub fn roll(&mut self, store: &mut Store) {
        let headroom = (self.spec.max_replicas() - self.total_size()).max(0);
        let Some(new) = self.new.clone() else { return self.create_new_set(headroom.min(self.spec.replicas), store) };
        let target = (replicas_of(&new) + headroom).min(self.spec.replicas);
        if target != replicas_of(&new) {
            return self.resize(&new, target, store);
        }
        // New pods that are not yet available do not count, or the rollout would outrun a broken template.
        let removable = self.total_size() - self.spec.min_available() - (replicas_of(&new) - available(&new));
        if removable > 0 {
            self.shrink_old_sets(removable, |set| replicas_of(set) - available(set), store);
            let spare = self.all().map(|set| available(set)).sum::<i64>() - self.spec.min_available();
            self.shrink_old_sets(spare, replicas_of, store);
        }
    }

    /// Takes up to `count` replicas from the old sets, oldest first, and from each no more than it `can_lose`.
    fn shrink_old_sets(&mut self, mut count: i64, can_lose: fn(&Stored) -> i64, store: &mut Store) {
        for set in self.old.clone() {
            let cut = can_lose(&set).min(count).max(0);
            self.resize(&set, replicas_of(&set) - cut, store);
            count -= cut;
        }
    }

    /// A change of `replicas`, or a pause: no rolling, and every active set keeps its share.
    pub fn scale_proportionally(&mut self, store: &mut Store) {
        let wanted = self.spec.replicas;
        let active: Vec<_> = self.all().filter(|set| replicas_of(set) > 0).cloned().collect();
        let is_saturated = |new: &Stored| {
            [replicas_of(new), available(new)] == [wanted; 2] && number(new, DESIRED_REPLICAS) == Some(wanted)
        };
        if active.len() <= 1 {
            if let Some(set) = active.first().or(self.new.as_ref()).or(self.old.last()).cloned() {
                self.resize(&set, wanted, store);
            }
        } else if self.new.as_deref().is_some_and(is_saturated) {
            self.empty_old_sets(store);
        } else if !self.spec.recreates {
            let noted = [Some(wanted), Some(self.spec.max_replicas())];
            for (set, size) in self.shares(active) {
                if size != replicas_of(&set) {
                    self.resize(&set, size, store);
                } else if [DESIRED_REPLICAS, MAX_REPLICAS].map(|key| number(&set, key)) != noted {
                    self.write_size(&set, size, store);
                }
            }
        }
    }

    /// Spreads the difference over the sets by size. What rounding leaves over goes to the largest.
    fn shares(&self, mut sets: Vec<Rc<Stored>>) -> Vec<(Rc<Stored>, i64)> {
        let allowed = if self.spec.replicas > 0 { self.spec.max_replicas() } else { 0 };
        let difference = allowed - self.total_size();
        // Among equals the newer set grows first, and the older shrinks first.
        sets.order_by_key(|set| (-replicas_of(set), -difference.signum() * set.uid as i64));
        let mut left = difference;
        let mut sizes = Vec::new();
        for set in sets {
            let size = replicas_of(&set);
            let ideal = match number(&set, MAX_REPLICAS).filter(|then| *then > 0).unwrap_or(self.status.counts.replicas)
            {
                _ if allowed == 0 => -size,
                0 => 0,
                then => (size as f64 * allowed as f64 / then as f64).round() as i64 - size,
            };
            let change = match left {
                0 => 0,
                _ if difference > 0 => ideal.min(left),
                _ => ideal.max(left),
            };
            left -= change;
            sizes.push((set, (size + change).max(0)));
        }
        if let Some((_, largest)) = sizes.first_mut() {
            *largest = (*largest + left).max(0);
        }
        sizes
    }
}
