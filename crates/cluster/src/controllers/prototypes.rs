//! Admits one pod of a set for all of the others that differ from it only in their name or their node.

use std::rc::Rc;

use schedlab_api::compact::BTreeMap;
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
    /// The node that `personal` pins the pod to, if it does nothing else.
    pub only_node: Option<&'a str>,
}

#[derive(Clone)]
struct Prototype {
    basis: [u64; 2],
    pod: Rc<Value>,
    /// The last that was made from it.
    latest: Rc<Template>,
}

/// Each set's last admitted pod. They are kept only for speed.
#[derive(Clone, Default)]
pub(super) struct Prototypes(BTreeMap<Uid, Prototype>);

impl Prototypes {
    pub fn object_changed(&mut self, change: &Change<Stored>) {
        if change.subject().sways_admission {
            self.0.clear();
        } else if !change.is_status_only() {
            self.0.remove(&change.subject().uid);
        }
    }

    pub fn admit(&mut self, set: &Stored, draft: &Draft, store: &mut Store) -> Result<Rc<Template>, ApiError> {
        if let Some(prototype) = self.0.get_mut(&set.uid).filter(|prototype| prototype.basis == draft.basis) {
            let sibling = store.pods().newest_first(set.uid).next().map(|sibling| sibling.template.clone());
            let twin = sibling.as_ref().filter(|sibling| Rc::ptr_eq(sibling, &prototype.latest));
            let moved = twin.zip(draft.only_node).and_then(|(twin, node)| twin.pinned_to(node, store));
            prototype.latest = Rc::new(moved.unwrap_or_else(|| {
                let mut pod = Value::clone(&prototype.pod);
                (draft.personal)(&mut pod);
                Template::new(store, pod, sibling.as_deref())
            }));
            return Ok(prototype.latest.clone());
        }
        let customize = |pod: &mut Value| [draft.common, draft.personal].iter().for_each(|edit| edit(pod));
        let admitted = PodControl::admit(set, draft.template, store, &customize)?;
        // The server writes `matchLabelKeys` and `mismatchLabelKeys` into selectors, with the pod's own values.
        if !draft.template["spec"].to_string().contains("atchLabelKeys")
            && !admission::reads_node(&admitted, store.release)
        {
            let pod = Rc::new(to_pod(&admitted));
            self.0.insert(set.uid, Prototype { basis: draft.basis, pod, latest: admitted.clone() });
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
