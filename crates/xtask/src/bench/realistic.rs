//! A script for a cluster that is shaped like a real one.
//!
//! Each node has about 30 labels, a pod from each of 15 DaemonSets, and its share of many small Deployments: six for
//! each node, of 1 to 3 replicas, each with its own placement rule, Service and disruption budget. Twelve Deployments
//! share a namespace. They are applied a namespace at a time, a second apart.

use anyhow::{Context, Result, bail, ensure};
use serde_json::{Value, json};

const USAGE: &str = "realistic NODES SEED [--rule RULE] [--no-budgets] [--no-services] [--then STEP]...";
const ZONE: &str = "topology.kubernetes.io/zone";
const ZONES: [&str; 3] = ["eu-west-1a", "eu-west-1b", "eu-west-1c"];
const RULES: [&str; 4] = ["none", "soft-anti", "hard-anti", "spread"];
const STEPS: [&str; 4] = ["drain", "outage", "pending", "preempt"];
const DAEMON_SETS: usize = 15;
const DEPLOYMENTS_PER_NODE: usize = 6;
const DEPLOYMENTS_PER_NAMESPACE: usize = 12;

/// The script that the arguments ask for.
pub fn script(arguments: &[&str]) -> Result<String> {
    let [nodes, seed, options @ ..] = arguments else { bail!("usage: {USAGE}") };
    let (nodes, random) = nodes.parse().ok().zip(seed.parse().ok()).context("NODES and SEED must be whole numbers")?;
    let mut writer = Writer { nodes, random, rule: None, has_budgets: true, has_services: true, lines: Vec::new() };
    let (mut options, mut steps) = (options.iter().copied(), Vec::new());
    while let Some(option) = options.next() {
        let mut one_of = |choices: [&'static str; 4]| {
            let given = options.next();
            let choice = choices.into_iter().find(|choice| Some(*choice) == given);
            choice.with_context(|| format!("{option} takes one of {}", choices.join(", ")))
        };
        match option {
            "--rule" => writer.rule = Some(one_of(RULES)?),
            "--then" => steps.push(one_of(STEPS)?),
            "--no-budgets" => writer.has_budgets = false,
            "--no-services" => writer.has_services = false,
            _ => bail!("usage: {USAGE}"),
        }
    }
    ensure!(nodes > 0, "NODES must be at least 1");
    writer.cluster();
    steps.into_iter().for_each(|step| writer.step(step));
    Ok(writer.lines.join("\n") + "\n")
}

struct Writer {
    nodes: usize,
    random: u64,
    /// The rule of every Deployment, instead of a random one.
    rule: Option<&'static str>,
    has_budgets: bool,
    has_services: bool,
    lines: Vec<String>,
}

