//! Which pods or claims a quota counts.

use schedlab_api::{Kind, Object, Value};

use crate::pod::qos_class;
use crate::typed::Fields;

#[derive(Debug)]
pub(super) struct Scope {
    name: String,
    operator: String,
    values: Value,
}

impl Scope {
    /// An item of `scopes`.
    pub fn named(name: &str) -> Self {
        Self { name: name.to_owned(), operator: "Exists".to_owned(), values: Value::Null }
    }

    /// An expression of `scopeSelector`.
    pub fn read(expression: Fields) -> Self {
        let [name, operator] = ["scopeName", "operator"].map(|field| expression.get(field).text().to_owned());
        Self { name, operator, values: expression.get("values").json().clone() }
    }

    pub fn matches(&self, kind: &Kind, spec: &Value) -> bool {
        match self.name.as_str() {
            "VolumeAttributesClass" => {
                *kind == Kind::PERSISTENT_VOLUME_CLAIM && self.selects(&spec["volumeAttributesClassName"])
            }
            _ if *kind != Kind::POD => false,
            "Terminating" => !spec["activeDeadlineSeconds"].is_null(),
            "NotTerminating" => spec["activeDeadlineSeconds"].is_null(),
            "BestEffort" => qos_class(spec) == "BestEffort",
            "NotBestEffort" => qos_class(spec) != "BestEffort",
            "PriorityClass" => self.selects(&spec["priorityClassName"]),
            "CrossNamespacePodAffinity" => crosses_namespaces(&spec["affinity"]),
            _ => false,
        }
    }

    fn selects(&self, class: &Value) -> bool {
        let is_set = !class.text().is_empty();
        let is_listed = is_set && self.values.items().contains(class);
        match self.operator.as_str() {
            "In" => is_listed,
            "NotIn" => !is_listed,
            "Exists" => is_set,
            _ => !is_set,
        }
    }
}

fn crosses_namespaces(affinity: &Value) -> bool {
    let crosses = |term: &Value| !term["namespaces"].items().is_empty() || !term["namespaceSelector"].is_null();
    let lists = ["podAffinity", "podAntiAffinity"].into_iter().flat_map(|side| affinity[side].entries());
    lists.flat_map(|(_, terms)| terms.items()).any(|term| crosses(term) || crosses(&term["podAffinityTerm"]))
}
