//! A ResourceQuota, by itself and in its namespace.

use schedlab_api::{Object, Quantity, Value};
use schedlab_cluster::Cluster;

use super::page::Page;
use crate::fields::{Fields, or};

/// In alphabetical order.
const SCOPES: [(&str, &str); 7] = [
    ("BestEffort", "do not have resource requirements set. These pods have a best effort quality of service."),
    ("CrossNamespacePodAffinity", ""),
    (
        "NotBestEffort",
        "have at least one resource requirement set. These pods have a burstable or guaranteed quality of service.",
    ),
    (
        "NotTerminating",
        "do not have an active deadline. These pods usually include long running pods whose container command is not \
         expected to terminate.",
    ),
    ("PriorityClass", ""),
    (
        "Terminating",
        "have an active deadline. These pods have a limited lifespan on a node before being actively terminated by the \
         system.",
    ),
    ("VolumeAttributesClass", ""),
];

pub fn quota(quota: &Value, _: &Cluster, page: &mut Page) {
    page.identity(quota);
    scopes(0, " *", quota, page);
    page.header(0, &["Resource", "Used", "Hard"]);
    for (resource, hard) in quota.entries_at("status.hard") {
        let [used, limit] = [&quota["status"]["used"][resource], hard].map(Quantity::from_value);
        let used = used.unwrap_or_default().written_like(limit.unwrap_or_default());
        page.row(0, &[resource, &used.to_string(), hard.text()]);
    }
}

pub fn in_namespace(quota: &Value, page: &mut Page) {
    page.field(1, "Name", quota.name());
    scopes(1, "*", quota, page);
    page.line(1, "Resource\tUsed\tHard\n  --------\t---\t---");
    for (resource, hard) in quota.entries_at("status.hard") {
        page.row(1, &[resource, or(quota["status"]["used"][resource].text(), "0"), hard.text()]);
    }
}

fn scopes(level: usize, bullet: &str, quota: &Value, page: &mut Page) {
    let scopes = SCOPES.iter().filter(|(name, _)| quota.items_at("spec.scopes").iter().any(|scope| scope == name));
    let names: Vec<_> = scopes.clone().map(|(name, _)| *name).collect();
    if !names.is_empty() {
        page.field(level, "Scopes", &names.join(", "));
    }
    for (_, meaning) in scopes.filter(|(_, meaning)| !meaning.is_empty()) {
        page.line(level, &format!("{bullet} Matches all pods that {meaning}"));
    }
}
