//! On random clusters, no placement breaks a hard rule, and the explanation agrees with the decision.
//!
//! The rules are judged by the small model here, which shares nothing with the scheduler.

use schedlab_api::{Value, json};
use schedlab_scenario::{Files, Run, Script};

use crate::parse;
use crate::random::Random;

const APPS: [&str; 3] = ["red", "green", "blue"];
const ZONES: [&str; 3] = ["a", "b", "c"];

struct Node {
    name: String,
    zone: &'static str,
    cpus: usize,
    /// The key of a NoSchedule taint.
    taint: Option<&'static str>,
    is_cordoned: bool,
}

#[derive(Clone, Copy)]
enum Topology {
    Host,
    Zone,
}

/// The pods of an app, within a domain.
#[derive(Clone, Copy)]
struct Term {
    app: &'static str,
    topology: Topology,
}

struct Pod {
    app: &'static str,
    cpus: usize,
    tolerates: Option<&'static str>,
    avoided_zone: Option<&'static str>,
    host_port: Option<u16>,
    affinity: Option<Term>,
    anti_affinity: Option<Term>,
    /// With a skew of at most 1.
    spread: Option<Term>,
}

fn sometimes<T>(random: &mut Random, make: impl Fn(&mut Random) -> T) -> Option<T> {
    random.one_in(3).then(|| make(random))
}

impl Topology {
    fn key(self) -> &'static str {
        match self {
            Topology::Host => "kubernetes.io/hostname",
            Topology::Zone => "zone",
        }
    }

    fn joins(self, one: &Node, other: &Node) -> bool {
        match self {
            Topology::Host => one.name == other.name,
            Topology::Zone => one.zone == other.zone,
        }
    }
}

impl Term {
    fn random(random: &mut Random) -> Term {
        Term { app: random.pick(&APPS), topology: random.pick(&[Topology::Host, Topology::Zone]) }
    }

    fn to_json(self) -> Value {
        json!({"labelSelector": {"matchLabels": {"app": self.app}}, "topologyKey": self.topology.key()})
    }
}

impl Node {
    fn random(index: usize, random: &mut Random) -> Node {
        let taint = sometimes(random, |random| random.pick(&["gpu", "spot"]));
        Node {
            name: format!("n{index}"),
            zone: random.pick(&ZONES),
            cpus: 2 + random.below(4),
            taint,
            is_cordoned: random.one_in(8),
        }
    }

    fn commands(&self) -> String {
        let Node { name, zone, cpus, .. } = self;
        let taints = self.taint.map(|key| format!("{key}:NoSchedule")).unwrap_or_default();
        let verb = if self.is_cordoned { "cordon" } else { "uncordon" };
        format!(
            "lab add node {name} --labels=zone={zone} --capacity=cpu={cpus} --taints={taints}\nkubectl {verb} {name}\n"
        )
    }
}

impl Pod {
    fn random(random: &mut Random) -> Pod {
        Pod {
            app: random.pick(&APPS),
            cpus: random.below(3),
            tolerates: sometimes(random, |random| random.pick(&["gpu", "spot"])),
            avoided_zone: sometimes(random, |random| random.pick(&ZONES)),
            host_port: sometimes(random, |random| random.pick(&[80, 443])),
            affinity: sometimes(random, Term::random),
            anti_affinity: sometimes(random, Term::random),
            spread: sometimes(random, Term::random),
        }
    }

    fn command(&self, name: &str) -> String {
        const REQUIRED: &str = "requiredDuringSchedulingIgnoredDuringExecution";
        let mut spec =
            json!({"containers": [{"name": "app", "image": "app", "resources": {"requests": {"cpu": self.cpus}}}]});
        if let Some(key) = self.tolerates {
            spec["tolerations"] = json!([{"key": key, "operator": "Exists"}]);
        }
        if let Some(zone) = self.avoided_zone {
            let term = json!({"matchExpressions": [{"key": "zone", "operator": "NotIn", "values": [zone]}]});
            spec["affinity"]["nodeAffinity"][REQUIRED] = json!({"nodeSelectorTerms": [term]});
        }
        if let Some(port) = self.host_port {
            spec["containers"][0]["ports"] = json!([{"containerPort": port, "hostPort": port}]);
        }
        for (field, term) in [("podAffinity", self.affinity), ("podAntiAffinity", self.anti_affinity)] {
            if let Some(term) = term {
                spec["affinity"][field][REQUIRED] = json!([term.to_json()]);
            }
        }
        if let Some(mut constraint) = self.spread.map(Term::to_json) {
            constraint["maxSkew"] = 1.into();
            constraint["whenUnsatisfiable"] = "DoNotSchedule".into();
            spec["topologySpreadConstraints"] = json!([constraint]);
        }
        let pod = json!({"apiVersion": "v1", "kind": "Pod", "metadata": {"name": name, "labels": {"app": self.app}}, "spec": spec});
        format!("kubectl create -f - <<'EOF'\n{pod}\nEOF\n")
    }

