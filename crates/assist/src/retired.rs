//! What else must change when an object moves from a retired `apiVersion` to the one that is served.

use schedlab_api::{Kind, Object, Value, json};

use crate::change::{Change, at};

/// The changes besides that of `apiVersion`. `None` if the object takes decisions that only its author can make.
pub(crate) fn conversion(kind: &Kind, from: &str, object: &Value) -> Option<Vec<Change>> {
    let is_retired = from.contains("alpha") || from.contains("beta");
    match &*kind.name {
        "Deployment" | "DaemonSet" | "ReplicaSet" | "StatefulSet" => Some(workload(object)),
        "Ingress" => Some(ingress(object)),
        "HorizontalPodAutoscaler" => Some(autoscaler(object)),
        _ if !is_retired => Some(Vec::new()),
        // An empty selector used to select no pods, and now selects them all. A missing one still selects none.
        "PodDisruptionBudget" => {
            let selector = &object["spec"]["selector"];
            let is_empty =
                selector["matchLabels"].entries().next().is_none() && selector["matchExpressions"].items().is_empty();
            Some(Vec::from_iter(
                (selector.is_object() && is_empty).then(|| Change::Remove("/spec/selector".to_owned())),
            ))
        }
        "RuntimeClass" => Some(runtime_class(object)),
        "MutatingWebhookConfiguration" | "ValidatingWebhookConfiguration" => webhooks(object),
        "PriorityLevelConfiguration" => {
            Some(Vec::from_iter(renaming(object, "/spec/limited/assuredConcurrencyShares", "nominalConcurrencyShares")))
        }
        "CustomResourceDefinition"
        | "CertificateSigningRequest"
        | "EndpointSlice"
        | "Event"
        | "DeviceClass"
        | "ResourceClaim"
        | "ResourceClaimTemplate"
        | "ResourceSlice" => None,
        _ => Some(Vec::new()),
    }
}

/// Whether the old version left pods alone when the template changed, and the object relies on that default.
pub(crate) fn loses_on_delete(kind: &Kind, from: &str, object: &Value) -> bool {
    matches!((&*kind.name, from), ("DaemonSet", "extensions/v1beta1") | ("StatefulSet", "apps/v1beta1"))
        && object["spec"]["updateStrategy"]["type"].is_null()
}

fn renaming(object: &Value, pointer: &str, key: &'static str) -> Option<Change> {
    Some(Change::Exchange(pointer.to_owned(), key, object.pointer(pointer)?.clone()))
}

/// The selector used to default to the template's labels.
fn workload(object: &Value) -> Vec<Change> {
    let dropped =
        ["/spec/rollbackTo", "/spec/templateGeneration"].into_iter().filter(|field| object.pointer(field).is_some());
    let mut changes: Vec<Change> = dropped.map(|field| Change::Remove(field.to_owned())).collect();
    let labels = at(object, "/spec/template/metadata/labels");
    if object["spec"]["selector"].is_null() && labels.is_object() {
        let selector = json!({"matchLabels": labels});
        changes.push(match object["spec"].get("selector") {
            Some(_) => Change::Set("/spec/selector".to_owned(), selector),
            None => Change::AddBefore("/spec/template".to_owned(), "selector", selector),
        });
    }
    changes
}

fn ingress(object: &Value) -> Vec<Change> {
    let converted = |backend: &Value| {
        let (name, port) = (backend.get("serviceName")?, &backend["servicePort"]);
        let port = if port.is_string() { json!({"name": port}) } else { json!({"number": port}) };
        Some(json!({"service": {"name": name, "port": port}}))
    };
    let mut changes = Vec::new();
    if let Some(backend) = object["spec"].get("backend") {
        let backend = converted(backend).unwrap_or_else(|| backend.clone());
        changes.push(Change::Exchange("/spec/backend".to_owned(), "defaultBackend", backend));
    }
    for (index, rule) in object["spec"]["rules"].items().iter().enumerate() {
        for (position, path) in rule["http"]["paths"].items().iter().enumerate() {
            let pointer = format!("/spec/rules/{index}/http/paths/{position}/backend");
            if path.get("pathType").is_none() {
                changes.push(Change::AddBefore(pointer.clone(), "pathType", "ImplementationSpecific".into()));
            }
            changes.extend(converted(&path["backend"]).map(|backend| Change::Set(pointer, backend)));
        }
    }
    changes
}

/// `autoscaling/v2beta1` spelled a metric and its target out in the metric's own fields.
fn autoscaler(object: &Value) -> Vec<Change> {
    const TARGETS: [(&str, &str, &str); 4] = [
        ("targetAverageUtilization", "Utilization", "averageUtilization"),
        ("targetAverageValue", "AverageValue", "averageValue"),
        ("averageValue", "AverageValue", "averageValue"),
        ("targetValue", "Value", "value"),
    ];
    let mut changes = Vec::new();
    for (index, metric) in object["spec"]["metrics"].items().iter().enumerate() {
        for (source, old) in metric.entries() {
            let Some((field, sort, key)) = TARGETS.iter().find(|(field, ..)| !old[*field].is_null()) else { continue };
            let mut new = json!({"target": {"type": sort}});
            new["target"][*key] = old[*field].clone();
            for (key, value) in old.entries().filter(|(key, _)| TARGETS.iter().all(|(field, ..)| field != key)) {
                let place = match key.as_str() {
                    "metricName" => &mut new["metric"]["name"],
                    "selector" | "metricSelector" => &mut new["metric"]["selector"],
                    "target" => &mut new["describedObject"],
                    "name" | "container" => &mut new[key.as_str()],
                    _ => continue,
                };
                *place = value.clone();
            }
            changes.push(Change::Set(crate::change::child(&format!("/spec/metrics/{index}"), source), new));
        }
    }
    changes
}

/// The first version kept its fields under `spec`.
fn runtime_class(object: &Value) -> Vec<Change> {
    let Some(handler) = object["spec"].get("runtimeHandler") else { return Vec::new() };
    let others = ["overhead", "scheduling"].into_iter().filter_map(|key| Some((key, object["spec"].get(key)?)));
    let others = others.map(|(key, value)| Change::AddBefore("/spec".to_owned(), key, value.clone()));
    others.chain([Change::Exchange("/spec".to_owned(), "handler", handler.clone())]).collect()
}

/// The old defaults are written out. Only its author knows whether a webhook has side effects.
fn webhooks(object: &Value) -> Option<Vec<Change>> {
    let mut changes = Vec::new();
    for (index, webhook) in object["webhooks"].items().iter().enumerate() {
        if !matches!(webhook["sideEffects"].text(), "None" | "NoneOnDryRun") {
            return None;
        }
        let defaults = [
            ("admissionReviewVersions", json!(["v1beta1"])),
            ("failurePolicy", json!("Ignore")),
            ("matchPolicy", json!("Exact")),
            ("timeoutSeconds", json!(30)),
        ];
        let missing = defaults.into_iter().filter(|(key, _)| webhook[*key].is_null());
        changes.extend(missing.map(|(key, value)| Change::Set(format!("/webhooks/{index}/{key}"), value)));
    }
    Some(changes)
}
