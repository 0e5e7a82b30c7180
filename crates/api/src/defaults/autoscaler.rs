//! The defaults of a HorizontalPodAutoscaler, and its older version.
//!
//! Upstream: `pkg/apis/autoscaling/v2/defaults.go` and `pkg/apis/autoscaling/v1/conversion.go`.

use super::{child, fill};
use crate::{Value, json};

pub(super) fn spec(spec: &mut Value) {
    fill(spec, "minReplicas", 1);
    fill(spec, "metrics", cpu_metrics(80.into()));
    let Some(behavior) = spec.get_mut("behavior") else { return };
    let policy = |unit: &str, value: i32| json!({"type": unit, "value": value, "periodSeconds": 15});
    fill(child(behavior, "scaleUp"), "stabilizationWindowSeconds", 0);
    for (direction, policies) in
        [("scaleUp", vec![policy("Pods", 4), policy("Percent", 100)]), ("scaleDown", vec![policy("Percent", 100)])]
    {
        fill(child(behavior, direction), "selectPolicy", "Max");
        fill(child(behavior, direction), "policies", policies);
    }
}

/// Rewrites the two fields that only `autoscaling/v1` has, since every autoscaler is kept as `autoscaling/v2`.
pub(crate) fn convert_from_v1(autoscaler: &mut Value) {
    let mut take = |part: &str, field: &str| autoscaler.get_mut(part)?.as_object_mut()?.remove(field);
    take("status", "currentCPUUtilizationPercentage");
    if let Some(target) = take("spec", "targetCPUUtilizationPercentage").filter(|target| !target.is_null()) {
        autoscaler["spec"]["metrics"] = cpu_metrics(target);
    }
}

fn cpu_metrics(utilization: Value) -> Value {
    let target = json!({"type": "Utilization", "averageUtilization": utilization});
    json!([{"type": "Resource", "resource": {"name": "cpu", "target": target}}])
}
