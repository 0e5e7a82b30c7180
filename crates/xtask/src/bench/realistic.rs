//! A script for a cluster that is shaped like a real one.
//!
//! Each node has about 30 labels, a pod from each of 15 DaemonSets, and its share of many small Deployments: six for
//! each node, of 1 to 3 replicas, each with its own placement rule, Service and disruption budget. Twelve Deployments
//! share a namespace. They are applied a namespace at a time, a second apart.
//!
//! Published figures name a size and a seed, so the text for those must stay the same to the byte.

use anyhow::{Context, Result, bail, ensure};
use rand_mt::Mt;

const USAGE: &str = "realistic NODES SEED [--rule RULE] [--no-budgets] [--no-services] [--then STEP]...";
const HOST: &str = "kubernetes.io/hostname";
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
    let (nodes, seed) =
        nodes.parse().ok().zip(seed.parse::<u64>().ok()).context("NODES and SEED must be whole numbers")?;
    let random = Mt::new_with_key([seed as u32].into_iter().chain(Some((seed >> 32) as u32).filter(|high| *high > 0)));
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
    random: Mt,
    /// The rule of every Deployment, instead of a random one.
    rule: Option<&'static str>,
    has_budgets: bool,
    has_services: bool,
    lines: Vec<String>,
}

impl Writer {
    /// A random number below `bound`, drawn as Python's `random.randrange` draws it.
    fn below(&mut self, bound: usize) -> usize {
        loop {
            let drawn = (self.random.next_u32() >> (bound as u32).leading_zeros()) as usize;
            if drawn < bound {
                return drawn;
            }
        }
    }

    fn apply(&mut self, manifests: &[String]) {
        self.lines.push(format!("kubectl apply -f - > /dev/null <<'END'\n{}\nEND", manifests.join("\n")));
    }

