//! Scenarios that take many small steps in a large cluster. They stay in step with their size only if no step looks at
//! the whole of it.

use serde_json::{Value, json};

fn create(objects: impl IntoIterator<Item = Value>) -> String {
    let lines: String = objects.into_iter().map(|object| format!("{object}\n")).collect();
    format!("kubectl create -f - <<'EOF'\n{lines}EOF\n")
}

/// `spec` has the fields beside the selector and the template.
fn workload(kind: &str, name: &str, mut spec: Value) -> Value {
    let labels = json!({"app": name});
    spec["template"] =
        json!({"metadata": {"labels": labels}, "spec": {"containers": [{"name": "app", "image": "app"}]}});
    if kind == "Job" {
        spec["template"]["spec"]["restartPolicy"] = "Never".into();
    } else {
        spec["selector"] = json!({"matchLabels": labels});
    }
    let api_version = if kind == "Job" { "batch/v1" } else { "apps/v1" };
    json!({"apiVersion": api_version, "kind": kind, "metadata": {"name": name}, "spec": spec})
}

/// A Deployment of 100 pods, with its Service and its disruption budget.
fn application(index: usize) -> [Value; 3] {
    let name = format!("app{index}");
    let (metadata, labels) = (json!({"name": name}), json!({"app": name}));
    let (service, budget) = (
        json!({"selector": labels, "ports": [{"port": 80}]}),
        json!({"selector": {"matchLabels": labels}, "maxUnavailable": "25%"}),
    );
    [
        workload("Deployment", &name, json!({"replicas": 100})),
        json!({"apiVersion": "v1", "kind": "Service", "metadata": metadata, "spec": service}),
        json!({"apiVersion": "policy/v1", "kind": "PodDisruptionBudget", "metadata": metadata, "spec": budget}),
    ]
}

/// The scripts for a cluster of `size` nodes, by name.
pub fn scripts(size: usize) -> Vec<(&'static str, String)> {
    let each = |count: usize, line: &dyn Fn(usize) -> String| (0..count).map(line).collect::<String>();
    let names = |count: usize| each(count, &|node| format!(" node{node}"));
    let in_cluster =
        |objects: &str, rest: &str| format!("lab add node{}\n{objects}sleep 60\n{rest}sleep 604800\n", names(size));
    let daemons = create([workload("DaemonSet", "agent", json!({}))]);
    let ordered = create([workload("StatefulSet", "db", json!({"replicas": size}))]);
    let one_at_a_time = json!({"rollingUpdate": {"maxSurge": 1, "maxUnavailable": 0}});
    let careful = create([workload("Deployment", "web", json!({"replicas": size, "strategy": one_at_a_time}))]);
    let job = create([workload("Job", "batch", json!({"completions": 2 * size, "completionMode": "Indexed"}))]);
    let applications = create((0..size / 10).flat_map(application));
    let drains = each(size / 10, &|node| format!("kubectl drain node{node}\n"));
    let bare_pods = each(4 * size, &|pod| format!("kubectl run pod{pod} --image=app\n"));
    let node_with_pod = |index| format!("lab add node node{index}\nkubectl scale deployment web --replicas={index}\n");
    vec![
        ("nodes-under-daemons", daemons.clone() + &each(size, &|node| format!("lab add node node{node}\nsleep 5\n"))),
        ("nodes-and-replicas", format!("kubectl create deployment web --image=app\n{}", each(size, &node_with_pod))),
        ("daemon-rollout", in_cluster(&daemons, "kubectl rollout restart daemonset\n")),
        ("ordered-set", in_cluster(&ordered, "sleep 604800\nkubectl rollout restart statefulset\n")),
        ("careful-rollout", in_cluster(&careful, "kubectl rollout restart deployment\n")),
        ("serial-job", in_cluster(&job, "")),
        ("drains", in_cluster(&applications, &drains)),
        ("outage", in_cluster(&(applications.clone() + &daemons), &format!("lab stop node{}\n", names(size / 5)))),
        ("bare-pods", in_cluster(&applications, &bare_pods)),
    ]
}
