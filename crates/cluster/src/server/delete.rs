//! Delete. Pods, namespaces and objects with finalizers take time to go.

use std::rc::Rc;

use schedlab_api::{ApiError, Kind, Value};

use super::{Cascade, DeleteOptions, Route, exists};
use crate::agenda::Uid;
use crate::bootstrap::SYSTEM_PRIORITY_CLASSES;
use crate::object::append;
use crate::pod::{Cause, Deletion};
use crate::store::Store;

/// The finalizer that shows while an owner waits for its dependents to go.
pub(crate) const FOREGROUND: &str = "foregroundDeletion";

/// Deletes an object for a client.
pub(crate) fn delete(
    store: &mut Store,
    kind: &Kind,
    (namespace, name): (&str, &str),
    options: DeleteOptions,
) -> Result<(), ApiError> {
    if !exists(store, kind, namespace, name) {
        return Err(ApiError::not_found(kind, name));
    } else if *kind == Kind::NAMESPACE && matches!(name, "default" | "kube-system" | "kube-public") {
        return Err(ApiError::forbidden(kind, name, "this namespace may not be deleted"));
    } else if *kind == Kind::PRIORITY_CLASS && SYSTEM_PRIORITY_CLASSES.iter().any(|(system, ..)| *system == name) {
        return Err(ApiError::forbidden(kind, name, "this is a system priority class and cannot be deleted"));
    } else if options.dry_run {
        return Ok(());
    }
    match (Route::of(kind), store.pods().named(namespace, name), store.objects().named(kind, namespace, name)) {
        (Route::Node, ..) => store.remove_node(name),
        (Route::Pod, Some(pod), _) => delete_pod(store, pod.uid, options.grace_seconds, Cause::User),
        (_, _, Some(object)) => delete_object(store, object.uid, options.cascade),
        _ => {}
    }
    Ok(())
}

/// Deletes a pod. It goes at once if nothing has to shut down. A pod that is terminating keeps its first cause.
pub(crate) fn delete_pod(store: &mut Store, uid: Uid, grace_seconds: Option<i64>, cause: Cause) {
    let Some(mut pod) = store.pods().draft(uid) else { return };
    let grace_seconds = match grace_seconds.unwrap_or(pod.template.grace_seconds) {
        _ if pod.binding.is_none() || pod.is_finished() => 0,
        ..0 => 1,
        seconds => seconds,
    };
    let mut deletion = match pod.deletion.as_deref() {
        Some(earlier) if earlier.grace_seconds <= grace_seconds && grace_seconds > 0 => return,
        Some(earlier) => Deletion { grace_seconds, ..earlier.clone() },
        None => {
            pod.disruption = pod.disruption.or_else(|| cause.disruption(store.now).map(Rc::new));
            Deletion { at: store.now, grace_seconds, cause, gone: None }
        }
    };
    let goes_now = grace_seconds == 0 && !pod.template.has_finalizers;
    deletion.gone = goes_now.then_some(store.now);
    pod.deletion = Some(Rc::new(deletion));
    if goes_now { store.remove_pod(pod) } else { _ = store.put_pod(pod) }
}

/// Deletes a stored object, at once unless something holds it back.
pub(crate) fn delete_object(store: &mut Store, uid: Uid, cascade: Cascade) {
    let Some(object) = store.objects().get(uid).cloned().filter(|object| object.deletion.is_none()) else { return };
    let (is_namespace, now) = (object.is(&Kind::NAMESPACE), store.now);
    if cascade == Cascade::Background && !is_namespace && object.finalizers().is_empty() {
        return store.remove_object(uid);
    }
    store.edit_object(&object, |object| {
        object.deletion = Some((now, cascade));
        object.generation += 1;
        if cascade == Cascade::Foreground && !is_namespace {
            let mut body = Value::clone(object.body());
            append(&mut body["metadata"]["finalizers"], FOREGROUND.into());
            object.set_body(body);
        }
    });
}
