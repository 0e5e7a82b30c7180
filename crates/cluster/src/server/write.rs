//! Create and update: decode, default, admit, validate, store.

use std::rc::Rc;

use schedlab_api::{ApiError, Kind, Object, Release, StatusReason, Value, defaults, json, validate};

use super::pods::{bind, create_pod, update_pod};
use super::{Route, WriteOptions, Written, exists, get, strategy};
use crate::admission::{self, Admitted, Request};
use crate::agenda::Uid;
use crate::machine;
use crate::names::hash_edit;
use crate::object::{Owner, Stored, strip_server_fields};
use crate::pod::{Parent, Template, qos_class};
use crate::store::Store;

/// Decodes and defaults an object, and drops what a client may not set. A node's status is its kubelet's word.
pub(crate) fn decode(kind: &Kind, object: Value, options: WriteOptions, release: Release) -> Result<Value, ApiError> {
    let mut object = schedlab_api::decode::decode(kind, object, options.strict, release)?;
    if !object.is_object() || !(object["metadata"].is_object() || object["metadata"].is_null()) {
        return Err(ApiError::new(
            StatusReason::BadRequest,
            format!("a {} must be an object with metadata", kind.name),
        ));
    }
    object["apiVersion"] = kind.api_version().into();
    object["kind"] = (*kind.name).into();
    strip_server_fields(&mut object["metadata"]);
    if !kind.namespaced {
        object["metadata"].as_object_mut().map(|metadata| metadata.remove("namespace"));
    } else if object.namespace().is_empty() {
        object["metadata"]["namespace"] = "default".into();
    }
    if *kind != Kind::NODE {
        object.as_object_mut().map(|object| object.remove("status"));
    }
    defaults::apply(kind, &mut object, release);
    Ok(object)
}

/// What a user should know about an object that is kept but does less here than in a real cluster.
fn warnings(kind: &Kind, object: &Value, dropped: Vec<defaults::Dropped>, release: Release) -> Vec<String> {
    let mut warnings = validate::warnings(kind, object, release);
    warnings.extend(dropped.into_iter().map(|field| field.message));
    if *kind == Kind::HORIZONTAL_POD_AUTOSCALER {
        warnings.push(format!("schedlab keeps a {} but does not act on it", kind.name));
    }
    warnings
}

/// The next free name for a `generateName`.
pub(super) fn generate_name(store: &mut Store, kind: &Kind, namespace: &str, prefix: &str) -> String {
    loop {
        let name = store.names.generate(namespace, prefix);
        if !exists(store, kind, namespace, &name) {
            return name;
        }
    }
}

/// Mutates and validates an object. `prefix` is its `generateName`, if its name was made from that.
pub(super) fn admit(
    store: &Store,
    kind: &Kind,
    object: &mut Value,
    old: Option<&Value>,
    prefix: Option<&str>,
    uid: Uid,
) -> Result<(), ApiError> {
    let (namespace, name) = (object.namespace().to_owned(), object.name().to_owned());
    let request = Request { kind, namespace: &namespace, name: &name, old };
    admission::mutate(Request { name: prefix.unwrap_or(&name), ..request }, object, store)?;
    strategy::prepare(request, object, uid, store.release);
    let problems = old.map_or_else(
        || validate::create(kind, object, store.release),
        |old| validate::update(kind, old, object, store.release),
    );
    if !problems.is_empty() {
        return Err(ApiError::invalid(kind, &name, problems));
    }
    admission::validate(request, object, store)
}

/// Creates an object. A Binding binds its pod.
pub(crate) fn create(
    store: &mut Store,
    kind: &Kind,
    object: Value,
    options: WriteOptions,
) -> Result<Written, ApiError> {
    store.charge(40);
    let template_hash = hash_edit(0, &Value::Null, &object["spec"]["template"]);
    let dropped = defaults::dropped(kind, &object, store.release);
    let mut object = decode(kind, object, options, store.release)?;
    let route = Route::of(kind);
    if route == Route::Binding {
        return bind(store, &object, options);
    }
    let namespace = object.namespace().to_owned();
    let prefix = object["metadata"]["generateName"].as_str().filter(|_| object.name().is_empty()).map(str::to_owned);
    if let Some(prefix) = &prefix {
        object["metadata"]["name"] = generate_name(store, kind, &namespace, prefix).into();
    }
    let (name, uid) = (object.name().to_owned(), store.next_uid());
    admit(store, kind, &mut object, None, prefix.as_deref(), uid)?;
    if exists(store, kind, &namespace, &name) {
        return Err(ApiError::already_exists(kind, &name));
    }
    let warnings = warnings(kind, &object, dropped, store.release);
    if route == Route::Pod {
        return Ok(Written { object: store_pod(store, object, options)?, changed: true, warnings });
    }
    admission::count(Request { kind, namespace: &namespace, name: &name, old: None }, Admitted::Other(&object), store)?;
    if options.dry_run {
        return Ok(Written { object, changed: true, warnings });
    }
    if route == Route::Node {
        machine::register(store, uid, object);
    } else {
        let mut stored = Stored::new(kind, uid, object, store.now);
        stored.template_hash = template_hash;
        return Ok(Written { object: store.put_object(stored).to_value(), changed: true, warnings });
    }
    Ok(Written { object: get(store, kind, "", &name)?, changed: true, warnings })
}

