//! What the API server adds to an object, and what it refuses, beyond defaulting and validation.

use schedlab_api::limits::{MAX_NODES, MAX_PODS};
use schedlab_api::taint::{NOT_READY, UNREACHABLE};
use schedlab_api::{ApiError, Kind, Object, Value, json};

use crate::Cluster;
use crate::agenda::Uid;
use crate::names::uid_text;

/// Counts the changes to a DaemonSet's template.
pub(crate) const TEMPLATE_GENERATION: &str = "deprecated.daemonset.template.generation";
pub(crate) const DEFAULT_TOLERATION_SECONDS: i64 = 300;

/// Appends to a list that may not exist yet.
pub(crate) fn append(list: &mut Value, item: Value) {
    match list.as_array_mut() {
        Some(items) => items.push(item),
        None => *list = json!([item]),
    }
}

/// Gives a pod five minutes on a failed node, unless a toleration has that key (or none) and NoExecute (or none).
fn add_default_tolerations(spec: &mut Value) {
    for key in [NOT_READY, UNREACHABLE] {
        let covers = |toleration: &Value| {
            ["", key].contains(&toleration["key"].text()) && ["", "NoExecute"].contains(&toleration["effect"].text())
        };
        if !spec["tolerations"].items().iter().any(covers) {
            let toleration = json!({"key": key, "operator": "Exists", "effect": "NoExecute", "tolerationSeconds": DEFAULT_TOLERATION_SECONDS});
            append(&mut spec["tolerations"], toleration);
        }
    }
}

/// Writes `matchLabelKeys` and `mismatchLabelKeys` into the selectors beside them.
fn merge_label_keys(pod: &mut Value) {
    let labels = pod.labels();
    let lists = ["podAffinity", "podAntiAffinity"].into_iter().flat_map(|side| {
        ["required", "preferred"]
            .map(|strength| format!("/spec/affinity/{side}/{strength}DuringSchedulingIgnoredDuringExecution"))
    });
    for list in lists.chain(["/spec/topologySpreadConstraints".to_owned()]) {
        for entry in pod.pointer_mut(&list).and_then(Value::as_array_mut).into_iter().flatten() {
            let term = if entry["podAffinityTerm"].is_object() { &mut entry["podAffinityTerm"] } else { entry };
            for (keys, operator) in [("matchLabelKeys", "In"), ("mismatchLabelKeys", "NotIn")] {
                for key in term[keys].items().to_vec() {
                    if let Some(value) = labels.get(key.text()).filter(|_| term["labelSelector"].is_object()) {
                        append(
                            &mut term["labelSelector"]["matchExpressions"],
                            json!({"key": key, "operator": operator, "values": [value]}),
                        );
                    }
                }
            }
        }
    }
}

fn label_job(job: &mut Value, uid: Uid) {
    if job["spec"]["manualSelector"].flag() {
        return;
    }
    let (name, uid) = (job.name().to_owned(), uid_text(uid));
    let has_own_labels =
        job.labels() != schedlab_api::Labels::from_value(&job["spec"]["template"]["metadata"]["labels"]);
    let labels = &mut job["spec"]["template"]["metadata"]["labels"];
    for (key, value) in [("job-name", &name), ("controller-uid", &uid)] {
        labels[key] = value.as_str().into();
        labels[format!("batch.kubernetes.io/{key}")] = value.as_str().into();
    }
    if !has_own_labels {
        job["metadata"]["labels"] = labels.clone();
    }
    job["spec"]["selector"]["matchLabels"]["batch.kubernetes.io/controller-uid"] = uid.into();
}

