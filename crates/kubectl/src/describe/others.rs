//! Budgets, priority classes, namespaces and limit ranges, and the kinds that tutorials put beside their pods.

use schedlab_api::compact::BTreeSet;
use schedlab_api::release::changes::kubectl as changes;
use schedlab_api::{Kind, Object, Value};
use schedlab_cluster::Cluster;

use super::page::Page;
use super::quota;
use crate::fields::{Fields, joined, or, plain};
use crate::print::table::{labels_text, selector_text};
use crate::resource::{in_namespace, kinds};

pub fn disruption_budget(object: &Value, _: &Cluster, page: &mut Page) {
    page.identity(object);
    page.present(0, object, &[("Min available", "spec.minAvailable"), ("Max unavailable", "spec.maxUnavailable")]);
    let selector =
        if object.at("spec.selector").is_null() { "<unset>".into() } else { selector_text(object.at("spec")) };
    page.field(0, "Selector", &selector);
    page.section(0, "Status", false);
    let counts = [
        ("Allowed disruptions", "disruptionsAllowed"),
        ("Current", "currentHealthy"),
        ("Desired", "desiredHealthy"),
        ("Total", "expectedPods"),
    ];
    counts.iter().for_each(|(label, field)| page.value_or(2, label, object.at("status").at(field), "0"));
}

pub fn priority_class(object: &Value, _: &Cluster, page: &mut Page) {
    page.identity(object);
    page.value_or(0, "Value", object.at("value"), "0");
    page.value_or(0, "GlobalDefault", object.at("globalDefault"), "false");
    page.field(0, "PreemptionPolicy", object.text_at("preemptionPolicy"));
    page.field(0, "Description", object.text_at("description"));
    page.annotations(0, object);
}

pub fn namespace(object: &Value, cluster: &Cluster, page: &mut Page) {
    let inside = |word: &str| {
        let kind: Option<Kind> = kinds::resolve(word, cluster).ok();
        kind.and_then(|kind| cluster.list(&kind, &in_namespace(object.name())).ok()).unwrap_or_default()
    };
    page.identity(object);
    page.labels_and_annotations(object);
    page.field(0, "Status", object.text_at("status.phase"));
    let quotas = inside("resourcequotas");
    page.line(0, if quotas.is_empty() { "\nNo resource quota." } else { "\nResource Quotas" });
    quotas.iter().for_each(|each| quota::in_namespace(each, page));
    let ranges = inside("limitranges");
    page.line(0, if ranges.is_empty() { "\nNo LimitRange resource." } else { "\nResource Limits" });
    if !ranges.is_empty() {
        limits(" ", &ranges, page);
    }
}

pub fn limit_range(object: &Value, _: &Cluster, page: &mut Page) {
    page.identity(object);
    limits("", std::slice::from_ref(object), page);
}

fn limits(indent: &str, ranges: &[Value], page: &mut Page) {
    const FIELDS: [&str; 5] = ["min", "max", "defaultRequest", "default", "maxLimitRequestRatio"];
    page.line(0, &format!("{indent}Type\tResource\tMin\tMax\tDefault Request\tDefault Limit\tMax Limit/Request Ratio"));
    page.line(0, &format!("{indent}----\t--------\t---\t---\t---------------\t-------------\t-----------------------"));
    for limit in ranges.iter().flat_map(|range| range.items_at("spec.limits")) {
        let resources: BTreeSet<String> =
            FIELDS.iter().flat_map(|field| limit.entries_at(field)).map(|(name, _)| name.into()).collect();
        for resource in resources {
            let cells = FIELDS.map(|field| or(limit[field][&resource].text(), "-")).join("\t");
            page.line(0, &format!("{indent}{}\t{resource}\t{cells}", limit.text_at("type")));
        }
    }
}

pub fn service(object: &Value, _: &Cluster, page: &mut Page) {
    let spec = object.at("spec");
    page.identity(object);
    page.labels_and_annotations(object);
    page.field(0, "Selector", or(&labels_text(spec, "selector"), "<none>"));
    page.present(0, spec, &[("Type", "type"), ("IP Family Policy", "ipFamilyPolicy")]);
    page.field(0, "IP Families", or(&joined(spec.items_at("ipFamilies"), ",", &plain), "<none>"));
    page.field(0, "IP", spec.text_at("clusterIP"));
    page.field(0, "IPs", or(&joined(spec.items_at("clusterIPs"), ",", &plain), "<none>"));
    for port in spec.items_at("ports") {
        let name = or(port.text_at("name"), "<unset>");
        let number = |field: &str| format!("{}/{}", plain(port.at(field)), port.text_at("protocol"));
        page.row(0, &["Port:", name, &number("port")]);
        page.field(0, "TargetPort", &number("targetPort"));
        if page.has(changes::DESCRIBE_APP_PROTOCOL) {
            page.present(0, port, &[("AppProtocol", "appProtocol")]);
        }
        if port.int_at("nodePort") != 0 {
            page.row(0, &["NodePort:", name, &number("nodePort")]);
        }
        // No controller keeps endpoints here.
        page.field(0, "Endpoints", "<none>");
    }
    let policies = [
        ("Session Affinity", "sessionAffinity"),
        ("External Traffic Policy", "externalTrafficPolicy"),
        ("Internal Traffic Policy", "internalTrafficPolicy"),
    ];
    page.present(0, spec, &policies);
    if page.has(changes::DESCRIBE_TRAFFIC_DISTRIBUTION) {
        page.present(0, spec, &[("Traffic Distribution", "trafficDistribution")]);
    }
}

pub fn service_account(object: &Value, _: &Cluster, page: &mut Page) {
    page.identity(object);
    page.labels_and_annotations(object);
    let names = |field| object.items_at(field).iter().map(|secret| plain(secret.at("name"))).collect::<Vec<_>>();
    page.list(0, "Image pull secrets", &names("imagePullSecrets"));
    if page.has(changes::SERVICE_ACCOUNT_SECRETS) {
        page.list(0, "Mountable secrets", &names("secrets"));
        page.field(0, "Tokens", "<none>");
    }
}

pub fn config_map(object: &Value, _: &Cluster, page: &mut Page) {
    page.identity(object);
    page.labels_and_annotations(object);
    page.line(0, "\nData\n====");
    object
        .entries_at("data")
        .iter()
        .for_each(|(key, value)| page.line(0, &format!("{key}:\n----\n{}\n", value.text())));
    page.line(0, "\nBinaryData\n====");
    sizes(object.at("binaryData"), " ", page);
    page.line(0, "");
}

pub fn secret(object: &Value, _: &Cluster, page: &mut Page) {
    page.identity(object);
    page.labels_and_annotations(object);
    page.line(0, &format!("\nType:\t{}\n\nData\n====", or(object.text_at("type"), "Opaque")));
    sizes(object.at("data"), "\t", page);
}

/// The decoded size of each base64 value in a map.
fn sizes(map: &Value, gap: &str, page: &mut Page) {
    for (key, value) in map.entries() {
        page.line(0, &format!("{key}:{gap}{} bytes", value.text().trim_end_matches('=').len() * 3 / 4));
    }
}
