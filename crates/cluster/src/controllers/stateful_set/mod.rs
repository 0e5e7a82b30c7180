//! The StatefulSet controller: one pod for each ordinal, and never two with the same name.
//!
//! Upstream: `pkg/controller/statefulset/stateful_set_control.go` and `stateful_pod_control.go`.

mod claims;
mod spec;
mod survey;

use std::rc::Rc;

use claims::{ClaimReviews, create_claims, write_volumes};
use schedlab_api::release::changes::control_plane::{CAPITALIZED_STATEFUL_SET_EVENTS, ON_DELETE_COMPLETES_UPDATE};
use schedlab_api::{ApiError, Kind, Release, StatusReason, Time, Value};
use schedlab_scheduler::chance::mix_text;
pub(super) use spec::StatefulSetSpec;
use spec::{StatefulSetStatus, Strategy};
use survey::{Findings, Need, Ordinals, Survey};

use super::cache::Caches;
use super::missing::MissingPods;
use super::pod_control::{BURST, PodControl, Rules};
use super::prototypes::{Draft, Prototypes};
use super::{Controller, revisions};
use crate::agenda::{Key, Uid, WorkQueue};
use crate::events::Message;
use crate::object::Stored;
use crate::pod::{Cause, REVISION_LABEL};
use crate::store::{Change, Store};
use crate::{Pod, WriteOptions, server};

const SOURCE: &str = "statefulset-controller";
const NAME_LABEL: &str = "statefulset.kubernetes.io/pod-name";
const LARGEST_BATCH: i64 = 500;

static RULES: Rules = Rules {
    kinds: &[Kind::STATEFUL_SET],
    source: |_| SOURCE,
    seat: |_, pod| mix_text(0, &pod.name),
    may_own: |set, pod| split_name(pod).is_some_and(|(parent, _)| *parent == *set.name),
    may_adopt: |pod| !pod.is_terminating(),
    created: |set, pod, release| message("Create", set, &pod.name, "successful", release),
    deleted: |set, pod, release| message("Delete", set, &pod.name, "successful", release),
    ..Rules::USUAL
};

fn verb_in(verb: &str, release: Release) -> String {
    if release.has(CAPITALIZED_STATEFUL_SET_EVENTS) { verb.to_owned() } else { verb.to_ascii_lowercase() }
}

fn message(verb: &str, set: &Stored, pod: &str, outcome: &str, release: Release) -> Message {
    format!("{} Pod {pod} in StatefulSet {} {outcome}", verb_in(verb, release), set.name).into()
}

fn failure(verb: &str, set: &Stored, pod: &str, error: &ApiError, release: Release) -> Message {
    message(verb, set, pod, &format!("failed error: {}", error.message), release)
}

/// The set's name and the ordinal that a pod's name is made of.
fn split_name(pod: &Pod) -> Option<(&str, i64)> {
    let (parent, ordinal) = pod.name.rsplit_once('-')?;
    Some((parent, ordinal.parse::<u32>().ok()?.into()))
}

/// Adds a pod to the cache, or removes it. The ordinal below it is judged by it too.
fn file(ordinals: &mut Ordinals, pod: &Pod, action: fn(&mut Ordinals, i64, Uid)) {
    if let Some((_, ordinal)) = split_name(pod) {
        action(ordinals, ordinal, pod.uid);
        ordinals.touch(ordinal - 1);
    }
}

fn write_identity(pod: &mut Value, name: &str, ordinal: i64) {
    let labels = &mut pod["metadata"]["labels"];
    labels[NAME_LABEL] = name.into();
    labels["apps.kubernetes.io/pod-index"] = ordinal.to_string().into();
}

/// In parallel, replicas are handled in batches of 1, 2, 4 and so on. This is the first index after an index's batch.
fn end_of_batch(index: i64) -> i64 {
    let (mut end, mut size) = (1, 1);
    while end <= index {
        size = LARGEST_BATCH.min(2 * size);
        end += size;
    }
    end
}

/// Tells an imported set which revision its pods had before the update.
pub(crate) fn resume(set: &Rc<Stored>, current_revision: &str, store: &mut Store) {
    let pods = store.pods().owned_by(set.uid);
    let current_replicas = pods.filter(|pod| revisions::has_label(pod, current_revision)).count() as i64;
    store.set_status(
        set,
        StatefulSetStatus { current_revision: current_revision.into(), current_replicas, ..Default::default() },
    );
}

