//! Runs every script under `tests/conformance`, and compares each command with what real Kubernetes printed.

use std::fmt::Write;
use std::fs;
use std::num::NonZero;
use std::path::Path;
use std::sync::Mutex;
use std::thread;

use serde_json::Value;
use walkdir::WalkDir;

use crate::compare::Essence;
use crate::{Output, schedlab};

/// Describes each command of a case whose result differs from the recording, on each release that was recorded.
fn differences(case: &Path, seed: u64) -> String {
    let recording: Value = serde_json::from_slice(&fs::read(case.with_extension("json")).unwrap()).unwrap();
    let others = recording["releases"].as_object().into_iter().flat_map(|releases| releases.keys());
    let releases = [None].into_iter().chain(others.map(|name| Some(name.as_str())));
    releases.map(|release| differences_on(release, &recording, case, seed)).collect()
}

/// The same for one of the recording's `releases`, or else for the release that the script itself runs on.
fn differences_on(release: Option<&str>, recording: &Value, case: &Path, seed: u64) -> String {
    let flag = release.map(|release| format!("--kubernetes={release}"));
    let changed = release.and_then(|release| recording["releases"][release]["changed"].as_array());
    let output = Output::of(schedlab().args(["run", "--json", &format!("--seed={seed}")]).args(&flag).arg(case));
    let results = output.json_lines();
    let mut found = String::new();
    for real in recording["commands"].as_array().unwrap() {
        let real = changed.into_iter().flatten().find(|other| other["line"] == real["line"]).unwrap_or(real);
        let head = real["command"].as_str().unwrap();
        let place = format!("{}:{} on {}", case.display(), real["line"], release.unwrap_or("its own release"));
        let Some(result) = results.iter().find(|result| result["line"] == real["line"]) else {
            return format!("{found}{place}: no result for `{head}`: {}\n", output.stderr);
        };
        // Masking is slow in a debug build, and most results need none.
        if ["exitCode", "stdout", "stderr"].iter().all(|part| real[part] == result[part]) {
            continue;
        }
        let (expected, actual) = (Essence::of(head, real), Essence::of(head, result));
        if !expected.accepts(&actual) {
            let stderr = result["stderr"].as_str().unwrap();
            writeln!(found, "{place}: {head}\n  Kubernetes: {expected:?}\n  simulator:  {actual:?}\n{stderr}").unwrap();
        }
    }
    found
}

fn check_every_case(seed: u64) {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/conformance");
    let paths = WalkDir::new(root).sort_by_file_name().into_iter().map(|entry| entry.unwrap().into_path());
    let cases: Vec<_> = paths.filter(|path| path.extension().is_some_and(|ending| ending == "sh")).collect();
    assert!(!cases.is_empty(), "no cases were found");
    let waiting = Mutex::new(cases.iter());
    let next = || waiting.lock().unwrap().next();
    let work = || std::iter::from_fn(next).map(|case| differences(case, seed)).collect::<Vec<_>>();
    let mut failures: Vec<String> = thread::scope(|scope| {
        let cores = thread::available_parallelism().map_or(1, NonZero::get);
        let workers: Vec<_> = (0..cores).map(|_| scope.spawn(work)).collect();
        workers.into_iter().flat_map(|worker| worker.join().unwrap()).filter(|text| !text.is_empty()).collect()
    });
    failures.sort();
    assert!(failures.is_empty(), "{}\n{} of {} cases differ", failures.concat(), failures.len(), cases.len());
}

#[test]
fn every_case_agrees_with_kubernetes_under_seed_0() {
    check_every_case(0);
}

#[test]
fn every_case_agrees_with_kubernetes_under_seed_1() {
    check_every_case(1);
}

#[test]
fn every_case_agrees_with_kubernetes_under_seed_2() {
    check_every_case(2);
}
