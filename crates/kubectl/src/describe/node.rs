//! Nodes, with what their pods request.

use schedlab_api::release::changes::kubectl as changes;
use schedlab_api::{Object, Quantity, Taint, Value};
use schedlab_cluster::{Cluster, Pod};

use super::page::Page;
use crate::fields::Fields;
use crate::print::table::node_roles;
use crate::print::{age, sort};
use crate::resource;

const SYSTEM_INFO: [(&str, &str); 9] = [
    ("Machine ID", "machineID"),
    ("System UUID", "systemUUID"),
    ("Boot ID", "bootID"),
    ("Kernel Version", "kernelVersion"),
    ("OS Image", "osImage"),
    ("Operating System", "operatingSystem"),
    ("Architecture", "architecture"),
    ("Container Runtime Version", "containerRuntimeVersion"),
    ("Kubelet Version", "kubeletVersion"),
];

pub fn node(node: &Value, cluster: &Cluster, page: &mut Page) {
    page.identity(node);
    page.field(0, "Roles", &node_roles(node));
    page.labels_and_annotations(node);
    page.created(node);
    let taints = node.items_at("spec.taints").iter().filter_map(Taint::from_value).collect();
    let taints = sort::by_text(taints, &|taint| format!("{},{}", taint.effect.as_str(), taint.key));
    page.list(0, "Taints", &taints.iter().map(Taint::to_string).collect::<Vec<_>>());
    page.value_or(0, "Unschedulable", node.at("spec.unschedulable"), "false");
    page.section(0, "Lease", false);
    page.field(1, "HolderIdentity", node.name());
    page.field(1, "AcquireTime", "<unset>");
    if let Some(health) = cluster.node_health(node.name()) {
        page.date(1, "RenewTime", &health.last_heartbeat.timestamp().into());
    }
    conditions(node.items_at("status.conditions"), page);
    page.section(0, "Addresses", false);
    node.items_at("status.addresses")
        .iter()
        .for_each(|entry| page.field(1, entry.text_at("type"), entry.text_at("address")));
    page.quantities(0, "Capacity", node.at("status.capacity"));
    page.quantities(0, "Allocatable", node.at("status.allocatable"));
    page.section(0, "System Info", false);
    SYSTEM_INFO.iter().for_each(|(label, field)| page.field(1, label, node.at("status.nodeInfo").text_at(field)));
    if page.has(changes::DESCRIBE_KUBE_PROXY) {
        page.field(1, "Kube-Proxy Version", node.text_at("status.nodeInfo.kubeProxyVersion"));
    }
    page.present(0, node, &[("PodCIDR", "spec.podCIDR"), ("ProviderID", "spec.providerID")]);
    let pods = cluster.pods_on(node.name()).filter(|pod| !pod.is_finished()).collect();
    let pods = sort::by_text(pods, &|pod| resource::key(pod.namespace(), pod.name()));
    pod_table(&pods, node.at("status.allocatable"), cluster, page);
    totals(&pods, node.at("status.allocatable"), page);
}

fn conditions(conditions: &[Value], page: &mut Page) {
    if !conditions.is_empty() {
        page.section(0, "Conditions", false);
        page.header(1, &["Type", "Status", "LastHeartbeatTime", "LastTransitionTime", "Reason", "Message"]);
    }
    for condition in conditions {
        let [kind, status, reason, message] =
            ["type", "status", "reason", "message"].map(|field| condition.text_at(field));
        let [heartbeat, change] =
            ["lastHeartbeatTime", "lastTransitionTime"].map(|field| age::long_date(condition.at(field)));
        page.line(1, &format!("{kind} \t{status} \t{heartbeat} \t{change} \t{reason} \t{message}"));
    }
}

/// A pod's requests or limits of one resource as kubectl adds them up.
fn amount(spec: &Value, side: &str, resource: &str, page: &Page) -> Quantity {
    let of = |container: &Value| Quantity::from_value(&container["resources"][side][resource]).unwrap_or_default();
    let (mut sidecars, mut starting) = (Quantity::default(), Quantity::default());
    for container in spec.items_at("initContainers") {
        starting = starting.max(sidecars + of(container));
        if container.text_at("restartPolicy") == "Always" {
            sidecars = sidecars + of(container);
        }
    }
    let amount = starting.max(spec.items_at("containers").iter().fold(sidecars, |sum, container| sum + of(container)));
    let of_whole_pod = Quantity::from_value(&spec["resources"][side][resource]);
    let amount = of_whole_pod.filter(|_| page.has(changes::DESCRIBE_POD_LEVEL_RESOURCES)).unwrap_or(amount);
    match Quantity::from_value(&spec["overhead"][resource]) {
        Some(overhead) if side == "requests" || amount.milli() != 0 => amount + overhead,
        _ => amount,
    }
}

/// An amount with its share of what the node offers: `500m (12%)`.
fn share(amount: Quantity, allocatable: &Value) -> String {
    let whole = Quantity::from_value(allocatable).unwrap_or_default();
    let percent = (i128::from(amount.milli()) * 100).checked_div(whole.milli().into()).unwrap_or(0);
    format!("{amount} ({}%)", i64::try_from(percent).unwrap_or(i64::MAX))
}

const SIDES: [&str; 2] = ["requests", "limits"];

fn pod_table(pods: &[&Pod], allocatable: &Value, cluster: &Cluster, page: &mut Page) {
    page.field(0, "Non-terminated Pods", &format!("({} in total)", pods.len()));
    page.line(1, "Namespace\tName\t\tCPU Requests\tCPU Limits\tMemory Requests\tMemory Limits\tAge");
    page.line(1, "---------\t----\t\t------------\t----------\t---------------\t-------------\t---");
    for pod in pods {
        let shares = ["cpu", "memory"].map(|resource| {
            SIDES.map(|side| share(amount(pod.spec_json(), side, resource, page), &allocatable[resource]))
        });
        let age = age::human(cluster.now().since(pod.created()).as_secs());
        page.row(1, &[pod.namespace(), pod.name(), "", &shares.as_flattened().join("\t"), &age]);
    }
}

fn totals(pods: &[&Pod], allocatable: &Value, page: &mut Page) {
    const STANDARD: [&str; 3] = ["cpu", "memory", "ephemeral-storage"];
    page.section(0, "Allocated resources", false);
    page.line(1, "(Total limits may be over 100 percent, i.e., overcommitted.)");
    page.header(1, &["Resource", "Requests", "Limits"]);
    let others = allocatable
        .entries_at("")
        .into_iter()
        .map(|(name, _)| name)
        .filter(|name| !STANDARD.contains(name) && *name != "pods");
    let (huge_pages, extended): (Vec<&str>, Vec<&str>) = others.partition(|name| name.starts_with("hugepages-"));
    for resource in STANDARD.iter().chain(&huge_pages).chain(&extended) {
        let [requests, limits] = SIDES.map(|side| {
            let total =
                pods.iter().fold(Quantity::default(), |sum, pod| sum + amount(pod.spec_json(), side, resource, page));
            if extended.contains(resource) { total.to_string() } else { share(total, &allocatable[resource]) }
        });
        page.row(1, &[resource, &requests, &limits]);
    }
}
