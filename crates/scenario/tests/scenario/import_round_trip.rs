//! A random cluster and the import of its dump must behave alike.

use std::fmt::Write;

use schedlab_api::{Value, json};
use schedlab_explanation::dump_command;
use schedlab_scenario::import::sanitize;
use schedlab_scenario::{Run, write_file_command};

use crate::random::Random;
use crate::{last, play};

const NODES: [&str; 4] = ["n0", "n1", "n2", "n3"];
const ZONE: &str = "topology.kubernetes.io/zone";

fn workload(name: &str, random: &mut Random) -> Value {
    let kind = random.pick(&["Deployment", "StatefulSet", "StatefulSet", "DaemonSet", "Job", "CronJob"]);
    let container = json!({"name": "c", "image": "one", "resources": {"requests": {"cpu": "100m"}}});
    let mut template = json!({"metadata": {"labels": {"app": name}}, "spec": {"containers": [container]}});
    match random.below(4) {
        0 => template["spec"]["nodeSelector"] = json!({ZONE: random.pick(&["z0", "z1", "nowhere"])}),
        1 => template["spec"]["volumes"] = json!([{"name": "scratch", "emptyDir": {}}]),
        _ => {}
    }
    let (group, spec) = if kind.ends_with("Job") {
        template["spec"]["restartPolicy"] = "Never".into();
        let job = json!({"template": template, "completions": 1 + random.below(2)});
        ("batch", if kind == "Job" { job } else { json!({"schedule": "@every 7m", "jobTemplate": {"spec": job}}) })
    } else {
        let mut spec = json!({"template": template, "selector": {"matchLabels": {"app": name}}});
        if kind != "DaemonSet" {
            spec["replicas"] = (1 + random.below(3)).into();
        }
        if kind == "StatefulSet" {
            let claim = json!({"accessModes": ["ReadWriteOnce"], "resources": {"requests": {"storage": "1Gi"}}, "storageClassName": "disk"});
            spec["volumeClaimTemplates"] = json!([{"metadata": {"name": "data"}, "spec": claim}]);
            spec["updateStrategy"] = json!({"rollingUpdate": {"partition": random.below(3)}});
        }
        ("apps", spec)
    };
    json!({"apiVersion": format!("{group}/v1"), "kind": kind, "metadata": {"name": name}, "spec": spec})
}

fn cluster(random: &mut Random) -> String {
    let mut script = String::new();
    for (index, node) in NODES.iter().enumerate() {
        writeln!(script, "lab add node {node} --labels={ZONE}=z{}", index % 2).unwrap();
    }
    let mut items = vec![json!({
        "apiVersion": "storage.k8s.io/v1", "kind": "StorageClass", "metadata": {"name": "disk"},
        "provisioner": "disk.example.com", "volumeBindingMode": "WaitForFirstConsumer",
    })];
    items.extend(["a", "b", "c", "d"].map(|name| workload(name, random)));
    script += &write_file_command("all.json", &json!({"apiVersion": "v1", "kind": "List", "items": items}).to_string());
    script += "kubectl apply -f all.json\nsleep 60\n";
    if random.one_in(2) {
        script += "kubectl set image statefulsets,daemonsets,deployments --all c=two\n";
    }
    // The node marks the time of the dump.
    script + "sleep 400\nlab add node last --taints=last:NoSchedule\n"
}

/// Commands whose outcome does not depend on which node of a zone won a tie.
fn commands(random: &mut Random) -> String {
    let choices = [
        "kubectl drain n0 n2 --ignore-daemonsets --delete-emptydir-data --force",
        "kubectl taint node n1 n3 gone:NoExecute",
        "kubectl uncordon n0 n2",
        "kubectl delete pods -l app=a",
        "kubectl scale deployments --all --replicas=4",
        "kubectl rollout restart daemonset",
        "kubectl label node n0 n1 n2 n3 tier=one",
        "sleep 420",
    ];
    (0..3).map(|_| format!("{}\nsleep 41\n", random.pick(&choices))).collect()
}

/// Each pod's workload, image and state. A pod with a volume also gives its name and its zone.
fn outcome(run: &Run) -> Vec<String> {
    let cluster = run.cluster();
    let mut pods = Vec::from_iter(cluster.pods().map(|pod| {
        let zone = cluster.node_of(pod).and_then(|node| node.labels().get(ZONE));
        let place = (pod.workload().kind == "StatefulSet").then_some((pod.name(), zone));
        format!(
            "{:?} {} {} {place:?}",
            pod.workload(),
            pod.spec_json()["containers"][0]["image"],
            pod.status_text(cluster.now())
        )
    }));
    pods.sort();
    pods
}

#[test]
fn an_import_is_at_rest_and_then_behaves_as_its_original() {
    let listing = "kubectl get pods,pvc,pv,rs,controllerrevisions,jobs --no-headers \
                   -o custom-columns=A:.metadata.name,B:.spec.nodeName,C:.status.phase,D:.status.succeeded";
    for seed in 0..10 {
        let random = &mut Random::new(seed);
        let (original, commands) = (cluster(random), commands(random));
        let dump = sanitize(&last(&format!("{original}{}", dump_command!())).stdout).unwrap().text;
        let copy = write_file_command("dump.yaml", &dump) + "lab import dump.yaml\n";
        let report = last(&copy);
        assert!(report.stdout.contains("it agrees") && report.stderr.is_empty(), "seed {seed}: {report:#?}");
        let [before, after] =
            [(&original, 0), (&copy, 300)].map(|(start, wait)| last(&format!("{start}sleep {wait}\n{listing}")));
        assert_eq!(before.stdout, after.stdout, "seed {seed}");
        assert_eq!(before.exit_code, Some(0));
        let [real, imported] = [&original, &copy].map(|start| outcome(&play(&format!("{start}{commands}"))));
        assert_eq!(real, imported, "seed {seed}:\n{commands}");
    }
}
