//! Gives imported DaemonSets and StatefulSets the revisions that their pods have, so that none is rolled.

use std::rc::Rc;

use schedlab_api::{Kind, Object, Value, json};

use super::{Assumption, Import};
use crate::controllers::revisions::{current_revision, history, template_of};
use crate::controllers::stateful_set;
use crate::object::Stored;
use crate::{Pod, WriteOptions, server};

/// Marks an old template that differs from the set's only in what the dump left out.
const DROPPED_DIFFERENCE: &str = "schedlab/dropped-difference";

impl Import<'_> {
    pub(super) fn adopt_revisions(&mut self) {
        for set in [self.imported(&Kind::DAEMON_SET), self.imported(&Kind::STATEFUL_SET)].concat() {
            let status = self.statuses.remove(&set.uid).unwrap_or_default();
            let known = history(self.store, &set);
            if let Some((latest, older)) = known.split_last() {
                older.iter().for_each(|revision| {
                    self.write_template(revision, self.old_template(&set, &revision.name, template_of(revision)))
                });
                self.write_template(latest, set.template().clone());
            } else {
                self.infer_revisions(&set, &status);
            }
            if let Some(current) = status["currentRevision"].as_str().filter(|_| set.is(&Kind::STATEFUL_SET)) {
                stateful_set::resume(&set, current, self.store);
            }
        }
    }

    fn write_template(&mut self, revision: &Rc<Stored>, mut template: Value) {
        template["$patch"] = "replace".into();
        self.store.edit_body(revision, &|body| body["data"] = json!({"spec": {"template": template}}));
    }

    /// An earlier template with its defaults, which a revision's data does not get by itself.
    fn old_template(&self, set: &Stored, revision: &str, template: &Value) -> Value {
        let mut earlier = Value::clone(set.body());
        earlier["spec"]["template"] = json!({"metadata": template["metadata"], "spec": template["spec"]});
        let decoded = server::decode(&set.kind, earlier, WriteOptions::default(), self.store.release);
        let mut template = decoded.map_or_else(|_| set.template().clone(), |mut set| set["spec"]["template"].take());
        if template == *set.template() {
            template["metadata"]["annotations"][DROPPED_DIFFERENCE] = revision.into();
        }
        template
    }

    /// For a dump without ControllerRevisions. Unless the status names the latest, it is that of the newest pod.
    fn infer_revisions(&mut self, set: &Rc<Stored>, status: &Value) {
        let pods: Vec<Rc<Pod>> = self.store.pods().owned_by(set.uid).cloned().collect();
        let newest = pods.iter().max_by_key(|pod| pod.created).and_then(|pod| pod.template.revision.as_deref());
        let latest = status["updateRevision"].as_str().or(newest);
        let current = status["currentRevision"].as_str().filter(|current| Some(*current) != latest);
        if let Some((name, pod)) = current.zip(pods.iter().find(|pod| pod.template.revision.as_deref() == current)) {
            let mut template = set.template().clone();
            template["spec"]["containers"] = pod.spec_json()["containers"].clone();
            let mut template = self.old_template(set, name, &template);
            template["$patch"] = "replace".into();
            let labels = &set.template()["metadata"]["labels"];
            let mut revision = json!({
                "apiVersion": "apps/v1", "kind": "ControllerRevision", "revision": 1, "data": {"spec": {"template": template}},
                "metadata": {"name": name, "namespace": set.body().namespace(), "labels": labels},
            });
            set.as_owner().write_into(&mut revision["metadata"]);
            Assumption::Revision(name).write(&mut revision);
            self.add(revision);
        }
        current_revision(self.store, set, latest.and_then(|label| label.rsplit('-').next()));
    }
}
