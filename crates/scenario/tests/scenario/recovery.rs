//! Random faults and commands never panic or hang, and once they are lifted every workload has its replicas.

use schedlab_api::json;
use schedlab_scenario::{Files, Run};

use crate::random::Random;
use crate::{parse, show};

const NODES: [&str; 4] = ["n0", "n1", "n2", "n3"];
const WORKLOADS: [&str; 4] = ["deployment/web", "deployment/batch", "statefulset/db", "daemonset/agent"];
const EFFECTS: [&str; 3] = ["NoSchedule", "PreferNoSchedule", "NoExecute"];
const CONDITIONS: [&str; 4] = ["Ready=False", "Ready=True", "DiskPressure=True", "MemoryPressure=True"];

fn add_node(node: &str) -> String {
    format!("lab add node {node} --labels=zone={}\n", if node < "n2" { "a" } else { "b" })
}

fn workload(reference: &str, random: &mut Random) -> String {
    let (kind, name) = reference.split_once('/').unwrap();
    let seconds = random.pick(&[0, 7, 30]);
    let mut spec = json!({
        "selector": {"matchLabels": {"app": name}},
        "minReadySeconds": random.pick(&[0, 0, 4]),
        "template": {
            "metadata": {"labels": {"app": name}, "annotations": {"schedlab/shutdown-seconds": random.pick(&["1", "20"])}},
            "spec": {
                "containers": [{"name": "app", "image": "v0", "resources": {"requests": {"cpu": "200m"}}}],
                "tolerations": [{"key": random.pick(&["fault", "other"]), "operator": "Exists", "effect": "NoExecute", "tolerationSeconds": seconds}],
            },
        },
    });
    let kind = match kind {
        "deployment" => {
            spec["strategy"] = json!({"type": random.pick(&["RollingUpdate", "Recreate"])});
            "Deployment"
        }
        "statefulset" => {
            spec["podManagementPolicy"] = random.pick(&["OrderedReady", "Parallel"]).into();
            "StatefulSet"
        }
        _ => "DaemonSet",
    };
    if kind != "DaemonSet" {
        spec["replicas"] = (1 + random.below(4)).into();
    }
    let object = json!({"apiVersion": "apps/v1", "kind": kind, "metadata": {"name": name}, "spec": spec});
    format!("kubectl apply -f - <<'EOF'\n{object}\nEOF\n")
}

fn disturbance(random: &mut Random) -> String {
    let (node, workload) = (random.pick(&NODES), random.pick(&WORKLOADS));
    let app = workload.split_once('/').unwrap().1;
    match random.below(24) {
        0 | 1 => format!("lab stop node {node}"),
        2 => format!("lab start node {node}"),
        3 => "lab stop node -l zone=a".to_owned(),
        4 => format!("lab set condition {node} {}", random.pick(&CONDITIONS)),
        5 => format!("lab set capacity {node} cpu={}", random.pick(&["100m", "1", "4"])),
        6 | 7 => format!("kubectl taint node {node} fault:{}", random.pick(&EFFECTS)),
        8 => format!("kubectl taint node {node} fault-"),
        9 => format!("kubectl {} {node}", random.pick(&["cordon", "uncordon"])),
        10 => format!("timeout 40 kubectl drain {node} --ignore-daemonsets --force{}", random.pick(&["", " &"])),
        11 => format!("kubectl delete node {node}"),
        12 => add_node(node),
        13 => format!("timeout 5 kubectl delete pods -l app={app} {}", random.pick(&["", "--force", "--wait=false"])),
        14 => format!("kubectl scale {workload} --replicas={}", random.below(6)),
        15 => format!("kubectl set image {workload} app=v{}", random.below(3)),
        16 => format!("kubectl rollout {} {workload}", random.pick(&["restart", "undo", "pause", "resume"])),
        17 => format!("lab {} scheduler", random.pick(&["stop", "start"])),
        18 => format!("kubectl create pdb {app} --selector=app={app} --max-unavailable={}", random.below(2)),
        19 => format!(
            "timeout 5 kubectl delete rs -l app={app} --cascade={}",
            random.pick(&["background", "orphan", "foreground"])
        ),
        20 => format!("kubectl create job job{} --image=job", random.below(3)),
        21 => format!("kubectl taint node {node} node.kubernetes.io/out-of-service:NoExecute"),
        22 => "timeout 20 kubectl get pods -w > /dev/null &".to_owned(),
        _ => format!("kubectl describe {} > /dev/null", random.pick(&["nodes", "pods", workload])),
    }
}

fn lifting() -> String {
    let mut script = "wait\nlab start scheduler\n".to_owned();
    for node in NODES {
        script += &add_node(node);
        script += &format!(
            "lab start node {node}
             lab set condition {node} Ready=True,DiskPressure=False,MemoryPressure=False
             lab set capacity {node} cpu=4
             kubectl taint node {node} fault-
             kubectl taint node {node} node.kubernetes.io/out-of-service-
             kubectl uncordon {node}\n"
        );
    }
    script += "kubectl rollout resume deployment/web\nkubectl rollout resume deployment/batch\nsleep 15m\nkubectl get all -o wide\n";
    script.extend(WORKLOADS.map(|workload| format!("lab expect {workload} --ready\n")));
    script
        + "lab expect pods -l app=agent --state=Running --per=kubernetes.io/hostname --count=1
              lab expect pods --state=Pending,ContainerCreating,Terminating --count=0 --for=10m\n"
}

#[test]
fn every_workload_has_its_replicas_once_the_faults_are_lifted() {
    for seed in 0..60 {
        let mut random = Random::new(seed);
        let mut text =
            NODES.map(add_node).concat() + &WORKLOADS.map(|reference| workload(reference, &mut random)).concat();
        for _ in 0..25 {
            text +=
                &format!("{}\nsleep {}\n", disturbance(&mut random), random.pick(&["0", "0", "0.5", "3", "20", "70"]));
        }
        text += &lifting();
        let mut run = Run::new(seed, Files::new());
        let outcome = run.finish(&parse(&text), &mut ());
        assert!(outcome.is_ok() && run.missed_goals() == 0, "seed {seed}: {outcome:?}\n{text}\n{}", show(&run));
    }
}
