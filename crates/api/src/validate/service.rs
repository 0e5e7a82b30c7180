//! Services. Their selectors decide which pods the scheduler spreads by default; the rest is checked lightly.

use super::container::port_number_or_name;
use super::place::Place;
use crate::compact::BTreeSet;
use crate::names;

pub(super) fn check(spec: &Place) {
    let ports = spec.each("ports");
    if ports.is_empty() && spec.value["clusterIP"] != "None" && spec.value["type"] != "ExternalName" {
        spec.get("ports").required("");
    }
    let mut names = BTreeSet::new();
    for port in &ports {
        if let Some(name) = port.optional("name") {
            name.syntax(names::dns_label);
            name.unique(&mut names);
        } else if ports.len() > 1 {
            port.get("name").required("");
        }
        port.get("port").between(1, 65_535);
        port.optional_choice("protocol", &["SCTP", "TCP", "UDP"]);
        port_number_or_name(&port.get("targetPort"));
    }
    spec.get("selector").labels();
    spec.optional_choice("sessionAffinity", &["ClientIP", "None"]);
    spec.optional_choice("type", &["ClusterIP", "ExternalName", "LoadBalancer", "NodePort"]);
}
