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
pattern!(UID = r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}");
pattern!(ADDRESS = r"\b\d+\.\d+\.\d+\.\d+\b");
pattern!(TIMESTAMP = r"\d{4}-\d\d-\d\dT[\d:.]+Z");
pattern!(AGE = r"(?<!\S)\d+[smhd](?:\d+[smhd])?(?: \(x\d+ over \w+\))?(?!\S)");
pattern!(EXPLICIT_FORMAT = r#"(?:-o|--output)[= ]*['"]?(?:custom-columns|jsonpath|json|yaml|name)"#);
pattern!(FIELD_PATH = r"(?<![\w.])(?:spec|metadata)(?:\.[A-Za-z]+|\[\d+\])+");
pattern!(STATUS_REASON = r"Error from server \((\w+)\)");

/// How many characters of an error or a warning must agree.
const OPENING_LENGTH: usize = 40;

/// What must agree between two runs of a command.
#[derive(Debug, PartialEq)]
pub enum Essence {
    /// For `lab why`: the feasible nodes, and each one's scores that are not zero.
    Decision { feasible: Vec<String>, scores: BTreeMap<String, BTreeMap<String, i64>> },
    /// For `sleep` and the rest of `lab`.
    Status { failed: bool },
    /// The field paths and status reasons that an error names, and how each of its lines opens.
    Error { names: BTreeSet<String>, openings: Vec<String> },
    /// Standard output, and how each warning opens.
    Output { lines: Vec<String>, warnings: Vec<String> },
}

impl Essence {
    /// `result` has `exitCode`, `stdout` and `stderr`.
    pub fn of(head: &str, result: &Value) -> Essence {
        let failed = result["exitCode"] != 0;
        let [stdout, stderr] = ["stdout", "stderr"].map(|stream| result[stream].as_str().unwrap());
        let (mut warnings, openings): (Vec<_>, _) = openings(stderr).partition(|line| line.starts_with("Warning:"));
        if head.starts_with("lab why") && !failed {
            decision(&serde_json::from_str(stdout).unwrap())
        } else if head.starts_with("lab ") || head.starts_with("sleep ") {
            Essence::Status { failed }
        } else if failed {
            let paths = FIELD_PATH.find_iter(stderr).map(|found| found.unwrap().as_str().to_owned());
            let reasons = STATUS_REASON.captures_iter(stderr).map(|found| found.unwrap()[1].to_owned());
            Essence::Error { names: paths.chain(reasons).collect(), openings }
        } else {
            // A drain joins its warnings in any order.
            warnings.retain(|_| !head.contains(" drain "));
            Essence::Output { lines: stable_lines(head, stdout), warnings }
        }
    }

    /// Whether `actual` is as good as this. An error may say more, and may name a field inside the expected one.
    pub fn accepts(&self, actual: &Essence) -> bool {
        let is_within = |said: &str, name: &str| {
            said.strip_prefix(name).is_some_and(|rest| rest.is_empty() || rest.starts_with(['.', '[']))
        };
        let is_among = |line: &String, said: &[String]| said.iter().any(|said| said.starts_with(line));
        match (self, actual) {
            (Essence::Error { names, openings }, Essence::Error { openings: said, .. }) if names.is_empty() => {
                openings.first().is_none_or(|first| is_among(first, said))
            }
            (Essence::Error { names, .. }, Essence::Error { names: said, .. }) => {
                names.iter().all(|name| said.iter().any(|said| is_within(said, name)))
            }
            (Essence::Output { lines, warnings }, Essence::Output { lines: printed, warnings: said }) => {
                lines == printed && warnings.iter().all(|warning| is_among(warning, said))
            }
            _ => self == actual,
        }
    }
}

fn openings(stderr: &str) -> impl Iterator<Item = String> {
    let lines = stderr.lines().map(masked).filter(|line| !line.is_empty());
    lines.map(|line| line.chars().take(OPENING_LENGTH).collect())
}

fn masked(line: &str) -> String {
    let masks = [(&UID, "*"), (&GENERATED, "-*"), (&TEMPLATE_HASH, "*"), (&ADDRESS, "IP"), (&TIMESTAMP, "TIME")];
    let line = line.split_whitespace().collect::<Vec<_>>().join(" ");
    masks.into_iter().fold(line, |line, (pattern, mask)| pattern.replace_all(&line, mask).into_owned())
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
        let mut line = masked(line);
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
    let warned = |text: &str| json!({"exitCode": 0, "stdout": "", "stderr": text});
    let long = |ending: &str| failed(&format!("error: {} {ending}", "x".repeat(OPENING_LENGTH)));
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
        ("kubectl get", failed("error: no type"), failed("error: no name"), false),
        ("kubectl get", failed("Warning: old\nerror: no type\nSee help"), failed("error: no type, such as pods"), true),
        ("kubectl get", long("one"), long("another"), true),
        ("kubectl apply -f x", warned("Warning: old"), warned(""), false),
        ("kubectl apply -f x", warned("Warning: old"), warned("Warning: not simulated\nWarning: old"), true),
        ("kubectl drain n", warned("Warning: a, b"), warned("Warning: b, a"), true),
        (
            "kubectl get pv",
            printed("56bbb8b4-a649-45b6-976d-a3b468ca0222"),
            printed("00000000-0000-4000-8000-000000000001"),
            true,
        ),
        ("lab why web -o json", why(5), why(5), true),
        ("lab why web -o json", why(5), why(6), false),
    ];
    for (head, real, simulated, agrees) in cases {
        assert_eq!(Essence::of(head, &real).accepts(&Essence::of(head, &simulated)), agrees, "{real} and {simulated}");
    }
}