impl Cluster {
    /// Admits a new object, which will have this uid.
    pub(super) fn admit(&mut self, kind: &Kind, object: &mut Value, uid: Uid) -> Result<(), ApiError> {
        if kind.namespaced {
            self.check_namespace(kind, object.namespace(), object.name())?;
        }
        if *kind == Kind::POD {
            self.check_room_for_pod(object.name())?;
            return self.admit_pod(object);
        } else if *kind == Kind::NODE && self.nodes.len() >= MAX_NODES {
            return Err(self.exceed(kind, object.name(), MAX_NODES, "nodes"));
        } else if *kind == Kind::JOB {
            label_job(object, uid);
        }
        self.admit_change(kind, object, &Value::Null, uid)
    }

    /// The rules that hold for an update too. `old` is null for a new object.
    pub(super) fn admit_change(
        &mut self,
        kind: &Kind,
        object: &mut Value,
        old: &Value,
        uid: Uid,
    ) -> Result<(), ApiError> {
        if *kind == Kind::POD {
            add_default_tolerations(&mut object["spec"]);
            for field in ["priority", "preemptionPolicy"] {
                if object["spec"][field].is_null() && !old["spec"][field].is_null() {
                    object["spec"][field] = old["spec"][field].clone();
                }
            }
        } else if *kind == Kind::NAMESPACE {
            object["metadata"]["labels"]["kubernetes.io/metadata.name"] = object.name().to_owned().into();
            object["spec"] = json!({"finalizers": ["kubernetes"]});
        } else if *kind == Kind::SERVICE {
            allocate_addresses(&mut object["spec"], &old["spec"], uid);
        } else if *kind == Kind::PRIORITY_CLASS && object["globalDefault"].flag() {
            if let Some(other) = self.default_priority_class().filter(|other| other.name() != object.name()) {
                let why =
                    format!("PriorityClass {} is already marked as default. Only one default can exist", other.name());
                return Err(ApiError::forbidden(kind, object.name(), &why));
            }
        } else if kind.template_pointer().is_some()
            && ["replicas", "parallelism"].iter().any(|field| object["spec"][field].int() > MAX_PODS as i64)
        {
            return Err(self.exceed(kind, object.name(), MAX_PODS, "pods"));
        } else if *kind == Kind::DAEMON_SET {
            let earlier: i64 = old.annotation(TEMPLATE_GENERATION).and_then(|count| count.parse().ok()).unwrap_or(0);
            let generation = earlier.saturating_add((object["spec"]["template"] != old["spec"]["template"]).into());
            object["metadata"]["annotations"][TEMPLATE_GENERATION] = generation.to_string().into();
        }
        Ok(())
    }

    pub(crate) fn check_namespace(&self, kind: &Kind, namespace: &str, name: &str) -> Result<(), ApiError> {
        match self.objects.named(&Kind::NAMESPACE, "", namespace) {
            None => Err(ApiError::not_found(&Kind::NAMESPACE, namespace)),
            Some(object) if object.deletion.is_some() => {
                let why =
                    format!("unable to create new content in namespace {namespace} because it is being terminated");
                Err(ApiError::forbidden(kind, name, &why))
            }
            Some(_) => Ok(()),
        }
    }

    /// The admission plugins that act on a new, defaulted pod.
    pub(crate) fn admit_pod(&self, pod: &mut Value) -> Result<(), ApiError> {
        let name = pod["metadata"].get("name").unwrap_or(&pod["metadata"]["generateName"]).text().to_owned();
        let forbid = |why: String| ApiError::forbidden(&Kind::POD, &name, &why);
        self.apply_limit_ranges(pod).map_err(forbid)?;
        self.resolve_priority(&mut pod["spec"]).map_err(forbid)?;
        add_default_tolerations(&mut pod["spec"]);
        self.apply_runtime_class(&mut pod["spec"]).map_err(forbid)?;
        merge_label_keys(pod);
        Ok(())
    }

    fn default_priority_class(&self) -> Option<&Value> {
        self.objects
            .of_kind(&Kind::PRIORITY_CLASS, None)
            .map(|class| &*class.body)
            .find(|class| class["globalDefault"].flag())
    }

