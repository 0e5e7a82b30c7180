//! The fields that the API server drops in silence while their feature gate is off.
//!
//! Upstream: `dropDisabledFields` in `pkg/api/pod/util.go`, and in the `strategy.go` of each kind.

use crate::{Gate, Kind, Object, Release, Value};

/// A gate, and the path of a field behind it. A path goes through every item of a list.
type Gated = (&'static str, &'static str);

/// In a pod's spec, those that bear on placement.
const IN_POD: [Gated; 5] = [
    ("PodLevelResources", "resources"),
    ("DynamicResourceAllocation", "resourceClaims"),
    ("GenericWorkload", "workloadRef"),
    ("GenericWorkload", "schedulingGroup"),
    ("EvictionRequestAPI", "evictionResponders"),
];
/// In a pod's spec, the others.
const ELSEWHERE_IN_POD: &[Gated] = &[
    ("HostnameOverride", "hostnameOverride"),
    ("ClusterTrustBundleProjection", "volumes.projected.sources.clusterTrustBundle"),
    ("PodCertificateRequest", "volumes.projected.sources.podCertificate"),
    ("EmptyDirVolumeMode", "volumes.emptyDir.mode"),
    ("AtomicWriteVolumeUserFields", "volumes.configMap.defaultUser"),
    ("AtomicWriteVolumeUserFields", "volumes.configMap.items.user"),
    ("AtomicWriteVolumeUserFields", "volumes.secret.defaultUser"),
    ("AtomicWriteVolumeUserFields", "volumes.secret.items.user"),
    ("AtomicWriteVolumeUserFields", "volumes.downwardAPI.defaultUser"),
    ("AtomicWriteVolumeUserFields", "volumes.downwardAPI.items.user"),
    ("AtomicWriteVolumeUserFields", "volumes.projected.defaultUser"),
];
const IN_CONTAINER: [Gated; 5] = [
    ("DynamicResourceAllocation", "resources.claims"),
    ("ContainerRestartRules", "restartPolicyRules"),
    ("ContainerStopSignals", "lifecycle.stopSignal"),
    ("EnvFiles", "env.valueFrom.fileKeyRef"),
    ("VolumeBindMountOptions", "volumeMounts.bindMountOptions"),
];
/// By kind, in its spec. They all bear on placement.
const IN_KIND: [(&str, Gated); 4] = [
    ("StatefulSet", ("MaxUnavailableStatefulSet", "updateStrategy.rollingUpdate.maxUnavailable")),
    ("Job", ("WorkloadWithJob", "scheduling")),
    ("CronJob", ("WorkloadWithJob", "jobTemplate.spec.scheduling")),
    ("Node", ("InPlacePodVerticalScalingSchedulerPreemption", "podPreemptionPolicy")),
];

/// A field that bears on placement, and that the server drops.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dropped {
    /// Such as `spec.resources`.
    pub path: String,
    /// A warning that starts with the path. The API server itself gives none.
    pub message: String,
    /// A release that would keep the field and act on it.
    pub wanted_release: Option<Release>,
}

/// The fields that bear on placement among those that [`apply`](super::apply) would drop.
pub fn dropped(kind: &Kind, object: &Value, release: Release) -> Vec<Dropped> {
    let in_pod = kind.template_pointer().into_iter().flat_map(|template| IN_POD.map(|gated| (template, gated)));
    let fields = in_pod.chain(of_kind(kind).map(|gated| ("", gated)));
    let describe = |(holder, (gate, path)): (&str, Gated)| {
        let value = path.split('.').fold(&object.pointer(holder)?["spec"], |value, name| &value[name]);
        if value.is_null() || release.is_on_by_name(gate) {
            return None;
        }
        let wanted_release = Gate::all().find(|known| known.name() == gate).and_then(|gate| release.wanting(gate));
        let advice = wanted_release.map(|wanted| format!("; to use it, {}", wanted.how_to_use())).unwrap_or_default();
        let path = format!("{holder}/spec/{path}")[1..].replace('/', ".");
        let message = format!("{path}: this is dropped, because the feature gate {gate} is off{advice}");
        Some(Dropped { path, message, wanted_release })
    };
    fields.filter_map(describe).collect()
}

fn of_kind(kind: &Kind) -> impl Iterator<Item = Gated> {
    IN_KIND
        .into_iter()
        .filter(|(name, _)| kind.name == *name && Kind::builtins().contains(kind))
        .map(|(_, gated)| gated)
}

pub(super) fn drop_from_kind(kind: &Kind, object: &mut Value, release: Release) {
    if let Some(spec) = object.get_mut("spec") {
        of_kind(kind).for_each(|gated| remove(spec, gated, release));
    }
}

pub(super) fn drop_from_pod(spec: &mut Value, release: Release) {
    IN_POD.into_iter().chain(ELSEWHERE_IN_POD.iter().copied()).for_each(|gated| remove(spec, gated, release));
    let is_image = |volume: &Value| !volume["image"].is_null() && !release.is_on_by_name("ImageVolume");
    let images = take_items(spec, "volumes", &is_image);
    for list in ["initContainers", "containers"] {
        for container in super::each(spec, list) {
            let had_signal = !container["lifecycle"]["stopSignal"].is_null();
            IN_CONTAINER.into_iter().for_each(|gated| remove(container, gated, release));
            if had_signal && container["lifecycle"].entries().next().is_none() {
                container.as_object_mut().map(|fields| fields.remove("lifecycle"));
            }
            take_items(container, "volumeMounts", &|mount| images.iter().any(|image| image["name"] == mount["name"]));
        }
    }
}

/// Takes some items out of a list, and the list too if it is then empty.
fn take_items(holder: &mut Value, list: &str, is_taken: &dyn Fn(&Value) -> bool) -> Vec<Value> {
    let Some(items) = holder.get_mut(list).and_then(Value::as_array_mut) else { return Vec::new() };
    let taken = items.extract_if(.., |item| is_taken(item)).collect();
    if items.is_empty() {
        holder.as_object_mut().map(|fields| fields.remove(list));
    }
    taken
}

fn remove(holder: &mut Value, (gate, path): Gated, release: Release) {
    match (holder, path.split_once('.')) {
        (Value::Array(items), _) => items.iter_mut().for_each(|item| remove(item, (gate, path), release)),
        (Value::Object(fields), Some((name, rest))) => {
            fields.get_mut(name).into_iter().for_each(|inner| remove(inner, (gate, rest), release));
        }
        (Value::Object(fields), None) if fields.contains_key(path) && !release.is_on_by_name(gate) => {
            fields.remove(path);
        }
        _ => {}
    }
}
