//! Each row agrees with running its fault as a plain script, and looking at the pods every second.

use std::collections::{BTreeMap, BTreeSet};

use schedlab_api::{Time, json};
use schedlab_cluster::{Cluster, Pod};
use schedlab_drill::{Fault, Trial, ZONE_LABEL};
use schedlab_scenario::{Cursor, Run, Script};

use crate::random::Random;
use crate::{brief, in_slices, run, settle, tolerating, try_fault, workload};

/// Seconds after the script's end in which nothing more may change.
const AFTERWARDS: i64 = 2400;

fn random_cluster(random: &mut Random) -> String {
    let mut script = "kubectl create priorityclass high --value=100\n".to_owned();
    for node in 0..2 + random.below(3) {
        let zone = random.pick(&["a", "b"]);
        script +=
            &format!("lab add node n{node} --labels={ZONE_LABEL}={zone} --capacity=cpu={}\n", 2 + random.below(4));
    }
    for index in 0..2 + random.below(3) {
        let name = format!("w{index}");
        let selector = json!({"matchLabels": {"app": name}});
        let apart = json!([{"labelSelector": selector, "topologyKey": "kubernetes.io/hostname"}]);
        let spread = json!([{"labelSelector": selector, "topologyKey": ZONE_LABEL, "maxSkew": 1, "whenUnsatisfiable": "DoNotSchedule"}]);
        let pod = match random.below(8) {
            0 => json!({"affinity": {"podAntiAffinity": {"requiredDuringSchedulingIgnoredDuringExecution": apart}}}),
            1 => json!({"topologySpreadConstraints": spread}),
            2 | 3 => json!({"priorityClassName": "high"}),
            4 => tolerating(random.pick(&[None, Some(10), Some(2000)])),
            _ => json!({}),
        };
        let kind = random.pick(&["Deployment", "Deployment", "Deployment", "StatefulSet", "DaemonSet"]);
        script += &workload(kind, &name, 1 + random.below(3), random.pick(&["100m", "1", "1500m"]), pod);
        if kind != "DaemonSet" && random.one_in(2) {
            let limit = random.pick(&["--min-available=1", "--min-available=2", "--max-unavailable=1"]);
            script += &format!("kubectl create pdb {name} --selector=app={name} {limit}\n");
        }
    }
    script += random.pick(&["", "", "", "kubectl run bare --image=bare\n"]);
    script + random.pick(&["", "sleep 33\n"])
}

fn name_of(pod: &Pod) -> String {
    format!("{}/{}", pod.workload().kind.to_lowercase(), pod.workload().name)
}

fn is_on_live_node(cluster: &Cluster, pod: &Pod) -> bool {
    cluster.node_of(pod).is_some_and(|node| node.is_connected())
}

fn serving(cluster: &Cluster, counts: &dyn Fn(&Pod) -> bool) -> BTreeMap<String, u32> {
    let mut serving = BTreeMap::new();
    for pod in cluster.pods().filter(|pod| pod.is_ready() && !pod.is_terminating() && counts(pod)) {
        *serving.entry(name_of(pod)).or_default() += 1;
    }
    serving
}

/// The workloads that keep a drain from ending: the bare pods that it names, or else those that it still retries.
fn blockers(run: &Run, owners: &BTreeMap<String, String>) -> BTreeSet<String> {
    let mut blockers = BTreeSet::new();
    for entry in run.transcript().entries().filter(|entry| entry.exit_code != Some(0)) {
        assert!(entry.head.contains("kubectl drain"), "{}: {}", entry.head, entry.stderr);
        let holds = |pod: &str| match entry.exit_code {
            Some(1) => entry.stderr.contains(&format!("to override): default/{pod}")),
            _ => {
                entry.stdout.contains(&format!("evicting pod default/{pod}\n"))
                    && !entry.stdout.contains(&format!("pod/{pod} evicted"))
            }
        };
        blockers.extend(owners.iter().filter(|(pod, _)| holds(pod)).map(|(_, workload)| workload.clone()));
    }
    blockers
}

