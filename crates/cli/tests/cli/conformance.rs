//! Runs every script under `tests/conformance`, and compares each command with what real Kubernetes printed.

use std::fmt::Write;
use std::fs;
use std::path::Path;

use serde_json::Value;
use walkdir::WalkDir;

use crate::compare::Essence;
use crate::{Output, schedlab};

/// Describes each command of a case whose result differs from the recording.
fn differences(case: &Path, seed: u64) -> String {
    let recording: Value = serde_json::from_slice(&fs::read(case.with_extension("json")).unwrap()).unwrap();
    let output = Output::of(schedlab().args(["run", "--json", &format!("--seed={seed}")]).arg(case));
    let results = output.json_lines();
    let mut found = String::new();
    for real in recording["commands"].as_array().unwrap() {
        let (head, place) = (real["command"].as_str().unwrap(), format!("{}:{}", case.display(), real["line"]));
        let Some(result) = results.iter().find(|result| result["line"] == real["line"]) else {
            return format!("{found}{place}: no result for `{head}`: {}\n", output.stderr);
        };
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
    let failures: Vec<String> =
        cases.iter().map(|case| differences(case, seed)).filter(|text| !text.is_empty()).collect();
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
