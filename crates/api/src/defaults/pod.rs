//! The defaults of a pod's spec.

use super::{child, each, fill, inherit};
use crate::release::changes::api_server::POD_HUGE_PAGE_REQUEST_KEEPS_LIMIT_OUT;
use crate::{Map, Object, Release, Value, resources};

const CONTAINER_LISTS: [&str; 2] = ["initContainers", "containers"];
/// 0644.
const FILE_MODE: i32 = 420;

/// The defaults that a template gets as well as a pod.
pub(super) fn template_spec(spec: &mut Value) {
    fill(spec, "dnsPolicy", "ClusterFirst");
    fill(spec, "restartPolicy", "Always");
    fill(spec, "schedulerName", "default-scheduler");
    fill(spec, "securityContext", Map::new());
    fill(spec, "terminationGracePeriodSeconds", 30);
    // The old name of the field is kept equal to the new.
    fill(spec, "serviceAccountName", spec["serviceAccount"].clone());
    if let Some(account) = spec.get("serviceAccountName").cloned() {
        spec["serviceAccount"] = account;
    }
    for list in CONTAINER_LISTS {
        each(spec, list).for_each(container);
    }
    each(spec, "volumes").for_each(volume);
}

/// The defaults that only a pod gets.
pub(super) fn own_spec(spec: &mut Value, release: Release) {
    fill(spec, "enableServiceLinks", true);
    if spec["terminationGracePeriodSeconds"].int() < 0 {
        spec["terminationGracePeriodSeconds"] = 1.into();
    }
    let uses_host_network = spec["hostNetwork"].flag();
    for list in CONTAINER_LISTS {
        for container in each(spec, list) {
            inherit(child(container, "resources"), "requests", "limits");
            for port in each(container, "ports").filter(|port| uses_host_network && port["containerPort"] != 0) {
                fill(port, "hostPort", port["containerPort"].clone());
            }
        }
    }
    pod_level_resources(spec, release);
}

/// Once the pod has a limit of its own, its requests default to the containers' total, or else to its limits.
fn pod_level_resources(spec: &mut Value, release: Release) {
    if spec["resources"]["limits"].is_null() && spec["resources"]["requests"].is_null() {
        return;
    }
    for (name, total) in resources::container_totals(spec, "limits").entries() {
        let is_requested = !spec["resources"]["requests"][name].is_null();
        if resources::is_huge_pages(name) && !(is_requested && release.has(POD_HUGE_PAGE_REQUEST_KEEPS_LIMIT_OUT)) {
            fill(child(child(spec, "resources"), "limits"), name, total.clone());
        }
    }
    let limits = spec["resources"]["limits"].clone();
    if limits.is_null() {
        return;
    }
    let totals = resources::container_totals(spec, "requests");
    let requested = totals.entries().filter(|(name, _)| !resources::is_huge_pages(name));
    for (name, amount) in requested.chain(limits.entries()).filter(|(name, _)| resources::is_pod_level(name)) {
        fill(child(child(spec, "resources"), "requests"), name, amount.clone());
    }
}

fn container(container: &mut Value) {
    fill(container, "imagePullPolicy", pull_policy(container["image"].text()));
    fill(container, "terminationMessagePath", "/dev/termination-log");
    fill(container, "terminationMessagePolicy", "File");
    each(container, "ports").for_each(|port| fill(port, "protocol", "TCP"));
    each(container, "env").filter_map(|variable| variable.get_mut("valueFrom")).for_each(field_reference);
    for name in ["livenessProbe", "readinessProbe", "startupProbe"] {
        if let Some(probe) = container.get_mut(name) {
            fill(probe, "timeoutSeconds", 1);
            fill(probe, "periodSeconds", 10);
            fill(probe, "successThreshold", 1);
            fill(probe, "failureThreshold", 3);
            handler(probe);
        }
    }
    for hook in ["/lifecycle/postStart", "/lifecycle/preStop"] {
        container.pointer_mut(hook).map(handler);
    }
}

/// An image is pulled every time if its tag is `latest`, as it is when there is neither tag nor digest.
fn pull_policy(image: &str) -> &'static str {
    let (name, has_digest) = image.split_once('@').map_or((image, false), |(name, _)| (name, true));
    let last_part = name.rsplit('/').next().unwrap_or(name);
    let (repository, tag) = last_part.split_once(':').unwrap_or((last_part, if has_digest { "" } else { "latest" }));
    let is_well_formed = !repository.is_empty()
        && repository.bytes().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit() || b"-_.".contains(&byte));
    if is_well_formed && tag == "latest" { "Always" } else { "IfNotPresent" }
}

fn handler(handler: &mut Value) {
    if let Some(request) = handler.get_mut("httpGet") {
        fill(request, "path", "/");
        fill(request, "scheme", "HTTP");
    }
    if let Some(call) = handler.get_mut("grpc") {
        fill(call, "service", "");
    }
}

fn field_reference(source: &mut Value) {
    if let Some(reference) = source.get_mut("fieldRef") {
        fill(reference, "apiVersion", "v1");
    }
    if let Some(reference) = source.get_mut("resourceFieldRef") {
        fill(reference, "divisor", "0");
    }
}

fn volume(volume: &mut Value) {
    if volume.entries().all(|(name, _)| name == "name") {
        fill(volume, "emptyDir", Map::new());
    }
    for (name, source) in volume.as_object_mut().into_iter().flatten() {
        match name.as_str() {
            "hostPath" => fill(source, "type", ""),
            "configMap" | "secret" => fill(source, "defaultMode", FILE_MODE),
            "downwardAPI" => {
                fill(source, "defaultMode", FILE_MODE);
                each(source, "items").for_each(field_reference);
            }
            "projected" => {
                fill(source, "defaultMode", FILE_MODE);
                each(source, "sources").for_each(projection);
            }
            "ephemeral" => {
                if let Some(claim) = source.pointer_mut("/volumeClaimTemplate/spec") {
                    fill(claim, "volumeMode", "Filesystem");
                }
            }
            _ => {}
        }
    }
}

fn projection(source: &mut Value) {
    if let Some(token) = source.get_mut("serviceAccountToken") {
        fill(token, "expirationSeconds", 3600);
    }
    if let Some(downward) = source.get_mut("downwardAPI") {
        each(downward, "items").for_each(field_reference);
    }
}