/// The rows that a script gives, found with no help from the drill.
fn observe(scenario: &Run, text: &str, start: Time, lost: &dyn Fn(&Cluster, &Pod) -> bool) -> Vec<String> {
    let script = Script::parse(text).unwrap();
    let mut run = scenario.branch();
    run.reach(&script, Cursor { at: start, step: 0 }).unwrap();
    let before = run.cluster().clone();
    let wanted = serving(&before, &|pod| !(pod.workload().kind == "DaemonSet" && lost(&before, pod)));
    let (mut samples, mut owners, mut now, mut quiet) = (Vec::new(), BTreeMap::new(), BTreeMap::new(), 0);
    let mut version = 0;
    while quiet < AFTERWARDS {
        run.reach(&script, Cursor::end_of(start.plus_seconds(samples.len() as i64))).unwrap();
        let cluster = run.cluster();
        if std::mem::replace(&mut version, cluster.version()) != version {
            owners.extend(cluster.pods().map(|pod| (pod.name().to_owned(), name_of(pod))));
            now = serving(cluster, &|pod| is_on_live_node(cluster, pod));
        }
        samples.push(wanted.keys().map(|name| now.get(name).copied().unwrap_or(0)).collect::<Vec<u32>>());
        quiet += i64::from(run.next_command() == script.commands().len() && run.blocked().is_empty());
    }
    let mut blockers = blockers(&run, &owners);
    let mut rows = Vec::new();
    for (index, (name, &wanted)) in wanted.iter().enumerate() {
        let counts: Vec<u32> = samples.iter().map(|sample| sample[index]).collect();
        let (lowest, last) = (wanted.min(*counts.iter().min().unwrap()), counts[counts.len() - 1]);
        let verdict = match lowest {
            _ if blockers.remove(name) => "blocks",
            _ if lowest == wanted => continue,
            _ if last < wanted => "stuck",
            0 => "outage",
            _ => "degraded",
        };
        let down =
            if last == 0 { "never".into() } else { counts.iter().filter(|count| **count == 0).count().to_string() };
        let recovered = match verdict {
            "blocks" | "stuck" => "never".into(),
            _ => (counts.iter().rposition(|count| *count < wanted).unwrap() + 1).to_string(),
        };
        rows.push(format!("{name} {verdict} {lowest} {down} {recovered}"));
    }
    assert!(blockers.is_empty(), "{blockers:?} had no ready pod");
    rows
}

#[test]
fn each_row_agrees_with_its_fault_run_as_a_script() {
    let mut seen = BTreeSet::new();
    for seed in 0..cases() {
        let text = random_cluster(&mut Random::new(seed));
        let scenario = run(seed, &text);
        let baseline = settle(&scenario);
        for fault in baseline.faults(ZONE_LABEL) {
            let outcome = try_fault(&baseline, &fault);
            let is_lost = |cluster: &Cluster, pod: &Pod| match &fault {
                Fault::LoseNode(name) => pod.node() == Some(name),
                Fault::LoseGroup { label, value } => cluster.node_of(pod).unwrap().labels().get(label) == Some(value),
                Fault::Drain(_) | Fault::Upgrade => false,
            };
            let rows: Vec<String> = outcome.rows.iter().map(brief).collect();
            let observed = observe(&scenario, &outcome.script, baseline.cluster().now(), &is_lost);
            assert_eq!(rows, observed, "seed {seed}, {fault}:\n{text}{}", outcome.script);
            assert!(outcome.rows.iter().all(|row| !row.cause.is_empty()), "seed {seed}, {fault}");
            seen.extend(outcome.rows.iter().map(|row| row.verdict));
        }
    }
    assert_eq!(seen.len(), 4, "only {seen:?} came up");
}

/// `DRILL_CASES=500` makes a longer search.
fn cases() -> u64 {
    std::env::var("DRILL_CASES").map_or(16, |count| count.parse().unwrap())
}

#[test]
fn the_slicing_changes_nothing() {
    for seed in 0..4 {
        let baseline = settle(&run(seed, &random_cluster(&mut Random::new(seed))));
        for fault in baseline.faults(ZONE_LABEL) {
            let mut trial = Trial::new(&baseline, &fault);
            assert_eq!(in_slices(7, |budget| trial.advance(budget)), try_fault(&baseline, &fault));
        }
    }
}
