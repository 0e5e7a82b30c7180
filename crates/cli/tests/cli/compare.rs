//! Reduces a command's result to the part that every correct run shares. `tests/conformance/README.md` gives the rules.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use fancy_regex::Regex;
use serde_json::{Value, json};

macro_rules! pattern {
    ($name:ident = $source:expr) => {
        static $name: LazyLock<Regex> = LazyLock::new(|| Regex::new(&$source.replace("SAFE", SAFE)).unwrap());
    };
}

const SAFE: &str = "[bcdfghjklmnpqrstvwxz2456789]";
pattern!(GENERATED = r"-(?:[bcdf4-9]{6,10}(?:-SAFE{5})?|SAFE{5})(?![\w-])");
pattern!(TEMPLATE_HASH = r"(?<=-hash=)[\w-]+");
pattern!(ADDRESS = r"\b\d+\.\d+\.\d+\.\d+\b");
pattern!(TIMESTAMP = r"\d{4}-\d\d-\d\dT[\d:.]+Z");
pattern!(AGE = r"(?<!\S)\d+[smhd](?:\d+[smhd])?(?: \(x\d+ over \w+\))?(?!\S)");
pattern!(EXPLICIT_FORMAT = r#"(?:-o|--output)[= ]*['"]?(?:custom-columns|jsonpath|json|yaml|name)"#);
pattern!(FIELD_PATH = r"(?<![\w.])(?:spec|metadata)(?:\.[A-Za-z]+|\[\d+\])+");
pattern!(STATUS_REASON = r"Error from server \((\w+)\)");

/// What must agree between two runs of a command.
#[derive(Debug, PartialEq)]
pub enum Essence {
    /// For `lab why`: the feasible nodes, and each one's scores that are not zero.
    Decision {
        feasible: Vec<String>,
        scores: BTreeMap<String, BTreeMap<String, i64>>,
    },
    /// For `sleep` and the rest of `lab`.
    Status {
        failed: bool,
    },
    /// The field paths and status reasons that an error names.
    Error(BTreeSet<String>),
    Lines(Vec<String>),
}

impl Essence {
    /// `result` has `exitCode`, `stdout` and `stderr`.
    pub fn of(head: &str, result: &Value) -> Essence {
        let failed = result["exitCode"] != 0;
        let [stdout, stderr] = ["stdout", "stderr"].map(|stream| result[stream].as_str().unwrap());
        if head.starts_with("lab why") && !failed {
            decision(&serde_json::from_str(stdout).unwrap())
        } else if head.starts_with("lab ") || head.starts_with("sleep ") {
            Essence::Status { failed }
        } else if failed {
            let paths = FIELD_PATH.find_iter(stderr).map(|found| found.unwrap().as_str().to_owned());
            let reasons = STATUS_REASON.captures_iter(stderr).map(|found| found.unwrap()[1].to_owned());
            Essence::Error(paths.chain(reasons).collect())
        } else {
            Essence::Lines(stable_lines(head, stdout))
        }
    }

    /// Whether `actual` is as good as this. An error may say more, and may name a field inside the expected one.
    pub fn accepts(&self, actual: &Essence) -> bool {
        let (Essence::Error(names), Essence::Error(said)) = (self, actual) else { return self == actual };
        let is_within = |said: &str, name: &str| {
            said.strip_prefix(name).is_some_and(|rest| rest.is_empty() || rest.starts_with(['.', '[']))
        };
        names.iter().all(|name| said.iter().any(|said| is_within(said, name)))
    }
}

fn decision(why: &Value) -> Essence {
    let mut feasible: Vec<String> = serde_json::from_value(why["feasible"].clone()).unwrap();
    feasible.sort();
    let mut scores: BTreeMap<String, BTreeMap<String, i64>> = serde_json::from_value(why["scores"].clone()).unwrap();
    // A lone candidate is not scored.
    scores.retain(|_, _| feasible.len() > 1);
    scores.values_mut().for_each(|plugins| plugins.retain(|_, score| *score != 0));
    Essence::Decision { feasible, scores }
}

fn stable_lines(head: &str, stdout: &str) -> Vec<String> {
    let has_explicit_format = EXPLICIT_FORMAT.is_match(head).unwrap();
    let is_table = head.contains(" get ") && !has_explicit_format;
    let mut lines: Vec<String> = Vec::new();
    for line in stdout.lines() {
        let mut line = line.split_whitespace().collect::<Vec<_>>().join(" ");
        for (pattern, mask) in [(&GENERATED, "-*"), (&TEMPLATE_HASH, "*"), (&ADDRESS, "IP"), (&TIMESTAMP, "TIME")] {
            line = pattern.replace_all(&line, mask).into_owned();
        }
        let is_event = line.starts_with("Normal ") || line.starts_with("Warning ");
        if is_table || is_event {
            line = AGE.replace_all(&line, "AGE").into_owned();
        }
        if !(line.is_empty() || is_event && lines.contains(&line)) {
            lines.push(line);
        }
    }
    if head.contains(" drain ") {
        // Evictions run concurrently and are retried.
        lines.sort();
        lines.dedup();
    } else if has_explicit_format && head.contains("custom-columns") || lines.iter().any(|line| line.contains("-*")) {
        // Listings are ordered by name, and generated names are random.
        lines.sort();
    }
    lines
}

#[test]
fn only_what_differs_between_correct_runs_is_masked() {
    let printed = |text: &str| json!({"exitCode": 0, "stdout": text, "stderr": ""});
    let failed = |text: &str| json!({"exitCode": 1, "stdout": "", "stderr": text});
    let why = |score: i64| printed(&json!({"feasible": ["b", "a"], "scores": {"a": {"Fit": score}}}).to_string());
    let cases = [
        (
            "kubectl get pods",
            printed("web-5d8b6c7f9-x2k4z  Running 5s"),
            printed("web-6f7b8c9d-bbbbb Running 2m3s"),
            true,
        ),
        ("kubectl get pods", printed("web Running 5s"), printed("web Pending 5s"), false),
        ("kubectl get pods", printed("a\nb"), printed("b\na"), false),
        ("kubectl get pods", printed("web-x2k4z"), printed("web-aeiou"), false),
        ("kubectl get pods -o jsonpath={.x}", printed("5s"), printed("6s"), false),
        ("kubectl get pods -o custom-columns=A:.a", printed("a\nb"), printed("b\na"), true),
        ("kubectl drain n", printed("a\nb\na"), printed("b\na"), true),
        ("kubectl apply -f x", printed(""), failed(""), false),
        ("kubectl apply -f x", failed("spec.tolerations: bad"), failed("spec.tolerations[0].key: bad"), true),
        ("kubectl apply -f x", failed("spec.node: bad"), failed("spec.nodeName: bad"), false),
        ("kubectl get pod x", failed("Error from server (NotFound)"), failed("not found"), false),
        ("lab why web -o json", why(5), why(5), true),
        ("lab why web -o json", why(5), why(6), false),
    ];
    for (head, real, simulated, agrees) in cases {
        assert_eq!(Essence::of(head, &real).accepts(&Essence::of(head, &simulated)), agrees, "{real} and {simulated}");
    }
}
