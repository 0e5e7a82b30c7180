//! A dump of a cluster that is shaped like that of [`super::realistic`], and the measure of importing it.
//!
//! It has what kubectl prints of a real one: environment, probes, annotations, managed fields and status.

use std::io::{BufWriter, Write};
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use serde_json::{Value, json};

use super::{BUILT, Cost, build_command_line};

const USAGE: &str = "dump NODES SEED [--json | --one-line | --documents]";
const ZONE: &str = "topology.kubernetes.io/zone";
const ZONES: [&str; 3] = ["eu-west-1a", "eu-west-1b", "eu-west-1c"];
const NAME_CHARACTERS: &[u8; 27] = b"bcdfghjklmnpqrstvwxz2456789";
const DAEMON_SETS: usize = 15;
const DEPLOYMENTS_PER_NODE: usize = 6;
const DEPLOYMENTS_PER_NAMESPACE: usize = 12;
/// The seconds and mebibytes that the import of 500 nodes may take.
const LIMITS: (u128, u64) = (10, 500);

/// Prints the dump that the arguments ask for.
pub fn print(arguments: &[&str]) -> Result<()> {
    let [nodes, seed, format @ ..] = arguments else { bail!("usage: {USAGE}") };
    let (nodes, seed) = nodes.parse().ok().zip(seed.parse().ok()).context("NODES and SEED must be whole numbers")?;
    ensure!(nodes >= ZONES.len(), "NODES must be at least {}", ZONES.len());
    let format = match format {
        [] => Format::Yaml,
        ["--json"] => Format::Json,
        ["--one-line"] => Format::OneLine,
        ["--documents"] => Format::Documents,
        _ => bail!("usage: {USAGE}"),
    };
    write(nodes, seed, format, &mut std::io::stdout().lock())
}

/// Times `lab import`, and fails if 500 nodes take more than is promised.
pub fn measure() -> Result<()> {
    build_command_line()?;
    std::fs::create_dir_all("target/bench")?;
    println!("{:<34} {:>10} {:>10}   (one run)", "dump", "time", "memory");
    for (nodes, name) in [(50, "dump.yaml"), (500, "dump.yaml"), (500, "dump.json"), (2000, "dump.json")] {
        let (path, script) = (format!("target/bench/{name}"), "target/bench/import.sh");
        let format = if name.ends_with("json") { Format::Json } else { Format::Yaml };
        write(nodes, 1, format, &mut std::fs::File::create(&path)?)?;
        std::fs::write(script, format!("lab import {name}\n"))?;
        let cost = Cost::of_action(Path::new(BUILT), &["run", "--strict", "-f", &path], script.as_ref());
        let megabytes = std::fs::metadata(&path)?.len() / 1_000_000;
        std::fs::remove_file(&path)?;
        let (cost, (seconds, mebibytes)) = (cost?, LIMITS);
        cost.print(&format!("{nodes} nodes, {name}, {megabytes} MB"));
        ensure!(cost.status == 0, "the import failed");
        ensure!(
            nodes > 500 || (cost.microseconds <= seconds * 1_000_000 && cost.bytes <= mebibytes << 20),
            "an import of 500 nodes may take {seconds} s and {mebibytes} MiB"
        );
    }
    Ok(())
}

#[derive(Clone, Copy)]
enum Format {
    Yaml,
    Json,
    OneLine,
    Documents,
}

fn write(nodes: usize, seed: u64, format: Format, output: &mut dyn Write) -> Result<()> {
    let mut output = BufWriter::new(output);
    let [head, between, tail] = match format {
        Format::Yaml => ["apiVersion: v1\nitems:\n- ", "- ", "kind: List\nmetadata:\n  resourceVersion: \"\"\n"],
        Format::Json => [
            "{\n    \"apiVersion\": \"v1\",\n    \"items\": [\n        ",
            ",\n        ",
            "\n    ],\n    \"kind\": \"List\"\n}\n",
        ],
        Format::OneLine => ["{\"apiVersion\":\"v1\",\"items\":[", ",", "],\"kind\":\"List\"}"],
        Format::Documents => ["", "---\n", ""],
    };
    let mut lead = head;
    Cluster::new(nodes, seed).objects(&mut |object| {
        let mut text = std::mem::replace(&mut lead, between).to_owned();
        match format {
            Format::Yaml => yaml(&object, 2, &mut text),
            Format::Documents => yaml(&object, 0, &mut text),
            Format::OneLine => text += &object.to_string(),
            // kubectl indents by four.
            Format::Json => {
                for (index, line) in format!("{object:#}").lines().enumerate() {
                    let indent = &line[..line.find(|each| each != ' ').unwrap_or(0)];
                    text.extend([if index == 0 { "" } else { "\n        " }, indent, line]);
                }
            }
        }
        Ok(output.write_all(text.as_bytes())?)
    })?;
    output.write_all(tail.as_bytes())?;
    Ok(output.flush()?)
}