/// The revision that pods had before the update, and the one that they are moving to.
struct Revisions {
    current: Rc<Stored>,
    update: Rc<Stored>,
}

impl Revisions {
    fn for_new_pod(&self, set: &Stored, ordinal: i64) -> &Stored {
        let spec = set.spec::<StatefulSetSpec>();
        let not_yet_updated = || set.status::<StatefulSetStatus>().map_or(0, |last| last.current_replicas);
        let held_back = match spec.strategy {
            Strategy::OnDelete => 0,
            Strategy::RollingUpdate { partition } => partition.unwrap_or_else(not_yet_updated),
        };
        if ordinal < spec.ordinals.start + held_back { &self.current } else { &self.update }
    }
}

#[derive(Clone)]
pub(super) struct StatefulSetController {
    pods: PodControl,
    ordinals: Caches<i64, Findings>,
    prototypes: Prototypes,
    claims: ClaimReviews,
}

impl Default for StatefulSetController {
    fn default() -> Self {
        Self {
            pods: PodControl::new(&RULES),
            ordinals: Caches::default(),
            prototypes: Prototypes::default(),
            claims: ClaimReviews::default(),
        }
    }
}

impl Controller for StatefulSetController {
    fn pod_changed(&mut self, change: &Change<Pod>, store: &Store, queue: &mut WorkQueue) {
        self.pods.pod_changed(change, store, queue);
        self.claims.pod_changed(change);
        if self.ordinals.is_empty() || !change.alters(Pod::standing) {
            return;
        }
        if let Some(pod) = change.old()
            && let Some(ordinals) = self.ordinals.get_mut(pod.owner_uid())
        {
            file(ordinals, pod, Ordinals::remove);
        }
        if let Some(pod) = change.current()
            && let Some(ordinals) = self.ordinals.get_mut(pod.owner_uid())
        {
            file(ordinals, pod, Ordinals::add);
        }
    }

    fn object_changed(&mut self, change: &Change<Stored>, store: &Store, queue: &mut WorkQueue) {
        self.pods.object_changed(change, store, queue);
        self.prototypes.object_changed(change);
        self.claims.object_changed(change, store, queue);
        if change.new.is_none() {
            self.ordinals.remove(change.subject().uid);
            if change.is_of(&Kind::PERSISTENT_VOLUME_CLAIM) {
                self.pods.retry_refused(store, queue);
            }
        }
    }

    fn reconcile(&mut self, uid: Key, store: &mut Store, queue: &mut WorkQueue) {
        if let Some(set) = self.pods.begin_sync(uid, store) {
            queue.set_timer(uid, self.sync(&set, store));
        }
    }

    fn missing_pods(&self, store: &Store) -> Vec<MissingPods> {
        MissingPods::of(self.pods.retries(), store)
    }

    #[cfg(test)]
    fn forget_caches(&mut self) {
        (self.ordinals, self.prototypes) = Default::default();
    }
}

impl StatefulSetController {
    /// Returns when the next pod becomes available.
    fn sync(&mut self, set: &Rc<Stored>, store: &mut Store) -> Option<Time> {
        let (spec, update) = (set.spec::<StatefulSetSpec>(), revisions::current_revision(store, set, None)?);
        let last = set.status::<StatefulSetStatus>().map(|last| &last.current_revision);
        let current = store.objects().owned_by(set.uid).find(|revision| Some(&revision.name) == last);
        let mut revisions = Revisions { current: current.unwrap_or(&update).clone(), update };
        if set.deletion.is_none() {
            let outcome = self.claims.review(set, store).and(self.manage(set, &revisions, store));
            self.pods.note_outcome(set, outcome, store);
        }
        let tally = store.pods().tally(set.uid);
        let (pods, labels) =
            (tally.availability(|pods| pods.all, spec.min_ready_seconds, store.now), tally.revisions());
        let count = |revision: &Stored| {
            labels.iter().find(|(label, _)| *label == revision.name).map_or(0, |(_, pods)| pods.staying)
        };
        if [count(&revisions.update), pods.ready, tally.all] == [spec.replicas; 3]
            && (spec.strategy != Strategy::OnDelete || store.release.has(ON_DELETE_COMPLETES_UPDATE))
        {
            revisions.current = revisions.update.clone();
        }
        let Revisions { current, update } = &revisions;
        let status = StatefulSetStatus {
            observed_generation: set.generation,
            replicas: tally.all,
            ready_replicas: pods.ready,
            available_replicas: pods.available,
            current_revision: current.name.clone(),
            current_replicas: count(current),
            update_revision: update.name.clone(),
            updated_replicas: count(update),
        };
        store.set_status(set, status);
        revisions::prune(store, set, spec.revision_history_limit, &[current, update]);
        pods.next
    }

