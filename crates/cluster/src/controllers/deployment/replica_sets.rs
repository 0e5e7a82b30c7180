//! A Deployment's ReplicaSets: claiming, creating, numbering and pruning them.
//!
//! Upstream: `pkg/controller/deployment/sync.go` and `util/deployment_util.go`.

use std::rc::Rc;

use schedlab_api::compact::Sort;
use schedlab_api::release::changes::control_plane::REPLICA_SET_NAMES_ARE_CUT;
use schedlab_api::{Kind, Object, Value, json};
use schedlab_scheduler::chance::mix;

use super::rollout::{Rollout, SOURCE, replicas_of, status_of};
use super::scaling::{DESIRED_REPLICAS, MAX_REPLICAS, write_size};
use crate::admission::is_namespace_terminating;
use crate::controllers::replica_set::ReplicaSetSpec;
use crate::names::spell_hash;
use crate::object::Stored;
use crate::store::Store;
use crate::{Cascade, server};

const HASH_LABEL: &str = "pod-template-hash";
pub(crate) const REVISION: &str = "deployment.kubernetes.io/revision";
const REVISION_HISTORY: &str = "deployment.kubernetes.io/revision-history";
const LONGEST_HISTORY: usize = 2000;
const LONGEST_NAME: usize = 253;

/// The annotations of a Deployment that its ReplicaSet does not get.
const NOT_COPIED: [&str; 6] = [
    "kubectl.kubernetes.io/last-applied-configuration",
    "deprecated.deployment.rollback.to",
    REVISION,
    REVISION_HISTORY,
    DESIRED_REPLICAS,
    MAX_REPLICAS,
];

pub(super) fn number(set: &Stored, annotation: &str) -> Option<i64> {
    set.body().annotation(annotation)?.parse::<i32>().ok().filter(|number| *number >= 0).map(i64::from)
}

/// Which of its Deployment's templates a ReplicaSet holds. The latest has the highest number.
pub(in crate::controllers) fn revision(set: &Stored) -> i64 {
    number(set, REVISION).unwrap_or(0)
}

/// Whether two templates differ in nothing but the hash label.
pub(crate) fn same_template(one: &Value, other: &Value) -> bool {
    fn labels(template: &Value) -> impl Iterator<Item = (&String, &Value)> {
        template["metadata"]["labels"].entries().filter(|(key, _)| *key != HASH_LABEL)
    }
    labels(one).eq(labels(other))
        && one["metadata"]["annotations"].entries().eq(other["metadata"]["annotations"].entries())
        && one["spec"] == other["spec"]
}

/// Adopts the orphans that match and releases the sets that do not. Returns the Deployment's sets, oldest first.
pub(super) fn claim(deployment: &Stored, store: &mut Store) -> Vec<Rc<Stored>> {
    let owned = |store: &Store| -> Vec<_> {
        store.objects().owned_by(deployment.uid).filter(|set| set.is(&Kind::REPLICA_SET)).cloned().collect()
    };
    let sets = owned(store);
    let orphans = store.objects().orphans(&Kind::REPLICA_SET);
    let adopted = orphans.filter(|set| set.deletion.is_none() && deployment.selects_object(set));
    let moving: Vec<_> = adopted.chain(sets.iter().filter(|set| !deployment.selects_object(set))).cloned().collect();
    if moving.is_empty() || deployment.deletion.is_some() {
        return sets;
    }
    for set in moving {
        store.edit_object(&set, |set| set.owner = set.owner.is_none().then(|| deployment.as_owner()));
    }
    owned(store)
}

/// Adds a revision to a list of them, and drops the oldest if the list grows too long.
fn extend_history(history: &str, revision: i64) -> String {
    let whole = format!("{history},{revision}");
    let mut kept = whole.trim_start_matches(',');
    while let Some((_, rest)) = kept.split_once(',').filter(|_| kept.len() > LONGEST_HISTORY) {
        kept = rest;
    }
    kept.to_owned()
}

impl Rollout {
    /// The annotations that the new ReplicaSet should have: the Deployment's own, and the latest revision.
    fn annotations_for_new(&self) -> Value {
        let mut annotations =
            self.new.as_ref().map_or(Value::Null, |set| set.body()["metadata"]["annotations"].clone());
        let own = self.deployment.body()["metadata"]["annotations"].entries();
        for (key, value) in own.filter(|(key, _)| !NOT_COPIED.contains(&key.as_str())) {
            annotations[key] = value.clone();
        }
        let current = self.new.as_deref().map_or(0, revision);
        let next = self.old.iter().map(|set| revision(set)).max().unwrap_or(0) + 1;
        if current < next {
            annotations[REVISION] = next.to_string().into();
            if current > 0 {
                annotations[REVISION_HISTORY] = extend_history(annotations[REVISION_HISTORY].text(), current).into();
            }
        }
        annotations
    }