/// Writes block YAML from the present column, which is `indent`.
fn yaml(value: &Value, indent: usize, text: &mut String) {
    let margin = |index: usize| " ".repeat(if index == 0 { 0 } else { indent });
    match value {
        Value::Object(fields) if !fields.is_empty() => {
            for (index, (key, value)) in fields.iter().enumerate() {
                text.extend([&margin(index), key, ":"]);
                let inner = if value.is_array() { indent } else { indent + 2 };
                let is_block = value.is_array() || value.as_object().is_some_and(|fields| !fields.is_empty());
                *text += &if is_block { format!("\n{}", " ".repeat(inner)) } else { " ".to_owned() };
                yaml(value, inner, text);
            }
        }
        Value::Array(items) => {
            for (index, item) in items.iter().enumerate() {
                text.extend([&margin(index), "- "]);
                yaml(item, indent + 2, text);
            }
        }
        Value::String(line) if line.ends_with('\n') => text.extend(["|\n", &margin(1), line]),
        Value::String(word) if word.contains(['-', '/', 'i', 'm', 'n']) && !word.ends_with('Z') => {
            text.extend([word, "\n"])
        }
        _ => *text += &format!("{value}\n"),
    }
}

/// A Deployment or a DaemonSet.
struct Workload {
    name: String,
    namespace: String,
    millicores: usize,
    /// What its pods' `spec` has besides the containers.
    placement: Value,
    /// The nodes of its pods.
    nodes: Vec<usize>,
    hash: String,
    created: usize,
}

struct Cluster {
    nodes: usize,
    random: u64,
}

type Sink<'a> = &'a mut dyn FnMut(Value) -> Result<()>;

impl Cluster {
    fn new(nodes: usize, seed: u64) -> Cluster {
        Cluster { nodes, random: seed }
    }

    fn below(&mut self, bound: usize) -> usize {
        self.random = self.random.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (self.random >> 33) as usize % bound
    }

    /// Random characters of those that Kubernetes puts in names.
    fn suffix(&mut self, length: usize) -> String {
        (0..length).map(|_| char::from(NAME_CHARACTERS[self.below(27)])).collect()
    }

    fn hex(&mut self, length: usize) -> String {
        (0..length).map(|_| char::from(b"0123456789abcdef"[self.below(16)])).collect()
    }

    /// In the order of the kinds in the command that takes a dump.
    fn objects(&mut self, sink: Sink) -> Result<()> {
        let daemons = Vec::from_iter((0..DAEMON_SETS).map(|index| self.daemon(index)));
        let apps = Vec::from_iter((0..self.nodes * DEPLOYMENTS_PER_NODE).map(|index| self.app(index)));
        (0..self.nodes).try_for_each(|index| sink(self.node(index)))?;
        for app in apps.iter().step_by(DEPLOYMENTS_PER_NAMESPACE) {
            sink(self.object("v1", "Namespace", "", &app.namespace, 0))?;
        }
        for app in &apps {
            let ports = json!([{"name": "main", "port": 80, "protocol": "TCP", "targetPort": 8080}]);
            let spec =
                json!({"clusterIP": "172.20.0.9", "ports": ports, "selector": selected(app), "type": "ClusterIP"});
            sink(self.beside(app, "v1", "Service", spec))?;
        }
        apps.iter().try_for_each(|app| sink(self.controller(app, "Deployment")))?;
        apps.iter().try_for_each(|app| sink(self.controller(app, "ReplicaSet")))?;
        daemons.iter().try_for_each(|daemon| sink(self.controller(daemon, "DaemonSet")))?;
        for app in &apps {
            let spec = json!({"maxUnavailable": 1, "selector": {"matchLabels": selected(app)}});
            sink(self.beside(app, "policy/v1", "PodDisruptionBudget", spec))?;
        }
        for workload in daemons.iter().chain(&apps) {
            workload.nodes.iter().try_for_each(|node| sink(self.pod(workload, *node)))?;
        }
        Ok(())
    }

