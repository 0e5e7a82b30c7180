//! Create and update: decode, default, admit, validate, store.

use std::rc::Rc;

use schedlab_api::{ApiError, FieldError, Kind, Object, StatusReason, Value, decode, defaults, json, validate};

use super::{Route, WriteOptions, Written};
use crate::agenda::Work;
use crate::kubelet::{register, report_node};
use crate::names::hash_edit;
use crate::objects::{Owner, strip_server_fields};
use crate::pod::{Cause, qos_class};
use crate::{Cluster, Node};

/// Decodes and defaults an object, and drops what a client may not set. A node's status is its kubelet's word.
pub(crate) fn prepare(kind: &Kind, object: Value, strict: bool) -> Result<Value, ApiError> {
    let mut object = decode::decode(kind, object, strict)?;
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
    defaults::apply(kind, &mut object);
    Ok(object)
}

fn check(kind: &Kind, object: &Value, problems: Vec<FieldError>) -> Result<(), ApiError> {
    if problems.is_empty() { Ok(()) } else { Err(ApiError::invalid(kind, object.name(), problems)) }
}

/// What a user should know about an object that is kept but does less here than in a real cluster.
fn warnings(kind: &Kind, object: &Value) -> Vec<String> {
    let mut warnings = validate::warnings(kind, object);
    if matches!(&*kind.name, "ResourceQuota" | "HorizontalPodAutoscaler") {
        warnings.push(format!("schedlab keeps a {} but does not act on it", kind.name));
    }
    warnings
}

impl Cluster {
    /// Creates an object. A Binding binds its pod.
    pub fn create(&mut self, kind: &Kind, object: Value, options: WriteOptions) -> Result<Written, ApiError> {
        self.work += 40;
        let template_hash = hash_edit(0, &Value::Null, &object["spec"]["template"]);
        let mut object = prepare(kind, object, options.strict)?;
        let route = Route::of(kind);
        if route == Route::Binding {
            return self.bind(object, options);
        }
        let namespace = object.namespace().to_owned();
        if let Some(prefix) = object["metadata"]["generateName"].as_str().filter(|_| object.name().is_empty()) {
            let name = self.generate_name(&namespace, prefix, |cluster, name| cluster.exists(kind, &namespace, name));
            object["metadata"]["name"] = name.into();
        }
        let name = object.name().to_owned();
        let uid = self.next_uid();
        self.admit(kind, &mut object, uid)?;
        check(kind, &object, validate::create(kind, &object))?;
        if self.exists(kind, &namespace, &name) {
            return Err(ApiError::already_exists(kind, &name));
        }
        let warnings = warnings(kind, &object);
        if options.dry_run {
            if route == Route::Pod {
                object["status"] = json!({"phase": "Pending", "qosClass": qos_class(&object["spec"])});
            }
            return Ok(Written { object, changed: true, warnings });
        }
        let object = match route {
            Route::Pod => {
                let owner = Owner::take_from(&mut object["metadata"]);
                let (workload, template) = (self.workload_of(&name, owner.as_deref()), self.new_template(object, None));
                let pod = self.new_pod(&name, Rc::new(template), owner, workload);
                let pod = self.add_pod(pod);
                // The real scheduler has dealt with a pod before kubectl sends the next, whatever their priorities.
                self.schedule_next();
                pod.to_value()
            }
            Route::Node => {
                register(&mut object);
                let mut node = Node::new(uid, object, self.now);
                report_node(&mut node, self.now);
                self.report(
                    (&node).into(),
                    "node-controller",
                    "RegisteredNode",
                    format!("Node {name} event: Registered Node {name} in Controller").into(),
                );
                self.put_node(node);
                self.get(kind, "", &name)?
            }
            _ => {
                let mut stored = self.new_object(kind, uid, object);
                stored.template_hash = template_hash;
                self.put_object(stored).to_value()
            }
        };
        Ok(Written { object, changed: true, warnings })
    }

    pub(crate) fn exists(&self, kind: &Kind, namespace: &str, name: &str) -> bool {
        match Route::of(kind) {
            Route::Pod => self.pod(namespace, name).is_some(),
            Route::Node => self.node(name).is_some(),
            _ => self.objects.named(kind, namespace, name).is_some(),
        }
    }

