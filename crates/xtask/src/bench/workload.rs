//! Benchmark scripts: nodes in three zones, a tenth of them tainted, and Deployments of 100 pods.

use anyhow::{Result, ensure};
use serde_json::{Value, json};

const ZONE: &str = "topology.kubernetes.io/zone";
const REPLICAS: usize = 100;

/// `basic` has requests, tolerations and the default spreading. `spread` adds a hard zone spread and a soft
/// anti-affinity, and `anti` a hard anti-affinity by host. In `pending` every second Deployment fits nowhere, and in
/// `storm` a NoExecute taint empties one zone.
pub const SHAPES: [&str; 5] = ["basic", "spread", "anti", "pending", "storm"];

fn deployment(shape: &str, index: usize) -> Value {
    let labels = json!({"app": format!("app{index}")});
    let selector = json!({"matchLabels": labels});
    let cpu = if shape == "pending" && index % 2 == 1 { "64".to_owned() } else { format!("{}m", 50 + index % 7 * 25) };
    let requests = json!({"cpu": cpu, "memory": format!("{}Mi", 128 + index % 5 * 64)});
    let mut spec = json!({"containers": [{"name": "app", "image": "app", "resources": {"requests": requests}}]});
    let apart = json!({"labelSelector": selector, "topologyKey": "kubernetes.io/hostname"});
    if index.is_multiple_of(4) {
        spec["tolerations"] = json!([{"key": "pool", "operator": "Exists"}]);
    }
    if shape == "spread" {
        spec["topologySpreadConstraints"] = json!([{"maxSkew": 1, "topologyKey": ZONE, "whenUnsatisfiable": "DoNotSchedule", "labelSelector": selector}]);
        spec["affinity"]["podAntiAffinity"]["preferredDuringSchedulingIgnoredDuringExecution"] =
            json!([{"weight": 50, "podAffinityTerm": apart}]);
    } else if shape == "anti" {
        spec["affinity"]["podAntiAffinity"]["requiredDuringSchedulingIgnoredDuringExecution"] = json!([apart]);
    }
    json!({
        "apiVersion": "apps/v1", "kind": "Deployment", "metadata": {"name": labels["app"]},
        "spec": {"replicas": REPLICAS, "selector": selector, "template": {"metadata": {"labels": labels}, "spec": spec}},
    })
}

/// The script for one shape and size. It ends by printing how many pods run.
pub fn script(shape: &str, nodes: usize, pods: usize) -> Result<String> {
    ensure!(SHAPES.contains(&shape), "there is no shape `{shape}`; choose one of {}", SHAPES.join(", "));
    let mut lines = Vec::new();
    for zone in 0..3 {
        for taints in ["", " --taints=pool=batch:NoSchedule"] {
            let members = (0..nodes).filter(|node| node % 3 == zone && (node % 10 == 9) != taints.is_empty());
            let names = members.map(|node| format!("node{node}")).collect::<Vec<_>>().join(" ");
            if !names.is_empty() {
                lines.push(format!(
                    "lab add node {names} --labels={ZONE}=z{zone} --capacity=cpu=16,memory=64Gi{taints}"
                ));
            }
        }
    }
    lines.push("kubectl create -f - <<'EOF'".to_owned());
    lines.extend((0..pods / REPLICAS).map(|index| deployment(shape, index).to_string()));
    lines.push("EOF\nsleep 60".to_owned());
    if shape == "storm" {
        lines.push(format!("kubectl taint nodes -l {ZONE}=z0 outage:NoExecute\nsleep 60"));
    }
    lines.push("kubectl get pods --field-selector=status.phase=Running --no-headers | wc -l\n".to_owned());
    Ok(lines.join("\n"))
}
