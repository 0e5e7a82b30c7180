//! The default StorageClass.
//!
//! Upstream: `pkg/volume/util/storageclass.go`.

use std::cmp::Reverse;
use std::rc::Rc;

use schedlab_api::{Kind, Object, Value};
use schedlab_scheduler::storage::BETA_CLASS;

use crate::object::Stored;
use crate::store::Store;
use crate::typed::whole_second;

/// The newest of the classes that are marked as the default. Within one second, it is the first by name.
pub(crate) fn default_class(store: &Store) -> Option<&Rc<Stored>> {
    let marks = ["storageclass.kubernetes.io/is-default-class", "storageclass.beta.kubernetes.io/is-default-class"];
    let classes = store.objects().of_kind(&Kind::STORAGE_CLASS);
    let marked = classes.filter(|class| marks.iter().any(|mark| class.body().annotation(mark) == Some("true")));
    marked.min_by_key(|class| (Reverse(whole_second(class.created)), &class.name))
}

/// Whether a claim says which class it wants. An empty name does so too: it asks for none.
pub(crate) fn names_class(claim: &Value) -> bool {
    claim["spec"]["storageClassName"].is_string() || claim.annotation(BETA_CLASS).is_some()
}