    fn cluster(&mut self) {
        (0..self.nodes).for_each(|index| self.add_node(index));
        let daemon = r#","priorityClassName":"system-node-critical","tolerations":[{"operator":"Exists"}]"#;
        let daemon_set = |index| workload(&format!("agent-{index}"), "kube-system", 50, daemon, None);
        self.apply(&(0..DAEMON_SETS).map(daemon_set).collect::<Vec<_>>());
        let total = self.nodes * DEPLOYMENTS_PER_NODE;
        for first in (0..total).step_by(DEPLOYMENTS_PER_NAMESPACE) {
            let namespace = format!("team-{}", first / DEPLOYMENTS_PER_NAMESPACE);
            let mut manifests =
                vec![format!(r#"{{"apiVersion":"v1","kind":"Namespace","metadata":{{"name":"{namespace}"}}}}"#)];
            for index in first..total.min(first + DEPLOYMENTS_PER_NAMESPACE) {
                manifests.extend(self.application(&format!("app-{index}"), &namespace));
            }
            self.apply(&manifests);
            self.lines.push("sleep 1".to_owned());
        }
        self.lines.push("sleep 10".to_owned());
    }

    fn add_node(&mut self, index: usize) {
        let [low, middle, high] = [(); 3].map(|()| self.random.next_u32());
        let mut labels = vec![
            format!("{ZONE}={}", ZONES[index % ZONES.len()]),
            "topology.kubernetes.io/region=eu-west-1".to_owned(),
            "node.kubernetes.io/instance-type=m6i.4xlarge".to_owned(),
            format!("example.com/instance-id=i-{:x}{middle:08x}{low:08x}", high >> 28),
            format!("example.com/pool=pool-{}", index % 10),
        ];
        labels.extend((0..22).map(|feature| format!("karpenter.k8s.aws/feature-{feature}=v{}", self.below(3))));
        let (name, labels) = (node_name(index), labels.join(","));
        self.lines.push(format!("lab add node {name} --capacity=cpu=16,memory=64Gi --labels={labels}"));
    }

    fn application(&mut self, name: &str, namespace: &str) -> Vec<String> {
        let rule = self.rule.unwrap_or_else(|| RULES[self.below(RULES.len())]);
        let (millicores, replicas) = (100 + 50 * self.below(28), 1 + self.below(3));
        let mut manifests = vec![workload(name, namespace, millicores, &placement(rule, name), Some(replicas))];
        if self.has_services {
            let spec = format!(r#""selector":{{{}}},"ports":[{{"port":80}}]"#, labels(name));
            manifests.push(manifest("v1", "Service", name, namespace, &spec));
        }
        if self.has_budgets {
            let spec = format!(r#""selector":{},"maxUnavailable":1"#, selector(name));
            manifests.push(manifest("policy/v1", "PodDisruptionBudget", name, namespace, &spec));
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
                self.add_large("large", self.nodes / 5, (14_000, 10, 100), "");
                self.lines.push("sleep 1m".to_owned());
            }
            // One large, important pod for every two nodes, which must push others out.
            _ => {
                self.lines.push("kubectl create priorityclass urgent --value=1000".to_owned());
                self.add_large("urgent", self.nodes / 2, (10_000, 100, 40), r#","priorityClassName":"urgent""#);
                self.lines.push("sleep 5m".to_owned());
            }
        }
    }

    /// Deployments of one pod, which asks for `least` millicores and fewer than `steps` times `step` more.
    fn add_large(&mut self, prefix: &str, count: usize, (least, step, steps): (usize, usize, usize), pod: &str) {
        let one =
            |index| workload(&format!("{prefix}-{index}"), "default", least + step * self.below(steps), pod, Some(1));
        let manifests: Vec<_> = (0..count).map(one).collect();
        self.apply(&manifests);
    }
}

fn node_name(index: usize) -> String {
    format!("ip-10-{}-{}-7.eu-west-1.compute.internal", index / 250, index % 250)
}

/// The members of a JSON object, without its braces.
fn labels(name: &str) -> String {
    format!(r#""app.kubernetes.io/name":"{name}","app.kubernetes.io/instance":"{name}-prod""#)
}

fn selector(name: &str) -> String {
    format!(r#"{{"matchLabels":{{{}}}}}"#, labels(name))
}

fn manifest(api_version: &str, kind: &str, name: &str, namespace: &str, spec: &str) -> String {
    let metadata = format!(r#""name":"{name}","namespace":"{namespace}""#);
    format!(r#"{{"apiVersion":"{api_version}","kind":"{kind}","metadata":{{{metadata}}},"spec":{{{spec}}}}}"#)
}

/// A Deployment or, without `replicas`, a DaemonSet. `pod` has more members for the pod's spec, each after a comma.
fn workload(name: &str, namespace: &str, millicores: usize, pod: &str, replicas: Option<usize>) -> String {
    let resources = format!(r#"{{"requests":{{"cpu":"{millicores}m","memory":"{}Mi"}}}}"#, millicores * 2);
    let image = format!("registry.example.com/{namespace}/{name}:1.0.0");
    let container = format!(r#"{{"name":"main","image":"{image}","resources":{resources}}}"#);
    let labels = format!(r#"{},"app.kubernetes.io/managed-by":"Helm","team":"{namespace}""#, labels(name));
    let template = format!(r#"{{"metadata":{{"labels":{{{labels}}}}},"spec":{{"containers":[{container}]{pod}}}}}"#);
    let count = replicas.map(|replicas| format!(r#""replicas":{replicas},"#)).unwrap_or_default();
    let spec = format!(r#"{count}"selector":{},"template":{template}"#, selector(name));
    manifest("apps/v1", if replicas.is_some() { "Deployment" } else { "DaemonSet" }, name, namespace, &spec)
}

/// The `pod` of [`workload`] for a rule.
fn placement(rule: &str, name: &str) -> String {
    let term = |key| format!(r#""labelSelector":{},"topologyKey":"{key}""#, selector(name));
    let apart = |strength, item| {
        format!(
            r#","affinity":{{"podAntiAffinity":{{"{strength}DuringSchedulingIgnoredDuringExecution":[{{{item}}}]}}}}"#
        )
    };
    match rule {
        "soft-anti" => apart("preferred", format!(r#""weight":100,"podAffinityTerm":{{{}}}"#, term(HOST))),
        "hard-anti" => apart("required", term(HOST)),
        "spread" => {
            format!(
                r#","topologySpreadConstraints":[{{{},"maxSkew":1,"whenUnsatisfiable":"DoNotSchedule"}}]"#,
                term(ZONE)
            )
        }
        _ => String::new(),
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_size_and_a_seed_always_give_the_same_text() {
        let script = super::script(&["10", "1", "--then", "preempt", "--then", "pending"]).unwrap();
        let mut checksum = flate2::Crc::new();
        checksum.update(script.as_bytes());
        assert_eq!((script.len(), checksum.sum()), (94_247, 3_866_863_271));
    }
}
