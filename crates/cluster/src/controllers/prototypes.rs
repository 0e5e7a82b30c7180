//! Admits one pod of a set for all of the others that differ from it only in their name or their node.

use std::collections::BTreeMap;
use std::rc::Rc;

use schedlab_api::{ApiError, Value, json};

use super::pod_control::PodControl;
use crate::admission;
use crate::agenda::Uid;
use crate::object::Stored;
use crate::pod::Template;
use crate::store::{Change, Store};

/// The pod that a set asks for.
pub(super) struct Draft<'a> {
    pub template: &'a Value,
    /// Drafts with the same basis get the same answer from admission and validation.
    pub basis: [u64; 2],
    /// Adds what all of those drafts have in common.
    pub common: &'a dyn Fn(&mut Value),
    /// Writes what is this pod's own, over a sibling's if need be.
    pub personal: &'a dyn Fn(&mut Value),
}

/// Each set's last admitted pod, with its basis. They are kept only for speed.
#[derive(Clone, Default)]
pub(super) struct Prototypes(BTreeMap<Uid, ([u64; 2], Rc<Value>)>);

impl Prototypes {
    pub fn object_changed(&mut self, change: &Change<Stored>) {
        if admission::reads(change.subject()) {
            self.0.clear();
        } else if !change.is_status_only() {
            self.0.remove(&change.subject().uid);
        }
    }

    pub fn admit(&mut self, set: &Stored, draft: &Draft, store: &mut Store) -> Result<Rc<Template>, ApiError> {
        if let Some((_, prototype)) = self.0.get(&set.uid).filter(|(basis, _)| *basis == draft.basis) {
            let mut pod = Value::clone(prototype);
            (draft.personal)(&mut pod);
            let sibling = store.pods().owned_by(set.uid).next_back().map(|sibling| sibling.template.clone());
            return Ok(Rc::new(Template::new(store, pod, sibling.as_deref())));
        }
        let customize = |pod: &mut Value| [draft.common, draft.personal].iter().for_each(|edit| edit(pod));
        let admitted = PodControl::admit(set, draft.template, store, &customize)?;
        // The server writes `matchLabelKeys` and `mismatchLabelKeys` into selectors, with the pod's own values.
        if !draft.template["spec"].to_string().contains("atchLabelKeys")
            && !admission::reads_node(&admitted, store.release)
        {
            self.0.insert(set.uid, (draft.basis, Rc::new(to_pod(&admitted))));
        }
        Ok(admitted)
    }
}

fn to_pod(template: &Template) -> Value {
    let mut pod = json!({"metadata": *template.metadata, "spec": template.shape.spec.to_json()});
    pod["metadata"]["namespace"] = (*template.shape.namespace).into();
    pod["metadata"]["labels"] = template.shape.labels.to_value();
    if let Some(node) = &template.node_name {
        pod["spec"]["nodeName"] = (**node).into();
    }
    pod
}
