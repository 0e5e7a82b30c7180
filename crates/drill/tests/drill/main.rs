//! Tests of the drill, on clusters that scripts build.

mod agreement;
mod fixes;
#[path = "../../../scenario/tests/scenario/random.rs"]
#[allow(dead_code)]
mod random;
mod verdicts;

use schedlab_api::{Value, json};
use schedlab_cluster::{Budget, OutOfBudget};
use schedlab_drill::{Baseline, Fault, Outcome, Row, Settling, Trial, ZONE_LABEL};
use schedlab_scenario::{Files, Run, Script};

fn run(seed: u64, script: &str) -> Run {
    let mut run = Run::new(seed, Files::new());
    run.finish(&Script::parse(script).unwrap(), &mut ()).unwrap();
    for entry in run.transcript().entries() {
        assert_eq!(entry.exit_code, Some(0), "{}: {}", entry.head, entry.stderr);
    }
    run
}

fn in_slices<T>(size: u64, mut advance: impl FnMut(&mut Budget) -> Result<T, OutOfBudget>) -> T {
    loop {
        if let Ok(result) = advance(&mut Budget::new(size)) {
            return result;
        }
    }
}

fn settle(run: &Run) -> Baseline {
    let mut settling = Settling::new(run);
    in_slices(u64::MAX, |budget| settling.advance(budget))
}

fn baseline(script: &str) -> Baseline {
    settle(&run(0, script))
}

fn try_fault(baseline: &Baseline, fault: &Fault) -> Outcome {
    let mut trial = Trial::new(baseline, fault);
    in_slices(u64::MAX, |budget| trial.advance(budget))
}

fn outcome(baseline: &Baseline, fault: &str) -> Outcome {
    try_fault(baseline, &baseline.faults(ZONE_LABEL).into_iter().find(|each| each.to_string() == fault).unwrap())
}

/// A row as `workload verdict lowest down recovered`.
fn brief(row: &Row) -> String {
    let [down, recovered] =
        [row.down, row.recovered].map(|time| time.map_or("never".into(), |it| (it / 1000).to_string()));
    format!("{} {} {} {down} {recovered}", row.workload, row.verdict.as_str(), row.lowest_ready)
}

/// The command that creates a workload. `pod` has more fields for its pods' spec.
fn workload(kind: &str, name: &str, replicas: usize, cpu: &str, mut pod: Value) -> String {
    pod["containers"] = json!([{"name": "main", "image": name, "resources": {"requests": {"cpu": cpu}}}]);
    let labels = json!({"app": name});
    let mut spec =
        json!({"selector": {"matchLabels": labels}, "template": {"metadata": {"labels": labels}, "spec": pod}});
    if kind != "DaemonSet" {
        spec["replicas"] = replicas.into();
    }
    let object = json!({"apiVersion": "apps/v1", "kind": kind, "metadata": {"name": name}, "spec": spec});
    format!("kubectl create -f - <<'END'\n{object}\nEND\n")
}

fn tolerating(seconds: Option<i64>) -> Value {
    json!({"tolerations": [{"key": "node.kubernetes.io/unreachable", "operator": "Exists", "effect": "NoExecute", "tolerationSeconds": seconds}]})
}

/// A cluster whose workloads are all on `a1`, beside an empty `b1` in another zone.
fn two_nodes(workloads: &str) -> String {
    format!(
        "lab add node a1 --labels={ZONE_LABEL}=a\n{workloads}\nsleep 10\nlab add node b1 --labels={ZONE_LABEL}=b\nsleep 10\n"
    )
}