    /// The plugins whose hard rules keep this pod off the node.
    fn broken_rules(&self, node: &Node, nodes: &[Node], placed: &[(Pod, &Node)]) -> Vec<&'static str> {
        let neighbours = || placed.iter().filter(|(_, host)| host.name == node.name).map(|(pod, _)| pod);
        let near = |term: Term| placed.iter().any(|(pod, host)| pod.app == term.app && term.topology.joins(host, node));
        let is_first_of_its_kind =
            |term: Term| term.app == self.app && placed.iter().all(|(pod, _)| pod.app != term.app);
        let is_shunned = placed.iter().any(|(pod, host)| {
            pod.anti_affinity.is_some_and(|term| term.app == self.app && term.topology.joins(host, node))
        });
        let breaks_affinity = self.affinity.is_some_and(|term| !near(term) && !is_first_of_its_kind(term));
        let rules = [
            ("InterPodAffinity", breaks_affinity || self.anti_affinity.is_some_and(near) || is_shunned),
            ("NodeAffinity", self.avoided_zone == Some(node.zone)),
            ("NodePorts", self.host_port.is_some() && neighbours().any(|pod| pod.host_port == self.host_port)),
            ("NodeResourcesFit", neighbours().map(|pod| pod.cpus).sum::<usize>() + self.cpus > node.cpus),
            ("NodeUnschedulable", node.is_cordoned),
            ("PodTopologySpread", self.spread.is_some_and(|term| self.skew(term, node, nodes, placed) > 1)),
            ("TaintToleration", node.taint.is_some() && node.taint != self.tolerates),
        ];
        rules.into_iter().filter(|(_, is_broken)| *is_broken).map(|(plugin, _)| plugin).collect()
    }

    /// Only the nodes that the pod's node affinity allows make domains.
    fn skew(&self, term: Term, node: &Node, nodes: &[Node], placed: &[(Pod, &Node)]) -> usize {
        let counts = |node: &&Node| self.avoided_zone != Some(node.zone);
        let in_domain_of = |node: &Node| {
            placed
                .iter()
                .filter(|(pod, host)| pod.app == term.app && counts(host) && term.topology.joins(host, node))
                .count()
        };
        let least = nodes.iter().filter(counts).map(in_domain_of).min().unwrap_or(usize::MAX);
        (in_domain_of(node) + usize::from(term.app == self.app)).saturating_sub(least)
    }
}

/// Plays more commands, and returns what the last one printed.
fn go_on(run: &mut Run, script: &mut Script, commands: &str) -> String {
    script.append(parse(commands));
    run.finish(script, &mut ()).unwrap();
    let entry = run.transcript().entries().next_back().unwrap();
    assert_eq!(entry.exit_code, Some(0), "{commands}{}", entry.stderr);
    entry.stdout.clone()
}

#[test]
fn the_scheduler_and_its_explanation_follow_exactly_the_hard_rules() {
    let (mut bound, mut pending) = (0, 0);
    for seed in 0..80 {
        let mut random = Random::new(seed);
        let nodes: Vec<Node> = (0..2 + random.below(5)).map(|index| Node::random(index, &mut random)).collect();
        let (mut run, mut script) = (Run::new(seed, Files::new()), Script::default());
        go_on(&mut run, &mut script, &nodes.iter().map(Node::commands).collect::<String>());
        let mut placed = Vec::new();
        for index in 0..12 {
            let (name, pod) = (format!("p{index}"), Pod::random(&mut random));
            let why = go_on(&mut run, &mut script, &format!("{}lab why {name} -o json", pod.command(&name)));
            let why: Value = serde_json::from_str(&why).unwrap();
            let context = format!("seed {seed}, {name}: {why:#}");
            let verdicts = why["attempt"]["nodes"].as_array().unwrap();
            let verdict = |node: &Node| verdicts.iter().find(|verdict| verdict["node"] == node.name).unwrap();
            for node in &nodes {
                let broken = pod.broken_rules(node, &nodes, &placed);
                let reasons = verdict(node)["reasons"].as_array().unwrap();
                let mut blamed: Vec<&str> = reasons.iter().map(|reason| reason["plugin"].as_str().unwrap()).collect();
                blamed.sort();
                blamed.dedup();
                // A cordon is both a field and a taint, and either plugin may be named for the taint.
                blamed.retain(|plugin| !(node.is_cordoned && *plugin == "TaintToleration" && !broken.contains(plugin)));
                assert_eq!(blamed, broken, "{} in {context}", node.name);
                assert_eq!(verdict(node)["outcome"] == "feasible", broken.is_empty(), "{} in {context}", node.name);
            }
            let host = run.cluster().pod("default", &name).unwrap().node().map(str::to_owned);
            assert_eq!(why["attempt"]["node"].as_str(), host.as_deref(), "{context}");
            if let Some(host) = nodes.iter().find(|node| Some(&node.name) == host.as_ref()) {
                let best = verdicts.iter().map(|verdict| verdict["total"].as_i64()).max().unwrap();
                assert!(verdict(host)["outcome"] == "feasible" && verdict(host)["total"].as_i64() == best, "{context}");
                placed.push((pod, host));
                bound += 1;
            } else {
                assert_eq!(why["feasible"], json!([]), "{context}");
                // Left there, it could be placed later without the model knowing.
                go_on(&mut run, &mut script, &format!("kubectl delete pod {name}"));
                pending += 1;
            }
        }
    }
    assert!(bound > 200 && pending > 200, "the cases are lopsided: {bound} bound and {pending} pending");
}