    fn daemon(&mut self, index: usize) -> Workload {
        Workload {
            name: format!("agent-{index}"),
            namespace: "kube-system".to_owned(),
            millicores: 50,
            placement: json!({"priorityClassName": "system-node-critical", "tolerations": [{"operator": "Exists"}]}),
            nodes: (0..self.nodes).collect(),
            hash: self.suffix(10),
            created: 0,
        }
    }

    fn app(&mut self, index: usize) -> Workload {
        // Each node is the first of six Deployments, so at most 18 of their pods share it.
        let first = index / DEPLOYMENTS_PER_NODE;
        let first = if first + 3 > self.nodes { self.nodes - 3 } else { first };
        let mut app = Workload {
            name: format!("app-{index}"),
            namespace: format!("team-{}", index / DEPLOYMENTS_PER_NAMESPACE),
            millicores: 100 + 25 * self.below(16),
            placement: json!({}),
            nodes: (first..=first + self.below(3)).collect(),
            hash: self.suffix(10),
            created: self.below(1_000_000),
        };
        let selector = json!({"matchLabels": selected(&app)});
        let term = json!({"labelSelector": selector, "topologyKey": "kubernetes.io/hostname"});
        let avoiding = |when: &str, term| json!({"affinity": {"podAntiAffinity": {format!("{when}DuringSchedulingIgnoredDuringExecution"): [term]}}});
        app.placement = match self.below(4) {
            0 => avoiding("preferred", json!({"weight": 100, "podAffinityTerm": term})),
            1 => avoiding("required", term),
            2 => json!({"topologySpreadConstraints": [
                {"labelSelector": selector, "topologyKey": ZONE, "maxSkew": 1, "whenUnsatisfiable": "DoNotSchedule"},
            ]}),
            _ => json!({}),
        };
        app
    }

    fn object(&mut self, api_version: &str, kind: &str, namespace: &str, name: &str, created: usize) -> Value {
        let uid = [8, 4, 4, 4, 12].map(|length| self.hex(length)).join("-");
        let version = self.below(90_000_000).to_string();
        let mut metadata =
            json!({"name": name, "uid": uid, "resourceVersion": version, "creationTimestamp": time(created)});
        if !namespace.is_empty() {
            metadata["namespace"] = namespace.into();
        }
        json!({"apiVersion": api_version, "kind": kind, "metadata": metadata})
    }

    /// An object with a workload's name and labels.
    fn beside(&mut self, workload: &Workload, api_version: &str, kind: &str, spec: Value) -> Value {
        let mut object = self.object(api_version, kind, &workload.namespace, &workload.name, workload.created);
        object["metadata"]["labels"] = labels(workload);
        object["metadata"]["annotations"] = json!({"meta.helm.sh/release-name": workload.name});
        object["spec"] = spec;
        object
    }

    fn node(&mut self, index: usize) -> Value {
        let (name, created) = (node_name(index), self.below(100_000));
        let mut node = self.object("v1", "Node", "", &name, created);
        node["metadata"]["labels"] = json!({
            "kubernetes.io/hostname": name, "kubernetes.io/os": "linux", "kubernetes.io/arch": "amd64",
            ZONE: ZONES[index % ZONES.len()], "topology.kubernetes.io/region": "eu-west-1",
            "example.com/instance-id": format!("i-{}", self.hex(17)), "example.com/pool": format!("pool-{}", index % 10),
        });
        for feature in 0..22 {
            node["metadata"]["labels"][format!("karpenter.k8s.aws/feature-{feature}")] =
                format!("v{}", self.below(3)).into();
        }
        node["spec"] = json!({"providerID": format!("aws:///eu-west-1/i-{}", self.hex(17))});
        let beat = time(1_200_000 + self.below(300));
        let conditions = ["MemoryPressure", "DiskPressure", "PIDPressure", "Ready"].map(|kind| {
            json!({"type": kind, "status": if kind == "Ready" { "True" } else { "False" }, "reason": format!("Kubelet{kind}"),
                   "message": "kubelet is posting its status", "lastHeartbeatTime": beat, "lastTransitionTime": time(created)})
        });
        let images = Vec::from_iter((0..DAEMON_SETS).map(|index| {
            json!({"names": [format!("registry.example.com/kube-system/agent-{index}:1.0.0")], "sizeBytes": 90_000_000 - index * 4_321_987})
        }));
        let room = json!({"cpu": "16", "memory": "64Gi", "pods": "110", "ephemeral-storage": "100Gi"});
        node["status"] = json!({
            "addresses": [{"address": address(index), "type": "InternalIP"}], "allocatable": room, "capacity": room,
            "conditions": conditions, "images": images, "nodeInfo": {"kubeletVersion": "v1.34.1", "machineID": self.hex(32)},
        });
        node
    }

