//! ControllerRevisions: the history of a DaemonSet's or a StatefulSet's template.
//!
//! Upstream: `pkg/controller/history/controller_history.go`, and the history part of `pkg/controller/daemon/update.go`.

use std::rc::Rc;

use schedlab_api::compact::Sort;
use schedlab_api::{Kind, Object, Value, json};
use schedlab_scheduler::chance::mix;

use crate::names::spell_hash;
use crate::object::Stored;
use crate::pod::REVISION_LABEL;
use crate::server::{create_dependent, delete_object};
use crate::store::Store;
use crate::{Cascade, Pod};

/// The pod template that a revision holds.
pub(crate) fn template_of(revision: &Stored) -> &Value {
    &revision.body()["data"]["spec"]["template"]
}

pub(super) fn holds_template(revision: &Stored, set: &Stored) -> bool {
    ["metadata", "spec"].iter().all(|part| template_of(revision)[part] == set.template()[part])
}

/// What the pods of a revision have as their `controller-revision-hash`: a DaemonSet's hash, or a StatefulSet's name.
pub(super) fn label_of<'a>(revision: &'a Stored, set: &Stored) -> &'a str {
    let hash = revision.body()["metadata"]["labels"][REVISION_LABEL].as_str();
    hash.filter(|_| set.is(&Kind::DAEMON_SET)).unwrap_or(&revision.name)
}

pub(super) fn has_label(pod: &Pod, label: &str) -> bool {
    pod.template.revision.as_deref() == Some(label)
}

fn number(revision: &Stored) -> i64 {
    revision.body()["revision"].int()
}

/// A set's revisions, from the lowest number to the highest.
pub(crate) fn history(store: &Store, set: &Stored) -> Vec<Rc<Stored>> {
    let owned = store.objects().owned_by(set.uid).filter(|object| object.is(&Kind::CONTROLLER_REVISION));
    let mut revisions: Vec<_> = owned.cloned().collect();
    revisions.order_by_key(|revision| (number(revision), revision.uid));
    revisions
}

/// Adopts the orphans that the set's selector matches. A DaemonSet also releases those that it does not match.
fn claim(store: &mut Store, set: &Stored) {
    let matches = |revision: &Stored| set.selects_object(revision);
    let orphans = store.objects().orphans(&Kind::CONTROLLER_REVISION).filter(|revision| matches(revision));
    let mut moving: Vec<_> = orphans.filter(|revision| revision.deletion.is_none()).cloned().collect();
    if set.is(&Kind::DAEMON_SET) {
        moving.extend(history(store, set).into_iter().filter(|revision| !matches(revision)));
    }
    for revision in &moving {
        store.edit_object(revision, |revision| revision.owner = revision.owner.is_none().then(|| set.as_owner()));
    }
}

/// The revision of the set's template, made or brought to the front if need be. A new one is named `hash` if that is
/// given. `None` if there is none and none can be made.
pub(crate) fn current_revision(store: &mut Store, set: &Rc<Stored>, hash: Option<&str>) -> Option<Rc<Stored>> {
    if set.deletion.is_none() {
        claim(store, set);
    }
    let history = history(store, set);
    store.charge(2 + history.len());
    let latest = history.last().map_or(0, |revision| number(revision));
    let next = latest.saturating_add(1);
    match history.iter().rfind(|revision| holds_template(revision, set)) {
        Some(revision) if number(revision) == latest => Some(revision.clone()),
        Some(revision) => Some(store.edit_body(revision, &|body| body["revision"] = next.into())),
        None if set.deletion.is_some() => None,
        None => create(store, set, hash, next),
    }
}

fn create(store: &mut Store, set: &Stored, hash: Option<&str>, number: i64) -> Option<Rc<Stored>> {
    let name_for = |hash: &str| format!("{}-{hash}", set.name);
    let holder = |hash: &str| store.objects().named(&Kind::CONTROLLER_REVISION, &set.namespace, &name_for(hash));
    let generated = (0..).map(|collisions| spell_hash(mix(set.template_hash, collisions)));
    let mut hashes = hash.map(str::to_owned).into_iter().chain(generated);
    let hash =
        hashes.find(|hash| holder(hash).is_none_or(|taken| taken.owner.is_none() && holds_template(taken, set)))?;
    if let Some(released) = holder(&hash) {
        return Some(released.clone());
    }
    let mut body = json!({
        "apiVersion": "apps/v1", "kind": "ControllerRevision", "revision": number, "data": {"spec": {"template": set.template()}},
        "metadata": {"name": name_for(&hash), "namespace": *set.namespace, "labels": set.template()["metadata"]["labels"]},
    });
    body["data"]["spec"]["template"]["$patch"] = "replace".into();
    let key = if set.is(&Kind::DAEMON_SET) { REVISION_LABEL } else { "controller.kubernetes.io/hash" };
    body["metadata"]["labels"][key] = hash.into();
    if let Some(annotations) = set.body()["metadata"].get("annotations") {
        body["metadata"]["annotations"] = annotations.clone();
    }
    create_dependent(store, &Kind::CONTROLLER_REVISION, body, set).ok()
}

/// Deletes the oldest revisions beyond `limit`, sparing those `in_use` and those in pods' labels.
///
/// The ones that pods hold on to count against a DaemonSet's limit, and not against a StatefulSet's.
pub(super) fn prune(store: &mut Store, set: &Stored, limit: i64, in_use: &[&Stored]) {
    // A negative limit keeps them all.
    let Ok(limit) = usize::try_from(limit) else { return };
    if store.objects().owned_by(set.uid).nth(limit).is_none() {
        return;
    }
    let (mut old, labels) = (history(store, set), store.pods().tally(set.uid).revisions());
    old.retain(|revision| in_use.iter().all(|used| used.uid != revision.uid));
    let all = old.len();
    old.retain(|revision| labels.iter().all(|(label, _)| **label != *label_of(revision, set)));
    let counted = if set.is(&Kind::DAEMON_SET) { all } else { old.len() };
    for revision in old.iter().take(counted.saturating_sub(limit)) {
        delete_object(store, revision.uid, Cascade::Background);
    }
}
