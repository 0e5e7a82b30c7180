//! LimitRanger: a namespace's default requests and limits for containers, and its bounds on them.

use schedlab_api::{Kind, Object, Quantity, Value};

use crate::Cluster;

impl Cluster {
    pub(super) fn apply_limit_ranges(&self, pod: &mut Value) -> Result<(), String> {
        let ranges = self.objects.of_kind(&Kind::LIMIT_RANGE, Some(pod.namespace()));
        let rules: Vec<_> = ranges
            .flat_map(|range| range.spec()["limits"].items())
            .filter(|rule| rule["type"] == "Container")
            .collect();
        for list in ["containers", "initContainers"] {
            for container in pod["spec"].get_mut(list).and_then(Value::as_array_mut).into_iter().flatten() {
                rules.iter().for_each(|rule| fill_defaults(container, rule));
                rules.iter().try_for_each(|rule| check_bounds(&container["resources"], rule))?;
            }
        }
        Ok(())
    }
}

fn fill_defaults(container: &mut Value, rule: &Value) {
    let sources: [(&str, &[&str]); 2] =
        [("limits", &["default", "max"]), ("requests", &["defaultRequest", "default", "max", "min"])];
    for (side, fallbacks) in sources {
        for (resource, amount) in fallbacks.iter().flat_map(|source| rule[source].entries()) {
            if container["resources"][side][resource].is_null() {
                container["resources"][side][resource] = amount.clone();
            }
        }
    }
}

fn check_bounds(resources: &Value, rule: &Value) -> Result<(), String> {
    for (bound, word, sides) in [("min", "minimum", ["request", "limit"]), ("max", "maximum", ["limit", "request"])] {
        for (resource, allowed) in rule[bound].entries() {
            for side in sides {
                let amounts =
                    Quantity::from_value(allowed).zip(Quantity::from_value(&resources[format!("{side}s")][resource]));
                if let Some((allowed, amount)) =
                    amounts.filter(|(allowed, amount)| if bound == "min" { amount < allowed } else { amount > allowed })
                {
                    return Err(format!("{word} {resource} usage per Container is {allowed}, but {side} is {amount}"));
                }
            }
        }
    }
    Ok(())
}
