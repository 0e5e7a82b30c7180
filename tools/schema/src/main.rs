//! Prints the table of types that `schedlab_api::schema` reads, from the API server that `kubectl` points at:
//!
//! ```sh
//! cargo run --manifest-path tools/schema/Cargo.toml > crates/api/src/schema/types.txt
//! ```

use std::collections::BTreeMap;
use std::error::Error;
use std::process::Command;

use serde_json::{Map, Value};

/// The kinds whose fields are checked, by the path that serves them.
const KINDS: [(&str, &str); 6] = [
    (
        "api/v1",
        "Binding ConfigMap LimitRange Namespace Node PersistentVolumeClaim Pod ReplicationController ResourceQuota \
         Secret Service ServiceAccount",
    ),
    ("apis/apps/v1", "ControllerRevision DaemonSet Deployment ReplicaSet StatefulSet"),
    ("apis/batch/v1", "CronJob Job"),
    ("apis/node.k8s.io/v1", "RuntimeClass"),
    ("apis/policy/v1", "PodDisruptionBudget"),
    ("apis/scheduling.k8s.io/v1", "PriorityClass"),
];

/// OpenAPI does not say which optional fields are pointers in Go, and so keep a zero value. Numbers and booleans are,
/// but for these and those of a status.
const PLAIN_NUMBERS_AND_BOOLEANS: &str = "chapAuthDiscovery chapAuthSession generation globalDefault \
    healthCheckNodePort hostIPC hostNetwork hostPID hostPort minReadySeconds nodePort observedGeneration paused \
    publishNotReadyAddresses readOnly sslEnabled stdin stdinOnce tty unschedulable \
    AWSElasticBlockStoreVolumeSource.partition GCEPersistentDiskVolumeSource.partition Probe.failureThreshold \
    Probe.initialDelaySeconds Probe.periodSeconds Probe.successThreshold Probe.timeoutSeconds";

/// Strings are not pointers, but for these.
const POINTER_STRINGS: &str = "apiGroup completionMode fsGroupChangePolicy hostnameOverride localhostProfile managedBy \
    mountPropagation nodeAffinityPolicy nodeTaintsPolicy podReplacementPolicy preemptionPolicy procMount \
    runtimeClassName storageClassName timeZone unhealthyPodEvictionPolicy volumeMode Container.restartPolicy \
    GRPCAction.service HostPathVolumeSource.type PodDNSConfigOption.value";

fn main() -> Result<(), Box<dyn Error>> {
    let mut schemas = Map::new();
    let mut pending: Vec<String> = Vec::new();
    for (path, kinds) in KINDS {
        let output = Command::new("kubectl").args(["get", "--raw", &format!("/openapi/v3/{path}")]).output()?;
        if !output.status.success() {
            return Err(String::from_utf8_lossy(&output.stderr).into());
        }
        let document: Value = serde_json::from_slice(&output.stdout)?;
        for (name, schema) in document["components"]["schemas"].as_object().ok_or("the document has no schemas")? {
            schemas.insert(short_name(name).to_owned(), schema.clone());
        }
        pending.extend(kinds.split_whitespace().map(str::to_owned));
    }
    let mut tables = BTreeMap::new();
    while let Some(name) = pending.pop() {
        if tables.contains_key(&name) {
            continue;
        }
        let schema = schemas.get(&name).ok_or(format!("the server has no type {name}"))?;
        let fields = schema["properties"].as_object().into_iter().flatten();
        let lines: String = fields.map(|(field, _)| field_line(&name, schema, field, &mut pending)).collect();
        tables.insert(name, lines);
    }
    for (name, lines) in tables {
        print!("{name}\n{lines}");
    }
    Ok(())
}

fn short_name(reference: &str) -> &str {
    reference.rsplit('.').next().unwrap_or(reference)
}

fn field_line(owner: &str, schema: &Value, name: &str, pending: &mut Vec<String>) -> String {
    let field = &schema["properties"][name];
    let field_type = type_name(field, pending);
    let is_in = |list: &str| list.split_whitespace().any(|entry| entry == name || entry == format!("{owner}.{name}"));
    let required = schema["required"].as_array().is_some_and(|names| names.contains(&name.into()));
    let always = field.get("default").is_some_and(|default| required || default.is_object());
    let pointer = match field_type.as_str() {
        "string" => is_in(POINTER_STRINGS),
        "bool" | "int32" | "int64" => !is_in(PLAIN_NUMBERS_AND_BOOLEANS) && !owner.ends_with("Status"),
        _ => false,
    };
    let mut words = vec![name.to_owned(), field_type];
    let flags = [(required, "required"), (always, "always"), (pointer && !always, "pointer")];
    words.extend(flags.iter().filter(|(holds, _)| *holds).map(|(_, flag)| flag.to_string()));
    words.extend(field["x-kubernetes-patch-strategy"].as_str().map(|strategy| format!("patch={strategy}")));
    words.extend(field["x-kubernetes-patch-merge-key"].as_str().map(|key| format!("key={key}")));
    if let Some(values) = field["enum"].as_array().or(field["items"]["enum"].as_array()) {
        let values: Vec<&str> = values.iter().filter_map(Value::as_str).filter(|value| !value.is_empty()).collect();
        words.push(format!("enum={}", values.join(",")));
    } else if (owner, name) == ("LabelSelectorRequirement", "operator") {
        // The documents leave this one set of values out.
        words.push("enum=DoesNotExist,Exists,In,NotIn".to_owned());
    }
    format!(" {}\n", words.join(" "))
}

/// The type as Go writes it. Any struct that it names is added to `pending`.
fn type_name(schema: &Value, pending: &mut Vec<String>) -> String {
    if let Some(reference) = schema["$ref"].as_str().or(schema["allOf"][0]["$ref"].as_str()) {
        return match short_name(reference) {
            "FieldsV1" | "RawExtension" => "any".to_owned(),
            name @ ("IntOrString" | "Quantity" | "Time") => name.to_owned(),
            name => {
                pending.push(name.to_owned());
                name.to_owned()
            }
        };
    }
    match (schema["type"].as_str(), schema["format"].as_str()) {
        (Some("array"), _) => format!("[]{}", type_name(&schema["items"], pending)),
        (Some("object"), _) => format!("map[string]{}", type_name(&schema["additionalProperties"], pending)),
        (Some("integer"), Some(width)) => width.to_owned(),
        (Some("boolean"), _) => "bool".to_owned(),
        (Some("string"), Some("byte")) => "bytes".to_owned(),
        (Some("string"), _) => "string".to_owned(),
        _ => "any".to_owned(),
    }
}
