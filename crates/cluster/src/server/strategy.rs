//! What the API server itself adds to an object of each kind, between admission and validation.
//!
//! Upstream: the `strategy.go` of each kind under `pkg/registry`.

use schedlab_api::{Gate, Kind, Object, Release, Value, json};

use crate::admission::Request;
use crate::agenda::Uid;
use crate::names::uid_text;
use crate::object::append;

/// Counts the changes to a DaemonSet's template.
pub(crate) const TEMPLATE_GENERATION: &str = "deprecated.daemonset.template.generation";

/// `uid` is the object's, or the one that it will have.
pub(super) fn prepare(request: Request, object: &mut Value, uid: Uid, release: Release) {
    let (kind, old) = (request.kind, request.old.unwrap_or(&Value::Null));
    if request.creates(&Kind::POD) {
        merge_label_keys(object, release);
    } else if request.creates(&Kind::JOB) {
        label_job(object, uid);
    } else if *kind == Kind::NAMESPACE {
        object["metadata"]["labels"]["kubernetes.io/metadata.name"] = object.name().to_owned().into();
        object["spec"] = json!({"finalizers": ["kubernetes"]});
    } else if *kind == Kind::SERVICE {
        allocate_addresses(&mut object["spec"], &old["spec"], uid);
    } else if *kind == Kind::DAEMON_SET {
        let earlier: i64 = old.annotation(TEMPLATE_GENERATION).and_then(|count| count.parse().ok()).unwrap_or(0);
        let generation = earlier.saturating_add((object["spec"]["template"] != old["spec"]["template"]).into());
        object["metadata"]["annotations"][TEMPLATE_GENERATION] = generation.to_string().into();
    }
}

/// Writes `matchLabelKeys` and `mismatchLabelKeys` into the selectors beside them.
fn merge_label_keys(pod: &mut Value, release: Release) {
    let labels = pod.labels();
    let lists = ["podAffinity", "podAntiAffinity"].into_iter().flat_map(|side| {
        ["required", "preferred"]
            .map(|strength| format!("/spec/affinity/{side}/{strength}DuringSchedulingIgnoredDuringExecution"))
    });
    let merges_spread = release.is_on(Gate::MatchLabelKeysInPodTopologySpreadSelectorMerge);
    for list in lists.chain(merges_spread.then(|| "/spec/topologySpreadConstraints".to_owned())) {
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