    fn controller(&mut self, workload: &Workload, kind: &str) -> Value {
        let count = workload.nodes.len();
        let template = json!({"metadata": {"labels": labels(workload)}, "spec": pod_spec(workload)});
        let spec = json!({"selector": {"matchLabels": selected(workload)}, "template": template});
        let mut object = self.beside(workload, "apps/v1", kind, spec);
        object["status"] = json!({"observedGeneration": 1});
        if kind != "DaemonSet" {
            object["spec"]["replicas"] = count.into();
            object["status"] = json!({"availableReplicas": count, "readyReplicas": count, "replicas": count});
            object["metadata"]["annotations"]["deployment.kubernetes.io/revision"] = "1".into();
        }
        if kind == "ReplicaSet" {
            object["metadata"]["name"] = format!("{}-{}", workload.name, workload.hash).into();
            object["metadata"]["ownerReferences"] = self.owned_by("Deployment", &workload.name);
            for place in ["/metadata/labels", "/spec/selector/matchLabels", "/spec/template/metadata/labels"] {
                object
                    .pointer_mut(place)
                    .into_iter()
                    .for_each(|labels| labels["pod-template-hash"] = workload.hash.clone().into());
            }
        } else {
            let applied = json!({"apiVersion": "apps/v1", "kind": kind, "spec": object["spec"]});
            object["metadata"]["annotations"]["kubectl.kubernetes.io/last-applied-configuration"] =
                format!("{applied}\n").into();
        }
        object
    }

    fn owned_by(&mut self, kind: &str, name: &str) -> Value {
        json!([{"apiVersion": "apps/v1", "blockOwnerDeletion": true, "controller": true, "kind": kind, "name": name, "uid": self.hex(32)}])
    }