    /// Replaces an object. Its status stays as it is.
    pub fn update(&mut self, kind: &Kind, object: Value, options: WriteOptions) -> Result<Written, ApiError> {
        self.work += 60;
        let written_template = object["spec"]["template"].clone();
        let mut object = prepare(kind, object, options.strict)?;
        let (namespace, name) = (object.namespace().to_owned(), object.name().to_owned());
        let current = self.get(kind, &namespace, &name)?;
        let mut old = current.clone();
        strip_server_fields(&mut old["metadata"]);
        let status = old.as_object_mut().and_then(|old| old.remove("status"));
        if let Some(status) = status.filter(|_| *kind == Kind::NODE) {
            (old["status"], object["status"]) = (status.clone(), status);
        }
        let stored = self.objects.named(kind, &namespace, &name).cloned();
        self.admit_change(kind, &mut object, &old, stored.as_ref().map_or(0, |stored| stored.uid))?;
        check(kind, &object, validate::update(kind, &old, &object))?;
        let (changed, warnings) = (object != old, warnings(kind, &object));
        if !changed || options.dry_run {
            return Ok(Written { object: if changed { object } else { current }, changed, warnings });
        }
        let echo = object.clone();
        match (Route::of(kind), stored) {
            (Route::Pod, _) => self.update_pod(object),
            (Route::Node, _) => {
                let mut node = self.draft_node(&name)?;
                node.object = Rc::new(object);
                self.put_node(node);
            }
            (_, Some(stored)) => {
                self.edit_object(&stored, |stored| {
                    if object["spec"]["template"] != *stored.template() {
                        stored.template_hash =
                            hash_edit(stored.template_hash.wrapping_add(1), stored.template(), &written_template);
                    }
                    stored.owner = Owner::take_from(&mut object["metadata"]);
                    stored.set_body(object);
                });
            }
            (_, None) => return Err(ApiError::forbidden(kind, &name, "events are written by the simulator alone")),
        }
        // Taking off the last finalizer lets a deleted object go.
        Ok(Written { object: self.get(kind, &namespace, &name).unwrap_or(echo), changed, warnings })
    }

    fn update_pod(&mut self, mut object: Value) {
        let Some(mut pod) = self.pod(object.namespace(), object.name()).cloned() else { return };
        let (before, owner) = (pod.template.clone(), Owner::take_from(&mut object["metadata"]));
        if owner != pod.owner {
            (pod.workload, pod.owner) = (self.workload_of(&pod.name, owner.as_deref()), owner);
        }
        let mut template = self.new_template(object, Some(&before));
        (template.node_name, template.run_seconds) = (before.node_name.clone(), before.run_seconds);
        pod.template = Rc::new(template);
        pod.generation += u32::from(!Rc::ptr_eq(&before.shape.spec, &pod.shape().spec));
        if before.shape.spec.tolerations != pod.spec().tolerations {
            self.review_taints(&mut pod);
        }
        self.agenda.soon(Work::Kubelet.on(pod.uid));
        let pod = self.put_pod(pod);
        if pod.deletion.as_ref().is_some_and(|deletion| deletion.grace_seconds == 0) {
            self.delete_pod(pod.uid, Some(0), Cause::User);
        }
    }

    fn bind(&mut self, binding: Value, options: WriteOptions) -> Result<Written, ApiError> {
        let (name, node) = (binding.name(), binding["target"]["name"].text());
        if node.is_empty() {
            return Err(ApiError::invalid(&Kind::BINDING, name, vec![FieldError::required("target.name", "")]));
        }
        let mut pod =
            self.pod(binding.namespace(), name).cloned().ok_or_else(|| ApiError::not_found(&Kind::POD, name))?;
        let conflict = match pod.node() {
            _ if pod.is_terminating() => Some("is being deleted, cannot be assigned to a host".to_owned()),
            Some(assigned) => Some(format!("is already assigned to node \"{assigned}\"")),
            None => pod.spec().is_gated.then(|| "has non-empty .spec.schedulingGates".to_owned()),
        };
        if let Some(conflict) = conflict {
            let message = format!("Operation cannot be fulfilled on pods/binding \"{name}\": pod {name} {conflict}");
            return Err(ApiError::new(StatusReason::Conflict, message));
        }
        if !options.dry_run {
            pod.binding = Some(self.binding_to(&node.into()));
            self.land(&mut pod, true);
            self.put_pod(pod);
        }
        // The server answers a Binding with a bare Status, and that is what kubectl prints.
        let object = json!({"apiVersion": "v1", "kind": "Status", "metadata": {}, "status": "Success", "code": 201});
        Ok(Written { object, changed: true, warnings: Vec::new() })
    }
}
