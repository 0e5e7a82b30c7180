//! The Deployment controller: one ReplicaSet for each template, scaled so as to move from the old to the new.

mod progress;
mod scaling;

use std::rc::Rc;

use schedlab_api::object::scaled;
use schedlab_api::{Kind, Object, Time, Value, json};

use crate::objects::Stored;
use crate::{Cascade, Cluster, names};

const HASH_LABEL: &str = "pod-template-hash";
const REVISION: &str = "deployment.kubernetes.io/revision";
const REVISION_HISTORY: &str = "deployment.kubernetes.io/revision-history";
const DESIRED_REPLICAS: &str = "deployment.kubernetes.io/desired-replicas";
const MAX_REPLICAS: &str = "deployment.kubernetes.io/max-replicas";

fn number(object: &Stored, annotation: &str) -> Option<i64> {
    object.body.annotation(annotation)?.parse::<i32>().ok().map(i64::from)
}

pub(super) fn revision(set: &Stored) -> i64 {
    number(set, REVISION).unwrap_or(0)
}

/// Whether two templates differ in nothing but the hash label.
fn same_template(one: &Value, other: &Value) -> bool {
    let labels = |template| {
        Value::entries(&Value::get(template, "metadata").unwrap_or(&Value::Null)["labels"])
            .filter(|(key, _)| *key != HASH_LABEL)
    };
    labels(one).eq(labels(other))
        && one["metadata"]["annotations"] == other["metadata"]["annotations"]
        && one["spec"] == other["spec"]
}

/// A Deployment and its ReplicaSets, during one sync.
struct Rollout {
    deployment: Rc<Stored>,
    /// The ReplicaSet of the current template.
    new: Option<Rc<Stored>>,
    /// The others, oldest first.
    old: Vec<Rc<Stored>>,
    has_created_new: bool,
}

impl Rollout {
    fn all(&self) -> impl Iterator<Item = &Rc<Stored>> {
        self.old.iter().chain(&self.new)
    }

    fn wanted(&self) -> i64 {
        self.deployment.replicas()
    }

    fn is_paused(&self) -> bool {
        self.deployment.spec()["paused"].flag()
    }

    fn recreates(&self) -> bool {
        self.deployment.spec()["strategy"]["type"] == "Recreate"
    }

    fn sum_of_specs(&self) -> i64 {
        self.all().map(|set| set.replicas()).sum()
    }

    fn sum_of(&self, status_field: &str) -> i64 {
        self.all().map(|set| set.status[status_field].int()).sum()
    }

    fn limit(&self, field: &str, round_up: bool) -> i64 {
        if self.recreates() {
            0
        } else {
            scaled(&self.deployment.spec()["strategy"]["rollingUpdate"][field], self.wanted(), round_up)
        }
    }

    fn max_surge(&self) -> i64 {
        self.limit("maxSurge", true)
    }

    /// When both limits round to zero, one pod may be unavailable, or the rollout could never start.
    fn max_unavailable(&self) -> i64 {
        let unavailable = self.limit("maxUnavailable", false);
        if unavailable == 0 && self.max_surge() == 0 && !self.recreates() { 1 } else { unavailable }.min(self.wanted())
    }
}

impl Cluster {
    pub(super) fn sync_deployment(&mut self, deployment: &Rc<Stored>) -> Option<Time> {
        let mut old = self.claim_replica_sets(deployment);
        self.work += 3 * old.len() as u64;
        let new = old
            .iter()
            .position(|set| same_template(set.template(), deployment.template()))
            .map(|position| old.remove(position));
        let mut rollout = Rollout { deployment: deployment.clone(), new, old, has_created_new: false };
        // Acting on counts that a ReplicaSet has yet to bring up to date would overshoot.
        if rollout.all().any(|set| set.status["observedGeneration"].int() < set.generation && set.deletion.is_none()) {
            return None;
        }
        if deployment.deletion.is_none() {
            self.refresh_new_replica_set(&mut rollout);
            let is_scaling = rollout.all().any(|set| {
                set.replicas() > 0 && number(set, DESIRED_REPLICAS).is_some_and(|then| then != rollout.wanted())
            });
            if rollout.is_paused() || is_scaling {
                self.scale_proportionally(&mut rollout);
            } else if rollout.recreates() {
                self.recreate(&mut rollout);
            } else {
                self.roll(&mut rollout);
            }
        }
        self.report_progress(&rollout)
    }

    fn claim_replica_sets(&mut self, deployment: &Rc<Stored>) -> Vec<Rc<Stored>> {
        let matches =
            |set: &Stored| set.namespace == deployment.namespace && deployment.selector.matches(&set.body.labels());
        let strays = self
            .objects
            .orphans(crate::agenda::Work::ReplicaSet)
            .filter(|set| set.is(&Kind::REPLICA_SET) && deployment.deletion.is_none());
        let moves: Vec<_> = (strays.filter(|set| set.deletion.is_none() && matches(set)))
            .chain(self.objects.owned_by(deployment.uid).filter(|set| !matches(set)))
            .cloned()
            .collect();
        for set in moves {
            self.edit_object(&set, |set| set.owner = set.owner.is_none().then(|| deployment.as_owner()));
        }
        self.objects.owned_by(deployment.uid).filter(|set| set.is(&Kind::REPLICA_SET)).cloned().collect()
    }