    fn resolve_priority(&self, spec: &mut Value) -> Result<(), String> {
        let class = match spec["priorityClassName"].text() {
            "" => self.default_priority_class().unwrap_or(&Value::Null),
            name => {
                &self
                    .objects
                    .named(&Kind::PRIORITY_CLASS, "", name)
                    .ok_or_else(|| format!("no PriorityClass with name {name} was found"))?
                    .body
            }
        };
        let policy = class["preemptionPolicy"].as_str().unwrap_or("PreemptLowerPriority");
        for (field, what, computed) in [
            ("priority", "integer value of priority", json!(class["value"].int())),
            ("preemptionPolicy", "string value of PreemptionPolicy", json!(policy)),
        ] {
            if !spec[field].is_null() && spec[field] != computed {
                let bare = |value: &Value| value.to_string().replace('"', "");
                return Err(format!(
                    "the {what} ({}) must not be provided in pod spec; priority admission controller computed {} from the given PriorityClass name",
                    bare(&spec[field]),
                    bare(&computed),
                ));
            }
            spec[field] = computed;
        }
        if !class.is_null() {
            spec["priorityClassName"] = class.name().into();
        }
        Ok(())
    }

    fn apply_runtime_class(&self, spec: &mut Value) -> Result<(), String> {
        let class = match spec["runtimeClassName"].text() {
            "" => &Value::Null,
            name => {
                &*self
                    .objects
                    .named(&Kind::RUNTIME_CLASS, "", name)
                    .ok_or_else(|| format!("pod rejected: RuntimeClass \"{name}\" not found"))?
                    .body
            }
        };
        match (&class["overhead"]["podFixed"], &spec["overhead"]) {
            (Value::Null, Value::Null) => {}
            (Value::Null, _) => {
                return Err(
                    "pod rejected: Pod Overhead set without corresponding RuntimeClass defined Overhead".to_owned()
                );
            }
            (fixed, own) if own.is_null() || own == fixed => spec["overhead"] = fixed.clone(),
            _ => return Err("pod rejected: Pod's Overhead doesn't match RuntimeClass's defined Overhead".to_owned()),
        }
        for (key, value) in class["scheduling"]["nodeSelector"].entries() {
            if let Some(own) = spec["nodeSelector"][key].as_str().filter(|own| value != own) {
                return Err(format!(
                    "conflict: runtimeClass.scheduling.nodeSelector[{key}] = {}; pod.spec.nodeSelector[{key}] = {own}",
                    value.text()
                ));
            }
            spec["nodeSelector"][key] = value.clone();
        }
        for toleration in class["scheduling"]["tolerations"].items() {
            if !spec["tolerations"].items().contains(toleration) {
                append(&mut spec["tolerations"], toleration.clone());
            }
        }
        Ok(())
    }
}

/// Gives a Service a cluster address and node ports. Nothing is routed; they are there to be listed.
fn allocate_addresses(spec: &mut Value, old: &Value, uid: Uid) {
    if spec["clusterIP"].text().is_empty() && spec["type"] != "ExternalName" {
        let fresh = || format!("10.96.{}.{}", uid / 250 % 256, uid % 250 + 2);
        spec["clusterIP"] = old["clusterIP"].as_str().map_or_else(fresh, str::to_owned).into();
    }
    if spec["clusterIP"].is_string() {
        spec["clusterIPs"] = json!([spec["clusterIP"]]);
        (spec["ipFamilies"], spec["ipFamilyPolicy"]) = (json!(["IPv4"]), "SingleStack".into());
    }
    if matches!(spec["type"].text(), "NodePort" | "LoadBalancer") {
        let ports = spec.get_mut("ports").and_then(Value::as_array_mut).into_iter().flatten();
        for (index, port) in (0..).zip(ports).filter(|(_, port)| port.is_object() && port["nodePort"].is_null()) {
            port["nodePort"] = (30_000 + (uid * 8 + index) % 2768).into();
        }
    }
}
