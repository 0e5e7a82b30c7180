//! ControllerRevisions: the history of a DaemonSet's or a StatefulSet's template.

use std::rc::Rc;

use schedlab_api::{Kind, Object, Value, json};
use schedlab_scheduler::chance::mix;

use crate::objects::Stored;
use crate::pod::Count;
use crate::{Cascade, Cluster, Pod, names};

pub(crate) const HASH_LABEL: &str = "controller-revision-hash";

/// The pod template that a revision holds.
pub(super) fn template_of(revision: &Stored) -> &Value {
    &revision.body["data"]["spec"]["template"]
}

/// The end of a revision's name.
pub(super) fn hash_of(revision: &Stored) -> &str {
    &revision.name[revision.name.bytes().rposition(|byte| byte == b'-').map_or(0, |dash| dash + 1)..]
}

/// DaemonSets label pods with a revision's hash, and StatefulSets with its name.
pub(super) fn stands_for(label: &str, revision: &Stored) -> bool {
    label == &*revision.name || label == hash_of(revision)
}

/// Whether a pod was made from a revision.
pub(super) fn is_from(pod: &Pod, revision: &Stored) -> bool {
    pod.template.revision.as_deref().is_some_and(|label| stands_for(label, revision))
}

fn number(revision: &Stored) -> i64 {
    revision.body["revision"].int()
}

impl Cluster {
    /// The revision of the object's template, made or brought to the front if need be.
    /// A new one is named `hash` if that is given.
    pub(crate) fn current_revision(&mut self, object: &Rc<Stored>, hash: Option<&str>) -> Rc<Stored> {
        let holds_template = |revision: &&Rc<Stored>| {
            ["metadata", "spec"].iter().all(|part| template_of(revision)[part] == object.template()[part])
        };
        let latest = self.objects.owned_by(object.uid).map(|revision| number(revision)).max().unwrap_or(0);
        let existing = self.objects.owned_by(object.uid).find(holds_template).cloned();
        match existing {
            Some(revision) if number(&revision) == latest => return revision,
            Some(revision) => return self.edit_body(&revision, &|body| body["revision"] = (latest + 1).into()),
            None => {}
        }
        let name_for = |hash: &str| format!("{}-{hash}", object.name);
        let hashes = hash
            .map(str::to_owned)
            .into_iter()
            .chain((0..).map(|collisions| names::spell_hash(mix(object.template_hash, collisions))));
        let orphan = |hash: &str| self.objects.named(&Kind::CONTROLLER_REVISION, &object.namespace, &name_for(hash));
        let mut usable =
            hashes.filter(|hash| orphan(hash).is_none_or(|taken| taken.owner.is_none() && holds_template(&taken)));
        let hash = usable.next().unwrap_or_default();
        if let Some(orphan) = orphan(&hash).cloned() {
            return self.edit_object(&orphan, |orphan| orphan.owner = Some(object.as_owner()));
        }
        let mut body = json!({
            "apiVersion": "apps/v1", "kind": "ControllerRevision", "revision": latest + 1, "data": {"spec": {"template": object.template()}},
            "metadata": {"name": name_for(&hash), "namespace": *object.namespace, "labels": object.template()["metadata"]["labels"]},
        });
        body["data"]["spec"]["template"]["$patch"] = "replace".into();
        body["metadata"]["labels"]
            [if object.is(&Kind::DAEMON_SET) { HASH_LABEL } else { "controller.kubernetes.io/hash" }] = hash.into();
        if let Some(annotations) = object.body["metadata"].get("annotations") {
            body["metadata"]["annotations"] = annotations.clone();
        }
        let uid = self.next_uid();
        self.put_object(Stored {
            owner: Some(object.as_owner()),
            ..self.new_object(&Kind::CONTROLLER_REVISION, uid, body)
        })
    }

    /// Deletes the oldest revisions beyond `revisionHistoryLimit`, sparing those in use or in pods' labels.
    pub(super) fn prune_revisions(&mut self, object: &Stored, in_use: &[&Rc<Stored>], labels: &[(Rc<str>, Count)]) {
        let limit = object.spec()["revisionHistoryLimit"].int().max(0) as usize;
        if self.objects.owned_by(object.uid).count() <= limit {
            return;
        }
        let is_unused = |revision: &&Rc<Stored>| {
            in_use.iter().all(|used| used.uid != revision.uid)
                && !labels.iter().any(|(label, _)| stands_for(label, revision))
        };
        let mut unused: Vec<_> = self
            .objects
            .owned_by(object.uid)
            .filter(is_unused)
            .map(|revision| (number(revision), revision.uid))
            .collect();
        unused.sort_unstable();
        for (_, uid) in &unused[..unused.len().saturating_sub(limit)] {
            self.delete_object(*uid, Cascade::Background);
        }
    }
}