    fn pod(&mut self, workload: &Workload, node: usize) -> Value {
        let is_daemon = workload.namespace == "kube-system";
        let (kind, owner, hash_label) = match is_daemon {
            true => ("DaemonSet", workload.name.clone(), "controller-revision-hash"),
            false => ("ReplicaSet", format!("{}-{}", workload.name, workload.hash), "pod-template-hash"),
        };
        // No two pods of a workload share a node, so its number keeps their names apart.
        let own = String::from_iter([1, 27, 729].map(|unit| char::from(NAME_CHARACTERS[node / unit % 27])));
        let (name, created) =
            (format!("{owner}-{}{own}", self.suffix(2)), workload.created + 100_000 + self.below(90_000));
        let mut pod = self.object("v1", "Pod", &workload.namespace, &name, created);
        let metadata = &mut pod["metadata"];
        (metadata["generateName"], metadata["labels"]) = (format!("{owner}-").into(), labels(workload));
        metadata["labels"][hash_label] = workload.hash.clone().into();
        metadata["annotations"] = json!({"checksum/config": self.hex(32), "prometheus.io/scrape": "true"});
        metadata["ownerReferences"] = self.owned_by(kind, &owner);
        let fields = json!({"f:status": {"f:conditions": {}, "f:hostIP": {}, "f:phase": {}, "f:podIP": {}}});
        metadata["managedFields"] =
            json!([{"fieldsV1": fields, "manager": "kubelet", "operation": "Update", "time": time(created)}]);

        let mut spec = pod_spec(workload);
        spec["nodeName"] = node_name(node).into();
        spec["priority"] = if is_daemon { 2_000_001_000 } else { 0 }.into();
        let token = json!({"sources": [{"serviceAccountToken": {"expirationSeconds": 3607, "path": "token"}}]});
        spec["volumes"] = json!([{"name": format!("kube-api-access-{}", self.suffix(5)), "projected": token}]);
        let tolerations = ["not-ready", "unreachable"]
            .map(|state| json!({"effect": "NoExecute", "key": format!("node.kubernetes.io/{state}"), "operator": "Exists", "tolerationSeconds": 300}));
        if is_daemon {
            let term =
                json!({"matchFields": [{"key": "metadata.name", "operator": "In", "values": [node_name(node)]}]});
            spec["affinity"] = json!({"nodeAffinity": {"requiredDuringSchedulingIgnoredDuringExecution": {"nodeSelectorTerms": [term]}}});
        } else {
            spec["tolerations"] = json!(tolerations);
        }
        pod["spec"] = spec;

        let started = created + 1 + self.below(9);
        let ready = started + self.below(20);
        let conditions = [
            ("PodReadyToStartContainers", started),
            ("Initialized", created),
            ("Ready", ready),
            ("ContainersReady", ready),
            ("PodScheduled", created),
        ]
        .map(
            |(kind, at)| json!({"lastProbeTime": null, "lastTransitionTime": time(at), "status": "True", "type": kind}),
        );
        let container = json!({
            "containerID": format!("containerd://{}", self.hex(64)), "image": image(workload), "lastState": {}, "name": "main",
            "ready": true, "restartCount": 0, "started": true, "state": {"running": {"startedAt": time(started)}},
        });
        pod["status"] = json!({
            "conditions": conditions, "containerStatuses": [container], "hostIP": address(node), "phase": "Running",
            "podIP": format!("100.64.{}.{}", self.below(256), self.below(256)), "qosClass": "Burstable", "startTime": time(created),
        });
        pod
    }
}

fn node_name(index: usize) -> String {
    format!("ip-{}.eu-west-1.compute.internal", address(index).replace('.', "-"))
}

fn address(index: usize) -> String {
    format!("10.{}.{}.7", index / 250, index % 250)
}

/// A time so many seconds into March 2026.
fn time(seconds: usize) -> String {
    format!(
        "2026-03-{:02}T{:02}:{:02}:{:02}Z",
        1 + seconds / 86_400,
        seconds / 3600 % 24,
        seconds / 60 % 60,
        seconds % 60
    )
}

fn selected(workload: &Workload) -> Value {
    json!({"app.kubernetes.io/name": workload.name, "app.kubernetes.io/instance": format!("{}-prod", workload.name)})
}

fn labels(workload: &Workload) -> Value {
    let mut labels = selected(workload);
    (labels["app.kubernetes.io/managed-by"], labels["team"]) = ("Helm".into(), workload.namespace.clone().into());
    labels
}

fn image(workload: &Workload) -> String {
    format!("registry.example.com/{}/{}:1.0.0", workload.namespace, workload.name)
}

fn pod_spec(workload: &Workload) -> Value {
    let Workload { name, millicores, .. } = workload;
    let env = Vec::from_iter(
        (0..18).map(|index| json!({"name": format!("SETTING_{index}"), "value": format!("{name}-value-{index}")})),
    );
    let probe = json!({"failureThreshold": 3, "httpGet": {"path": "/healthz", "port": 8080, "scheme": "HTTP"}, "periodSeconds": 10});
    let mut spec = workload.placement.clone();
    spec["containers"] = json!([{
        "name": "main", "image": image(workload), "imagePullPolicy": "IfNotPresent", "env": env,
        "livenessProbe": probe, "readinessProbe": probe, "ports": [{"containerPort": 8080, "name": "main", "protocol": "TCP"}],
        "resources": {"requests": {"cpu": format!("{millicores}m"), "memory": format!("{}Mi", millicores * 2)}},
        "terminationMessagePath": "/dev/termination-log",
    }]);
    (spec["dnsPolicy"], spec["restartPolicy"]) = ("ClusterFirst".into(), "Always".into());
    (spec["schedulerName"], spec["terminationGracePeriodSeconds"]) = ("default-scheduler".into(), 30.into());
    spec
}