    /// The annotations that the new ReplicaSet should have: the Deployment's own, and the latest revision.
    fn annotations_for_new(rollout: &Rollout) -> Value {
        let mut annotations =
            rollout.new.as_ref().map_or(Value::Null, |set| set.body["metadata"]["annotations"].clone());
        let is_copied = |key: &str| {
            !key.starts_with("deployment.kubernetes.io/") && key != "kubectl.kubernetes.io/last-applied-configuration"
        };
        for (key, value) in
            rollout.deployment.body["metadata"]["annotations"].entries().filter(|(key, _)| is_copied(key))
        {
            annotations[key] = value.clone();
        }
        let (current, next) = (
            rollout.new.as_deref().map_or(0, revision),
            rollout.old.iter().map(|set| revision(set)).max().unwrap_or(0) + 1,
        );
        if current < next {
            annotations[REVISION] = next.to_string().into();
            if current > 0 {
                let earlier =
                    annotations[REVISION_HISTORY].as_str().map(|history| format!("{history},")).unwrap_or_default();
                annotations[REVISION_HISTORY] = format!("{earlier}{current}").into();
            }
        }
        annotations
    }

    fn refresh_new_replica_set(&mut self, rollout: &mut Rollout) {
        let Some(mut set) = rollout.new.clone() else { return };
        let annotations = Self::annotations_for_new(rollout);
        let min_ready_seconds = &rollout.deployment.spec()["minReadySeconds"];
        if set.body["metadata"]["annotations"] != annotations
            || set.spec()["minReadySeconds"].int() != min_ready_seconds.int()
        {
            set = self.edit_body(&set, &|body| {
                body["metadata"]["annotations"] = annotations.clone();
                if body["spec"]["minReadySeconds"].int() != min_ready_seconds.int() {
                    body["spec"]["minReadySeconds"] = min_ready_seconds.int().into();
                }
            });
        }
        rollout.new = Some(set);
        if rollout.deployment.body["metadata"]["annotations"][REVISION] != annotations[REVISION] {
            rollout.deployment = self.edit_body(&rollout.deployment, &|body| {
                body["metadata"]["annotations"][REVISION] = annotations[REVISION].clone()
            });
        }
    }

    fn create_new_replica_set(&mut self, rollout: &mut Rollout, replicas: i64) {
        let deployment = rollout.deployment.clone();
        if self.check_namespace(&Kind::REPLICA_SET, &deployment.namespace, "").is_err() {
            return;
        }
        let mut candidates = (0..).map(|collisions| {
            let hash = names::spell_hash(schedlab_scheduler::chance::mix(deployment.template_hash, collisions));
            (format!("{}-{hash}", deployment.name), hash)
        });
        let Some((name, hash)) =
            candidates.find(|(name, _)| !self.exists(&Kind::REPLICA_SET, &deployment.namespace, name))
        else {
            return;
        };
        let mut body = json!({
            "apiVersion": "apps/v1", "kind": "ReplicaSet",
            "metadata": {"name": name, "namespace": *deployment.namespace, "annotations": Self::annotations_for_new(rollout)},
        });
        for (field, value) in deployment
            .spec()
            .entries()
            .filter(|(field, _)| matches!(field.as_str(), "selector" | "template" | "minReadySeconds"))
        {
            body["spec"][field] = value.clone();
        }
        body["spec"]["selector"]["matchLabels"][HASH_LABEL] = hash.as_str().into();
        body["spec"]["template"]["metadata"]["labels"][HASH_LABEL] = hash.into();
        body["metadata"]["labels"] = body["spec"]["template"]["metadata"]["labels"].clone();
        scaling::write_size(&mut body, replicas, rollout);
        let uid = self.next_uid();
        let set = Stored { owner: Some(deployment.as_owner()), ..self.new_object(&Kind::REPLICA_SET, uid, body) };
        (rollout.new, rollout.has_created_new) = (Some(self.put_object(set)), true);
        if replicas > 0 {
            self.report_on(
                &deployment,
                "ScalingReplicaSet",
                format!("Scaled up replica set {name} from 0 to {replicas}").into(),
            );
        }
        self.refresh_new_replica_set(rollout);
    }

    /// Deletes the empty ReplicaSets beyond `revisionHistoryLimit`.
    fn prune_history(&mut self, rollout: &Rollout) {
        let mut by_revision: Vec<_> =
            rollout.old.iter().enumerate().map(|(index, set)| (revision(set), index)).collect();
        by_revision.sort_unstable();
        let excess = by_revision.len().saturating_sub(rollout.deployment.spec()["revisionHistoryLimit"].int() as usize);
        for set in by_revision[..excess].iter().map(|(_, index)| &rollout.old[*index]) {
            if set.replicas() == 0 && set.status["replicas"].int() == 0 && set.deletion.is_none() {
                self.delete_object(set.uid, Cascade::Background);
            }
        }
    }
}