fn store_pod(store: &mut Store, mut object: Value, options: WriteOptions) -> Result<Value, ApiError> {
    let (name, echo) = (object.name().to_owned(), options.dry_run.then(|| object.clone()));
    let parent = Parent::of(store, &name, Owner::take_from(&mut object["metadata"]));
    let template = Rc::new(Template::new(store, object, None));
    let pod = create_pod(store, &template, Some(&name), parent)?;
    let Some(mut echo) = echo else { return Ok(store.put_pod(pod).to_value(store.now)) };
    echo["status"] = json!({"phase": "Pending", "qosClass": qos_class(&echo["spec"])});
    Ok(echo)
}

/// Creates an object that a controller has built from parts of its owner, and so is decoded and valid already.
pub(crate) fn create_dependent(
    store: &mut Store,
    kind: &Kind,
    mut body: Value,
    owner: &Stored,
) -> Result<Rc<Stored>, ApiError> {
    let name = body.name().to_owned();
    let request = Request { kind, namespace: &owner.namespace, name: &name, old: None };
    admission::mutate(request, &mut body, store)?;
    admission::validate(request, &body, store)?;
    if exists(store, kind, &owner.namespace, &name) {
        return Err(ApiError::already_exists(kind, &name));
    }
    admission::count(request, Admitted::Other(&body), store)?;
    let mut object = Stored::new(kind, store.next_uid(), body, store.now);
    object.owner = Some(owner.as_owner());
    Ok(store.put_object(object))
}

/// Replaces an object. Its status stays as it is.
pub(crate) fn update(
    store: &mut Store,
    kind: &Kind,
    object: Value,
    options: WriteOptions,
) -> Result<Written, ApiError> {
    store.charge(60);
    let written_template = object["spec"]["template"].clone();
    let dropped = defaults::dropped(kind, &object, store.release);
    let mut object = decode(kind, object, options, store.release)?;
    let (namespace, name) = (object.namespace().to_owned(), object.name().to_owned());
    let current = get(store, kind, &namespace, &name)?;
    let mut old = current.clone();
    strip_server_fields(&mut old["metadata"]);
    let status = old.as_object_mut().and_then(|old| old.remove("status"));
    if let Some(status) = status.filter(|_| *kind == Kind::NODE) {
        (old["status"], object["status"]) = (status.clone(), status);
    }
    let stored = store.objects().named(kind, &namespace, &name).cloned();
    // What may change in a Job or a claim depends on its status.
    let judged = if *kind == Kind::JOB || *kind == Kind::PERSISTENT_VOLUME_CLAIM { &current } else { &old };
    admit(store, kind, &mut object, Some(judged), None, stored.as_ref().map_or(0, |stored| stored.uid))?;
    let request = Request { kind, namespace: &namespace, name: &name, old: Some(&old) };
    admission::count(request, Admitted::Other(&object), store)?;
    let (changed, warnings) = (object != old, warnings(kind, &object, dropped, store.release));
    if !changed || options.dry_run {
        return Ok(Written { object: if changed { object } else { current }, changed, warnings });
    }
    let echo = object.clone();
    match (Route::of(kind), stored) {
        (Route::Pod, _) => update_pod(store, object),
        (Route::Node, _) => {
            let mut node = machine::draft_node(store, &name)?;
            node.object = Rc::new(object);
            store.put_node(node);
        }
        (_, Some(stored)) => {
            store.edit_object(&stored, |stored| {
                if object["spec"]["template"] != *stored.template() {
                    stored.template_hash =
                        hash_edit(stored.template_hash.wrapping_add(1), stored.template(), &written_template);
                }
                stored.owner = Owner::take_from(&mut object["metadata"]);
                // A Deployment passes its annotations on to its ReplicaSet, so they count as part of its spec.
                let is_annotated = *kind == Kind::DEPLOYMENT
                    && object["spec"] == old["spec"]
                    && !object["metadata"]["annotations"].entries().eq(old["metadata"]["annotations"].entries());
                stored.generation += i64::from(is_annotated);
                stored.set_body(object);
            });
        }
        (_, None) => return Err(ApiError::forbidden(kind, &name, "events are written by the simulator alone")),
    }
    // Taking off the last finalizer lets a deleted object go.
    Ok(Written { object: get(store, kind, &namespace, &name).unwrap_or(echo), changed, warnings })
}
