//! A StatefulSet's claims: one for each template and ordinal, with the owner that the retention policy calls for.
//!
//! Upstream: `pkg/controller/statefulset/stateful_pod_control.go` and `stateful_set_utils.go`.

use std::rc::Rc;

use schedlab_api::{ApiError, Kind, Object, StatusReason, Value, json};

use super::spec::StatefulSetSpec;
use super::{SOURCE, split_name, verb_in};
use crate::agenda::WorkQueue;
use crate::names::uid_text;
use crate::object::{Owner, Stored};
use crate::pairs::Pairs;
use crate::store::{Change, Store};
use crate::{Phase, Pod, WriteOptions, server};

fn templates(set: &Stored) -> &[Value] {
    set.body()["spec"]["volumeClaimTemplates"].items()
}

fn claim_name(template: &Value, pod: &str) -> String {
    format!("{}-{pod}", template.name())
}

/// Puts a pod's own claims first among its volumes, in place of any with the same names.
pub(super) fn write_volumes(set: &Stored, pod: &mut Value, name: &str) {
    let templates = templates(set);
    if !templates.is_empty() {
        let own = templates.iter().map(|template| {
            json!({"name": template.name(), "persistentVolumeClaim": {"claimName": claim_name(template, name)}})
        });
        let is_other = |volume: &&Value| templates.iter().all(|template| volume["name"] != template.name());
        pod["spec"]["volumes"] = own.chain(pod["spec"]["volumes"].items().iter().filter(is_other).cloned()).collect();
    }
}

/// Creates those of a pod's claims that are missing. It is an error if one is being deleted.
pub(super) fn create_claims(set: &Stored, pod: &str, store: &mut Store) -> Result<(), ApiError> {
    let mut problems = Vec::new();
    for template in templates(set) {
        let name = claim_name(template, pod);
        match store.objects().named(&Kind::PERSISTENT_VOLUME_CLAIM, &set.namespace, &name) {
            Some(claim) => problems.extend(claim.deletion.map(|_| format!("pvc {name} is being deleted"))),
            None => problems.extend(create_claim(set, template, pod, store).err()),
        }
    }
    match &problems[..] {
        [] => Ok(()),
        [only] => Err(ApiError::new(StatusReason::Forbidden, only.clone())),
        _ => Err(ApiError::new(StatusReason::Forbidden, format!("[{}]", problems.join(", ")))),
    }
}

fn create_claim(set: &Stored, template: &Value, pod: &str, store: &mut Store) -> Result<(), String> {
    let (mut claim, name) = (template.clone(), claim_name(template, pod));
    let metadata = &mut claim["metadata"];
    (metadata["name"], metadata["namespace"]) = (name.as_str().into(), (*set.namespace).into());
    for (key, value) in set.body()["spec"]["selector"]["matchLabels"].entries() {
        metadata["labels"][key] = value.clone();
    }
    let lead = format!("{} Claim {name}", verb_in("Create", store.release));
    let whose = format!("Pod {pod} in StatefulSet {}", set.name);
    if let Err(error) = server::create(store, &Kind::PERSISTENT_VOLUME_CLAIM, claim, WriteOptions::default()) {
        let message = format!("{lead} for {whose} failed error: {}", error.message);
        store.warn(set.into(), SOURCE, "FailedCreate", message.into());
        return Err(format!("failed to create PVC {name}: {}", error.message));
    }
    store.report(set.into(), SOURCE, "SuccessfulCreate", format!("{lead} {whose} success").into());
    Ok(())
}

/// The owner that takes a pod's claims with it when it goes.
fn wanted_owner(set: &Stored, pod: &Pod) -> Option<Rc<Owner>> {
    let spec = set.spec::<StatefulSetSpec>();
    let is_scaled_away = split_name(pod).is_some_and(|(_, ordinal)| !spec.ordinals.contains(&ordinal));
    if spec.deletes_claims_when_scaled && is_scaled_away {
        Some(Owner::of_pod(pod))
    } else {
        spec.deletes_claims_when_deleted.then(|| set.as_owner())
    }
}

/// A claim that belongs to an earlier set or pod of the same name, or to another controller, is left to it.
fn apply_retention(set: &Stored, pod: &Pod, claim: &Rc<Stored>, store: &mut Store) {
    let own_uid = |reference: &Value| match (reference["kind"].text(), reference["name"].text()) {
        ("StatefulSet", name) if *name == *set.name => Some(uid_text(set.uid)),
        ("Pod", name) if *name == *pod.name => Some(uid_text(pod.uid)),
        _ => None,
    };
    if claim.owner_references().any(|reference| own_uid(reference).is_some_and(|uid| reference["uid"] != uid)) {
        return;
    }
    let other = claim.owner.clone().filter(|owner| own_uid(&owner.reference).is_none());
    let owner = other.or_else(|| wanted_owner(set, pod));
    let has_plain_reference =
        claim.body()["metadata"]["ownerReferences"].items().iter().any(|it| own_uid(it).is_some());
    if has_plain_reference || owner.as_ref().map_or(0, |owner| owner.uid) != claim.owner_uid() {
        store.edit_object(claim, |claim| {
            [set.uid, pod.uid].into_iter().for_each(|uid| claim.drop_owner(uid));
            claim.owner = owner;
        });
    }
}

/// The pods whose claims need a look, by set. A sync visits only these.
#[derive(Clone, Default)]
pub(super) struct ClaimReviews(Pairs);

impl ClaimReviews {
    pub fn pod_changed(&mut self, change: &Change<Pod>) {
        if change.subject().template.has_claims && change.alters(Pod::owner_uid) {
            change.old().map(|pod| self.0.remove((pod.owner_uid(), pod.uid)));
            change.current().map(|pod| self.add(pod));
        }
    }

    pub fn object_changed(&mut self, change: &Change<Stored>, store: &Store, queue: &mut WorkQueue) {
        let object = change.subject();
        if object.is(&Kind::PERSISTENT_VOLUME_CLAIM) && change.alters(Stored::owner_uid) {
            for pod in store.pods().using_claim(&object.namespace, &object.name) {
                if self.add(pod) {
                    queue.add(pod.owner_uid());
                }
            }
        } else if object.is(&Kind::STATEFUL_SET) && !change.is_status_only() && !templates(object).is_empty() {
            store.pods().owned_by(object.uid).for_each(|pod| _ = self.add(pod));
        }
    }

    /// Says whether the pod is a StatefulSet's.
    fn add(&mut self, pod: &Pod) -> bool {
        let set = pod.owner.as_ref().filter(|owner| owner.is(&Kind::STATEFUL_SET));
        set.map(|set| self.0.insert((set.uid, pod.uid))).is_some()
    }

    /// Gives a Pending pod the claims that it has lost, and every claim its owner.
    pub fn review(&mut self, set: &Stored, store: &mut Store) -> Result<(), ApiError> {
        let mut outcome = Ok(());
        for uid in self.0.with(set.uid).collect::<Vec<_>>() {
            self.0.remove((set.uid, uid));
            let Some(pod) = store.pods().get(uid).cloned() else { continue };
            store.charge(3);
            if pod.phase == Phase::Pending
                && !pod.is_terminating()
                && let Err(error) = create_claims(set, &pod.name, store)
            {
                self.add(&pod);
                outcome = Err(error);
            }
            for name in templates(set).iter().map(|template| claim_name(template, &pod.name)) {
                let claim = store.objects().named(&Kind::PERSISTENT_VOLUME_CLAIM, &set.namespace, &name).cloned();
                claim.iter().for_each(|claim| apply_retention(set, &pod, claim, store));
            }
        }
        outcome
    }
}