    /// Passes the Deployment's annotations and `minReadySeconds` to the new ReplicaSet, and takes its revision.
    pub fn refresh_new_set(&mut self, store: &mut Store) {
        let Some(set) = self.new.clone() else { return };
        let (annotations, min_ready_seconds) = (self.annotations_for_new(), self.spec.min_ready_seconds);
        let is_timed_alike = set.spec::<ReplicaSetSpec>().min_ready_seconds == min_ready_seconds;
        if set.body()["metadata"]["annotations"] != annotations || !is_timed_alike {
            self.new = Some(store.edit_body(&set, &|body| {
                body["metadata"]["annotations"] = annotations.clone();
                if min_ready_seconds > 0 {
                    body["spec"]["minReadySeconds"] = min_ready_seconds.into();
                } else {
                    body["spec"].as_object_mut().map(|spec| spec.remove("minReadySeconds"));
                }
            }));
        }
        if self.deployment.body()["metadata"]["annotations"][REVISION] != annotations[REVISION] {
            self.deployment = store.edit_body(&self.deployment, &|body| {
                body["metadata"]["annotations"][REVISION] = annotations[REVISION].clone();
            });
        }
        self.note_found(&set);
    }

    /// The first free name for the current template, and the hash in it.
    fn free_name(&mut self, store: &Store) -> (String, String) {
        let mut collisions = 0;
        loop {
            let hash = spell_hash(mix(self.deployment.template_hash, collisions));
            let stem = self.deployment.name.get(..LONGEST_NAME - 1 - hash.len());
            let stem = stem.filter(|_| store.release.has(REPLICA_SET_NAMES_ARE_CUT)).unwrap_or(&self.deployment.name);
            let name = format!("{stem}-{hash}");
            if store.objects().named(&Kind::REPLICA_SET, &self.deployment.namespace, &name).is_none() {
                self.status.collision_count = self.status.collision_count.max(collisions);
                return (name, hash);
            }
            collisions += 1;
        }
    }

    pub fn create_new_set(&mut self, replicas: i64, store: &mut Store) {
        let (name, hash) = self.free_name(store);
        let mut body = json!({
            "apiVersion": "apps/v1", "kind": "ReplicaSet",
            "metadata": {"name": name, "namespace": *self.deployment.namespace, "annotations": self.annotations_for_new()},
        });
        let is_copied = |field: &str| matches!(field, "selector" | "template" | "minReadySeconds");
        for (field, value) in self.deployment.body()["spec"].entries().filter(|(field, _)| is_copied(field)) {
            body["spec"][field] = value.clone();
        }
        body["spec"]["selector"]["matchLabels"][HASH_LABEL] = hash.as_str().into();
        body["spec"]["template"]["metadata"]["labels"][HASH_LABEL] = hash.into();
        body["metadata"]["labels"] = body["spec"]["template"]["metadata"]["labels"].clone();
        write_size(&mut body, replicas, &self.spec);
        let set = match server::create_dependent(store, &Kind::REPLICA_SET, body, &self.deployment) {
            Ok(set) => set,
            // The Deployment is about to go too.
            Err(error) if is_namespace_terminating(&error) => return,
            Err(error) => {
                let message = format!("Failed to create new replica set \"{name}\": {}", error.message);
                if name.len() <= LONGEST_NAME {
                    self.note_refused(&message);
                    self.refusal = Some(error);
                }
                return store.warn((&*self.deployment).into(), SOURCE, "ReplicaSetCreateError", message.into());
            }
        };
        if replicas > 0 {
            let message = format!("Scaled up replica set {name} from 0 to {replicas}");
            store.report((&*self.deployment).into(), SOURCE, "ScalingReplicaSet", message.into());
        }
        self.note_created(&set);
        self.new = Some(set);
        self.refresh_new_set(store);
    }

    /// Deletes the empty ReplicaSets beyond `revisionHistoryLimit`.
    pub fn prune_history(&self, store: &mut Store) {
        let staying = self.old.iter().enumerate().filter(|(_, set)| set.deletion.is_none());
        let mut by_revision: Vec<_> = staying.map(|(index, set)| (revision(set), index)).collect();
        by_revision.order();
        by_revision.truncate(by_revision.len().saturating_sub(self.spec.revision_history_limit));
        for set in by_revision.iter().map(|(_, index)| &self.old[*index]) {
            let status = status_of(set);
            if replicas_of(set) == 0 && status.replicas == 0 && status.observed_generation >= set.generation {
                server::delete_object(store, set.uid, Cascade::Background);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_history_loses_its_oldest_revisions() {
        assert_eq!(extend_history("", 1), "1");
        let history = (1000..1500).fold(String::new(), |history, revision| extend_history(&history, revision));
        assert_eq!((&history[..5], history.len()), ("1100,", 1999));
    }
}