impl Writer {
    /// A random number below `bound`, by SplitMix64.
    fn below(&mut self, bound: usize) -> usize {
        self.random = self.random.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.random ^ (self.random >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        ((mixed ^ (mixed >> 31)) % bound as u64) as usize
    }

    fn apply(&mut self, manifests: impl IntoIterator<Item = Value>) {
        self.lines.push("kubectl apply -f - > /dev/null <<'END'".to_owned());
        self.lines.extend(manifests.into_iter().map(|manifest| manifest.to_string()));
        self.lines.push("END".to_owned());
    }

    fn cluster(&mut self) {
        (0..self.nodes).for_each(|index| self.add_node(index));
        let daemon = json!({"priorityClassName": "system-node-critical", "tolerations": [{"operator": "Exists"}]});
        self.apply((0..DAEMON_SETS).map(|index| workload(&format!("agent-{index}"), "kube-system", 50, &daemon, None)));
        let total = self.nodes * DEPLOYMENTS_PER_NODE;
        for first in (0..total).step_by(DEPLOYMENTS_PER_NAMESPACE) {
            let namespace = format!("team-{}", first / DEPLOYMENTS_PER_NAMESPACE);
            let mut manifests = vec![json!({"apiVersion": "v1", "kind": "Namespace", "metadata": {"name": namespace}})];
            for index in first..total.min(first + DEPLOYMENTS_PER_NAMESPACE) {
                manifests.extend(self.application(&format!("app-{index}"), &namespace));
            }
            self.apply(manifests);
            self.lines.push("sleep 1".to_owned());
        }
        self.lines.push("sleep 10".to_owned());
    }

    fn add_node(&mut self, index: usize) {
        let mut labels = vec![
            format!("{ZONE}={}", ZONES[index % ZONES.len()]),
            "topology.kubernetes.io/region=eu-west-1".to_owned(),
            "node.kubernetes.io/instance-type=m6i.4xlarge".to_owned(),
            format!("example.com/instance-id=i-{:017x}", self.below(usize::MAX)),
            format!("example.com/pool=pool-{}", index % 10),
        ];
        labels.extend((0..22).map(|feature| format!("karpenter.k8s.aws/feature-{feature}=v{}", self.below(3))));
        let (name, labels) = (node_name(index), labels.join(","));
        self.lines.push(format!("lab add node {name} --capacity=cpu=16,memory=64Gi --labels={labels}"));
    }

    fn application(&mut self, name: &str, namespace: &str) -> Vec<Value> {
        let rule = self.rule.unwrap_or_else(|| RULES[self.below(RULES.len())]);
        let (millicores, replicas) = (100 + 50 * self.below(28), 1 + self.below(3));
        let mut manifests = vec![workload(name, namespace, millicores, &placement(rule, name), Some(replicas))];
        let metadata = json!({"name": name, "namespace": namespace});
        if self.has_services {
            let spec = json!({"selector": labels(name), "ports": [{"port": 80}]});
            manifests.push(json!({"apiVersion": "v1", "kind": "Service", "metadata": metadata, "spec": spec}));
        }
        if self.has_budgets {
            let (kind, spec) =
                ("PodDisruptionBudget", json!({"selector": {"matchLabels": labels(name)}, "maxUnavailable": 1}));
            manifests.push(json!({"apiVersion": "policy/v1", "kind": kind, "metadata": metadata, "spec": spec}));
        }
        manifests
    }

    fn step(&mut self, step: &str) {
        match step {
            // Upgrades a tenth of the nodes, one after another.
            "drain" => self.lines.extend((0..self.nodes).step_by(10).map(node_name).map(|name| {
                format!("kubectl drain {name} --ignore-daemonsets --timeout=5m > /dev/null 2>&1\nkubectl uncordon {name} > /dev/null")
            })),
            // Loses a zone for 20 minutes.
            "outage" => {
                let zone = format!("node -l {ZONE}={} > /dev/null", ZONES[0]);
                self.lines.push(format!("lab stop {zone}\nsleep 20m\nlab start {zone}\nsleep 1m"));
            }
            // One very large pod for every five nodes. About half find no room.
            "pending" => {
                self.add_large("large", self.nodes / 5, (14_000, 10, 100), &json!({}));
                self.lines.push("sleep 1m".to_owned());
            }
            // One large, important pod for every two nodes, which must push others out.
            _ => {
                self.lines.push("kubectl create priorityclass urgent --value=1000".to_owned());
                self.add_large("urgent", self.nodes / 2, (10_000, 100, 40), &json!({"priorityClassName": "urgent"}));
                self.lines.push("sleep 5m".to_owned());
            }
        }
    }

    /// Deployments of one pod, which asks for `least` millicores and fewer than `steps` times `step` more.
    fn add_large(&mut self, prefix: &str, count: usize, (least, step, steps): (usize, usize, usize), pod: &Value) {
        let one =
            |index| workload(&format!("{prefix}-{index}"), "default", least + step * self.below(steps), pod, Some(1));
        let manifests: Vec<Value> = (0..count).map(one).collect();
        self.apply(manifests);
    }
}

fn node_name(index: usize) -> String {
    format!("ip-10-{}-{}-7.eu-west-1.compute.internal", index / 250, index % 250)
}

fn labels(name: &str) -> Value {
    json!({"app.kubernetes.io/name": name, "app.kubernetes.io/instance": format!("{name}-prod")})
}

/// A Deployment or, without `replicas`, a DaemonSet.
fn workload(name: &str, namespace: &str, millicores: usize, pod: &Value, replicas: Option<usize>) -> Value {
    let requests = json!({"cpu": format!("{millicores}m"), "memory": format!("{}Mi", millicores * 2)});
    let image = format!("registry.example.com/{namespace}/{name}:1.0.0");
    let mut template = json!({"metadata": {"labels": labels(name)}, "spec": pod});
    template["metadata"]["labels"]["app.kubernetes.io/managed-by"] = "Helm".into();
    template["metadata"]["labels"]["team"] = namespace.into();
    template["spec"]["containers"] = json!([{"name": "main", "image": image, "resources": {"requests": requests}}]);
    let mut spec = json!({"selector": {"matchLabels": labels(name)}, "template": template});
    replicas.into_iter().for_each(|replicas| spec["replicas"] = replicas.into());
    let kind = if replicas.is_some() { "Deployment" } else { "DaemonSet" };
    json!({"apiVersion": "apps/v1", "kind": kind, "metadata": {"name": name, "namespace": namespace}, "spec": spec})
}

fn placement(rule: &str, name: &str) -> Value {
    let selector = json!({"matchLabels": labels(name)});
    let term = json!({"labelSelector": selector, "topologyKey": "kubernetes.io/hostname"});
    match rule {
        "soft-anti" => {
            let soft = json!([{"weight": 100, "podAffinityTerm": term}]);
            json!({"affinity": {"podAntiAffinity": {"preferredDuringSchedulingIgnoredDuringExecution": soft}}})
        }
        "hard-anti" => {
            json!({"affinity": {"podAntiAffinity": {"requiredDuringSchedulingIgnoredDuringExecution": [term]}}})
        }
        "spread" => json!({"topologySpreadConstraints": [
            {"labelSelector": selector, "topologyKey": ZONE, "maxSkew": 1, "whenUnsatisfiable": "DoNotSchedule"},
        ]}),
        _ => json!({}),
    }
}