    /// Sees to the wanted ordinals or, if they need nothing, scales down and updates. A refusal ends it after its batch.
    fn manage(&mut self, set: &Stored, revisions: &Revisions, store: &mut Store) -> Result<(), ApiError> {
        let spec = set.spec::<StatefulSetSpec>();
        let basis = [revisions.update.uid, spec.min_ready_seconds as u64, spec.is_ordered.into()];
        let ordinals = self.ordinals.open(set.uid, basis, &|ordinals| {
            store.pods().owned_by(set.uid).for_each(|pod| file(ordinals, pod, Ordinals::add));
        });
        let survey = Survey { store, spec: &spec, update: &revisions.update.name };
        store.charge(5 + ordinals.review(store.now, &mut |ordinals, ordinal| survey.judge(ordinals, *ordinal)));
        let burst = if spec.is_ordered { 1 } else { BURST.max(store.pods().tally(set.uid).all) };
        let needs: Vec<_> = survey.needs(ordinals).take(burst as usize).collect();
        store.charge(needs.len() / 8);
        if needs.is_empty() {
            for (pod, cause) in survey.deletions(ordinals) {
                self.pods.delete(set, &pod, cause, store);
            }
        }
        let (mut outcome, mut end) = (Ok(()), spec.ordinals.end);
        for (ordinal, need) in needs {
            if ordinal >= end {
                break;
            }
            let result = match need {
                Need::Pod => self.create_member(set, revisions.for_new_pod(set, ordinal), ordinal, store),
                Need::Identity(pod) => restore_identity(set, &pod, ordinal, store),
                Need::Removal(pod) => {
                    self.pods.delete(set, &pod, Cause::Failed, store);
                    Ok(())
                }
                Need::Patience => Ok(()),
            };
            if result.is_err() && outcome.is_ok() {
                (outcome, end) = (result, spec.ordinals.start + end_of_batch(ordinal - spec.ordinals.start));
            }
        }
        outcome
    }

    fn create_member(
        &mut self,
        set: &Stored,
        revision: &Stored,
        ordinal: i64,
        store: &mut Store,
    ) -> Result<(), ApiError> {
        let (spec, name) = (set.spec::<StatefulSetSpec>(), format!("{}-{ordinal}", set.name));
        let draft = Draft {
            template: revisions::template_of(revision),
            // A name may be valid for one ordinal and too long for a higher one.
            basis: [revision.version, name.len() as u64],
            common: &|pod| {
                pod["metadata"]["labels"][REVISION_LABEL] = (*revision.name).into();
                pod["spec"].as_object_mut().map(|fields| fields.remove("subdomain"));
                if !spec.service_name.is_empty() {
                    pod["spec"]["subdomain"] = spec.service_name.as_str().into();
                }
            },
            only_node: None,
            personal: &|pod| {
                write_identity(pod, &name, ordinal);
                pod["metadata"]["name"] = name.as_str().into();
                pod["spec"]["hostname"] = name.as_str().into();
                write_volumes(set, pod, &name);
            },
        };
        let template = create_claims(set, &name, store).and_then(|()| self.prototypes.admit(set, &draft, store));
        template.and_then(|template| self.pods.create(set, &template, Some(&name), store)).inspect_err(|error| {
            if error.reason != StatusReason::AlreadyExists {
                store.warn(set.into(), SOURCE, "FailedCreate", failure("Create", set, &name, error, store.release));
            }
        })
    }
}

fn restore_identity(set: &Stored, pod: &Pod, ordinal: i64, store: &mut Store) -> Result<(), ApiError> {
    let mut object = pod.to_value(store.now);
    write_identity(&mut object, &pod.name, ordinal);
    let outcome = server::update(store, &Kind::POD, object, WriteOptions::default()).map(drop);
    match &outcome {
        Ok(()) => store.report(
            set.into(),
            SOURCE,
            "SuccessfulUpdate",
            message("Update", set, &pod.name, "successful", store.release),
        ),
        Err(error) => {
            store.warn(set.into(), SOURCE, "FailedUpdate", failure("Update", set, &pod.name, error, store.release))
        }
    }
    outcome
}
