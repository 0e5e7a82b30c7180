//! Claims, volumes, storage classes and CSINodes.

use schedlab_api::{Object, Value};
use schedlab_cluster::Cluster;

use super::page::Page;
use super::volumes;
use crate::fields::{Fields, joined, or, plain};
use crate::print::table::labels_text;
use crate::print::{age, go_value};
use crate::resource::in_namespace;
use crate::storage::{access_modes, bound_size_and_modes, claim_of, class_of, is_default_class};

fn phase(object: &Value, cluster: &Cluster, page: &mut Page) {
    match object.at("metadata").get("deletionTimestamp") {
        Some(since) => page.field(0, "Status", &format!("Terminating (lasts {})", age::since(since, cluster.now()))),
        None => page.field(0, "Status", or(object.text_at("status.phase"), "Pending")),
    }
}

fn finalizers(object: &Value, page: &mut Page) {
    page.field(0, "Finalizers", &format!("[{}]", joined(object.items_at("metadata.finalizers"), " ", &plain)));
}

pub fn claim(claim: &Value, cluster: &Cluster, page: &mut Page) {
    page.identity(claim);
    page.field(0, "StorageClass", class_of(claim));
    phase(claim, cluster, page);
    page.field(0, "Volume", claim.text_at("spec.volumeName"));
    page.labels_and_annotations(claim);
    finalizers(claim, page);
    claim_contents(0, claim, page);
    let mounts = |volume: &Value| volume.text_at("persistentVolumeClaim.claimName") == claim.name();
    let owners = claim.items_at("metadata.ownerReferences").iter().filter(|owner| owner.text_at("kind") == "Pod");
    let mut users = cluster.select_pods(&in_namespace(claim.namespace())).unwrap_or_default();
    users.retain(|pod| {
        pod.spec_json().items_at("volumes").iter().any(mounts)
            || owners.clone().any(|owner| owner.text_at("name") == pod.name())
    });
    page.list(0, "Used By", &users.iter().map(|pod| pod.name().to_owned()).collect::<Vec<_>>());
}

/// The template of an ephemeral volume, among a pod's volumes.
pub fn claim_template(template: &Value, page: &mut Page) {
    page.field(2, "StorageClass", class_of(template));
    page.field(2, "Volume", template.text_at("spec.volumeName"));
    page.pairs(2, "Labels", template.at("metadata.labels"));
    page.annotations(2, template);
    claim_contents(2, template, page);
}

fn claim_contents(level: usize, claim: &Value, page: &mut Page) {
    let (size, modes) = bound_size_and_modes(claim);
    page.field(level, "Capacity", size);
    page.field(level, "Access Modes", &modes);
    page.present(level, claim, &[("VolumeMode", "spec.volumeMode")]);
    if let Some(source) = claim.at("spec").get("dataSource") {
        page.section(level, "DataSource", false);
        page.present(level + 1, source, &[("APIGroup", "apiGroup"), ("Kind", "kind"), ("Name", "name")]);
    }
}

pub fn volume(volume: &Value, cluster: &Cluster, page: &mut Page) {
    let spec = volume.at("spec");
    page.identity(volume);
    page.labels_and_annotations(volume);
    finalizers(volume, page);
    page.field(0, "StorageClass", class_of(volume));
    phase(volume, cluster, page);
    page.field(0, "Claim", &claim_of(volume));
    page.field(0, "Reclaim Policy", spec.text_at("persistentVolumeReclaimPolicy"));
    page.field(0, "Access Modes", &access_modes(spec));
    page.present(0, spec, &[("VolumeMode", "volumeMode"), ("Capacity", "capacity.storage")]);
    match spec.items_at("nodeAffinity.required.nodeSelectorTerms") {
        [] => page.field(0, "Node Affinity", "<none>"),
        required => {
            page.field(0, "Node Affinity", "");
            page.field(1, "Required Terms", "");
            terms(2, required, "matchExpressions", page);
        }
    }
    page.field(0, "Message", volume.text_at("status.message"));
    page.section(0, "Source", false);
    let is_source =
        |field: &str, value: &Value| value.is_object() && !matches!(field, "capacity" | "claimRef" | "nodeAffinity");
    for (field, source) in spec.entries().filter(|(field, value)| is_source(field, value)) {
        volumes::source(field, source, page);
    }
}

/// Terms that select nodes, each with its requirements in the field `list`.
fn terms(level: usize, terms: &[Value], list: &str, page: &mut Page) {
    let requirement = |requirement: &Value| {
        let operator = or(requirement.text_at("operator"), "In").to_ascii_lowercase();
        match requirement.items_at("values") {
            [] => format!("{} {operator}", requirement.text_at("key")),
            values => format!("{} {operator} [{}]", requirement.text_at("key"), joined(values, ", ", &plain)),
        }
    };
    for (index, term) in terms.iter().enumerate() {
        page.list(level, &format!("Term {index}"), &term.items_at(list).iter().map(requirement).collect::<Vec<_>>());
    }
}

pub fn class(class: &Value, _: &Cluster, page: &mut Page) {
    page.identity(class);
    page.field(0, "IsDefaultClass", if is_default_class(class) { "Yes" } else { "No" });
    page.field(0, "Annotations", or(&labels_text(class, "metadata.annotations"), "<none>"));
    page.field(0, "Provisioner", class.text_at("provisioner"));
    page.field(0, "Parameters", or(&labels_text(class, "parameters"), "<none>"));
    let expands = class.at("allowVolumeExpansion").as_bool();
    page.field(0, "AllowVolumeExpansion", expands.map_or("<unset>", |expands| if expands { "True" } else { "False" }));
    page.section(0, "MountOptions", class.items_at("mountOptions").is_empty());
    class.items_at("mountOptions").iter().for_each(|option| page.line(1, option.text()));
    page.present(0, class, &[("ReclaimPolicy", "reclaimPolicy"), ("VolumeBindingMode", "volumeBindingMode")]);
    if let Some(allowed) = class.get("allowedTopologies") {
        page.field(0, "AllowedTopologies", "");
        terms(1, allowed.items(), "matchLabelExpressions", page);
    }
}

pub fn node(node: &Value, _: &Cluster, page: &mut Page) {
    page.identity(node);
    page.labels_and_annotations(node);
    page.created(node);
    page.section(0, "Spec", false);
    if !node.items_at("spec.drivers").is_empty() {
        page.section(1, "Drivers", false);
    }
    for driver in node.items_at("spec.drivers") {
        page.section(2, driver.text_at("name"), false);
        page.field(3, "Node ID", driver.text_at("nodeID"));
        if let Some(count) = driver.at("allocatable").get("count") {
            page.section(3, "Allocatables", false);
            page.field(4, "Count", &plain(count));
        }
        if let Some(keys) = driver.get("topologyKeys") {
            page.field(3, "Topology Keys", &go_value(keys));
        }
    }
}
